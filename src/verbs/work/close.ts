import * as z from "zod/mini";
import { call, field, say, type Text } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { Id } from "../../core/model/id.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { listed } from "../../core/model/wording.ts";
import { latest } from "../../core/graph/record/work.ts";
import { composeSummary } from "../../core/text/record/summary.ts";
import type { Author } from "../../engine/claims/author.ts";
import { readTaskAndThread, taskOf, withAuthor } from "../../engine/claims/refresh-task.ts";
import { moveOwnLabels } from "../../engine/claims/own-labels.ts";
import type { TaskSession, TaskView } from "../../engine/session/task-session.ts";
import { Editor } from "../edit/write/editor.ts";
import { refuseLifting, reopenIfHeld, type Actor } from "../edit/write/holds.ts";
import { verb } from "../declare/verb.ts";
import { addRecord, requireOwnership } from "../../engine/claims/post-record.ts";
import { summaryFields } from "./records.ts";
import { keepingText } from "../../engine/session/unsent-text.ts";
import { flag, described } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";
import { unlandedRefusal } from "./landed.ts";
import type { Thread } from "../../engine/claims/thread.ts";

const closed = out.object("ClosedTask", {
  ...out.task.shape,
  newlyReady: out.noted(out.tasks, "What the closing made ready, in rank order."),
});
export type Closed = z.output<typeof closed>;

interface Closure {
  summary: string;
  /** Left out, it is `completed`, and a closed task keeps the reason that it has. */
  reason: Reason | undefined;
  needsSummary: boolean;
  /** Closes it even if it is on hold, or its work has not landed. */
  force: boolean;
  /** The caller has been through `requireLanded`. */
  isChecked?: boolean;
}

type Reason = "completed" | "not-planned";

/** gh writes `not planned`, and the API `not_planned`. */
const reasonField = z.optional(
  z.pipe(z.pipe(z.string(), z.transform(readReason)), z.enum(["completed", "not-planned"], "completed or not-planned")),
);

/** Without GraphQL each of these costs several requests. */
const MOST_DEPENDENTS_READ = 10;

export const close = verb({
  summary: "close a task whose work has landed, and say what became ready",
  effect: "changes",
  preapproved: true,
  input: {
    ...summaryFields,
    reason: described(reasonField, "completed (the default) or not-planned", { short: "r", value: "reason" }),
    force: described(flag, "close it even if it is on hold, or its work has not landed"),
  },
  output: closed,
  run: (context, { task, agent, reason, force, ...parts }): Promise<Closed> => {
    const summary = composeSummary(parts);
    return keepingText(context, `${task}-summary`, summary, () =>
      withAuthor(
        context,
        agent,
        (session, author) => closeTask(session, task, author, { summary, reason, needsSummary: true, force }),
        "close",
      ),
    );
  },
});

export async function closeTask(session: TaskSession, name: string, author: Author, closure: Closure): Promise<Closed> {
  const { summary, reason = "completed", needsSummary, force } = closure;
  const { thread, verdict, queue } = await readTaskAndThread(session, name);
  const { id, number } = thread.item;
  await requireOwnership(session, thread, author);
  const editor = await Editor.at(session);
  const actor = { agent: author.agent, force };
  refuseClosingOnHold(editor, { verdict, queue }, actor);
  if (!closure.isChecked) await requireLanded(session, { verdict, queue, thread }, author, closure);
  if (needsSummary && summary === "" && !latest(thread.ledger, "summary")) {
    throw new UserError("bad-usage", `#${number} has no summary, and whoever builds on it will need one.`, {
      field: "body",
      advice: say`Say what was built with ${field("body")}, each decision with ${field("decision")}, and what is not verified with ${field("unverified")}.`,
    });
  }
  if (summary !== "") await addRecord(session, thread, author, { kind: "summary", text: summary });

  const waiting = new Set([...queue.frees(id), ...queue.dependents(id)]);
  const affected = [...waiting].filter((other) => queue.verdict(other));
  const before =
    affected.length > 0 && !session.isNearby
      ? (await session.readTask(name, affected.slice(0, MOST_DEPENDENTS_READ))).queue
      : queue;

  const { status } = verdict.facts.item;
  const closes = status === "open" || (closure.reason !== undefined && status !== reason);
  if (closes) {
    // GitHub ignores a reason unless the state changes with it.
    if (status !== "open") await session.rest.setStatus(id, "open");
    const asClosed = await session.rest.setStatus(id, reason).catch((error: unknown) => {
      if (status === "open" || !(error instanceof UserError)) throw error;
      const left = `#${number} was reopened to change its reason, and may still be open. Close it again.`;
      throw error.followedBy(left);
    });
    if (status === "open") await reopenIfHeld(editor, queue, id, actor, asClosed);
    if (reason === "completed") for (const text of unfinishedWork(queue, id)) session.notice(text);
  } else if (status !== reason) {
    const how = status === "duplicate" ? "a duplicate" : "not planned";
    session.notice(
      say`#${number} was closed already, as ${how}, and stays so. Giving completed as ${field("reason")} changes that.`,
    );
  }
  const closing = closes ? { status: reason, closedAt: session.rest.now() } : {};
  const after = await moveOwnLabels(session, await session.amend(id, { ...closing, comments: thread.comments }));
  const freed = after.queue.ready.filter((other) => before.verdict(other.id)?.state !== "ready");
  return { ...taskOf(after), newlyReady: session.inRankOrder(freed).map((other) => toTask(after.queue, other.id)) };
}

/** Refuses to close as completed what has not landed. The summary is posted all the same, as the merge will need it. */
export async function requireLanded(
  session: TaskSession,
  { thread, ...view }: TaskView & { thread: Thread },
  author: Author,
  { summary, reason, force }: Pick<Closure, "summary" | "reason" | "force">,
): Promise<void> {
  const { status } = view.verdict.facts.item;
  const completes = status === "open" ? reason !== "not-planned" : reason === "completed" && status !== reason;
  const refusal = completes && !force ? await unlandedRefusal(session, view, author) : null;
  if (!refusal) return;
  if (summary === "") throw refusal;
  await addRecord(session, thread, author, { kind: "summary", text: summary });
  throw refusal.followedBy("The summary is posted, and need not be given again.");
}

function readReason(text: string): string {
  const reason = text.toLowerCase().replace(/[ _]/, "-");
  if (reason !== "duplicate") return reason;
  const advice = say`Give completed or not-planned; ${call("link", { task: null, duplicateOf: null })} closes a duplicate.`;
  throw new UserError("bad-usage", `reason is ${JSON.stringify(text)}.`, { field: "reason", advice });
}

export function refuseClosingOnHold(editor: Editor, { verdict: { id }, queue }: TaskView, actor: Actor): void {
  refuseLifting(editor, queue, actor, {
    touched: [id],
    change: (item) => (item.id === id ? { ...item, status: "completed" } : item),
  });
}

/** Closing a task frees what waits on it, even if its own children or blockers are not done. */
function unfinishedWork(queue: Queue, id: Id): Text[] {
  const name = plainNamer(queue);
  const children = queue.children(id).filter((child) => queue.facts(child)?.item.status === "open");
  const undo = say`If that was too early, ${call("update", { task: queue.facts(id)!.item.number, reopen: true })} reopens it.`;
  return [
    children.length > 0 && `${name(id)} still has open children: ${listed(children, (child) => name(child))}.`,
    queue.verdict(id)?.state === "blocked" && `${name(id)} was not free to start. ${queue.reasons(id, name)[0]}`,
  ].flatMap((end) => (end ? say`${end} ${undo}` : []));
}
