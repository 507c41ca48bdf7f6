import { Store, useStore } from "./store.ts";

const TICK = 15_000;
const tick = new Store(0);

export function runClock(): void {
  setInterval(() => tick.set(tick.value + 1), TICK);
}

/** The time, for a component that must be drawn again as it passes. */
export function useNow(): number {
  useStore(tick);
  return Date.now();
}
