import * as z from "zod/mini";
import { attentionToList, describeAttention } from "../../core/graph/reasons/describe-attention.ts";
import { subjectsOf, ATTENTION_KINDS } from "../../core/graph/states/attention.ts";
import { plainNamer, titleOf } from "../../core/graph/reasons/disclose.ts";
import { findNeeds } from "../../core/graph/needs.ts";
import { listedVerdicts, liveClaim, type Verdict } from "../../core/graph/queue.ts";
import { type State, STATE, STATES } from "../../core/model/states.ts";
import { verb } from "../declare/verb.ts";
import { withView } from "../../engine/session/with-view.ts";
import { READS_ANY_QUEUE } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

/** A queue at a glance. */
export const queueOverview = out.object("Overview", {
  counts: z.object(Object.fromEntries(STATES.map((state) => [state, out.int])) as Record<State, typeof out.int>),
  labels: out.noted(out.texts, "What the open tasks can be filtered by."),
  projects: out.texts,
  assignees: out.noted(out.texts, "With the agents that hold claims."),
  milestones: out.texts,
  epics: z.array(z.object({ id: out.text, title: z.nullable(out.text) })),
  needsPerson: out.noted(out.int, "How many tasks wait for a person. `report` lists them."),
  attention: out.noted(
    z.array(z.object({ kind: z.enum(ATTENTION_KINDS), ids: out.texts, message: out.text })),
    "The first of `attentionTotal`. Each message ends with its remedy.",
  ),
  attentionTotal: out.int,
  syncedAt: out.time,
});
export type Overview = z.output<typeof queueOverview>;

const MOST_ATTENTION = 100;

export const overview = verb({
  summary: "count the tasks by state, and say what needs attention",
  ...READS_ANY_QUEUE,
  absentFrom: ["cli", "mcp"],
  input: {},
  output: queueOverview,
  run: (context) =>
    withView(context, [], ({ queue, syncedAt }): Overview => {
      const open = queue.verdicts.filter(({ state }) => STATE[state].inQueue);
      const distinct = (of: (verdict: Verdict) => string[]): string[] =>
        [...new Set(open.flatMap(of))].sort((a, b) => a.localeCompare(b, "en"));
      const listed = listedVerdicts(queue);
      const counts = STATES.map((state) => [state, listed.filter((verdict) => verdict.state === state).length]);
      const attention = attentionToList(queue);
      return {
        counts: Object.fromEntries(counts) as Record<State, number>,
        labels: distinct(({ facts }) => facts.item.labels.map(({ name }) => name)),
        projects: Object.keys(queue.snapshot.settings.projects),
        assignees: distinct((verdict) => [verdict.facts.item.assignees, liveClaim(verdict)?.agent ?? []].flat()),
        milestones: distinct(({ facts: { item } }) => (item.milestone ? [item.milestone.title] : [])),
        epics: open.filter(({ state }) => state === "epic").map(({ id }) => ({ id, title: titleOf(queue, id) })),
        needsPerson: findNeeds(queue).length,
        attention: attention.slice(0, MOST_ATTENTION).map((entry) => ({
          kind: entry.kind,
          ids: subjectsOf(entry).filter((id) => queue.verdict(id)),
          message: describeAttention(queue, entry, plainNamer(queue)),
        })),
        attentionTotal: attention.length,
        syncedAt: new Date(syncedAt).toISOString(),
      };
    }),
});
