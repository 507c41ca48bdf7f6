import type { CommitStatus } from "../../../adapters/github/github.ts";
import { shortId, type Id } from "../../../core/model/id.ts";
import type { Comment } from "../../../core/model/item.ts";
import type { BriefingKind } from "../../sync/interpret/queue-issue.ts";

type Action =
  | { kind: "create-label"; id: null; label: string; color: string; description: string }
  | { kind: "create-queue"; id: null }
  | { kind: "add-label" | "remove-label"; id: Id; label: string }
  | { kind: "pin-queue" | "unpin-queue" | "close-queue"; id: Id }
  | { kind: "close-task"; id: Id }
  | { kind: "retarget"; id: Id; base: string }
  | { kind: "post"; id: Id; topic: BriefingKind | "reply"; body: string }
  | { kind: "edit"; id: Id; topic: BriefingKind | "claim"; body: string; comment: Comment }
  | { kind: "delete"; id: Id; topic: BriefingKind | "claim" | "reply"; comment: Comment }
  | { kind: "status"; id: Id; head: string; status: CommitStatus };

/** One write that a run means to make. A plan is a list of these, most pressing first. */
export type Change = Action & {
  why: string;
  /** A change that has to be made first. */
  after?: Change;
  /** It tells people that a task can start or a pull request can merge, so it may rest only on what was just read. */
  offers?: true;
  /** It takes the ready label off a task that cannot start, which is worth even the quota left to others. */
  urgent?: true;
};

/** The changes to tasks and pull requests, by how pressing they are. */
export interface Stages {
  /** Ready labels on open items that cannot start. */
  takeBack: Change[];
  /** Ready labels that start no wrong work: on closed items, and past `ready-limit`. */
  takeBackHarmless: Change[];
  /** Ready labels in rank order, each after its task's briefing. */
  offer: Change[];
  /** Other labels that no longer fit, and the comments that labels wait for. */
  unlabel: Change[];
  rest: Change[];
  /** Deletions of comments that two runs both posted. */
  tidy: Change[];
}

/** What a run does next: plans again, syncs first, ends in good order, or ends without another request. */
export type Next = "plan" | "sync" | "finish" | "halt";

const COMMENT_NAMES: Record<BriefingKind | "claim" | "reply", string> = {
  queue: "queue briefing",
  task: "task briefing",
  pull: "handoff comment",
  claim: "claim",
  reply: "reply",
};

export function describe(change: Action): string {
  switch (change.kind) {
    case "create-label":
      return `create the label "${change.label}"`;
    case "create-queue":
      return "open the queue issue";
    case "add-label":
      return `add "${change.label}"`;
    case "remove-label":
      return `remove "${change.label}"`;
    case "pin-queue":
      return "pin the queue issue";
    case "unpin-queue":
      return "unpin a second queue issue";
    case "close-queue":
      return "close a second queue issue";
    case "close-task":
      return "close it as completed";
    case "retarget":
      return `change the base to "${change.base}"`;
    case "post":
    case "edit":
      return `${change.kind} the ${COMMENT_NAMES[change.topic]}`;
    case "delete":
      return `delete a second ${COMMENT_NAMES[change.topic]}`;
    case "status":
      return `set the commit status to ${change.status.state}`;
  }
}

export function describeWithItem(repo: string, change: Action): string {
  return change.id === null ? describe(change) : `${describe(change)} on ${shortId(repo, change.id)}`;
}
