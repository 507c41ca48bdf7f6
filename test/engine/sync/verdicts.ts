import { expect } from "vitest";
import { setUp } from "../../doors.ts";

/** A seeded repository whose every reconcile is checked against one that has no mirror. */
export async function backlogOf(items, options = {}) {
  const doors = await setUp(options);
  doors.github.seed(items);
  const task = async (number) => (await doors.cli(["show", String(number), "--json"])).json();
  /** Reconciles after a pause, and gives the ready and the blocked issues. */
  async function run(minutes = 5) {
    doors.github.clock.advance(minutes * 60_000);
    const warm = await doors.warm();
    const cold = await doors.cold({ dryRun: true });
    expect(cold.changes).toEqual([]);
    expect(doors.repo.labelled("ready")).toEqual(warm.ready.toSorted((a, b) => a - b));
    return {
      ready: doors.repo.labelled("ready"),
      blocked: warm.blocked,
      briefing: warm.briefing,
      warnings: warm.warnings,
    };
  }
  return { ...doors, run, task };
}
