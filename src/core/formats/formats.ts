// The list of file formats, by which `--from`, `import` and `export` go.
import type { Time } from "../model/item.ts";
import { beads } from "./beads/format.ts";
import { again, badInput, requireText, show, splitEntries, type JsonEntry } from "./entries.ts";
import { nameSome, type Export, type Importable } from "./export.ts";
import type { Files, Format, Reader } from "./format.ts";
import { gh } from "./gh/read.ts";
import { backlogMd } from "./plans/backlog-md.ts";
import { toImportable } from "./plans/plan.ts";
import { specKit } from "./plans/spec-kit/read.ts";
import { taskMaster } from "./plans/task-master.ts";
import { taskplane } from "./plans/taskplane.ts";
import { markdownVault } from "./vault/write.ts";

/** A file is taken for the first of these that it fits. */
const FORMATS: Format[] = [taskMaster, specKit, taskplane, backlogMd, gh, beads, markdownVault];

const MAX_PLAN_BYTES = 20 * 1024 * 1024;

export const WRITERS = new Map(FORMATS.flatMap(({ name, writer }) => (writer ? [[name, writer] as const] : [])));

const READERS = FORMATS.flatMap(({ reader }) => reader ?? []);
const PLANNERS = FORMATS.flatMap(({ name, planReader }) => (planReader ? { format: name, ...planReader } : []));

/** What the host is to read of the file or folder that is given. */
export const WANTED = {
  maxFileBytes: 200 * 1024 * 1024,
  maxFolderBytes: MAX_PLAN_BYTES,
  /** As in `area/archive/TP-001/PROMPT.md`. */
  depth: 4,
  wants: (path: string): boolean => PLANNERS.some(({ files }) => files.test(path)),
};

/** A file's text, or a folder's files. */
export type Given = string | Files;

/** `name` is what messages call the file or folder, and `now` decides which deferrals are over. */
export function readExport(given: Given, name: string, now: Time): Export {
  const expected = expectedOf(READERS);
  const plan = readPlan(given, name, expected);
  if (plan) return plan;
  const { reader, entries } = findReader(given as string, name, READERS, expected);
  if (reader) return reader.read(entries, name, now);
  return { repo: "", host: "github.com", items: [], warnings: [`${name} holds no issues.`] };
}

export function readForImport(given: Given, name: string, now: Time): Importable {
  const usual = beads.reader!;
  const expected = expectedOf([usual]);
  const plan = readPlan(given, name, expected);
  if (plan) return plan;
  const { reader = usual, entries } = findReader(given as string, name, [usual], expected);
  return reader.readForImport(entries, name, now);
}

function expectedOf(readers: readonly Reader[]): string {
  const kinds = [
    ...PLANNERS.map(({ expected }) => expected),
    ...readers.map(({ command }) => `the output of ${command}`),
  ];
  return ["Expected one of these:", ...kinds].join("\n  ");
}

/** There is no reader if there are no entries. Only the `offered` readers' commands are given as remedies. */
function findReader(
  text: string,
  name: string,
  offered: readonly Reader[],
  expected: string,
): { reader?: Reader; entries: JsonEntry[] } {
  const start = text.trimStart().slice(0, 2000);
  if (!/^(?:[[{]|<{7}|$)/.test(start) && !start.includes("\0"))
    throw badInput(`${name} is in no format that readyq reads. ${expected}`);
  const likely = offered.find(({ opening }) => start.startsWith(opening));
  const isFamiliar = likely?.fields.some((field) => start.includes(`"${field}"`)) && !/^\{\s*\n/.test(start);
  const entries = splitEntries(text, name, isFamiliar ? again(likely!.command) : expected);
  const [first] = entries;
  if (!first) return { entries };
  if (typeof first.value !== "object" || first.value === null || Array.isArray(first.value))
    throw badInput(`${first.place} is ${show(first.value)}, not an issue. ${expected}`);
  const having = (count?: number): Reader | undefined =>
    READERS.find(({ fields }) => fields.slice(0, count).some((field) => field in Object(first.value)));
  const reader = offered.length === 1 ? (having(1) ?? (having() && offered[0])) : having();
  if (reader) return { reader, entries };
  throw badInput(`${first.place} has neither a "number" nor an "id", so it is not an issue. ${expected}`);
}

/** Null for a file that is no planning tool's. */
function readPlan(given: Given, name: string, expected: string): Importable | null {
  const found = typeof given === "string" ? plansInFile(given, name) : plansInFolder(given, name);
  if (found.length > 1) {
    const places = nameSome(found.map(({ place, planner }) => `${place} (${planner.tool})`));
    throw badInput(`${name} holds more than one plan: ${places}. Give one of them.`);
  }
  if (!found[0]) {
    if (typeof given === "string") return null;
    throw badInput(`The folder ${name} holds no plan that readyq reads. ${expected}`);
  }
  const { planner, files, place } = found[0];
  const called = planner.fits ? place : name;
  if (typeof given === "string" && given.length > MAX_PLAN_BYTES)
    throw badInput(`${name} is larger than the limit of ${MAX_PLAN_BYTES / 2 ** 20} MB for a plan. Split it.`);
  const texts = new Map([...files].map(([path, text]) => [path, text.replace(/\r\n?/g, "\n")]));
  return toImportable(planner.read(texts, called), planner.format, planner.tool, called);
}

interface Found {
  planner: (typeof PLANNERS)[number];
  files: Files;
  /** The file or folder that a user would give to get this plan alone. */
  place: string;
}

function plansInFile(text: string, name: string): Found[] {
  const planner = PLANNERS.find(({ fits }) => fits?.(text));
  return planner ? [{ planner, files: new Map([[name, text]]), place: name }] : [];
}

function plansInFolder(all: Files, name: string): Found[] {
  const inFolder = (path: string): string => `${name.replace(/[\\/]+$/, "")}/${path}`.replace(/\/$/, "");
  return PLANNERS.flatMap((planner): Found[] => {
    const own = [...all].filter(([path]) => planner.files.test(path));
    for (const [path, text] of own) requireText(text, inFolder(path));
    if (planner.fits) return own.flatMap(([path, text]) => plansInFile(text, inFolder(path)));
    const marked = own.find(([path]) => planner.mark!.test(path))?.[0];
    return marked ? [{ planner, files: new Map(own), place: inFolder(marked.split("/").slice(0, -2).join("/")) }] : [];
  });
}
