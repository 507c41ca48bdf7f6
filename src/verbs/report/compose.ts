// Makes the report from the queue and what was closed lately.
import { passages } from "../../core/briefing/passages.ts";
import { oneLine } from "../../core/briefing/echo.ts";
import { needsPerson } from "../../core/graph/needs.ts";
import { findFootprints } from "../../core/graph/planning/footprints.ts";
import { findWaves } from "../../core/graph/planning/waves.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { mayName, titleOf } from "../../core/graph/reasons/disclose.ts";
import { hasFailed, type Attempt } from "../../core/graph/report/attempts.ts";
import * as learn from "../../core/graph/report/learn.ts";
import type { Past } from "../../core/graph/report/past.ts";
import { isLeft, workHistoriesOf, type WorkHistory } from "../../core/graph/report/work-history.ts";
import { toTask, WITHHELD_TITLE } from "../../core/graph/to-task.ts";
import type { Time } from "../../core/model/item.ts";
import type { State } from "../../core/model/states.ts";
import type { Task } from "../../core/model/task.ts";
import { DAY } from "../../core/model/time.ts";
import { visibleText } from "../../core/text/visible.ts";
import { toForecast } from "../planning/forecast.ts";
import { nextStep } from "./next-step.ts";
import { progressOf } from "./progress.ts";
import type { News, Report } from "./schema.ts";

/** How far back a report goes unless it is told. */
export const USUAL_SPAN = DAY;

const MOST_BLOCKERS = 5;

const iso = (time: Time): string => new Date(time).toISOString();

interface Asked {
  since: Time;
  /** Absent for the whole queue. */
  inScope?: (verdict: Verdict) => boolean;
  /** Without it, as many as have worked at one time. */
  lanes?: number;
}

export function composeReport(past: Past, asked: Asked): Report {
  const all = workHistoriesOf(past);
  return { ...composeNews(past, asked, all), ...composeLessons(past, asked, all) };
}

function composeLessons(
  past: Past,
  { since, inScope, lanes }: Asked,
  all: readonly WorkHistory[],
): Omit<Report, keyof News> {
  const { queue } = past;
  const histories = all.filter(({ verdict }) => inScope?.(verdict) ?? true);
  const waves = findWaves(queue, inScope && ((node) => inScope(queue.verdicts[node]!)));
  const footprints = findFootprints(queue.graph, waves.tasks, new Map());
  const recent = histories.flatMap(({ attempts }) => attempts.filter(endsAfter(since)));
  const busiest = learn.mostAtOnce(recent) || learn.mostAtOnce(all.flatMap(({ attempts }) => attempts)) || 1;
  // Until the agents began, no blocker was what held a task up.
  const begunAt = recent.reduce((first, { claim }) => Math.min(first, claim.at), Infinity);
  return {
    learnt: {
      durations: learn.durationsBySize(all),
      firstTry: learn.firstTries(all),
      rework: learn.reworkCauses(all),
      blockers: learn
        .costliestBlockers(past, histories, recent.length > 0 ? Math.max(since, begunAt) : since)
        .filter(({ id }) => mayName(queue, id))
        .slice(0, MOST_BLOCKERS)
        .map((one) => ({ ...one, title: titleOf(queue, one.id), url: queue.facts(one.id)!.item.url })),
    },
    forecast: toForecast({ queue, waves, footprints, lanes: lanes ?? busiest }, all),
  };
}

function endsAfter(since: Time): (attempt: Attempt) => boolean {
  return ({ endedAt }) => (endedAt ?? Infinity) >= since;
}

