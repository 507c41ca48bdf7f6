import type {
  Act,
  CheckDetails,
  FakeThread,
  ThreadOptions,
  CloseReason,
  FakeItem,
  FakeRepo,
  ItemRef,
  MergeOptions,
  StatusState,
} from "../api/world.ts";
import { ensureMilestone } from "../world/milestones.ts";
import { addComment, addReaction } from "../world/comments.ts";
import { addStatus, createCommit, headOf, pullOf } from "../world/commits.ts";
import { recordChange, touch } from "../world/history.ts";
import * as items from "../world/items.ts";
import { addLabels, ensureLabel, findLabel, removeLabels } from "../world/labels.ts";
import * as links from "../world/links.ts";
import { catchUp, closeOnLostBranch, landPull, setDraft } from "../world/pull-life.ts";
import type { Item, Repo, Stamp } from "../world/records.ts";
import { addCheck, addReview, addThread, addToThread, draftInThread, submitThread } from "../world/standing.ts";
import { commentHandle } from "./comment.ts";
import { ItemView } from "./item-view.ts";
import { resolveRef, resolveRepo } from "./references.ts";

const VERDICTS = { approve: "APPROVED", "request-changes": "CHANGES_REQUESTED", comment: "COMMENTED" } as const;

interface Handles {
  item: (item: Item) => FakeItem;
  repo: (repo: Repo) => FakeRepo;
}

export class ItemHandle extends ItemView implements FakeItem {
  readonly #item: Item;
  readonly #handles: Handles;

  constructor(item: Item, handles: Handles) {
    super(item);
    this.#item = item;
    this.#handles = handles;
  }

