import { estimateTokenCount } from "tokenx";
import { describe, expect, it } from "vitest";
import { handoffBriefing } from "../../../src/core/briefing/handoff-briefing.ts";
import { queueBriefing } from "../../../src/core/briefing/queue-briefing.ts";
import { taskBriefing } from "../../../src/core/briefing/task-briefing.ts";
import type { Queue } from "../../../src/core/graph/queue.ts";
import { withMarker } from "../../../src/core/text/marker.ts";
import { idOf } from "../graph/build-facts.ts";
import { budget, largeBacklog, NOTHING_SAID, queueOf } from "./backlog.ts";

const TITLES = {
  ordinary: "Move the billing tables to the new cluster",
  long: "internationalisation ".repeat(13).slice(0, 256),
  cjk: "請求書の表を新しい環境へ移行".repeat(19).slice(0, 256),
  emoji: "🎉 ".repeat(128),
  punctuated: "a.".repeat(128),
};
const options = { closed: { ids: [9, 19, 29, 39, 49].map(idOf), total: 1000 }, posted: true, agent: "worker-7" };

function expectWithin(tokens: number, text: string): void {
  const comment = withMarker("queue", text);
  expect(estimateTokenCount(comment)).toBeLessThanOrEqual(tokens);
  expect(comment.length).toBeLessThanOrEqual(tokens * 4);
}

describe.each(Object.entries(TITLES))("10,000 issues with %s titles", (_name, title) => {
  const queue = queueOf(largeBacklog(10_000, () => title));
  const withBudget = (tokens: number): Queue => ({
    ...queue,
    snapshot: { ...queue.snapshot, settings: { ...queue.snapshot.settings, ...budget(tokens).settings } },
  });

  it("has entries and the true total in every section at the default budget", () => {
    const { text } = queueBriefing(queue, options);
    expect(text.match(/^## .*/gm)!.map((line) => line.replace(/\([1-9]\d* of /, "(some of "))).toEqual([
      "## Your task (1)",
      "## Needs a person (some of 1,000)",
      "## Needs attention (some of 1,000)",
      "## Ready (some of 2,000)",
      "## In progress (some of 1,000)",
      "## Blocked (some of 4,000)",
      "## Blockers worth clearing first (some of 1,001)",
      "## On hold (some of 1,000)",
      "## Recently closed (some of 1,000)",
      "## How to take a task",
    ]);
    expect(text).toContain("9,000 open tasks.");
  });

  it.each([300, 301, 450, 777, 1500, 5000, 12_000])("keeps every briefing within %i tokens", (tokens) => {
    const { text } = queueBriefing(withBudget(tokens), options);
    expectWithin(tokens, text);
    expect(text.match(/^## /gm)).toHaveLength(10);
    expect(Math.max(estimateTokenCount(text), text.length / 4)).toBeGreaterThan(tokens * 0.6);
    expectWithin(tokens, taskBriefing(withBudget(tokens), idOf(1), { posted: false, discussion: NOTHING_SAID }));
    expectWithin(tokens, handoffBriefing(withBudget(tokens), idOf(10_001)));
  });

  it("names a ready task even at the smallest budget", () => {
    const { ids } = queueBriefing(withBudget(300), { closed: options.closed, posted: true });
    expect(ids).toContain(queue.ready[0]!.id);
  });
});
