import { randomBytes } from "node:crypto";
import * as z from "zod/mini";
import type { Text } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { findProgram } from "../../adapters/host/processes/child.ts";
import { exitCodeFor, Interrupts } from "../../adapters/host/processes/signals.ts";
import { variable, type Env } from "../../adapters/host/env.ts";
import { worktreeHome } from "../../adapters/host/git/worktree.ts";
import { SECOND } from "../../core/model/time.ts";
import { whoAmI } from "../../engine/claims/author.ts";
import { locate, stateDirOf, type Context } from "../../engine/session/context.ts";
import { operation } from "../../verbs/declare/verb.ts";
import { attempt, describeAttempt, type Attempt, type Launch } from "./attempt.ts";
import { refuseBriefingAsScript } from "./placeholders.ts";
import { take, takeFields } from "../../verbs/work/take.ts";
import type { Id } from "../../core/model/id.ts";
import { count, flag, words } from "../../verbs/declare/inputs.ts";

/** These field names are a public contract. */
export interface Launched {
  runs: Attempt[];
  /** `done` is the end of a single run. */
  ended: "done" | "nothing-ready" | "failures" | "limit" | "interrupted" | "error";
  /** What ended a loop that had already run a task. */
  error?: { code: string; message: string };
  /** The exit code of readyq itself, not the command's. */
  exitCode: number;
}

const fields = {
  ...takeFields,
  command: words,
  worktree: flag,
  loop: flag,
  /** Seconds. */
  grace: count(10),
  /** Keeps standard output free for the caller. */
  divertOutput: flag,
};

/** `readyq run`. Whatever can be refused is refused before a claim is made. */
export const launch = operation(fields, async (given, input): Promise<Launched> => {
  const [program, ...args] = input.command;
  if (!program)
    throw new UserError("bad-usage", "No command was given. Put it after --, as in: readyq run -- claude {briefing}");
  if (input.loop && input.task !== undefined)
    throw new UserError("bad-usage", "--loop takes one ready task after another. Leave out the task, or --loop.");
  refuseBriefingAsScript(input.command);
  const command = [findProgram(program, given.env, given.cwd), ...args];

  const context = { ...given, repo: undefined, env: pinnedEnv(given), notice: withoutRepeats(given.notice) };
  const worktrees = input.worktree ? worktreeHome(context, stateDirOf(context), locate(context).repo) : null;
  const interrupts = new Interrupts(context.notice);
  try {
    const { divertOutput, grace } = input;
    return await runTasks({ context, command, worktrees, grace: grace * SECOND, divertOutput, interrupts }, input);
  } finally {
    interrupts.close();
  }
});

async function runTasks(launching: Launch, input: z.output<z.ZodMiniObject<typeof fields>>): Promise<Launched> {
  const { context, interrupts } = launching;
  const runs: Attempt[] = [];
  try {
    for (;;) {
      const agent = nameFor(context, input.agent);
      const { task, force, label, project, assignee } = input;
      const taken = await take(context, { task, force, label, project, assignee, agent, except: spentTasks(runs) });
      const run = await attempt(launching, taken, agent);
      if (run) {
        runs.push(run);
        context.notice(describeAttempt(run));
      }
      if (interrupts.first) return { runs, ended: "interrupted", exitCode: exitCodeFor(interrupts.first) };
      if (!input.loop) return { runs, ended: "done", exitCode: exitCodeOf(run!) };
      // The next task would meet the same limit.
      if (run!.limited) return { runs, ended: "limit", exitCode: 1 };
      if (keepsFailing(runs)) return { runs, ended: "failures", exitCode: 1 };
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (interrupts.first) return { runs, ended: "interrupted", exitCode: exitCodeFor(interrupts.first) };
    if (input.loop && error.code === "nothing-ready") {
      if (runs.length === 0) context.notice(error.message);
      const amiss = runs.some(({ failed, outcome }) => failed || outcome === "unknown");
      return { runs, ended: "nothing-ready", exitCode: amiss ? 1 : 0 };
    }
    if (runs.length === 0) throw error;
    return { runs, ended: "error", error: error.toData(), exitCode: error.exitCode };
  }
}

/** The command's own status is not passed on, since its 2 or 3 would read as readyq's. */
function exitCodeOf({ stopped, ending, exitCode, outcome }: Attempt): number {
  if (stopped !== null || ending === "lost") return 3;
  return exitCode === 0 && outcome !== "unknown" ? 0 : 1;
}

/** Two runs under one name would both hold the same claim. So a name that an outer run has set does not count. */
function nameFor(context: Context, given: string | undefined): string {
  const chosen = variable(context.env, "READYQ_AGENT") && !variable(context.env, "READYQ_BRIEFING_FILE");
  return given !== undefined || chosen ? whoAmI(context, given).agent : `run-${randomBytes(4).toString("hex")}`;
}

/** Every renewal gives the queue's notices again, and they would land in the middle of the command's screen. */
function withoutRepeats(notice: Context["notice"]): (text: Text) => void {
  const said = new Set<string>();
  return (text) => {
    if (!said.has(String(text))) notice?.(text);
    said.add(String(text));
  };
}

const MOST_FAILURES = 3;

/** A task that was taken away or put on hold says nothing about the command, so it neither counts nor resets. */
function keepsFailing(runs: readonly Attempt[]): boolean {
  const last = runs.filter(({ ending }) => ending !== "lost" && ending !== "held").slice(-MOST_FAILURES);
  return last.length === MOST_FAILURES && last.every(({ failed }) => failed);
}

/**
 * The tasks that this loop has had its turn at. Handed-off work ranks first, so it would otherwise come straight back.
 * A task that was left blocked gets one more turn, for when the loop has cleared the blocker.
 */
function spentTasks(runs: readonly Attempt[]): Id[] {
  const seen = new Set<Id>();
  return runs.flatMap(({ task: { id, state } }) => {
    const spent = state !== "blocked" || seen.has(id);
    seen.add(id);
    return spent ? [id] : [];
  });
}

/** The environment in which any readyq command, from any folder, means this queue and this mirror. */
export function pinnedEnv(context: Context): Env {
  const { repo, host, apiUrl } = locate(context);
  const named = variable(context.env, "GITHUB_REPOSITORY");
  const env = {
    ...context.env,
    GITHUB_REPOSITORY: named?.toLowerCase() === repo ? named : repo,
    READYQ_STATE_DIR: stateDirOf(context),
  };
  return locate({ ...context, env, repo: undefined }).apiUrl === apiUrl ? env : { ...env, GH_HOST: host };
}
