import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Text } from "../../core/model/message.ts";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Task } from "../../core/model/task.ts";
import type { Interrupts } from "../../adapters/host/processes/signals.ts";
import { forgetOccupant, noteOccupant, startWatchdog, stopOccupant } from "../../adapters/host/processes/orphans.ts";
import { Child } from "../../adapters/host/processes/child.ts";
import { checkoutDigest } from "../../adapters/host/git/git.ts";
import { removeWorktree } from "../../adapters/host/git/worktree.ts";
import { prepareWork } from "../delivery/prepare.ts";
import {
  attemptEnding,
  endAttempt,
  type AgentExit,
  type AttemptEnding,
  type AttemptResult,
} from "../../engine/claims/end-attempt.ts";
import { release } from "../../verbs/work/release.ts";
import { wasCutOff } from "../../adapters/host/agent-memory.ts";
import { stateDirOf, type Context } from "../../engine/session/context.ts";
import { fillIn } from "./placeholders.ts";
import { keepUntilStopped, supervise, type CommandEnd } from "./supervise.ts";
import type { Taken } from "../../verbs/work/take.ts";
import { STATE } from "../../core/model/states.ts";

/** What is the same for every task of a loop. */
export interface Launch {
  /** Its environment names the repository, so it means the same queue from any folder. */
  context: Context & { notice: (text: Text) => void };
  command: string[];
  /** The folder for worktrees, if each task gets one. */
  worktrees: string | null;
  grace: number;
  divertOutput: boolean;
  interrupts: Interrupts;
}

/** One run of the command on one task. These field names are a public contract. */
export interface Attempt {
  /** As it was left. */
  task: Task;
  agent: string;
  /** `unknown` means that GitHub could not be told, so the claim is left to lapse. */
  outcome: AttemptResult["outcome"] | "unknown";
  ending: AttemptEnding;
  exitCode: number | null;
  signal: string | null;
  stopped: CommandEnd["stopped"];
  /** The agent's client reached a rate or billing limit, as its hooks reported. */
  limited: boolean;
  /** The command went wrong by itself or changed nothing, and did not finish the task. */
  failed: boolean;
  /** The task's worktree, if it is still there. */
  worktree: string | null;
  /** Where the ignored files of a worktree that was removed are now, if it had any that cannot be made again. */
  savedFiles: string | null;
}

/** Runs the command on a claimed task, and leaves the task in order. Null if a signal came before the command began. */
export async function attempt(launch: Launch, taken: Taken, agent: string): Promise<Attempt | null> {
  const task = `#${taken.task.number}`;
  const worktree = launch.worktrees && join(launch.worktrees, String(taken.task.number));
  // Git facts are read where the work is.
  const context = { ...launch.context, cwd: worktree ?? launch.context.cwd };

  const startedAt = context.clock.now();
  let end: Ran | null = null;
  try {
    end = await runCommand(launch, context, taken, agent);
  } finally {
    // A release leaves the last handoff and its branch standing, and spends no attempt.
    if (!end) {
      await release(launch.context, { task, agent }).catch((error: Error) =>
        context.notice(`The claim on ${task} could not be released, so it is left to lapse. ${error.message}`),
      );
    }
  }
  if (!end) return null;

  const { code, signal, stopped, checkout } = end;
  const limited = wasCutOff(stateDirOf(context), agent, startedAt);
  const exit: AgentExit = stopped ? "interrupted" : limited ? "limit" : code === 0 ? "success" : "error";
  const left = await endAttempt(context, {
    task,
    agent,
    exit,
    text: (ending) => handoffText(end, ending),
    baseline: { checkout, body: taken.bodyDigest },
    expectsPull: code === 0,
  }).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    if (error.code === "not-found") return { ending: "lost" as const, outcome: "ended" as const, task: taken.task };
    context.notice(`No handoff could be posted on ${task}, so its claim is left to lapse. ${error.message}`);
    const claimEnd = stopped === "lost" || stopped === "held" ? { how: stopped } : null;
    return { ending: attemptEnding({ claimEnd, exit, changed: true }), outcome: "unknown" as const, task: taken.task };
  });
  const removed =
    worktree !== null && left.ending === "finished" ? await removeWorktree(launch.context, worktree) : null;
  if (removed) forgetOccupant(worktree!);
  return {
    ...left,
    agent,
    exitCode: code,
    signal,
    stopped,
    limited,
    failed: left.ending === "failed" || (left.ending === "handed-off" && exit === "error"),
    worktree: removed ? null : worktree,
    savedFiles: removed?.savedIn ?? null,
  };
}

interface Ran extends CommandEnd {
  /** The digest of the checkout before the command began. */
  checkout: string | undefined;
}

