// Which tasks of a spec-kit plan wait for which: by their places and [P] marks, and by what the plan says in words.
import { figure } from "../../../model/wording.ts";
import { badInput } from "../../entries.ts";
import type { Entry, Section } from "./outline.ts";

/** Each [P] task of one run waits for each of the run before. */
const MOST_LINKS = 50_000;

const ID = String.raw`T-?\d{1,5}(?:[a-z]\b|\.\d{1,2}\b|\b)`;
const MENTION = new RegExp(
  String.raw`\b(${ID})(?:\s*(?:[-–—]|\.\.+|to|through)\s*(${ID}))?|\b(?:(?:user )?stor(?:y|ies) |US)(\d+(?:(?:, ?| and |/)\d+\b)*)`,
  "gi",
);
const WAITS =
  /\b(?:depends?(?: on)?|dependent on|dependencies|deps|requires?|needs?|after|blocked by|builds? (?:up)?on|extends)\b/i;
const PRECEDES = /\b(?:blocks?|before|prerequisite for|required (?:by|for))\b|→|->/i;
const DOUBTFUL = /\b(?:no|not|none|may|might|without|independent(?:ly)?|parallel)\b|n't/i;
const STORIES_APART =
  /\b(?:stor(?:y|ies)|US\d)\b.*\b(?:parallel|independent|after (?:the )?(?:foundation|phase))|\b(?:parallel|independent).*\b(?:stories|US\d)/i;

/** Tasks that may run together. */
type Step = Entry[];
type Blockers = Map<Entry, Set<Entry | string>>;

