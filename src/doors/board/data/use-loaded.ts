import { useLayoutEffect, useState } from "preact/hooks";
import { get, toApiError, type ApiError } from "./api.ts";
import { changes } from "./live.ts";
import type { Store } from "./store.ts";

/** A burst of changes costs one read in this time, and one after it. */
const BETWEEN_READS = 250;
const BEFORE_RETRY = 3000;
const LONGEST_READ = 60_000;

export interface Loaded<T> {
  /** The last good answer. It outlasts an error, and a change of key until the new answer comes. */
  data: T | undefined;
  error: ApiError | undefined;
  /** Nothing has answered for this key yet. */
  pending: boolean;
}

/** Loads when `key` changes, and again when `trigger` does. With no trigger it loads once and never retries. */
export function useLoaded<T>(
  key: string,
  load: (signal: AbortSignal) => Promise<T>,
  trigger: Store<number> | null = changes,
): Loaded<T> {
  const [last, setLast] = useState<{ key?: string; data?: T; error?: ApiError }>({});

  useLayoutEffect(() => {
    const stop = new AbortController();
    let [due, reading, retry] = [false, false, 0];

    async function read(): Promise<void> {
      clearTimeout(retry);
      try {
        const data = await load(AbortSignal.any([stop.signal, AbortSignal.timeout(LONGEST_READ)]));
        if (!stop.signal.aborted) setLast({ key, data });
      } catch (thrown) {
        if (stop.signal.aborted) return;
        const error = toApiError(thrown);
        setLast(({ data }) => ({ key, data, error }));
        if (trigger && error.passes) retry = window.setTimeout(() => void catchUp(), BEFORE_RETRY);
      }
    }

    async function catchUp(): Promise<void> {
      due = true;
      if (reading) return;
      reading = true;
      while (due && !stop.signal.aborted) {
        due = false;
        await read();
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_READS));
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
  return { data: last.data, error: pending ? undefined : last.error, pending };
}

export function useGet<T>(path: string, trigger?: Store<number> | null): Loaded<T> {
  return useLoaded(path, (signal) => get<T>(path, signal), trigger);
}
