import { UserError } from "../../core/model/user-error.ts";
import { isFailure } from "../../adapters/github/github.ts";
import { commandsDue, type DueCommand } from "../../engine/reconcile/plan/commands-due.ts";
import type { ReconcileSteps, WriteBudget } from "../../engine/reconcile/reconcile.ts";
import { metaOf, type Engine } from "../../engine/sync/engine.ts";
import { insiderTest, type InsiderTest } from "../../engine/sync/trust/trust.ts";
import { answer } from "../commands/answer.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { dispatch, type Dispatched } from "../dispatch/dispatch.ts";
import { Childless, scopeTest } from "../../engine/session/select.ts";
import type { Filter } from "../../engine/session/task-filter.ts";
import type { View } from "../../engine/sync/view.ts";

export interface StepOptions {
  /** How many claims to keep live for jobs. */
  claim: number;
  /** Which tasks they may be on. */
  scope?: Filter;
  /** The login that caused the event, and the comment if it was one. A schedule has neither. */
  sender?: string;
  comment?: number;
}

const MOST_COMMANDS = 20;
/** Answering a command, or making a claim, writes a comment and a label. */
const WRITES_EACH = 2;

/** What a reconcile does with the verbs: it answers commands before it writes its plan, and dispatches after. */
export class VerbSteps implements ReconcileSteps {
  readonly claimed: Dispatched[] = [];
  readonly answered: DueCommand[] = [];
  readonly #engine: Engine;
  readonly #openSession: () => TaskSession;
  readonly #request: StepOptions;

  /** A task session takes the engine's latest sync as its own, so each step opens a new one. */
  constructor(engine: Engine, openSession: () => TaskSession, request: StepOptions) {
    this.#engine = engine;
    this.#openSession = openSession;
    this.#request = request;
    if (request.claim > 0 && request.sender) engine.actors.set(request.sender.toLowerCase(), Infinity);
  }

  /** The commands that still await their answer. */
  waiting(view: View): DueCommand[] {
    const answered = new Set(this.answered.map(({ comment }) => comment.id));
    return this.#due(view).filter(({ facts, comment }) => !facts.item.locked && !answered.has(comment.id));
  }

  async before(view: View, budget: WriteBudget): Promise<boolean> {
    const due = this.#due(view);
    if (due.length === 0) return false;
    const session = this.#openSession();
    for (const number of new Set(due.filter(({ facts }) => facts.item.locked).map(({ facts }) => facts.item.number))) {
      session.notice(`#${number} is locked, so its commands cannot be answered. Unlock it if they should be.`);
    }
    const turn = await affordable(this.waiting(view), view, budget);
    for (const command of turn) {
      try {
        await answer(session, view, command);
        this.answered.push(command);
      } catch (error) {
        // A later command must not overtake one that the next run will carry out.
        if (!(error instanceof UserError) || isFailure(error, "limited", "transient")) throw error;
        session.notice(
          `/${command.command.name} on #${command.facts.item.number} could not be answered. ${error.message}`,
        );
      }
    }
    return turn.length > 0;
  }

  async after(view: View, budget: WriteBudget): Promise<boolean> {
    const { queue } = view;
    const { claim, sender, scope = { label: [] } } = this.#request;
    if (claim === 0 || (sender !== undefined && !this.#isInsider()(sender.toLowerCase(), queue.snapshot))) return false;
    const session = this.#openSession();
    try {
      const fits = scopeTest(view, scope);
      this.claimed.push(
        ...(await dispatch(session, queue, { jobs: claim, fits }, (wanted) => roomFor(budget, wanted))),
      );
    } catch (error) {
      if (!(error instanceof Childless)) throw error;
      session.notice(`No task was dispatched. ${error.message}`);
    }
    return this.claimed.length > 0;
  }

  #due({ queue }: View): DueCommand[] {
    return commandsDue(queue, metaOf(this.#engine).repository.labels, this.#isInsider(), this.#request.comment);
  }

  #isInsider(): InsiderTest {
    const { insiders, settings } = metaOf(this.#engine);
    return insiderTest(insiders ?? "unknown", settings);
  }
}

/** The commands to answer in this run, oldest first. Those that block a ready task may use the writes kept back. */
async function affordable(waiting: DueCommand[], { queue }: View, budget: WriteBudget): Promise<DueCommand[]> {
  const blocking = waiting.filter(
    ({ facts, command }) => command.name === "blocked-by" && queue.verdict(facts.item.id)?.state === "ready",
  );
  // The commands on one issue keep their order, so the earlier ones go along.
  const urgent = waiting.filter((one) =>
    blocking.some(({ facts, comment }) => facts === one.facts && comment.id >= one.comment.id),
  );
  const room = await roomFor(budget, Math.min(waiting.length, MOST_COMMANDS), Math.min(urgent.length, MOST_COMMANDS));
  const chosen = [...new Set([...urgent, ...waiting])].slice(0, room);
  return waiting.filter((one) => chosen.includes(one));
}

/** How many of these commands or claims the write budget allows. */
async function roomFor(budget: WriteBudget, steps: number, urgent = 0): Promise<number> {
  if (steps === 0) return 0;
  return Math.ceil((await budget.roomFor(steps * WRITES_EACH, urgent * WRITES_EACH)) / WRITES_EACH);
}
