import { useRef, useState } from "preact/hooks";
import { toApiError, type ApiError } from "./api.ts";
import { refresh } from "./live.ts";
import { Store } from "./store.ts";

/** Resolves to the sentence that reports it. */
type Write = (force: boolean) => Promise<string>;

export interface Writer {
  busy: boolean;
  error: ApiError | undefined;
  run: (write: Write) => void;
  /** The write that was refused, again, past another's claim or hold. */
  insist: () => void;
}

/** One write at a time. */
export function useWrite(): Writer {
  const [state, setState] = useState<{ busy: boolean; error?: ApiError }>({ busy: false });
  const latest = useRef<{ write?: Write; running: boolean }>({ running: false });

  async function attempt(write: Write, force: boolean): Promise<void> {
    if (latest.current.running) return;
    latest.current = { write, running: true };
    setState({ busy: true });
    try {
      tell(await write(force));
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: toApiError(error) });
    }
    latest.current.running = false;
    // A write that failed may have been done in part.
    refresh();
  }

  return {
    busy: state.busy,
    error: state.error,
    run: (write) => void attempt(write, false),
    insist: () => void attempt(latest.current.write!, true),
  };
}

const SHOWN_FOR = 5000;

export const toast = new Store("");
let timer = 0;

function tell(text: string): void {
  toast.set(text);
  clearTimeout(timer);
  timer = window.setTimeout(() => toast.set(""), SHOWN_FOR);
}
