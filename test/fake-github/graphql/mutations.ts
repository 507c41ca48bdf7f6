import type { CloseReason, MergeMethod } from "../api/world.ts";
import type { IssueChanges } from "../server/writer.ts";
import { encodeCursor } from "../world/paging.ts";
import type { Label, Repo } from "../world/records.ts";
import { implementsOnly, Refusal } from "../world/refusal.ts";
import { byId } from "./connection.ts";
import type { Context, Resolvers } from "./context.ts";
import { lookUp, unknownNode } from "./lookup.ts";

export const RESOURCE_LIMITS = {
  type: "RESOURCE_LIMITS_EXCEEDED",
  message: "Resource limits for this query exceeded.",
};

/** Mutations run one by one, so a limit or a fault can fall in the middle of a batch. */
function admit(context: Context): void {
  const { strike, cost, quotas, caller } = context;
  const position = context.mutationsBegun++;
  if (strike?.fault === "partial-batch" && position >= (strike.options.applied ?? Math.floor(cost.mutations / 2))) {
    strike.land();
    throw new Refusal(200, RESOURCE_LIMITS.message, RESOURCE_LIMITS.type);
  }
  if (strike?.fault === "too-quickly") strike.land();
  if (strike?.fault === "too-quickly" || quotas.writeDelay(caller) > 0)
    throw new Refusal(422, "was submitted too quickly");
}

function mutation<Input extends object>(
  known: (keyof Input & string)[],
  apply: (input: Input, context: Context) => object,
) {
  return (_root: unknown, { input }: { input: Input & { clientMutationId?: string } }, context: Context) => {
    implementsOnly("a mutation's input", input, [...known, "clientMutationId"]);
    admit(context);
    return { ...apply(input, context), clientMutationId: input.clientMutationId ?? null };
  };
}

function labelsIn(repo: Repo, ids: string[], context: Context): Label[] {
  return ids.map((id) => {
    const label = lookUp(context, id, "Label");
    if (label.repo !== repo) throw unknownNode(id);
    return label;
  });
}

interface IssueInput {
  title?: string | null;
  body?: string | null;
  labelIds?: string[] | null;
  assigneeIds?: string[] | null;
}

function changesFrom(input: IssueInput, repo: Repo, context: Context): IssueChanges {
  return {
    title: input.title ?? undefined,
    body: input.body ?? undefined,
    labels: input.labelIds ? labelsIn(repo, input.labelIds, context) : undefined,
    assignees: input.assigneeIds?.map((id) => lookUp(context, id, "User")),
  };
}

const labelling = (change: "addLabels" | "removeLabels") =>
  mutation<{ labelableId: string; labelIds?: string[] | null }>(["labelableId", "labelIds"], (input, context) => {
    const labelable = lookUp(context, input.labelableId, "Issue", "PullRequest");
    context.writer[change](labelable, labelsIn(labelable.repo, input.labelIds ?? [], context));
    return { labelable };
  });

const pinning = (pinned: boolean) =>
  mutation<{ issueId: string }>(["issueId"], (input, context) => {
    const issue = lookUp(context, input.issueId, "Issue");
    context.writer.setPinned(issue, pinned);
    return { issue };
  });

const blocking = (change: "addBlockedBy" | "removeBlockedBy") =>
  mutation<{ issueId: string; blockingIssueId: string }>(["issueId", "blockingIssueId"], (input, context) => {
    const issue = lookUp(context, input.issueId, "Issue");
    const blockingIssue = lookUp(context, input.blockingIssueId, "Issue");
    context.writer[change](issue, blockingIssue);
    return { issue, blockingIssue };
  });

