import type { Write } from "../api/traffic.ts";
import type { CloseReason, MergeMethod } from "../api/world.ts";
import * as comments from "../world/comments.ts";
import { addStatus, type StatusDetails } from "../world/commits.ts";
import { touch } from "../world/history.ts";
import * as items from "../world/items.ts";
import * as labels from "../world/labels.ts";
import * as links from "../world/links.ts";
import * as pulls from "../world/pull-life.ts";
import type { Account, Comment, Commit, Item, Label, Reaction, Repo, Stamp, Status } from "../world/records.ts";
import { invalid, Refusal } from "../world/refusal.ts";
import { type Caller, scopeOf } from "./caller.ts";

/** REST names labels, and creates the unknown ones; GraphQL can only point at existing ones. */
type LabelRef = Label | string;

export interface IssueChanges {
  title?: string;
  body?: string;
  labels?: LabelRef[];
  assignees?: Account[];
  type?: string | null;
  milestone?: Item["milestone"];
  state?: "open" | "closed";
  reason?: CloseReason;
  duplicateOf?: Item;
}

const MOST_ASSIGNEES = 10;
const BODY_TOO_LONG = "Body is too long (maximum is 65536 characters)";

// The message speaks of characters, but the measured cap is in bytes.
const isTooLong = (body: string) => Buffer.byteLength(body) > 262_144;

function checkCommentBody(body: string): void {
  if (body.trim() === "") throw invalid("IssueComment", "body", "Body cannot be blank");
  if (isTooLong(body)) throw invalid("IssueComment", "body", BODY_TOO_LONG);
}

function checkTitle(title: string): void {
  if (title.trim() === "") throw invalid("Issue", "title", "Title can't be blank", "missing_field");
  if (Array.from(title).length > 256) throw invalid("Issue", "title", "Title is too long (maximum is 256 characters)");
}

const labelsFor = (repo: Repo, refs: LabelRef[]) =>
  refs.map((ref) => (typeof ref === "string" ? labels.ensureLabel(repo, ref) : ref));

const names = (list: Label[]) => list.map((label) => label.name);

/** The writes of the API, with the permissions and content limits that REST and GraphQL share. */
export class Writer {
  readonly #caller: Caller;
  readonly #stamp: Stamp;
  readonly #report: (write: Write) => void;

  constructor(caller: Caller, at: number, report: (write: Write) => void) {
    this.#caller = caller;
    this.#stamp = { by: caller.account, at };
    this.#report = report;
  }

