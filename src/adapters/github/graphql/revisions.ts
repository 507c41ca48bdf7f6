// The latest versions of a body, a title or a comment, which show whether a write has crossed somebody's edit.
import type { Api } from "../api.ts";
import type { Revision } from "../github.ts";
import { ask, visible } from "./query.ts";
import { toLogin, type ActorNode } from "./to-item.ts";
import { toEvent, type EventNode } from "./timeline.ts";

const MOST_REVISIONS = 10;

interface EditNode {
  /** Despite its name, the whole text after the edit. Null once somebody has deleted that revision. */
  diff: string | null;
  editedAt: string;
  editor: ActorNode | null;
}

export async function readEdits(api: Api, nodeId: string): Promise<Revision[]> {
  const edits = `list:userContentEdits(first:${MOST_REVISIONS}){nodes{diff editedAt editor{__typename login}}}`;
  const nodes = await readList<EditNode>(api, nodeId, `...on Comment{${edits}}`);
  return nodes.flatMap(({ diff, editedAt, editor }) =>
    diff === null ? [] : { text: diff, at: Date.parse(editedAt), by: toLogin(editor) },
  );
}

export async function readRenames(api: Api, nodeId: string): Promise<Revision[]> {
  const event = "...on RenamedTitleEvent{previousTitle currentTitle createdAt actor{__typename login}}";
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
