// spec-kit's tasks.md: a checklist of T001, T002 and so on, in phases.
import { quoted } from "../../../model/wording.ts";
import { priorityOfValue } from "../../../text/priority.ts";
import { refuseConflict } from "../../entries.ts";
import { nameSome } from "../../export.ts";
import type { Format } from "../../format.ts";
import { requireFewEnough, type Plan, type PlanTask } from "../plan.ts";
import { blockersIn } from "./order.ts";
import { isParallel, readOutline, TASK_LINE, type Entry, type Section } from "./outline.ts";

const LONGEST_TITLE = 120;
/** What a phase or the whole plan says is repeated in each of its tasks, up to this length. */
const LONGEST_CONTEXT = 10_000;
const HOLDS = "deferred|postponed|blocked|on hold|skipped|cancell?ed|superseded|obsolete|removed";
/** In capitals, or opening a remark. "Blocked by T003" is a link. */
const HELD = [
  new RegExp(String.raw`(?:^|[[(*—:⏸️⛔🚫-]) ?(${HOLDS.toUpperCase()})\b(?! BY T-?\d)`, "u"),
  new RegExp(
    String.raw`(?:[[(]|\*\*|[—–] |status\W+)(${HOLDS})(?=\s*(?:[\]):*,—–-]|$|(?:to|until|on|by) (?!T-?\d)))`,
    "im",
  ),
];

export const specKit: Format = {
  name: "spec-kit",
  planReader: {
    tool: "spec-kit",
    expected: "spec-kit's tasks.md, with lines such as `- [ ] T001 …`",
    files: /^(?:(?:specs\/)?[^/]+\/)?tasks\.md$/,
    fits: (text) => TASK_LINE.test(text),
    read: (files, name) => readTasks([...files.values()][0]!, name),
  },
};

