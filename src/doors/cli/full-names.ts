import type { Task } from "../../core/model/task.ts";

/**
 * A result for people who read several repositories together, where a number alone would be ambiguous. Its tasks lose
 * their numbers, so they are printed by id.
 */
export function withFullNames<T>(result: T): T {
  const { number, tasks, startWith } = result as { number?: unknown; tasks?: Task[]; startWith?: Task[] };
  return {
    ...result,
    ...(number !== undefined && { number: null }),
    ...(tasks && { tasks: tasks.map(withFullNames) }),
    ...(startWith && { startWith: startWith.map(withFullNames) }),
  };
}

/** How a command names the task. Null for an export's task that is no issue. */
export function argumentFor({ id, number }: Task): string | null {
  if (number !== null) return String(number);
  const [repo, digits] = id.split("#");
  return digits === undefined ? null : `${digits} --repo ${repo}`;
}
