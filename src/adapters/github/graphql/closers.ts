import { isIn, type Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import type { Api } from "../api.ts";
import type { ClosedPull } from "../github.ts";
import { REF } from "./item-fields.ts";
import { TIMELINES_PER_REQUEST } from "./nested-lists.ts";
import { ask, PageSize, visible, type Page } from "./query.ts";
import { refId, type RefNode } from "./to-item.ts";

type PullNode = RefNode & { pullState?: "OPEN" | "CLOSED" | "MERGED" };

interface IssueNode {
  mentions: Page<{ source: PullNode }> | null;
  closers: Page<PullNode> | null;
}

const PULL = `...on PullRequest{${REF} pullState:state}`;
const FIELDS =
  `mentions:timelineItems(last:100,itemTypes:[CROSS_REFERENCED_EVENT]){nodes{...on CrossReferencedEvent{source{${PULL}}}}}` +
  ` closers:closedByPullRequestsReferences(last:25,includeClosedPrs:true){nodes{${PULL}}}`;

/** The repository's closed and merged pull requests that are linked to these issues or mention them. */
export async function listClosedPullsAround(api: Api, issues: readonly Item[]): Promise<ClosedPull[]> {
  const found = new Map<Id, ClosedPull>();
  await new PageSize(TIMELINES_PER_REQUEST).each(api.transport, issues, async (batch) => {
    const { nodes } = await ask<{ nodes: (IssueNode | null)[] }>(api.transport, {
      query: `query($ids:[ID!]!){nodes(ids:$ids){...on Issue{${FIELDS}}}}`,
      variables: { ids: batch.map(({ nodeId }) => nodeId) },
      // An issue may be gone since the sweep, and what mentions it may be hidden from the token.
      mayLack: (_, kind) => kind === "not-found" || kind === "forbidden",
    });
    for (const node of nodes) {
      for (const pull of [...visible(node?.mentions).map(({ source }) => source), ...visible(node?.closers)]) {
        if (!pull?.pullState || pull.pullState === "OPEN" || !isIn(api.repo, refId(pull))) continue;
        found.set(refId(pull), { id: refId(pull), merged: pull.pullState === "MERGED" });
      }
    }
  });
  return [...found.values()];
}
