// Task Master's tasks.json: `{ tasks }`, or one such object for each tag.
import * as z from "zod";
import { capitalised } from "../../model/spelling.ts";
import { quoted } from "../../model/wording.ts";
import { priorityOfValue } from "../../text/priority.ts";
import { checked, parseJson } from "../entries.ts";
import { nameSome } from "../export.ts";
import type { Format } from "../format.ts";
import { isClosed, requireFewEnough, stageOf, type Plan, type PlanTask } from "./plan.ts";

const REMEDY = "Mend it there, and try again.";
const MAIN_TAG = "master";
const ID = "Expected an id such as 3 or 3.1";

const id = z
  .union(
    [
      z.number(),
      z
        .string()
        .trim()
        .regex(/^[^\s#]{1,40}$/, ID),
    ],
    ID,
  )
  .transform(String);
const subtask = z.looseObject({
  id,
  title: z.string(),
  status: z.string().nullish(),
  priority: z.string().nullish(),
  dependencies: z.array(id).nullish(),
});
const task = subtask.extend({ subtasks: z.array(subtask).nullish() });
const tagged = z.looseObject({ tasks: z.array(task) });

/** They come first, in this order. Any other text follows under its own name. */
const SECTIONS = ["details", "testStrategy", "acceptanceCriteria"];
/** Task Master's own notes, which say nothing about the work. */
const BOOKKEEPING = ["updatedAt", "createdAt", "parentId", "parentTaskId", "expansionPrompt", "recommendedSubtasks"];

export const taskMaster: Format = {
  name: "task-master",
  planReader: {
    tool: "Task Master",
    expected: "Task Master's tasks.json",
    files: /^(?:(?:\.taskmaster\/)?tasks\/)?tasks\.json$/,
    // Other tools write { "tasks": [] } too, and name their links otherwise. A comment or a fence on top gets JSON's error.
    fits: (text) =>
      /^\s*(?:\{|\/\/|```json)/.test(text) &&
      /"(tasks|id|number)"\s*:/.exec(text)?.[1] === "tasks" &&
      /"(?:dependencies|status)"\s*:|"tasks"\s*:\s*\[\s*\]/.test(text) &&
      !/"blocked-?by"\s*:/i.test(text),
    read: (files, name) => readTags([...files.values()][0]!, name),
  },
};

function readTags(text: string, name: string): Plan {
  const top = parseJson(text, name, REMEDY) as Record<string, unknown>;
  const tags = (Array.isArray(top.tasks) ? [[MAIN_TAG, top] as const] : Object.entries(top))
    .filter(([, value]) => "tasks" in Object(value))
    .toSorted(([a], [b]) => Number(b === MAIN_TAG) - Number(a === MAIN_TAG));
  const tasks: PlanTask[] = [];
  const copies: string[] = [];
  const firstSeen = new Map<string, PlanTask>();
  for (const [tag, value] of tags) {
    const place = value === top ? name : `${name}, tag ${quoted(tag)}`;
    const listed = checked(tagged, { value, place }, REMEDY).tasks;
    requireFewEnough(listed.length, name);
    const prefix = tag === MAIN_TAG ? "" : `${tag.replace(/[\s#]+/g, "-")}/`;
    const own = listed.flatMap((one) => withSubtasks(one, tag));
    // A tag often starts as a copy of another. A task that has the same words there is one piece of work.
    const copied = new Map<string, PlanTask>();
    const inFile = (local: string): string => copied.get(local)?.id ?? prefix + local;
    const likeness = ({ id, title, text, parent }: PlanTask): string =>
      JSON.stringify([id, title, text, parent && inFile(parent)]);
    for (const one of own) if (firstSeen.has(likeness(one))) copied.set(one.id, firstSeen.get(likeness(one))!);
    for (const one of own) {
      const [first, blockedBy] = [copied.get(one.id), one.blockedBy.map(inFile)];
      if (first) {
        copies.push(prefix + one.id);
        first.blockedBy.push(...blockedBy);
        if (first.stage === "open") Object.assign(first, { stage: one.stage, status: one.status, why: one.why });
      } else {
        tasks.push({ ...one, id: prefix + one.id, blockedBy, parent: one.parent && inFile(one.parent) });
        firstSeen.set(likeness(one), tasks.at(-1)!);
      }
    }
  }
  const dropped = BOOKKEEPING.filter((field) => text.includes(`"${field}"`)).map(quoted);
  return {
    name: "",
    tasks,
    warnings: [copies.length > 0 && `Read once, since an earlier tag has the same task: ${nameSome(copies)}.`],
    leftOut: [dropped.length > 0 && `Left out: the fields ${dropped.join(", ")}.`],
  };
}

function withSubtasks({ subtasks, ...given }: z.output<typeof task>, tag: string): PlanTask[] {
  const parent = toTask(given, tag);
  // Within a task, a bare number is a sibling's.
  const full = (local: string): string => (local.includes(".") ? local : `${parent.id}.${local}`);
  const children = (subtasks ?? []).map((one): PlanTask => {
    const dependencies = one.dependencies?.map(full);
    const child = toTask({ ...one, id: full(one.id), dependencies, priority: one.priority ?? given.priority }, tag);
    const isLeftOver = isClosed(parent.stage) && !isClosed(child.stage);
    const hold = { stage: "held", why: `its parent's status is ${quoted(parent.status)}` } as const;
    return { ...child, parent: parent.id, ...(isLeftOver && hold) };
  });
  return [parent, ...children];
}

function toTask(given: z.output<typeof subtask>, tag: string): PlanTask {
  const { id, title, status, priority, dependencies, description, ...rest } = given;
  const others = [...new Set([...SECTIONS, ...Object.keys(rest)])]
    .filter((field) => !BOOKKEEPING.includes(field))
    .map((field) => ({ field, value: rest[field], text: asText(rest[field]) }));
  const sections = others.map(({ field, text }) => {
    const heading = capitalised(field.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
    return text?.trim() && `## ${heading}\n\n${text}`;
  });
  const data = others.filter(({ value, text }) => value != null && text === null);
  return {
    id,
    title: `Task ${id}: ${title}`,
    text: [asText(description) ?? (description == null ? null : JSON.stringify(description)), ...sections],
    status: status || "pending",
    stage: stageOf(status || "pending"),
    blockedBy: dependencies ?? [],
    priority: priorityOfValue(priority ?? ""),
    labels: tag === MAIN_TAG ? [] : [`tag:${tag}`.slice(0, 50)],
    details: Object.fromEntries(data.map(({ field, value }) => [field, value])),
  };
}

function asText(value: unknown): string | null {
  if (typeof value === "string") return value;
  const isList = Array.isArray(value) && value.every((one) => typeof one === "string");
  return isList ? value.map((one) => `- ${one}`).join("\n") : null;
}
