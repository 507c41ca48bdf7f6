import * as z from "zod/mini";
import type { Verdict } from "../../core/graph/queue.ts";
import { below, childrenIn, type Past } from "../../core/graph/report/past.ts";
import { toId } from "../../core/model/id.ts";
import type { Login, Time } from "../../core/model/item.ts";
import { UserError } from "../../core/model/user-error.ts";
import { readTime, writeTime } from "../../engine/session/past/typed-time.ts";
import { readPast } from "../../engine/session/read-past.ts";
import { scopeTest } from "../../engine/session/select.ts";
import { isFiltered, type Filter } from "../../engine/session/task-filter.ts";
import { idInQueue, numbersOf, readTaskName } from "../../engine/session/task-name.ts";
import { withView } from "../../engine/session/with-view.ts";
import { described, filterFields, READS_ANY_QUEUE } from "../declare/inputs.ts";
import { verb } from "../declare/verb.ts";
import { laneCount } from "../planning/forecast.ts";
import { composeReport, USUAL_SPAN } from "./compose.ts";
import { reportInMarkdown } from "./markdown.ts";
import { reportOutput, type Report } from "./schema.ts";

const TIMES = '12h, 3d, "yesterday 18:00" or ISO 8601';

export const report = verb({
  summary: "say what needs a person, what landed, what failed and what it cost",
  ...READS_ANY_QUEUE,
  absentFrom: ["mcp"],
  input: {
    since: described(z.optional(z.string(`a time: ${TIMES}`)), `from this time: ${TIMES} (default: 24h)`, {
      value: "time",
      notEmpty: true,
    }),
    ...filterFields,
    lanes: described(z.optional(laneCount), "forecast for this many agents (default: the most that worked at once)"),
    format: described(
      z.optional(z.enum(["markdown", "json"], "markdown or json")),
      "markdown or json; the CLI prints plain text otherwise",
      { short: "f", value: "name" },
    ),
  },
  output: reportOutput,
  run: (context, { since: typed, lanes, format, ...filter }) => {
    // A slip is refused before any request is made. The time that counts is read by GitHub's clock.
    if (typed !== undefined) readTime(typed, context.clock.now(), "since");
    return withView(context, numbersOf(filter.parent), async (view, engine): Promise<Report> => {
      const since = startOf(typed, view.queue.snapshot.now);
      const past = await readPast(context, view, { since, withProgress: true }, engine);
      const inScope = isFiltered(filter) ? scopeIn(past, view.viewer, filter) : undefined;
      const made = composeReport(past, { since, inScope, lanes });
      return format === "markdown" ? { ...made, text: reportInMarkdown(made) } : made;
    });
  },
});

function startOf(typed: string | undefined, now: Time): Time {
  const since = typed === undefined ? now - USUAL_SPAN : readTime(typed, now, "since");
  if (since <= now) return since;
  throw new UserError("bad-usage", `${writeTime(since)} is still to come. Give an earlier time, such as 12h.`, {
    field: "since",
  });
}

/** As on every list, but a closed task still belongs to its epic, and to each agent that worked on it. */
function scopeIn(
  past: Past,
  viewer: Login | null,
  { parent, assignee, ...rest }: Filter,
): (verdict: Verdict) => boolean {
  const { queue } = past;
  const test = (filter: Partial<Filter>) => scopeTest({ queue, viewer }, { label: [], ...filter });
  const tests = [test(rest)];
  if (parent !== undefined) {
    const named = readTaskName(parent);
    const top = named?.repo ? toId(named.repo, named.number) : idInQueue(queue, parent);
    const tasks = below(childrenIn(past), queue.facts(top)?.item.id ?? top);
    tests.push(tasks.size > 0 ? ({ id }) => tasks.has(id) : test({ parent }));
  }
  if (assignee !== undefined) {
    const hasIt = test({ assignee });
    const hadIt = ({ facts }: Verdict): boolean =>
      facts.work.ledger.turns.some(({ claim }) => claim?.agent === assignee);
    tests.push((verdict) => hasIt(verdict) || hadIt(verdict));
  }
  return (verdict) => tests.every((fits) => fits(verdict));
}
