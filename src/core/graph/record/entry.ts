// What each of readyq's comments on a task holds: a claim, or a record such as a note or a handoff.
import type { Time } from "../../model/item.ts";

/** Where an agent's work stands in git. */
export interface GitFacts {
  /** Null on a detached head. */
  branch: string | null;
  /** The last commit that the remote has of this branch. Null if it was never pushed. */
  pushed: string | null;
  unpushedCommits: number;
  uncommittedFiles: number;
}

/** Who is writing. Agents share logins, so the name is all that tells them apart. */
export interface Agent {
  agent: string;
  /** The client's session, which that client can resume. */
  session?: { client: string; id: string };
}

interface Content extends Agent {
  /** Drawn for each command, so that its author can tell its post from an equal one, even if GitHub's reply was lost. */
  nonce: string;
  git?: GitFacts;
  /** The id of the comment whose command this carries out. */
  answers?: number;
}

/** One round of rework, as its claim records it. */
export interface Round {
  /** The pull request's number. */
  pull: number;
  /** Its head commit when the round began. */
  head: string;
  /** `conflict`, `checks`, and each request by its kind and id, such as `review:812`. */
  causes: string[];
}

/** What an attempt took, as far as that is known. */
export interface Spent {
  /** A known client's name, or one from `agents` in the settings. */
  client?: string;
  seconds?: number;
  inputTokens?: number;
  outputTokens?: number;
  /** In US dollars. */
  cost?: number;
}

/** How an attempt went, as its keeper records it in the claim. It ends nothing: records and `ended` do that. */
export interface AttemptRecord extends Spent {
  /** An `AttemptEnding`, or one that a later release has added. */
  ending: string;
  /** It was cut short through no fault of the agent. */
  interrupted?: true;
}

export interface ClaimContent extends Content {
  kind: "claim";
  /** The id of the claim before it. */
  after: number | null;
  /** Milliseconds from the comment's last edit. */
  lease: number;
  /** It makes each renewal a real edit. */
  renewals: number;
  /** It was forced on a task in review, so that review does not end it. */
  duringReview?: true;
  /** It is for rework. It has `duringReview` too, and a push ends it. */
  rework?: Round;
  /** The branch that the work was stacked on. */
  base?: string;
  /** The attempt before it was rejected. That is still known once the task is closed, and nobody reads its pull requests. */
  afterRejection?: true;
  /** It was forced on a task that was on hold. */
  duringHold?: true;
  /** The task had the ready label, so whoever ends the claim may put it back. */
  labelled?: true;
  /** The digest of the title and body, if they were trusted though not known to be an insider's. */
  vouches?: string;
  /** The Action made it for a job. */
  dispatched?: true;
  /** An HTTP request that gave no `agent` made it, so such a request may end it. */
  nameless?: true;
  /** The endings that have no comment of their own. */
  ended?: "review" | "withdrawn";
  attempt?: AttemptRecord;
  /** What people have typed into its comment. It is not in the marker, and every edit keeps it. */
  added?: string;
}

export const RECORD_KINDS = ["plan", "note", "handoff", "summary", "release"] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

export interface RecordContent extends Content {
  kind: RecordKind;
  /** The id of the claim that it was written under or, for a release, that it ends. */
  claim: number | null;
  /** Markdown. */
  text: string;
  /** For a handoff or a release: it counts against `claims.attempts`. */
  failed?: true;
  /** readyq wrote it for an agent that had gone, so it says nothing of the work. */
  automatic?: true;
  /** For a handoff: its text is a question, and the task waits for the answer. */
  asks?: true;
  /** For a question: the login that it mentions. */
  to?: string;
  /** For a release: the claim was another agent's. */
  forced?: true;
}

interface Posted {
  /** The comment's id. GitHub hands them out in order. */
  id: number;
  at: Time;
  editedAt: Time;
  /** Somebody has typed above its marker. */
  displaced?: true;
}

export type ClaimEntry = ClaimContent & Posted;
export type RecordEntry = RecordContent & Posted;

/** A claim or a record, as read from an insider's comment. */
export type LedgerEntry = ClaimEntry | RecordEntry;
