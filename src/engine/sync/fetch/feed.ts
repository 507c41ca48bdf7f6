import type { FeedEvent } from "../../../adapters/github/github.ts";
import { requireRequest } from "./quota.ts";
import { metaOf, type Cursor, type Engine } from "../engine.ts";
import { LONGEST_SETTLE } from "../interpret/settle.ts";
import { HOUR, SECOND } from "../../../core/model/time.ts";
import { EMPTY_LOG, labelWrites, withTraces } from "../write-log.ts";

/** Events that change nothing in the mirror, or that move `updatedAt` and so show in the lists. */
const IGNORED_EVENTS =
  /^(?:(?:un)?labeled|(?:un)?subscribed|mentioned|referenced|(?:de)?milestoned|review_.*|.*project.*|head_ref_.*)$/;
const LINKING = /^(?:blocked_by|blocking|sub_issue|parent_issue)_/;
const MOST_PAGES_BACK = 10;
/** A parent's count of children trails a change by a few seconds, and a sweep goes by that count. */
const SUMMARY_LAG = 10 * SECOND;

export interface Feed {
  /** The events since the cursor that may have changed an item. */
  news: FeedEvent[];
  /** False if the page limit came before the cursor. */
  reached: boolean;
  position: Pick<Cursor, "lastEvent" | "handledEvents">;
}

/** Reads the event feed back to the cursor, or only its first page if there is none. */
export async function readFeed(engine: Engine, cursor: Cursor | undefined, mostPages: number): Promise<Feed> {
  const pages: FeedEvent[][] = [];
  let ended = false;
  let met = false;
  for await (const { events, last } of engine.github.events()) {
    pages.push(events);
    ended = last;
    met = events.some((event) => event.id <= (cursor?.lastEvent ?? 0));
    if (met || ended || !cursor || pages.length >= mostPages) break;
    requireRequest(engine.github);
  }
  const events = pages.flat();
  noteTraces(engine, events, ended);

  const relevant = events.filter((event) => !IGNORED_EVENTS.test(event.type));
  const isNew = ({ id, at }: FeedEvent): boolean =>
    cursor !== undefined && (id > cursor.lastEvent || (at > cursor.since - HOUR && !cursor.handledEvents.includes(id)));
  const needsSecondLook = ({ type, at }: FeedEvent): boolean =>
    type === "sub_issue_added" && at > engine.github.now() - SUMMARY_LAG;
  return {
    news: relevant.filter(isNew),
    reached: met || ended,
    position: {
      lastEvent: Math.max(cursor?.lastEvent ?? 0, ...(pages[0] ?? []).map(({ id }) => id)),
      handledEvents: relevant
        .slice(0, 100)
        .filter((event) => !needsSecondLook(event))
        .map(({ id }) => id),
    },
  };
}

/** Reads the feed back an hour to count earlier runs' writes, unless no count could change what the budget allows. */
export async function countEarlierWrites(engine: Engine, perHour: number, wanted: number): Promise<void> {
  const log = (): typeof EMPTY_LOG => engine.mirror.meta.writes ?? EMPTY_LOG;
  if (log().complete || perHour - wanted >= log().written.length + MOST_PAGES_BACK * 100) return;
  let pages = 0;
  for await (const { events, last } of engine.github.events()) {
    noteTraces(engine, events, last || ++pages >= MOST_PAGES_BACK);
    if (log().complete || log().written.length >= perHour) return;
  }
}

function noteTraces(engine: Engine, events: readonly FeedEvent[], ended: boolean): void {
  const { settings, writes = EMPTY_LOG, linking = [] } = metaOf(engine);
  const now = engine.github.now();
  const complete = writes.complete || ended || events.some(({ at }) => at <= now - HOUR);
  const links = events.flatMap(({ type, by, at }) => (by && LINKING.test(type) ? [{ by, at }] : []));
  const recent = [...linking, ...links].filter(({ at }) => at > now - LONGEST_SETTLE);
  engine.mirror.record({
    meta: {
      writes: withTraces({ ...writes, complete }, labelWrites(events, settings), now),
      linking: [...new Map(recent.map((act) => [`${act.by} ${act.at}`, act])).values()],
    },
  });
}