  #change(act: Act | undefined, change: (item: Item, stamp: Stamp) => unknown): this {
    if (this.#item.deleted) throw new Error(`${this.id} has been deleted`);
    catchUp(this.#item.repo);
    change(this.#item, this.#item.repo.world.stamp(act));
    return this;
  }
  #resolve(ref: ItemRef): Item {
    return resolveRef(this.#item.repo, ref);
  }

  get repo(): FakeRepo {
    return this.#handles.repo(this.#item.repo);
  }
  blockers(): FakeItem[] {
    return [...this.#item.blockedBy.keys()].map(this.#handles.item);
  }
  children(): FakeItem[] {
    return [...this.#item.children.keys()].map(this.#handles.item);
  }
  parent(): FakeItem | null {
    return this.#item.parent && this.#handles.item(this.#item.parent);
  }

  edit(changes: { title?: string; body?: string }, act?: Act) {
    return this.#change(act, (item, stamp) => items.editItem(item, changes, stamp));
  }
  deleteRevision(place: number) {
    return this.#change(undefined, (item) => (item.edits[place]!.body = null));
  }
  label(name: string, act?: Act) {
    return this.#change(act, (item, stamp) => addLabels(item, [ensureLabel(item.repo, name)], stamp));
  }
  unlabel(name: string, act?: Act) {
    const label = findLabel(this.#item.repo, name);
    return this.#change(act, (item, stamp) => removeLabels(item, label ? [label] : [], stamp));
  }
  assign(login: string, act?: Act) {
    return this.#change(act, (item, stamp) => items.setAssigned(item, item.repo.world.account(login), true, stamp));
  }
  unassign(login: string, act?: Act) {
    return this.#change(act, (item, stamp) => items.setAssigned(item, item.repo.world.account(login), false, stamp));
  }
  close(options: { reason?: CloseReason; duplicateOf?: ItemRef } & Act = {}) {
    const original = options.duplicateOf === undefined ? null : this.#resolve(options.duplicateOf);
    const reason = options.reason ?? (original ? "duplicate" : "completed");
    return this.#change(options, (item, stamp) => items.closeItem(item, reason, original, stamp));
  }
  reopen(act?: Act) {
    return this.#change(act, items.reopenItem);
  }
  react(content: string, act?: Act) {
    addReaction(this.#item, content, this.#item.repo.world.stamp(act));
  }
  comment(body: string, act?: Act) {
    if (this.#item.deleted) throw new Error(`${this.id} has been deleted`);
    return commentHandle(addComment(this.#item, body, this.#item.repo.world.stamp(act)));
  }
  lock(act?: Act) {
    return this.#change(act, (item, stamp) => items.setLocked(item, true, stamp));
  }
  unlock(act?: Act) {
    return this.#change(act, (item, stamp) => items.setLocked(item, false, stamp));
  }
  pin(act?: Act) {
    return this.#change(act, (item, stamp) => items.setPinned(item, true, stamp));
  }
  unpin(act?: Act) {
    return this.#change(act, (item, stamp) => items.setPinned(item, false, stamp));
  }
  setMilestone(title: string | null, act?: Act) {
    return this.#change(act, (item, stamp) => {
      item.milestone = title === null ? undefined : ensureMilestone(item.repo, title);
      recordChange(item, title === null ? "demilestoned" : "milestoned", stamp);
    });
  }
  renameMilestone(title: string) {
    return this.#change(undefined, (item) => void (item.milestone!.title = title));
  }
  setType(name: string | null, act?: Act) {
    return this.#change(act, (item, stamp) => {
      item.type = name;
      recordChange(item, name === null ? "issue_type_removed" : "issue_type_added", stamp);
    });
  }
  setField(name: string, value: string | null, options: { visibility?: "ALL" | "ORG_ONLY" } & Act = {}) {
    return this.#change(options, (item, stamp) => {
      if (value === null) item.fields.delete(name);
      else item.fields.set(name, { value, visibility: options.visibility ?? "ORG_ONLY" });
      touch(item, stamp.at);
    });
  }

  addBlocker(ref: ItemRef, act?: Act) {
    const blocker = this.#resolve(ref);
    links.checkBlocker(this.#item, blocker);
    return this.#change(act, (item, stamp) => links.addBlocker(item, blocker, stamp));
  }
  removeBlocker(ref: ItemRef, act?: Act) {
    return this.#change(act, (item, stamp) => links.removeBlocker(item, this.#resolve(ref), stamp));
  }
  setParent(ref: ItemRef | null, act?: Act) {
    const parent = ref === null ? null : this.#resolve(ref);
    return this.#change(act, (item, stamp) => {
      if (parent === item.parent) return;
      if (parent) {
        links.checkChild(parent, item, true);
        links.addChild(parent, item, stamp);
      } else if (item.parent) links.removeChild(item.parent, item, stamp);
    });
  }
  relate(ref: ItemRef) {
    return this.#change({}, (item) => links.setMutualLink("relatesTo", item, this.#resolve(ref), true));
  }
  unrelate(ref: ItemRef) {
    return this.#change({}, (item) => links.setMutualLink("relatesTo", item, this.#resolve(ref), false));
  }

  delete() {
    this.#change({}, items.deleteItem);
  }
  transfer(repo: FakeRepo | string, act?: Act) {
    return this.#change(act, (item, stamp) => items.transferItem(item, resolveRepo(item.repo.world, repo), stamp));
  }

  merge(options: MergeOptions & Act = {}) {
    if (!this.#item.open) throw new Error(`${this.id} is not open`);
    return this.#change(options, (item, stamp) => landPull(item, options, stamp));
  }
  deleteBranch(act?: Act) {
    return this.#change(act, (item, stamp) => closeOnLostBranch(item.repo, pullOf(item).branch, stamp));
  }
  setDraft(draft: boolean, act?: Act) {
    return this.#change(act, (item, stamp) => setDraft(item, draft, stamp));
  }
  addCloses(issue: ItemRef, act?: Act) {
    return this.#change(act, (item, stamp) => links.setCloses(item, this.#resolve(issue), true, stamp));
  }
  removeCloses(issue: ItemRef, act?: Act) {
    return this.#change(act, (item, stamp) => links.setCloses(item, this.#resolve(issue), false, stamp));
  }
  push(act?: Act) {
    return this.#change(act, (item, stamp) => {
      pullOf(item).commits.push(createCommit(item.repo));
      pullOf(item).conflicts = undefined;
      touch(item, stamp.at);
    });
  }
  setStatus(context: string, state: StatusState, description?: string) {
    const details = { context, state, description: description ?? null, targetUrl: null };
    return this.#change({}, (item, stamp) => addStatus(headOf(item), details, stamp));
  }
  setCheck(name: string, conclusion: string | null, details?: CheckDetails) {
    return this.#change({}, (item) => addCheck(headOf(item), name, conclusion, details));
  }
  review(verdict: keyof typeof VERDICTS, body = "", act?: Act) {
    return this.#change(act, (item, stamp) => addReview(item, VERDICTS[verdict], body, stamp));
  }
  thread(body: string, { path = "README.md", line = 1, pending, ...act }: ThreadOptions & Act = {}) {
    const thread = addThread(this.#item, path, line);
    const handle: FakeThread = {
      reply: (text, by) => (this.#change(by, (item, stamp) => addToThread(item, thread, text, stamp)), handle),
      resolve: () => ((thread.resolved = true), handle),
      submit: () => (this.#change({}, (item, { at }) => submitThread(item, thread, at)), handle),
    };
    if (!pending) return handle.reply(body, act);
    this.#change(act, (item, stamp) => draftInThread(item, thread, body, stamp));
    return handle;
  }
  setConflicts(conflicts: boolean | null) {
    return this.#change({}, (item) => Object.assign(pullOf(item), { conflicts, mergeTested: undefined }));
  }
}
