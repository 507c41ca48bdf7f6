// Leaves a task in order once its agent has gone: delivers the work, ends the claim, and removes the worktree.
import { existsSync, rmSync } from "node:fs";
import { STATE } from "../../core/model/states.ts";
import type { Task } from "../../core/model/task.ts";
import { asUserError, UserError } from "../../core/model/user-error.ts";
import { readCheckout } from "../../adapters/host/git/checkout.ts";
import { unseal } from "../../adapters/host/git/seal.ts";
import { removeWorktree } from "../../adapters/host/git/worktree.ts";
import { forgetAgentProcess } from "../../adapters/host/processes/orphans.ts";
import {
  attemptEnding,
  endAttempt,
  isFailed,
  type AgentExit,
  type AttemptEnding,
  type AttemptResult,
} from "../../engine/claims/end-attempt.ts";
import { renewKept } from "../../engine/claims/keeper.ts";
import { deliver, deliveryInWords, type Delivery } from "../delivery/deliver.ts";
import type { Launch } from "./attempt.ts";
import { setUpMarkOf, type OpenAttempt, type Work, type WorkEnd } from "./open-attempts.ts";
import { isPassing, Outage } from "./outage.ts";
import { statusOf } from "./watch.ts";

/** One run of the command on one task. These field names are a public contract. */
export interface Attempt
  extends Pick<WorkEnd, "stopped" | "seconds" | "usage" | "session">, Pick<Work, "client" | "log"> {
  /** As it was left. */
  task: Task;
  agent: string;
  /** `unknown` means that GitHub could not be told, so the claim is left to the next run, or to lapse. */
  outcome: AttemptResult["outcome"] | "unknown";
  ending: AttemptEnding;
  exitCode: number | null;
  signal: string | null;
  /** The agent's client reached a rate or billing limit. */
  limited: boolean;
  /** The command went wrong by itself, took too long or changed nothing, and did not finish the task. */
  failed: boolean;
  /** What `--pr` opened or updated. */
  pullRequest: Delivery["pull"];
  /** The task's worktree, if it is still there. */
  worktree: string | null;
  /** Where the ignored files of a worktree that was removed are now, if it had any that cannot be made again. */
  savedFiles: string | null;
}

export interface Leaving extends Pick<Launch, "context" | "interrupts"> {
  /** How many milliseconds of an outage of GitHub to wait out. */
  patience: () => number;
}

/** `open` must have its `work` and `end`. `task` is as it was last seen. */
export async function leave(leaving: Leaving, open: OpenAttempt, task: Task): Promise<Attempt> {
  const { agent } = open.note;
  const [work, end] = [open.note.work!, open.note.end!];
  const { code, signal, stopped, seconds, usage, session } = end;
  const context = { ...leaving.context, cwd: work.cwd };
  const name = `#${task.number}`;

  const delivery = open.note.delivery ?? (await deliverWork(leaving, name, agent, work, end));
  // Unless it is noted, the next run tries again.
  if (delivery && !delivery.passing) open.add({ delivery });
  const isUndelivered = end.exit === "success" && Boolean(delivery?.problem);
  const exit: AgentExit = !isUndelivered ? end.exit : delivery!.passing ? "interrupted" : "error";
  const left = await throughOutage(leaving, () =>
    endAttempt(context, {
      task: name,
      agent,
      exit,
      text: (ending) => [handoffText(end, ending), delivery && deliveryInWords(delivery)].filter(Boolean).join(" "),
      baseline: work.baseline,
      expectsPull: work.delivers && !delivery?.problem ? delivery?.pull?.draft === false : code === 0,
      spent: {
        client: work.client ?? undefined,
        seconds: seconds ?? undefined,
        ...usage,
        cost: usage?.cost ?? undefined,
      },
    }),
  ).catch((thrown: unknown) => {
    const error = asUserError(thrown);
    if (error.code === "not-found") return { ending: "lost" as const, outcome: "ended" as const, task };
    context.notice(`No handoff could be posted on ${name}. ${UNENDED} ${error.message}`);
    const claimEnd = stopped === "lost" || stopped === "held" ? { how: stopped } : null;
    return { ending: attemptEnding({ claimEnd, exit, changed: true }), outcome: "unknown" as const, task };
  });
  if (left.outcome !== "unknown") open.close();

  const removed =
    work.isWorktree && left.ending === "finished" ? await removeWorktree(leaving.context, work.cwd) : null;
  if (removed) {
    forgetAgentProcess(work.cwd);
    unseal(work.cwd);
    rmSync(setUpMarkOf(work.cwd), { force: true });
  }
  // An agent that only ever leaves a note must not pass for one that works, unless it has found the task a blocker.
  const isFruitless = work.delivers !== null && exit === "success" && !delivery?.pushed && left.task.state === "ready";
  const wentWrong = isUndelivered || isFruitless || exit === "error" || exit === "broken";
  return {
    ...left,
    agent,
    client: work.client,
    exitCode: code,
    signal,
    stopped,
    limited: exit === "limit",
    failed: isFailed(left.ending) || (left.ending === "handed-off" && wentWrong),
    seconds,
    usage,
    session,
    pullRequest: delivery?.pull ?? null,
    log: work.log,
    worktree: work.isWorktree && !removed ? work.cwd : null,
    savedFiles: removed?.savedIn ?? null,
  };
}

const UNENDED = "Its claim is left to lapse, unless another run on this machine ends it first.";

