import { COMMAND_LINE, word, type Wording } from "../../core/model/message.ts";
import { prose, echo } from "../../core/briefing/echo.ts";
import { UserError } from "../../core/model/user-error.ts";
import { isFailure } from "../../adapters/github/github.ts";
import { isAnswered, type DueCommand } from "../../engine/reconcile/plan/commands-due.ts";
import { writeReply, type CommandName } from "../../core/text/record/commands.ts";
import type { TaskSession, TaskView } from "../../engine/session/task-session.ts";
import type { View } from "../../engine/sync/view.ts";
import { queueBriefing } from "../../core/briefing/queue-briefing.ts";
import { taskBriefing } from "../../core/briefing/task-briefing.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { agentName } from "../../adapters/host/agent.ts";
import { newNonce, type Author } from "../../engine/claims/author.ts";
import { claimTask, renewClaim } from "../../verbs/work/claim.ts";
import { claimNext } from "../../verbs/work/next.ts";
import { releaseClaim } from "../../verbs/work/release.ts";
import { linkTask, unlinkTask, type Linker } from "../../verbs/edit/links/link.ts";
import { brief } from "../../verbs/read/prime.ts";
import { handOff } from "../../verbs/work/records.ts";
import { readTaskName } from "../../engine/session/task-name.ts";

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

interface CommandCall extends DueCommand {
  session: TaskSession;
  view: View;
  /** The id of the item that was commented on. */
  task: string;
  author: Author;
}

/** Does what a command asks, and gives the Markdown of a reply. Doing it again after a kill changes nothing more. */
function carryOut(session: TaskSession, view: View, due: DueCommand): Promise<string> {
  const { facts, comment, command } = due;
  const agent = agentName(command.agent ?? comment.author!, "--agent");
  const author = { agent, nonce: newNonce(), answers: comment.id };
  return EFFECTS[command.name]({ ...due, session, view, task: facts.item.id, author });
}

const EFFECTS: Record<CommandName, (call: CommandCall) => Promise<string>> = {
  prime,
  claim,
  async release(call) {
    const { session, task, author, command } = onItsOwnTask(call);
    await releaseClaim(session, task, author, command);
    return "There is no claim left to release.";
  },
  async handoff(call) {
    const { session, task, author, command } = onItsOwnTask(call);
    await handOff(session, task, author, command.text, command.failed);
    return "That handoff is recorded already.";
  },
  async "blocked-by"(call) {
    const blockedBy = names(call.command.argument);
    if (blockedBy.length === 0) throw noNumbers("blocked-by");
    return sentences((await linkTask(call.session, call.task, { blockedBy }, linker(call))).changes);
  },
  async unblock(call) {
    const { session, task, command } = call;
    const taskView = command.argument === "" ? await session.readTask(task) : null;
    const blockedBy = taskView ? openBlockers(taskView) : names(command.argument);
    const unlinked = taskView?.verdict.facts.unlinked !== undefined;
    if (blockedBy.length === 0 && !taskView) throw noNumbers("unblock");
    if (blockedBy.length === 0 && !unlinked) return "It has no open blocker of its own.";
    const actor = { ...linker(call), found: taskView !== null };
    return sentences((await unlinkTask(session, task, { blockedBy, unlinked }, actor)).changes);
  },
  resume: () => Promise.resolve("Dispatch no longer counts the failures before this."),
};

/** An insider may link a claimed task, but lifts a hold only with `--force`. */
function linker({ author, command }: CommandCall): Linker {
  return { agent: author.agent, force: true, keepHolds: !command.force, byComment: true };
}

/** Refuses a command that was meant for another task than the one that it was written on. */
function onItsOwnTask(call: CommandCall): CommandCall {
  const { facts, command } = call;
  const named = /^#\d+$/.test(command.argument) ? command.argument : null;
  if (!facts.isQueue && (named === null || named === `#${facts.item.number}`)) return call;
  throw new UserError(
    "bad-usage",
    `\`/${command.name}\` acts on the issue that it is written on. Write it on ${named ?? "the task itself"}.`,
  );
}

async function prime({ session, view, task, facts, command }: CommandCall): Promise<string> {
  const [named] = names(command.argument);
  if (facts.isQueue && named === undefined)
    return queueBriefing(view.queue, { closed: view.closed, posted: true }).text;
  const { queue, verdict } = await session.readTask(named ?? task);
  return (await brief(session.context, queue, verdict.id, { session, reply: true })).text;
}

async function claim(call: CommandCall): Promise<string> {
  const { session, view, task, facts, command, author } = call.facts.isQueue ? call : onItsOwnTask(call);
  const [named] = names(command.argument);
  // A run that was killed may have made the claim, on another issue, and not the reply.
  const target = claimedFor(view.queue, author.answers!) ?? (facts.isQueue ? named : task);
  if (target === task && view.queue.facts(task)!.work.claim?.agent === author.agent) {
    await renewClaim(session, task, author);
    return `The claim of ${echo(author.agent, 130)} is renewed.`;
  }
  const unlocked = view.queue.ready.filter((verdict) => !verdict.facts.item.locked);
  const offer = { ids: unlocked.map(({ id }) => id), queue: view.queue };
  const taskView = await (target === undefined
    ? claimNext(session, offer, author)
    : claimTask(session, target, author, command.force, { renews: true }));
  if (!taskView) return "No task is ready.";
  const { queue, verdict } = taskView;
  return `${echo(author.agent, 130)} has claimed #${verdict.facts.item.number}.\n\n${taskBriefing(queue, verdict.id, { posted: true, reply: true })}`;
}

function claimedFor(queue: Queue, commandId: number): string | undefined {
  return queue.verdicts.find(
    ({ facts: { work } }) => work.claim && work.ledger.turns.at(-1)!.claim!.answers === commandId,
  )?.id;
}

/** The references that the text begins with. What follows them is the commenter's remark. */
function names(text: string): string[] {
  const words = text
    .split(/[\s,;]+/)
    .filter((word) => !/^(?:and|&|)$/i.test(word))
    .map((word) => word.replace(/[.:!]$/, ""));
  const end = words.findIndex((word) => readTaskName(word) === null);
  return end < 0 ? words : words.slice(0, end);
}

function openBlockers({ queue, verdict }: TaskView): string[] {
  return queue.blockers(verdict.id).flatMap(({ id, resolved }) => (resolved ? [] : [id]));
}

function noNumbers(name: CommandName): UserError {
  return new UserError(
    "bad-usage",
    `The command names no issue. Put the numbers straight after it, as in \`/${name} #12 #13\`.`,
  );
}

function sentences(texts: readonly string[]): string {
  return texts.map((text) => prose(text, 1000)).join("\n");
}