function readTasks(text: string, name: string): Plan {
  refuseConflict(text, name);
  const { title, sections } = readOutline(text);
  const entries = sections.flatMap((section) => section.entries);
  requireFewEnough(entries.length, name);
  const blockers = blockersIn(sections, (entry) => !/x/i.test(entry.box));
  // A task's place says what it waits for, so tasks that share an id can be told apart.
  const counts = new Map<string, number>();
  const unique = new Map(
    entries.map((entry) => {
      const count = (counts.get(entry.id) ?? 0) + 1;
      counts.set(entry.id, count);
      return [entry, count === 1 ? entry.id : `${entry.id}:${count}`];
    }),
  );
  const repeated = [...counts].filter(([, count]) => count > 1).map(([id]) => id);
  const feature = title.replace(/^[\w ]*tasks?\s*[:—–-]\s*/i, "");
  const contexts = new Map(
    sections.map((one) => [one, contextOf(one)] as const).filter(([, context]) => context.length <= LONGEST_CONTEXT),
  );
  const tasks = sections.flatMap((section) =>
    section.entries.map((entry): PlanTask => {
      const story = /\[(US\d+)\]/i.exec(entry.lines[0]!)?.[1] ?? (section.story && `US${section.story}`);
      const [first, ...more] = withoutMarks(entry);
      const under = entry.under === section.heading || entry.under === title ? "" : `Listed under: ${entry.under}`;
      return {
        id: unique.get(entry)!,
        title: `${entry.id}: ${titleOf([first, ...more].join("\n"))}`,
        text: [
          [first, ...more].join("\n"),
          section.heading && `## ${section.heading}`,
          under,
          section !== sections[0] ? contexts.get(section) : "",
          feature && `## Feature: ${feature}`,
          contexts.get(sections[0]!),
        ],
        ...statusOf(entry, section),
        blockedBy: [...blockers.get(entry)!].map((one) => (typeof one === "string" ? one : unique.get(one)!)),
        priority: priorityOfValue(/\((?:priority:? )?(P[0-4])\)/i.exec(section.heading)?.[1] ?? ""),
        details: { feature: feature || undefined, story, parallel: isParallel(entry) },
      };
    }),
  );

  const unread = sections
    .flatMap(({ heading, prose, entries }) => [`## ${heading}`, ...prose].map((line) => ({ line, entries })))
    .flatMap(({ line, entries }) => {
      const id = /^\s*(?:[-*+#|]+|\d+\.)?[\s*_`]*(?:\[.{0,3}\])?[\s*_`]*(T\d{3}\w?)\b/.exec(line)?.[1];
      const box = entries.length > 0 ? /^[-*+] \[ \] (.{1,40})/.exec(line)?.[1] : undefined;
      return id !== undefined ? (counts.has(id) ? [] : id) : box === undefined ? [] : quoted(box.trim());
    });
  const notes = sections.slice(1).filter(({ entries, lines }) => entries.length === 0 && lines.join("").trim() !== "");
  return {
    name: feature,
    tasks,
    warnings: [
      repeated.length > 0 && `${name} gives several tasks the id ${nameSome(repeated)}. All are kept.`,
      unread.length > 0 && `Not read as tasks, since they are not written \`- [ ] T001 …\`: ${nameSome(unread)}.`,
    ],
    leftOut: [
      sections.some((one, at) => !contexts.has(one) && (at === 0 || one.entries.length > 0)) &&
        `Left out: a phase's or the plan's introduction of more than ${LONGEST_CONTEXT} characters.`,
      notes.length > 0 &&
        `Left out: the text of the sections without tasks, ${nameSome(notes.map(({ heading }) => quoted(heading)))}.`,
    ],
  };
}

/** Its lines without the id, [P] and the story, which the title and the metadata have. */
function withoutMarks({ id, lines: [first, ...more] }: Entry): string[] {
  const lead = new RegExp(
    String.raw`^(?:[\s*_\x60[\]~]|\[P\])*?${id}(?:\]|\x60|\*\*|__|:|\.|\s[-–—]\s|\s|\x60?\[(?:P|US\d+)\]\x60?)*`,
    "i",
  );
  const rest = first!.replace(lead, "");
  // Emphasis or a strike that opened before the id closes later in the line.
  const unpaired = ["~~", "**"].filter((mark) => rest.split(mark).length % 2 === 0 && first!.startsWith(mark));
  return [unpaired.join("") + rest, ...more];
}

function titleOf(text: string): string {
  const words = text
    .split(/\n\s*(?:\n|[-*+] |```|\*\*)/)[0]!
    .replace(/\s+/g, " ")
    .replace(/ ?\((?:depends|requires|after|blocked by)\b[^)]*\)?|\*\*(?![/.*])|~~|:\s*$/gi, "")
    .trim();
  if (words.length <= LONGEST_TITLE) return words;
  const cut = words.slice(0, LONGEST_TITLE).replace(/ \S*$|\p{Cs}$/u, "");
  return `${cut}${cut.split("`").length % 2 === 0 ? "`" : ""}…`;
}

/** Subheadings and rules mean nothing without the tasks between them. */
function contextOf({ lines }: Section): string {
  const kept = lines.filter((line, at) => !/^---+\s*$/.test(line) && !(/^#{3,6} /.test(line) && isBare(lines, at)));
  return kept
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

function isBare(lines: readonly string[], heading: number): boolean {
  return /^(?:#{3,6} |---|\*\*Checkpoint|$)/.test(
    lines.slice(heading + 1, heading + 5).find((line) => line.trim()) ?? "",
  );
}

function statusOf({ box, lines, under }: Entry, { heading }: Section): Pick<PlanTask, "status" | "stage" | "why"> {
  if (/x/i.test(box)) return { status: "done", stage: "completed" };
  if (box.trim() !== "") return { status: `[${box}]`, stage: "held" };
  if (/^(?:\S+ (?:\[\w+\] )*)?~~/.test(lines[0]!))
    return { status: "struck", stage: "held", why: "it is struck through" };
  const marked = [lines[0]!, ...lines.filter((line) => /^\W*status\b/i.test(line)), under, heading]
    .join("\n")
    .replace(/`[^`\n]*`/g, "");
  const hold = HELD.map((pattern) => pattern.exec(marked)?.[1]).find(Boolean);
  return hold ? { status: hold.toLowerCase(), stage: "held" } : { status: "open", stage: "open" };
}
