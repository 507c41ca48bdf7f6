export type Role = "read" | "triage" | "write" | "maintain" | "admin";
export type CloseReason = "completed" | "not_planned" | "duplicate";
export type MergeMethod = "merge" | "squash";
export type StatusState = "success" | "pending" | "failure" | "error";

/** A number in the same repository, `owner/name#number`, or the item itself. */
export type ItemRef = number | string | FakeItem;

/** Who makes a change, and when. Default: `maintainer`, now. Logins that end in `[bot]` are bots. */
export interface Act {
  /** Null is a deleted account. */
  by?: string | null;
  daysAgo?: number;
  at?: Date | string | number;
}

/** A finished run of a workflow. */
export interface WorkflowRun {
  path: string;
  event: string;
  /** Epoch milliseconds. It ends a minute later. */
  at: number;
  /** Default success. */
  conclusion?: string;
  /** Default `main`. */
  branch?: string;
  /** The fork that its commit is in. */
  fork?: string;
  /** The key of a cache entry that it saved. */
  saved?: string;
}

export interface MergeOptions {
  /** Default merge. */
  method?: MergeMethod;
  /** Deleting the branch retargets the pull requests that are based on it. Default: only if it is in a tied git. */
  deleteBranch?: boolean;
}

export interface PullRules {
  /** Default true. */
  allowsDrafts?: boolean;
  allowsAutoMerge?: boolean;
  /** Default both. */
  mergeMethods?: MergeMethod[];
  /** The checks that auto-merge waits for on the default branch. */
  requiredChecks?: string[];
}

export interface RepoOptions extends PullRules {
  private?: boolean;
  archived?: boolean;
  hasIssues?: boolean;
  hasPulls?: boolean;
  /** By path. Any other workflow on the default branch is active. */
  workflowStates?: Record<string, "disabled_inactivity" | "disabled_manually">;
  /** What the REST lists of runs and caches show. `runAction` adds nothing to them. */
  workflowRuns?: WorkflowRun[];
  /** Who may use a private repository's Actions. Default none. */
  actionsAccess?: "none" | "user" | "organization";
  /** Default Organization. */
  ownerType?: "Organization" | "User";
  /** Added to the defaults: `maintainer` is an admin and `helper` has the triage role. */
  collaborators?: Record<string, Role>;
  /**
   * Roles through a team, added to `teammate`, who has the write role. An Actions or App token does not get them in the
   * list of collaborators, and their association is NONE. A user's repository has none.
   */
  teams?: Record<string, Role>;
  /** Collaborators whose association shows as CONTRIBUTOR. Default: `helper`. */
  privateMembers?: string[];
  /** The default branch (`main`), path to content. */
  files?: Record<string, string | Uint8Array>;
  labels?: string[];
}

/** An item as `test/cases/states.jsonl` gives it, with a few more fields. */
export interface ItemSeed {
  number?: number;
  /** Read by `github.seed` only. */
  repo?: string;
  kind?: "issue" | "pr";
  title?: string;
  body?: string | null;
  /** The body before an edit a day ago, by `editedBy` or else `maintainer`. */
  was?: string;
  editedBy?: string;
  /** Default `maintainer`. Null is a deleted account. */
  author?: string | null;
  /** The item's age. Default 30 when seeded, 0 when opened. */
  daysAgo?: number;
  state?: "open" | "closed";
  reason?: CloseReason | "reopened";
  /** Default 10. */
  closedDaysAgo?: number;
  closedBy?: string;
  /** Applied by `maintainer` 20 days ago, unless they say otherwise. Nothing is dated before its item. */
  labels?: (string | ({ name: string } & Act))[];
  assignees?: string[];
  comments?: (string | ({ body: string } & Act))[];
  locked?: boolean;
  pinned?: boolean;
  type?: string;
  milestone?: string;
  /** Single-select issue fields, such as `{ Priority: "High" }`. */
  fields?: Record<string, string | { value: string; visibility: "ALL" | "ORG_ONLY" }>;
  /** Native links. Seeds are not held to GitHub's link rules. */
  blockedBy?: ItemRef[];
  parent?: ItemRef;
  duplicateOf?: ItemRef;
  relatesTo?: ItemRef[];
  /** GitHub's link from a pull request. A closing keyword in the body makes none. */
  closes?: ItemRef[];
  draft?: boolean;
  merged?: boolean;
  fork?: boolean;
  branch?: string;
  base?: string;
  /** An earlier pull request with the same head commit, as when one branch is offered to two bases. */
  sameHeadAs?: ItemRef;
  files?: string[];
}

