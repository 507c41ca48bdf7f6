import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { jobSummary } from "../../../src/core/briefing/job-summary.ts";
import { idOf } from "../graph/build-facts.ts";
import { largeBacklog, queueOf, SHOP } from "./backlog.ts";
import { hostileText, markdown } from "./hostile-text.ts";

describe("jobSummary", () => {
  it("reports a run", async () => {
    const summary = jobSummary(queueOf(SHOP), {
      changes: [
        { id: null, what: "Create the label `ready`", why: "It is missing.", done: true },
        { id: idOf(11), what: "Add the label `ready`", why: "No longer blocked by #3.", done: true },
        { id: idOf(20), what: "Add the label `blocked`", why: "Blocked by acme/ui#88.", done: false },
      ],
      notices: ["1 write is left for the next run."],
    });
    await expect(summary).toMatchFileSnapshot("snapshots/job-summary.txt");
  });

  it("draws nothing for an empty queue", () => {
    expect(jobSummary(queueOf([]), { changes: [], notices: [] })).toMatch(/\|\n\nNothing needed changing\.\n$/);
  });

  it("stays small and states true totals at 10,000 issues", () => {
    const long = "𠮷野家@".repeat(500);
    const queue = queueOf(largeBacklog(10_000, () => long.slice(0, 255)));
    const changes = queue.verdicts.map(({ id }, index) => ({ id, what: long, why: long, done: index < 400 }));
    const summary = jobSummary(queue, { changes, notices: changes.map(() => long) });
    expect(summary.match(/^## .*\)$/gm)).toEqual([
      "## Notices (30 of 11,000)",
      "## Changes made (100 of 400)",
      "## Changes planned but not made (100 of 10,600)",
    ]);
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 19);
    expect(summary.match(/^ {2}n\d+\[/gm)!.length).toBeLessThanOrEqual(36);
    expect(summary.match(/ --> /g)!.length).toBeLessThanOrEqual(80);
  });

  it("lets no text break the table or the diagram", async () => {
    await fc.assert(
      fc.property(hostileText, (text) => {
        const queue = queueOf([
          { number: 1, title: text },
          { number: 2, blockedBy: [1] },
        ]);
        const changes = [{ id: idOf(1), what: text, why: "last cell", done: true }];
        const summary = jobSummary(queue, { changes, notices: [text] });
        expect(markdown.render(summary)).toContain("<td>last cell</td>\n</tr>");
        const fences = markdown.parse(summary, {}).filter((token) => token.type === "fence");
        expect(fences).toHaveLength(1);
        const lines = fences[0]!.content.trimEnd().split("\n");
        expect(lines).toHaveLength(6);
        expect(lines[1]).toMatch(/^ {2}n0\["(?:[\p{L}\p{M}\p{N} ,-]|#\d+;)+<br>ready"\]$/u);
        expect(lines[1]).not.toMatch(/direction\s/);
      }),
      { numRuns: 300 },
    );
  });
});
