// The requests that only a claim makes: a reaction, a comment whose reply has the thread, and its keeper's reads.
import type { Id } from "../../core/model/id.ts";
import type { Comment, Login, Time } from "../../core/model/item.ts";
import { ownerAndName } from "./api.ts";
import { GitHubFailure, isFailure, kindOfError } from "./http/failure.ts";
import { rowToComment, type CommentRow } from "./feeds.ts";
import { post } from "./graphql/query.ts";
import { COMMENT } from "./graphql/item-fields.ts";
import { ISSUE, issueParameters, REPO, sendAgainIfNeeded, unlessAbsent, type RestApi } from "./rest/calls.ts";
import { loginOf, type IssueRow, type UserRow } from "./rest/rows.ts";
import { toComment, type CommentNode } from "./graphql/to-item.ts";

/** An issue, or with `comment` one of its comments. */
export interface ReactionSubject {
  issue: Id;
  comment?: number;
}

export interface Reaction {
  id: number;
  at: Time;
  /** False if the account had it already, as it has after a call whose reply was lost. */
  isNew: boolean;
}

export async function addReaction(api: RestApi, subject: ReactionSubject, content: string): Promise<Reaction> {
  const { route, parameters } = reactionsOf(api, subject);
  const { data, status } = await api.transport.retrying(() =>
    api.transport.send<{ id: number; created_at: string }>(`POST ${route}`, { ...parameters, content }),
  );
  return { id: data.id, at: Date.parse(data.created_at), isNew: status === 201 };
}

/** The first hundred reactions of a kind. The list may trail, so it proves nothing absent. */
export async function listReactions(
  api: RestApi,
  subject: ReactionSubject,
  content: string,
): Promise<{ by: Login | null; at: Time }[]> {
  const { route, parameters } = reactionsOf(api, subject);
  const { data } = await api.transport.get<{ user: UserRow; created_at: string }[]>(route, {
    ...parameters,
    content,
    per_page: 100,
  });
  return data.map((row) => ({ by: loginOf(row.user), at: Date.parse(row.created_at) }));
}

export async function removeReaction(api: RestApi, subject: ReactionSubject, id: number): Promise<void> {
  const { route, parameters } = reactionsOf(api, subject);
  await unlessAbsent(sendAgainIfNeeded(api, `DELETE ${route}/{reaction_id}`, { ...parameters, reaction_id: id }));
}

function reactionsOf({ repo }: RestApi, { issue, comment }: ReactionSubject): { route: string; parameters: object } {
  if (comment === undefined) return { route: `${ISSUE}/reactions`, parameters: issueParameters(issue) };
  const parameters = { ...ownerAndName(repo), comment_id: comment };
  return { route: `${REPO}/issues/comments/{comment_id}/reactions`, parameters };
}

/** Null if it was deleted. */
export async function readComment(api: RestApi, id: number): Promise<Comment | null> {
  const parameters = { ...ownerAndName(api.repo), comment_id: id };
  const reply = await unlessAbsent(api.transport.get<CommentRow>(`${REPO}/issues/comments/{comment_id}`, parameters));
  return reply && rowToComment(reply.data);
}

/** What of an issue can hold or close it, as text to compare. Empty if it is gone. */
export async function readIssueOutline(api: RestApi, id: Id): Promise<string> {
  const row = (await unlessAbsent(api.transport.get<IssueRow>(ISSUE, issueParameters(id))))?.data;
  return row ? JSON.stringify([row.state, row.title, row.body, row.labels]) : "";
}

export interface PostedComment {
  comment: Comment;
  /** The issue's newest comments as the reply gave them. Empty over REST. */
  newest: Comment[];
}

const ADD_COMMENT = `mutation($id:ID!,$body:String!){addComment(input:{subjectId:$id,body:$body}){
commentEdge{node{${COMMENT}}} subject{...on Issue{comments(last:50){nodes{${COMMENT}}}}}}}`;

interface Added {
  addComment: {
    commentEdge: { node: CommentNode | null } | null;
    subject: { comments: { nodes: (CommentNode | null)[] } } | null;
  } | null;
}

/**
 * One attempt, so that the caller decides how late a claim may still be posted. With `nodeId` it goes through GraphQL,
 * unless that is refused or spent. After a transient failure the comment may be there all the same.
 */
export async function postClaim(api: RestApi, id: Id, nodeId: string | null, body: string): Promise<PostedComment> {
  const posted = nodeId === null ? null : await postByMutation(api, nodeId, body);
  if (posted) return posted;
  const { data } = await api.transport.send<CommentRow>(`POST ${ISSUE}/comments`, { ...issueParameters(id), body });
  return { comment: rowToComment(data), newest: [] };
}

/** Null if nothing was posted. */
async function postByMutation({ transport }: RestApi, id: string, body: string): Promise<PostedComment | null> {
  const reply = await post<Added>(transport, { query: ADD_COMMENT, variables: { id, body } }).catch(
    (error: unknown) => {
      if (!isFailure(error, "forbidden")) throw error;
    },
  );
  if (!reply) return null;
  const { data, errors = [] } = reply.data;
  const { commentEdge, subject } = data?.addComment ?? {};
  if (commentEdge?.node) {
    const nodes = subject?.comments.nodes ?? [];
    // A list with a hole may lack just the rival's claim.
    const newest = nodes.includes(null) ? [] : nodes.map((node) => toComment(node!));
    return { comment: toComment(commentEdge.node), newest };
  }
  if (errors.length > 0 && errors.every((error) => kindOfError(error) !== "transient")) return null;
  throw new GitHubFailure("transient", "GitHub did not say whether it took the claim. Try again later.");
}
