// Forecasts when the open tasks will have landed, by playing them through many times with durations from the record.
import { STATE } from "../../model/states.ts";
import { SECOND } from "../../model/time.ts";
import { skipLabelOn } from "../snapshot.ts";
import type { Node } from "../nodes.ts";
import type { Footprints } from "../planning/footprints.ts";
import { UNITS } from "../planning/outlook.ts";
import { workloadOf } from "../planning/schedule.ts";
import { simulate } from "../planning/simulate.ts";
import type { Waves } from "../planning/waves.ts";
import type { Queue } from "../queue.ts";
import { latestLanded, quantile, secondsOf } from "./learn.ts";
import { pausesIn, roundsOf, type Round } from "./rounds.ts";
import type { WorkHistory } from "./work-history.ts";

/** With fewer landed tasks than this, a range would be a guess. */
export const FEWEST_SAMPLES = 5;

export interface Plan {
  queue: Queue;
  waves: Waves;
  footprints: Footprints;
  lanes: number;
}

interface Forecast {
  /** The tasks that it covers, and those that only a person can free. */
  tasks: number;
  stuck: number;
  samples: number;
  /** Seconds from now. Nine plays in ten end within it. Null with no task, or too few samples. */
  range: { earliest: number; likely: number; latest: number } | null;
}

type Span = Pick<Round, "work" | "wait">;

/** A pull request, or another item with no record, that tasks wait on. */
const UNRECORDED: Round = { size: null, isRework: false, work: 0, wait: 0, stage: "delivered" };

const MOST_PLAYS = 400;
const FEWEST_PLAYS = 20;
/** Tasks times plays. The more tasks there are, the less one play differs from the next. */
const MOST_STEPS = 200_000;

/** The same plan and record always give the same range. */
export function forecast(plan: Plan, histories: readonly WorkHistory[]): Forecast {
  const { queue, waves, footprints, lanes } = plan;
  const { now } = queue.snapshot;
  const landed = latestLanded(histories);
  const from = Math.min(...landed.map(({ attempts }) => attempts[0]!.claim.at));
  // Quick tasks land first, so the landed alone are too hopeful a record. All that were begun since then count.
  const cohort = new Set(histories.filter(({ attempts: [first] }) => first && first.claim.at >= from));
  const attempts = [...cohort].flatMap((history) => history.attempts);
  const pauses = pausesIn(attempts);

  const byId = new Map(histories.map((history) => [history.verdict.id, history]));
  const awaitsPerson = keptFromAgents(plan);
  const left = Array.from(waves.tasks, (node) => ({ node, history: byId.get(queue.verdicts[node]!.id) })).filter(
    ({ history }) => !history?.landed,
  );
  const tasks = left
    .filter(({ node }) => !awaitsPerson[node])
    .map(({ node, history }) => ({
      node,
      round: history ? roundsOf(history, pauses, now).at(-1)! : UNRECORDED,
      isOnRecord: history !== undefined && cohort.has(history),
    }));
  const counts = {
    tasks: tasks.length,
    stuck: waves.stuck.length + left.length - tasks.length,
    samples: landed.length,
  };
  if (tasks.length === 0 || landed.length < FEWEST_SAMPLES) return { ...counts, range: null };

  const ended = [...cohort]
    .flatMap((history) => roundsOf(history, pauses, now))
    .filter(({ stage }) => stage === "landed" || stage === "sent-back")
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  const running = tasks.filter(({ isOnRecord }) => isOnRecord).sort((a, b) => lengthOf(b.round) - lengthOf(a.round));
  const workload = workloadOf(queue, waves, footprints, lanes);
  const { size } = workload.outlook.waits;
  const worked = Math.max(1, secondsOf(attempts));
  const random = generator();

  const plays = Math.max(FEWEST_PLAYS, Math.min(MOST_PLAYS, Math.floor(MOST_STEPS / size)));
  const finishes = Array.from({ length: plays }, () => {
    const record = recordLike(ended, random);
    const sentBack = record.filter(({ stage }) => stage === "sent-back").length / (record.length + 1);
    const rests = new Map<Node, Span>();
    for (const { node, round } of running) {
      rests.set(node, restOf(round, alike(round, record), random));
      record.push({ ...round, ...added(round, rests.get(node)!) });
    }
    const pools = new Map<string, Span[]>();
    const poolFor = (round: Pick<Round, "size" | "isRework">): Span[] => {
      const kind = round.isRework ? "rework" : String(round.size);
      return pools.get(kind) ?? pools.set(kind, alike(round, record)).get(kind)!;
    };

    const [units, delays] = [new Int32Array(size), new Int32Array(size)];
    let work = 0;
    for (const { node, round } of tasks) {
      let rest = rests.get(node) ?? restOf(round, poolFor(round), random);
      while (random() < sentBack) rest = added(rest, pick(poolFor({ size: null, isRework: true }), random));
      work += units[node] = rest.work;
      delays[node] = rest.wait;
    }
    let { finish } = simulate({ ...workload, outlook: { ...workload.outlook, units }, delays }, waves.tasks);
    // Each pause comes again in proportion to the work. A geometric count allows for how little one tells of their rate.
    for (const pause of pauses) while (random() < work / (work + worked)) finish += (pause.to - pause.from) / SECOND;
    return finish;
  });
  const [earliest, likely, latest] = [0.05, 0.5, 0.95].map((share) => quantile(finishes, share));
  return { ...counts, range: { earliest: earliest!, likely: likely!, latest: latest! } };
}

