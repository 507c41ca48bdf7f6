// Lays attempts out in lanes, and marks the hours above them.
import type { NightReport } from "../../server/contract.ts";

export type Attempt = NightReport["attempts"][number];

/** An attempt with its times as numbers. One that still runs goes to the present. */
export type Bar = Attempt & { from: number; to: number };

export interface Lane {
  name: string;
  /** By their start. None overlaps another. */
  bars: Bar[];
}

const MOST_NAMED = 12;

/**
 * Each agent has a lane, and another for what it held at the same time. `run` and dispatch name an agent anew for each
 * attempt, so when several names came only once, those share as few lanes as they fit in.
 */
export function lanesOf(bars: readonly Bar[]): Lane[] {
  const byAgent = [...Map.groupBy(bars, ({ agent }) => agent)].sort((a, b) => b[1].length - a[1].length);
  const once = byAgent.filter(([, own]) => own.length === 1).flatMap(([, own]) => own);
  const hasThrowawayNames = once.length > 2 * packed(once).length || byAgent.length > MOST_NAMED;
  const named = new Map(byAgent.filter(([, own]) => own.length > 1 || !hasThrowawayNames).slice(0, MOST_NAMED));
  const names = [...named.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const shared = packed(bars.filter(({ agent }) => !named.has(agent)));
  return [
    ...names.flatMap((name) =>
      packed(named.get(name)!).map((own, at) => ({ name: at === 0 ? name : `${name} (${at + 1})`, bars: own })),
    ),
    ...shared.map((own, at) => ({ name: `Lane ${at + 1}`, bars: own })),
  ];
}

/** Each goes in the row that has been free the longest. */
function packed(bars: readonly Bar[]): Bar[][] {
  const rows: Bar[][] = [];
  for (const bar of bars.toSorted((a, b) => a.from - b.from)) {
    const [free] = rows.filter((row) => row.at(-1)!.to <= bar.from).sort((a, b) => a.at(-1)!.to - b.at(-1)!.to);
    if (free) free.push(bar);
    else rows.push([bar]);
  }
  return rows;
}

const MINUTE = 60_000;
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440].map((minutes) => minutes * MINUTE);
const MOST_TICKS = 10;

/** Round times in the reader's zone. */
export function ticksBetween(from: number, to: number): number[] {
  const least = (to - from) / MOST_TICKS;
  const step = STEPS.find((one) => one >= least) ?? Math.ceil(least / STEPS.at(-1)!) * STEPS.at(-1)!;
  const midnight = new Date(from).setHours(0, 0, 0, 0);
  const first = midnight + Math.ceil((from - midnight) / step) * step;
  return Array.from({ length: Math.ceil((to - first) / step) }, (_, at) => first + at * step);
}
