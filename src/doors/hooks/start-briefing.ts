import { queueBriefing } from "../../core/briefing/queue-briefing.ts";
import { UserError } from "../../core/model/user-error.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import { toId } from "../../core/model/id.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { counted, dated, listed, quoted } from "../../core/model/wording.ts";
import { variable } from "../../adapters/host/env.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../core/model/time.ts";
import { sourceOf, stateDirOf, type Context } from "../../engine/session/context.ts";
import { brief } from "../../verbs/read/prime.ts";
import { withTask } from "../../engine/session/with-task.ts";
import { handOffClaims } from "./hand-off.ts";
import { isClaimed, knownClaims, tryLocate } from "./known-claims.ts";
import { forgetOldAgents, type KnownClaim } from "../../adapters/host/agent-memory.ts";
import { sessionOf, type HookSession } from "./session.ts";
import { renewClaims } from "./renew-claims.ts";
import type { View } from "../../engine/sync/view.ts";
import { withView } from "../../engine/session/with-view.ts";
import type { HookJob } from "./job.ts";

/** At most 8,000 characters, which leaves room for news. A smaller budget shortens each section, where a cut drops some. */
const MOST_TOKENS = 2000;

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
  const view = await readQueue(context);
  if (!offline) {
    await renewClaims(session, "all");
    forgetOldAgents(stateDirOf(context));
  }

  const here = (whose: HookSession): KnownClaim[] => knownClaims(whose).filter(({ repo }) => repo === place.repo);
  const claims = here(session);
  const claimed = claims.filter(isClaimed).map(({ number }) => number);
  const paragraphs = [
    offline && !(view instanceof UserError) ? ageOf(view, context.clock.now()) : "",
    ...(before ? here(before).map(leftByClearing) : []),
    ...(view instanceof UserError ? [] : claims.map((known) => sinceHandoff(known, view.queue))),
    claimed.length > 0
      ? `You are ${quoted(session.agent)} to readyq, and hold ${listed(claimed, (n) => `#${n}`)}.`
      : "",
  ];
  const task = claimed.at(-1)?.toString() ?? variable(context.env, "READYQ_TASK");
  return [...paragraphs, await briefing(context, session.agent, task, view)].filter(Boolean).join("\n\n");
}

/** Where GraphQL is refused or spent the queue cannot be read, but single tasks can, so that refusal is a result. */
async function readQueue(context: Context): Promise<View | UserError> {
  // A session is waiting, so a read is tried again only soon.
  const sleep = async (ms: number): Promise<void> => {
    if (ms > SECOND) throw new UserError("github-failed", "GitHub cannot be reached, or asks for a pause.");
    await context.clock.sleep(ms);
  };
  try {
    return await withView({ ...context, clock: { ...context.clock, sleep } }, [], (view) => view);
  } catch (error) {
    if (error instanceof UserError && (error.code === "no-permission" || error.code === "rate-limited")) return error;
    throw error;
  }
}

async function briefing(
  context: Context,
  agent: string,
  task: string | undefined,
  view: View | UserError,
): Promise<string> {
  if (task === undefined) {
    if (view instanceof UserError) throw view;
    return queueBriefing(onBudget(view.queue), { closed: view.closed, posted: false, agent }).text;
  }
  try {
    return (await withTask(context, task, ({ id }, queue, session) => brief(onBudget(queue), id, { session }))).text;
  } catch (error) {
    if (!(error instanceof UserError) || error.exitCode !== 2) throw error;
    return `This session's task has no briefing. ${error.message}\n\n${await briefing(context, agent, undefined, view)}`;
  }
}

function onBudget(queue: Queue): Queue {
  const { settings } = queue.snapshot;
  const budget = { ...settings.briefing, tokens: Math.min(settings.briefing.tokens, MOST_TOKENS) };
  return { ...queue, snapshot: { ...queue.snapshot, settings: { ...settings, briefing: budget } } };
}

function ageOf({ syncedAt }: View, now: number): string {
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

function sinceHandoff({ repo, number, standing }: KnownClaim, queue: Queue): string {
  const id = toId(repo, number);
  if (standing !== "handed-off" || !queue.verdict(id)) return "";
  const why = queue.reasons(id, plainNamer(queue)).join(" ");
  return `#${number}, which was handed off, is now in the state \`${queue.verdict(id)!.state}\`. ${why}`;
}
