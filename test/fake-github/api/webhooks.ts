import type { FakeComment, FakeItem, FakeRepo } from "./world.ts";

/** One webhook request. Send it twice for a redelivery, or spread it to change a part. */
export interface Delivery {
  /** For `X-GitHub-Delivery`. */
  id: string;
  event: string;
  payload: Record<string, unknown>;
}

export interface Sender {
  /** Default `maintainer`. */
  by?: string;
}

export interface Change extends Sender {
  /** For `labeled` and `unlabeled`. The repository must have it. */
  label?: string;
  /** For `assigned` and `unassigned`. */
  assignee?: string;
}

type ItemAction = "opened" | "edited" | "closed" | "reopened" | "labeled" | "unlabeled" | "assigned" | "unassigned";
export type IssueAction = ItemAction | "deleted" | "transferred";
export type PullAction = ItemAction | "synchronize" | "ready_for_review" | "converted_to_draft";

/** Builds the delivery for a change, from the records as they are now. It neither makes the change nor sends anything. */
export interface FakeWebhooks {
  /** `transferred` comes from the repository that the issue left. */
  issues(action: IssueAction, issue: FakeItem, change?: Change): Delivery;
  pullRequest(action: PullAction, pull: FakeItem, change?: Change): Delivery;
  /** Build `deleted` before deleting the comment. */
  issueComment(action: "created" | "edited" | "deleted", item: FakeItem, comment: FakeComment): Delivery;
  /** `blocked_by_…` comes from the blocked issue's repository, and `blocking_…` from the blocker's. */
  issueDependencies(
    action: `${"blocked_by" | "blocking"}_${"added" | "removed"}`,
    link: { blocked: FakeItem; blocker: FakeItem } & Sender,
  ): Delivery;
  /** `sub_issue_…` comes from the parent's repository, and `parent_issue_…` from the child's. */
  subIssues(
    action: `${"sub_issue" | "parent_issue"}_${"added" | "removed"}`,
    link: { parent: FakeItem; child: FakeItem } & Sender,
  ): Delivery;
  /** Build `deleted` before deleting the label. `from` is its name before a rename. */
  label(
    action: "created" | "edited" | "deleted",
    repo: FakeRepo,
    name: string,
    change?: { from?: string } & Sender,
  ): Delivery;
  /** One commit, by default to the default branch. */
  push(
    repo: FakeRepo,
    commit?: { branch?: string; added?: string[]; modified?: string[]; removed?: string[] } & Sender,
  ): Delivery;
  /** For the head commit. A fork's lists no pull request. */
  check(event: "check_run" | "check_suite" | "workflow_run" | "status", pull: FakeItem): Delivery;
  review(
    event: "pull_request_review" | "pull_request_review_comment" | "pull_request_review_thread",
    pull: FakeItem,
    sender?: Sender,
  ): Delivery;
  /** An App's ping names no repository. */
  ping(repo?: FakeRepo): Delivery;
  /** The repositories share an owner. */
  installationRepositories(action: "added" | "removed", repos: [FakeRepo, ...FakeRepo[]], sender?: Sender): Delivery;
}
