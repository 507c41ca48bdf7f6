// The report's figures against the log of a simulated night, which owes nothing to readyq.
import { expect, test } from "vitest";
import { report } from "../../../src/verbs/report/report.ts";
import { plainTask } from "../../night/plan.ts";
import { playNight } from "../../night/play.ts";
import { expectAsLogged } from "./as-logged.ts";

test.skipIf(process.platform === "win32")(
  "the report says what the night's own log does",
  { timeout: 300_000 },
  async () => {
    await using night = await playNight({
      hours: 1,
      agents: 3,
      tasks: [
        plainTask("Lands", 10),
        plainTask("Is red once", 8, { isRed: true }),
        plainTask("Waits for the first", 12, { blockers: [0] }),
        plainTask("Crashes once", 8, { mishaps: ["crash"] }),
        plainTask("Is never answered", 6, { mishaps: ["question"], answerAfter: Infinity }),
      ],
      limits: [{ client: "claude", from: 14, to: 30 }],
      killAt: null,
    });
    const made = await report(night.context, {});
    expectAsLogged(made, night.log);
    expect(new Set(made.attempts.map(({ ending }) => ending))).toEqual(
      new Set(["finished", "failed", "asked", "limited"]),
    );
    expect(made.learnt.rework).toEqual([{ cause: "checks", rounds: 1 }]);
  },
);
