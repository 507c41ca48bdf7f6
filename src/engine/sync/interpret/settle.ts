import type { Id } from "../../../core/model/id.ts";
import type { Item, Login, Time } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { MINUTE } from "../../../core/model/time.ts";

export const LONGEST_SETTLE = 5 * MINUTE;

/**
 * When each new issue may be offered: at the first pause of `settle` in its author's opening and linking of issues,
 * and five minutes after it was opened at the latest. Issues that have settled are left out.
 */
export function settleTimes(
  issues: readonly Item[],
  linking: readonly { by: Login; at: Time }[],
  settle: number,
  now: Time,
): Map<Id, Time> {
  const times = new Map<Id, Time>();
  if (settle === 0) return times;
  const recent = issues.filter((issue) => issue.createdAt > now - LONGEST_SETTLE);
  const acts = [
    ...recent.map((issue) => ({ by: issue.author, at: issue.createdAt, id: issue.id })),
    ...linking.map((act) => ({ ...act, id: null })),
  ];

  const pauses = new Map<Login | null, { next: Time; over: Time }>();
  for (const { by, at, id } of acts.toSorted((a, b) => b.at - a.at)) {
    const later = pauses.get(by);
    const over = later && later.next - at < settle ? later.over : at + settle;
    pauses.set(by, { next: at, over });
    const settlesAt = Math.min(over, at + LONGEST_SETTLE);
    if (id !== null && settlesAt > now) times.set(id, settlesAt);
  }
  return times;
}

/** When the first of the tasks that are held only for being new will be ready. Null if there is none. */
export function nextToSettle(queue: Queue): Time | null {
  const times = queue.verdicts.filter(({ settling }) => settling).map(({ facts }) => facts.settlesAt!);
  return times.length === 0 ? null : times.reduce((a, b) => Math.min(a, b));
}
