import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "../../src/engine/session/context.ts";
import { report } from "../../src/verbs/report/report.ts";
import { fullNight } from "../night/plan.ts";
import { playNight } from "../night/play.ts";
import { expectAsLogged } from "../verbs/report/as-logged.ts";
import type { Figure } from "./figure.ts";

/** A night of its own, since asking for a forecast every half hour would spoil the other's count of requests. */
export async function morning(plan = fullNight()): Promise<Figure[]> {
  const ranges: { earliest: string; latest: string }[] = [];
  let evening: string | undefined;
  async function look(context: Context) {
    const { finish } = (await report(context, {})).forecast;
    if (finish) ranges.push(finish);
    if (!evening) cpSync(context.stateDir!, (evening = join(context.cwd, "evening")), { recursive: true });
  }
  const at = Array.from({ length: 2 * plan.hours - 1 }, (_, place) => 30 * (place + 1));
  await using played = await playNight({ ...plan, visits: { at, look } });
  const { github, log, context } = played;

  const before = github.counters.requests;
  expectAsLogged(await report({ ...context, stateDir: evening }, {}), log);
  const end = Math.max(...log.tasks.map(({ mergedAt }) => mergedAt ?? 0));
  const held = ranges.filter(({ earliest, latest }) => Date.parse(earliest) <= end && end <= Date.parse(latest));
  return [
    {
      work: "The report, with a mirror from the night's first half hour",
      most: 15,
      measured: github.counters.requests - before,
      unit: "requests",
      detail: `${held.length} of ${ranges.length} forecasts held the last merge`,
    },
  ];
}
