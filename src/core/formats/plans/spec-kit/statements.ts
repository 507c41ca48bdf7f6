// What a spec-kit plan says in words of its order. English phrases give a link's direction. In any other words or
// language, work that is named together keeps the order that it has in the file.
import { createNamer, MENTION, STORY_MENTION, TASK_MENTION, type Named, type Namer } from "./mentions.ts";
import { stepsOf, type Entry, type Section } from "./outline.ts";

const WAITS =
  /\b(?:depends?(?: on)?|dependent on|(?:dependencies|deps)(?=[*_ ]*:| on\b| T-?\d)|requires?|needs?|after|blocked by|builds? (?:up)?on|extends)\b/i;
const PRECEDES = /\b(?:blocks?|before|prerequisite for|required (?:by|for))\b|→|->/i;
const DOUBTFUL = /\b(?:no|not|none|may|might|without|independent(?:ly)?|parallel|alongside)\b|n't/i;
/** It outweighs a doubtful word before it: "in parallel after US1". */
const LATER = /\b(?:after|once|until|when)\b/i;
const ABOUT_ORDER = /d[eé]pend|prerequisite|order|abhäng|завис|依[赖賴存]|相依|의존|종속/i;
const PARALLEL = /paral+[eè]l|параллел|[并並平]行|並列|병렬|\[P\]/i;
const STORIES_APART =
  /\b(?:stor(?:y|ies)|US\d)\b.*\b(?:parallel|independent|after (?:the )?(?:foundation|phase))|\b(?:parallel|independent).*\b(?:stories|US\d)/i;
