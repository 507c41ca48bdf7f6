import * as z from "zod/mini";
import { field, ifOffered, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { mayName, UNNAMED } from "../../core/graph/reasons/disclose.ts";
import { toId } from "../../core/model/id.ts";
import type { History, Item } from "../../core/model/item.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { readTaskLogs } from "../../adapters/mirror/past.ts";
import type { Engine } from "../../engine/sync/engine.ts";
import { TaskSession, type TaskView } from "../../engine/session/task-session.ts";
import { withEngine } from "../../engine/session/open-engine.ts";
import { locate, isLive, type Context } from "../../engine/session/context.ts";
import { idOfName, numbersOf } from "../../engine/session/task-name.ts";
import { verb } from "../declare/verb.ts";
import { actorNamer } from "../../engine/session/actor-names.ts";
import { type HistoryEvent, historyEvent } from "./event.ts";
import { stateEvents, versionEvents } from "./journal-events.ts";
import { describeAge, Journal, pastMeta, viewOf } from "../../engine/session/past/past-view.ts";
import { bodyEdits, timelineEvents } from "./timeline-events.ts";
import { commentsOf, workEvents } from "./work-events.ts";
import { taskField, SOURCES } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

const taskHistory = out.object("History", {
  task: out.task,
  events: out.noted(z.array(historyEvent), "Oldest first."),
});
export type TaskHistory = z.output<typeof taskHistory>;

export const history = verb({
  summary: "list what happened to one task, with its claims and records",
  effect: "reads",
  sources: {
    asOf: SOURCES.asOf,
    offline: { type: "flag", about: "answer from the journal, without GitHub's timeline" },
  },
  absentFrom: ["mcp"],
  input: { task: taskField },
  output: taskHistory,
  run: async (context, { task }): Promise<TaskHistory> => {
    if (!isLive(context)) return fromJournal(context, task);
    try {
      return await withEngine(context, (engine) => fromGitHub(context, engine, task));
    } catch (error) {
      const isGone = error instanceof UserError && error.code === "not-found";
      const [number = 0] = numbersOf(task);
      if (!isGone || readTaskLogs(new Journal(context).files, number, Infinity).versions.length === 0) throw error;
      context.notice?.(`${error.message} This is what the journal has.`);
      return fromJournal(context, task);
    }
  },
});

async function fromGitHub(context: Context, engine: Engine, name: string): Promise<TaskHistory> {
  const session = new TaskSession(context, engine);
  const seen = await session.readTask(name);
  const { item, work } = seen.verdict.facts;
  const nameActor = actorNamer(await session.repoInfo());
  const ledgerComments = commentsOf(work.ledger);
  const timeline = (await session.rest.timeline(seen.queue.snapshot, item.id)).filter(
    ({ comment }) => !ledgerComments.has(comment?.id ?? 0),
  );
  return assemble(seen, nameActor(item.author), [
    ...workEvents(work.ledger),
    ...bodyEdits(item, await readEdits(engine, item, session.notice), timeline, nameActor),
    ...timelineEvents(timeline, seen.queue.snapshot, nameActor),
    ...stateEvents(readTaskLogs(new Journal(context).files, item.number!, Infinity)),
  ]);
}

/** Only GraphQL has the edits of a body, and some sandboxes refuse it. */
async function readEdits(engine: Engine, item: Item, notice: (text: string) => void): Promise<History["edited"]> {
  try {
    return (await engine.github.histories([item])).get(item.id)!.edited;
  } catch (error) {
    if (!(error instanceof UserError) || (error.code !== "no-permission" && error.code !== "rate-limited")) throw error;
    notice(`Edits of the body are left out. ${error.message}`);
    return [];
  }
}

function fromJournal(context: Context, name: string): TaskHistory {
  const id = idOfName(locate(context).repo, name);
  const number = numbersOf(name)[0]!;
  const journal = new Journal(context);
  const time = context.source.kind === "journal" ? journal.timeOf(context.source.asOf) : journal.now;
  const past = journal.at(time);
  const log = readTaskLogs(journal.files, number, time);
  const last = log.versions.at(-1)?.item;
  if (!last) {
    throw new UserError(
      "not-found",
      say`The journal has nothing on ${id} up to then. Leave out ${ifOffered(say`${field("offline")} and `)}${field("asOf")} to read its history from GitHub.`,
    );
  }
  context.notice?.(`As of ${describeAge(past.moment, time)}`);

  // If the mirror had let go of the task, it is judged as it last was. The mirror's own version comes later, and wins.
  const { repository, settings, insiders } = pastMeta(past, time);
  const own = toId(repository.repo, number);
  const { queue } = viewOf(past, time, [{ ...last, id: own }]);
  const verdict = queue.verdict(own)!;
  const actor = actorNamer({ ...repository, settings, roles: insiders ?? "unknown" });
  const item = (other: string): string => (queue.facts(other) && mayName(queue, other) ? other : UNNAMED);
  return assemble({ verdict, queue }, actor(last.author), [
    ...workEvents(verdict.facts.work.ledger),
    ...versionEvents(log, { actor, item }),
    ...stateEvents(log),
  ]);
}

function assemble({ verdict, queue }: TaskView, author: string, events: readonly HistoryEvent[]): TaskHistory {
  const { createdAt } = verdict.facts.item;
  const opened: HistoryEvent = { at: createdAt, kind: "opened", actor: author, summary: "opened it", source: "github" };
  return {
    task: toTask(queue, verdict.id),
    events: [opened, ...events.toSorted((a, b) => a.at - b.at)].map((event) => ({
      ...event,
      at: new Date(event.at).toISOString(),
    })),
  };
}
