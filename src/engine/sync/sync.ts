import { listingCost, readingCost, timesCost, type Changes } from "../../adapters/github/github.ts";
import { toId, type Id } from "../../core/model/id.ts";
import { catchUp } from "./fetch/catch-up.ts";
import { findLostIssues } from "./fetch/lost-issues.ts";
import { readFeed, type Feed } from "./fetch/feed.ts";
import { listCollaborators } from "./trust/look-up-access.ts";
import { requirePoints } from "./fetch/quota.ts";
import { readSettings, requireIssues } from "./fetch/read-settings.ts";
import { readInFull } from "./fetch/refresh.ts";
import { metaOf, type Cursor, type Repository, type Engine } from "./engine.ts";
import { fillMirror, findClosedWithLabels, sweepIfDue } from "./fetch/sweep.ts";
import { MINUTE } from "../../core/model/time.ts";
import { findCommented, findUpdated } from "./fetch/find-changed.ts";
import { EMPTY_LOG } from "./write-log.ts";

export interface SyncOptions {
  /**
   * Whether a later run will find this run's mirror. If not, the daily sweep is left to a run that saves its mirror.
   */
  lasting: boolean;
  /** Whether the sync must leave enough quota for a scheduled run to repeat its reads. */
  yields: boolean;
  /** Numbers to read whatever the lists say, such as that of the triggering item. */
  numbers?: readonly number[];
}

/** The mirror's cursor, and GitHub's changes since then. */
interface Gap {
  cursor: Cursor;
  changes: Changes;
}

/** Catching up on this many issues is always better than listing them all. */
const FEW_CHANGES = 200;
/** Catching up has no checkpoints, so it must fit well within an hour's quota. */
const LARGEST_CATCH_UP = 0.5;

/** Brings the mirror's open items up to date. What they refer to is read by `assess`. */
export async function sync(engine: Engine, { lasting, yields, numbers = [] }: SyncOptions): Promise<void> {
  const { github, mirror } = engine;
  engine.fresh.clear();
  engine.standings.clear();
  const found = await readRepository(engine);
  const gap = found && isWorthCatchingUp(engine, found.changes) ? found : null;
  const { repository } = metaOf(engine);
  const named = numbers.map((number) => toId(repository.repo, number));

  if (gap) requirePoints(github, catchUpCost(gap.changes) + (yields ? unsweptCost(engine) : 0), yields);
  else if (yields) requirePoints(github, fullCost(repository), yields);

  await listCollaborators(engine);
  const feed = await readFeed(engine, gap?.cursor, mostPages(repository));
  for (const { by, at } of gap ? feed.news : [])
    if (by) engine.actors.set(by, Math.max(at, engine.actors.get(by) ?? 0));
  const caughtUp = gap !== null && feed.reached && (await followTraces(engine, gap, feed, named));
  if (!caughtUp) {
    if (yields) requirePoints(github, fullCost(repository), yields);
    startOver(engine, found?.cursor);
  }
  mirror.record({ meta: { cursor: cursorAt(repository, feed, found?.cursor), stale: undefined } });

  if (mirror.meta.sweptAt === undefined) await fillMirror(engine);
  if (caughtUp) await findLostIssues(engine, (points) => requirePoints(github, points, yields));
  if (lasting) await sweepIfDue(engine);
  const unread = named.filter((id) => !engine.fresh.has(id));
  await readInFull(engine, unread);
  await findClosedWithLabels(engine);
}

/** Records what the repository is now. Null if the mirror has no cursor that still holds. */
async function readRepository(engine: Engine): Promise<Gap | null> {
  const { github, mirror } = engine;
  const { repository: before, cursor } = mirror.meta;
  engine.progress("Reading the repository");
  const { settingsFile, changes, ...repository } = await github.overview(cursor?.since ?? null);
  requireIssues(repository);
  mirror.record({ meta: { repository, settings: await readSettings(settingsFile) } });

  if (!before || identity(before) !== identity(repository)) {
    const everything = [...mirror.items.keys(), ...mirror.absences.keys()];
    mirror.record({ forget: everything, meta: { cursor: undefined, writes: undefined, access: undefined } });
    return null;
  }
  return cursor && changes && areMilestonesAsRead(before, repository) ? { cursor, changes } : null;
}

/** Renaming or deleting a milestone changes every issue in it, and moves no timestamp. */
function areMilestonesAsRead({ milestones: before }: Repository, { milestones: now = [] }: Repository): boolean {
  const titles = new Map(now.map(({ number, title }) => [number, title]));
  return before ? before.every(({ number, title }) => titles.get(number) === title) : now.length === 0;
}

/** Items read under another name, visibility or set of fields, or by an account that sees other links, do not mix. */
function identity({ repo, nodeId, private: hidden, features, viewer }: Repository): string {
  return JSON.stringify([repo, nodeId, hidden, features, viewer]);
}

function isWorthCatchingUp(engine: Engine, changes: Changes): boolean {
  if (changes.issues <= FEW_CHANGES) return true;
  const hourly = engine.github.quota().graphql?.limit ?? Infinity;
  return catchUpCost(changes) <= Math.min(fullCost(metaOf(engine).repository), hourly * LARGEST_CATCH_UP);
}

function catchUpCost({ issues }: Changes): number {
  return timesCost(issues) + readingCost(issues);
}

function fullCost({ open }: Repository): number {
  return listingCost(open.issues + open.pulls);
}

/** What it costs to finish a first sweep that an earlier run began. */
function unsweptCost(engine: Engine): number {
  const { repository, sweptAt, sweep } = metaOf(engine);
  return sweptAt === undefined ? Math.max(0, fullCost(repository) - listingCost(sweep?.seen.length ?? 0)) : 0;
}

/** How many pages of events, or of comments, are read before listing everything is the better way. */
function mostPages({ open }: Repository): number {
  return Math.max(10, Math.ceil((open.issues + open.pulls) / 200));
}

/** Catches up on the changed items. False if there are too many changed comments to read. */
async function followTraces(
  engine: Engine,
  { cursor, changes }: Gap,
  feed: Feed,
  named: readonly Id[],
): Promise<boolean> {
  const commented = await findCommented(engine, cursor, mostPages(metaOf(engine).repository));
  if (commented === null) return false;
  const updated = await findUpdated(engine, cursor, changes);
  await catchUp(engine, cursor, { events: feed.news, updated, commented, named });
  return true;
}

/** Marks the mirror for a new sweep, when there is no cursor or catching up would cost more than listing everything. */
function startOver(engine: Engine, cursor: Cursor | undefined): void {
  const { repository, writes = EMPTY_LOG } = metaOf(engine);
  // Unread events may hold other runs' writes, so the write log stays complete only over a short gap.
  const complete = writes.complete && (!cursor || repository.at - cursor.since < 5 * MINUTE);
  engine.mirror.record({ meta: { sweptAt: undefined, sweep: undefined, writes: { ...writes, complete } } });
}

function cursorAt({ at, issues }: Repository, feed: Feed, previous: Cursor | undefined): Cursor {
  return {
    since: at,
    ...feed.position,
    issues: issues.total,
    highestIssue: Math.max(previous?.highestIssue ?? 0, ...issues.newest),
  };
}
