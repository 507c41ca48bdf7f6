import type { Id } from "../../../core/model/id.ts";
import type { Time } from "../../../core/model/item.ts";
import type { Inbox } from "../../../adapters/mirror/inbox.ts";
import type { ActorSource } from "../../../adapters/mirror/journal.ts";
import { Mirror } from "../../../adapters/mirror/mirror.ts";
import { assessOffline } from "../../../engine/sync/assess.ts";
import { Readings } from "../../../engine/sync/interpret/readings.ts";
import type { Meta, Engine } from "../../../engine/sync/engine.ts";
import type { View } from "../../../engine/sync/view.ts";

type LentMirror = Pick<Engine, "mirror" | "readings">;

/** A mirror that stays open from round to round. Only rounds write its file; verbs work on copies beside them. */
export class KeptMirror {
  readonly #path: string;
  readonly #notice: (text: string) => void;
  readonly #readings = new Readings();
  #mirror: Mirror<Meta>;
  /** A copy of the mirror as the last round left it, since a sync under way has some rows new and some old. */
  #committed: Mirror<Meta>;
  #tracker: ActorSource | undefined;
  #mustReopen = false;

  constructor(path: string, notice: (text: string) => void) {
    this.#path = path;
    this.#notice = notice;
    this.#mirror = this.#open();
    this.#committed = this.#mirror.copy();
  }

  get inbox(): Inbox {
    return this.#mirror.inbox;
  }

  get meta(): Partial<Meta> {
    return this.#committed.meta;
  }

  holds(id: Id): boolean {
    return this.#committed.items.has(id) || this.#committed.absences.has(id);
  }

  /** Evaluates the last round's mirror with no network. Undefined until a first sweep has ended. */
  offlineView(now: Time, neighbours?: Engine["neighbours"]): View | undefined {
    const { sweptAt, repository } = this.meta;
    if (sweptAt === undefined) return undefined;
    const stored = { mirror: this.#committed, readings: this.#readings, neighbours };
    return assessOffline(stored, Math.max(now, repository!.at));
  }

  forRound(tracker: ActorSource): LentMirror {
    this.#tracker = tracker;
    if (this.#mustReopen) this.#reopen();
    return { mirror: this.#mirror, readings: this.#readings };
  }

  forVerb(): LentMirror {
    return { mirror: this.#committed.copy(), readings: this.#readings };
  }

  /** A round that failed may have recorded half of a sync, so the mirror goes back to its last commit. */
  endRound(failed: boolean): void {
    this.#mustReopen = failed || this.#mirror.fileless;
    try {
      if (this.#mustReopen) this.#reopen();
      this.#committed = this.#mirror.copy();
    } catch {
      // The next round tries again, and fails with the cause.
    }
  }

  close(): void {
    this.#mirror.close();
  }

  #reopen(): void {
    const reopened = this.#open();
    this.#mirror.close();
    this.#mirror = reopened;
    this.#mustReopen = false;
  }

  #open(): Mirror<Meta> {
    return Mirror.open<Meta>(this.#path, this.#notice, {
      now: () => this.#tracker!.now(),
      actorsOf: (...change) => this.#tracker!.actorsOf(...change),
    });
  }
}