const STORIES_IN_TURN =
  /\bstories\b.*(?:\b(?:are|must \w+(?: \w+)?) (?:\w+ly )?sequential|(?:not|n't|never) (?:\w+ ){0,3}(?:parallel|independent))/i;
const STORY_ENTRY = /^\W*(?:user story |US)\d+(?=[^:|]{0,60}[:|])/i;
/** All that stands between the members of a list. */
const JOINER = /^[\s*_`]*(?:(?:[,/+&、]|and|or)[\s*_`]*)+$/i;
const MOST_LISTS = 30;

/** A task, and one that it waits for. */
export type Pair = [Entry, Named];

export interface Statements {
  /** These may overturn the order of the file. */
  stated: Pair[];
  /** Each of these waits for an earlier task that it could otherwise run beside. */
  ties: Pair[];
  /** Whether the story need not wait for the stories before it. */
  isApart: (phase: Section) => boolean;
}

export function readStatements(sections: readonly Section[], isOpen: (entry: Entry) => boolean): Statements {
  const phases = sections.filter(({ entries }) => entries.length > 0);
  const entries = phases.flatMap((phase) => phase.entries);
  const named = createNamer(phases, isOpen);
  const said = sections.filter((one) => one.entries.length === 0 && ABOUT_ORDER.test(one.heading));
  const statements = said
    .flatMap(({ prose }) => prose.join("\n").split(/\n(?![ \t]+[^\s*+-])/))
    .map((statement) => statement.replace(/\s+/g, " ").trim());
  // A story's own introduction can say what it needs.
  const introductions = phases.flatMap(({ story, heading, prose }) =>
    [heading, ...prose]
      .filter((line) => story !== undefined && (WAITS.test(line) || ABOUT_ORDER.test(line.slice(0, 30))))
      .filter((line) => !/^\W*(?:checkpoint|independent test)/i.test(line))
      .map((line) => `US${story}: ${line}`),
  );

  const spots = new Map<Named, { place: number; step: Entry[]; story?: string }>();
  for (const phase of phases)
    for (const step of stepsOf(phase))
      for (const entry of step) spots.set(entry, { place: spots.size, step, story: phase.story });
  const tiesOf = (waiting: Named[], awaited: Named[], among: "step" | "stories"): Pair[] =>
    pairsOf(waiting, awaited).filter(([entry, other]) => {
      const [own, others] = [spots.get(entry)!, spots.get(other)];
      if (!others || others.place >= own.place) return false;
      return among === "step" ? own.step === others.step : own.story && others.story && own.story !== others.story;
    });
  const tiesIn = (lists: string[], among: "step" | "stories"): Pair[] =>
    lists.flatMap((one) =>
      lists.flatMap((other) => (one === other ? [] : tiesOf(named(one, "first"), named(other, "all"), among))),
    );
  const ties = [
    ...[...statements, ...introductions].flatMap((statement) => [
      ...tiesIn(listsIn(statement, MENTION), "stories"),
      ...clausesOf(statement).flatMap((one) => (PARALLEL.test(one) ? [] : tiesIn(listsIn(one, TASK_MENTION), "step"))),
    ]),
    ...entries.flatMap((entry) => {
      const text = entry.lines.join("\n").replace(/\[US\d+\]/gi, "");
      const awaited = (pattern: RegExp): Named[] => named(listsIn(text, pattern).join(" "), "all");
      return [...tiesOf([entry], awaited(MENTION), "stories"), ...tiesOf([entry], awaited(TASK_MENTION), "step")];
    }),
  ];

  // A diagram is not read, so a story that is in one keeps its turn, unless it has an entry in words too.
  const drawn = said.flatMap(({ lines, prose }) => lines.filter((line) => !prose.includes(line)));
  const inTurn = new Set(named(drawn.join("\n").match(STORY_MENTION)?.join(" ") ?? "", "all"));
  for (const statement of statements)
    for (const entry of named(STORY_ENTRY.exec(statement)?.[0] ?? "", "all")) inTurn.delete(entry);
  const says = (pattern: RegExp): boolean => statements.some((statement) => pattern.test(statement.slice(0, 500)));
  const areApart = says(STORIES_APART) && !says(STORIES_IN_TURN);
  return {
    stated: [
      ...entries.flatMap((entry) => pairsOf([entry], ownBlockers(entry, named))),
      ...statements.flatMap((statement) => pairsIn(statement, named)),
    ],
    ties,
    isApart: (phase) => areApart && !inTurn.has(phase.entries[0]!),
  };
}

function pairsOf(waiting: readonly Named[], awaited: readonly Named[]): Pair[] {
  return waiting.flatMap((entry) => (typeof entry === "string" ? [] : awaited.map((other): Pair => [entry, other])));
}

/** The text's lists of mentions, such as "US1 and US2", less those that it denies, as in "independent of US1". */
function listsIn(text: string, pattern: RegExp): string[] {
  const lists: { words: string; counts: boolean }[] = [];
  // In "After US1, US2 can start" the comma ends a list, and in "T1 (a), T2 (b)" the remark does not.
  const plain = text
    .replace(/^(\W*(?:after|once|when) [^,]{1,100}),/i, "$1;")
    .replace(/ ?\([^()]*\)/g, (remark) => (remark.search(pattern) < 0 ? "" : remark));
  let done = 0;
  for (const { 0: words, index } of plain.matchAll(pattern)) {
    const lead = plain.slice(done, index);
    // As in "Phase 4 (US2)".
    const isAlias = /^[ *]*\($/.test(lead) && plain[index + words.length] === ")";
    done = index + words.length + Number(isAlias);
    if (lists.length > 0 && (isAlias || JOINER.test(lead))) lists.at(-1)!.words += ` ${words}`;
    else {
      const parts = lead
        .split(/[;,|(\n]|\. | [-–—] |\bbut\b/)
        .at(-1)!
        .split(DOUBTFUL);
      lists.push({ words, counts: parts.length === 1 || LATER.test(parts.at(-1)!) });
    }
  }
  return [...new Set(lists.filter(({ counts }) => counts).map(({ words }) => words))].slice(0, MOST_LISTS);
}

/** As in "(depends on T012, T013)". */
function ownBlockers(entry: Entry, named: Namer): Named[] {
  return clausesOf(entry.lines.join("\n").replace(/\n(?=\s*[-*+] )/g, ";")).flatMap((clause) => {
    const [lead, rest] = splitAt(clause, WAITS);
    const isFirm =
      rest !== undefined &&
      /^[\s:*_(`]*(?:tasks? )?(?:T-?\d|US\d|user stor)/i.test(rest) &&
      !DOUBTFUL.test(lead.slice(-20));
    const awaited = isFirm ? named(rest.replace(/(?:[)—]|\bUS\d+'s)[^]*/, ""), "all") : [];
    // Its own story is no blocker of a task.
    return awaited.includes(entry) ? [] : awaited;
  });
}

/** As in "T008 blocks T009, T015", "T004-T007 before T008" and "User Story 2: Depends on US1". */
function pairsIn(statement: string, named: Namer): Pair[] {
  const pairs = (blocked: string, blocker: string): Pair[] => {
    // "T5 blocks US1" says of a task in that story only that the story is not done without it.
    const own = new Set(named(blocked, "all"));
    const awaited = named(blocker, "all").filter((one) => !own.has(one));
    return pairsOf(named(blocked, "first"), awaited);
  };
  if (/\b(?:prefer|recommended|suggested)\b/i.test(statement.slice(0, 40))) return [];
  const label = (STORY_ENTRY.exec(statement) ?? /^[^:]{0,80}:/.exec(statement))?.[0] ?? "";
  return clausesOf(statement).flatMap((clause) => {
    const [lead, rest] = splitAt(clause, WAITS);
    if (rest !== undefined) {
      const subject = lead.search(MENTION) < 0 && !WAITS.test(label) ? label : lead;
      const awaited = rest.split(PRECEDES)[0]!.split(DOUBTFUL)[0]!;
      return DOUBTFUL.test(lead.slice(-30)) ? [] : pairs(subject, awaited);
    }
    const chain = clause.split(PRECEDES);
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
