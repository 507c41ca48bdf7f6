// What goes into and comes out of the interface in github.ts.
import type { Id } from "../../core/model/id.ts";
import type { Comment, Item, Label, Login, Milestone, Time } from "../../core/model/item.ts";
import type { Clock } from "../host/clock.ts";
import type { GitHubFailure } from "./http/failure.ts";

// The connection

export interface GitHubAccess {
  apiUrl: string;
  graphqlUrl: string;
  /** A token, or a GitHub App's strategy, which signs each request. */
  token: string | { hook: unknown };
  clock: Clock;
  /** Told when GitHub keeps the user waiting. */
  notice?: (text: string) => void;
  /** The process's variables, whose secret-looking values are never posted. */
  env?: Readonly<Record<string, string | undefined>>;
  replies?: Replies;
}

export interface Quota {
  limit: number;
  remaining: number;
}

/** Earlier replies to reads. GitHub is asked only whether each has changed, which costs no quota if it has not. */
export type Replies = Map<string, unknown>;

// The repository and its people

/** The optional fields of `Issue` that a server may have and that are worth asking for. */
export const FEATURES = [
  "blockedBy",
  "subIssues",
  "duplicateOf",
  "relatesTo",
  "issueType",
  "issueFieldValues",
  "assignedActors",
] as const;
export type Feature = (typeof FEATURES)[number];

/** The repository that is being asked about. */
export interface HomeRepo {
  repo: string;
  private: boolean;
}

/** What every run needs to know of a repository, mostly from one request. */
export interface Overview {
  /** Its present name in lower case, even if it was asked for by a former one. */
  repo: string;
  nodeId: string;
  url: string;
  private: boolean;
  /** Whether an organisation owns it. */
  organization?: boolean;
  archived: boolean;
  hasIssues: boolean;
  /** Undefined in a repository with no commits. */
  defaultBranch?: string;
  /** Whether any pull request was ever merged. */
  mergedPulls?: boolean;
  /** Whether any is closed without having been merged. */
  unmergedPulls?: boolean;
  viewer: Login;
  features: Feature[];
  /** The second in which GitHub answered. */
  at: Time;
  settingsFile: { text: string | null; bytes: number } | null;
  labels: (Label & { description: string; createdAt: Time })[];
  /** The latest hundred, open or closed. A version 1 mirror has none stored. */
  milestones?: Milestone[];
  open: { issues: number; pulls: number };
  /** All issues, open or closed, and the numbers of the latest. */
  issues: { total: number; newest: number[] };
  highestNumber: number;
  /** The latest to be closed, newest first. */
  closed: { total: number; ids: Id[] };
  /** The closed issues that have the queue label. */
  closedQueues: Id[];
  /** Null unless a time was given. */
  changes: Changes | null;
}

/** The part of the overview that lists no items. */
export type Basics = Omit<
  Overview,
  "mergedPulls" | "unmergedPulls" | "issues" | "highestNumber" | "closed" | "closedQueues" | "changes"
>;

export interface NearbyRequest {
  /** The repository as an earlier reply gave it. No item is read without it, nor if it has changed. */
  known?: Pick<Basics, "repo" | "features">;
  items: readonly ItemRequest[];
  /** Those among `items` whose history and backlinks are wanted too. */
  around: readonly Id[];
  /** Which of those are pull requests. Any other pull request gets no backlinks. */
  pulls: readonly Id[];
}

/** One request's answer. It may leave out some of what was asked for, which is then to be asked for again. */
export interface Nearby extends Basics {
  /** Undefined unless the reply had them all. */
  collaborators?: Collaborator[];
  /** The oldest issues that have the queue label, without their native links. */
  queueIssues: Item[];
  items: Map<Id, ItemLookup>;
  /** Null where there are too many. */
  backlinks: Map<Id, Backlinks | null>;
}

