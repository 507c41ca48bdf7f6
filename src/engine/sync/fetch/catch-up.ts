import { LONG_LAG, type FeedEvent } from "../../../adapters/github/github.ts";
import { isIn, toId, type Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import { mayBeUnlisted } from "./lost-issues.ts";
import { refresh } from "./refresh.ts";
import { isUnwatched, itemsUnder, since, UNWATCHED } from "../near/ties.ts";
import { metaOf, type Cursor, type Engine } from "../engine.ts";

/** What GitHub shows of the changes since the cursor. */
interface Traces {
  events: readonly FeedEvent[];
  updated: readonly Id[];
  commented: readonly Id[];
  /** The items that an event or a caller named. */
  named: readonly Id[];
}

/** Reads again, in one batch, whatever may have changed since the cursor. */
export async function catchUp(
  engine: Engine,
  cursor: Cursor,
  { events, updated, commented, named }: Traces,
): Promise<void> {
  const { mirror } = engine;
  const { repository, stale = [] } = metaOf(engine);
  const { repo } = repository;
  followLabels(engine, cursor);

  const opened = repository.issues.newest.filter((number) => number > cursor.highestIssue);
  const changed = new Set([
    ...named,
    ...stale,
    ...updated,
    ...commented,
    ...opened.map((number) => toId(repo, number)),
    ...events.flatMap((event) => event.items).filter((id) => isIn(repo, id)),
  ]);

  const happened = (...types: string[]): boolean => events.some(({ type }) => types.includes(type));
  // A count that new numbers do not explain means that issues were deleted or transferred.
  const someLeft = cursor.issues + opened.length !== repository.issues.total || happened("transferred");
  // The feed does not say which pull request was linked to an issue.
  const relinked = happened("connected", "disconnected");
  const mayHaveChangedUnseen = (item: Item): boolean => {
    if (isUnwatched(repo, item)) return true;
    if (item.kind === "pr") return relinked && item.status === "open";
    // `findLostIssues` finds an open issue that left, unless it was too new for the last run's counts.
    return mayBeUnlisted(item, cursor.highestIssue, cursor.since) || (someLeft && item.status !== "open");
  };
  const lately = cursor.since - LONG_LAG;
  const suspects =
    someLeft || relinked
      ? [...mirror.items.values()]
      : itemsUnder(engine, [UNWATCHED], since("open-issue", lately), since("other", lately));
  const untraced = suspects.filter((item) => !changed.has(item.id) && mayHaveChangedUnseen(item));

  mirror.record({ forget: named.filter((id) => mirror.absences.has(id)) });
  await refresh(engine, [
    ...[...changed].map((id) => ({ id, outline: false })),
    ...untraced.map(({ id, outline }) => ({ id, outline })),
    ...[...mirror.absences.keys()].filter((id) => !changed.has(id)).map((id) => ({ id, outline: true })),
  ]);
}

/** Renaming or deleting a label changes every item that has it, and moves no timestamp. */
function followLabels(engine: Engine, cursor: Cursor): void {
  const { repo, labels } = metaOf(engine).repository;
  const names = new Map(labels.map(({ id, name }) => [id, name]));
  // The index holds only while the labels stay as they were. One may still have come and gone since the last sync.
  const outdated = itemsUnder(engine, since("updated", cursor.since)).filter(
    (item) => isIn(repo, item.id) && item.labels.some(({ id, name }) => names.get(id) !== name),
  );
  engine.mirror.record({
    items: outdated.map((item) => ({
      ...item,
      labels: item.labels.flatMap(({ id }) => (names.has(id) ? [{ id, name: names.get(id)! }] : [])),
    })),
  });
}
