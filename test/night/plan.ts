// What is to happen in a simulated night. Times are minutes, and count from its start.
import type { Context } from "../../src/engine/session/context.ts";

export type Mishap = "crash" | "hang" | "question";

export interface TaskPlan {
  title: string;
  /** Places in the list of tasks. */
  blockers: number[];
  minutes: number;
  /** What befalls its first attempts, in order. */
  mishaps: Mishap[];
  /** How long a question waits for its answer. */
  answerAfter: number;
  /** A file that other tasks change too. Unless the description names it, nothing keeps them apart. */
  shares?: { file: string; isNamed: boolean };
  isRed: boolean;
  getsReview: boolean;
}

export interface NightPlan {
  hours: number;
  agents: number;
  tasks: TaskPlan[];
  /** Claude says when its limit lifts, and Codex does not. */
  limits: { client: "claude" | "codex"; from: number; to: number }[];
  killAt: number | null;
  /** Someone who looks in from another machine at these minutes. Their requests are not counted. */
  visits?: { at: number[]; look: (context: Context) => Promise<unknown> };
}

export const plainTask = (title: string, minutes: number, more: Partial<TaskPlan> = {}): TaskPlan => ({
  title,
  minutes,
  blockers: [],
  mishaps: [],
  answerAfter: 10,
  isRed: false,
  getsReview: false,
  ...more,
});

/** The benchmark's night. */
export function fullNight(seed = 1): NightPlan {
  let state = seed;
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const tasks = Array.from({ length: 60 }, (_, at) => {
    const blockers = at < 8 ? [] : Array.from({ length: below(3) }, () => below(Math.min(at, 50)));
    return plainTask(`Part ${at + 1}`, 12 + below(24), {
      blockers: [...new Set(blockers)],
      answerAfter: 10 + below(50),
    });
  });
  const some = (count: number) => {
    const left = tasks.slice(0, -2);
    return Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]!);
  };
  for (const task of some(15)) task.isRed = true;
  for (const task of some(8)) task.getsReview = true;
  some(22).forEach((task, at) => (task.shares = { file: at < 8 ? `api-${at % 2}.txt` : "index.txt", isNamed: at < 8 }));
  some(12).forEach((task, at) => task.mishaps.push(at < 5 ? "crash" : at < 8 ? "hang" : "question"));
  // Nothing waits on these two, which only a person can end.
  tasks.at(-2)!.mishaps = ["crash", "crash", "crash"];
  Object.assign(tasks.at(-1)!, { mishaps: ["question"], answerAfter: Infinity });
  const limits: NightPlan["limits"] = [
    { client: "claude", from: 70, to: 130 },
    { client: "codex", from: 110, to: 140 },
    { client: "claude", from: 220, to: 265 },
  ];
  return { hours: 8, agents: 6, tasks, limits, killAt: 170 };
}
