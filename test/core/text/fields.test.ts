import { describe, expect, test } from "vitest";
import { priorityOfLabel } from "../../../src/core/text/priority.ts";
import { sizeOfLabel } from "../../../src/core/text/size.ts";
import { read } from "./read.ts";

describe("priority", () => {
  test.each([
    [0, ["P0", "priority/blocker", "🔥 priority:P0-Critical", "priority/critical-urgent", "urgent", "p4-urgent"]],
    [1, ["P1", "priority: high", "high-priority", "Priority：High", "prio1", ":fire: P1", "P-high", "ｐ１"]],
    [2, ["p2", "priority/important-longterm", "Priority: Medium", "P2: normal"]],
    [3, ["P3", "low priority", "priority::low", "priority/backlog"]],
    [4, ["P4", "priority: lowest", "priority 5"]],
    [null, ["high", "blocker", "p4 client", "p2p", "needs-priority", "priority", "P10"]],
  ])("labels that mean %s", (priority, labels) => {
    for (const label of labels) expect(priorityOfLabel(label), label).toBe(priority);
  });

  test.each([
    ["Priority: P1", 1],
    ["**Priority:** 🔴 Critical", 0],
    ["- priority: low (after the launch)", 3],
    ["### Priority\n\nP3 - Low", 3],
    ["### Priority\n\n- [ ] High\n- [x] Low", 3],
    ["| Priority | Size |\n|---|---|\n| High | M |", 1],
    ["Priority: P1\nPriority: P3", 1],
    ["Priority: P0 / P1 / P2", null],
    ["Priority: High / Medium / Low", null],
    ["### Priority\n\n_No response_", null],
    ["The priority queue is high on memory.", null],
    ["- #12 — priority: high", null],
    ["`Priority: P0`", null],
  ])("%j gives %s", (body, priority) => {
    expect(read(body).priority).toBe(priority);
  });
});

describe("size", () => {
  test.each([
    ["XS", ["size: XS", "size/xxs", "effort: trivial"]],
    ["S", ["effort: small", "low-effort", "Size：S"]],
    ["M", ["size:M", "📏 size/medium", "t-shirt: M"]],
    ["L", ["size/L", "complexity: high"]],
    ["XL", ["size/XXL", "Size: X-Large"]],
    [null, ["small", "L", "size", "bundle size", "font-size: 12"]],
  ])("labels that mean %s", (size, labels) => {
    for (const label of labels) expect(sizeOfLabel(label), label).toBe(size);
  });

  test.each([
    ...["XS", "S", "M", "L", "XL"].flatMap((size) => [
      [`**Size:** ${size}`, size],
      [`### Size\n\n${size}`, size],
    ]),
    ["Estimated effort: Large (about a week)", "L"],
    ["Size (rough): S", "S"],
    ["Priority: P1 · Size: XS", "XS"],
    ["| | |\n|---|---|\n| Size | S |", "S"],
    ["Size: 14 MB", null],
    ["Size: S / M / L", null],
    ["Font size: large", null],
  ])("%j gives %s", (body, size) => {
    expect(read(body).size).toBe(size);
  });
});

describe("Deferred until", () => {
  test.each([
    "Deferred until: 2031-03-14",
    "**Deferred until:** 2031/3/14 (after the audit)",
    "deferred until March 14, 2031",
    "Deferred until: Friday, 14th March 2031.",
    "Deferred until: 14.03.2031",
    "Deferred\u00a0until：２０３１年３月１４日",
    "Deferred until: `2031-03-14`",
    "Deferred until: 2031-03-14T02:00+02:00",
    "Deferred until: ~~2031-01-01~~ 2031-03-14",
    "Deferred until: 2031-03-14\nDeferred until: 2030-01-01",
    "### Deferred until\n\n2031-03-14",
    "On hold until 2031-03-14.",
    "| | |\n|---|---|\n| Deferred until | 2031-03-14 |",
  ])("%j is the start of 14 March 2031 in UTC", (body) => {
    expect(read(body)).toMatchObject({ deferredUntil: Date.UTC(2031, 2, 14) });
  });

  test.each(["03/04/2031", "2031-02-30", "2031-03-14 25:00", "next spring"])("%s holds the task for good", (date) => {
    expect(read(`Deferred until: ${date}`).deferredUntil).toBe(Infinity);
  });

  test.each([
    "### Deferred until\n\n_No response_",
    "Deferred until: N/A",
    "~~Deferred until: 2031-03-14~~",
    "Validation is deferred until the form is sent.",
    "#12 is deferred until 2031-03-14.",
  ])("%j defers nothing", (body) => {
    expect(read(body).deferredUntil).toBeNull();
  });
});
