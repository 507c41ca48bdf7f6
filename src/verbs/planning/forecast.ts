// The forecast, as `waves` and `report` give it.
import * as z from "zod/mini";
import { FEWEST_SAMPLES, forecast, type Plan } from "../../core/graph/report/forecast.ts";
import type { WorkHistory } from "../../core/graph/report/work-history.ts";
import type { Time } from "../../core/model/item.ts";
import { SECOND } from "../../core/model/time.ts";
import { counted, spanInWords } from "../../core/model/wording.ts";
import * as out from "../declare/outputs.ts";

const MOST_LANES = 1000;
const LANES = `a whole number from 1 to ${MOST_LANES}`;

export const laneCount = z.pipe(
  z.pipe(z.union([z.number(), z.string().check(z.regex(/^\s*\d+\s*$/, LANES))], LANES), z.transform(Number)),
  z.int(LANES).check(z.gte(1, LANES), z.lte(MOST_LANES, LANES)),
);

export const forecastOutput = out.object("Forecast", {
  from: out.noted(out.time, "It assumes that the agents work on from this time, but for usage limits."),
  lanes: out.int,
  tasks: out.noted(out.int, "The open tasks that it covers, with any outside the scope that they wait on."),
  stuck: out.noted(out.int, "Those that it leaves out, since finishing other tasks will not free them."),
  samples: out.noted(out.int, "The landed tasks that it learnt from."),
  finish: out.noted(
    z.nullable(z.object({ earliest: out.time, likely: out.time, latest: out.time })),
    `When the last has landed. Null if there is no task, or with fewer than ${FEWEST_SAMPLES} samples.`,
  ),
});
export type Forecast = z.output<typeof forecastOutput>;

export function toForecast(plan: Plan, histories: readonly WorkHistory[]): Forecast {
  const { now } = plan.queue.snapshot;
  const { range, ...counts } = forecast(plan, histories);
  const after = (seconds: number): string => new Date(now + seconds * SECOND).toISOString();
  return {
    from: after(0),
    lanes: plan.lanes,
    ...counts,
    finish: range && { earliest: after(range.earliest), likely: after(range.likely), latest: after(range.latest) },
  };
}

/** `clock` words a time. */
export function forecastInWords(
  { from, lanes, tasks, stuck, samples, finish }: Forecast,
  clock: (time: Time) => string,
): string {
  const leftOut = stuck > 0 ? ` That leaves out ${counted(stuck, "task")} that agents cannot get to yet.` : "";
  if (tasks === 0) return stuck > 0 ? "No agent can start any task that is left yet." : "No task is left.";
  if (!finish) {
    const record = `the record has ${samples === 0 ? "none" : `only ${samples}`}`;
    return `There is too little history to say when ${counted(tasks, "task")} will be done. That takes ${FEWEST_SAMPLES} tasks that were claimed and have landed, and ${record}.`;
  }
  const [earliest, latest] = [Date.parse(finish.earliest), Date.parse(finish.latest)];
  const ahead = (time: Time): string => spanInWords((time - Date.parse(from)) / SECOND);
  const range =
    ahead(earliest) === ahead(latest)
      ? `about ${ahead(latest)} (${clock(latest)})`
      : `${ahead(earliest)} to ${ahead(latest)} (${clock(earliest)} to ${clock(latest)})`;
  return `${counted(lanes, "agent")} would land ${counted(tasks, "task")} in ${range}, if they go like the last ${samples}.${leftOut}`;
}
