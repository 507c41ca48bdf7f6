import type { Api } from "../api.ts";
import type { PostedComment } from "../github.ts";
import { kindOfError, passingFailure, unlessFailure } from "../http/failure.ts";
import { COMMENT } from "./item-fields.ts";
import { toComment, type CommentNode } from "./to-item.ts";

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
