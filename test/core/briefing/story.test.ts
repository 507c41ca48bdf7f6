import * as fc from "fast-check";
import { expect, it } from "vitest";
import { cutBriefing } from "../../../src/core/briefing/cut.ts";
import { taskBriefing } from "../../../src/core/briefing/task-briefing.ts";
import { idOf, NOW } from "../graph/build-facts.ts";
import { budget, NOTHING_SAID, queueOf } from "./backlog.ts";
import { description, fencesIn } from "./markdown-text.ts";

function briefingOf(body, said = [], parentBody = "") {
  const queue = queueOf([{ number: 1 }, { number: 2, parent: 1, steps: ["Do it"] }], budget(300));
  queue.facts(idOf(1)).item.body = parentBody;
  queue.facts(idOf(2)).item.body = body;
  const comments = said.map((text, id) => ({ id, author: "ada", body: text, createdAt: NOW, updatedAt: NOW, url: "" }));
  return taskBriefing(queue, idOf(2), { posted: false, discussion: { ...NOTHING_SAID, comments } });
}

const unix = (text) => text.replaceAll("\r\n", "\n");

it("quotes each text byte for byte, in a fence of its own, whatever the budget", async () => {
  await fc.assert(
    fc.property(description, description, description, (body, comment, parent) => {
      const text = briefingOf(body.typed, [comment.typed], parent.typed);
      expect(fencesIn(text)).toEqual([body, comment, parent].map(({ visible }) => unix(visible)));
      expect(text).toContain(`\n${body.visible}\n`);
      expect(text).toContain("Step 1: Do it");
    }),
    { numRuns: 150 },
  );
});

it("cuts to any size, keeping the description's start and the newest comments, and names the rest", async () => {
  await fc.assert(
    fc.property(
      description,
      fc.array(description, { maxLength: 12 }),
      fc.integer({ min: 2000, max: 10_000 }),
      (body, comments, bytes) => {
        const whole = briefingOf(
          body.typed,
          comments.map(({ typed }) => typed),
          "Rules.",
        );
        const text = cutBriefing(whole, bytes, "Ask for more.");
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(bytes);
        if (text === whole) return;
        const [start, ...rest] = fencesIn(text);
        expect(unix(body.visible).startsWith(start.replace(/\r$/, ""))).toBe(true);
        expect(start === unix(body.visible)).toBe(!text.includes('the end of "Description"'));
        expect(rest.pop()).toBe("Rules.");
        const newest = comments.slice(comments.length - rest.length).map(({ visible }) => unix(visible));
        expect(rest.length > 0).toBe(comments.length > 0);
        expect(rest.slice(1)).toEqual(newest.slice(1));
        expect(Number(/lacks (\d+) earlier comment/.exec(text)?.[1] ?? 0)).toBe(comments.length - rest.length);
        expect(text).toMatch(
          /^# Task #2 [^]*Step 1: Do it[^]*\n\nThis briefing was cut to fit\. It lacks .* Ask for more\.$/,
        );
      },
    ),
    { numRuns: 150 },
  );
});

it("cuts a description of one long line between two characters", () => {
  const [start] = fencesIn(cutBriefing(briefingOf("𠮷".repeat(9000)), 9800, ""));
  expect(start).toMatch(/^𠮷{2000,}$/u);
});
