import { expect, test } from "vitest";
import { calibration, HABITS } from "./histories.ts";

// `npm run bench -- forecast` takes the figures on many more histories.
test("the forecast's range holds most true ends, and is of some use", { timeout: 120_000 }, () => {
  const results = Object.values(HABITS).map((habits) => calibration(habits, 20, [5, 30]));
  expect(results.reduce((sum, { missed }) => sum + missed, 0) / results.length).toBeLessThanOrEqual(0.17);
  expect(Math.max(...results.map(({ width }) => width))).toBeLessThan(3.5);
});
