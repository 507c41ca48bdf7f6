import * as z from "zod/mini";
import type { Time } from "../../core/model/item.ts";
import { isCurrent, readVerdicts } from "../../adapters/mirror/verdicts.ts";
import { QUEUE_STATES, STATES } from "../../core/model/states.ts";
import { locate, type Context } from "../../engine/session/context.ts";
import { isFiltered, matcher, needsQueue } from "../../engine/session/task-filter.ts";
import { verb } from "../declare/verb.ts";
import { taskList, type TaskList } from "../declare/outputs.ts";
import { count, flag, filterFields, described, READS_ANY_QUEUE } from "../declare/inputs.ts";
import type { Query } from "./list-evaluated.ts";

export const STATE_NAMES = [...STATES, "open", "all"] as const;

/** As people type it: `Ready`, `in progress`, `IN_REVIEW`. */
export function asStateName(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

const stateName = z.pipe(
  z.pipe(z.string("a state"), z.transform(asStateName)),
  z.enum(STATE_NAMES, `one of: ${STATE_NAMES.join(", ")}`),
);

const FEW_CLOSED =
  "The mirror holds only the closed items that are recent or linked to open ones. GitHub lists them all.";

const fields = {
  ...filterFields,
  search: described(
    z._default(z.string("words to look for").check(z.trim()), ""),
    "only tasks with these words in their title, labels or agent, or this number",
    { short: "S", value: "words", notEmpty: true },
  ),
  order: described(
    z.optional(z.enum(["recent"], "recent, or leave it out")),
    "recent: the latest closed or changed first (default: by state, then rank or number)",
    { value: "order" },
  ),
  offset: described(count(0), "how many tasks to skip"),
  limit: described(count(20), "the most tasks to list; 0 is all (default: 20)", { short: "L" }),
};

const listing = { ...READS_ANY_QUEUE, preapproved: true, tools: ["ready"], output: taskList } as const;

export const ready = verb({
  ...listing,
  summary: "list the tasks that can start now, in rank order",
  input: fields,
  run: (context, input) => list(context, { ...input, state: ["ready"] }),
});

export const blocked = verb({
  ...listing,
  summary: "list the tasks that wait on something",
  input: fields,
  absentFrom: ["http"],
  run: (context, input) => list(context, { ...input, state: ["blocked"] }),
});

export const list = verb({
  ...listing,
  summary: "list tasks in any state",
  input: {
    state: described(
      z._default(z.array(stateName, "a list"), []),
      `open (the default), all, or any of: ${STATES.join(", ")}`,
      { short: "s", value: "states", notEmpty: true },
    ),
    ...fields,
    notPlanned: flag,
    repo: z.optional(z.string("owner/name").check(z.trim(), z.toLowerCase())),
  },
  run: async (
    context,
    { state: named, notPlanned, search, repo, order, offset, limit, ...filter },
  ): Promise<TaskList> => {
    const open = named.length === 0 || named.includes("open");
    const states = STATES.filter(
      (state) =>
        named.includes("all") || named.includes(state) || (open && QUEUE_STATES.some((other) => other === state)),
    );
    if (states.includes("closed") && context.source.kind !== "export") context.notice?.(FEW_CLOSED);
    const query: Query = { states, notPlanned, filter, search, repo, order, offset, most: limit || Infinity };
    // The stored verdicts answer without loading the code that evaluates, which is most of start-up.
    const stored = (now: Time): TaskList | null => listStored(context, query, now);
    const offline = context.source.kind === "mirror" ? stored(context.clock.now()) : null;
    return offline ?? (await import("./list-evaluated.ts")).listEvaluated(context, query, stored);
  },
});

function listStored(context: Context, query: Query, now: Time): TaskList | null {
  const { states, notPlanned, filter, search, repo, order, offset, most } = query;
  if (notPlanned || search !== "" || repo !== undefined || order !== undefined || needsQueue(filter)) return null;
  const filtered = isFiltered(filter);
  const stored = readVerdicts(locate(context).mirrorPath, states, filtered ? Infinity : offset + most);
  if (!stored || !isCurrent(stored.evaluation, now)) return null;

  const { projects, viewer, notices, syncedAt } = stored.evaluation;
  const tasks = stored.tasks.filter(matcher(filter, projects, viewer));
  // Only the whole queue tells a mistyped label from one that none of these tasks has.
  if (tasks.length === 0 && filter.label.length > 0) return null;
  for (const notice of notices) context.notice?.(notice);
  return {
    tasks: tasks.slice(offset, offset + most),
    total: filtered ? tasks.length : stored.total,
    syncedAt: new Date(syncedAt).toISOString(),
  };
}
