import { isUnbatched } from "../../../adapters/github/github.ts";
import type { Change } from "../plan/change.ts";

/** A post is not sent twice in a run, so it stays out of the large requests that may time out. */
const MOST_WITH_A_POST = 10;

/**
 * The changes to send in the next request. GitHub goes on with a batch after one of its writes fails, so a change
 * never shares a request with the one it waits for. Later changes that are waited for go along early instead, so that
 * many briefings take one request and their labels the next.
 */
export function nextBatch(changes: readonly Change[], size: number): Change[] {
  if (goesAlone(changes[0]!)) return [changes[0]!];
  const candidates = upTo(changes.slice(0, 2 * size), goesAlone);
  const free = upTo(candidates, ({ after }) => after !== undefined && candidates.includes(after));
  const awaited = new Set(candidates.map(({ after }) => after));
  const early = candidates.slice(free.length).filter((change) => awaited.has(change));
  const batch = [...free, ...early].slice(0, size);
  return batch.some(({ kind }) => kind === "post") ? batch.slice(0, MOST_WITH_A_POST) : batch;
}

function goesAlone(change: Change): boolean {
  return isUnbatched(change) || change.kind === "create-queue";
}

function upTo(changes: Change[], isEnd: (change: Change) => boolean): Change[] {
  const end = changes.findIndex(isEnd);
  return end < 0 ? changes : changes.slice(0, end);
}
