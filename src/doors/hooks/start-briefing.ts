import { HOOK_TOKENS, withinTokens } from "../../core/briefing/budget.ts";
import { UserError } from "../../core/model/user-error.ts";
import { toId } from "../../core/model/id.ts";
import { counted, dated, listed, quoted } from "../../core/model/wording.ts";
import { variable } from "../../adapters/host/env.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../core/model/time.ts";
import { sourceOf, stateDirOf, type Context } from "../../engine/session/context.ts";
import { brief, briefQueue, type QueueBriefing } from "../../verbs/read/prime.ts";
import { withTask } from "../../engine/session/with-task.ts";
import { handOffClaims } from "./hand-off.ts";
import { isClaimed, knownClaims, tryLocate } from "./known-claims.ts";
import { forgetOldAgents, type KnownClaim } from "../../adapters/host/agent-memory.ts";
import { sessionOf, type HookSession } from "./session.ts";
import { renewClaims } from "./renew-claims.ts";
import type { HookJob } from "./job.ts";

/** The briefing of the agent's claimed task, else of `READYQ_TASK`, else of the queue. Null outside a repository. */
export async function startBriefing(
  session: HookSession,
  { offline, cleared }: HookJob & { kind: "brief" },
): Promise<string | null> {
  const place = tryLocate(session.context);
  if (!place) return null;
  const context = { ...session.context, source: sourceOf({ offline }) };
  const before = cleared === undefined ? null : sessionOf(session.context, session.client, cleared);
  // The cleared session's own job may not have got this far yet.
  if (before && !offline) await handOffClaims(before);
  const queue = await readQueue(context, session.agent);
  if (!offline) {
    await renewClaims(session, "all");
    forgetOldAgents(stateDirOf(context));
  }

  const here = (whose: HookSession): KnownClaim[] => knownClaims(whose).filter(({ repo }) => repo === place.repo);
  const claims = here(session);
  const claimed = claims.filter(isClaimed).map(({ number }) => number);
  const paragraphs = [
    offline && !(queue instanceof UserError) ? ageOf(queue, context.clock.now()) : "",
    ...(before ? here(before).map(leftByClearing) : []),
    ...(queue instanceof UserError ? [] : claims.map((known) => sinceHandoff(known, queue))),
    claimed.length > 0
      ? `You are ${quoted(session.agent)} to readyq, and hold ${listed(claimed, (n) => `#${n}`)}.`
      : "",
  ];
  const task = claimed.at(-1)?.toString() ?? variable(context.env, "READYQ_TASK");
  return [...paragraphs, await briefing(context, task, queue)].filter(Boolean).join("\n\n");
}

/** Where GraphQL is refused or spent the queue cannot be read, but single tasks can, so that refusal is a result. */
async function readQueue(context: Context, agent: string): Promise<QueueBriefing | UserError> {
  // A session is waiting, so a read is tried again only soon.
  const sleep = async (ms: number): Promise<void> => {
    if (ms > SECOND) throw new UserError("github-failed", "GitHub cannot be reached, or asks for a pause.");
    await context.clock.sleep(ms);
  };
  try {
    return await briefQueue({ ...context, clock: { ...context.clock, sleep } }, () => agent, HOOK_TOKENS);
  } catch (error) {
    if (error instanceof UserError && (error.code === "no-permission" || error.code === "rate-limited")) return error;
    throw error;
  }
}

async function briefing(context: Context, task: string | undefined, queue: QueueBriefing | UserError): Promise<string> {
  if (task === undefined) {
    if (queue instanceof UserError) throw queue;
    return queue.text;
  }
  try {
    return (
      await withTask(
        context,
        task,
        ({ id }, queue, session) => brief(context, withinTokens(queue, HOOK_TOKENS), id, { session }),
        "briefing",
      )
    ).text;
  } catch (error) {
    if (!(error instanceof UserError) || error.exitCode !== 2) throw error;
    return `This session's task has no briefing. ${error.message}\n\n${await briefing(context, undefined, queue)}`;
  }
}

function ageOf({ syncedAt }: QueueBriefing, now: number): string {
  const age = Math.max(0, now - syncedAt);
  const [unit, name] = age >= 2 * DAY ? [DAY, "day"] : age >= 2 * HOUR ? [HOUR, "hour"] : [MINUTE, "minute"];
  const ago = age < MINUTE ? "less than a minute" : counted(Math.floor(age / unit), name);
  return `What follows is from the mirror on this machine, last synced ${ago} ago (${dated(syncedAt)}).`;
}

function leftByClearing(known: KnownClaim): string {
  const { number, standing } = known;
  const lead = `The session that was just cleared held #${number}.`;
  if (standing === "handed-off") return `${lead} It was handed off, and \`readyq attach ${number}\` claims it again.`;
  return isClaimed(known)
    ? `${lead} No handoff has reached GitHub yet, so that claim may last until its lease ends.`
    : "";
}

function sinceHandoff({ repo, number, standing }: KnownClaim, queue: QueueBriefing): string {
  const task = standing === "handed-off" ? queue.task(toId(repo, number)) : undefined;
  return task
    ? `#${number}, which was handed off, is now in the state \`${task.state}\`. ${task.reasons.join(" ")}`
    : "";
}