export const MUTATION: Resolvers<unknown> = {
  addLabelsToLabelable: labelling("addLabels"),
  removeLabelsFromLabelable: labelling("removeLabels"),
  pinIssue: pinning(true),
  unpinIssue: pinning(false),
  addBlockedBy: blocking("addBlockedBy"),
  removeBlockedBy: blocking("removeBlockedBy"),

  updatePullRequest: mutation<{ pullRequestId: string; baseRefName: string }>(
    ["pullRequestId", "baseRefName"],
    (input, context) => {
      const pullRequest = lookUp(context, input.pullRequestId, "PullRequest");
      context.writer.updatePull(pullRequest, {}, input.baseRefName);
      return { pullRequest };
    },
  ),

  createLabel: mutation<{ repositoryId: string; name: string; color: string; description?: string }>(
    ["repositoryId", "name", "color", "description"],
    (input, context) => ({
      label: context.writer.createLabel(lookUp(context, input.repositoryId, "Repository"), input.name, input),
    }),
  ),
  deleteLabel: mutation<{ id: string }>(["id"], (input, context) => {
    context.writer.deleteLabel(lookUp(context, input.id, "Label"));
    return {};
  }),

  addComment: mutation<{ subjectId: string; body: string }>(["subjectId", "body"], (input, context) => {
    const subject = lookUp(context, input.subjectId, "Issue", "PullRequest");
    const node = context.writer.addComment(subject, input.body);
    return { subject, commentEdge: { node, cursor: encodeCursor(byId(node)) } };
  }),
  updateIssueComment: mutation<{ id: string; body: string }>(["id", "body"], (input, context) => {
    const issueComment = lookUp(context, input.id, "IssueComment");
    context.writer.updateComment(issueComment, input.body);
    return { issueComment };
  }),
  deleteIssueComment: mutation<{ id: string }>(["id"], (input, context) => {
    context.writer.deleteComment(lookUp(context, input.id, "IssueComment"));
    return {};
  }),

  createIssue: mutation<IssueInput & { repositoryId: string; title: string; parentIssueId?: string | null }>(
    ["repositoryId", "title", "body", "labelIds", "assigneeIds", "parentIssueId"],
    (input, context) => {
      const repo = lookUp(context, input.repositoryId, "Repository");
      const parent = input.parentIssueId ? lookUp(context, input.parentIssueId, "Issue") : undefined;
      return {
        issue: context.writer.createIssue(repo, { ...changesFrom(input, repo, context), title: input.title }, parent),
      };
    },
  ),
  updateIssue: mutation<IssueInput & { id: string; state?: "OPEN" | "CLOSED" | null }>(
    ["id", "title", "body", "labelIds", "assigneeIds", "state"],
    (input, context) => {
      const issue = lookUp(context, input.id, "Issue");
      const state = input.state?.toLowerCase() as IssueChanges["state"];
      context.writer.updateIssue(issue, { ...changesFrom(input, issue.repo, context), state });
      return { issue, actor: context.caller.account };
    },
  ),
  closeIssue: mutation<{ issueId: string; stateReason?: string | null; duplicateIssueId?: string | null }>(
    ["issueId", "stateReason", "duplicateIssueId"],
    (input, context) => {
      const issue = lookUp(context, input.issueId, "Issue");
      const duplicateOf = input.duplicateIssueId ? lookUp(context, input.duplicateIssueId, "Issue") : undefined;
      if (duplicateOf === issue) throw new Refusal(422, "An issue cannot be a duplicate of itself");
      const reason = (input.stateReason?.toLowerCase() ?? (duplicateOf ? "duplicate" : "completed")) as CloseReason;
      context.writer.updateIssue(issue, { state: "closed", reason, duplicateOf }, "closeIssue");
      return { issue };
    },
  ),
  reopenIssue: mutation<{ issueId: string }>(["issueId"], (input, context) => {
    const issue = lookUp(context, input.issueId, "Issue");
    context.writer.updateIssue(issue, { state: "open" }, "reopenIssue");
    return { issue };
  }),

  markPullRequestReadyForReview: mutation<{ pullRequestId: string }>(["pullRequestId"], (input, context) => {
    const pullRequest = lookUp(context, input.pullRequestId, "PullRequest");
    context.writer.markReady(pullRequest);
    return { pullRequest };
  }),
  enablePullRequestAutoMerge: mutation<{ pullRequestId: string; mergeMethod?: string | null; includeStack?: boolean }>(
    ["pullRequestId", "mergeMethod", "includeStack"],
    (input, context) => {
      const pullRequest = lookUp(context, input.pullRequestId, "PullRequest");
      context.writer.enableAutoMerge(pullRequest, (input.mergeMethod ?? "MERGE").toLowerCase() as MergeMethod);
      return { pullRequest };
    },
  ),

  addSubIssue: mutation<{ issueId: string; subIssueId?: string | null; replaceParent?: boolean | null }>(
    ["issueId", "subIssueId", "replaceParent"],
    (input, context) => {
      const issue = lookUp(context, input.issueId, "Issue");
      const subIssue = lookUp(context, input.subIssueId ?? "", "Issue");
      context.writer.addSubIssue(issue, subIssue, input.replaceParent ?? false);
      return { issue, subIssue };
    },
  ),
  removeSubIssue: mutation<{ issueId: string; subIssueId: string }>(["issueId", "subIssueId"], (input, context) => {
    const issue = lookUp(context, input.issueId, "Issue");
    const subIssue = lookUp(context, input.subIssueId, "Issue");
    context.writer.removeSubIssue(issue, subIssue);
    return { issue, subIssue };
  }),
};
