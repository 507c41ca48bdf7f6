// The interface to GitHub. Other folders import only this file, which loads no HTTP client, and lazily connect.ts and
// accounts.ts, which do.
import type { Id } from "../../core/model/id.ts";
import type { Comment, History, Item, Label, Login, Time } from "../../core/model/item.ts";
import type { CheckReport, ReviewText, Standing } from "../../core/model/pull.ts";
import type { Secrets } from "../../core/model/secrets.ts";
import type { GitHubFailure } from "./http/failure.ts";
import type * as T from "./types.ts";

export * from "./graphql/costs.ts";
export { GitHubFailure, isFailure, unlessFailure } from "./http/failure.ts";
export type * from "./types.ts";

/** All that readyq asks of GitHub about one repository. A read that fails throws; none gives a short answer. */
export interface GitHub {
  now(): Time;
  requests(): number;
  quota(): { core?: T.Quota; graphql?: T.Quota };
  /** Waits for a rate limit that GitHub says will lift soon. False if the run should stop instead. */
  waitOut(limit: GitHubFailure): Promise<boolean>;
  /** Allows such waits for ten minutes. A claim may be one of a crowd, of which a minute's writes serve about 25. */
  waitLonger(): void;
  /** The most quota that other processes on this account were seen to spend between two of this one's requests. */
  spentByOthers(): number;

  /** Comes first, since it learns the repository's present name and what the server can be asked. */
  overview(changedSince: Time | null): Promise<T.Overview>;
  /** Can stand in for `overview`, for a caller that needs only a few items. */
  nearby(request: T.NearbyRequest): Promise<T.Nearby>;
  members(logins: readonly Login[]): Promise<T.Members>;
  listOpen(listing: T.OpenListing): Promise<{ items: Item[]; after: string | null }>;
  openIssueTimes(): AsyncGenerator<{ times: T.ItemTimes[]; total: number; last: boolean }>;
  closedWithLabels(labels: string[] | null, since: Time): Promise<Id[]>;
  /** The closed issues and pull requests that changed since then, and the latest before, up to `atLeast` of each. */
  latestClosed(since: Time, atLeast: number): Promise<Item[]>;
  closedWithin(groups: T.Groups): Promise<T.ClosedWithin>;
  closedTitles(): Promise<T.ClosedIssue[]>;
  mergedElsewhere(defaultBranch: string, since: Time): Promise<T.MergedPull[]>;
  closedPullsAround(issues: readonly Item[]): Promise<T.ClosedPull[]>;
  events(): AsyncGenerator<{ events: T.FeedEvent[]; last: boolean }>;
  changedComments(since: Time): AsyncGenerator<{ comments: { on: Id; comment: Comment }[]; last: boolean }>;
  items(requests: readonly T.ItemRequest[]): Promise<Map<Id, T.ItemLookup>>;
  findTransfer(id: Id): Promise<Id | null>;
  histories(items: readonly Item[]): Promise<Map<Id, History>>;
  pasts(ids: readonly Id[]): Promise<Map<Id, T.ItemPast>>;
  statuses(): Promise<Map<Id, T.HeadStatus> | null>;
  /** For local pull requests. One that is no longer open is left out. */
  standings(pulls: readonly Item[]): Promise<Map<Id, Standing>>;
  pullFiles(pulls: readonly Id[]): Promise<Map<Id, string[]>>;

  write(writes: readonly T.Write[]): Promise<T.WriteResult[]>;

  readonly rest: Rest;
}

/** The part that works in the agent sandboxes that refuse GraphQL. The verbs on single tasks need no more. */
export interface Rest
  extends
    Pick<GitHub, "now" | "waitOut" | "waitLonger" | "spentByOthers">,
    RepositoryCalls,
    RoleCalls,
    IssueCalls,
    LinkCalls,
    StandingCalls,
    BranchCalls,
    PullCalls,
    CommentCalls {
  /** The secrets that no write may hold. */
  readonly secrets: Secrets;
  /** Oldest first, without commits and reviews. */
  timeline(home: T.HomeRepo, id: Id): Promise<T.TimelineEvent[]>;
}

export interface RepositoryCalls {
  /** Learns the repository's present name, by which later calls then ask. */
  repository(): Promise<T.RestRepository>;
  /** An issue's own row does not tell its repository's visibility. */
  isPrivate(repo: string): Promise<boolean>;
  /** Gives a function that rewrites those of `ids` that use a former name of `repo`. Each other name costs a request. */
  followRenames(repo: string, ids: readonly Id[]): Promise<(id: Id) => Id>;
  /** GraphQL does not tell which labels are archived. */
  labels(): Promise<(Label & { description: string; archived: boolean })[]>;
  /** Takes the label off every issue and pull request too. */
  deleteLabel(name: string): Promise<void>;
  /** The paths of the files in a folder of the default branch. */
  files(folder: string): Promise<string[]>;
  fileText(path: string): Promise<string>;
  /** Each workflow's state, such as `active` or `disabled_inactivity`, by its path. Empty if the token may not ask. */
  workflowStates(): Promise<Map<string, string>>;
  /** Who may use the Action in `repo`. Null if there is no such repository that this token can see. */
  sharing(repo: string): Promise<T.ActionAccess | null>;
}

