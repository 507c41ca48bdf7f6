import { prose } from "../../core/briefing/echo.ts";
import { UserError } from "../../core/model/user-error.ts";
import { isFailure } from "../../adapters/github/http/failure.ts";
import { isAnswered, type DueCommand } from "../../engine/reconcile/plan/commands-due.ts";
import { writeReply } from "../../core/text/record/commands.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { carryOut } from "./carry-out.ts";
import type { View } from "../../engine/sync/view.ts";

/** What a refusal may suggest, and the same for someone with no CLI. */
const AS_COMMENTS: [suggestion: RegExp, comment: string][] = [
  [/readyq next --claim/, "`/claim` on the queue issue takes the best ready task."],
  [/readyq claim \d/, "`/claim` takes this one."],
  [/--force claims/, "`/claim --force` takes this one all the same."],
  [/readyq release \d+ --force/, "`/release --force` ends the claim."],
  [/Only a person can decide/, "`--force` after the command does it all the same."],
  [/--agent/, "`--agent NAME` can follow any command."],
];

/** Carries out one command and sees that it has one answer. It throws only what a later run may get past. */
export async function answer(session: TaskSession, view: View, due: DueCommand): Promise<void> {
  const { facts, comment, command } = due;
  const { id, number, url } = facts.item;
  // Another run may be at the same command, and its effect may be its answer.
  const isOpen = async (): Promise<boolean> =>
    !isAnswered({ number, comments: await session.rest.comments(id) }, comment.id, view.queue.snapshot.settings);
  if (!(await isOpen())) return;

  let text: string;
  try {
    text = await carryOut(session, view, due);
  } catch (error) {
    if (!isFinal(error)) throw error;
    const forms = AS_COMMENTS.flatMap(([suggestion, form]) => (suggestion.test(error.message) ? form : []));
    text = `That was not done. ${prose(error.message, 2000)}`;
    if (error.exitCode === 3 && forms.length > 0) text += `\n\nAs a comment: ${forms.join(" ")}`;
  }
  if (!(await isOpen())) return;
  // A briefing quotes the issue, which may hold a key. Refused, the reply would be tried again on every run.
  const masked = session.rest.api.transport.secrets.mask(text);
  await session.rest.postComment(id, writeReply(command.name, comment.id, `${url}#issuecomment-${comment.id}`, masked));
}

/** Trying again would give the same refusal, so it is the answer. */
function isFinal(error: unknown): error is UserError {
  return isFailure(error, "forbidden", "refused") || (error instanceof UserError && error.exitCode !== 1);
}
