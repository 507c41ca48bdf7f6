import { call, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { withTaskSession, type TaskSession } from "./task-session.ts";
import type { Scope } from "./mirror-reader.ts";
import { isLive, type Context } from "./context.ts";
import { findTask, idInQueue, numbersOf, underAnyName } from "./task-name.ts";
import { withView } from "./with-view.ts";

/** One task, as the context's source has it. `session` is given only if `isLive`. */
export function withTask<T>(
  context: Context,
  name: string,
  use: (verdict: Verdict, queue: Queue, session?: TaskSession) => T | Promise<T>,
  scope?: Scope,
): Promise<T> {
  if (!isLive(context))
    return withView(context, numbersOf(name), ({ queue }) => use(findIn(context, queue, name), queue));
  return withTaskSession(
    context,
    async (session) => {
      const { verdict, queue } = await session.readTask(name);
      return use(verdict, queue, session);
    },
    scope,
  );
}

/** The named task in a queue that `withView` gave for this context. */
export function findIn(context: Context, queue: Queue, typed: string): Verdict {
  const { kind } = context.source;
  const name = underAnyName(context, queue.snapshot.repo, typed);
  const id = idInQueue(queue, name);
  if (kind !== "journal" || queue.verdict(id))
    return findTask(queue, name, kind === "export" || kind === "mirror" ? kind : "github");
  throw new UserError(
    "not-found",
    say`The mirror did not hold ${id} at that time: it was not yet opened, or was long closed. ${call("history", { task: null })} gives its dates.`,
  );
}
