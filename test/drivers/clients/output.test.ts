import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { DECOYS, expectOutput, NAMES, readOutput, SCENES } from "./scenes.ts";

function recorded(name) {
  const [facts, ...lines] = readFileSync(new URL(`recorded/${name}.txt`, import.meta.url), "utf8").split("\n");
  return { ...JSON.parse(facts), lines };
}

beforeEach(() => void vi.stubEnv("TZ", "UTC"));

test.each(SCENES)("reads what the real client printed in $name", (scene) => expectOutput(scene, recorded(scene.name)));

test.each(NAMES)("%s has no limit if it exits with 0, is stopped or goes on, whatever its last words", (client) => {
  for (const decoy of DECOYS.split("\n")) {
    const limitOf = (exitCode, ...more) => readOutput(client, { lines: [decoy, ...more], exitCode, at: 0 }).limit;
    expect([limitOf(0), limitOf(null), limitOf(1, "Segmentation fault")]).toEqual([null, null, null]);
  }
});

test("a limit that OpenCode gets past is none", () => {
  const lines = [...recorded("opencode-limit").lines, ...recorded("opencode-works").lines];
  expect(readOutput("opencode", { lines, exitCode: null, at: 0 })).toMatchObject({ waited: true, limit: null });
});

test.each([
  ["claude", "You've hit your 5-hour limit · resets 6:46pm (Asia/Tokyo)", "2027-12-31T18:47+09:00"],
  ["claude", "You've hit your 5-hour limit · resets 12am (Asia/Tokyo)", "2028-01-01T00:01+09:00"],
  ["claude", "You've hit your weekly limit · resets Jan 3, 9am (Asia/Tokyo)", "2028-01-03T09:01+09:00"],
  ["claude", "Credit balance is too low", null],
  ["codex", "ERROR: You’ve hit your usage limit. Try again at 12:05 PM.", "2028-01-01T12:06+09:00"],
  ["codex", "ERROR: You’ve hit your usage limit, or try again at Feb 2nd, 2028 1:30 AM.", "2028-02-02T01:31+09:00"],
  ["codex", "ERROR: exceeded retry limit, last status: 429 Too Many Requests", null],
])("%s resets in this machine's zone after: %s", (client, line, reset) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const { limit } = readOutput(client, { lines: [line], exitCode: 1, at: Date.parse("2027-12-31T18:00+09:00") });
  expect(limit).toEqual({ resetsAt: reset && Date.parse(reset) });
});

test.each(NAMES)("%s's events may have any shape, and a step is one line that is safe to draw", async (client) => {
  const events = recorded(`${client}-works`).lines.filter((line) => line.startsWith("{"));
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant("a\n\u001b[2J"));
  await fc.assert(
    fc.asyncProperty(junk, fc.integer({ min: 2, max: 9 }), async (value, every) => {
      let seen = 0;
      const spoil = (key, given) => (key !== "" && key !== "type" && ++seen % every === 0 ? value : given);
      const lines = events.map((line) => JSON.stringify(JSON.parse(line, spoil)));
      const { step, usage } = readOutput(client, { lines, exitCode: 1, at: 0 });
      expect(step ?? "").not.toMatch(/\p{Cc}/u);
      expect(usage?.inputTokens ?? 0).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 30 },
  );
});
