// How a pull request stands: its checks, its reviews and whether it can merge.

export const CHECKS = ["passing", "failing", "pending", "none", "unknown"] as const;
export type Checks = (typeof CHECKS)[number];

export const REVIEWS = ["approved", "changes-requested", "none"] as const;

/** In the order in which they are best mended. */
export const REWORK_CAUSES = ["conflict", "checks", "review"] as const;
export type ReworkCause = (typeof REWORK_CAUSES)[number];

/** An open pull request that closes a task, as every door hands it out. These field names are a public contract. */
export interface PullRequest {
  number: number;
  url: string;
  branch: string;
  draft: boolean;
  checks: Checks;
  /** By insiders' reviews only. */
  review: (typeof REVIEWS)[number];
  /** Null until GitHub has worked it out. */
  conflicts: boolean | null;
}

/** A check whose newest run on the head commit failed. */
export interface FailedCheck {
  name: string;
  /** It fails on the base branch too, so the pull request is not the cause. */
  onBase?: true;
}

/** A review, or a comment in a review thread, without its words. */
export interface Remark {
  id: number;
  author: string | null;
  at: number;
  /** The commit that it was made on. */
  commit: string | null;
}

/** As GitHub gave it, whoever wrote the reviews. None of it moves a timestamp, so each run reads it afresh. */
export interface Standing {
  /** The commit that the checks and the conflicts are of. */
  head: string;
  /** When that commit was made, which stands in for the time of the push, as GitHub does not give that. */
  committedAt: number;
  checks: Checks;
  failed: FailedCheck[];
  conflicts: boolean | null;
  /** GitHub will merge it by itself once its rules are met. */
  autoMerge: boolean;
  /** Of every kind. Each comment in a thread comes in one. */
  reviewCount: number;
  /** Each reviewer's last approval or request for changes. */
  reviews: (Remark & { approves: boolean })[];
  /** The unresolved review threads, each with its comments, oldest first. */
  threads: { id: string; comments: Remark[] }[];
}

/** Something that an insider has asked for. */
export interface ChangeRequest {
  /** A review, a comment in an unresolved thread, or a `/rework` comment on the pull request or its task. */
  kind: "review" | "thread" | "command";
  id: number;
  author: string;
  at: number;
  isSincePush: boolean;
}

export interface ReviewText extends Remark {
  body: string;
  /** For a comment in a thread. */
  place?: { path: string; line: number | null };
}

/** What a failing check says of itself. All of it is a program's output, and may hold anything. */
export interface CheckReport {
  name: string;
  url: string | null;
  summary: string;
  annotations: { path: string; line: number; message: string }[];
  /** The end of its job's log. Null if it has none, or the token may not read it. */
  log: string | null;
}
