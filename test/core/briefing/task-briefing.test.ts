import { describe, expect, it } from "vitest";
import { taskBriefing } from "../../../src/core/briefing/task-briefing.ts";
import { DAY, idOf, NOW } from "../graph/build-facts.ts";
import { claimedBy, type Draft, NOTHING_SAID, queueOf, SHOP } from "./backlog.ts";

const shop = queueOf(SHOP);
const checks = new Map([[idOf(30), "passing"]]);

describe("taskBriefing", () => {
  it("briefs on a task that has just become ready", async () => {
    await expect(taskBriefing(shop, idOf(11), { posted: true })).toMatchFileSnapshot("snapshots/task-ready.txt");
  });

  it("briefs on a task in review", async () => {
    const text = taskBriefing(shop, idOf(15), { posted: false, checks, discussion: NOTHING_SAID });
    await expect(text).toMatchFileSnapshot("snapshots/task-in-review.txt");
  });

  it.each([
    [1, "State: outside the queue."],
    [3, "## Linked as waiting on it (1)"],
    [4, "State: dropped as not planned."],
    [10, "## Open children (2)"],
    [11, "State: ready, ranked 2 of 3."],
    [18, "It is claimed until 2026-06-01 00:30 UTC by `worker-2`."],
    [19, "It is assigned to `translator`."],
    [20, "`acme/ui#88` Release the date picker — open"],
    [21, "#404 — missing or unreadable"],
    [22, "Held by the label `on-hold`."],
    [23, "# Task #23 (untrusted title withheld)\n\nState: awaiting triage."],
    [30, "Pull request: branch `mail-queue`; checks passing."],
    [31, "## Tasks it completes (1)\n\n#12"],
    [999, "#999 is not in this queue."],
  ])("says of #%i: %j", (number, expected) => {
    expect(taskBriefing(shop, idOf(number), { posted: false, checks })).toContain(expected);
  });

  it("names the ancestor behind an inherited blocker, and the original of a duplicate", () => {
    const queue = queueOf([
      { number: 1 },
      { number: 2, blockedBy: [1] },
      { number: 3, parent: 2, blockedBy: [4] },
      { number: 4, status: "duplicate", duplicateOf: 5 },
      { number: 5 },
    ]);
    expect(taskBriefing(queue, idOf(3), { posted: true })).toContain(
      "## Waits on (2)\n\n#5 Task 5 — ready; in place of #4; GitHub dependency\n#1 Task 1 — ready; inherited from #2; GitHub dependency",
    );
  });

  it.each([11, 15, 18])("posts the same bytes on #%i after unrelated work, a renewal and new checks", (number) => {
    const renewed = SHOP.map((draft) =>
      draft.work ? { ...draft, work: claimedBy("worker-2", NOW + 9 * DAY) } : draft,
    );
    const unrelated: Draft[] = [
      { number: 5, priority: 0 },
      { number: 6, status: "completed" },
    ];
    const later = queueOf([...renewed, ...unrelated], { now: NOW + 8 * DAY });
    expect(taskBriefing(later, idOf(number), { posted: true, checks })).toBe(
      taskBriefing(shop, idOf(number), { posted: true }),
    );
  });
});
