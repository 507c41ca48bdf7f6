import { closest } from "fastest-levenshtein";
import * as z from "zod/mini";
import { UserError, asUserError } from "../../../core/model/user-error.ts";
import { clean } from "../../../core/text/markdown/characters.ts";
import { readTaskName } from "../../../engine/session/task-name.ts";
import { checkedPlan, draftFields, type Draft } from "./draft.ts";
import { readTaskYaml } from "./task-yaml.ts";
import { shorten } from "../../../core/model/wording.ts";

/** With its links, that many tasks take a good part of what GitHub lets an account write in two hours. */
const MOST_TASKS = 200;
const MAX_FILE_LENGTH = 256 * 1024;
const MOST_PROBLEMS_SHOWN = 10;

/** Each key of a task in the file, and the field of a draft that it gives. */
const FIELDS = {
  id: "ref",
  key: "key",
  title: "title",
  body: "body",
  priority: "priority",
  size: "size",
  project: "project",
  labels: "label",
  assignees: "assignee",
  metadata: "metadata",
  "external-refs": "externalRef",
  defer: "defer",
  plan: "plan",
  "blocked-by": "blockedBy",
  blocks: "blocks",
  parent: "parent",
  related: "related",
  "discovered-from": "discoveredFrom",
} as const;
type Field = (typeof FIELDS)[keyof typeof FIELDS];

/** What other trackers call them, which is too far from our keys for spelling to find. */
const SYNONYMS: Record<string, string> = {
  dependson: "blocked-by",
  dependencies: "blocked-by",
  deps: "blocked-by",
  needs: "blocked-by",
  description: "body",
  name: "title",
  steps: "plan",
  tags: "labels",
  epic: "parent",
  children: "parent",
};

const LINKS = ["blockedBy", "blocks", "parent", "related", "discoveredFrom"] as const;
const LISTS = new Set<Field>(["label", "assignee", "externalRef", "blockedBy", "blocks", "related", "discoveredFrom"]);

