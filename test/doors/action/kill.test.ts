import { expect, test } from "vitest";
import { expectRecovery, firstRun, laterRun, undisturbed } from "../../engine/reconcile/fault-scenario.ts";

const nextRun = ({ warm }) => warm();

test.each([
  ["a first run", firstRun],
  ["a later run", laterRun],
])(
  "SIGKILL in %s, after its first and last reads and after each write, is mended by the next",
  async (_, scenario) => {
    const { expected, requests } = await undisturbed(scenario, nextRun);
    const firstWrite = requests.findIndex(({ isWrite }) => isWrite);
    const points = [requests[0], requests[firstWrite - 1], ...requests.filter(({ isWrite }) => isWrite)];

    for (const { index } of points) {
      const doors = await scenario();
      const job = doors.action({ cache: false, inputs: { "state-dir": doors.stateDir }, spawned: true });
      doors.github.afterRequest((request) => request.index === index && job.kill());

      expect((await job).exitCode).toBeNull();
      await expectRecovery(doors, expected, nextRun, `after request ${index}`);
    }
  },
  300_000,
);
