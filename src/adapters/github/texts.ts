// The texts that readyq edits: an item's body, its title, and comments.
import type { Comment, Item, Login, Time } from "../../core/model/item.ts";
import { ownerAndName } from "./api.ts";
import type { CommentRow } from "./feeds.ts";
import { ask } from "./graphql/query.ts";
import { ISSUE, issueParameters, REPO, unlessAbsent, type RestApi } from "./rest/calls.ts";
import { idOfUrl, type IssueRow } from "./rest/rows.ts";
import { toLogin, type ActorNode } from "./graphql/to-item.ts";

export interface Version {
  text: string;
  /** When its item or comment last changed. */
  at: Time;
}

export interface Revision extends Version {
  by: Login | null;
}

export interface RemoteText {
  part: "body" | "title" | "comment";
  /** As the caller last saw it. */
  seen: Version;
  /** Null if it was deleted or transferred. */
  read(): Promise<Version | null>;
  /** One attempt: sent again blindly, it could overwrite what somebody has written since. */
  write(text: string): Promise<Version>;
  /** Its latest versions, newest first, through GraphQL. None if it was never edited. */
  revisions(): Promise<Revision[]>;
}

const MOST_REVISIONS = 10;

export function itemText(api: RestApi, item: Item, part: "body" | "title"): RemoteText {
  const parameters = issueParameters(item.id);
  const versionOf = (row: IssueRow): Version => ({ text: row[part] ?? "", at: Date.parse(row.updated_at) });
  return {
    part,
    seen: { text: item[part], at: item.updatedAt },
    async read() {
      const row = (await unlessAbsent(api.transport.get<IssueRow>(ISSUE, parameters)))?.data;
      return row && idOfUrl(`${row.repository_url}/issues/${row.number}`) === item.id ? versionOf(row) : null;
    },
    write: async (text) =>
      versionOf((await api.transport.send<IssueRow>(`PATCH ${ISSUE}`, { ...parameters, [part]: text })).data),
    revisions: () => (part === "body" ? readEdits : readRenames)(api, item.nodeId),
  };
}

export function commentText(api: RestApi, comment: Comment): RemoteText {
  const route = `${REPO}/issues/comments/{comment_id}`;
  const parameters = { ...ownerAndName(api.repo), comment_id: comment.id };
  const versionOf = (row: CommentRow): Version => ({ text: row.body ?? "", at: Date.parse(row.updated_at) });
  return {
    part: "comment",
    seen: { text: comment.body, at: comment.updatedAt },
    async read() {
      const reply = await unlessAbsent(api.transport.get<CommentRow>(route, parameters));
      return reply && versionOf(reply.data);
    },
    write: async (body) =>
      versionOf((await api.transport.send<CommentRow>(`PATCH ${route}`, { ...parameters, body })).data),
    revisions: () => readEdits(api, comment.nodeId),
  };
}

interface EditNode {
  /** Despite its name, the whole text after the edit. Null once somebody has deleted that revision. */
  diff: string | null;
  editedAt: string;
  editor: ActorNode | null;
}

async function readEdits(api: RestApi, nodeId: string): Promise<Revision[]> {
  const edits = `list:userContentEdits(first:${MOST_REVISIONS}){nodes{diff editedAt editor{__typename login}}}`;
  const nodes = await readList<EditNode>(api, nodeId, `...on Comment{${edits}}`);
  return nodes.flatMap(({ diff, editedAt, editor }) =>
    diff === null ? [] : { text: diff, at: Date.parse(editedAt), by: toLogin(editor) },
  );
}

interface RenameNode {
  previousTitle: string;
  currentTitle: string;
  createdAt: string;
  actor: ActorNode | null;
}

async function readRenames(api: RestApi, nodeId: string): Promise<Revision[]> {
  const event = "...on RenamedTitleEvent{previousTitle currentTitle createdAt actor{__typename login}}";
  const renames = `list:timelineItems(last:${MOST_REVISIONS},itemTypes:[RENAMED_TITLE_EVENT]){nodes{${event}}}`;
  const inPull = renames.replace("list:", "pullList:");
  const nodes = await readList<RenameNode>(api, nodeId, `...on Issue{${renames}} ...on PullRequest{${inPull}}`);
  const first = nodes.slice(0, 1).map(({ previousTitle: text }) => ({ text, at: 0, by: null }));
  const later = nodes.map((node) => ({
    text: node.currentTitle,
    at: Date.parse(node.createdAt),
    by: toLogin(node.actor),
  }));
  return [...first, ...later].reverse();
}

async function readList<T>({ transport }: RestApi, id: string, fields: string): Promise<T[]> {
  type List = { nodes: (T | null)[] } | null;
  const query = { query: `query($id:ID!){node(id:$id){${fields}}}`, variables: { id } };
  const { node } = await transport.retrying(() =>
    ask<{ node: { list?: List; pullList?: List } | null }>(transport, query),
  );
  return (node?.list ?? node?.pullList)?.nodes.filter((one) => one !== null) ?? [];
}
