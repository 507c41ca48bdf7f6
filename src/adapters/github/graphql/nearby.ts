// One request for all that a command on one task needs: the repository, who has access, and the items around the task.
import { isIn, splitId, type Id } from "../../../core/model/id.ts";
import { QUEUE_LABEL } from "../../../core/settings/settings.ts";
import type { Api } from "../api.ts";
import type { Backlinks, Collaborator, Nearby, NearbyRequest } from "../github.ts";
import { issueFields, listField, REF } from "./item-fields.ts";
import { finishLists } from "./nested-lists.ts";
import { basicsQuery, explainAddress, toBasics, type BasicsAnswer } from "./overview.ts";
import { ask, PAGE_INFO, visible, withoutHoles, type Page } from "./query.ts";
import { itemsQuery, toLookups } from "./read-items.ts";
import { BASE_DELETIONS, toHistory, type HistoryNode } from "./timeline.ts";
import { refId, toItem, type ItemNode, type RefNode } from "./to-item.ts";

/** These add up to fewer than 50 items, from which GitHub drops timeline entries without an error. */
const MOST = { items: 30, around: 12, queueIssues: 3 };

type Linked = RefNode & { state?: string; pullState?: string };

interface AroundNode extends HistoryNode {
  mentions: Page<{ source: Linked }>;
  closers?: Page<Linked> | null;
  blocking?: Page<Linked>;
}

interface More {
  collaborators: (Pick<Page<never>, "pageInfo"> & { edges: (CollaboratorEdge | null)[] }) | null;
  queueLabel: { issues: Page<ItemNode> } | null;
  [around: `a${number}`]: AroundNode | Record<string, undefined> | null;
}

type CollaboratorEdge = { permission: string; node: { login: string } };

function moreFields({ features }: Api, around: readonly Id[], pulls: readonly Id[]): string {
  const list = (field: string, filter: string, node: string): string =>
    `${field}(first:100${filter}){${PAGE_INFO} nodes{${node}}}`;
  const [issue, pull] = [`...on Issue{${REF} state}`, `...on PullRequest{${REF} pullState:state}`];
  const mention = `...on CrossReferencedEvent{source{${issue} ${pull}}}`;
  const lists = `${listField("timelineItems")} ${listField("userContentEdits")}
    ${list("mentions:timelineItems", ",itemTypes:[CROSS_REFERENCED_EVENT]", mention)}`;
  const ofIssue = `${list("closers:closedByPullRequestsReferences", ",includeClosedPrs:true", pull)}
    ${features.includes("blockedBy") ? list("blocking", "", issue) : ""}`;
  const field = (id: Id): string => {
    const { number } = splitId(id)!;
    const fields = pulls.includes(id) ? `PullRequest{${lists} ${BASE_DELETIONS}}` : `Issue{${lists} ${ofIssue}}`;
    return `a${number}:issueOrPullRequest(number:${number}){...on ${fields}}`;
  };
  return `collaborators(first:100){${PAGE_INFO} edges{permission node{login}}}
    queueLabel:label(name:"${QUEUE_LABEL}"){issues(first:${MOST.queueIssues}){nodes{${issueFields([], "listed", true)}}}}
    ${around.map(field).join(" ")}`;
}

export async function readNearby(api: Api, { known, ...wanted }: NearbyRequest): Promise<Nearby> {
  const { transport } = api;
  const isKnown = known?.repo === api.repo;
  if (isKnown) api.features = known.features;
  const isAround = ({ id }: { id: Id }): number => Number(wanted.around.slice(0, MOST.around).includes(id));
  const batch = isKnown ? wanted.items.toSorted((a, b) => isAround(b) - isAround(a)).slice(0, MOST.items) : [];
  const around = batch.filter(isAround).map(({ id }) => id);

  const { answer, found } = await transport.retrying(async () => {
    const items = itemsQuery(api, batch);
    const answer = await ask<BasicsAnswer<More>>(transport, {
      query: `query{${basicsQuery(api.repo, 100, moreFields(api, around, wanted.pulls))} ${items.fields}} ${items.fragments}`,
      mayLack(path, kind) {
        const isMissing = path.length <= 2 && kind === "not-found";
        if (path[0] !== "repository") return items.mayLack(path, kind) || isMissing;
        // A token may be refused the roles, and a linked issue or pull request may be hidden from it.
        const isHidden = path.length > 3 && /^(?:mentions|closers|blocking)$/.test(String(path[2]));
        return path[1] === "collaborators" || isHidden || isMissing;
      },
    }).catch((error: unknown) => explainAddress(transport, error));
    return { answer, found: answer.repository ? items.pick(answer) : [] };
  });

  const basics = await toBasics(api, answer);
  const repository = answer.repository!;
  const isAsKnown = basics.repo === known?.repo && basics.features.join() === known.features.join();
  const items = await toLookups(api, isAsKnown ? found : []);
  const backlinks: Nearby["backlinks"] = new Map();
  for (const id of around.filter((one) => items.has(one))) {
    const [item, node] = [items.get(id)!, repository[`a${splitId(id)!.number}`]];
    if (typeof item === "string" || !node?.mentions) backlinks.set(id, null);
    else {
      const whole = node as AroundNode;
      if (!hasMore(whole.timelineItems, whole.userContentEdits)) item.history = toHistory(whole);
      backlinks.set(id, toBacklinks(api.repo, whole));
    }
  }
  const queueIssues = await finishLists(api, repository.queueLabel ? withoutHoles(repository.queueLabel.issues) : []);
  return {
    ...basics,
    collaborators: toCollaborators(repository.collaborators),
    queueIssues: queueIssues.map((node) => toItem(node, api)),
    items,
    backlinks,
  };
}

function hasMore(...pages: (Pick<Page<never>, "pageInfo"> | null | undefined)[]): boolean {
  return pages.some((page) => page?.pageInfo.hasNextPage);
}

function toBacklinks(repo: string, { mentions, closers, blocking }: AroundNode): Backlinks | null {
  // A hole may be a hidden mention, or the one that blocks the issue.
  if (hasMore(mentions, closers, blocking) || mentions.nodes.includes(null)) return null;
  const idsWhere = (linked: Linked[], isWanted: (one: Linked) => boolean): Id[] =>
    linked
      .filter(isWanted)
      .map(refId)
      .filter((id) => isIn(repo, id));
  const isLiving = ({ state, pullState = state }: Linked): boolean => pullState !== "CLOSED";
  const sources = [...visible(mentions).map(({ source }) => source), ...visible(closers)];
  return {
    mentions: idsWhere(sources, isLiving),
    unmerged: idsWhere(sources, ({ pullState }) => pullState === "CLOSED"),
    blocks: idsWhere(visible(blocking), isLiving),
  };
}

function toCollaborators(list: More["collaborators"]): Collaborator[] | undefined {
  if (!list || hasMore(list) || list.edges.includes(null)) return undefined;
  return list.edges.map((edge) => ({ login: edge!.node.login.toLowerCase(), insider: edge!.permission !== "READ" }));
}
