// What the record teaches: how long tasks take, which clients land them, and what costs rework and waiting.
import { repoOf, type Id } from "../../model/id.ts";
import type { Time } from "../../model/item.ts";
import { REWORK_CAUSES, type ReworkCause } from "../../model/pull.ts";
import { SECOND } from "../../model/time.ts";
import type { Size } from "../facts.ts";
import { append } from "../structures/append.ts";
import { hasFailed, type Attempt } from "./attempts.ts";
import type { Past } from "./past.ts";
import type { WorkHistory } from "./work-history.ts";

export const SIZES = ["XS", "S", "M", "L", "XL"] as const satisfies Size[];

/** Older tasks say little about today's agents. */
const MOST_SAMPLES = 100;

export function latestLanded(histories: readonly WorkHistory[]): WorkHistory[] {
  return histories
    .filter(({ landed, attempts }) => landed && attempts.length > 0)
    .sort((a, b) => b.landed!.at - a.landed!.at)
    .slice(0, MOST_SAMPLES);
}

export function secondsOf(attempts: readonly Pick<Attempt, "seconds">[]): number {
  return attempts.reduce((sum, { seconds }) => sum + seconds, 0);
}

/** The value that this share of them do not exceed. There must be at least one. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [low, high] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
  return Math.round(low + (high - low) * (place % 1));
}

/** The medians for each size that has landed, smallest first and then the tasks with none. */
export function durationsBySize(
  histories: readonly WorkHistory[],
): { size: Size | null; tasks: number; seconds: number; waitSeconds: number }[] {
  const samples = latestLanded(histories).map(({ size, attempts, landed }) => {
    const work = secondsOf(attempts);
    return { size, work, wait: Math.max(0, (landed!.at - attempts[0]!.claim.at) / SECOND - work) };
  });
  return [...SIZES, null].flatMap((size) => {
    const own = samples.filter((sample) => sample.size === size);
    const median = (part: "work" | "wait"): number =>
      quantile(
        own.map((sample) => sample[part]),
        0.5,
      );
    return own.length > 0 ? [{ size, tasks: own.length, seconds: median("work"), waitSeconds: median("wait") }] : [];
  });
}

/** An attempt that was cut short, or that stopped to ask, says nothing of how well its client works. */
function isTry({ ending, claim }: Attempt): boolean {
  return !claim.attempt?.interrupted && !["limited", "asked", "held", "lost", "released"].includes(ending ?? "");
}

/**
 * Of the tasks that each client tried first, how many landed with no second attempt and no rework. One that is still
 * open counts once it has missed, or a client whose tasks never land would have a clean sheet.
 */
export function firstTries(
  histories: readonly WorkHistory[],
): { client: string | null; tasks: number; landed: number }[] {
  const results = new Map<string | null, boolean[]>();
  for (const { attempts, landed, verdict } of histories) {
    const [first, second] = attempts.filter(isTry);
    if (!first) continue;
    const hasMissed = second !== undefined || hasFailed(first) || verdict.state === "rework";
    if (hasMissed || landed) append(results, first.client, !hasMissed);
  }
  return Array.from(results, ([client, own]) => ({
    client,
    tasks: own.length,
    landed: own.filter(Boolean).length,
  })).sort((a, b) => b.tasks - a.tasks || String(a.client).localeCompare(String(b.client), "en"));
}

/** How many rounds of rework each cause had a part in, the commonest first. */
export function reworkCauses(histories: readonly WorkHistory[]): { cause: ReworkCause; rounds: number }[] {
  const causes = histories.flatMap(({ attempts }) => {
    // A round that was cut short is claimed again, and is still one round.
    const rounds = new Map(attempts.map(({ claim, rework }) => [JSON.stringify(claim.rework), rework]));
    return [...rounds.values()].flat();
  });
  return REWORK_CAUSES.map((cause) => ({ cause, rounds: causes.filter((one) => one === cause).length }))
    .filter(({ rounds }) => rounds > 0)
    .sort((a, b) => b.rounds - a.rounds);
}

/**
 * How long tasks have waited for each blocker since then, added up, the costliest first. A task waits from the time
 * that both exist until the blocker is closed or the task is begun.
 */
export function costliestBlockers(
  { queue, closed }: Past,
  histories: readonly WorkHistory[],
  since: Time,
): { id: Id; tasks: number; seconds: number }[] {
  const waits = new Map<Id, number[]>();
  for (const { verdict, attempts } of histories) {
    const { item, trusted } = verdict.facts;
    if (!trusted) continue;
    const linked = [...item.native.blockedBy, ...(closed.get(item.id)?.reading.links.blockedBy ?? [])];
    // Only some mirrors hold the foreign blockers of a closed task.
    const blockers = closed.has(item.id)
      ? linked.filter((id) => repoOf(id) === repoOf(item.id))
      : queue.blockers(item.id).map(({ standsFor }) => standsFor);
    for (const id of new Set(blockers)) {
      const facts = queue.facts(id);
      if (!facts) continue;
      const from = Math.max(since, item.createdAt, facts.item.createdAt);
      const freedAt = facts.merged?.done ? facts.merged.at : facts.item.closedAt;
      const until = Math.min(...[freedAt, item.closedAt, attempts[0]?.claim.at].map((at) => at ?? queue.snapshot.now));
      if (until > from) append(waits, facts.item.id, Math.round((until - from) / SECOND));
    }
  }
  return Array.from(waits, ([id, own]) => ({ id, tasks: own.length, seconds: own.reduce((a, b) => a + b) })).sort(
    (a, b) => b.seconds - a.seconds || a.id.localeCompare(b.id, "en", { numeric: true }),
  );
}

/** The most attempts that ran at one time. */
export function mostAtOnce(attempts: readonly Attempt[]): number {
  const changes = attempts.flatMap(({ claim, end }) => [
    { at: claim.at, by: 1 },
    { at: Math.max(end ?? Infinity, claim.at + 1), by: -1 },
  ]);
  let [running, most] = [0, 0];
  for (const { by } of changes.sort((a, b) => a.at - b.at || a.by - b.by)) most = Math.max(most, (running += by));
  return most;
}
