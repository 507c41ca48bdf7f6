// Which tasks of a spec-kit plan wait for which: by their places and [P] marks, and by what the plan says in words.
import { figure } from "../../../model/wording.ts";
import { badInput } from "../../entries.ts";
import type { Named } from "./mentions.ts";
import { stepsOf, type Entry, type Section } from "./outline.ts";
import { readStatements } from "./statements.ts";

/** Each [P] task of one run waits for each of the run before. */
const MOST_LINKS = 50_000;

type Blockers = Map<Entry, Set<Named>>;

/** The blockers of each task. */
export function blockersIn(sections: readonly Section[], isOpen: (entry: Entry) => boolean): Blockers {
  const phases = sections.filter(({ entries }) => entries.length > 0);
  const entries = phases.flatMap((phase) => phase.entries);
  const places = new Map(entries.map((entry, place) => [entry, place]));
  const blockers = new Map(entries.map((entry) => [entry, new Set<Named>()]));
  const { stated, ties, isApart } = readStatements(sections, isOpen);
  // Links to earlier tasks cannot form a cycle by themselves, so most plans need no search for one.
  const pointsAhead = stated.some(([one, other]) => typeof other !== "string" && places.get(other)! > places.get(one)!);
  let count = 0;
  const link = (entry: Entry, blocker: Named): boolean => {
    if (blockers.get(entry)!.has(blocker)) return true;
    if (blocker === entry || (pointsAhead && waitsFor(blockers, blocker, entry))) return false;
    if (++count > MOST_LINKS)
      throw badInput(`The plan's order takes more than ${figure(MOST_LINKS)} links, which is the limit. Split it.`);
    blockers.get(entry)!.add(blocker);
    return true;
  };
  for (const [entry, blocker] of [...stated, ...ties]) link(entry, blocker);

  let beforeStories: Entry[] = [];
  let last: Entry[] = [];
  for (const [index, phase] of phases.entries()) {
    const previous = phases[index - 1]?.story;
    if (previous === undefined) beforeStories = last;
    const isBeside = isApart(phase) && phase.story !== undefined && previous !== undefined && previous !== phase.story;
    let awaited = isBeside ? beforeStories : last;
    for (const step of stepsOf(phase)) {
      for (const entry of step) {
        // What the plan says wins over a task's place. The task then waits for what came before the one that it overtakes.
        const wanted = new Set<Named>(awaited);
        for (const one of wanted)
          if (!link(entry, one)) blockers.get(one as Entry)!.forEach((next) => wanted.add(next));
      }
      // A task that was ticked early must not free those after it.
      awaited = step.some(isOpen) ? step : [...step, ...awaited.filter(isOpen)];
    }
    last = isBeside ? [...new Set([...last, ...awaited])] : awaited;
  }
  return withoutImplied(blockers, isOpen);
}

/** Each link is a write, so a blocker goes if another open blocker waits for it directly. */
function withoutImplied(blockers: Blockers, isOpen: (entry: Entry) => boolean): Blockers {
  return new Map(
    [...blockers].map(([entry, own]) => {
      const open = [...own].filter((one) => typeof one !== "string" && isOpen(one)) as Entry[];
      const implied = new Set(open.flatMap((one) => [...blockers.get(one)!]));
      return [entry, new Set([...own].filter((one) => !implied.has(one) || isOwn(entry, one)))];
    }),
  );
}

/** Whether the task's own text names the other. Such a link is kept, so that it outlasts an edit of the rest. */
function isOwn({ lines }: Entry, other: Named): boolean {
  return typeof other === "string" || lines.some((line) => line.includes(other.id));
}

function waitsFor(blockers: Blockers, start: Named, goal: Entry): boolean {
  const reached = new Set([start]);
  for (const one of reached) for (const next of blockers.get(one as Entry) ?? []) reached.add(next);
  return reached.has(goal);
}
