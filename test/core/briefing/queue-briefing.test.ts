import { describe, expect, it } from "vitest";
import { queueBriefing } from "../../../src/core/briefing/queue-briefing.ts";
import { evaluate } from "../../../src/core/graph/evaluate.ts";
import { buildFacts, buildSnapshot, DAY, idOf, NOW, type SnapshotOptions } from "../graph/build-facts.ts";
import { claimedBy, type Draft, NONE_CLOSED, queueOf, SHOP, SHOP_CLOSED } from "./backlog.ts";

function posted(drafts: Draft[], options?: SnapshotOptions): string {
  return queueBriefing(queueOf(drafts, options), { closed: NONE_CLOSED, posted: true }).text;
}

function listedUnder(heading: string, text: string): string[] {
  const body = text.split("\n## ").find((part) => part.startsWith(`${heading} (`));
  return body?.match(/^#\d+/gm) ?? [];
}

describe("queueBriefing", () => {
  it("briefs a newcomer on a shop's backlog", async () => {
    const { text, ids } = queueBriefing(queueOf(SHOP), { closed: SHOP_CLOSED, posted: true });
    await expect(text).toMatchFileSnapshot("snapshots/queue.txt");
    expect(ids).toEqual([15, 17, 11, 24, 18, 19, 12, 13, 16, 20, 21, 14, 22, 3, 4, 2].map(idOf));
  });

  it("puts the agent's own task first, and nobody else's", () => {
    const brief = (agent: string) => queueBriefing(queueOf(SHOP), { closed: NONE_CLOSED, posted: false, agent });
    expect(brief("worker-2").text).toContain(
      "## Your task (1)\n\n#18 Search products by SKU — in progress; claimed until 2026-06-01 00:30 UTC; " +
        "1 of 2 steps done; next is Add the search box\n\n## Needs a person",
    );
    expect(brief("worker-2").ids[0]).toBe(idOf(18));
    expect(brief("worker-9").text).not.toContain("Your task");
  });

  it("gives the same bytes whatever the time, the lease, the order and the extra closed items", () => {
    const renewed = SHOP.map((draft) =>
      draft.work ? { ...draft, work: claimedBy("worker-2", NOW + 99 * DAY) } : draft,
    );
    const extra: Draft[] = [
      { number: 5, status: "completed", parent: 10, text: { blocks: [17] } },
      { number: 6, kind: "pr", status: "merged", closes: [3] },
    ];
    const later = queueOf([...renewed, ...extra].reverse(), { now: NOW + 90 * DAY });
    const options = { closed: SHOP_CLOSED, posted: true, agent: "worker-2" };
    expect(queueBriefing(later, options)).toEqual(queueBriefing(queueOf(SHOP), options));
  });

  it("says why nothing is ready", () => {
    expect(posted([])).toContain("## Ready (0)\n\nNothing is ready, since no task is open.");
    expect(
      posted([
        { number: 1, labels: ["on-hold"] },
        { number: 2, blockedBy: [1] },
      ]),
    ).toContain("Nothing is ready. The open tasks are 1 blocked and 1 on hold.");
  });

  it("orders reviews by what the merge frees, not by what waits", () => {
    const text = posted([
      ...[1, 2].flatMap((number): Draft[] => [{ number }, { number: number + 10, kind: "pr", closes: [number] }]),
      { number: 3 },
      ...[4, 5].map((number) => ({ number, blockedBy: [1, 3] })),
      { number: 6, blockedBy: [2] },
      { number: 13, kind: "pr" },
      ...[7, 8].map((number) => ({ number, text: { blockedBy: [13] } })),
      { number: 14, kind: "pr" },
    ]);
    expect(listedUnder("Needs a person", text)).toEqual(["#13", "#2"]);
    expect(listedUnder("Also in review", text)).toEqual(["#1"]);
  });

  it("finds the review that frees something among hundreds that do not", () => {
    const reviews = Array.from({ length: 300 }, (_, index): Draft[] => [
      { number: index + 1 },
      { number: index + 1001, kind: "pr", closes: [index + 1] },
      { number: index + 2001, blockedBy: index === 250 ? [251] : [index + 1, 3000] },
    ]);
    expect(listedUnder("Needs a person", posted([...reviews.flat(), { number: 3000 }]))[0]).toBe("#251");
  });

  it("recommends blockers that can be worked on, and lets no outsider promote one", () => {
    const text = posted([
      { number: 1 },
      { number: 2 },
      { number: 3, blockedBy: [1] },
      ...[4, 5].map((number) => ({ number, blockedBy: [2, 3] })),
      ...[6, 7, 8].map((number) => ({ number, trusted: false, text: { blockedBy: [1] } })),
    ]);
    expect(listedUnder("Blockers worth clearing first", text)).toEqual(["#2", "#1"]);
  });

  it("explains inherited and hidden blockers, and cycles", () => {
    const text = posted([
      { number: 1, blockedBy: [2] },
      { number: 2, blockedBy: [1] },
      { number: 3, parent: 1 },
      { number: 4, hiddenBlockers: 1 },
    ]);
    expect(text).toContain("#3 Task 3 — waits on #2 as part of #1");
    expect(text).toContain("#4 Task 4 — Blocked by 1 item that this token cannot read (GitHub dependency)");
    expect(text).toContain("#1 → #2 → #1");
  });

  it("offers assignment only where it takes a task", () => {
    expect(posted([])).toContain("Assigning yourself");
    expect(posted([], { settings: { assigned: "ready" } })).not.toContain("Assigning");
  });

  it("says nothing of GitHub for another tracker's export", () => {
    const facts = buildFacts({ number: 1, title: "Compact the log" });
    facts.item = { ...facts.item, id: "bd-0088", number: null };
    const { text } = queueBriefing(evaluate(buildSnapshot([facts], { repo: "" })), {
      closed: NONE_CLOSED,
      posted: false,
    });
    expect(text).toContain("\nbd-0088 Compact the log\n");
    expect(text).not.toMatch(/github|pull request|#N|assign/i);
  });
});
