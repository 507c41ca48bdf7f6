// Reads what items said and were linked to in the past. It is heavy, so only a few rare verdicts ask for it.
import { splitId, type Id } from "../../../core/model/id.ts";
import { concernsReadyq } from "../../../core/model/item.ts";
import { repositoryField, type Api } from "../api.ts";
import type { ItemPast, PastText, LinkEvent } from "../github.ts";
import { ask, leftOut, PAGE_INFO, PageSize, visible, type Page } from "./query.ts";
import { ACTOR, REF } from "./item-fields.ts";
import { TIMELINES_PER_REQUEST } from "./nested-lists.ts";
import { refId, toLogin, type ActorNode, type RefNode } from "./to-item.ts";
import { toEvent, type EventNode } from "./timeline.ts";

type Edits = Page<{ editedAt: string; deletedAt: string | null; diff: string | null }> | null;

interface TextNode {
  id: string;
  body: string;
  createdAt: string;
  author: ActorNode | null;
  userContentEdits?: Edits;
}

interface PastNode extends TextNode {
  __typename: "Issue" | "PullRequest";
  title: string;
  closedAt: string | null;
  repository: { isPrivate: boolean };
  parent?: RefNode | null;
  blockedBy?: { nodes: (RefNode | null)[] };
  comments: Page<TextNode & { fullDatabaseId: string; lastEditedAt: string | null }>;
  timelineItems: Page<EventNode>;
}

/** GitHub keeps a text's first revision and its latest 99. */
const MOST_REVISIONS = 100;
const EDITS = `userContentEdits(first:${MOST_REVISIONS}){nodes{editedAt deletedAt diff}}`;
const TEXT = `id body createdAt author{${ACTOR}}`;

const LINK_EVENTS: Record<string, Pick<LinkEvent, "type" | "added">> = {
  blocked_by_added: { type: "blockedBy", added: true },
  blocked_by_removed: { type: "blockedBy", added: false },
  parent_issue_added: { type: "parent", added: true },
  parent_issue_removed: { type: "parent", added: false },
};

/** The result lacks the items that are gone or hidden. */
export async function readPasts(api: Api, ids: readonly Id[]): Promise<Map<Id, ItemPast>> {
  const nodes = new Map<Id, PastNode>();
  await new PageSize(TIMELINES_PER_REQUEST).each(api.transport, ids, async (batch) => {
    const fields = batch.map((id, place) => {
      const { repo, number } = splitId(id)!;
      return `r${place}:${repositoryField(repo)}{item:issueOrPullRequest(number:${number}){...past}}`;
    });
    const data = await ask<Record<string, { item: PastNode | null } | null>>(api.transport, {
      query: `query{${fields.join(" ")}} ${pastFragment(api)}`,
      mayLack: () => true,
    });
    for (const [place, id] of batch.entries()) if (data[`r${place}`]?.item) nodes.set(id, data[`r${place}`]!.item!);
  });
  for (const node of nodes.values()) await finishPages(api, node);
  await readEdits(
    api,
    [...nodes.values()].flatMap(({ comments }) =>
      visible(comments).filter(({ lastEditedAt, body }) => lastEditedAt !== null && !body.includes("<!-- readyq:")),
    ),
  );
  return new Map([...nodes].map(([id, node]) => [id, toPast(id, node)]));
}

function pastFragment(api: Api): string {
  const common = (kind: PastNode["__typename"]): string =>
    `${TEXT} title closedAt repository{isPrivate} ${EDITS} ${Object.values(lists(api, kind, "")).join(" ")}`;
  const parent = api.features.includes("subIssues") ? `parent{${REF}}` : "";
  const blockedBy = api.features.includes("blockedBy") ? `blockedBy(first:100){nodes{${REF}}}` : "";
  return `fragment past on IssueOrPullRequest{__typename ...on Issue{${common("Issue")} ${parent} ${blockedBy}} ...on PullRequest{${common("PullRequest")}}}`;
}

