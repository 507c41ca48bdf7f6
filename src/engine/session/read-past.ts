// Adds the lately closed items to a view. A mirror drops them, so they are read from GitHub, and stored nowhere.
import { evaluate } from "../../core/graph/evaluate.ts";
import { joinQueues } from "../../core/graph/join.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { childrenIn, issuesOf, type ClosedText, type Past } from "../../core/graph/report/past.ts";
import type { Snapshot } from "../../core/graph/snapshot.ts";
import { idsOf, isIn, toId, type Id } from "../../core/model/id.ts";
import { hasLabel, type History, type Item, type Time } from "../../core/model/item.ts";
import { EMPTY_READING } from "../../core/text/read-body.ts";
import { sizeOfLabel } from "../../core/text/size.ts";
import { worldOf } from "../sync/assess.ts";
import type { Engine } from "../sync/engine.ts";
import { interpret, originOf } from "../sync/interpret/interpret.ts";
import { answerQuestions, questionsAbout } from "../sync/trust/look-up-access.ts";
import { insiderTest } from "../sync/trust/trust.ts";
import type { View } from "../sync/view.ts";
import { GITHUB, type Context } from "./context.ts";
import { withEngine } from "./open-engine.ts";

/** How many closed issues, and as many pull requests, are read to learn from, however short the report's time. */
const LATEST_CLOSED = 100;

interface Asked {
  since: Time;
  /** Whether to read how the earlier issues of epics and milestones ended. */
  withProgress?: boolean;
}

/** All that was closed since then, and the latest before that. `engine` is the one that gave the view, if any did. */
export async function readPast(context: Context, view: View, asked: Asked, engine?: Engine): Promise<Past> {
  const { snapshot } = view.queue;
  const members: Past[] = [];
  for (const member of snapshot.members?.values() ?? [snapshot])
    members.push(await (engine ? readMember(engine, member, asked) : readApart(context, member, asked)));
  if (members.length === 1) return members[0]!;
  const joined = <T>(part: (past: Past) => ReadonlyMap<Id, T> | undefined): Map<Id, T> =>
    new Map(members.flatMap((past) => [...(part(past) ?? [])]));
  return {
    queue: joinQueues(members.map(({ queue }) => queue)),
    closed: joined(({ closed }) => closed),
    earlier: {
      children: joined(({ earlier }) => earlier?.children),
      inMilestone: joined(({ earlier }) => earlier?.inMilestone),
      statuses: joined(({ earlier }) => earlier?.statuses),
    },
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
    isComplete,
  };
}

/** For a view that a server keeps, or that joins several repositories. Its source may not be GitHub. */
async function readApart(context: Context, snapshot: Snapshot, asked: Asked): Promise<Past> {
  const [{ source }, { repo }] = [context, snapshot];
  const live =
    source.kind === "view"
      ? await source.liveContext?.(toId(repo, 1))
      : source.kind === "repos" && !source.offline && { ...context, source: GITHUB, repo };
  if (!live) return pastIn(evaluate(snapshot));
  return withEngine(live, async (engine) => {
    await engine.github.overview(null);
    return readMember(engine, snapshot, asked);
  });
}

async function readMember(engine: Engine, snapshot: Snapshot, { since, withProgress }: Asked): Promise<Past> {
  engine.progress("Reading what was closed");
  const latest = await engine.github.latestClosed(since, LATEST_CLOSED);
  let past = await withClosed(engine, snapshot, since, latest);
  const issues = latest.filter(({ kind }) => kind === "issue");
  if (!withProgress || issues.length < LATEST_CLOSED) return past;

  const current = issuesOf(past).flatMap(({ facts: { item } }) => ((item.closedAt ?? since) >= since ? item : []));
  const children = childrenIn(past);
  const epics = current.filter(({ id }) => children.has(id));
  // A child that only says "Part of #12" is found by its mention, and must be read to be sure of it.
  const written = epics.filter(({ id, native }) => children.get(id)!.some((child) => !native.children.includes(child)));
  const mentions = written.length > 0 ? [...(await engine.github.pasts(idsOf(written))).values()] : [];
  const older = await readEarlier(engine, past, [
    ...mentions.flatMap((one) => idsOf(one.mentions)),
    // A mirror holds the children of an open epic only.
    ...written.flatMap(({ id, status }) => (status === "open" ? [] : children.get(id)!)),
  ]);
  if (older.length > 0) past = await withClosed(engine, snapshot, since, [...latest, ...older]);

  const earlier = await engine.github.closedWithin({
    epics: idsOf(epics.filter(({ id }) => children.get(id)!.some((child) => isEarlier(past, child)))),
    milestones: [...new Set(current.flatMap(({ milestone }) => milestone?.number ?? []))],
    until: issues.at(-1)!.updatedAt,
  });
  return { ...past, earlier };
}

function isEarlier({ queue, closed }: Past, id: Id): boolean {
  return !closed.has(id) && queue.facts(id)?.item.status !== "open";
}

async function readEarlier({ github }: Engine, past: Past, ids: readonly Id[]): Promise<Item[]> {
  const unread = [...new Set(ids)].filter((id) => isEarlier(past, id) && isIn(past.queue.snapshot.repo, id));
  const found = await github.items(unread.map((id) => ({ id, outline: false })));
  return [...found.values()].filter((item) => typeof item !== "string");
}

async function withClosed(engine: Engine, snapshot: Snapshot, since: Time, listed: readonly Item[]): Promise<Past> {
  const { world, readings } = originOf(snapshot);
  const items = new Map(world.items.map((item) => [item.id, item]));
  const read = listed.filter(({ id, status }) => status !== "open" && items.get(id)?.status !== "open");
  // An outsider's title may be repeated only if nobody outside has changed it since it was accepted.
  const isInsider = insiderTest(world.roles, snapshot.settings);
  const accepted = read.filter(
    (item) => hasLabel(item, snapshot.settings.accept.labels) && !isInsider(item.author, item),
  );
  const histories = accepted.length > 0 ? await engine.github.histories(accepted) : new Map<Id, History>();
  for (const item of read)
    items.set(item.id, { ...item, history: histories.get(item.id) ?? items.get(item.id)?.history ?? null });

  await answerQuestions(engine, questionsAbout(engine, items.values(), []));
  const { roles, unproven, nonMembers } = worldOf(engine, since, []);
  const whole = interpret(
    { ...world, roles, unproven, nonMembers, items: [...items.values()], closedInFull: new Set(histories.keys()) },
    readings,
  ).snapshot;
  // The lists can be late, and the mirror may have seen a closing that they do not show yet.
  const seen = snapshot.facts.filter(({ item, local }) => local && !item.outline && (item.closedAt ?? 0) >= since);
  const closed = new Set([...seen.map(({ item }) => item.id), ...idsOf(read)]);
  return { queue: evaluate(whole), closed: textsOf(whole, closed), isComplete: true };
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
