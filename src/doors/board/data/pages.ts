import type { State, Task, TaskPage } from "../../server/contract.ts";
import { get } from "./api.ts";
import { filterQuery, type Filters } from "./route.ts";

const LARGEST_PAGE = 500;

export type CardTask = Task & { caption?: string };

export interface Listed {
  state: State;
  tasks: CardTask[];
  total: number;
}

export async function loadFirst(count: number, state: State, filters: Filters, signal: AbortSignal): Promise<Listed> {
  const query = filterQuery({ ...filters, search: filters.search.trim() });
  query.set("state", state);
  if (state === "closed") query.set("order", "recent");
  // A change between two pages can put a task on both.
  const tasks = new Map<string, CardTask>();
  let total = 0;
  for (let offset: number | null = 0; offset !== null && offset < count;) {
    query.set("offset", String(offset));
    query.set("limit", String(Math.min(count - offset, LARGEST_PAGE)));
    const page: TaskPage = await get<TaskPage>(`tasks?${query.toString()}`, signal);
    for (const task of page.tasks) tasks.set(task.id, { ...task, caption: page.captions?.[task.id] });
    total = page.total;
    offset = page.nextOffset;
  }
  return { state, tasks: [...tasks.values()], total };
}
