import type { Id } from "../../../core/model/id.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { shownDifferently } from "./changed.ts";

type Listener = (changed: readonly Id[]) => void;

/** What the server answers from. */
interface Shown {
  /** Each repository's queue. */
  members: () => Queue[];
  whole: () => Queue | undefined;
}

/** Those who listen for changes, and what they last heard of. With no listener, nothing is compared. */
export class Subscribers {
  readonly #shown: Shown;
  readonly #listeners = new Set<Listener>();
  #heard: { members: Queue[]; whole: Queue | undefined } | undefined;

  constructor(shown: Shown) {
    this.#shown = shown;
  }

  subscribe(listener: Listener): () => void {
    this.#heard ??= { members: this.#shown.members(), whole: this.#shown.whole() };
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#heard = undefined;
    };
  }

  tell(): void {
    const before = this.#heard;
    if (!before) return;
    const members = this.#shown.members();
    // Most syncs change nothing, and should not cost a pass over every repository.
    const isQuiet =
      members.length > 1 &&
      members.length === before.members.length &&
      members.every((queue, at) => shownDifferently(before.members[at], queue).length === 0);
    const whole = isQuiet ? before.whole : this.#shown.whole();
    this.#heard = { members, whole };
    const changed = whole ? shownDifferently(before.whole, whole) : (before.whole?.verdicts.map(({ id }) => id) ?? []);
    for (const listener of this.#listeners) listener(changed);
  }
}