/** The links to an issue that its own fields do not show. */
export interface Backlinks {
  /** The open items and merged pull requests of its repository that refer to it or close it. */
  mentions: Id[];
  /** The same of the pull requests that were closed unmerged. */
  unmerged: Id[];
  /** The open issues that it blocks natively. */
  blocks: Id[];
}

export interface RestRepository extends Pick<
  Overview,
  "repo" | "url" | "private" | "organization" | "defaultBranch" | "hasIssues" | "settingsFile"
> {
  /** Whether the token's account has the triage role or higher. False for an App, whatever it may do. */
  mayTriage: boolean;
}

export interface Collaborator {
  login: Login;
  /** Whether it has the triage role or higher. */
  insider: boolean;
}

export interface Members {
  /** Those of the logins asked about that have a role of any kind, even just `read` as an organisation's member. */
  logins: Set<Login>;
  /** Whether the answer took one request, however many logins were asked about. */
  cheap: boolean;
}

/** Who may use the Action that a repository holds. */
export interface ActionAccess {
  owner: string;
  private: boolean;
  /** Whether other repositories' workflows may use it. Null if only an admin could tell. */
  shared: boolean | null;
}

// Items and lists of them

export interface ItemRequest {
  id: Id;
  /** Whether to leave out its body, labels and lists of links, which costs fewer points. */
  outline: boolean;
}

/** The item, whose own id differs if its repository was renamed; or what could not be found. */
export type ItemLookup = Item | "no-item" | "no-repository";

/** Where to begin a listing of open issues or pull requests, and when to stop it. */
export interface OpenListing {
  kind: Item["kind"];
  /** The latest changed come first, and otherwise the oldest. */
  latestChanged?: boolean;
  after: string | null;
  /** How many items are thought to be left. A short last page costs fewer points. */
  expected: number;
  /** Asked before each further page. */
  shouldContinue: (read: number) => boolean;
}

/** An item's id and when it last changed: enough to tell whether it must be read, at a point per 100. */
export interface ItemTimes {
  id: Id;
  updatedAt: Time;
  /** Null while it is open. */
  closedAt: Time | null;
}

/** The lists by time of update, latest first, and counts that tell how far to read them. The first pages are read. */
export interface Changes {
  /** How many issues were updated since the time asked for. */
  issues: number;
  /** How many open issues were updated since each of some earlier times. */
  openIssues: { since: Time; count: number }[];
  issuePages(): AsyncGenerator<ItemTimes[]>;
  pullPages(): AsyncGenerator<ItemTimes[]>;
}

export interface ClosedIssue {
  id: Id;
  title: string;
  author: Login | null;
  parent: Id | null;
}

export interface ClosedPull {
  id: Id;
  merged: boolean;
}

export interface MergedPull {
  id: Id;
  body: string;
  closes: Id[];
}

export interface CommitStatus {
  state: "success" | "pending" | "failure" | "error";
  description: string;
}

/** readyq's status on the head commit of a pull request. */
export interface HeadStatus {
  head: string;
  status: CommitStatus | null;
  postedAt: Time | null;
}

// Events, in the one form that rest/timeline.ts and graphql/timeline.ts each map their API's to

/** Something that happened to an item. Each optional field is there for the types of event that have it. */
export interface TimelineEvent {
  /** REST's name for it, such as `labeled` or `blocked_by_added`. */
  type: string;
  at: Time;
  by: Login | null;
  label?: Label;
  assignee?: Login | null;
  /** Why the item was closed, such as `not_planned`. */
  reason?: string | null;
  rename?: { from: string; to: string };
  comment?: Comment;
  /** The far end of a link, or the item that refers to this one. It counts as private unless GitHub says otherwise. */
  other?: { id: Id; private: boolean; updatedAt?: Time };
  /** The whole of the item that refers to this one. Only REST gives it. */
  source?: Item;
}

/** An event in the feed of the whole repository. */
export interface FeedEvent extends TimelineEvent {
  id: number;
  /** The item it happened to, then the far end of a link. */
  items: Id[];
}

