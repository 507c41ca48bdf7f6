import assert from "node:assert/strict";
import { show } from "../../src/verbs/read/show.ts";
import { fullNight } from "../night/plan.ts";
import { playNight } from "../night/play.ts";
import type { Stint } from "../night/stand-ins.ts";
import type { Figure } from "./figure.ts";
import { lookIn } from "./morning-rows.ts";

export async function night(plan = fullNight()): Promise<Figure[]> {
  const morning = lookIn(plan);
  const hear = (line: string, minute: number) => console.error(`${minute.toFixed(1).padStart(6)} ${line}`);
  await using played = await playNight(
    { ...plan, visits: morning.visits },
    process.env.BENCH_VERBOSE ? hear : undefined,
  );
  const { log, repo, context } = played;
  const ended = (end: Stint["end"]) => log.stints.filter((stint) => stint.end === end).length;
  const { red, conflicts, reviews } = log;
  const mishaps = {
    red,
    conflicts,
    reviews,
    limits: ended("limit"),
    crashes: ended("crash"),
    hangs: ended("hang"),
    questions: ended("question"),
    killed: ended("killed"),
  };
  const met = Object.entries(mishaps).map(([name, count]) => `${count} ${name}`);
  console.error(`${log.stints.length} attempts: ${met.join(", ")}.`);
  // A night without its troubles would look good.
  assert(Object.values(mishaps).every((count) => count > 0));

  const open = log.tasks.filter(({ mergedAt }) => mergedAt === null);
  const adrift: string[] = [];
  for (const { number } of open) {
    const { state, reasons, question, labels, rework } = await show(context, { task: number });
    const needsPerson = Boolean(question) || labels.includes("needs-human");
    console.error(`#${number} is ${state}. ${reasons[0]}`);
    if (!needsPerson || !reasons[0] || rework.length > 0) adrift.push(`#${number}`);
  }
  const counted = repo.items().flatMap((item) => item.comments().filter(({ body }) => body.includes('"failed":true')));
  const none = (work: string, found: string[], detail = found.join("; ")): Figure => ({
    work,
    most: 0,
    measured: found.length,
    unit: "",
    detail,
  });
  return [
    none(
      "Tasks neither merged nor waiting for a person",
      adrift,
      adrift.join(" ") || `${log.tasks.length - open.length} merged, ${open.length} waiting`,
    ),
    none("Tasks with two agents at once", log.doubled),
    none("Tasks started early", log.early),
    none("Agents' lines and commits lost", log.lost),
    {
      work: "Failed attempts beyond the crashes and hangs",
      most: 0,
      measured: Math.abs(counted.length - mishaps.crashes - mishaps.hangs),
      unit: "",
    },
    {
      work: "Agents' idle time while there was work to take",
      most: 5,
      measured: (100 * log.idle) / (log.idle + log.working),
      unit: "%",
    },
    {
      work: "The last hour, with nothing to take",
      most: 30,
      measured: log.hourly[plan.hours - 1]!,
      unit: "requests",
      detail: `${Math.max(...log.hourly)} in the busiest`,
    },
    ...(await morning.figures(played)),
  ];
}