function lists(api: Api, kind: PastNode["__typename"], after: string): { comments: string; timelineItems: string } {
  const source = `${REF} updatedAt`;
  const has = (feature: Api["features"][number]): boolean => kind === "Issue" && api.features.includes(feature);
  const events = Object.entries({
    RenamedTitleEvent: "previousTitle currentTitle",
    LabeledEvent: `label{name} actor{${ACTOR}}`,
    CrossReferencedEvent: `isCrossRepository source{...on Issue{${source}} ...on PullRequest{${source}}}`,
    ...(has("blockedBy") && {
      BlockedByAddedEvent: `blockingIssue{${REF}}`,
      BlockedByRemovedEvent: `blockingIssue{${REF}}`,
    }),
    ...(has("subIssues") && { ParentIssueAddedEvent: `parent{${REF}}`, ParentIssueRemovedEvent: `parent{${REF}}` }),
  });
  const types = events.map(([type]) => type.replaceAll(/\B[A-Z]/g, "_$&").toUpperCase());
  const fields = events.map(([type, selection]) => `...on ${type}{createdAt ${selection}}`);
  return {
    comments: `comments(first:100${after}){${PAGE_INFO} nodes{${TEXT} fullDatabaseId lastEditedAt}}`,
    timelineItems: `timelineItems(first:100${after},itemTypes:[${types.join(",")}]){${PAGE_INFO} nodes{__typename ${fields.join(" ")}}}`,
  };
}

async function finishPages(api: Api, node: PastNode): Promise<void> {
  for (const name of ["comments", "timelineItems"] as const) {
    const list: Page<unknown> = node[name];
    while (list.pageInfo.hasNextPage) {
      const field = lists(api, node.__typename, `,after:${JSON.stringify(list.pageInfo.endCursor)}`)[name];
      const query = `query{node(id:${JSON.stringify(node.id)}){...on ${node.__typename}{${field}}}}`;
      const data = await api.transport.retrying(() =>
        ask<{ node: PastNode | null }>(api.transport, { query, mayLack: (path) => path.length > 2 }),
      );
      if (!data.node) throw leftOut();
      Object.assign(list, { pageInfo: data.node[name].pageInfo, nodes: [...list.nodes, ...data.node[name].nodes] });
    }
  }
}

/** Asked for with the thread, revisions would cost a point for each item, and few comments have any. */
async function readEdits(api: Api, comments: TextNode[]): Promise<void> {
  await new PageSize(100).each(api.transport, comments, async (batch) => {
    const { nodes } = await ask<{ nodes: ({ userContentEdits: Edits } | null)[] }>(api.transport, {
      query: `query($ids:[ID!]!){nodes(ids:$ids){...on IssueComment{${EDITS}}}}`,
      variables: { ids: batch.map(({ id }) => id) },
      mayLack: () => true,
    });
    for (const [place, comment] of batch.entries()) comment.userContentEdits = nodes[place]?.userContentEdits ?? null;
  });
}

/** Each entry of an edit history holds a whole revision. A text that was never edited has none. */
function versionsOf({ body, createdAt, userContentEdits: edits }: TextNode): PastText[] {
  const at = Date.parse(createdAt);
  if (edits === null || edits?.nodes.includes(null)) return [{ at, text: null }];
  const versions = visible(edits)
    .map(({ editedAt, deletedAt, diff }) => ({ at: Date.parse(editedAt), text: deletedAt ? null : (diff ?? "") }))
    .reverse()
    .sort((a, b) => a.at - b.at);
  if (versions.length === 0) return [{ at, text: body }];
  if (versions.length >= MOST_REVISIONS) versions[0]!.text = null;
  return versions[0]!.at > at ? [{ at, text: null }, ...versions] : versions;
}

function toPast(id: Id, node: PastNode): ItemPast {
  const events = visible(node.timelineItems).map(toEvent);
  const renames = events.filter(({ rename }) => rename);
  return {
    id,
    kind: node.__typename === "Issue" ? "issue" : "pr",
    author: toLogin(node.author),
    private: node.repository.isPrivate,
    closedAt: node.closedAt ? Date.parse(node.closedAt) : null,
    titles: [
      { at: Date.parse(node.createdAt), text: renames[0]?.rename!.from ?? node.title },
      ...renames.map(({ at, rename }) => ({ at, text: rename!.to })),
    ],
    bodies: versionsOf(node),
    comments: visible(node.comments)
      .map((one) => ({ id: Number(one.fullDatabaseId), author: toLogin(one.author), bodies: versionsOf(one) }))
      .filter(({ bodies }) => bodies.some(({ text }) => text !== null && concernsReadyq(text))),
    native: { blockedBy: visible(node.blockedBy).map(refId), parent: node.parent ? [refId(node.parent)] : [] },
    linkEvents: events.flatMap(({ type, other, at }) =>
      LINK_EVENTS[type] ? { ...LINK_EVENTS[type], id: other?.id ?? null, at } : [],
    ),
    labelled: events.flatMap(({ label, by, at }) => (label ? { name: label.name, by, at } : [])),
    mentions: events.flatMap(({ type, other, at }) =>
      type === "cross-referenced" && other ? { id: other.id, at, updatedAt: other.updatedAt! } : [],
    ),
  };
}
