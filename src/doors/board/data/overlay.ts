import { Store } from "./store.ts";

/** The dialog that is open. `edit`, `close`, `release` and `accept` concern the task in the panel, and `accept-listed` one under Needs you. */
export const overlay = new Store<"help" | "create" | "edit" | "close" | "release" | "accept" | "accept-listed" | null>(
  null,
);

export function closeOverlay(): void {
  overlay.set(null);
}
