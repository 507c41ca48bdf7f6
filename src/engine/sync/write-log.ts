import type { FeedEvent } from "../../adapters/github/github.ts";
import type { Id } from "../../core/model/id.ts";
import { isLabelIn, type Item, type Time } from "../../core/model/item.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { readMarker } from "../../core/text/marker.ts";
import { isMadeByReadyq } from "./interpret/queue-issue.ts";
import { HOUR, SECOND } from "../../core/model/time.ts";

/** One write. Its key matches a write that this process made with its trace on GitHub, so that it counts once. */
export type Written = [key: string, at: Time];

/** The writes of the last hour. Most runs cannot save a mirror, so theirs are counted from their traces on GitHub. */
export interface WriteLog {
  written: Written[];
  /** Whether the event feed has been read back a whole hour. */
  complete: boolean;
}

export const EMPTY_LOG: WriteLog = { written: [], complete: false };

const SAME_WRITE = 15 * SECOND;

export function labelKey(id: Id, label: string, added: boolean): string {
  return `${id}${added ? "+" : "-"}${label.toLowerCase()}`;
}

export function commentKey(commentId: number): string {
  return `comment ${commentId}`;
}

export function otherKey(kind: string, subject: string | null): string {
  return `${kind} ${subject}`;
}

export function labelWrites(events: readonly FeedEvent[], settings: Settings): Written[] {
  const ours = Object.values(settings.labels).flat();
  return events.flatMap(({ type, by, at, items: [id], label }): Written[] =>
    id && label && by === settings.runsAs[0] && isLabelIn(label.name, ours)
      ? [[labelKey(id, label.name, type === "labeled"), at]]
      : [],
  );
}

/** The writes that the items themselves show. Of a comment's edits, only the last shows. */
export function itemWrites(items: Iterable<Item>, settings: Settings, now: Time): Written[] {
  const [writer] = settings.runsAs;
  const traces: Written[] = [];
  for (const item of items) {
    if (item.createdAt > now - HOUR && item.author === writer && isMadeByReadyq(item, settings)) {
      traces.push([otherKey("create-queue", null), item.createdAt]);
      if (item.pinned) traces.push([otherKey("pin-queue", item.id), item.createdAt]);
    }
    for (const { id, author, body, createdAt, updatedAt } of item.comments) {
      if (updatedAt <= now - HOUR || author !== writer || !readMarker(body)) continue;
      for (const at of new Set([createdAt, updatedAt])) traces.push([commentKey(id), at]);
    }
  }
  return traces;
}

/** Adds the traces that no logged write accounts for, and drops what is over an hour old. */
export function withTraces(log: WriteLog, traces: readonly Written[], now: Time): WriteLog {
  const unmatched = new Map<string, Time[]>();
  for (const [key, at] of log.written) unmatched.set(key, [...(unmatched.get(key) ?? []), at]);
  const added = traces.filter(([key, at]) => {
    const times = unmatched.get(key) ?? [];
    const index = times.findIndex((time) => Math.abs(time - at) <= SAME_WRITE);
    if (index >= 0) times.splice(index, 1);
    return index < 0;
  });
  return { ...log, written: [...log.written, ...added].filter(([, at]) => at > now - HOUR) };
}
