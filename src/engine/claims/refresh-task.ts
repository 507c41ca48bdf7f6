import type { Scope } from "../session/mirror-reader.ts";
import type { Task } from "../../core/model/task.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { type TaskSession, type TaskView, withTaskSession } from "../session/task-session.ts";
import { moveOwnLabels } from "./own-labels.ts";
import { Thread } from "./thread.ts";
import { authorAt, type Author } from "./author.ts";
import type { Context } from "../session/context.ts";

/** The task as verbs return it, with the labels that the verb has just moved. */
export function taskOf({ verdict, queue }: TaskView): Task {
  return { ...toTask(queue, verdict.id), labels: verdict.facts.item.labels.map(({ name }) => name) };
}

/** The task and its thread as they are now, in agreement. */
export async function readTaskAndThread(session: TaskSession, name: string): Promise<TaskView & { thread: Thread }> {
  const view = await session.readTask(name);
  const thread = await Thread.of(session, view.verdict.facts.item);
  if (!thread.isFresh) await thread.read();
  const same = JSON.stringify(thread.comments) === JSON.stringify(thread.item.comments);
  const agreed = same ? view : await session.amend(thread.item.id, { comments: thread.comments });
  thread.rejections = agreed.verdict.facts.work.ledger.rejections;
  return { ...agreed, thread };
}

/** Evaluates the task again after a write to its thread, and moves its labels to match. */
export async function afterWrite(session: TaskSession, thread: Thread): Promise<TaskView> {
  return moveOwnLabels(session, await session.amend(thread.item.id, { comments: thread.comments }));
}

/** Opens a session for a command that posts as this agent. A bad name is refused before GitHub is asked anything. */
export async function withAuthor<T>(
  context: Context,
  agent: string | undefined,
  use: (session: TaskSession, author: Author) => Promise<T>,
  scope?: Scope,
): Promise<T> {
  const author = authorAt(context, agent);
  return withTaskSession(context, (session) => use(session, author), scope);
}