/** By vertex: whether it has one of the `skip-labels` and nobody has begun it, or it waits on such a task. */
function keptFromAgents({ queue, waves }: Plan): Uint8Array {
  const { waits, order } = waves.outlook;
  const kept = new Uint8Array(waits.size);
  for (const node of waves.tasks) {
    const verdict = queue.verdicts[node]!;
    if (!STATE[verdict.state].begun && skipLabelOn(queue.snapshot, verdict.facts.item)) kept[node] = 1;
  }
  for (const vertex of order)
    for (let edge = waits.start[vertex]!; edge < waits.start[vertex + 1]!; edge++)
      kept[vertex]! |= kept[waits.on[edge]!]!;
  return kept;
}

const lengthOf = ({ work, wait }: Span): number => work + wait;
const added = (one: Span, other: Span): Span => ({ work: one.work + other.work, wait: one.wait + other.wait });

/**
 * The record is itself only a sample, so each play has one of its own, drawn from it. The next round is as likely to be
 * the shortest or the longest yet as to take any other place among `sorted`, so one of each is added to draw from.
 */
function recordLike(sorted: readonly Round[], random: Random): Round[] {
  const [shortest, longest, share] = [sorted[0]!, sorted.at(-1)!, random()];
  const known: Round[] = [
    { ...shortest, work: shortest.work * share, wait: shortest.wait * share, stage: "landed" },
    ...sorted,
    { ...longest, ...added(longest, pick(sorted, random)), stage: "sent-back" },
  ];
  return sorted.map(() => pick(known, random));
}

/** The rounds of its kind and size. If those are few, more are taken, and a first round's work is scaled to the size. */
function alike({ size, isRework }: Pick<Round, "size" | "isRework">, record: readonly Round[]): Span[] {
  const ofKind = record.filter((one) => one.isRework === isRework);
  const ofSize = ofKind.filter((one) => one.size === size);
  const found = [isRework ? [] : ofSize, ofKind].find(({ length }) => length >= FEWEST_SAMPLES) ?? record;
  const scale = (one: Round): number => (isRework ? 1 : UNITS[size ?? "M"] / UNITS[one.size ?? "M"]);
  return found.map((one) => ({ work: one.work * scale(one), wait: one.wait }));
}

/** What is left of a round, if it goes like one that took longer than it has so far. If none did, it starts over. */
function restOf({ work, wait, stage }: Round, pool: readonly Span[], random: Random): Span {
  const isDelivered = stage === "delivered";
  const longer = work + wait === 0 ? pool : pool.filter((one) => (isDelivered ? one.wait > wait : one.work > work));
  const like = pick(longer.length > 0 ? longer : pool, random);
  const rest = longer.length > 0 ? added(like, { work: -work, wait: -wait }) : like;
  // Whatever it has waited for so far, its review is still to come.
  return isDelivered ? { work: 0, wait: rest.wait } : { work: Math.max(1, rest.work), wait: like.wait };
}

type Random = () => number;

function pick<T>(values: readonly T[], random: Random): T {
  return values[Math.floor(random() * values.length)]!;
}

/** Park and Miller's, from a fixed seed. */
function generator(): Random {
  const modulus = 2 ** 31 - 1;
  let state = 20_240_229;
  return () => (state = (state * 48_271) % modulus) / modulus;
}
