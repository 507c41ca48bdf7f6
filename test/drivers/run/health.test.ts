import { expect, it } from "vitest";
import { MINUTE } from "../../../src/core/model/time.ts";
import { Health } from "../../../src/drivers/run/health.ts";

it("backs off once for attempts that meet the same limit, and lets one go first afterwards", () => {
  const health = new Health(true);
  for (const now of [1, 2, 3]) health.limited(null, 0, now * MINUTE);
  expect([10, 11].map((minute) => health.isUsable(minute * MINUTE))).toEqual([false, true]);
  health.began(11 * MINUTE);
  expect([12, 13].map((minute) => health.isUsable(minute * MINUTE))).toEqual([false, true]);
  health.limited(5 * MINUTE, 11 * MINUTE, 12 * MINUTE);
  expect(health.rest).toEqual({ why: "limit", until: 32 * MINUTE });
});

it("rests a client that has worked before it gives it up, and never for one hard task", () => {
  const health = new Health(true);
  health.worked(0);
  for (let count = 0; count < 5; count++) health.failed("acme/app#1", 0, 0);
  health.failed("acme/app#2", 0, 0);
  expect(health.isUsable(0)).toBe(true);
  const rests = [];
  for (let now = 0; !health.isGivenUp; now = health.rest.until) {
    health.failed("acme/app#3", now, now);
    rests.push((health.rest.until - now) / MINUTE);
  }
  expect(rests).toEqual([10, 20, 40, 80, 0]);
});
