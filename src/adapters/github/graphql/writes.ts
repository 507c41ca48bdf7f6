// Sends a reconcile's writes, many to a mutation, and a claim. Labels are created and statuses posted over REST.
import { toId } from "../../../core/model/id.ts";
import { ownerAndName, type Api } from "../api.ts";
import {
  isUnbatched,
  type UnbatchedWrite,
  type Mutation,
  type WriteResult,
  type Write,
  type PostedComment,
} from "../github.ts";
import { STATUS_CONTEXT } from "./pulls.ts";
import { GitHubFailure, isFailure, kindOfError, limitFailure, passingFailure, unlessFailure } from "../http/failure.ts";
import { COMMENT } from "./item-fields.ts";
import { toComment, type CommentNode } from "./to-item.ts";

/** Sends one request, once, and tells what became of each write. */
export async function sendWrites(api: Api, writes: readonly Write[]): Promise<WriteResult[]> {
  try {
    return isUnbatched(writes[0]!) ? [await sendUnbatched(api, writes[0])] : await mutate(api, writes as Mutation[]);
  } catch (failure) {
    if (!(failure instanceof GitHubFailure) || isFailure(failure, "bad-token")) throw failure;
    return writes.map(() => ({ failure }));
  }
}

async function sendUnbatched({ rest, repo }: Api, write: UnbatchedWrite): Promise<WriteResult> {
  if (write.kind === "status") {
    const status = { sha: write.head, ...write.status, context: STATUS_CONTEXT };
    await rest.repos.createCommitStatus({ ...ownerAndName(repo), ...status });
    return {};
  }
  const { name, color, description } = write;
  const { data } = await rest.issues.createLabel({ ...ownerAndName(repo), name, color, description });
  return { label: { id: data.node_id, name } };
}

interface Payload {
  commentEdge?: { node: CommentNode | null } | null;
  issueComment?: CommentNode | null;
  issue?: { number: number } | null;
}

/** The mutation's name, its input, and what is read of its payload. */
function toField(write: Mutation): [name: string, input: object, select?: string] {
  const { on } = write;
  switch (write.kind) {
    case "add-label":
      return ["addLabelsToLabelable", { labelableId: on, labelIds: [write.labelId] }];
    case "remove-label":
      return ["removeLabelsFromLabelable", { labelableId: on, labelIds: [write.labelId] }];
    case "add-comment":
      return ["addComment", { subjectId: on, body: write.body }, `commentEdge{node{${COMMENT}}}`];
    case "edit-comment":
      return ["updateIssueComment", { id: on, body: write.body }, `issueComment{${COMMENT}}`];
    case "delete-comment":
      return ["deleteIssueComment", { id: on }];
    case "pin":
      return ["pinIssue", { issueId: on }];
    case "unpin":
      return ["unpinIssue", { issueId: on }];
    case "close":
      return ["closeIssue", { issueId: on, stateReason: "NOT_PLANNED" }];
    case "complete":
      return ["closeIssue", { issueId: on, stateReason: "COMPLETED" }];
    case "retarget":
      return ["updatePullRequest", { pullRequestId: on, baseRefName: write.base }];
    case "create-issue": {
      const { title, body, labelIds } = write;
      return ["createIssue", { repositoryId: on, title, body, labelIds }, "issue{number}"];
    }
  }
}

async function mutate({ transport, repo }: Api, writes: Mutation[]): Promise<WriteResult[]> {
  // A run composes these texts itself, and a refusal of one would stop the whole batch.
  const fields = writes.map((write) =>
    toField("body" in write ? { ...write, body: transport.secrets.mask(write.body) } : write),
  );
  const inputs = fields.map(([name], index) => `$w${index}:${name[0]!.toUpperCase()}${name.slice(1)}Input!`);
  const calls = fields.map(
    ([name, , select = "clientMutationId"], index) => `w${index}:${name}(input:$w${index}){${select}}`,
  );
  const reply = await transport.graphql<Record<string, Payload | null>>(
    `mutation(${inputs.join(",")}){${calls.join(" ")}}`,
    Object.fromEntries(fields.map(([, input], index) => [`w${index}`, input])),
  );

  const { data, errors = [] } = reply.data;
  return writes.map((_, index): WriteResult => {
    const payload = data?.[`w${index}`];
    const own = errors.find(({ path }) => path?.[0] === `w${index}`);
    if (payload && !own) {
      const comment = payload.commentEdge?.node ?? payload.issueComment;
      return {
        comment: comment ? toComment(comment) : undefined,
        issue: payload.issue ? toId(repo, payload.issue.number) : undefined,
      };
    }
    const error = own ?? errors.find(({ path }) => !path) ?? { message: "no result" };
    // An error inside the payload came after the write itself.
    const kind = (error.path?.length ?? 0) > 1 ? "transient" : kindOfError(error);
    if (kind === "limited") return { failure: limitFailure(reply.headers, transport.now()) };
    return { failure: new GitHubFailure(kind, `GitHub said: ${error.message.slice(0, 300)}`) };
  });
}

const ADD_COMMENT = `mutation($id:ID!,$body:String!){addComment(input:{subjectId:$id,body:$body}){
commentEdge{node{${COMMENT}}} subject{...on Issue{comments(last:50){nodes{${COMMENT}}}}}}}`;

interface Added {
  addComment: {
    commentEdge: { node: CommentNode | null } | null;
    subject: { comments: { nodes: (CommentNode | null)[] } } | null;
  } | null;
}

/** Posts a comment, and reads the newest of its thread in the same request. Null if nothing was posted. */
export async function postWithThread({ transport }: Api, id: string, body: string): Promise<PostedComment | null> {
  const reply = await unlessFailure(transport.graphql<Added>(ADD_COMMENT, { id, body }), "forbidden");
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
  throw passingFailure("GitHub did not say whether it took the claim.");
}
