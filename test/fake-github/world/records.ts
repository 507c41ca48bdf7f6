import type { CheckDetails, CloseReason, MergeMethod, Role, StatusState, WorkflowRun } from "../api/world.ts";
import type { World } from "./world.ts";

// `__typename` is the GraphQL type of a record. Times are epoch milliseconds; `createdAt` and `updatedAt` are rounded
// down to whole seconds, as GitHub's are.

export interface Account {
  __typename: "User" | "Bot" | "Organization";
  id: number;
  nodeId: string;
  /** As REST spells it, with `[bot]`. */
  login: string;
}

/** Who made a change (null for a deleted account), and when. */
export interface Stamp {
  by: Account | null;
  at: number;
}

export interface Repo {
  __typename: "Repository";
  milestones?: Milestone[];
  world: World;
  id: number;
  nodeId: string;
  owner: Account;
  name: string;
  fullName: string;
  private: boolean;
  archived: boolean;
  hasIssues: boolean;
  hasPulls: boolean;
  workflowStates: Record<string, string>;
  workflowRuns: WorkflowRun[];
  actionsAccess: string;
  allowsDrafts: boolean;
  allowsAutoMerge: boolean;
  mergeMethods: MergeMethod[];
  requiredChecks: string[];
  /** The bare git repository that it is tied to, and the branches that were there at the last look. */
  gitDir?: string;
  branches: Set<string>;
  roles: Map<Account, Role>;
  privateMembers: Set<Account>;
  /** Those whose role comes through a team. */
  teamMembers: Set<Account>;
  files: Map<string, Buffer>;
  /** By lower-case name. */
  labels: Map<string, Label>;
  items: Map<number, Item>;
  /** The numbers of deleted and transferred issues. */
  gone: Map<number, Item>;
  lastNumber: number;
  pins: Set<Item>;
  events: ItemEvent[];
  comments: Map<number, Comment>;
  commits: Map<string, Commit>;
  /** The commits of the branches that are no open pull request's, oldest first. */
  branchCommits: Map<string, Commit[]>;
  /** Sorted lists of items, dropped whenever one of them changes. */
  orders: Map<string, Item[]>;
}

export interface Label {
  __typename: "Label";
  createdAt: number;
  id: number;
  nodeId: string;
  repo: Repo;
  name: string;
  color: string;
  description: string | null;
  items: Set<Item>;
  deleted: boolean;
  archivedAt?: number;
}

export interface Item {
  __typename: "Issue" | "PullRequest";
  id: number;
  nodeId: string;
  repo: Repo;
  number: number;
  title: string;
  body: string;
  author: Account | null;
  open: boolean;
  reason: CloseReason | "reopened" | null;
  createdAt: number;
  updatedAt: number;
  /** What lists take for `updatedAt` until each of these times. */
  lateUpdates?: { updatedAt: number; until: number }[];
  closedAt: number | null;
  listedAt: number;
  locked: boolean;
  deleted: boolean;
  type: string | null;
  milestone?: Milestone;
  fields: Map<string, { value: string; visibility: "ALL" | "ORG_ONLY" }>;
  labels: Set<Label>;
  assignees: Set<Account>;
  comments: Comment[];
  reactions: Reaction[];
  edits: Edit[];
  events: ItemEvent[];
  parent: Item | null;
  duplicateOf: Item | null;
  blockedBy: Links;
  blocking: Links;
  children: Links;
  relatesTo: Links;
  /** The issues that a pull request closes, or the pull requests that close an issue. */
  closing: Links;
  /** What the summary counts show while they trail a change. */
  staleSummary?: { until: number; links: SummaryLinks };
  pull?: Pull;
}

/** The far ends of an item's links, each with a serial number that orders them. */
export interface Milestone {
  number: number;
  title: string;
}

export type Links = Map<Item, number>;

export type SummaryLinks = Record<"blockedBy" | "blocking" | "children", { repo: Repo; open: boolean }[]>;

export interface Pull {
  draft: boolean;
  mergedAt: number | null;
  fork: boolean;
  branch: string;
  base: string;
  files: string[];
  autoMerge?: { method: MergeMethod; by: Account | null };
  commits: Commit[];
  reviews?: Review[];
  threads?: ReviewThread[];
  /** Set by a test, until the next push. Null is a merge test that never ends. */
  conflicts?: boolean | null;
  /** The head and base commits whose merge was last asked about. */
  mergeTested?: string;
}

export interface ReviewComment extends Stamp {
  id: number;
  body: string;
  commit: Commit;
}

export interface Review extends ReviewComment {
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED";
}

export interface ReviewThread {
  nodeId: string;
  path: string;
  line: number | null;
  resolved: boolean;
  comments: ReviewComment[];
  /** Its first comment, while that is in a review that has not been submitted. */
  pending?: ReviewComment;
}

export interface Commit {
  __typename: "Commit";
  repo: Repo;
  oid: string;
  at: number;
  statuses: Status[];
  /** Every run, also one that a later run of its name has replaced. */
  checks: Check[];
}

export interface Status extends Stamp {
  __typename: "StatusContext";
  id: number;
  context: string;
  state: StatusState;
  description: string | null;
  targetUrl: string | null;
}

export interface Check extends CheckDetails {
  __typename: "CheckRun";
  id: number;
  name: string;
  conclusion: string | null;
  at: number;
}

export interface Comment {
  __typename: "IssueComment";
  id: number;
  nodeId: string;
  item: Item;
  body: string;
  author: Account | null;
  createdAt: number;
  updatedAt: number;
  /** When lists show it to the token that posted it, and to any other. */
  listedAt: { own: number; rival: number };
  /** The holder of that token, if it came through the API. */
  poster?: object;
  /** Someone has hidden it as outdated. */
  minimized?: true;
  edits: Edit[];
  reactions: Reaction[];
}

export interface Reaction extends Stamp {
  id: number;
  /** As REST names it, such as `eyes`. */
  content: string;
}

export interface Edit extends Stamp {
  id: number;
  /** Null once the revision has been deleted from the edit history. */
  body: string | null;
}

export interface ItemEvent extends Stamp {
  id: number;
  /** As REST names it. */
  event: string;
  item: Item;
  /** Where it happened. A transfer leaves the earlier events out of both feeds. */
  repo: Repo;
  listedAt: number;
  label?: Label;
  /** The label's name at the time. */
  labelName?: string;
  assignee?: Account;
  rename?: { from: string; to: string };
  reason?: Item["reason"];
  /** The far end of a link. */
  other?: Item;
}

export type NodeRecord = Account | Repo | Label | Item | Comment;
