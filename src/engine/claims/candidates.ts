// Which of the ready tasks to hand to an agent: none that is withheld or rests after a failure, and last one that it
// just handed off.
import type { Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import { areReviewsFull, type Queue, type Verdict } from "../../core/graph/queue.ts";
import { skipLabelOn } from "../../core/graph/snapshot.ts";
import { latest } from "../../core/graph/record/work.ts";
import { HOUR } from "../../core/model/time.ts";
import type { TaskView } from "../session/task-session.ts";
import type { Offer } from "../session/task-reader.ts";
import { STATE } from "../../core/model/states.ts";

/** For this long, an agent that handed a task off is taken to have had its reasons. */
const OWN_HANDOFF_TIME = HOUR;

/** When the task's rest after a failed attempt ends. Null if it is not resting. */
export function restsUntil({ facts }: Verdict, { snapshot: { settings, now } }: Queue): Time | null {
  const until = (facts.work.failedAt ?? -Infinity) + settings.claims.coolDown;
  return until > now && settings.claims.coolDown > 0 ? until : null;
}

export type Withheld = "skip-label" | "review-limit";

/** Why no agent is handed a task that could be claimed by its number. Work that was begun is not new, so it goes on. */
export function whyWithheld({ state, facts }: Verdict, { snapshot }: Queue, reviewsAreFull: boolean): Withheld | null {
  if (skipLabelOn(snapshot, facts.item)) return "skip-label";
  return reviewsAreFull && !STATE[state].begun && !facts.work.left ? "review-limit" : null;
}

export class Candidates {
  readonly withheld = new Map<Id, Withheld>();
  /** When each resting task can be handed out again. */
  readonly resting = new Map<Id, Time>();
  readonly #ranked: readonly Id[];
  readonly #out = new Set<Id>();
  readonly #last = new Set<Id>();
  readonly #agent: () => string | null;
  readonly #reviewsAreFull: boolean;

  /** `agent` is asked only if a task was just handed off. */
  constructor(
    { ids, queue, reviewsAreFull = queue !== null && areReviewsFull(queue) }: Offer,
    agent: () => string | null,
  ) {
    this.#ranked = ids;
    this.#agent = agent;
    this.#reviewsAreFull = reviewsAreFull;
    // Tasks that were found by their labels are sorted only as each is looked at.
    if (queue) for (const id of ids) this.admits({ verdict: queue.verdict(id)!, queue });
  }

  /** Those that may be tried now, best first. */
  choices(isFree: (id: Id) => boolean = () => true): Id[] {
    const left = this.#ranked.filter(
      (id) => !this.#out.has(id) && !this.resting.has(id) && !this.withheld.has(id) && isFree(id),
    );
    const preferred = left.filter((id) => !this.#last.has(id));
    return preferred.length > 0 ? preferred : left;
  }

  remove(id: Id): void {
    this.#out.add(id);
  }

  restore(id: Id): void {
    this.#out.delete(id);
  }

  /** Whether a task that was just read can be handed out now. If it should only wait its turn, it is put back. */
  admits({ verdict, queue }: TaskView): boolean {
    const { id, state, facts } = verdict;
    if (!STATE[state].claimable) return false;
    const withheld = whyWithheld(verdict, queue, this.#reviewsAreFull);
    if (withheld) {
      this.withheld.set(id, withheld);
      return false;
    }
    const until = restsUntil(verdict, queue);
    if (until !== null) this.resting.set(id, until);
    if (until !== null || this.#last.has(id)) return until === null;

    const { left, ledger } = facts.work;
    const handoff = left?.how === "handed-off" ? latest(ledger, "handoff")! : null;
    // An agent that asked has its answer by now, and is the best one to go on.
    const isRecent = handoff && !handoff.asks && handoff.at > queue.snapshot.now - OWN_HANDOFF_TIME;
    if (!isRecent || handoff.agent !== this.#agent()) return true;
    this.#last.add(id);
    if (this.choices().every((other) => this.#last.has(other))) return true;
    this.restore(id);
    return false;
  }
}
