// The night's rows on the report: what it costs in the morning, and how the forecasts made on the way turned out.
import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "../../src/engine/session/context.ts";
import { waves } from "../../src/verbs/planning/waves.ts";
import { report } from "../../src/verbs/report/report.ts";
import type { NightPlan } from "../night/plan.ts";
import type { Night } from "../night/play.ts";
import { expectAsLogged } from "../verbs/report/as-logged.ts";
import type { Figure } from "./figure.ts";

export function lookIn({ hours, agents }: NightPlan) {
  const forecasts: { earliest: string; latest: string; covered: Set<number | null> }[] = [];
  let evening: string | undefined;
  async function look(context: Context) {
    const plan = await waves(context, { lanes: agents });
    const covered = new Set(plan.waves.flatMap(({ tasks }) => tasks.map(({ number }) => number)));
    if (plan.forecast!.finish) forecasts.push({ ...plan.forecast!.finish, covered });
    if (!evening) cpSync(context.stateDir!, (evening = join(context.cwd, "evening")), { recursive: true });
  }

  async function figures({ github, log, context }: Night): Promise<Figure[]> {
    const before = github.counters.requests;
    expectAsLogged(await report({ ...context, stateDir: evening }, {}), log);
    const measured = github.counters.requests - before;
    const held = forecasts.filter(({ earliest, latest, covered }) => {
      const end = Math.max(...log.tasks.map(({ number, mergedAt }) => (covered.has(number) && mergedAt) || 0));
      return Date.parse(earliest) <= end && end <= Date.parse(latest);
    });
    // One night's forecasts rise and fall together, so they get no target. The row `forecast` has one.
    const detail = `${held.length} of ${forecasts.length} forecasts held the last merge of their tasks`;
    return [
      { work: "The report, with a mirror from the first half hour", most: 15, measured, unit: "requests", detail },
    ];
  }
  return { visits: { at: Array.from({ length: 2 * hours - 1 }, (_, place) => 30 * (place + 1)), look }, figures };
}
