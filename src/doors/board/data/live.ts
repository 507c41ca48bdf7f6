import { createParser } from "eventsource-parser";
import type { ChangeEvent } from "../../server/contract.ts";
import { locked, request, toApiError } from "./api.ts";
import { Store } from "./store.ts";

/** Longer than two of the server's heartbeats. A laptop that slept keeps a dead connection open without an error. */
const LONGEST_SILENCE = 75_000;
/** No event tells of a sync that never ends, so the board asks. The server answers from memory. */
const BETWEEN_CHECKS = 10_000;
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 10_000;

export const connection = new Store<"connecting" | "live" | "lost">("connecting");
/** Goes up when tasks may have changed. */
export const changes = new Store(0);
/** Goes up with every sync, also one that changed no task, and now and then between them. */
export const syncs = new Store(0);

export function refresh(): void {
  changes.set(changes.value + 1);
  syncs.set(syncs.value + 1);
}

/**
 * Listens while the page is in view. A browser gives one server six connections, so hidden tabs must not hold any. The
 * event that opens each stream makes up for whatever was missed.
 */
export function stayLive(): void {
  let current = new AbortController();
  function restart(): void {
    current.abort();
    current = new AbortController();
    if (!document.hidden && !locked.value) void keepListening(current.signal);
  }
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  addEventListener("offline", restart);
  locked.subscribe(() => {
    if (!locked.value) refresh();
    restart();
  });
  setInterval(() => document.hidden || locked.value || syncs.set(syncs.value + 1), BETWEEN_CHECKS);
  restart();
}

async function keepListening(stop: AbortSignal): Promise<void> {
  let pause = FIRST_PAUSE;
  while (!stop.aborted) {
    const status = await listen(stop).catch((error: unknown) => toApiError(error).status);
    if (stop.aborted) return;
    if (connection.value === "live") pause = FIRST_PAUSE;
    // One quick try comes first, so that a proxy which cuts long requests does not flash a warning each time.
    connection.set(connection.value === "live" || status === 401 ? "connecting" : "lost");
    await new Promise((resolve) => setTimeout(resolve, pause));
    pause = Math.min(2 * pause, LONGEST_PAUSE);
  }
}

async function listen(stop: AbortSignal): Promise<void> {
  const silence = new AbortController();
  const watch = (): number => window.setTimeout(() => silence.abort(), LONGEST_SILENCE);
  let watchdog = watch();
  const parser = createParser({
    onEvent({ event, data }) {
      if (event !== "change") return;
      connection.set("live");
      if ((JSON.parse(data) as ChangeEvent).ids?.length === 0) syncs.set(syncs.value + 1);
      else refresh();
    },
  });
  try {
    const response = await request("events", { signal: AbortSignal.any([stop, silence.signal]) });
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
  }
}
