import type { Id } from "../../../core/model/id.ts";
import type { Comment, Item, Label, Login, Time } from "../../../core/model/item.ts";
import { hasInsiderRole, readCollaborators, readMembersOverRest, type Collaborator, type Members } from "../roles.ts";
import type { RestApi } from "./calls.ts";
import { readCommitChecks } from "./checks.ts";
import { deleteComment, editComment, postComment, readComments, readRecentComments } from "./comments.ts";
import {
  addLabels,
  editIssue,
  readIssue,
  readLabelled,
  readLinked,
  readOpenPulls,
  removeLabel,
  type IssueChanges,
  type Relation,
} from "./issues.ts";
import { readClosedPulls, readIssuePages, readPull } from "./lists.ts";
import { readLabels, readRepository, readViewer, type RestRepository } from "./repository.ts";
import type { Home } from "./rows.ts";
import { readTimeline, type Timeline } from "./timeline.ts";

/** What the verbs ask of GitHub about single tasks. It is all REST, since some agent sandboxes refuse GraphQL. */
export interface Rest {
  /** For the calls of other modules in this folder. */
  readonly api: RestApi;
  now(): Time;

  repository(): Promise<RestRepository>;
  collaborators(): Promise<Collaborator[] | null>;
  hasInsiderRole(login: Login): Promise<boolean>;
  members(logins: readonly Login[]): Promise<Members>;
  viewer(): Promise<Login | null>;
  labels(): Promise<(Label & { description: string })[]>;

  issue(home: Home, id: Id): Promise<Item | null>;
  linked(home: Home, id: Id, relation: Relation): Promise<Item[] | null>;
  timeline(home: Home, id: Id): Promise<Timeline>;
  labelled(home: Home, labels: readonly string[], state: "open" | "all"): Promise<Item[]>;
  openPulls(home: Home): Promise<Item[]>;
  closedPulls(home: Home): Promise<Item[]>;
  pull(home: Home, id: Id): Promise<Item | null>;
  issuePages(home: Home, state: "open" | "closed"): AsyncGenerator<Item[]>;
  checks(commit: string): Promise<string | null>;
  comments(id: Id): Promise<Comment[]>;
  recentComments(since: Time): Promise<{ number: number; comment: Comment }[]>;

  postComment(id: Id, body: string): Promise<Comment>;
  editComment(commentId: number, body: string): Promise<Comment>;
  deleteComment(commentId: number): Promise<void>;
  editIssue(id: Id, changes: IssueChanges): Promise<void>;
  addLabels(id: Id, labels: readonly string[]): Promise<void>;
  removeLabel(id: Id, name: string): Promise<void>;
}

export function restOver(api: RestApi): Rest {
  return {
    api,
    now: () => api.transport.now(),
    repository: () => readRepository(api),
    collaborators: () => readCollaborators(api),
    hasInsiderRole: (login) => hasInsiderRole(api, login),
    members: (logins) => readMembersOverRest(api, logins),
    viewer: () => readViewer(api),
    labels: () => readLabels(api),
    issue: (home, id) => readIssue(api, home, id),
    linked: (home, id, relation) => readLinked(api, home, id, relation),
    timeline: (home, id) => readTimeline(api, home, id),
    labelled: (home, labels, state) => readLabelled(api, home, labels, state),
    openPulls: (home) => readOpenPulls(api, home),
    closedPulls: (home) => readClosedPulls(api, home),
    pull: (home, id) => readPull(api, home, id),
    issuePages: (home, state) => readIssuePages(api, home, state),
    checks: (commit) => readCommitChecks(api, commit),
    comments: (id) => readComments(api, id),
    recentComments: (since) => readRecentComments(api, since),
    postComment: (id, body) => postComment(api, id, body),
    editComment: (commentId, body) => editComment(api, commentId, body),
    deleteComment: (commentId) => deleteComment(api, commentId),
    editIssue: (id, changes) => editIssue(api, id, changes),
    addLabels: (id, labels) => addLabels(api, id, labels),
    removeLabel: (id, name) => removeLabel(api, id, name),
  };
}
