import { expect, test } from "vitest";
import { UserError } from "../../../src/core/model/user-error.ts";
import { FAULT_TARGETS, FAULTS } from "../../fake-github/api/traffic.ts";
import { expectRecovery, undisturbed } from "./fault-scenario.ts";

const FITS = {
  any: () => true,
  rest: ({ api }) => api === "rest",
  graphql: ({ api }) => api === "graphql",
  write: ({ isWrite }) => isWrite,
  query: ({ api, isWrite }) => api === "graphql" && !isWrite,
  mutation: ({ api, isWrite }) => api === "graphql" && isWrite,
};

// A hang takes the 30 seconds of the time-out, and then is a dropped connection.
const CASES = [
  ...FAULTS.filter((fault) => fault !== "hang").map((fault) => [fault, "once", {}]),
  ["secondary-403", "with retry-after", { retryAfter: 20 }],
  ["graphql-rate-limited", "lifting soon", { resetIn: 20 }],
  ["502", "from then on", { times: Infinity }],
  ["502-after", "from then on", { times: Infinity }],
];

/** Defines tests that inject each fault at each request that it fits, one run each. */
export function sweepFaults(scenario, door) {
  const run = (doors) => doors[door]();
  let baseline;

  test.each(CASES)(
    "%s, %s, at each request in turn",
    async (fault, _, options) => {
      baseline ??= await undisturbed(scenario, run);
      let struck = 0;
      for (const { index } of baseline.requests.filter(FITS[FAULT_TARGETS[fault]])) {
        const doors = await scenario();
        const context = `at request ${index}`;
        const handle = doors.github.fail(fault, { at: index, ...options });

        const report = await run(doors).catch((error) => {
          // A run may fail only with a message for users, and only before its first write.
          expect(error, context).toBeInstanceOf(UserError);
          expect(doors.github.writes, context).toEqual([]);
        });

        if (report?.pendingWrites > 0) expect(report.warnings, context).not.toEqual([]);
        await expectRecovery(doors, baseline.expected, run, context);
        struck += handle.fired;
      }
      expect(struck).toBeGreaterThan(0);
    },
    300_000,
  );
}
