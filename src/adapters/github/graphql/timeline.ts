// Maps GraphQL's events to `TimelineEvent`, and reads the histories that the mirror keeps.
import type { Id } from "../../../core/model/id.ts";
import type { History, Item, Label, Login } from "../../../core/model/item.ts";
import type { Api } from "../api.ts";
import { historyOf, type TimelineEvent, type Revision } from "../github.ts";
import { isFailure } from "../http/failure.ts";
import { ask, PageSize, visible, type Page } from "./query.ts";
import { listField, ACTOR } from "./item-fields.ts";
import { finishLists, TIMELINES_PER_REQUEST } from "./nested-lists.ts";
import { refId, toLogin, type ActorNode, type RefNode } from "./to-item.ts";

/** A query selects only the fields that its caller uses, down to a label's id or its name. */
export interface EventNode {
  __typename: string;
  createdAt: string;
  actor?: ActorNode | null;
  label?: Label;
  previousTitle?: string;
  currentTitle?: string;
  isCrossRepository?: boolean;
  source?: RefNode & { updatedAt: string };
  blockingIssue?: RefNode | null;
  parent?: RefNode | null;
}

/** The events that readyq asks GraphQL for, each with REST's name for it. */
const TYPES: Record<string, string> = {
  LabeledEvent: "labeled",
  UnlabeledEvent: "unlabeled",
  RenamedTitleEvent: "renamed",
  ClosedEvent: "closed",
  ReopenedEvent: "reopened",
  CrossReferencedEvent: "cross-referenced",
  BlockedByAddedEvent: "blocked_by_added",
  BlockedByRemovedEvent: "blocked_by_removed",
  ParentIssueAddedEvent: "parent_issue_added",
  ParentIssueRemovedEvent: "parent_issue_removed",
};

/** A reference from another repository gets no `other`: only those within the repository are followed. */
export function toEvent(node: EventNode): TimelineEvent {
  const source = node.isCrossRepository ? undefined : node.source;
  const far = node.blockingIssue ?? node.parent ?? source;
  return {
    type: TYPES[node.__typename]!,
    at: Date.parse(node.createdAt),
    by: toLogin(node.actor),
    label: node.label,
    rename: node.previousTitle === undefined ? undefined : { from: node.previousTitle, to: node.currentTitle! },
    other: far && { id: refId(far), private: true, updatedAt: source && Date.parse(source.updatedAt) },
  };
}

export interface HistoryNode {
  __typename: "Issue" | "PullRequest";
  id: string;
  timelineItems: Page<EventNode>;
  baseDeletions?: Page<{ createdAt: string }>;
  userContentEdits: Page<{ editedAt: string; editor: ActorNode | null }> | null;
}

/** The rest of a pull request's history. An issue's timeline has no such type. */
export const BASE_DELETIONS =
  "baseDeletions:timelineItems(last:1,itemTypes:[BASE_REF_DELETED_EVENT]){nodes{...on BaseRefDeletedEvent{createdAt}}}";

/** Gives a history for every item. One that cannot be read whole is empty, which proves nothing in anyone's favour. */
export async function readHistories(api: Api, items: readonly Item[]): Promise<Map<Id, History>> {
  const fields = `id ${listField("timelineItems")} ${listField("userContentEdits")}`;
  const nodes: HistoryNode[] = [];
  await new PageSize(TIMELINES_PER_REQUEST).each(api.transport, items, async (batch) => {
    const data = await ask<{ nodes: (HistoryNode | null)[] }>(api.transport, {
      query: `query($ids:[ID!]!){nodes(ids:$ids){__typename ...on Issue{${fields}} ...on PullRequest{${fields} ${BASE_DELETIONS}}}}`,
      variables: { ids: batch.map((item) => item.nodeId) },
      mayLack: () => true,
    });
    nodes.push(...data.nodes.filter((node) => node !== null));
  });
  const byNodeId = new Map((await finishLists(api, nodes)).map((node) => [node.id, node]));
  return new Map(items.map((item) => [item.id, toHistory(byNodeId.get(item.nodeId))]));
}