  #done(kind: Write["kind"], subject: Item | Repo, details: Pick<Write, "labels" | "body" | "detail"> = {}): void {
    const where =
      "repo" in subject ? { repo: subject.repo.fullName, number: subject.number } : { repo: subject.fullName };
    this.#report({ kind, ...where, ...details, by: this.#caller.account.login, at: this.#stamp.at });
  }

  #requireTriage(item: Item): void {
    this.#caller.requireWrite(item.repo, scopeOf(item), "triage");
  }

  #requireAuthorOr(least: "triage" | "write", item: Item, author: Account | null): void {
    this.#caller.requireWrite(item.repo, scopeOf(item), author === this.#caller.account ? "read" : least);
  }

  #requireUnlocked(item: Item, action: string): void {
    if (item.locked && (this.#caller.installation || !this.#caller.writes(item.repo, scopeOf(item), "write"))) {
      throw new Refusal(403, `Unable to ${action} comment because issue is locked.`, "UNPROCESSABLE");
    }
  }

  #requireLabelAdmin(repo: Repo): void {
    const scope = this.#caller.writes(repo, "pull-requests", "write") ? "pull-requests" : "issues";
    this.#caller.requireWrite(repo, scope, "write");
  }

  createLabel(repo: Repo, name: string, details: labels.LabelDetails): Label {
    this.#requireLabelAdmin(repo);
    const label = labels.createLabel(repo, name, details);
    this.#done("createLabel", repo, { labels: [name] });
    return label;
  }

  deleteLabel(label: Label): void {
    this.#requireLabelAdmin(label.repo);
    labels.deleteLabel(label);
    this.#done("deleteLabel", label.repo, { labels: [label.name] });
  }

  addLabels(item: Item, refs: LabelRef[]): void {
    this.#requireTriage(item);
    const added = labelsFor(item.repo, refs);
    const archived = added.find(({ archivedAt }) => archivedAt !== undefined);
    if (archived) throw new Refusal(422, `The label ${archived.name} is archived and cannot be added`);
    labels.addLabels(item, added, this.#stamp);
    this.#done("addLabels", item, { labels: names(added) });
  }

  removeLabels(item: Item, removed: Label[]): void {
    this.#requireTriage(item);
    labels.removeLabels(item, removed, this.#stamp);
    this.#done("removeLabels", item, { labels: names(removed) });
  }

  /** Those who cannot be assigned are dropped silently, and so is the whole change without push access. */
  setAssigned(item: Item, accounts: Account[], assigned: boolean): void {
    this.#caller.requireWrite(item.repo, scopeOf(item), "read");
    for (const account of this.#caller.writes(item.repo, scopeOf(item), "write") ? accounts : []) {
      if (!assigned || (item.repo.roles.has(account) && item.assignees.size < MOST_ASSIGNEES))
        items.setAssigned(item, account, assigned, this.#stamp);
    }
    this.#done(assigned ? "assign" : "unassign", item, { detail: accounts.map(({ login }) => login).join(", ") });
  }

  addComment(item: Item, body: string): Comment {
    this.#caller.requireWrite(item.repo, scopeOf(item), "read");
    this.#requireUnlocked(item, "create");
    if (item.comments.length >= 2500) {
      throw new Refusal(403, "Commenting is disabled on issues with more than 2500 comments", "UNPROCESSABLE");
    }
    checkCommentBody(body);
    const comment = comments.addComment(item, body, this.#stamp);
    comment.poster = this.#caller;
    this.#done("addComment", item, { body });
    return comment;
  }

  updateComment(comment: Comment, body: string): void {
    this.#requireAuthorOr("write", comment.item, comment.author);
    this.#requireUnlocked(comment.item, "update");
    checkCommentBody(body);
    comments.editComment(comment, body, this.#stamp);
    this.#done("updateComment", comment.item, { body });
  }

  deleteComment(comment: Comment): void {
    this.#requireAuthorOr("write", comment.item, comment.author);
    comments.deleteComment(comment, this.#stamp);
    this.#done("deleteComment", comment.item, { body: comment.body });
  }

  addReaction(subject: Item | Comment, content: string): Reaction {
    const item = comments.itemUnder(subject);
    this.#caller.requireWrite(item.repo, scopeOf(item), "read");
    if (item.locked) throw new Refusal(403, "Unable to create reaction because issue is locked.");
    const reaction = comments.addReaction(subject, content, this.#stamp);
    this.#done("addReaction", item, { detail: content });
    return reaction;
  }

  removeReaction(subject: Item | Comment, reaction: Reaction): void {
    const item = comments.itemUnder(subject);
    if (reaction.by !== this.#caller.account) throw this.#caller.forbidden();
    subject.reactions = subject.reactions.filter((other) => other !== reaction);
    this.#done("removeReaction", item, { detail: reaction.content });
  }

  createIssue(repo: Repo, changes: IssueChanges & { title: string }, parent?: Item): Item {
    const { title, body = "" } = changes;
    this.#caller.requireWrite(repo, "issues", "read");
    if (!repo.hasIssues) throw new Refusal(410, "Issues has been disabled in this repository.");
    checkTitle(title);
    if (isTooLong(body)) throw invalid("Issue", "body", BODY_TOO_LONG);
    if (parent) this.#requireTriage(parent);
    const wanted = this.#permittedLabels(repo, changes.labels);
    const item = items.createItem(repo, { title, body }, this.#stamp);
    try {
      this.#setMetadata(item, wanted, changes);
      if (parent) {
        links.checkChild(parent, item, false);
        links.addChild(parent, item, this.#stamp);
      }
    } catch (error) {
      items.deleteItem(item);
      throw error;
    }
    this.#done("createIssue", item, { detail: title, body, labels: wanted && names(wanted) });
    return item;
  }

  updateIssue(item: Item, changes: IssueChanges, kind: Write["kind"] = "updateIssue"): void {
    const { title, body, state, reason } = changes;
    this.#requireAuthorOr(title === undefined && body === undefined ? "triage" : "write", item, item.author);
    if (title !== undefined) checkTitle(title);
    const wanted = this.#permittedLabels(item.repo, changes.labels);
    // GitHub answers 200 to an oversized body and keeps the old one.
    items.editItem(item, { title, body: body !== undefined && isTooLong(body) ? undefined : body }, this.#stamp);
    this.#setMetadata(item, wanted, changes);
    if (state === "closed") items.closeItem(item, reason ?? "completed", changes.duplicateOf ?? null, this.#stamp);
    if (state === "open") items.reopenItem(item, this.#stamp);
    this.#done(kind, item, { body, labels: wanted && names(wanted), detail: title ?? reason });
  }

  createPull(repo: Repo, pull: pulls.NewPull): Item {
    this.#caller.requireWrite(repo, "pull-requests", "read");
    checkTitle(pull.title);
    if (isTooLong(pull.body)) throw invalid("PullRequest", "body", BODY_TOO_LONG);
    const item = pulls.openPull(repo, pull, this.#stamp);
    this.#done("createPull", item, { detail: pull.title, body: pull.body });
    return item;
  }

  updatePull(item: Item, changes: IssueChanges, base: string | undefined): void {
    this.updateIssue(item, changes, "updatePull");
    if (base !== undefined) pulls.retarget(item, base, this.#stamp);
    pulls.linkKeywords(item, this.#stamp);
  }

  markReady(item: Item): void {
    this.#requireAuthorOr("write", item, item.author);
    if (this.#caller.installation) this.#caller.requireWrite(item.repo, "contents", "write");
    if (item.pull!.draft) pulls.setDraft(item, false, this.#stamp);
    this.#done("markReady", item);
  }

  enableAutoMerge(item: Item, method: MergeMethod | "rebase"): void {
    for (const scope of ["pull-requests", "contents"] as const) this.#caller.requireWrite(item.repo, scope, "write");
    pulls.enableAutoMerge(item, method, this.#stamp);
    this.#done("enableAutoMerge", item, { detail: method });
  }

  /** Without the role, labels, assignees and the type are dropped silently. REST wants the write role for labels too. */
  #permittedLabels(repo: Repo, refs: LabelRef[] | undefined): Label[] | undefined {
    const least = typeof refs?.[0] === "string" ? "write" : "triage";
    return refs && this.#caller.writes(repo, "issues", least) ? labelsFor(repo, refs) : undefined;
  }

  /** Each list replaces the whole set. */
  #setMetadata(item: Item, wanted: Label[] | undefined, { assignees, type, milestone }: IssueChanges): void {
    if (wanted) {
      const unwanted = [...item.labels].filter((label) => !wanted.includes(label));
      labels.removeLabels(item, unwanted, this.#stamp);
      labels.addLabels(item, wanted, this.#stamp);
    }
    if (!this.#caller.writes(item.repo, scopeOf(item), "write")) return;
    if (assignees) {
      const assignable = assignees.filter((account) => item.repo.roles.has(account)).slice(0, MOST_ASSIGNEES);
      for (const account of new Set([...item.assignees, ...assignable])) {
        items.setAssigned(item, account, assignable.includes(account), this.#stamp);
      }
    }
    if (milestone) item.milestone = milestone;
    if (type !== undefined && type !== item.type) {
      item.type = type;
      touch(item, this.#stamp.at);
    }
  }

  setPinned(item: Item, pinned: boolean): void {
    this.#caller.requireWrite(item.repo, "issues", "write");
    if (this.#caller.installation && !item.repo.world.habits.actionsCanPin) throw this.#caller.forbidden();
    items.setPinned(item, pinned, this.#stamp);
    this.#done(pinned ? "pinIssue" : "unpinIssue", item);
  }

  addBlockedBy(item: Item, blocker: Item): void {
    this.#requireTriage(item);
    links.checkBlocker(item, blocker);
    links.addBlocker(item, blocker, this.#stamp);
    this.#done("addBlockedBy", item, { detail: items.referenceTo(blocker) });
  }

  removeBlockedBy(item: Item, blocker: Item): void {
    this.#requireTriage(item);
    links.removeBlocker(item, blocker, this.#stamp);
    this.#done("removeBlockedBy", item, { detail: items.referenceTo(blocker) });
  }

  addSubIssue(parent: Item, child: Item, replaceParent: boolean): void {
    this.#requireTriage(parent);
    this.#requireTriage(child);
    links.checkChild(parent, child, replaceParent);
    links.addChild(parent, child, this.#stamp);
    this.#done("addSubIssue", parent, { detail: items.referenceTo(child) });
  }

  removeSubIssue(parent: Item, child: Item): void {
    this.#requireTriage(parent);
    links.removeChild(parent, child, this.#stamp);
    this.#done("removeSubIssue", parent, { detail: items.referenceTo(child) });
  }

  moveSubIssue(parent: Item, child: Item, side: "before" | "after", sibling: Item): void {
    this.#requireTriage(parent);
    links.moveChild(parent, child, side, sibling);
    this.#done("moveSubIssue", parent, { detail: items.referenceTo(child) });
  }

  createStatus(commit: Commit, details: StatusDetails): Status {
    this.#caller.requireWrite(commit.repo, "statuses", "write");
    if (Array.from(details.description ?? "").length > 140) {
      throw invalid("Status", "description", "description is too long (maximum is 140 characters)");
    }
    if (/[\u{10000}-\u{10FFFF}]/u.test(details.description ?? "")) {
      throw invalid("Status", "description", "description doesn't accept 4-byte Unicode");
    }
    const status = addStatus(commit, details, this.#stamp);
    this.#done("createStatus", commit.repo, { detail: `${commit.oid.slice(0, 7)} ${status.context} ${status.state}` });
    return status;
  }
}
