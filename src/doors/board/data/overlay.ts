import { Store } from "./store.ts";

/** The dialog that is open. `edit`, `close`, `release` and `accept` concern the task in the panel. */
export const overlay = new Store<"help" | "create" | "edit" | "close" | "release" | "accept" | null>(null);

export function closeOverlay(): void {
  overlay.set(null);
}