export interface RoleCalls {
  /** Null for an App's token, which may not ask. */
  viewer(): Promise<Login | null>;
  /** Null if this token may not list them. An App's or a workflow's list silently omits whoever has access through a team. */
  collaborators(): Promise<T.Collaborator[] | null>;
  /** Counts every grant, also those through a team or the organisation. An account that is gone has no role. */
  hasInsiderRole(login: Login): Promise<boolean>;
  /** Whether an account has the write role or higher. False if the token may not ask. */
  mayPush(login: Login): Promise<boolean>;
  /** Costs a request for each login. */
  members(logins: readonly Login[]): Promise<T.Members>;
}

/** Enough of an issue to tell whether it needs a closer look. */
export interface IssueGlance {
  /** What of it can hold or close it, as text to compare. */
  fingerprint: string;
  body: string;
  commentCount: number;
  updatedAt: Time;
}

export interface IssueCalls {
  /** Null if it is missing or hidden. A transferred issue comes back under its new id. */
  issue(home: T.HomeRepo, id: Id): Promise<Item | null>;
  /** Null if it is gone. */
  glance(id: Id): Promise<IssueGlance | null>;
  /** The newest changes to issues, pull requests and their links, as text to compare. It takes two requests. */
  activity(): Promise<string>;
  itemText(item: Item, part: "body" | "title"): T.RemoteText;
  labelled(home: T.HomeRepo, labels: readonly string[], state: "open" | "all"): Promise<Item[]>;
  /** Issues alone, a page at a time, newest first. */
  issuePages(home: T.HomeRepo, state: "open" | "closed"): AsyncGenerator<Item[]>;
  /** Issues and pull requests, a hundred a page: the newest first, or with `since` the latest changed. */
  listIssues(
    home: T.HomeRepo,
    which: { state: "open" | "closed" | "all"; since?: Time; pages: number },
  ): Promise<Item[]>;
  /** Unlike the same item read as an issue, it has its branches. */
  pull(home: T.HomeRepo, id: Id): Promise<Item | null>;
  openPulls(home: T.HomeRepo): Promise<Item[]>;
  /** The hundred closed pull requests that changed last. */
  closedPulls(home: T.HomeRepo): Promise<Item[]>;

  /** After a transient failure the issue may be there all the same, so the caller must look before it tries again. */
  postIssue(home: T.HomeRepo, issue: T.NewIssue): Promise<Item>;
  /** Gives what the issue had at that moment. */
  setStatus(id: Id, status: "open" | "completed" | "not-planned"): Promise<Pick<Item, "body" | "labels">>;
  /** GitHub creates the labels that the repository lacks. */
  addLabels(id: Id, labels: readonly string[]): Promise<void>;
  removeLabel(id: Id, name: string): Promise<void>;
  /**
   * Gives who is assigned afterwards, since GitHub drops those whom it will not assign without a word. If it takes none
   * of `wanted`, the present ones stay: a mistyped login must not make a task free.
   */
  replaceAssignees(id: Id, present: readonly Login[], wanted: readonly Login[]): Promise<readonly Login[]>;
}

export interface StandingCalls {
  /** A commit's statuses and check runs together. `base` is the branch on which a failure may be too. */
  checks(commit: string, base?: string): Promise<Pick<Standing, "checks" | "failed">>;
  /** Five requests or more. Null if it is no longer open. REST takes every thread for unresolved, so they are optional. */
  standing(pull: Item, options: { withThreads: boolean }): Promise<Standing | null>;
  /** For the commit's checks whose newest run failed, picked by name. */
  checkReports(commit: string, isWanted: (name: string) => boolean, most: number): Promise<CheckReport[]>;
  /** Oldest first, by anyone. `state` is as GitHub spells it, such as `CHANGES_REQUESTED`. */
  reviews(number: number): Promise<(ReviewText & { state: string })[]>;
  /** The review threads, resolved or not, each with its comments. */
  threads(number: number): Promise<ReviewText[][]>;
}

/** Native links. A far end that is a number is its `databaseId`, and not the issue's own number. */
export interface LinkCalls {
  /** Null on a server that has no such links. */
  linked(home: T.HomeRepo, id: Id, relation: "blockedBy" | "blocks" | "children"): Promise<Item[] | null>;
  databaseId(id: Id): Promise<number>;
  /** False if GitHub will not make the link: the server has no such links, a limit is reached, or the role is too low. */
  addBlocker(blocked: Id, blocker: number): Promise<boolean>;
  removeBlocker(blocked: Id, blocker: number): Promise<void>;
  /** The child leaves any parent that it had. False as for `addBlocker`. */
  addChild(parent: Id, child: number): Promise<boolean>;
  removeChild(parent: Id, child: number): Promise<void>;
  /** False on a server that does not know duplicates. */
  closeAsDuplicate(id: Id, original: number): Promise<boolean>;
}