export interface FakeRepo {
  readonly fullName: string;
  /** An issue or pull request that is 30 days old, so a `since` cursor does not see it. */
  seedIssue(seed?: ItemSeed): FakeItem;
  seedPull(seed?: ItemSeed): FakeItem;
  /** An issue or pull request that is made now. */
  openIssue(seed?: ItemSeed): FakeItem;
  openPull(seed?: ItemSeed): FakeItem;
  /** Throws if there is none. */
  item(number: number): FakeItem;
  /** Issues and pull requests in any state, by number. */
  items(): FakeItem[];
  /** The numbers of the items that have the label, ascending. */
  labelled(name: string): number[];

  labels(): { name: string; color: string; description: string | null }[];
  createLabel(name: string, details?: { color?: string; description?: string }): void;
  /** Neither of these moves any `updatedAt` or leaves an event. */
  renameLabel(name: string, newName: string): void;
  deleteLabel(name: string): void;
  /** It stays on its items and in lists, and the API cannot apply it. */
  archiveLabel(name: string): void;

  /** Null removes the file or the collaborator. */
  setFile(path: string, content: string | Uint8Array | null): void;
  setRole(login: string, role: Role | null, options?: { team?: boolean }): void;
  configure(
    options: Pick<
      RepoOptions,
      "private" | "archived" | "hasIssues" | "hasPulls" | "workflowStates" | "workflowRuns" | "actionsAccess"
    > &
      PullRules,
  ): void;
  /** From now on, the branches of pull requests are those of this bare git repository. `files` stay apart from it. */
  tieToGit(bareDir: string): void;
  /** Follows pushes, and merges what auto-merge has waited for. Every request does this first. */
  catchUp(): void;
  /** The old name redirects. */
  /** A new run of a check on the head of a branch, by default the default one. */
  setCheck(name: string, conclusion: Conclusion, details?: CheckDetails & { branch?: string }): void;
  /** A new commit on the default branch of a repository that is not tied to git. */
  push(): void;
  rename(fullName: string): void;
}

/** A live view of an issue or pull request. Its changes skip permissions, quotas and the write log. */
export interface FakeItem {
  readonly repo: FakeRepo;
  readonly number: number;
  /** `owner/name#number`. */
  readonly id: string;
  readonly nodeId: string;
  readonly databaseId: number;
  readonly kind: "issue" | "pr";
  readonly title: string;
  readonly body: string;
  readonly author: string | null;
  readonly state: "open" | "closed" | "merged";
  readonly reason: CloseReason | "reopened" | null;
  readonly updatedAt: string;
  readonly pinned: boolean;
  readonly headSha: string;
  readonly branch: string;
  readonly base: string;
  readonly draft: boolean;
  readonly autoMerge: MergeMethod | null;

  /** Sorted by name. */
  labels(): string[];
  assignees(): string[];
  /** Oldest first, including those that lists do not show yet. */
  comments(): FakeComment[];
  /** Every status posted on the head commit, oldest first. */
  statuses(): { context: string; state: StatusState; description: string | null }[];
  blockers(): FakeItem[];
  children(): FakeItem[];
  parent(): FakeItem | null;

