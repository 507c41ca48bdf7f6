import { useLayoutEffect, useState } from "preact/hooks";
import { get, toApiError, type ApiError } from "./api.ts";
import { changes } from "./live.ts";
import type { Store } from "./store.ts";

/** A burst of changes costs one read in this time, and one after it. */
const BETWEEN_READS = 250;
const BEFORE_RETRY = 3000;
const LONGEST_READ = 60_000;

export interface Loaded<T> {
  /** The last good answer. It outlasts an error that may pass, and a change of key until the new answer comes. */
  data: T | undefined;
  error: ApiError | undefined;
  /** Nothing has answered for this key yet. */
  pending: boolean;
  /** When `data` was read, if the server cannot be asked and it is from an earlier visit to this key. */
  keptFrom?: number;
}

const MOST_KEPT = 200;
/** The latest answers, so that what has been seen can be seen again while the server is down. */
const KEPT = new Map<string, { data: unknown; at: number }>();

function keep(key: string, data: unknown): void {
  KEPT.delete(key);
  KEPT.set(key, { data, at: Date.now() });
  if (KEPT.size > MOST_KEPT) KEPT.delete(KEPT.keys().next().value!);
}

/**
 * Loads when `key` changes, and again when `trigger` does. With no trigger it loads once and never retries.
 * With one, `key` must mean the same read everywhere on the page. `rest` is the least time after a read that succeeded.
 */
export function useLoaded<T>(
  key: string,
  load: (signal: AbortSignal) => Promise<T>,
  trigger: Store<number> | null = changes,
  rest = BETWEEN_READS,
): Loaded<T> {
  const [last, setLast] = useState<{ key?: string; data?: T; error?: ApiError; keptFrom?: number }>({});

  useLayoutEffect(() => {
    const stop = new AbortController();
    let [due, reading, retry] = [false, false, 0];

    async function read(): Promise<boolean> {
      clearTimeout(retry);
      try {
        const data = await load(AbortSignal.any([stop.signal, AbortSignal.timeout(LONGEST_READ)]));
        if (stop.signal.aborted) return false;
        if (trigger) keep(key, data);
        setLast({ key, data });
        return true;
      } catch (thrown) {
        if (stop.signal.aborted) return false;
        const error = toApiError(thrown);
        if (error.status === 404) KEPT.delete(key);
        const kept = trigger && error.passes ? KEPT.get(key) : undefined;
        setLast((before) => {
          if (error.status === 404) return { key, error };
          if (before.key === key || !kept) return { ...before, key, error };
          return { key, data: kept.data as T, error, keptFrom: kept.at };
        });
        if (trigger && error.passes) retry = window.setTimeout(() => void catchUp(), Math.max(BEFORE_RETRY, rest));
        return false;
      }
    }

    async function catchUp(): Promise<void> {
      due = true;
      if (reading) return;
      reading = true;
      while (due && !stop.signal.aborted) {
        due = false;
        const pause = (await read()) ? rest : BETWEEN_READS;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
      reading = false;
    }

    void catchUp();
    const unsubscribe = trigger?.subscribe(() => void catchUp());
    return () => {
      stop.abort();
      clearTimeout(retry);
      unsubscribe?.();
    };
  }, [key, trigger]);

  const pending = last.key !== key;
  return { data: last.data, error: pending ? undefined : last.error, pending, keptFrom: last.keptFrom };
}

export function useGet<T>(path: string, trigger?: Store<number> | null): Loaded<T> {
  return useLoaded(path, (signal) => get<T>(path, signal), trigger);
}