export function composeNews(past: Past, { since, inScope }: Asked, all = workHistoriesOf(past)): News {
  const { queue } = past;
  const fits = inScope ?? (() => true);
  const histories = all.filter(({ verdict }) => fits(verdict));
  const task = ({ verdict, size }: WorkHistory): Task => {
    const found = toTask(queue, verdict.id);
    return size === null ? found : { ...found, metadata: { ...found.metadata, size } };
  };
  const inStates = (...states: State[]): Task[] =>
    histories
      .filter((history) => isLeft(history) && states.includes(history.verdict.state) && !history.verdict.settling)
      .map(task);
  const isRecent = endsAfter(since);

  const needing = needsPerson(queue).filter(({ id }) => fits(queue.verdict(id)!));
  const landed = histories
    .filter((one) => one.landed && one.landed.at >= since)
    .sort((a, b) => a.landed!.at - b.landed!.at);
  const attempts = histories
    .flatMap(({ verdict, attempts }) => attempts.filter(isRecent).map((attempt) => ({ verdict, ...attempt })))
    .sort((a, b) => a.claim.at - b.claim.at || a.claim.id - b.claim.id);

  return {
    repo: queue.snapshot.repo,
    since: iso(since),
    until: iso(queue.snapshot.now),
    complete: past.isComplete,
    needsPerson: needing.map((one) => ({
      ...toTask(queue, one.id),
      needs: one.needs,
      frees: one.frees,
      ...nextStep(queue, one),
    })),
    landed: landed.map((history) => {
      const { at, pull } = history.landed!;
      const last = deliveryOf(history);
      return {
        ...task(history),
        landedAt: iso(at),
        pull: pull && { number: pull.number!, url: pull.url },
        by: last ? { agent: last.claim.agent, client: last.client } : null,
        usage: totalsOf(history.attempts, last ? 1 : 0),
      };
    }),
    inReview: inStates("in-review", "rework"),
    inProgress: inStates("in-progress"),
    held: inStates("held"),
    failed: histories.flatMap((history) => {
      const failures = history.attempts.filter((one) => hasFailed(one) && isRecent(one)).map(toFailure);
      return failures.length > 0 ? [{ ...task(history), failures }] : [];
    }),
    dropped: histories.flatMap((history) => {
      const { dropped } = history;
      return dropped && dropped.at >= since ? [{ ...task(history), closedAt: iso(dropped.at), why: dropped.why }] : [];
    }),
    attempts: attempts.map((attempt) => toAttempt(queue, attempt.verdict, attempt)),
    usage: usageOf(attempts, landed),
    epics: progressOf(past, { all, histories, since, needing }),
  };
}

function toAttempt(queue: Queue, { id, facts: { item } }: Verdict, attempt: Attempt): Report["attempts"][number] {
  const { claim, client, end, ending, rework, seconds } = attempt;
  const { inputTokens = null, outputTokens = null, cost = null } = claim.attempt ?? {};
  return {
    task: id,
    number: item.number,
    title: titleOf(queue, id) ?? WITHHELD_TITLE,
    url: `${item.url}#issuecomment-${claim.id}`,
    agent: claim.agent,
    client,
    start: iso(claim.at),
    end: end === null ? null : iso(end),
    ending,
    rework,
    seconds: Math.round(seconds),
    inputTokens,
    outputTokens,
    cost,
  };
}

const FAILURE_WORDS: Partial<Record<NonNullable<Attempt["ending"]>, string>> = {
  lapsed: "Its claim lapsed, with no handoff.",
  rejected: "Its pull request was closed unmerged.",
};

function toFailure({ claim, client, endedAt, ending, record }: Attempt): Report["failed"][number]["failures"][number] {
  const [told] = record ? passages(visibleText(record.text)) : [];
  const why = FAILURE_WORDS[ending!] ?? (told ? oneLine(told, 300) : "Its agent gave no reason.");
  return { agent: claim.agent, client, at: iso(endedAt!), ending: ending!, why };
}

function deliveryOf({ attempts }: WorkHistory): Attempt | undefined {
  return attempts.findLast(({ ending }) => ending === "finished");
}

function usageOf(attempts: readonly Attempt[], landed: readonly WorkHistory[]): Report["usage"] {
  const deliverers = landed.flatMap((history) => deliveryOf(history) ?? []);
  const clients = [...new Set([...attempts, ...deliverers].map(({ client }) => client))].map((client) => {
    const isOwn = (attempt: Attempt): boolean => attempt.client === client;
    return { client, ...totalsOf(attempts.filter(isOwn), deliverers.filter(isOwn).length) };
  });
  clients.sort((a, b) => Number(a.client === null) - Number(b.client === null) || b.seconds - a.seconds);
  return { ...totalsOf(attempts, deliverers.length), clients };
}

function totalsOf(attempts: readonly Attempt[], landed: number): Omit<Report["usage"], "clients"> {
  const known = (part: "inputTokens" | "outputTokens" | "cost"): number[] =>
    attempts.flatMap(({ claim }) => claim.attempt?.[part] ?? []);
  // Rounded, since sums of cents are not exact in binary.
  const sum = (values: number[]): number | null =>
    values.length === 0 && attempts.length > 0 ? null : Number(values.reduce((a, b) => a + b, 0).toFixed(6));
  return {
    attempts: attempts.length,
    failed: attempts.filter(hasFailed).length,
    landed,
    seconds: Math.round(learn.secondsOf(attempts)),
    inputTokens: sum(known("inputTokens")),
    outputTokens: sum(known("outputTokens")),
    cost: sum(known("cost")),
    unknownCost: attempts.length - known("cost").length,
    unknownTokens: attempts.length - known("inputTokens").length,
  };
}
