// Finds what changed in GitHub's lists by time of update. A list can be late by any time, so the clock does not say where
// its news ends: a list is compared with the mirror from the top, until a stretch of it holds nothing new.
import { LONG_LAG, USUAL_LAG, type Changes, type ItemTimes } from "../../../adapters/github/github.ts";
import { isIn, type Id } from "../../../core/model/id.ts";
import { keptComments, type Comment, type Item, type Time } from "../../../core/model/item.ts";
import { requireRequest } from "./quota.ts";
import { itemsUnder, since } from "../near/ties.ts";
import { metaOf, type Cursor, type Engine } from "../engine.ts";

/** A page that ends with this many known entries is the last to be read. */
const KNOWN_STRETCH = 20;

/** The items whose timestamps say that they may differ from the mirror's. */
export async function findUpdated(engine: Engine, cursor: Cursor, changes: Changes): Promise<Id[]> {
  const { repository, sweptAt, stale } = metaOf(engine);
  const readAnyway = new Set(stale);
  // Until the first sweep has ended, the mirror lacks open items that have not changed.
  const isWhole = sweptAt !== undefined;
  const differs = ({ id, updatedAt, closedAt }: ItemTimes): boolean => {
    // Timestamps are whole seconds, so an equal one proves nothing from the cursor's own second on.
    if (updatedAt >= cursor.since) return true;
    const mirrored = engine.mirror.items.get(id);
    if (mirrored) return updatedAt > mirrored.updatedAt;
    if (closedAt !== null) return closedAt >= cursor.since - LONG_LAG;
    return !readAnyway.has(id) && (isWhole || updatedAt >= cursor.since - LONG_LAG);
  };
  const readNews = async (
    pages: AsyncGenerator<ItemTimes[]>,
    hasMore: (read: ItemTimes[]) => boolean,
  ): Promise<Id[]> => {
    const read: ItemTimes[] = [];
    for await (const page of pages) {
      read.push(...page);
      if (page.length === 0 || !(read.slice(-KNOWN_STRETCH).some(differs) || hasMore(read))) break;
    }
    return read.filter(differs).map(({ id }) => id);
  };

  const localSince = (time: Time): Item[] =>
    itemsUnder(engine, since("updated", time)).filter(
      ({ id, updatedAt }) => updatedAt >= time && isIn(repository.repo, id),
    );
  return [
    ...(await readNews(changes.issuePages(), (read) => isWhole && countsShowMore(changes, read, localSince))),
    ...(await readNews(changes.pullPages(), (read) => read.at(-1)!.updatedAt >= cursor.since - USUAL_LAG)),
    // These items may have changed again in the second of their last read, which a late list would not show.
    ...localSince(cursor.since).map(({ id }) => id),
  ];
}

/** Whether GitHub counts more changed issues than the times read so far and the mirror account for. */
function countsShowMore(
  { openIssues }: Changes,
  read: readonly ItemTimes[],
  mirroredSince: (time: Time) => Item[],
): boolean {
  const listed = new Set(read.map(({ id }) => id));
  const accountedSince = (time: Time): number =>
    read.filter(({ closedAt, updatedAt }) => closedAt === null && updatedAt >= time).length +
    mirroredSince(time).filter(({ id, kind, status }) => kind === "issue" && status === "open" && !listed.has(id))
      .length;
  return openIssues.some(({ since: time, count }) => read.at(-1)!.updatedAt >= time && count > accountedSince(time));
}

/** The items on which a comment that matters differs from the mirror's, or null if there are too many to read. */
export async function findCommented(engine: Engine, cursor: Cursor, mostPages: number): Promise<Id[] | null> {
  const differs = ({ on, comment }: { on: Id; comment: Comment }): boolean => {
    const item = engine.mirror.items.get(on);
    return item !== undefined && isNews(item, comment);
  };
  const ids: Id[] = [];
  let pages = 0;
  for await (const { comments, last } of engine.github.changedComments(cursor.since - LONG_LAG)) {
    ids.push(...comments.filter(differs).map(({ on }) => on));
    const ending = comments.slice(-KNOWN_STRETCH);
    const isRecent = (ending.at(-1)?.comment.updatedAt ?? 0) >= cursor.since - USUAL_LAG;
    if (last || !(isRecent || ending.some(differs))) break;
    if (++pages >= mostPages) return null;
    requireRequest(engine.github);
  }
  return ids;
}

function isNews(item: Item, comment: Comment): boolean {
  const mirrored = item.comments.find(({ id }) => id === comment.id);
  return mirrored
    ? mirrored.body !== comment.body || mirrored.updatedAt !== comment.updatedAt
    : keptComments([...item.comments.filter(({ id }) => id < comment.id), comment]).includes(comment);
}
