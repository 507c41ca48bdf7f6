import * as z from "zod/mini";
import { NEEDS } from "../../core/graph/needs.ts";
import { ENDINGS } from "../../core/graph/report/attempts.ts";
import { SIZES } from "../../core/graph/report/learn.ts";
import { DROPS } from "../../core/graph/report/work-history.ts";
import { REWORK_CAUSES } from "../../core/model/pull.ts";
import * as out from "../declare/outputs.ts";
import { forecastOutput } from "../planning/forecast.ts";

const { nullable, array, object, extend } = z;

const client = out.noted(nullable(out.text), "Null if the claim does not say.");
const ending = z.enum(ENDINGS);

const spent = {
  seconds: out.int,
  inputTokens: nullable(z.number()),
  outputTokens: nullable(z.number()),
  cost: out.noted(nullable(z.number()), "In US dollars. Null if it is not known."),
};

const attempt = out.object("Attempt", {
  task: out.text,
  number: nullable(out.int),
  title: out.text,
  url: out.noted(out.text, "The claim's comment."),
  agent: out.text,
  client,
  start: out.time,
  end: out.noted(nullable(out.time), "Null while it runs, as `ending` is. For a lapsed claim, its last sign of life."),
  ending: nullable(ending),
  rework: out.noted(array(z.enum(REWORK_CAUSES)), "What it was to mend, if it was a round of rework."),
  ...spent,
});

const totals = {
  attempts: out.int,
  failed: out.int,
  landed: out.noted(out.int, "Of the report's landed tasks, those that agents delivered."),
  ...spent,
  unknownCost: out.noted(out.int, "The attempts whose cost is not known, and so not in `cost`."),
  unknownTokens: out.int,
};

const progress = out.object("Progress", {
  kind: z.enum(["epic", "milestone"]),
  id: out.noted(nullable(out.text), "An epic's."),
  number: nullable(out.int),
  title: out.text,
  url: out.text,
  total: out.noted(out.int, "Its tasks at any depth, less those that were dropped."),
  done: out.int,
  landed: out.noted(out.int, "Of those done, the ones that landed since `since`."),
  inReview: out.int,
  inProgress: out.int,
  needsPerson: out.int,
});

export const reportOutput = out.object("Report", {
  repo: out.noted(out.text, "Several are joined with commas. Empty for another tracker's export."),
  since: out.time,
  until: out.time,
  complete: out.noted(out.bool, "False if only a mirror was read, which may lack tasks that were closed."),
  needsPerson: out.noted(
    array(
      extend(out.task, {
        needs: z.enum(NEEDS),
        frees: out.noted(out.int, "How many other tasks turn ready once it is done."),
        why: out.noted(nullable(out.text), "The question, or the trouble."),
        next: out.noted(out.text, "What the person should do."),
        link: out.noted(out.text, "Where to do it: the question, the pull request or the task."),
      }),
    ),
    "What frees the most comes first.",
  ),
  landed: array(
    extend(out.task, {
      landedAt: out.time,
      pull: nullable(object({ number: out.int, url: out.text })),
      by: out.noted(nullable(object({ agent: out.text, client })), "Who delivered it, if it was ever claimed."),
      usage: out.noted(object(totals), "Of all its attempts, also those before `since`."),
    }),
  ),
  inReview: out.noted(out.tasks, "With those that wait for rework."),
  inProgress: out.tasks,
  held: out.tasks,
  failed: out.noted(
    array(
      extend(out.task, { failures: array(object({ agent: out.text, client, at: out.time, ending, why: out.text })) }),
    ),
    "The tasks on which an attempt failed, even if a later one landed.",
  ),
  dropped: out.noted(
    array(extend(out.task, { closedAt: out.time, why: z.enum(DROPS) })),
    "The tasks that were closed without landing.",
  ),
  attempts: out.noted(array(attempt), "Those that ended since `since` or still run, by their start."),
  usage: object({ ...totals, clients: array(object({ client, ...totals })) }),
  epics: out.noted(array(progress), "The epics and then the milestones that have work left, or had some landed."),
  learnt: object({
    durations: out.noted(
      array(object({ size: nullable(z.enum(SIZES)), tasks: out.int, seconds: out.int, waitSeconds: out.int })),
      "For the latest landed tasks, the median of their agents' time, and of the rest from first claim to landing.",
    ),
    firstTry: out.noted(
      array(object({ client, tasks: out.int, landed: out.int })),
      "Of the tasks that each client tried first, how many landed with no second attempt.",
    ),
    rework: array(object({ cause: z.enum(REWORK_CAUSES), rounds: out.int })),
    blockers: out.noted(
      array(object({ id: out.text, title: nullable(out.text), url: out.text, tasks: out.int, seconds: out.int })),
      "Those that tasks have waited for longest, added up, since the first attempt of the period.",
    ),
  }),
  forecast: forecastOutput,
  text: out.noted(z.optional(out.text), "The report in the format asked for, unless that is JSON."),
});

export type Report = z.output<typeof reportOutput>;

/** The report less what it learns and forecasts, which takes a longer record and far more work. */
export type News = Omit<Report, "learnt" | "forecast">;
