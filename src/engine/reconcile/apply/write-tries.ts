import { describe, type Change } from "../plan/change.ts";

/** A repeatable write is tried this often in one run, whether it fails or something keeps undoing it. */
const MOST_TRIES = 3;

/** What a run has tried, so that planning afresh after each round neither repeats a post nor loops for ever. */
export class WriteTries {
  readonly done: Change[] = [];
  readonly #made = new Set<Change>();
  readonly #tries = new Map<string, number>();
  /** The changes that were refused or posted. A new comment can be missing from the next read, and be planned again. */
  readonly #closed = new Set<string>();
  readonly #unconfirmed = new Map<string, Change>();

  /** The changes that were sent and may or may not have happened. */
  get unconfirmed(): Change[] {
    return [...this.#unconfirmed.values()];
  }

  /** Counts a try. A write that a rate limit turned away is none. */
  tried(change: Change): void {
    this.#tries.set(keyOf(change), this.#triesOf(change) + 1);
  }

  succeeded(change: Change): void {
    this.done.push(change);
    this.#made.add(change);
    this.#unconfirmed.delete(keyOf(change));
    if (!isRepeatable(change)) this.#closed.add(keyOf(change));
  }

  wentUnanswered(change: Change): void {
    this.#unconfirmed.set(keyOf(change), change);
  }

  wasRefused(change: Change): void {
    this.#closed.add(keyOf(change));
    this.#unconfirmed.delete(keyOf(change));
  }

  /** An unanswered write did happen if a plan from a later sync no longer has it. */
  confirmBy(plan: readonly Change[]): void {
    if (this.#unconfirmed.size === 0) return;
    const planned = new Set(plan.map(keyOf));
    for (const [key, change] of this.#unconfirmed) if (!planned.has(key)) this.succeeded(change);
  }

  /** Whether the change was made or refused for good. It is then not pending, and no other change waits for it. */
  isOver(change: Change): boolean {
    return this.#made.has(change) || this.#closed.has(keyOf(change));
  }

  mayTry(change: Change): boolean {
    const most = isRepeatable(change) ? MOST_TRIES : 1;
    if (this.isOver(change) || this.#triesOf(change) >= most) return false;
    return !change.after || this.isOver(change.after) || this.mayTry(change.after);
  }

  #triesOf(change: Change): number {
    return this.#tries.get(keyOf(change)) ?? 0;
  }
}

/** A post that answered 502 may yet show up, and a second would double it. */
function isRepeatable({ kind }: Change): boolean {
  return kind !== "post" && kind !== "create-queue";
}

/** Identifies a change from one plan to the next. */
function keyOf(change: Change): string {
  const detail = change.kind === "edit" ? change.body : change.kind === "delete" ? change.comment.id : "";
  return `${change.id} ${describe(change)} ${detail}`;
}
