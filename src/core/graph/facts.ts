import type { LinkType } from "../settings/settings.ts";
import type { Id } from "../model/id.ts";
import type { Item, Status, Time } from "../model/item.ts";
import type { ChangeRequest, PullRequest, ReworkCause } from "../model/pull.ts";
import type { Round } from "./record/entry.ts";
import type { Work } from "./record/work.ts";

export type Size = "XS" | "S" | "M" | "L" | "XL";

/** How closely the work is to be reviewed: a digit or a word, whose meaning is the project's own. */
export type ReviewLevel = number | string;

/** 0 is the most urgent. */
export type Priority = 0 | 1 | 2 | 3 | 4;

export interface Step {
  text: string;
  done: boolean;
}

/** A blocker that a text states without a reference. Only the other issues' titles can tell which one it means. */
export interface NamedLink {
  type: "blockedBy" | "blocks";
  /** A plan's id (`T002`), or words that may be an issue's whole title. Null for a bare "Status: Blocked". */
  name: { kind: "id" | "title"; text: string } | null;
  /** The statement, on one short line, for a reason to quote. */
  line: string;
  /** Whether it blocks even if no issue has that name. A package under "Dependencies" does not. */
  binding: boolean;
  /** Absent for the body. */
  origin?: Origin;
}

/** What a body, a title or a comment says. Ids are in the order written, without repeats and without the item's own. */
export interface Reading {
  links: Record<LinkType, Id[]>;
  /** Issues named after a closing keyword. It matters for pull requests only. */
  closes: Id[];
  named: NamedLink[];
  /** What a pull request is built on. Each blocks it for as long as that is an open pull request. */
  stackedOn: Id[];
  /** What it says of other issues' order: `- #3 screen (requires #2)`. It counts where `blocked` is its child. */
  order: { blocked: Id; blocker: Id }[];
  /** For a comment: the blockers of earlier comments that it ends, as "No longer blocked by #1" or "Unblocked" do. */
  lifts: Id[] | "all";
  /** The same for blockers without a reference: "No longer blocked on legal review". */
  liftedNames?: NonNullable<NamedLink["name"]>[];
  /** The body's checkboxes, less those that are links. */
  steps: Step[];
  priority: Priority | null;
  size: Size | null;
  deferredUntil: Time | null;
  /** The limit on references that the body went past, if it did. Its links are then incomplete. */
  overLimit: number | null;
}

/** Where a link in text was written, if that is not a reference in the body of the item that has the link. */
export type Origin =
  /** `name` is the plan's id or the title by which it was written there, if not by a reference. */
  | { in: "title"; name?: string }
  | { in: "comment"; commentId: number; name?: string }
  /** By a plan's id or a title, in the body. */
  | { in: "name"; name: string }
  /** In the list of children of `on`. */
  | { in: "parent"; on: Id }
  /** In no text: the pull request targets the other's branch, under `pull-requests.stack`. */
  | { in: "base" }
  /** In the body as it was accepted, which an outsider has changed since. */
  | { in: "accepted-text" };

/** A statement that a task is blocked, which resolves to no item. */
export interface Unlinked {
  line: string;
  /** Absent for the body. */
  origin?: Origin;
  /** The issues whose titles fit, if there are several. */
  candidates?: Id[];
}

/** What is wrong with a task's pull request, if an agent should mend it or agents have failed to. */
export interface Rework {
  pull: Id;
  /** What is on offer. Empty if a person is needed. */
  causes: ReworkCause[];
  /** What a claim on it records. */
  round: Round;
  /** Why a person is needed: the last round pushed nothing, or the rounds are used up. */
  stuck?: "no-push" | "rounds";
}

/** What the insiders' reviews of an open pull request come to. */
export interface Reviewed {
  review: PullRequest["review"];
  requests: ChangeRequest[];
}

export interface Merged {
  pull: Id;
  branch: string;
  done: boolean;
  at: Time;
  // The rest are for a stacked task, which may also have been merged into the default branch.
  /** The merged pull requests that took its work further. */
  via?: Id[];
  /** The pull request, open or rejected, that has its work now. */
  carrier?: Id;
  /** It has reached the default branch by a way for which GitHub closes no issue. */
  isUnlinked?: true;
}