/** A comment with what only a reader of the whole thread needs. */
export interface ThreadComment extends Comment {
  /** Someone has hidden it, as outdated, resolved or spam. */
  hidden?: boolean;
  /** Who edited it last, where that was asked. */
  editor?: Login | null;
}

export interface BranchCalls {
  /** The latest hundred pull requests from this branch, here or in the fork of `forkOwner`, in any state, newest first. */
  pullsFrom(home: T.HomeRepo, branch: string, forkOwner?: string | null): Promise<Item[]>;
  /** How many commits the branch has that `base` lacks. Null if either is missing, or the token may not read them. */
  commitsAhead(base: string, branch: string): Promise<number | null>;
}

export interface PullCalls {
  /** After a transient failure the pull request may be there all the same. */
  postPull(
    home: T.HomeRepo,
    pull: { title: string; body: string; head: string; base: string; draft: boolean },
  ): Promise<Item>;
  setBase(pull: Item, base: string): Promise<void>;
  /** This and `enableAutoMerge` need GraphQL. */
  markReady(pull: Item): Promise<void>;
  /** If the repository does not allow the preferred method, one that it allows is used. */
  enableAutoMerge(pull: Item, preferred: "MERGE" | "SQUASH"): Promise<void>;
}

export interface CommentCalls {
  /** All of the item's comments, oldest first. */
  thread(id: Id): Promise<ThreadComment[]>;
  /** By node id, who last edited each of these comments that was edited. Empty where GraphQL is refused or spent. */
  lastEditors(nodeIds: readonly string[]): Promise<Map<string, Login | null>>;
  /** The item's comments that concern readyq, oldest first. */
  comments(id: Id): Promise<Comment[]>;
  /** Null if it was deleted. */
  comment(commentId: number): Promise<Comment | null>;
  /** The newest hundred of the repository's comments that were made or edited since then. */
  recentComments(since: Time): Promise<{ number: number; comment: Comment }[]>;
  commentText(comment: Comment): T.RemoteText;
  /** After a transient failure the comment may be there all the same, so the caller must look before it tries again. */
  postComment(id: Id, body: string): Promise<Comment>;
  /**
   * Posts a comment in one attempt, so that the caller decides how late a claim may still be posted. With `nodeId` it goes
   * through GraphQL, unless that is refused or spent.
   */
  postClaim(id: Id, nodeId: string | null, body: string): Promise<T.PostedComment>;
  editComment(commentId: number, body: string): Promise<Comment>;
  deleteComment(commentId: number): Promise<void>;

  /** The first hundred reactions of a kind. The list may trail, so it proves nothing absent. */
  reactions(subject: T.ReactionSubject, kind: T.ReactionKind): Promise<{ by: Login | null; at: Time }[]>;
  /** It waits for no rate limit, since what the caller knew of the subject would be old by then. */
  addReaction(subject: T.ReactionSubject, kind: T.ReactionKind): Promise<T.Reaction>;
  removeReaction(subject: T.ReactionSubject, reactionId: number): Promise<void>;
}

export const MOST_ASSIGNEES = 10;

/** Changes usually reach GitHub's lists some seconds late, and in an incident much later. In milliseconds. */
export const USUAL_LAG = 60_000;
export const LONG_LAG = 3_600_000;

/** Events give a label by name alone, so over REST the name serves as its id. */
export function labelNamed(name: string): Label {
  return { id: name.toLowerCase(), name };
}

export function isUnbatched(write: { kind: string }): write is T.UnbatchedWrite {
  return write.kind === "create-label" || write.kind === "status";
}

/** Undefined before the text was written. */
export function textAt(versions: readonly T.PastText[], time: Time): string | null | undefined {
  return versions.findLast(({ at }) => at <= time)?.text;
}

/** Edits of the body are in no timeline, so `edited` has only the changes of title. */
export function historyOf(events: readonly T.TimelineEvent[]): History {
  const history: History = { labelled: [], unlabelled: [], edited: [], toggled: [] };
  for (const { type, label, by, at } of events) {
    if (label) history[type === "labeled" ? "labelled" : "unlabelled"].push({ labelId: label.id, by, at });
    else if (type === "renamed") history.edited.push({ by, at });
    else if (type === "base_ref_deleted") history.baseDeletedAt = at;
    else if (type === "closed" || type === "reopened") history.toggled.push({ open: type === "reopened", at, by });
  }
  return history;
}
