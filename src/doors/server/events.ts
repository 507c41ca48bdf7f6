import type { Handler } from "hono";
import { streamSSE } from "hono/streaming";
import type { Id } from "../../core/model/id.ts";
import type { Served } from "./live/served.ts";
import type { ChangeEvent } from "./contract.ts";

/** Proxies cut a connection that has been silent for a minute. */
const HEARTBEAT = 25_000;
const MOST_IDS = 200;

/** A stream of changes, until the listener leaves or `closing` aborts. */
export function events(served: Served, closing: AbortSignal): Handler {
  return (http) => {
    http.header("x-accel-buffering", "no");
    return streamSSE(http, async (stream) => {
      // A slow listener's changes pile up here as one event, and not in the socket's buffer.
      let pending: Set<Id> | "all" | null = "all";
      let wake = (): void => {};
      const stop = (): void => stream.abort();
      const unsubscribe = served.subscribe((changed) => {
        const ids = pending === "all" ? null : new Set([...(pending ?? []), ...changed]);
        pending = ids && ids.size <= MOST_IDS ? ids : "all";
        wake();
      });
      const heartbeat = setInterval(() => wake(), HEARTBEAT);
      stream.onAbort(() => wake());
      closing.addEventListener("abort", stop);

      while (!stream.aborted) {
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const due = pending;
        pending = null;
        if (due === null) await stream.write(":\n\n");
        else await stream.writeSSE({ event: "change", data: JSON.stringify(changeEvent(served, due)) });
        await woken;
      }
      clearInterval(heartbeat);
      unsubscribe();
      closing.removeEventListener("abort", stop);
    });
  };
}

function changeEvent(served: Served, ids: Set<Id> | "all"): ChangeEvent {
  const [oldest = null] = served
    .repos()
    .flatMap(({ syncedAt }) => syncedAt ?? [])
    .sort();
  return { ids: ids === "all" ? null : [...ids], syncedAt: oldest };
}
