import { toId, type Id } from "../../../core/model/id.ts";
import { keptComments, type Comment, type Time } from "../../../core/model/item.ts";
import { ownerAndName, type Api } from "../api.ts";
import type { CommentCalls, TextVersion } from "../github.ts";
import { postWithThread } from "../graphql/writes.ts";
import { readEdits, readLastEditors } from "../graphql/timeline.ts";
import { allRows, createOnce, issueParameters, pages, timestamp, unlessAbsent } from "./calls.ts";
import { loginOf, rowToComment, type CommentRow } from "./rows.ts";

const issueNumberOf = (row: CommentRow): number => Number(row.issue_url.split("/").at(-1));
const versionOf = (row: CommentRow): TextVersion => ({ text: row.body ?? "", at: Date.parse(row.updated_at) });
const latestFirst = ({ repo }: Api, since: Time, sort: "created" | "updated") =>
  ({ ...ownerAndName(repo), since: timestamp(since), sort, direction: "desc" }) as const;

export function commentCalls(api: Api): CommentCalls {
  const { transport } = api;
  const { issues, reactions } = api.rest;
  const commentAt = (id: number) => ({ ...ownerAndName(api.repo), comment_id: id });
  const read = async (id: number) => (await unlessAbsent(issues.getComment(commentAt(id))))?.data ?? null;
  const edit = (id: number, body: string) => issues.updateComment({ ...commentAt(id), body });
  const post = (id: Id, body: string) => issues.createComment({ ...issueParameters(id), body });
  return {
    async thread(id) {
      const rows = await allRows(issues.listComments, issueParameters(id));
      return rows.map((row) => ({ ...rowToComment(row), hidden: "minimized" in row && Boolean(row.minimized) }));
    },
    lastEditors: (nodeIds) => readLastEditors(api, nodeIds),
    async comments(id) {
      const rows = await allRows(issues.listComments, issueParameters(id));
      return keptComments(rows.map(rowToComment));
    },
    comment: (id) => read(id).then((row) => row && rowToComment(row)),
    async recentComments(since) {
      const { data } = await issues.listCommentsForRepo({ ...latestFirst(api, since, "created"), per_page: 100 });
      return data.map((row) => ({ number: issueNumberOf(row), comment: rowToComment(row) }));
    },
    commentText: ({ id, nodeId, body, updatedAt }) => ({
      part: "comment",
      seen: { text: body, at: updatedAt },
      read: () => read(id).then((row) => row && versionOf(row)),
      write: async (text) => versionOf((await edit(id, text)).data),
      revisions: () => readEdits(api, nodeId),
    }),
    postComment: async (id, body) => rowToComment(await createOnce(api, () => post(id, body))),
    async postClaim(id, nodeId, body) {
      const posted = nodeId === null ? null : await postWithThread(api, nodeId, body);
      return posted ?? { comment: rowToComment((await post(id, body)).data), newest: [] };
    },
    editComment: async (id, body) => rowToComment((await transport.retrying(() => edit(id, body))).data),
    async deleteComment(id) {
      await unlessAbsent(transport.retrying(() => issues.deleteComment(commentAt(id))));
    },

    async reactions({ issue, comment }, content) {
      const { data } = await (comment === undefined
        ? reactions.listForIssue({ ...issueParameters(issue), content, per_page: 100 })
        : reactions.listForIssueComment({ ...commentAt(comment), content, per_page: 100 }));
      return data.map((row) => ({ by: loginOf(row.user), at: Date.parse(row.created_at) }));
    },
    async addReaction({ issue, comment }, content) {
      const add = () =>
        comment === undefined
          ? reactions.createForIssue({ ...issueParameters(issue), content })
          : reactions.createForIssueComment({ ...commentAt(comment), content });
      const { data, status } = await transport.retrying(add, { waits: false });
      return { id: data.id, at: Date.parse(data.created_at), isNew: status === 201 };
    },
    async removeReaction({ issue, comment }, id) {
      const remove = () =>
        comment === undefined
          ? reactions.deleteForIssue({ ...issueParameters(issue), reaction_id: id })
          : reactions.deleteForIssueComment({ ...commentAt(comment), reaction_id: id });
      await unlessAbsent(transport.retrying(remove));
    },
  };
}

/** Comments made or edited since then. An edit may leave its item's `updatedAt` alone. */
export async function* readChangedComments(
  api: Api,
  since: Time,
): AsyncGenerator<{ comments: { on: Id; comment: Comment }[]; last: boolean }> {
  for await (const { data, last } of pages(api.rest.issues.listCommentsForRepo, latestFirst(api, since, "updated"))) {
    const comments = data.map((row) => ({ on: toId(api.repo, issueNumberOf(row)), comment: rowToComment(row) }));
    yield { comments, last };
  }
}
