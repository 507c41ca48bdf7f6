import { COMMAND_LINE, word, type Wording } from "../../core/model/message.ts";
import { prose } from "../../core/briefing/echo.ts";
import { UserError } from "../../core/model/user-error.ts";
import { isFailure } from "../../adapters/github/github.ts";
import { isAnswered, type DueCommand } from "../../engine/reconcile/plan/commands-due.ts";
import { writeReply } from "../../core/text/record/commands.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { carryOut } from "./carry-out.ts";
import type { View } from "../../engine/sync/view.ts";

/** The comment that does what a verb does, where there is one. */
const COMMANDS: Record<string, string> = {
  next: "/claim",
  claim: "/claim",
  release: "/release",
  handoff: "/handoff",
  prime: "/prime",
};

/** For someone with no CLI. What no comment can do keeps its command line. */
const AS_COMMENTS: Wording = {
  offers: (mention) => ("field" in mention ? ["agent", "force"].includes(mention.field) : mention.verb in COMMANDS),
  word(mention) {
    if ("field" in mention || !(mention.verb in COMMANDS)) return COMMAND_LINE.word(mention);
    const comment = `\`${COMMANDS[mention.verb]}${mention.input.force ? " --force" : ""}\``;
    return mention.input.task === undefined ? `${comment} on the queue issue` : comment;
  },
};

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

    text = `That was not done. ${prose(word(error.text, AS_COMMENTS), 2000)}`;
  }
  if (!(await isOpen())) return;
  // A briefing quotes the issue, which may hold a key. Refused, the reply would be tried again on every run.
  const masked = session.rest.secrets.mask(text);
  await session.rest.postComment(id, writeReply(command.name, comment.id, `${url}#issuecomment-${comment.id}`, masked));
}

/** Trying again would give the same refusal, so it is the answer. */
function isFinal(error: unknown): error is UserError {
  return isFailure(error, "forbidden", "refused") || (error instanceof UserError && error.exitCode !== 1);
}
