import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readDate } from "../../../src/core/text/date.ts";
import { readTime, writeTime } from "../../../src/engine/session/past/typed-time.ts";

beforeEach(() => vi.stubEnv("TZ", "America/New_York"));
afterEach(() => vi.unstubAllEnvs());

/** A Monday, at 9:00 in New York, the day after its clocks went forward. */
const NOW = Date.parse("2026-03-09T13:00:00Z");

test.each([
  ["now", "2026-03-09T13:00"],
  ["2:30", "2026-03-09T06:30"],
  [" ２：３０ ", "2026-03-09T06:30"],
  ["14:00", "2026-03-08T18:00"],
  ["2 p.m.", "2026-03-08T18:00"],
  ["12am", "2026-03-09T04:00"],
  ["noon", "2026-03-08T16:00"],
  ["2:30 UTC", "2026-03-09T02:30"],
  ["23:00 +11:00", "2026-03-09T12:00"],
  ["today", "2026-03-09T04:00"],
  ["yesterday", "2026-03-08T05:00"],
  ["Yesterday\u00a014:00", "2026-03-08T18:00"],
  ["yesterday at 2pm", "2026-03-08T18:00"],
  ["14:00 yesterday", "2026-03-08T18:00"],
  ["friday 17:00", "2026-03-06T22:00"],
  ["mon 8:00", "2026-03-09T12:00"],
  ["monday 10:00", "2026-03-02T15:00"],
  ["last monday", "2026-03-02T05:00"],
  ["3h ago", "2026-03-09T10:00"],
  ["3h", "2026-03-09T10:00"],
  ["an hour ago", "2026-03-09T12:00"],
  ["1h30m ago", "2026-03-09T11:30"],
  ["1.5 days ago", "2026-03-08T01:00"],
  ["2026-03-01", "2026-03-01T05:00"],
  ["2026-03-01 14:00", "2026-03-01T19:00"],
  ["2026-03-01T14:00:00.000Z", "2026-03-01T14:00"],
  ["2026-03-01T14:00:00+0530", "2026-03-01T08:30"],
  ["2025-11-02 1:30", "2025-11-02T05:30"],
  ["2026-03-01+02:00", "2026-02-28T22:00"],
  ["March 1, 2026 at 2pm", "2026-03-01T19:00"],
  ["Sun, 01 Mar 2026 14:00:00 GMT", "2026-03-01T14:00"],
])("%s is %s UTC", (typed, utc) => {
  expect(new Date(readTime(typed, NOW)).toISOString()).toBe(`${utc}:00.000Z`);
});

test.each([
  "",
  "12",
  "ago",
  "25:00",
  "2:61",
  "13pm",
  "2026-02-30",
  "03/01/2026",
  "2:30 EST",
  "2026-03-01 14:00 (EST)",
  "3 months ago",
  "someday",
  `${"9".repeat(30)}d ago`,
])("%j is refused, with the forms that work", (typed) =>
  expect(() => readTime(typed, NOW)).toThrow(/is not a time.*"3h ago"/),
);

test("a time that the clocks skipped is refused", () => {
  expect(() => readTime("yesterday 2:30", NOW)).toThrow("The clocks skipped");
});

test.each([
  ["America/New_York", "2026-03-09 09:00:00 UTC-04:00"],
  ["Asia/Kolkata", "2026-03-09 18:30:00 UTC+05:30"],
  ["UTC", "2026-03-09 13:00:00 UTC"],
])("in %s a time is written with its zone, and can be typed back", (zone, written) => {
  vi.stubEnv("TZ", zone);

  expect(writeTime(NOW)).toBe(written);
  expect(readTime(written, NOW + 1)).toBe(NOW);
});

test.each([
  ["14:00", "2026-03-09T18:00"],
  ["8am", "2026-03-10T12:00"],
  ["9am tomorrow", "2026-03-10T13:00"],
  ["friday", "2026-03-13T04:00"],
  ["monday", "2026-03-16T04:00"],
  ["monday 10:00", "2026-03-09T14:00"],
  ["next monday 10:00", "2026-03-16T14:00"],
  ["3d", "2026-03-12T13:00"],
  ["in an hour", "2026-03-09T14:00"],
])("looking ahead, %s is %s UTC", (typed, utc) => {
  expect(new Date(readTime(typed, NOW, "defer", "ahead")).toISOString()).toBe(`${utc}:00.000Z`);
});

test.each(["2031-03-14", "2031-03-14 09:00", "14 March 2031, 9pm", "2031/3/14 9:00 +02:00", "2031-03-14T09:00:00Z"])(
  "%s is one moment looking back and ahead, and in a body where the zone is UTC",
  (typed) => {
    expect(readTime(typed, NOW, "defer", "ahead")).toBe(readTime(typed, NOW));
    vi.stubEnv("TZ", "UTC");
    expect(readDate(typed)).toBe(readTime(typed, NOW));
  },
);

test.each(["tomorrow", "friday", "14:00", "in 3 days", "2031-03-10-12"])("in a body, %j names no moment", (text) => {
  expect(readDate(text)).toBe("unreadable");
});
