// How many tasks are in each state, and what a person could free when nothing is ready.
import { call, type Wording } from "../model/message.ts";
import type { Queue, Verdict } from "../graph/queue.ts";
import { type State, STATE, UNREADY_STATES } from "../model/states.ts";
import { section, type Section } from "./budget.ts";
import { titled } from "./naming.ts";
import { counted, figure, series } from "../model/wording.ts";

export function inState(verdicts: readonly Verdict[], state: State): Verdict[] {
  return verdicts.filter((verdict) => verdict.state === state);
}

/** Such as `2 on hold and 1 epic`; empty if no task is in any of the states. */
export function tally(issues: readonly Verdict[], states: readonly State[]): string {
  const counts = states.map((state) => ({ state, count: inState(issues, state).length }));
  return series(
    counts.filter(({ count }) => count > 0),
    ({ state, count }) => (state === "epic" ? counted(count, "epic") : `${figure(count)} ${STATE[state].words}`),
    states.length,
  );
}

/** The states of the tasks that are not ready, as a sentence; null if there are none. */
export function whereTheRestAre(queue: Queue): string | null {
  const issues = queue.verdicts.filter(({ facts }) => facts.item.kind === "issue");
  const others = tally(issues, UNREADY_STATES);
  return others ? `The open tasks are ${others}.` : null;
}

/** What a person could let into an empty queue. While anything is ready, the budget is better spent on that. */
export function triageSection(queue: Queue, awaiting: readonly Verdict[], wording: Wording): Section {
  const listed = queue.ready.length > 0 ? [] : awaiting.toSorted((a, b) => a.priority - b.priority);
  return {
    ...section("Awaiting triage", listed, ({ id }) => ({ id, line: titled(queue, id) })),
    lead: `None is offered until a maintainer has read and accepted it. ${wording.word(call("why", { task: null }))} says what each needs.`,
    shares: 0.5,
  };
}