// Earlier texts and links

/** A text from `at` until the next version. It is null where the edit history has lost it. */
export interface PastText {
  at: Time;
  text: string | null;
}

/** A native link that was made or removed. `id` is null once the far end has been deleted. */
export interface LinkEvent {
  type: "blockedBy" | "parent";
  id: Id | null;
  added: boolean;
  at: Time;
}

/** What an item said and was linked to over time. Each list is oldest first. */
export interface ItemPast {
  id: Id;
  kind: "issue" | "pr";
  author: Login | null;
  private: boolean;
  closedAt: Time | null;
  titles: PastText[];
  bodies: PastText[];
  comments: { id: number; author: Login | null; bodies: PastText[] }[];
  /** The present native links. */
  native: { blockedBy: Id[]; parent: Id[] };
  linkEvents: LinkEvent[];
  labelled: { name: string; by: Login | null; at: Time }[];
  /** The items of its own repository that have ever referred to it, each with the time at which it last changed. */
  mentions: { id: Id; at: Time; updatedAt: Time }[];
}

// Writes

/** A write that can share a request with others. `on` is the node id of what it changes. */
export type Mutation =
  | { kind: "add-label" | "remove-label"; on: string; labelId: string }
  | { kind: "add-comment" | "edit-comment"; on: string; body: string }
  | { kind: "delete-comment" | "pin" | "unpin" | "close" | "complete"; on: string }
  | { kind: "retarget"; on: string; base: string }
  | { kind: "create-issue"; on: string; title: string; body: string; labelIds: string[] };

/** A write that needs a request of its own. */
export type UnbatchedWrite =
  | { kind: "create-label"; name: string; color: string; description: string }
  | { kind: "status"; head: string; status: CommitStatus };

export type Write = Mutation | UnbatchedWrite;

/** A `transient` failure leaves it unknown whether the write happened. */
export type WriteResult =
  | { failure: GitHubFailure }
  | { failure?: never; comment?: Comment; issue?: Id; label?: Label };

export interface TextVersion {
  text: string;
  /** When its item or comment last changed. */
  at: Time;
}

export interface Revision extends TextVersion {
  by: Login | null;
}

/** A body, title or comment on GitHub that readyq may edit. */
export interface RemoteText {
  part: "body" | "title" | "comment";
  /** As the caller last saw it. */
  seen: TextVersion;
  /** Null if it was deleted or transferred. */
  read(): Promise<TextVersion | null>;
  /** One attempt: sent again blindly, it could overwrite what somebody has written since. */
  write(text: string): Promise<TextVersion>;
  /** Its latest versions, newest first, through GraphQL. None if it was never edited. */
  revisions(): Promise<Revision[]>;
}

/** An issue, or with `comment` one of its comments. */
export interface ReactionSubject {
  issue: Id;
  comment?: number;
}

export type ReactionKind = "+1" | "-1" | "laugh" | "confused" | "heart" | "hooray" | "rocket" | "eyes";

export interface Reaction {
  id: number;
  at: Time;
  /** False if the account had it already, as it has after a call whose reply was lost. */
  isNew: boolean;
}

export interface PostedComment {
  comment: Comment;
  /** The issue's newest comments as the reply gave them. Empty over REST. */
  newest: Comment[];
}

export interface NewIssue {
  title: string;
  body: string;
  labels: string[];
  milestone?: number;
}

export interface Groups {
  epics: readonly Id[];
  milestones: readonly number[];
  /** A milestone's issues that changed after this are not needed. */
  until: Time;
}

/** The epics' sub-issues at every depth, and the milestones' closed issues. A milestone's number is written as an id. */
export interface ClosedWithin {
  children: Map<Id, Id[]>;
  inMilestone: Map<Id, Id[]>;
  statuses: Map<Id, Item["status"]>;
}
