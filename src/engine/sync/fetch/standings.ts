// Keeps the standing of the pull requests that close tasks. No timestamp tells of a change to it, so each sync asks again.
import { isDeepStrictEqual } from "node:util";
import type { Queue } from "../../../core/graph/queue.ts";
import { isIn, type Id } from "../../../core/model/id.ts";
import { hasLabel, isBot, type Item } from "../../../core/model/item.ts";
import type { Standing } from "../../../core/model/pull.ts";
import { SECOND } from "../../../core/model/time.ts";
import { metaOf, type Engine } from "../engine.ts";
import { reread } from "./refresh.ts";
import { idAt } from "../../../core/graph/nodes.ts";

/** Asking makes GitHub test the merge, and no event tells when it has. These are the waits before asking again. */
const MERGE_TEST_WAITS = [SECOND, 3 * SECOND];

/** The insiders' open pull requests that close these tasks, by default any open task. */
export function watchedPulls(queue: Queue, tasks?: readonly Id[]): Id[] {
  const { graph, snapshot } = queue;
  const ids = tasks ?? Array.from(graph.closers.pulls.keys(), (node) => graph.nodes.facts[node]!.item.id);
  const closers = ids
    .filter((task) => queue.facts(task)?.item.status === "open")
    .flatMap((task) => queue.closers(task).flatMap(({ id, counts }) => (counts && isIn(snapshot.repo, id) ? id : [])));
  // A pull request that a task waits on directly closes no task.
  const stacked = [...graph.stacks.values()].flatMap(({ chain }) => chain.map((pull) => idAt(graph.nodes, pull)));
  return [...new Set([...closers, ...stacked])];
}

/** Those that the verdicts on these items turn on, in a queue of their surroundings. A stack can rest on any there. */
export function watchedAround(queue: Queue, ids: readonly Id[]): Id[] {
  if (queue.snapshot.settings.pullRequests.stack > 0) return watchedPulls(queue);
  return watchedPulls(queue, [...ids, ...ids.flatMap((id) => queue.closes(id))]);
}

/** Reads the standings that were not read since the sync began. True if the mirror has changed. */
export async function lookUpStandings(engine: Engine, watched: readonly Id[]): Promise<boolean> {
  const { mirror, standings } = engine;
  const openPull = (id: Id): Item | undefined => {
    const item = mirror.items.get(id);
    return item?.pull && item.status === "open" ? item : undefined;
  };
  const pulls = watched.filter((id) => !standings.has(id)).flatMap((id) => openPull(id) ?? []);
  const read = await readStandings(engine, pulls);
  for (const item of pulls) {
    const standing = read.get(item.id);
    if (standing?.checks === "unknown" && isFlaggedForPerson(engine, item))
      Object.assign(standing, await engine.github.rest.checks(standing.head, item.pull!.base));
  }
  for (const { id } of pulls) standings.set(id, read.get(id) ?? null);
  // The lists of changes may not show a push or a merge yet.
  const moved = pulls.filter(({ id, pull }) => read.get(id)?.head !== pull!.head).map(({ id }) => id);
  await reread(engine, moved);

  const changed = watched.flatMap((id) => {
    const [item, standing] = [openPull(id), standings.get(id)];
    if (!item || !standing || isDeepStrictEqual(item.pull!.standing, standing)) return [];
    return { ...item, pull: { ...item.pull!, standing } };
  });
  if (changed.length > 0) mirror.record({ items: changed });
  return changed.length + moved.length > 0;
}

/**
 * A person's fine-grained token sees failed checks only over REST, at several requests for each pull request. So they
 * are read only where another run has labelled a task for rework.
 */
function isFlaggedForPerson(engine: Engine, pull: Item): boolean {
  const { repository, settings } = metaOf(engine);
  if (isBot(repository.viewer)) return false;
  const { closes } = engine.readings.reader(settings.phrases, new URL(repository.url).host)(pull);
  const tasks = [...pull.native.closes, ...closes].flatMap((id) => engine.mirror.items.get(id) ?? []);
  return tasks.some((task) => hasLabel(task, settings.labels.rework));
}

/** A standing that is no longer read would go stale. True if the mirror had any. */
export function dropOtherStandings({ mirror, standings }: Engine, watched: readonly Id[]): boolean {
  const ids = new Set([...watched, ...standings.keys()]);
  const stale = [...mirror.items.values()].filter(({ id, pull }) => pull?.standing && !ids.has(id));
  if (stale.length === 0) return false;
  mirror.record({ items: stale.map(({ pull, ...item }) => ({ ...item, pull: { ...pull!, standing: undefined } })) });
  return true;
}

async function readStandings(engine: Engine, pulls: readonly Item[]): Promise<Map<Id, Standing>> {
  if (pulls.length === 0) return new Map();
  const read = await engine.github.standings(pulls);
  const isAwaited = ({ id, pull }: Item): boolean => {
    const [before, now] = [pull!.standing, read.get(id)];
    // A merge test that an earlier run has waited for in vain would make every run slow.
    return now?.conflicts === null && !(before?.conflicts === null && before.head === now.head);
  };
  for (const wait of MERGE_TEST_WAITS) {
    const untested = pulls.filter(isAwaited);
    if (untested.length === 0) break;
    await engine.sleep(wait);
    const again = untested.map((item) => ({ ...item, pull: { ...item.pull!, standing: read.get(item.id) } }));
    for (const [id, standing] of await engine.github.standings(again)) read.set(id, standing);
  }
  return read;
}