async function runCommand(
  launch: Launch,
  context: Launch["context"],
  taken: Taken,
  agent: string,
): Promise<Ran | null> {
  const { interrupts, grace, divertOutput } = launch;
  const number = taken.task.number!;
  // Not in the checkout, where it would count as uncommitted work.
  const folder = mkdtempSync(join(tmpdir(), "readyq-run-"));
  const done = new AbortController();
  // A status line would be drawn over the command's screen.
  const quiet = { ...context, progress: undefined };
  const keeping = keepUntilStopped(quiet, { task: `#${number}`, agent, lease: taken.lease, signal: done.signal });
  let child: Child | undefined;
  let callOffWatchdog: (() => void) | undefined;
  try {
    const notes: string[] = [];
    if (launch.worktrees && !interrupts.first) {
      await stopOccupant(context.cwd, grace, context.notice);
      notes.push(...(await prepareWork(launch.context, taken.start, context.cwd)).notes);
      for (const note of notes) context.notice(note);
    }
    if (interrupts.first) return null;

    const briefing = `${taken.briefing}\n\n${aboutThisRun(number, agent, notes)}`;
    const file = join(folder, "briefing.md");
    writeFileSync(file, `${briefing}\n`);
    const [program, ...args] = launch.command;
    const values = { briefing, "briefing-file": file, task: String(number), agent };
    const env = {
      ...context.env,
      ...(launch.worktrees && { PWD: context.cwd }),
      READYQ_AGENT: agent,
      READYQ_TASK: String(number),
      READYQ_TASK_URL: taken.task.url,
      READYQ_BRIEFING_FILE: file,
    };
    context.notice(`Running #${number} as ${agent}${launch.worktrees ? ` in ${context.cwd}` : ""}.`);
    const checkout = checkoutDigest(context.env, context.cwd);
    child = await Child.start([program!, ...fillIn(args, values)], { cwd: context.cwd, env, divertOutput });
    callOffWatchdog = startWatchdog({ ...child.root, grace, folder });
    if (launch.worktrees) noteOccupant(context.cwd, child.root);
    return { ...(await supervise(child, { keeping, interrupts, grace, notice: context.notice })), checkout };
  } catch (error) {
    // The claim is about to be released.
    await child?.stop("SIGTERM", grace);
    throw explainStorage(error);
  } finally {
    callOffWatchdog?.();
    done.abort();
    // A renewal that is under way would move labels by what it read before the handoff.
    await keeping;
    rmSync(folder, { recursive: true, force: true });
  }
}

export function describeAttempt({ task, outcome, exitCode, signal, ending, worktree, savedFiles }: Attempt): string {
  const fate = {
    finished: task.state === "closed" ? "is closed" : "is in review",
    "handed-off": `is handed off${ending === "failed" ? " as a failed attempt" : ""}, and is now ${STATE[task.state].words}`,
    ended: ending === "lost" ? "is no longer this run's" : "needed no handoff, as its claim had ended",
    unknown: "could not be handed off",
  }[outcome];
  const saved = savedFiles ? ` Its worktree is removed, and the files that git ignores are kept in ${savedFiles}` : "";
  const files = worktree ? ` Its worktree is kept: ${worktree}` : saved;
  return `#${task.number} ${fate}. The command ${statusOf(exitCode, signal)}.${files}`;
}

/** The handoff's text. It names neither the command nor its output, either of which may hold a secret. */
function handoffText({ code, signal, stopped }: CommandEnd, ending: AttemptEnding): string {
  const status = statusOf(code, signal);
  if (stopped === "held") return `The task was put on hold, so readyq stopped the agent's command, which ${status}.`;
  if (stopped === "interrupted") return `The run was interrupted, and its command ${status}.`;
  if (ending === "held") return `The task was put on hold, and the agent's command ${status}.`;
  if (ending === "failed" && code === 0) return `The agent's command ${status}, having changed and recorded nothing.`;
  if (ending === "limited") return `The agent's client reached a rate or billing limit, and its command ${status}.`;
  return `The agent's command ${status}, with the task neither closed nor in review.`;
}

/** The end of the briefing, for an agent that has never heard of readyq. It states facts and gives no orders. */
function aboutThisRun(number: number, agent: string, worktreeNotes: readonly string[]): string {
  return [
    "## This run",
    "",
    `#${number} is claimed for you, \`${agent}\`, for as long as this command runs. ` +
      `\`readyq show ${number}\` prints its whole text, and \`readyq note ${number} --body TEXT\` records progress. ` +
      `A pull request that says "Closes #${number}" finishes it, as does \`readyq close ${number} --body TEXT\`. ` +
      `Otherwise it goes to the next agent, who sees pushed commits and \`readyq handoff ${number} --body TEXT\`.`,
    ...worktreeNotes,
  ].join("\n");
}

function statusOf(code: number | null, signal: string | null): string {
  return signal ? `was ended by ${signal}` : `exited with status ${code}`;
}
