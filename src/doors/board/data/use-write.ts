import { useLayoutEffect } from "preact/hooks";
import { toApiError, type ApiError } from "./api.ts";
import { refresh } from "./live.ts";
import { tell, type Report } from "./reports.ts";
import { Store, useStore } from "./store.ts";

type Write = (force: boolean) => Promise<Report>;

export interface Writer {
  busy: boolean;
  error: ApiError | undefined;
  /** `then` follows a success, unless the person has left the place that the write was made from. */
  run: (write: Write, then?: () => void) => void;
  /** The write that was refused, again, past another's claim or hold. */
  insist: () => void;
}

interface Slot {
  progress: Store<{ busy: boolean; error?: ApiError }>;
  isInView: boolean;
  again?: () => void;
}

/** A write outlives its dialog, so that one which is closed and opened again cannot send a second. */
const SLOTS = new Map<string, Slot>();

/** One write at a time for each `purpose`, such as "Editing #12". A failure that nobody is looking at is reported by it. */
export function useWrite(purpose: string): Writer {
  if (!SLOTS.has(purpose)) SLOTS.set(purpose, { progress: new Store({ busy: false }), isInView: false });
  const slot = SLOTS.get(purpose)!;
  const { progress } = slot;
  const { busy, error } = useStore(progress);
  useLayoutEffect(() => {
    slot.isInView = true;
    return () => {
      slot.isInView = false;
      if (!progress.value.busy) progress.set({ busy: false });
    };
  }, [slot]);

  async function attempt(write: Write, force: boolean, then?: () => void): Promise<void> {
    if (progress.value.busy) return;
    slot.again = () => void attempt(write, true, then);
    progress.set({ busy: true });
    try {
      tell(await write(force));
      progress.set({ busy: false });
      if (slot.isInView) then?.();
    } catch (thrown) {
      const failure = toApiError(thrown);
      progress.set({ busy: false, error: failure });
      if (!slot.isInView) tell({ changes: [], notices: [`${purpose} failed. ${failure.ofWrite}`] });
    }
    // A write that failed may have been done in part.
    refresh();
  }

  return { busy, error, run: (write, then) => void attempt(write, false, then), insist: () => slot.again?.() };
}