/** An item with the judgements that need no other item. The graph is evaluated from these. */
export interface Facts {
  item: Item;
  /** Whether it belongs to the queue's repository. Only such items get a verdict. */
  local: boolean;
  /** Whether its text may affect other items and be repeated. */
  trusted: boolean;
  /** It is another repository's, which is read together with this one and trusts it. All of its text links count. */
  vouched?: true;
  /** It is in another owner's public repository, where outsiders can rewrite it. Its words are never repeated. */
  exposed?: true;
  /**
   * An outsider changed it at `until`, after it was accepted, so `reading` is of the text before that. It is `lost` if
   * that body cannot be read. It is `inferred` if whoever wrote or accepted it seems to have had a role and lost it.
   * Such a text is never repeated, and `until` is Infinity if it has not been edited since.
   */
  accepted?: { until: Time; title: string; lost?: true; inferred?: true };
  /** Why it awaits acceptance; null when it has it or needs none. */
  unaccepted:
    | "outsider"
    | "everyone"
    | "discovered"
    | "edited-since"
    | "not-by-insider"
    | "unpublished"
    | "unverified"
    | "no-task"
    | null;
  /** Whether it is the issue that holds the queue briefing. */
  isQueue: boolean;
  /** As written, whoever wrote it and even if the item is closed: the graph decides what counts. */
  reading: Reading;
  /** By the id at the other end of a link in `reading`. */
  origins?: Record<Id, Origin>;
  unlinked?: Unlinked[];
  /** The same under `unlinked-blockers: hint`, where they block nothing. */
  hints?: Unlinked[];
  /** A pull request that closes this open issue went into a branch other than the default. `done-branches` sets `done`. */
  merged?: Merged;
  /**
   * For an open pull request that was stacked: the one below it, and the branch that it should target. That is another
   * than it does once the one below is merged.
   */
  stacked?: { on: Id | null; base: string };
  /** For an open pull request whose standing was read. */
  reviewed?: Reviewed;
  /** For a task whose pull request an agent should mend, or agents have failed to. */
  rework?: Rework;
  /** It has a rework label that a person applied, or that cannot be shown to be readyq's. */
  keepsReworkLabel?: true;
  /** A bot closed it as not planned, as stale bots do, so nobody has decided against it. */
  closedByBot?: true;
  /** None of its assignees has access to the repository any more. */
  assigneeLeft?: true;
  /** Its own priority and size, from labels, the issue field or trusted text. */
  priority: Priority | null;
  size: Size | null;
  /** The paths and globs that an open issue is expected to change, if any are known. */
  files?: string[];
  reviewLevel?: ReviewLevel;
  /** For a new issue: when its author will have paused long enough. */
  settlesAt: Time | null;
  work: Work;
  /** What `create` or `update` stored in a trusted body. */
  metadata?: Record<string, unknown>;
}

/** Whether all of its reading may affect other items, though its present words may not be repeated. */
export function isTrustedReading({ trusted, accepted }: Facts): boolean {
  return trusted || accepted !== undefined;
}

/** Whether a link or an unlinked blocker of this item is in trusted text, which may be another's than its own. */
export function isTrustedText(facts: Facts, origin: Origin | undefined): boolean {
  return isTrustedReading(facts) || origin?.in === "comment" || origin?.in === "parent" || origin?.in === "base";
}

/** The item's text links of one type that may affect other items. */
export function trustedLinks(facts: Facts, type: LinkType): Id[] {
  const ids = facts.reading.links[type];
  return isTrustedReading(facts) ? ids : ids.filter((id) => isTrustedText(facts, facts.origins?.[id]));
}

/** One "blocked by" link, seen from the blocked end. */
export interface Blocker {
  /** The blocker as it was linked. */
  id: Id;
  /** The item that decides it, after following transfers and duplicates. Usually `id`. */
  standsFor: Id;
  source: "native" | "text";
  /** The item on which the link was written: the blocked one, or for "Blocks #N" the blocker. */
  writtenOn: Id;
  /** Where in that item, unless it is a reference in the body. */
  origin?: Origin;
  resolved: boolean;
  /** `landed` is an open issue whose fix is in one of the `done-branches`. `stale` is one that a bot dropped. */
  status: Status | "missing" | "landed" | "stale";
}

/** The item whose text gave the link, which decides whether the other end may be named. */
export function textSource(blocker: Blocker): Id | undefined {
  return blocker.source === "text" ? blocker.writtenOn : undefined;
}
