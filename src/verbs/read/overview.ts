import * as z from "zod/mini";
import { attentionToList } from "../../core/briefing/attention.ts";
import { subjectsOf } from "../../core/graph/states/attention.ts";
import { describeAttention } from "../../core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { Id } from "../../core/model/id.ts";
import { type Attention, liveClaim, type Verdict } from "../../core/graph/queue.ts";
import { type State, STATE, STATES } from "../../core/model/states.ts";
import { verb } from "../declare/verb.ts";
import { withView } from "../../engine/session/with-view.ts";

export { ATTENTION_KINDS } from "../../core/graph/states/attention.ts";

/** A queue at a glance. */
export interface Overview {
  counts: Record<State, number>;
  /** What the open tasks can be filtered by. */
  labels: string[];
  projects: string[];
  /** With the agents that hold claims. */
  assignees: string[];
  /** The first of `attentionTotal`. Each message ends with its remedy. */
  attention: { kind: Attention["kind"]; ids: Id[]; message: string }[];
  attentionTotal: number;
  syncedAt: string;
}

const MOST_ATTENTION = 100;

export const overview = verb(z.object({}), (context) =>
  withView(context, [], ({ queue, syncedAt }): Overview => {
    const open = queue.verdicts.filter(({ state }) => STATE[state].inQueue);
    const distinct = (of: (verdict: Verdict) => string[]): string[] =>
      [...new Set(open.flatMap(of))].sort((a, b) => a.localeCompare(b, "en"));
    const counts = STATES.map((state) => [state, queue.verdicts.filter((verdict) => verdict.state === state).length]);
    const attention = attentionToList(queue);
    return {
      counts: Object.fromEntries(counts) as Record<State, number>,
      labels: distinct(({ facts }) => facts.item.labels.map(({ name }) => name)),
      projects: Object.keys(queue.snapshot.settings.projects),
      assignees: distinct((verdict) => [verdict.facts.item.assignees, liveClaim(verdict)?.agent ?? []].flat()),
      attention: attention.slice(0, MOST_ATTENTION).map((entry) => ({
        kind: entry.kind,
        ids: subjectsOf(entry).filter((id) => queue.verdict(id)),
        message: describeAttention(queue, entry, plainNamer(queue)),
      })),
      attentionTotal: attention.length,
      syncedAt: new Date(syncedAt).toISOString(),
    };
  }),
);
