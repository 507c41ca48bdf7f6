import { UserError } from "../../core/model/user-error.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { withDesk, type Desk } from "./task-session.ts";
import { withView } from "./open-queue.ts";
import { isLive, type Where } from "./context.ts";
import { findTask, idInQueue, numbersOf, underAnyName } from "./task-name.ts";

/** One task as an export, the mirror or GitHub has it. `desk` is there only if `isLive`. */
export function withTask<T>(
  where: Where,
  name: string,
  use: (verdict: Verdict, queue: Queue, desk?: Desk) => T | Promise<T>,
): Promise<T> {
  if (!isLive(where)) return withView(where, numbersOf(name), ({ queue }) => use(findIn(where, queue, name), queue));
  return withDesk(where, async (desk) => {
    const { verdict, queue } = await desk.look(name);
    return use(verdict, queue, desk);
  });
}

/** The task in a view that `withView` gave for `where`. */
export function findIn(where: Where, queue: Queue, typed: string): Verdict {
  const { kind } = where.source;
  const name = underAnyName(where, queue.snapshot.repo, typed);
  const id = idInQueue(queue, name);
  if (kind !== "journal" || queue.verdict(id))
    return findTask(queue, name, kind === "export" || kind === "mirror" ? kind : "github");
  throw new UserError(
    "not-found",
    `The mirror did not hold ${id} at that time: it was not yet opened, or was long closed. \`readyq history\` gives its dates.`,
  );
}
