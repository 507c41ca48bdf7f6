// A form's draft and its sending. The draft outlasts a closed dialog, a reload and a failed write.
import { useState } from "preact/hooks";
import { toApiError } from "./api.ts";
import { closeOverlay, overlay } from "./overlay.ts";
import type { Report } from "./reports.ts";
import { privateKey } from "./secrets.ts";
import { Store, useStore } from "./store.ts";
import { useWrite, type Writer } from "./use-write.ts";

export interface Draft<T> {
  /** What the form started from. */
  base: T;
  values: T;
  /** The earlier tries that may have been saved, in whole or in part. */
  sent: T[];
  /** When it was last typed in. */
  at: number;
  /** A try was saved, and more was typed while that went on. */
  isAhead?: true;
}

export interface Form<T> {
  draft: Draft<T>;
  change: (change: Partial<Draft<T>>) => void;
  discard: () => void;
  /** When the draft was last typed in, if that was before the dialog opened. */
  keptSince: number | null;
  writer: Writer;
  /** Sends the values as they are at this moment. */
  submit: (force: boolean) => void;
}

const DRAFTS = new Map<string, Store<unknown>>();

function draftStore<T>(purpose: string): Store<Draft<T> | null> {
  if (!DRAFTS.has(purpose)) {
    const key = privateKey(`draft ${purpose}`);
    const store = new Store<unknown>(JSON.parse(sessionStorage.getItem(key) ?? "null"));
    store.subscribe(() =>
      store.value === null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, JSON.stringify(store.value)),
    );
    DRAFTS.set(purpose, store);
  }
  return DRAFTS.get(purpose) as Store<Draft<T> | null>;
}

/** The values of every draft whose purpose begins with these words. */
export function draftsFor<T>(lead: string): T[] {
  return Object.keys(sessionStorage)
    .filter((key) => key.startsWith(privateKey(`draft ${lead}`)))
    .map((key) => (JSON.parse(sessionStorage.getItem(key)!) as Draft<T>).values);
}

/** `purpose` names the draft, as in "Editing acme/app#12". `then` follows the closing of the dialog. */
export function useForm<T>(
  purpose: string,
  fresh: T,
  send: (draft: Draft<T>, force: boolean) => Promise<Report>,
  then?: (report: Report) => void,
): Form<T> {
  const store = draftStore<T>(purpose);
  const writer = useWrite(purpose);
  useStore(store);
  const [keptSince, setKeptSince] = useState(store.value?.at ?? null);
  const present = (): Draft<T> => store.value ?? { base: fresh, values: fresh, sent: [], at: Date.now() };

  function submit(force: boolean): void {
    let report: Report;
    const dialog = overlay.value;
    async function write(): Promise<Report> {
      const draft = present();
      store.set({ ...draft, sent: [...draft.sent, draft.values] });
      try {
        report = await send(draft, force);
      } catch (error) {
        if (toApiError(error).isRefusal && store.value) store.set({ ...store.value, sent: draft.sent });
        throw error;
      }
      const isAhead = store.value !== null && JSON.stringify(store.value.values) !== JSON.stringify(draft.values);
      store.set(isAhead ? { ...present(), base: draft.values, isAhead } : null);
      return report;
    }
    writer.run(write, () => {
      if (store.value !== null) return;
      // A form on the page itself must not close a dialog that was opened meanwhile.
      if (overlay.value === dialog) closeOverlay();
      then?.(report);
    });
  }

  return {
    draft: present(),
    change: (change) => store.set({ ...present(), ...change, at: Date.now() }),
    discard() {
      store.set(null);
      setKeptSince(null);
    },
    keptSince,
    writer,
    submit,
  };
}