const ID = "a name that begins with a letter, such as api, so that it cannot be taken for an issue's number";
const draftSchema = z.object({
  ...draftFields,
  ref: z.optional(z.string(ID).check(z.refine((id) => /^\p{L}[^,#]{0,99}$/u.test(id) && !readTaskName(id), ID))),
});

/** `key` is as it was typed. */
type Complain = (key: string | undefined, message: string) => void;

/** The drafts that a file gives. Everything that can be checked without GitHub is, and all problems are told at once. */
export function readTaskFile(text: string, source: string): Draft[] {
  const refusal = (sentence: string): UserError => new UserError("bad-input", `${source} ${sentence}`);
  if (text.length > MAX_FILE_LENGTH)
    throw refusal(`is larger than the limit of ${MAX_FILE_LENGTH / 1024} KB. Split it.`);
  const yaml = readTaskYaml(text, source);
  const top = isMapping(yaml.data) ? Object.keys(yaml.data) : [];
  const stray = top.find((key) => bare(key) !== "tasks") ?? top[1];
  if (stray !== undefined)
    throw refusal(`has the unknown key "${shorten(stray)}" at its top. The only key there is "tasks".`);
  const entries = isMapping(yaml.data) ? Object.values(yaml.data)[0] : yaml.data;
  if (!Array.isArray(entries) || entries.length === 0)
    throw refusal('holds no tasks. Write a list under "tasks:", with "- title: …" for each.');
  if (entries.length > MOST_TASKS)
    throw refusal(`holds ${entries.length} tasks, and the limit is ${MOST_TASKS}. Split it.`);

  const problems: { line: number; message: string }[] = [];
  const complainOf =
    (index: number): Complain =>
    (key, message) =>
      void problems.push({ line: yaml.lineOf([...top, index, ...(key === undefined ? [] : [key])]), message });
  const read = entries.map((entry: unknown, index) => readFields(entry, complainOf(index)));
  const refs = read.map(({ values }) => values.ref).filter((ref) => typeof ref === "string");
  const drafts = read.flatMap((fields, index) => {
    const { ref } = fields.values;
    if (ref !== undefined && read.findIndex(({ values }) => values.ref === ref) < index)
      complainOf(index)(fields.typed.ref, `the id ${show(ref)} is given twice. Give each task its own.`);
    return isMapping(entries[index]) ? (toDraft(fields, refs, complainOf(index)) ?? []) : [];
  });
  if (problems.length === 0) return drafts;

  const shown = problems.toSorted((a, b) => a.line - b.line).slice(0, MOST_PROBLEMS_SHOWN);
  const lines = shown.map(({ line, message }) => `${source}, line ${line}: ${message}`);
  if (problems.length > shown.length) lines.push(`…and ${problems.length - shown.length} more.`);
  throw new UserError("bad-input", lines.join("\n"));
}

interface Fields {
  values: Partial<Record<Field, unknown>>;
  typed: Partial<Record<Field, string>>;
}

function readFields(entry: unknown, complain: Complain): Fields {
  const fields: Fields = { values: {}, typed: {} };
  if (!isMapping(entry)) complain(undefined, `a task is ${show(entry)}. Give it keys, as in "- title: Add the table".`);
  for (const [key, value] of Object.entries(isMapping(entry) ? entry : {})) {
    const field = Object.entries(FIELDS).find(([known, name]) => [bare(known), bare(name)].includes(bare(key)))?.[1];
    if (field === undefined) {
      const nearest = Object.hasOwn(SYNONYMS, bare(key))
        ? SYNONYMS[bare(key)]
        : closest(bare(key), Object.keys(FIELDS));
      complain(key, `unknown key "${shorten(key)}". The nearest valid key is "${nearest}".`);
    } else if (field in fields.typed) {
      complain(key, `"${key}" says the same as "${fields.typed[field]}". Keep one.`);
    } else {
      fields.typed[field] = key;
      if (value !== null && value !== "") fields.values[field] = normalised(field, value);
    }
  }
  return fields;
}

/** One value stands for a list, as on the command line, and a list of steps for a plan. */
function normalised(field: Field, value: unknown): unknown {
  const tidy = (one: unknown): unknown => (typeof one === "string" ? clean(one).trim() : one);
  if (field === "plan" && Array.isArray(value) && value.every((step) => typeof step === "string"))
    return value.map((step) => `- [ ] ${step.replace(/^\[ ?\] */, "").replace(/\s+/g, " ")}`).join("\n");
  if (!LISTS.has(field)) return field === "ref" || field === "parent" ? tidy(value) : value;
  const parts: unknown = typeof value === "string" && field !== "externalRef" ? value.split(",") : value;
  return [parts]
    .flat()
    .map(tidy)
    .filter((one) => one !== null && one !== "");
}

function toDraft({ values, typed }: Fields, refs: readonly string[], complain: Complain): Draft | null {
  const parsed = z.safeParse(draftSchema, values, { reportInput: true });
  for (const { path, input, message } of parsed.error?.issues ?? []) {
    const field = path[0] as Field;
    const found = input === undefined ? "missing" : show(input);
    complain(typed[field], `${typed[field] ?? field} is ${found}. Give ${message}.`);
  }
  if (!parsed.success) return null;

  for (const field of LINKS) {
    for (const name of [parsed.data[field] ?? []].flat()) {
      if (refs.includes(name) || readTaskName(name.normalize("NFKC"))) continue;
      const nearest = refs.find((ref) => bare(ref) === bare(name)) ?? closest(name.slice(0, 100), [...refs]);
      const remedy = refs.length > 0 ? `The nearest id is "${nearest}".` : "Give that task an id.";
      const trouble = `${typed[field]} names ${show(name)}, which is neither an id in this file nor an issue.`;
      complain(typed[field], `${trouble} ${remedy}`);
    }
  }
  try {
    return { ...parsed.data, plan: checkedPlan(parsed.data.plan) };
  } catch (error) {
    complain(typed.plan, asUserError(error).message);
    return null;
  }
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function bare(key: string): string {
  return clean(key)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[-_\s]/g, "");
}

function show(value: unknown): string {
  return shorten(JSON.stringify(value));
}
