// Forecasts when the open tasks will have landed, by playing them through many times with durations from the record.
import { STATE } from "../../model/states.ts";
import { SECOND } from "../../model/time.ts";
import type { Size } from "../facts.ts";
import type { Footprints } from "../planning/footprints.ts";
import { UNITS } from "../planning/outlook.ts";
import { workloadOf } from "../planning/schedule.ts";
import { simulate } from "../planning/simulate.ts";
import type { Waves } from "../planning/waves.ts";
import type { Queue } from "../queue.ts";
import { quantile, secondsOf, type Sample } from "./learn.ts";
import type { Story } from "./stories.ts";

/** With fewer landed tasks than this, a range would be a guess. */
export const FEWEST_SAMPLES = 5;

/** Seconds from now. Nine plays in ten end within the range. */
export interface Range {
  earliest: number;
  likely: number;
  latest: number;
}

const MOST_PLAYS = 400;
const FEWEST_PLAYS = 20;
/** Tasks times plays. The more tasks there are, the less one play differs from the next. */
const MOST_STEPS = 200_000;

interface Plan {
  queue: Queue;
  waves: Waves;
  footprints: Footprints;
  lanes: number;
}

/** Null with too few samples. The same plan and record always give the same range. */
export function forecast(plan: Plan, stories: readonly Story[], samples: readonly Sample[]): Range | null {
  if (samples.length < FEWEST_SAMPLES) return null;
  const { queue, waves, footprints, lanes } = plan;
  const workload = workloadOf(queue, waves, footprints, lanes);
  const byId = new Map(stories.map((story) => [story.verdict.id, story]));
  const tasks = Array.from(waves.tasks, (node) => {
    const { id, state, facts } = queue.verdicts[node]!;
    const { attempts = [], landed } = byId.get(id) ?? {};
    const work = secondsOf(attempts);
    const wait = (queue.snapshot.now - (attempts[0]?.claim.at ?? queue.snapshot.now)) / SECOND - work;
    return {
      node,
      size: facts.size,
      work,
      wait,
      isDelivered: STATE[state].delivered || facts.item.kind === "pr",
      landed,
    };
  });
  const draw = drawer();
  const plays = Math.max(FEWEST_PLAYS, Math.min(MOST_PLAYS, Math.floor(MOST_STEPS / workload.outlook.waits.size)));

  const finishes = Array.from({ length: plays }, () => {
    // The record is itself only a sample, so each play has a record of its own, drawn from it.
    const record = samples.map(() => draw(samples));
    const waits = record.map(({ wait }) => wait);
    const works = new Map<Size | null, number[]>();
    const [units, delays] = [new Int32Array(workload.outlook.waits.size), new Int32Array(workload.outlook.waits.size)];
    for (const { node, size, work, wait, isDelivered, landed } of tasks) {
      if (landed) continue;
      if (!works.has(size)) works.set(size, worksFor(record, size));
      units[node] = isDelivered ? 0 : Math.max(1, rest(works.get(size)!, work, draw));
      delays[node] = rest(waits, isDelivered ? wait : 0, draw);
    }
    return simulate({ ...workload, outlook: { ...workload.outlook, units }, delays }, waves.tasks).finish;
  });
  return { earliest: quantile(finishes, 0.05), likely: quantile(finishes, 0.5), latest: quantile(finishes, 0.95) };
}

/** The tasks of that size if there are enough, and else all of them, scaled to it. */
function worksFor(record: readonly Sample[], size: Size | null): number[] {
  const alike = record.filter((sample) => sample.size === size);
  const scaled = (sample: Sample): number => (sample.work * UNITS[size ?? "M"]) / UNITS[sample.size ?? "M"];
  return (alike.length >= FEWEST_SAMPLES ? alike : record).map(scaled);
}

/** What is left of something that has taken `spent` so far. If nothing on record took as long, it starts over. */
function rest(durations: readonly number[], spent: number, draw: Draw): number {
  const longer = spent > 0 ? durations.filter((duration) => duration > spent) : durations;
  return longer.length > 0 ? draw(longer) - Math.max(0, spent) : draw(durations);
}

type Draw = <T>(values: readonly T[]) => T;

/** Picks values by the Park–Miller generator, from a fixed seed. */
function drawer(): Draw {
  const modulus = 2 ** 31 - 1;
  let state = 20_240_229;
  return (values) => values[Math.floor(((state = (state * 48_271) % modulus) / modulus) * values.length)]!;
}
