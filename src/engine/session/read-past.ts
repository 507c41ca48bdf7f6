// Adds the lately closed items to a view. A mirror drops them, so they are read from GitHub, and stored nowhere.
import { evaluate } from "../../core/graph/evaluate.ts";
import { joinQueues } from "../../core/graph/join.ts";
import type { Queue } from "../../core/graph/queue.ts";
import type { ClosedText, Past } from "../../core/graph/report/past.ts";
import type { Snapshot } from "../../core/graph/snapshot.ts";
import { toId, type Id } from "../../core/model/id.ts";
import type { Item, Time } from "../../core/model/item.ts";
import { EMPTY_READING } from "../../core/text/read-body.ts";
import { sizeOfLabel } from "../../core/text/size.ts";
import { worldOf } from "../sync/assess.ts";
import type { Engine } from "../sync/engine.ts";
import { interpret, originOf, type World } from "../sync/interpret/interpret.ts";
import { answerQuestions, questionsAbout } from "../sync/trust/look-up-access.ts";
import type { View } from "../sync/view.ts";
import { GITHUB, type Context } from "./context.ts";
import { withEngine } from "./open-engine.ts";

/** How many closed issues, and as many pull requests, are read to learn from, however short the report's time. */
const LATEST_CLOSED = 100;

/** What GitHub says was closed, and what is then known of who is an insider. */
interface Listed {
  items: Item[];
  closedByMilestone: Map<number, number>;
  access: Pick<World, "roles" | "unproven" | "nonMembers">;
}

/** All that was closed since then, and the latest before that. `engine` is the one that gave the view, if any did. */
export async function readPast(context: Context, view: View, since: Time, engine?: Engine): Promise<Past> {
  const { snapshot } = view.queue;
  const members: Past[] = [];
  for (const member of snapshot.members?.values() ?? [snapshot]) {
    const listed = await (engine ? listClosed(engine, since) : listApart(context, member.repo, since));
    members.push(withClosed(member, since, listed));
  }
  if (members.length === 1) return members[0]!;
  return {
    queue: joinQueues(members.map(({ queue }) => queue)),
    closed: new Map(members.flatMap(({ closed }) => [...closed])),
    closedInMilestone: new Map(members.flatMap(({ closedInMilestone }) => [...closedInMilestone])),
    isComplete: members.every(({ isComplete }) => isComplete),
  };
}

/** The same for one repository from what its mirror holds, with no request. */
export function pastIn(queue: Queue): Past {
  const closed = queue.verdicts.filter(({ state, facts }) => state === "closed" && !facts.item.outline);
  const isComplete = originOf(queue.snapshot).world.roles === "everyone";
  return {
    queue,
    closed: textsOf(queue.snapshot, new Set(closed.map(({ id }) => id))),
    closedInMilestone: new Map(),
    isComplete,
  };
}

async function listClosed(engine: Engine, since: Time): Promise<Listed> {
  engine.progress("Reading what was closed");
  const { items, closedByMilestone } = await engine.github.latestClosed(since, LATEST_CLOSED);
  await answerQuestions(engine, questionsAbout(engine, [...engine.mirror.items.values(), ...items], []));
  const { roles, unproven, nonMembers } = worldOf(engine, since, []);
  return { items, closedByMilestone, access: { roles, unproven, nonMembers } };
}

/** For a view that a server keeps, or that joins several repositories. Undefined if its source is not GitHub. */
async function listApart(context: Context, repo: string, since: Time): Promise<Listed | undefined> {
  const { source } = context;
  const live =
    source.kind === "view"
      ? await source.liveContext?.(toId(repo, 1))
      : source.kind === "repos" && !source.offline && { ...context, source: GITHUB, repo };
  if (!live) return undefined;
  return withEngine(live, async (engine) => {
    await engine.github.overview(null);
    return listClosed(engine, since);
  });
}

function withClosed(snapshot: Snapshot, since: Time, listed: Listed | undefined): Past {
  if (!listed) return pastIn(evaluate(snapshot));
  const { world, readings } = originOf(snapshot);
  const items = new Map(world.items.map((item) => [item.id, item]));
  // The lists can be late, and the mirror may have seen a closing that they do not show yet.
  const closed = new Set(
    snapshot.facts.flatMap(({ item, local }) =>
      local && !item.outline && (item.closedAt ?? 0) >= since ? item.id : [],
    ),
  );
  for (const item of listed.items) {
    const known = items.get(item.id);
    if (item.status === "open" || known?.status === "open") continue;
    closed.add(item.id);
    items.set(item.id, { ...item, history: known?.history ?? null });
  }
  const whole = interpret({ ...world, ...listed.access, items: [...items.values()] }, readings).snapshot;
  const closedInMilestone = new Map(
    Array.from(listed.closedByMilestone, ([number, count]) => [toId(whole.repo, number), count]),
  );
  return { queue: evaluate(whole), closed: textsOf(whole, closed), closedInMilestone, isComplete: true };
}

function textsOf(snapshot: Snapshot, ids: ReadonlySet<Id>): Map<Id, ClosedText> {
  const { world, readings } = originOf(snapshot);
  const read = readings.reader(snapshot.settings.phrases, world.host);
  const texts = new Map<Id, ClosedText>();
  for (const { item, trusted } of snapshot.facts) {
    if (item.status === "open" || !ids.has(item.id)) continue;
    // Only someone with write access can push a branch here, whichever account then opens the pull request.
    const reading = trusted || item.pull?.fork === false ? read(item) : EMPTY_READING;
    const size = item.labels.map(({ name }) => sizeOfLabel(name)).find(Boolean) ?? reading.size;
    texts.set(item.id, { size, reading });
  }
  return texts;
}
