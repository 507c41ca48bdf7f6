// The board's "Needs you". `/report` lists the same tasks, but asks GitHub, and this is read after every change.
import * as z from "zod/mini";
import { oneLine } from "../../core/briefing/echo.ts";
import { passages } from "../../core/briefing/passages.ts";
import { NEEDS, needsPerson, type Needing } from "../../core/graph/needs.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { latest } from "../../core/graph/record/work.ts";
import { toPullRequest } from "../../core/graph/states/rework.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { hasLabel, isBot } from "../../core/model/item.ts";
import { NEEDS_HUMAN } from "../../core/settings/settings.ts";
import { visibleText } from "../../core/text/visible.ts";
import { scopeTest } from "../../engine/session/select.ts";
import { isFiltered } from "../../engine/session/task-filter.ts";
import { withView } from "../../engine/session/with-view.ts";
import { count, filterFields, READS_ANY_QUEUE } from "../../verbs/declare/inputs.ts";
import * as out from "../../verbs/declare/outputs.ts";
import { verb } from "../../verbs/declare/verb.ts";
import { narrowed } from "../../verbs/read/list-evaluated.ts";
import { nextStep } from "../../verbs/report/next-step.ts";
import { read, routeOf, text } from "./route.ts";

const entry = z.object({
  task: out.task,
  needs: z.enum(NEEDS),
  frees: out.int,
  why: z.nullable(out.text),
  next: out.text,
  link: out.text,
  /** The one to review, merge or mend. */
  pull: z.optional(out.pullRequest),
  /** For a task that agents may try again once `label` has come off it. */
  retry: z.optional(z.object({ label: out.text, isOn: out.bool, lastWords: z.nullable(out.text) })),
});
export type Need = z.output<typeof entry>;

const page = z.object({
  entries: z.array(entry),
  total: out.int,
  /** The address of every open question, whatever the filters. */
  questions: out.texts,
  /** A bot's comment is no answer. */
  canAnswer: out.bool,
});
export type NeedsPage = z.output<typeof page>;

const needs = verb({
  ...READS_ANY_QUEUE,
  summary: "list what waits for a person",
  input: { ...filterFields, search: z._default(z.string(), ""), repo: z.optional(z.string()), limit: count(20) },
  output: page,
  run: (context, { search, repo, limit, ...filter }) =>
    withView(context, [], (view): NeedsPage => {
      const { queue, viewer } = view;
      const all = needsPerson(queue);
      const verdicts = all.map(({ id }) => queue.verdict(id)!);
      const inScope = isFiltered(filter) ? verdicts.filter(scopeTest(view, filter)) : verdicts;
      const wanted = new Set(narrowed(queue, inScope, { search, repo: repo?.toLowerCase() }).map(({ id }) => id));
      const found = all.filter(({ id }) => wanted.has(id));
      return {
        entries: found.slice(0, limit).map((one) => toEntry(queue, one)),
        total: found.length,
        questions: all.flatMap((one) => (one.needs === "answer" && toTask(queue, one.id).question?.url) || []),
        canAnswer: viewer !== null && !isBot(viewer),
      };
    }),
});

function toEntry(queue: Queue, needing: Needing): Need {
  const { id, pull, attention } = needing;
  const { state, facts } = queue.verdict(id)!;
  const record = latest(facts.work.ledger, "handoff", "release");
  const lastWords = (record && oneLine(passages(visibleText(record.text)).join(" "), 300)) || null;
  const canRetry = needing.needs === "decision" && state === "held" && !attention;
  return {
    task: toTask(queue, id),
    needs: needing.needs,
    frees: needing.frees,
    ...nextStep(queue, needing),
    pull: pull === undefined ? undefined : toPullRequest(queue.facts(pull)!),
    retry: canRetry ? { label: NEEDS_HUMAN, isOn: hasLabel(facts.item, [NEEDS_HUMAN]), lastWords } : undefined,
  };
}

/** It is no part of the API, so the OpenAPI document leaves it out. */
export const NEEDS_ROUTE = routeOf("needs", needs, {
  path: "/board/needs",
  fields: { search: text("as on /tasks"), limit: { type: "count", about: "how many to give" }, asOf: null },
  steady: true,
  run: (call) => read(call, (context, input) => needs.untyped(context, { ...input, repo: call.target.repo })),
});
