import { describe, expect, it } from "vitest";
import { commitStatus } from "../../../src/core/briefing/commit-status.ts";
import { handoffBriefing } from "../../../src/core/briefing/handoff-briefing.ts";
import { idOf } from "../graph/build-facts.ts";
import { queueOf, SHOP } from "./backlog.ts";

const shop = queueOf(SHOP);

describe("handoffBriefing", () => {
  it("says what a merge completes and frees", async () => {
    await expect(handoffBriefing(shop, idOf(30))).toMatchFileSnapshot("snapshots/handoff.txt");
  });

  it("says what blocks a stacked pull request and its task", async () => {
    await expect(handoffBriefing(shop, idOf(31))).toMatchFileSnapshot("snapshots/handoff-blocked.txt");
  });

  it.each([
    [{}, "It completes no task. Nothing blocks it."],
    [{ status: "merged" }, "It is merged."],
    [{ hiddenBlockers: 1 }, "It completes no task. Blocked by 1 item that this token cannot read (GitHub dependency)."],
  ] as const)("has something to say with nothing to list: %j", (sketch, expected) => {
    const queue = queueOf([{ number: 1, kind: "pr", ...sketch }]);
    expect(handoffBriefing(queue, idOf(1))).toBe(`## Handoff for pull request #1\n\n${expected}`);
  });

  it("gives each step its task, and leaves out blockers that the merge itself settles", () => {
    const queue = queueOf([
      { number: 1, steps: ["Write it"], text: { blockedBy: [3] } },
      { number: 2, steps: ["Test it"], blockedBy: [1] },
      { number: 3, kind: "pr", closes: [1, 2] },
    ]);
    const text = handoffBriefing(queue, idOf(3));
    expect(text).toContain("## Steps left (2)\n\n#1 step 1: Write it\n#2 step 1: Test it");
    expect(text).not.toContain("Still blocked by");
  });
});

describe("commitStatus", () => {
  it("is pending only while the pull request is blocked", () => {
    expect(commitStatus(shop, idOf(31))).toEqual({ state: "pending", description: "Blocked by #30" });
    expect(commitStatus(shop, idOf(30))).toEqual({ state: "success", description: "Nothing blocks this pull request" });
  });

  it.each([
    [
      { text: { blockedBy: Array.from({ length: 30 }, (_, n) => `acme/${"x".repeat(50)}#${n + 1}`) } },
      /#2 and 28 more$/,
    ],
    [{ text: { blockedBy: [`${"o".repeat(39)}/${"r".repeat(100)}#1`] } }, /^Blocked by 1 item$/],
    [{ hiddenBlockers: 2 }, /cannot be listed$/],
  ])("stays within 140 characters (%#)", (sketch, expected) => {
    const { state, description } = commitStatus(queueOf([{ number: 1, kind: "pr", ...sketch }]), idOf(1));
    expect(state).toBe("pending");
    expect(description).toMatch(expected);
    expect(description.length).toBeLessThanOrEqual(140);
  });
});
