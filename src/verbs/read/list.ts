import * as z from "zod/mini";
import type { Task } from "../../core/model/task.ts";
import { readVerdicts } from "../../adapters/mirror/verdicts.ts";
import { QUEUE_STATES, type State, STATES } from "../../core/model/states.ts";
import { locate, type Context } from "../../engine/session/context.ts";
import { filterFields, isFiltered, matcher, type Filter } from "../../engine/session/task-filter.ts";
import { count, flag, verb } from "../declare/verb.ts";

export interface TaskList {
  tasks: Task[];
  total: number;
  syncedAt: string;
}

export interface Query {
  states: State[];
  /** Of the closed tasks, only those closed as not planned. */
  notPlanned: boolean;
  filter: Filter;
  search: string;
  /** Of several repositories, the one to list. */
  repo: string | undefined;
  order: "recent" | undefined;
  offset: number;
  most: number;
}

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

export const list = verb(
  z.object({
    state: z._default(z.array(stateName, "a list"), []),
    notPlanned: flag,
    ...filterFields,
    search: z._default(z.string("words to look for").check(z.trim()), ""),
    repo: z.optional(z.string("owner/name").check(z.trim(), z.toLowerCase())),
    order: z.optional(z.literal("recent", "recent, or leave it out")),
    offset: count(0),
    /** 0 is all. */
    limit: count(20),
  }),
  async (context, { state: named, notPlanned, search, repo, order, offset, limit, ...filter }): Promise<TaskList> => {
    const open = named.length === 0 || named.includes("open");
    const states = STATES.filter(
      (state) =>
        named.includes("all") || named.includes(state) || (open && QUEUE_STATES.some((other) => other === state)),
    );
    if (states.includes("closed") && context.source.kind !== "export") context.notice?.(FEW_CLOSED);
    const query: Query = { states, notPlanned, filter, search, repo, order, offset, most: limit || Infinity };
    // The stored verdicts answer without loading the code that evaluates, which is most of start-up.
    return listStored(context, query) ?? (await import("./list-evaluated.ts")).listEvaluated(context, query);
  },
);

function listStored(context: Context, query: Query): TaskList | null {
  const { states, notPlanned, filter, search, repo, order, offset, most } = query;
  if (context.source.kind !== "mirror" || notPlanned || search !== "" || repo !== undefined || order !== undefined)
    return null;
  const filtered = isFiltered(filter);
  const stored = readVerdicts(locate(context).mirrorPath, states, filtered ? Infinity : offset + most);
  if (!stored || (stored.evaluation.changesAt ?? Infinity) <= context.clock.now()) return null;

  const { projects, viewer, notices, syncedAt } = stored.evaluation;
  for (const notice of notices) context.notice?.(notice);
  const tasks = stored.tasks.filter(matcher(filter, projects, viewer));
  return {
    tasks: tasks.slice(offset, offset + most),
    total: filtered ? tasks.length : stored.total,
    syncedAt: new Date(syncedAt).toISOString(),
  };
}
