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

const MINUTE = 60_000;

export function span(ms: number): string {
  const minutes = Math.round(ms / MINUTE);
  if (minutes < 1) return "under a minute";
  if (minutes < 90) return `${minutes} min`;
  const hours = Math.round(minutes / 60);
  return hours < 48 ? `${hours} h` : `${Math.round(hours / 24)} days`;
}

/** In the reader's zone, with as much of the date as differs from today's. */
export function moment(time: string | number, now: number): string {
  const [then, today] = [new Date(time), new Date(now)];
  return then.toLocaleString(undefined, {
    hour: "numeric",
    minute: "2-digit",
    ...(then.toDateString() !== today.toDateString() && { month: "short", day: "numeric" }),
    ...(then.getFullYear() !== today.getFullYear() && { year: "numeric" }),
  });
}
