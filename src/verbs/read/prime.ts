import * as z from "zod/mini";
import { isCurrent, readSomeVerdicts, type Evaluation, type StoredBriefing } from "../../adapters/mirror/verdicts.ts";
import { withinTokens } from "../../core/briefing/budget.ts";
import type { Time } from "../../core/model/item.ts";
import { COMMAND_LINE } from "../../core/model/message.ts";
import type { Task } from "../../core/model/task.ts";
import { locate, type Context } from "../../engine/session/context.ts";
import { queueBriefing } from "../../core/briefing/queue-briefing.ts";
import { readFeedback } from "../../engine/session/read-feedback.ts";
import { standingOf } from "../../core/graph/states/rework.ts";
import { discussionIn, readLive } from "../../engine/session/read-discussion.ts";
import { overlapsOf } from "../../engine/session/work-under-way.ts";
import { taskBriefing } from "../../core/briefing/task-briefing.ts";
import type { Id } from "../../core/model/id.ts";
import { roundOf, type Queue, type Verdict } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { whoAmI } from "../../engine/claims/author.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { verb } from "../declare/verb.ts";
import { withTask } from "../../engine/session/with-task.ts";
import { withViewOrStored } from "../../engine/session/with-view.ts";
import { flag, agentField, optionalTaskField, described, READS_ANY_QUEUE } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";
import { rejectionsToTell, type Objections } from "../../core/briefing/landing-sections.ts";
import { readObjections } from "../../engine/session/read-objections.ts";

export const briefing = out.object("Briefing", {
  text: out.text,
  tasks: out.noted(out.tasks, "The tasks that the text is about."),
});
export type Briefing = z.output<typeof briefing>;

export const prime = verb({
  summary: "get the briefing of the queue, or of one task",
  ...READS_ANY_QUEUE,
  preapproved: true,
  input: {
    task: optionalTaskField,
    agent: agentField,
    full: described(flag, "with a task, add every record as it was written"),
  },
  output: briefing,
  run: async (context, { task, agent, full }): Promise<Briefing> => {
    if (task !== undefined)
      return withTask(
        context,
        task,
        ({ id }, queue, session) => brief(context, queue, id, { session, full }),
        "briefing",
      );
    const { text, tasks } = await briefQueue(context, () => whoAmI(context, agent).agent);
    return { text, tasks };
  },
});

export interface QueueBriefing extends Briefing {
  syncedAt: Time;
  task(id: Id): Task | undefined;
}

/** `agent` is asked only if a task is claimed, since naming an agent can leave a file behind. */
export async function briefQueue(
  context: Context,
  agent: () => string,
  tokens: number | null = null,
): Promise<QueueBriefing> {
  const { wording = COMMAND_LINE } = context;
  function stored(now: Time): QueueBriefing | null {
    const { mirrorPath } = locate(context);
    const briefingIn = ({ briefings }: Evaluation): StoredBriefing | undefined =>
      briefings?.find((one) => one.tokens === tokens);
    const found =
      wording === COMMAND_LINE ? readSomeVerdicts(mirrorPath, (evaluation) => briefingIn(evaluation)?.ids ?? []) : null;
    const text = found && isCurrent(found.evaluation, now) ? briefingIn(found.evaluation)?.text : undefined;
    if (!found || text === undefined) return null;
    const { evaluation, tasks, claimed } = found;
    const own = claimed.length > 0 ? agent() : null;
    if (claimed.some(({ claim }) => claim!.agent === own)) return null;
    for (const notice of evaluation.notices) context.notice?.(notice);
    return {
      text,
      tasks,
      syncedAt: evaluation.syncedAt,
      task: (id) => readSomeVerdicts(mirrorPath, () => [id])?.tasks[0],
    };
  }
  const offline = context.source.kind === "mirror" ? stored(context.clock.now()) : null;
  return (
    offline ??
    withViewOrStored(context, stored, ({ queue, closed, syncedAt }) => {
      const claimed = queue.verdicts.some(({ facts }) => facts.work.claim !== null);
      const options = { closed, posted: false, wording, agent: claimed ? agent() : undefined };
      const { text, ids } = queueBriefing(withinTokens(queue, tokens ?? Infinity), options);
      const task = (id: Id): Task | undefined => queue.verdict(id) && toTask(queue, id);
      return { text, tasks: ids.flatMap((id) => task(id) ?? []), syncedAt, task };
    })
  );
}

export async function brief(
  context: Context,
  queue: Queue,
  id: Id,
  { session, full, reply = false }: { session?: TaskSession; full?: boolean; reply?: boolean },
): Promise<Briefing> {
  const checks = await checksOf(context, queue, id, session);
  const verdict = queue.verdict(id)!;
  const rework = reply ? undefined : roundOf(queue, verdict);
  const options = reply
    ? { posted: true, reply }
    : {
        posted: false,
        full,
        wording: context.wording,
        discussion: await discussionIn(context, verdict.facts.item, session),
        feedback:
          rework &&
          (await readLive(context, rework.pull.item, session, "The logs and reviews", (reader) =>
            readFeedback(reader, rework.pull.item, rework.round),
          )),
        objections: await objectionsTo(context, queue, verdict, session),
        overlaps: await overlapsOf(queue, verdict, session),
      };
  return { text: taskBriefing(queue, id, { ...options, checks }), tasks: [toTask(queue, id)] };
}

async function objectionsTo(
  context: Context,
  queue: Queue,
  verdict: Verdict,
  session?: TaskSession,
): Promise<Map<Id, Objections>> {
  const found = new Map<Id, Objections>();
  for (const { pull } of rejectionsToTell(verdict)) {
    const { item } = queue.facts(pull)!;
    const read = await readLive(context, item, session, "The reviews", (reader) => readObjections(reader, item));
    if (read) found.set(pull, read);
  }
  return found;
}

/** For a pull request that closes no task. The others' checks come with their verdicts. */
async function checksOf(context: Context, queue: Queue, id: Id, session?: TaskSession): Promise<Map<Id, string>> {
  const { item } = queue.facts(id)!;
  if (!session || !item.pull || (item.status === "open" && standingOf(item))) return new Map();
  const read = await readLive(context, item, session, "Its checks", ({ rest }) => rest.checks(item.pull!.head));
  const word = read?.checks;
  return new Map(word && word !== "none" && word !== "unknown" ? [[id, word]] : []);
}
