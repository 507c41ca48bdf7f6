import { useState } from "preact/hooks";

/** State that outlasts a closed form or a reload, until it is discarded or the tab is closed. */
export function useDraft<T>(name: string, fresh: T): { draft: T; keep: (draft: T) => void; discard: () => void } {
  const key = `readyq draft ${location.pathname} ${name}`;
  const [draft, setDraft] = useState(() => (JSON.parse(sessionStorage.getItem(key) ?? "null") as T | null) ?? fresh);
  return {
    draft,
    keep(next) {
      setDraft(next);
      sessionStorage.setItem(key, JSON.stringify(next));
    },
    discard: () => sessionStorage.removeItem(key),
  };
}