/** For a claim under which no work began. A release leaves the last handoff standing, and spends no attempt. */
export async function giveBack(leaving: Leaving, open: OpenAttempt): Promise<void> {
  const { agent, claim } = open.note;
  const task = `#${claim!.task}`;
  try {
    const text = (): string => "The run gave the task back before any work began.";
    await throughOutage(leaving, () => endAttempt(leaving.context, { task, agent, exit: "broken", text, spent: {} }));
  } catch (error) {
    const { code, message } = asUserError(error);
    if (code !== "not-your-claim" && code !== "not-found")
      return leaving.context.notice(`${task} could not be released. ${UNENDED} ${message}`);
  }
  open.close();
}

/** A remote that stays out of reach while GitHub answers has more likely refused the credentials. */
const GIT_TRIES = 6;

async function deliverWork(
  leaving: Leaving,
  task: string,
  agent: string,
  { cwd, branch, delivers }: Work,
  { exit, changed, usage }: WorkEnd,
): Promise<Delivery | null> {
  const context = { ...leaving.context, cwd };
  if (!delivers || branch === null || !existsSync(cwd)) return null;
  // An agent may find an earlier one's work complete. That is believed only of a client that was seen to think, and
  // is not merged unseen. Nor is what `--setup` alone has changed delivered.
  const finished = exit === "success" && (changed || (usage?.outputTokens ?? 0) > 0);
  const checkout = changed ? undefined : readCheckout(context.env, cwd);
  if (!changed && !checkout?.unpushedCommits && !(finished && checkout?.pushed)) return null;

  const request = { task, agent, branch, finished, autoMerge: delivers.autoMerge && changed };
  let delivery: Delivery | undefined;
  let triesLeft = GIT_TRIES;
  await throughOutage(leaving, async () => {
    // This throws for as long as GitHub is down, and else keeps the claim.
    if (delivery) await renewKept(context, { task, agent });
    delivery = await deliver(context, request);
    if (delivery.passing && --triesLeft > 0) throw new UserError("github-failed", delivery.problem!);
  }).catch(asUserError);
  return delivery ?? null;
}

async function throughOutage<T>({ context, interrupts, patience }: Leaving, step: () => Promise<T>): Promise<T> {
  const outage = new Outage(context.clock, patience());
  for (;;) {
    try {
      return await step();
    } catch (error) {
      const pause = isPassing(error) && !interrupts.first ? outage.nextPause() : null;
      if (pause === null) throw error;
      await context.clock.sleep(pause, interrupts.signal);
    }
  }
}

/** The run that started the command was killed, so nobody saw how it ended. */
const wasKilled = ({ code, signal }: WorkEnd): boolean => code === null && signal === null;

/** The handoff's text. It names neither the command nor its output, either of which may hold a secret. */
function handoffText(end: WorkEnd, ending: AttemptEnding): string {
  const { code, stopped, exit, changed } = end;
  const status = statusOf(end);
  if (wasKilled(end)) return "The run was killed, and the next one on its machine ended this attempt.";
  if (stopped === "held") return `The task was put on hold, so readyq stopped the agent's command, which ${status}.`;
  if (stopped === "interrupted") return `The run was interrupted, and its command ${status}.`;
  if (ending === "held") return `The task was put on hold, and the agent's command ${status}.`;
  if (ending === "limited") return `The agent's client reached a rate or billing limit, and its command ${status}.`;
  if (ending === "timed-out") return "The agent's command took longer than the run allows, so readyq stopped it.";
  if (exit === "broken") return `The agent's command ${status} before it could begin work, so no attempt is counted.`;
  if (ending === "failed" && code === 0 && !changed)
    return `The agent's command ${status}, having changed and recorded nothing.`;
  return `The agent's command ${status}, with the task neither closed nor in review.`;
}

/** `brief` is for a run of many attempts, which names only the files that someone may need. */
export function describeAttempt(run: Attempt, end: WorkEnd, brief: boolean): string {
  const { exit, complaint } = end;
  const { task, outcome, exitCode, signal, ending, worktree, savedFiles, pullRequest, failed, log } = run;
  const how = exit === "broken" ? "given back, with no attempt counted" : "handed off";
  const counted = isFailed(ending) ? " as a failed attempt" : "";
  const fate = {
    finished: task.state === "closed" ? "is closed" : "is in review",
    "handed-off": `is ${how}${counted}, and is now ${STATE[task.state].words}`,
    ended:
      ending === "asked"
        ? "has a question, and waits for the answer"
        : ending === "lost"
          ? "is no longer this run's"
          : "needed no handoff, as its claim had ended",
    unknown: "could not be handed off",
  }[outcome];
  const cause = { limit: "reached a limit, and ", timeout: "took longer than --timeout, and " }[exit as string] ?? "";
  const hasStatus = !wasKilled(end) && !(brief && exitCode === 0 && !failed);
  return [
    `#${task.number} ${fate}.`,
    hasStatus && `The command ${cause}${statusOf({ code: exitCode, signal })}.`,
    failed && complaint && `It said: "${complaint.replace(/\s+/g, " ").slice(0, 300)}".`,
    pullRequest && `${pullRequest.draft ? "Draft" : "Pull request"}: ${pullRequest.url}`,
    failed && log && `Log: ${log}`,
    worktree && !brief && `Its worktree is kept: ${worktree}`,
    savedFiles && `Its worktree is removed, and the files that git ignores are kept in ${savedFiles}`,
  ]
    .filter(Boolean)
    .join(" ");
}