export function isParallel({ lines }: Entry): boolean {
  return /\[P\]/i.test(lines[0]!.replace(/`[^`]{4,}`/g, ""));
}

/** The blockers of each task. A blocker that the plan names but does not hold is there by its id. */
export function blockersIn(sections: readonly Section[], isOpen: (entry: Entry) => boolean): Blockers {
  const phases = sections.filter(({ entries }) => entries.length > 0);
  const entries = phases.flatMap((phase) => phase.entries);
  const places = new Map(entries.map((entry, place) => [entry, place]));
  const blockers = new Map(entries.map((entry) => [entry, new Set<Entry | string>()]));
  const said = sections.filter((one) => one.entries.length === 0 && /depend|order/i.test(one.heading));
  const statements = said
    .flatMap(({ prose }) => prose.join("\n").split(/\n(?![ \t]+[^\s*+-])/))
    .map((statement) => statement.replace(/\s+/g, " "));

  const stated = [
    ...entries.flatMap((entry) => ownBlockers(entry, phases).map((blocker): Pair => [entry, blocker])),
    ...statements.flatMap((statement) => pairsIn(statement, phases)),
  ];
  // Links to earlier tasks cannot form a cycle by themselves, so most plans need no search for one.
  const pointsAhead = stated.some(([one, other]) => typeof other !== "string" && places.get(other)! > places.get(one)!);
  let count = 0;
  const link = (entry: Entry, blocker: Entry | string): boolean => {
    if (blocker === entry || (pointsAhead && waitsFor(blockers, blocker, entry))) return false;
    if (++count > MOST_LINKS)
      throw badInput(`The plan's order takes more than ${figure(MOST_LINKS)} links, which is the limit. Split it.`);
    blockers.get(entry)!.add(blocker);
    return true;
  };
  for (const [entry, blocker] of stated) link(entry, blocker);

  const areApart = statements.some((statement) => STORIES_APART.test(statement.slice(0, 500)));
  let beforeStories: Entry[] = [];
  let last: Entry[] = [];
  for (const [index, phase] of phases.entries()) {
    const previous = phases[index - 1]?.story;
    if (previous === undefined) beforeStories = last;
    const isBeside = areApart && phase.story !== undefined && previous !== undefined && previous !== phase.story;
    let awaited = isBeside ? beforeStories : last;
    for (const step of stepsOf(phase)) {
      for (const entry of step) {
        // What the plan says wins over a task's place. The task then waits for what came before the one that it overtakes.
        const wanted = new Set<Entry | string>(awaited);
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
function isOwn({ lines }: Entry, other: Entry | string): boolean {
  return typeof other === "string" || lines.some((line) => line.includes(other.id));
}

/** A task without [P] is a step by itself. A heading ends a run of [P] tasks, as between tests and their code. */
function stepsOf({ entries }: Section): Step[] {
  const steps: Step[] = [];
  for (const [index, entry] of entries.entries()) {
    const before = entries[index - 1];
    if (before && isParallel(before) && isParallel(entry) && before.under === entry.under) steps.at(-1)!.push(entry);
    else steps.push([entry]);
  }
  return steps;
}

function waitsFor(blockers: Blockers, start: Entry | string, goal: Entry): boolean {
  const reached = new Set([start]);
  for (const one of reached) for (const next of blockers.get(one as Entry) ?? []) reached.add(next);
  return reached.has(goal);
}

/** A task, and one that it waits for. */
type Pair = [Entry, Entry | string];

/** As in "(depends on T012, T013)". */
function ownBlockers({ lines }: Entry, phases: readonly Section[]): (Entry | string)[] {
  return clausesOf(lines.join("\n").replace(/\n(?=\s*[-*+] )/g, ";")).flatMap((clause) => {
    const [lead, rest] = splitAt(clause, WAITS);
    const isFirm =
      rest !== undefined &&
      /^[\s:*_(`]*(?:tasks? )?(?:T-?\d|US\d|user stor)/i.test(rest) &&
      !DOUBTFUL.test(lead.slice(-20));
    return isFirm ? named(rest.replace(/(?:[)—]|\bUS\d+'s)[^]*/, ""), phases, "all") : [];
  });
}

/** As in "T008 blocks T009, T015", "T004-T007 before T008" and "User Story 2: Depends on US1". */
function pairsIn(statement: string, phases: readonly Section[]): Pair[] {
  const pairs = (blocked: string, blocker: string): Pair[] => {
    const awaited = named(blocker, phases, "all");
    const waiting = named(blocked, phases, "first").filter((one) => typeof one !== "string");
    return waiting.flatMap((entry) => (awaited.includes(entry) ? [] : awaited.map((other): Pair => [entry, other])));
  };
  const story = /^\W*(?:user story |US)\d+/i.exec(statement)?.[0];
  if (/\b(?:prefer|recommended|suggested)\b/i.test(statement.slice(0, 40))) return [];
  const label = story ?? /^[^:]{0,80}:/.exec(statement)?.[0] ?? "";
  return clausesOf(statement).flatMap((clause) => {
    const [lead, rest] = splitAt(clause, WAITS);
    if (rest !== undefined) {
      const subject = lead.search(MENTION) < 0 && !WAITS.test(label) ? label : lead;
      const awaited = rest.split(PRECEDES)[0]!.split(DOUBTFUL)[0]!;
      return DOUBTFUL.test(lead.slice(-30)) ? [] : pairs(subject, awaited);
    }
    const chain = clause.split(PRECEDES);
    if (chain.length === 1 && story && !DOUBTFUL.test(clause)) {
      // Among dependencies, a story's entry names earlier work for that reason, whatever the verb.
      const own = Number(/\d+/.exec(story)![0]);
      return pairs(
        story,
        clause
          .match(/\b(?:user story |US)\d+/gi)
          ?.filter((one) => Number(/\d+/.exec(one)![0]) < own)
          .join(" ") ?? "",
      );
    }
    const isDenied = /\b(?:not|never|no)\b|n't/i.test(chain[0]!);
    return isDenied ? [] : chain.slice(1).flatMap((later, index) => pairs(later, chain[index]!));
  });
}

function clausesOf(text: string): string[] {
  return text.replace(/\s+/g, " ").split(/;|\. | [-–] (?=[A-Z][a-z])| (?:but|since|though) /);
}

function splitAt(text: string, word: RegExp): [string, string?] {
  const match = word.exec(text);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text];
}

/** The tasks that a text names. A story that waits stands for its `first` step, and one that is waited for for `all` its tasks. */
function named(text: string, phases: readonly Section[], end: "first" | "all"): (Entry | string)[] {
  const all = [...text.matchAll(MENTION)];
  if (all.length === 0) return [];
  const ids = all.flatMap(([, from]) => (from === undefined ? [] : comparable(from)));
  // In "US1's service (T012)", the task is the part of the story that is meant.
  const isMeantWhole = (story: string): boolean =>
    !phases.some((phase) => phase.story === story && phase.entries.some(({ id }) => ids.includes(comparable(id))));
  const entries = phases.flatMap((phase) => phase.entries);
  const placeOf = (id: string): number => entries.findIndex((entry) => comparable(entry.id) === comparable(id));
  return all.flatMap(([, from, to, stories]): (Entry | string)[] => {
    if (from === undefined) {
      const own = stories!
        .match(/\d+/g)!
        .filter(isMeantWhole)
        .map((story) => phases.filter((phase) => phase.story === story).flatMap(stepsOf));
      return own.flatMap((steps) => (end === "first" ? steps.slice(0, 1) : steps).flat());
    }
    const [start, stop] = [placeOf(from), placeOf(to ?? from)];
    if (start < 0 || stop < start) return [entries[start] ?? from, ...(to ? [entries[stop] ?? to] : [])];
    return entries.slice(start, stop + 1);
  });
}

function comparable(id: string): string {
  return id.toLowerCase().replace(/^t-?0*/, "");
}
