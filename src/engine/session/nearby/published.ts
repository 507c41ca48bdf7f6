// What readyq's last run published, and what has changed since. Together they stand in for the rest of the repository.
import type { Facts } from "../../../core/graph/facts.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { toId, type Id } from "../../../core/model/id.ts";
import { labelsAmong, type Item, type Time } from "../../../core/model/item.ts";
import { DEFAULT_PRIORITY } from "../../../core/graph/rank/rank.ts";
import { SECOND } from "../../../core/model/time.ts";
import { metaOf, type Engine } from "../../sync/engine.ts";
import { chosenQueueIssue, postedBriefings } from "../../sync/interpret/queue-issue.ts";
import { readQueueNotes, type QueueNotes } from "../../sync/interpret/queue-notes.ts";
import { LABEL_DELAY } from "../rest/rest-subgraph.ts";
import type { Offer } from "../task-reader.ts";

export type Published = QueueNotes & Required<Pick<QueueNotes, "rank" | "named">>;

/** Past this many pages of changes, the published state is too old to start from. */
const MOST_PAGES = 3;

/** Null if no briefing is posted, or an earlier release wrote it. */
export function publishedIn(queue: Queue): Published | null {
  const issue = chosenQueueIssue(queue);
  const { rank, named, ...notes } = readQueueNotes(
    issue && postedBriefings(issue, "queue", queue.snapshot.settings)[0],
  );
  return rank && named ? { ...notes, rank, named } : null;
}

/** The latest changed open items, among them all that a read at `since` may have missed. Null if those are too many. */
export async function readChanged(engine: Engine, kind: Item["kind"], since: Time): Promise<Item[] | null> {
  const { open } = metaOf(engine).repository;
  const expected = kind === "pr" ? open.pulls : open.issues;
  const changed: Item[] = [];
  let after: string | null = null;
  for (let pages = 0; expected > 0; pages++) {
    if (pages === MOST_PAGES) return null;
    const page = await engine.github.listOpen({
      kind,
      latestChanged: true,
      after,
      expected,
      shouldContinue: () => false,
    });
    changed.push(...page.items);
    const last = page.items.at(-1)!;
    after = page.after;
    if (after === null || last.updatedAt < since - LABEL_DELAY || (await wasLabelledByRun(engine, last))) break;
  }
  return changed;
}

/** A run that labels many items moves them all to the top of the list. It has read whatever lies below them. */
async function wasLabelledByRun(engine: Engine, item: Item): Promise<boolean> {
  const { labels, runsAs } = metaOf(engine).settings;
  const own = labelsAmong(item, [...labels.ready, ...labels.blocked, ...labels.rework]).map(({ id }) => id);
  const history = own.length > 0 ? (await engine.github.histories([item])).get(item.id) : undefined;
  return (history?.labelled ?? []).some(
    ({ labelId, by, at }) => own.includes(labelId) && by === runsAs[0] && at >= item.updatedAt - SECOND,
  );
}

/** Orders tasks as they were published. `known` are the facts of any of them, and of others that may be ready. */
export function inPublishedOrder(repo: string, { rank, at }: Published, known: readonly Facts[]): Offer {
  const priorities = new Map<Id, number>(
    rank.flatMap((numbers, priority) => numbers.map((number) => [toId(repo, number), priority] as const)),
  );
  const others = known
    .filter(({ item }) => !priorities.has(item.id))
    .toSorted((a, b) => a.item.number! - b.item.number!);
  // Giving a task back starts no run, and it was the best when it was taken.
  const isBack = ({ work }: Facts): boolean => (work.ledger.turns.at(-1)?.ending?.at ?? 0) >= at - LABEL_DELAY;
  const ids = new Set([...others.filter(isBack).map(({ item }) => item.id), ...priorities.keys()]);
  for (const { item, priority } of others) {
    priorities.set(item.id, priority ?? DEFAULT_PRIORITY);
    ids.add(item.id);
  }
  return { ids: [...ids].sort((a, b) => priorities.get(a)! - priorities.get(b)!), queue: null, priorities };
}