  edit(changes: { title?: string; body?: string }, act?: Act): this;
  /** Deletes the text of a revision from the edit history, as its author may. 0 is the first body. */
  deleteRevision(place: number): this;
  /** Creates the label if it is missing. */
  label(name: string, act?: Act): this;
  unlabel(name: string, act?: Act): this;
  assign(login: string, act?: Act): this;
  unassign(login: string, act?: Act): this;
  close(options?: { reason?: CloseReason; duplicateOf?: ItemRef } & Act): this;
  reopen(act?: Act): this;
  comment(body: string, act?: Act): FakeComment;
  /** `content` is as REST names it, such as `eyes`. */
  react(content: string, act?: Act): void;
  reactions(): string[];
  lock(act?: Act): this;
  unlock(act?: Act): this;
  pin(act?: Act): this;
  unpin(act?: Act): this;
  setMilestone(title: string | null, act?: Act): this;
  /** Renames the milestone that it is in, which moves no issue's `updatedAt`. */
  renameMilestone(title: string): this;
  setType(name: string | null, act?: Act): this;
  setField(name: string, value: string | null, options?: { visibility?: "ALL" | "ORG_ONLY" } & Act): this;

  /** Native links leave `updatedAt` alone, and throw where GitHub would refuse. */
  addBlocker(blocker: ItemRef, act?: Act): this;
  removeBlocker(blocker: ItemRef, act?: Act): this;
  setParent(parent: ItemRef | null, act?: Act): this;
  relate(other: ItemRef): this;
  unrelate(other: ItemRef): this;

  delete(): void;
  /** The view follows the issue to its new repository and number. */
  transfer(repo: FakeRepo | string, act?: Act): this;

  /** Pull requests only. Merging into the default branch closes the linked issues. */
  merge(options?: MergeOptions & Act): this;
  /** As through the API, which closes the pull requests that target it. It leaves git alone. */
  deleteBranch(act?: Act): this;
  setDraft(draft: boolean, act?: Act): this;
  addCloses(issue: ItemRef, act?: Act): this;
  removeCloses(issue: ItemRef, act?: Act): this;
  /** A new head commit, with no statuses or checks. */
  push(act?: Act): this;
  setStatus(context: string, state: StatusState, description?: string): this;
  /** A new run of a check, beside its earlier ones. A null conclusion is a check in progress. */
  setCheck(name: string, conclusion: Conclusion, details?: CheckDetails): this;
  /** A review of the head commit. */
  review(verdict: "approve" | "request-changes" | "comment", body?: string, act?: Act): this;
  /** Begins a review thread, by default on line 1 of `README.md`. */
  thread(body: string, options?: ThreadOptions & Act): FakeThread;
  /** Until the next `push`. Null stays `UNKNOWN`. Without this, a repository that is tied to git asks git. */
  setConflicts(conflicts: boolean | null): this;
}

export type Conclusion =
  | "success"
  | "failure"
  | "neutral"
  | "cancelled"
  | "skipped"
  | "stale"
  | "startup_failure"
  | "timed_out"
  | "action_required"
  | null;

export interface CheckDetails {
  /** Default `CI`. */
  workflow?: string;
  /** The job's log, without the time before each line. A check that has none is not a job of Actions. */
  log?: string;
  annotations?: { path: string; line: number; message: string; level?: "notice" | "warning" | "failure" }[];
}

export interface ThreadOptions {
  path?: string;
  line?: number | null;
  /** It is in a review that is still being written. GraphQL shows it to its author alone. */
  pending?: boolean;
}

export interface FakeThread {
  /** Submits the review of a pending thread. */
  submit(): FakeThread;
  reply(body: string, act?: Act): FakeThread;
  resolve(): FakeThread;
}

export interface FakeComment {
  readonly id: number;
  readonly nodeId: string;
  readonly body: string;
  /** Bots keep their `[bot]`. */
  readonly author: string | null;
  readonly createdAt: string;
  readonly updatedAt: string;
  reactions(): string[];
  edit(body: string, act?: Act): this;
  /** Hides it as outdated, which moves no timestamp. */
  hide(): void;
  delete(act?: Act): void;
}