export function toHistory(node: HistoryNode | undefined): History {
  if (!node?.userContentEdits || node.userContentEdits.nodes.includes(null) || node.timelineItems.nodes.includes(null))
    return historyOf([]);
  const history = historyOf(node.timelineItems.nodes.map((event) => toEvent(event!)));
  for (const edit of node.userContentEdits.nodes)
    history.edited.push({ by: toLogin(edit!.editor), at: Date.parse(edit!.editedAt) });
  for (const { createdAt } of visible(node.baseDeletions)) history.baseDeletedAt = Date.parse(createdAt);
  history.edited.sort((a, b) => a.at - b.at);
  return history;
}

// The latest versions of a body, a title or a comment, which show whether a write has crossed somebody's edit.

const MOST_REVISIONS = 10;

interface EditNode {
  /** Despite its name, the whole text after the edit. Null once somebody has deleted that revision. */
  diff: string | null;
  editedAt: string;
  editor: ActorNode | null;
}

export async function readEdits(api: Api, nodeId: string): Promise<Revision[]> {
  const edits = `list:userContentEdits(first:${MOST_REVISIONS}){nodes{diff editedAt editor{${ACTOR}}}}`;
  const nodes = await readList<EditNode>(api, nodeId, `...on Comment{${edits}}`);
  return nodes.flatMap(({ diff, editedAt, editor }) =>
    diff === null ? [] : { text: diff, at: Date.parse(editedAt), by: toLogin(editor) },
  );
}

export async function readLastEditors(
  { transport }: Api,
  nodeIds: readonly string[],
): Promise<Map<string, Login | null>> {
  type Edited = { id: string; lastEditedAt: string | null; editor: ActorNode | null };
  const query = `query($ids:[ID!]!){nodes(ids:$ids){...on IssueComment{id lastEditedAt editor{${ACTOR}}}}}`;
  const editors = new Map<string, Login | null>();
  try {
    await new PageSize(100).each(transport, nodeIds, async (ids) => {
      const { nodes } = await ask<{ nodes: (Edited | null)[] }>(transport, {
        query,
        variables: { ids },
        mayLack: (path) => path.length === 2,
      });
      for (const node of nodes) if (node?.lastEditedAt) editors.set(node.id, toLogin(node.editor));
    });
  } catch (error) {
    if (!isFailure(error, "forbidden", "limited")) throw error;
  }
  return editors;
}

export async function readRenames(api: Api, nodeId: string): Promise<Revision[]> {
  const event = `...on RenamedTitleEvent{previousTitle currentTitle createdAt actor{${ACTOR}}}`;
  const renames = `list:timelineItems(last:${MOST_REVISIONS},itemTypes:[RENAMED_TITLE_EVENT]){nodes{${event}}}`;
  const inPull = renames.replace("list:", "pullList:");
  const nodes = await readList<EventNode>(api, nodeId, `...on Issue{${renames}} ...on PullRequest{${inPull}}`);
  const events = nodes.map((node) => toEvent({ ...node, __typename: "RenamedTitleEvent" }));
  const first = events.slice(0, 1).map(({ rename }) => ({ text: rename!.from, at: 0, by: null }));
  return [...first, ...events.map(({ rename, at, by }) => ({ text: rename!.to, at, by }))].reverse();
}

async function readList<T>({ transport }: Api, id: string, fields: string): Promise<T[]> {
  type List = { nodes: (T | null)[] } | null;
  const query = { query: `query($id:ID!){node(id:$id){${fields}}}`, variables: { id } };
  const { node } = await transport.retrying(() =>
    ask<{ node: { list?: List; pullList?: List } | null }>(transport, query),
  );
  return visible(node?.list ?? node?.pullList);
}
