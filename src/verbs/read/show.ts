import * as z from "zod/mini";
import { call, say } from "../../core/model/message.ts";
import { hintsOf, mayName, plainNamer } from "../../core/graph/reasons/disclose.ts";
import { ownHold } from "../../core/graph/reasons/hold-reasons.ts";
import type { Id } from "../../core/model/id.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { append } from "../../core/graph/structures/append.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { stepsOf } from "../../core/text/record/steps.ts";
import { visibleText } from "../../core/text/visible.ts";
import { inTheWay, unblockedEnds } from "./chain.ts";
import { noteShown } from "../../engine/session/last-shown.ts";
import { discussionIn } from "../../engine/session/read-discussion.ts";
import { verb } from "../declare/verb.ts";
import { withTask } from "../../engine/session/with-task.ts";
import { taskField, READS_ANY_QUEUE } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";
import { pullInReview } from "../../core/graph/needs.ts";
import { STATE } from "../../core/model/states.ts";

const links = {
  children: out.texts,
  related: out.texts,
  duplicateOf: out.texts,
  discoveredFrom: out.texts,
};

const comment = out.object("Comment", {
  id: out.int,
  author: out.text,
  body: out.text,
  createdAt: out.time,
  updatedAt: out.time,
  url: out.text,
});

const shownTask = out.object("ShownTask", {
  ...out.task.shape,
  body: out.noted(z.nullable(out.text), "Without HTML comments and invisible characters. Null if it is untrusted."),
  comments: out.noted(z.nullable(z.array(comment)), "Insiders' comments, oldest first. Null if they were not read."),
  commentsWithheld: out.noted(
    out.int,
    "How many comments are left out as strangers' or bots', or as hidden on GitHub.",
  ),
  steps: out.steps,
  unlinkedBlockers: out.noted(out.int, "How many of `blockedBy` with a null id are statements that name no issue."),
  hold: z.nullable(z.object({ by: z.enum(["label", "deferral"]), reason: out.text })),
  hints: out.texts,
  ...links,
});
export type ShownTask = z.output<typeof shownTask>;

const explainedTask = out.object("ExplainedTask", {
  ...out.task.shape,
  hints: out.texts,
  rank: z.nullable(out.int),
  rankReasons: out.texts,
  frees: out.noted(out.texts, "The tasks that turn ready once it is closed, or its pull request is merged."),
  startWith: out.noted(out.tasks, "The unblocked tasks at the far ends of its chains of blockers and children."),
  startWithTotal: out.noted(out.int, "How many there are, of which `startWith` has the first."),
  inTheWay: out.noted(out.texts, "What finishing those would not clear, such as a cycle or a hold."),
});
export type ExplainedTask = z.output<typeof explainedTask>;

const onOneTask = { ...READS_ANY_QUEUE, preapproved: true, input: { task: taskField } } as const;

export const show = verb({
  ...onOneTask,
  summary: "show one task with its links, body and comments",
  output: shownTask,
  run: (context, { task }) =>
    withTask(
      context,
      task,
      async (verdict, queue, session): Promise<ShownTask> => {
        const { id, facts } = verdict;
        const { item, trusted } = facts;
        if (trusted && context.source.kind !== "export" && context.source.kind !== "journal")
          noteShown(context, item, item);
        const discussion = await discussionIn(context, item, session);
        return {
          ...toTask(queue, id),
          body: trusted ? visibleText(item.body).replace(/^\s*\n/, "") : null,
          comments:
            discussion?.comments.map((one) => ({
              ...one,
              createdAt: new Date(one.createdAt).toISOString(),
              updatedAt: new Date(one.updatedAt).toISOString(),
            })) ?? null,
          commentsWithheld: discussion ? discussion.withheld + discussion.hidden : 0,
          steps: stepsOf(facts),
          unlinkedBlockers: item.status === "open" ? (facts.unlinked?.length ?? 0) : 0,
          hold: item.status === "open" ? ownHold(queue.graph, queue.graph.nodes.find(id)) : null,
          hints: hintsOf(queue, facts),
          // A command on one task reads only what that task leads to, so it cannot know who else names it.
          ...shownLinks(queue, verdict, !session),
        };
      },
      "task",
    ),
});

/** `isWhole` says that the queue has every open task, so that a link which is written at its other end is found too. */
export function shownLinks(queue: Queue, { id, facts }: Verdict, isWhole = true): Record<keyof typeof links, Id[]> {
  const { item, trusted, reading } = facts;
  const nameable = (ids: readonly (Id | null)[]): Id[] =>
    [...new Set(ids)].filter((other) => other !== null).filter((other) => mayName(queue, other));
  const written = trusted ? reading.links : undefined;
  return {
    children: nameable(queue.children(id)),
    related: nameable([
      ...item.native.related,
      ...(written?.related ?? []),
      ...(isWhole ? relatedFrom(queue, id) : []),
    ]),
    duplicateOf: nameable([item.native.duplicateOf, ...(written?.duplicateOf ?? [])]),
    discoveredFrom: nameable([...item.native.discoveredFrom, ...(written?.discoveredFrom ?? [])]),
  };
}

const RELATED_FROM = new WeakMap<Queue, Map<Id, Id[]>>();

/** The tasks that say that they are related to this one. */
function relatedFrom(queue: Queue, id: Id): Id[] {
  if (!RELATED_FROM.has(queue)) {
    const index = new Map<Id, Id[]>();
    for (const { id: from, facts } of queue.verdicts)
      for (const to of [...facts.item.native.related, ...(facts.trusted ? facts.reading.links.related : [])])
        append(index, to, from);
    RELATED_FROM.set(queue, index);
  }
  return RELATED_FROM.get(queue)!.get(id) ?? [];
}

const MOST_STARTS = 10;

export const why = verb({
  ...onOneTask,
  summary: "explain a task's state, and where to start if it is blocked",
  absentFrom: ["mcp"],
  output: explainedTask,
  run: (context, { task }) =>
    withTask(context, task, ({ id, state, facts, rank }, queue, session): ExplainedTask => {
      // REST gives only the task's neighbours, so what lies beyond them would look missing or free.
      const isWhole = session?.hasMirror ?? true;
      if (!isWhole && (state === "blocked" || state === "epic")) {
        session?.notice(say`Without GraphQL, only its own links are read. Ask ${call("why")} of each to go further.`);
      }
      const ends = isWhole ? unblockedEnds(queue, id) : [];
      return {
        ...toTask(queue, id),
        hints: hintsOf(queue, facts),
        rank,
        rankReasons: rank === null ? [] : queue.rankReasons(id, plainNamer(queue)),
        frees: STATE[state].inQueue ? queue.frees(pullInReview(queue, queue.verdict(id)!) ?? id) : [],
        startWith: ends.slice(0, MOST_STARTS).map((end) => toTask(queue, end.id)),
        startWithTotal: ends.length,
        inTheWay: isWhole ? inTheWay(queue, id).slice(0, MOST_STARTS) : [],
      };
    }),
});
