// The tasks that a spec-kit plan's words name: by their ids, or as a story or a phase.
import { append } from "../../../graph/structures/append.ts";
import { stepsOf, type Entry, type Section } from "./outline.ts";

const ID = String.raw`T-?\d{1,5}(?:[a-z]\b|\.\d{1,2}\b|\b)`;
const THROUGH = String.raw`\s*(?:[-–—~]|\.\.+|to|through)\s*`;
const NUMBERS = String.raw`\d+(?:(?:, ?| and | ?[&+] ?|/|[-–](?:US)?)\d+\b)*`;
const TASKS = String.raw`\b(?<from>${ID})(?:${THROUGH}(?<to>${ID}))?`;
const STORIES = String.raw`\b(?:(?:user )?stor(?:y|ies) ?|US-?)(?<stories>${NUMBERS})`;
const PHASES = String.raw`\bphases? (?<phases>${NUMBERS})`;
const EVERY_STORY = String.raw`\ball (?:\w+ ){0,3}?(?:stories|phases|others)\b`;

export const TASK_MENTION = new RegExp(TASKS, "gi");
export const STORY_MENTION = new RegExp(STORIES, "gi");
export const MENTION = new RegExp(`${TASKS}|${STORIES}|${PHASES}|${EVERY_STORY}`, "gi");

/** A task that the plan names but does not hold is there by its id. */
export type Named = Entry | string;

/** A story that waits stands for its `first` open step, and one that is waited for for `all` its tasks. */
export type Namer = (text: string, end: "first" | "all") => Named[];

export function createNamer(phases: readonly Section[], isOpen: (entry: Entry) => boolean): Namer {
  const entries = phases.flatMap((phase) => phase.entries);
  const places = new Map([...entries.entries()].toReversed().map(([place, { id }]) => [comparable(id), place]));
  // Every other phase keeps its place in the order, whatever is said of it.
  const stories = phases.filter(({ story }) => story !== undefined);
  const byName = new Map<string, Section[]>();
  const namesIn = (text: string): string[] =>
    [...text.matchAll(STORY_MENTION)].flatMap(({ groups }) => numbersIn(groups!.stories!)).map((one) => `US${one}`);
  for (const phase of stories) {
    const number = /\bphase (\d+)/i.exec(phase.heading)?.[1];
    for (const name of [`US${phase.story}`, ...namesIn(phase.heading), `phase ${number}`]) append(byName, name, phase);
  }
  // A story that no heading names is where its tasks are.
  const headed = new Set(byName.keys());
  for (const phase of stories) {
    const tags = phase.entries.flatMap(({ lines }) => lines[0]!.match(/\[US\d+\]/gi) ?? []);
    for (const name of new Set(namesIn(tags.join(" ")))) if (!headed.has(name)) append(byName, name, phase);
  }

  const between = (from: string, to?: string): Named[] => {
    const [start = -1, stop = -1] = [from, to ?? from].map((id) => places.get(comparable(id)));
    if (start < 0 || stop < start) return [entries[start] ?? from, ...(to ? [entries[stop] ?? to] : [])];
    return entries.slice(start, stop + 1);
  };
  const firstOf = (phase: Section): Entry[] => stepsOf(phase).find((step) => step.some(isOpen)) ?? [];

  return (text, end) => {
    const found = [...text.matchAll(MENTION)].map(({ groups }) => groups!);
    const tasks = new Set(found.flatMap(({ from, to }) => (from === undefined ? [] : between(from, to))));
    const meant = found.flatMap(({ from, stories: numbers, phases }) => {
      if (from !== undefined) return [];
      if (numbers === undefined && phases === undefined) return stories;
      return numbersIn(numbers ?? phases!).flatMap((one) => byName.get(numbers ? `US${one}` : `phase ${one}`) ?? []);
    });
    // In "US1's service (T012)", the task is the part of the story that is meant.
    const whole = [...new Set(meant)].filter((phase) => !phase.entries.some((entry) => tasks.has(entry)));
    return [...tasks, ...whole.flatMap((phase) => (end === "first" ? firstOf(phase) : phase.entries))];
  };
}

/** As in "1, 3-5". */
function numbersIn(text: string): number[] {
  return [...text.matchAll(/(\d+)(?:[-–](?:US)?(\d{1,2})\b)?/gi)].flatMap(([, first, last = first]) =>
    Array.from({ length: Math.max(1, Number(last) - Number(first) + 1) }, (_, at) => Number(first) + at),
  );
}

function comparable(id: string): string {
  return id.toLowerCase().replace(/^t-?0*/, "");
}
