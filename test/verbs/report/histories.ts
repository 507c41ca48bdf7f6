// Seeded histories of agents at work, to count how often the forecast's range holds the true end. Times are minutes.
import { evaluate } from "../../../src/core/graph/evaluate.ts";
import { findFootprints } from "../../../src/core/graph/planning/footprints.ts";
import { findWaves } from "../../../src/core/graph/planning/waves.ts";
import { readLedger } from "../../../src/core/graph/record/ledger.ts";
import { workOf } from "../../../src/core/graph/record/work.ts";
import { workHistoriesOf } from "../../../src/core/graph/report/work-history.ts";
import { HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { EMPTY_READING } from "../../../src/core/text/read-body.ts";
import { toForecast } from "../../../src/verbs/planning/forecast.ts";
import { buildSnapshot, idOf, NOW, type Sketch } from "../../core/graph/build-facts.ts";

interface Habits {
  /** The standard deviation of the logarithm of a task's minutes, and of a review's. */
  spread: number;
  /** The chances that a pull request is sent back, and that an attempt fails halfway. */
  rework?: number;
  failure?: number;
  /** The mean minutes between usage limits, each of which stops every agent for 20 to 60. */
  limitEvery?: number;
  /** The reviewer sees to all that waits, but only this often. */
  reviewEvery?: number;
}

export const HABITS = {
  steady: { spread: 0.3 },
  "widely varying": { spread: 0.9 },
  "rework and failures": { spread: 0.5, rework: 0.35, failure: 0.15 },
  "usage limits too": { spread: 0.5, rework: 0.35, failure: 0.15, limitEvery: 150 },
  "reviews in batches": { spread: 0.5, rework: 0.35, reviewEvery: 90 },
} satisfies Record<string, Habits>;

const [TASKS, COOL_DOWN] = [50, 30];

interface Task {
  blockers: number[];
  stints: { from: number; to: number; ending: string }[];
  /** Its work and when it may be taken up, until it has landed. */
  left: number;
  freeAt: number;
  landedAt: number;
}

function play(habits: Habits, lanes: number, random: () => number): Task[] {
  const below = (limit: number) => Math.floor(random() * limit);
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const about = (minutes: number) => Math.ceil(minutes * Math.exp(habits.spread * normal()));
  const tasks = Array.from({ length: TASKS }, (_, at): Task => {
    const blockers = at < 8 ? [] : [...new Set(Array.from({ length: below(3) }, () => below(at)))];
    return { blockers, stints: [], left: about(22), freeAt: 0, landedAt: Infinity };
  });
  const nextLimit = (after: number) => after + Math.ceil(-Math.log(random()) * (habits.limitEvery ?? Infinity));
  const { reviewEvery = 1, rework = 0, failure = 0 } = habits;

  for (let now = 0, limitAt = nextLimit(0); tasks.some(({ landedAt }) => landedAt === Infinity); now++) {
    if (now >= limitAt) limitAt = nextLimit((now += 20 + below(40)));
    let idle = lanes - tasks.filter(({ stints }) => stints.some(({ to }) => to > now)).length;
    for (const task of tasks) {
      if (task.landedAt < Infinity || task.freeAt > now || task.blockers.some((at) => tasks[at]!.landedAt > now))
        continue;
      if (idle-- <= 0) break;
      const fails = random() < failure;
      const due = now + (fails ? Math.ceil(task.left / 2) : task.left);
      const to = Math.min(due, limitAt);
      const ending = to < due ? "limited" : fails ? "failed" : "finished";
      task.stints.push({ from: now, to, ending });
      task.left = Math.max(1, task.left - (to - now));
      task.freeAt = to + (ending === "failed" ? COOL_DOWN : 0);
      if (ending !== "finished") continue;
      const reviewedAt = Math.ceil((to + about(8)) / reviewEvery) * reviewEvery;
      if (random() < rework) [task.left, task.freeAt] = [about(8), reviewedAt];
      else task.landedAt = reviewedAt;
    }
  }
  return tasks;
}

/** What GitHub would hold of a task at that minute, which is `NOW`. */
function sketchesOf({ blockers, stints, landedAt }: Task, at: number, minute: number): Sketch[] {
  const time = (then: number) => NOW + (then - minute) * MINUTE;
  const seen = stints.filter(({ from }) => from <= minute);
  const entries = seen.flatMap(({ from, to, ending }, place) => {
    const id = 2 * place + 1;
    const posted = { agent: "ada", nonce: `${id}`, at: time(from), editedAt: time(Math.min(to, minute)) };
    const claim = { ...posted, kind: "claim", id, after: place > 0 ? id - 2 : null, lease: HOUR, renewals: 0 };
    if (to > minute) return [claim];
    const attempt = { ending, seconds: (to - from) * 60 };
    if (ending === "finished") return [{ ...claim, attempt, ended: "review" }];
    const handoff = { ...posted, kind: "handoff", id: id + 1, claim: id, at: time(to), text: "It stopped." };
    return [{ ...claim, attempt }, handoff];
  });
  const task = {
    number: at + 1,
    blockedBy: blockers.map((one) => one + 1),
    work: workOf(readLedger(entries, [], NOW), 99, 0),
  };
  if (landedAt <= minute) return [{ ...task, status: "completed", closedAt: time(landedAt) }];
  const last = seen.at(-1);
  const isInReview = last?.ending === "finished" && last.to <= minute;
  const pull = { number: TASKS + at + 1, kind: "pr", closes: [at + 1], createdAt: time(last?.to ?? 0) };
  return isInReview ? [task, pull] : [task];
}

/**
 * Of that many histories, the share whose true end `missed` the range that was forecast once
 * between `fewest` and `most` tasks had landed. `width` is the median of the range's end over its start.
 */
export function calibration(habits: Habits, histories: number, [fewest, most]: [number, number]) {
  let state = 987_654_321;
  const random = () => (state = (state * 16_807) % 2_147_483_647) / 2_147_483_647;
  const results = Array.from({ length: histories }, () => {
    const lanes = 2 + Math.floor(random() * 7);
    const tasks = play(habits, lanes, random);
    const landings = tasks.map(({ landedAt }) => landedAt).sort((a, b) => a - b);
    const minute = landings[fewest - 1 + Math.floor(random() * (most - fewest + 1))]!;
    const queue = evaluate(buildSnapshot(tasks.flatMap((task, at) => sketchesOf(task, at, minute))));
    const text = { size: null, reading: EMPTY_READING };
    const closed = new Map(tasks.flatMap(({ landedAt }, at) => (landedAt <= minute ? [[idOf(at + 1), text]] : [])));
    const waves = findWaves(queue);
    const plan = { queue, waves, lanes, footprints: findFootprints(queue.graph, waves.tasks, new Map()) };
    const { finish } = toForecast(plan, workHistoriesOf({ queue, closed, isComplete: true }));
    if (!finish) return [];
    const [earliest, latest] = [finish.earliest, finish.latest].map((time) => (Date.parse(time) - NOW) / MINUTE);
    return [{ earliest, latest, end: landings.at(-1)! - minute }];
  }).flat();
  return {
    missed: results.filter(({ end, earliest, latest }) => end < earliest || end > latest).length / results.length,
    width: results.map(({ earliest, latest }) => latest / earliest).sort((a, b) => a - b)[results.length >> 1]!,
  };
}
