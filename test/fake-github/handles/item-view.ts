import { headOf, pullOf } from "../world/commits.ts";
import { referenceTo } from "../world/items.ts";
import { catchUp } from "../world/pull-life.ts";
import type { Item } from "../world/records.ts";
import { timestamp } from "../world/time.ts";
import { commentHandle } from "./comment.ts";

/** The readers of `FakeItem`. The record is private so that a failed assertion does not print the whole world. */
export class ItemView {
  readonly #item: Item;

  constructor(item: Item) {
    this.#item = item;
  }

  get number() {
    return this.#item.number;
  }
  get id() {
    return referenceTo(this.#item);
  }
  get nodeId() {
    return this.#item.nodeId;
  }
  get databaseId() {
    return this.#item.id;
  }
  get kind() {
    return this.#item.pull ? "pr" : "issue";
  }
  get title() {
    return this.#item.title;
  }
  get body() {
    return this.#item.body;
  }
  get author() {
    return this.#item.author?.login ?? null;
  }
  get state() {
    if (this.#item.open) return "open";
    return this.#item.pull?.mergedAt ? "merged" : "closed";
  }
  get reason() {
    return this.#item.reason;
  }
  get updatedAt() {
    return timestamp(this.#item.updatedAt);
  }
  get pinned() {
    return this.#item.repo.pins.has(this.#item);
  }
  get headSha() {
    catchUp(this.#item.repo);
    return headOf(this.#item).oid;
  }
  get branch() {
    return pullOf(this.#item).branch;
  }
  get base() {
    return pullOf(this.#item).base;
  }
  get draft() {
    return pullOf(this.#item).draft;
  }
  get autoMerge() {
    return pullOf(this.#item).autoMerge?.method ?? null;
  }

  labels() {
    return [...this.#item.labels].map((label) => label.name).sort();
  }
  assignees() {
    return [...this.#item.assignees].map((account) => account.login);
  }
  comments() {
    return this.#item.comments.map(commentHandle);
  }
  reactions() {
    return this.#item.reactions.map(({ content }) => content);
  }
  statuses() {
    return headOf(this.#item).statuses.map(({ context, state, description }) => ({ context, state, description }));
  }
}
