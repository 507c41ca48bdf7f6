import type { Id } from "../model/id.ts";
import { type Blocker, textSource } from "../graph/facts.ts";
import type { Queue } from "../graph/queue.ts";
import { stepsOf } from "../text/record/steps.ts";
import { section, type Section } from "./budget.ts";
import { echo } from "./echo.ts";
import { noted, reference, titled } from "./naming.ts";
import { blockerReference, stateInWords } from "./task-status.ts";

/** The steps of these tasks, with the numbers by which `check` takes them. */
export function stepSections(queue: Queue, ids: readonly Id[]): Section[] {
  const steps = ids.flatMap((id) => {
    const facts = queue.facts(id);
    return facts?.local ? stepsOf(facts).map((step, index) => ({ ...step, id, number: index + 1 })) : [];
  });
  const list = (heading: string, done: boolean): Section =>
    section(
      heading,
      steps.filter((step) => step.done === done),
      ({ id, number, text }) => ({
        line: `${ids.length > 1 ? `${reference(queue, id)} step` : "Step"} ${number}: ${echo(text, 300)}`,
      }),
    );
  return [{ ...list("Steps left", false), shares: 2 }, list("Steps done", true)];
}

/** A blocker with where it stands or how it ended. */
export function blockerLine(queue: Queue, blocker: Blocker, note?: string | null): string {
  const from = textSource(blocker);
  const linked = reference(queue, blocker.id, from);
  return noted(titled(queue, blocker.standsFor, from), [
    stateInWords(queue, blocker.standsFor, blocker.status),
    linked !== blockerReference(queue, blocker) && `in place of ${linked}`,
    note,
  ]);
}

/** An item with its state. */
export function itemLine(queue: Queue, id: Id, note?: string | false): string {
  return noted(titled(queue, id), [stateInWords(queue, id, queue.facts(id)?.item.status ?? "missing"), note]);
}
