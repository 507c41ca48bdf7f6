import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { commitStatus } from "../../../src/core/briefing/commit-status.ts";
import { handoffBriefing } from "../../../src/core/briefing/handoff-briefing.ts";
import { jobSummary } from "../../../src/core/briefing/job-summary.ts";
import { queueBriefing } from "../../../src/core/briefing/queue-briefing.ts";
import { taskBriefing } from "../../../src/core/briefing/task-briefing.ts";
import type { Queue } from "../../../src/core/graph/queue.ts";
import { claimedBy, type Draft, queueOf, SHOP, SHOP_CLOSED } from "./backlog.ts";
import { CLOSING_KEYWORD, hostileText, INVISIBLE, markdown, rendered } from "./hostile-text.ts";

function comments(queue: Queue): string[] {
  return [
    queueBriefing(queue, { closed: SHOP_CLOSED, posted: true, agent: "worker-2" }).text,
    ...queue.verdicts.map(({ id }) => taskBriefing(queue, id, { posted: true })),
    ...queue.verdicts.filter(({ facts }) => facts.item.kind === "pr").map(({ id }) => handoffBriefing(queue, id)),
  ];
}

function everything(queue: Queue): string {
  const changes = queue.verdicts.map(({ id }) => ({ id, what: "Label it", why: "It is time.", done: true }));
  const statuses = queue.verdicts.map(({ id }) => commitStatus(queue, id).description);
  return [...comments(queue), ...statuses, jobSummary(queue, { changes, notices: [] })].join("\n");
}

function worded(draft: Draft, text: string): Draft {
  return { ...draft, title: text, steps: [text, `x ${text}`], hints: [text], branch: text };
}

describe("what is posted", () => {
  it("has no live markup, mention or reference from any title, step, hint, branch or agent name", async () => {
    await fc.assert(
      fc.property(hostileText, (text) => {
        const drafts = SHOP.map((draft) => ({ ...worded(draft, text), ...(draft.work && { work: claimedBy(text) }) }));
        const all = comments(queueOf(drafts)).join("\n\n");
        const { kinds, live } = rendered(all);
        expect(kinds).toEqual(["code_inline", "softbreak", "strong_close", "strong_open", "text"]);
        expect(live).not.toMatch(/@\w|999|\w#\d|example|tada/);
        // In a list item GitHub would add the title of an issue that is referred to, trusted or not.
        expect(markdown.render(all).replace(/<code>[^<]*/g, "")).not.toMatch(/<li>.*#\d/);
        expect(all.replaceAll("\n", "")).not.toMatch(INVISIBLE);
        expect(all).not.toMatch(CLOSING_KEYWORD);
        expect(all).not.toContain("<!--");
      }),
      { numRuns: 60 },
    );
  });

  it("holds no text of an untrusted item, in any state", () => {
    const drafts: Draft[] = [
      ...SHOP.map((draft) => ({ ...worded(draft, "planted"), assignees: draft.assignees?.map(() => "planted") })),
      { number: 40, text: { blockedBy: ["planted/missing#1", "planted/real#2"] } },
      { number: 41, kind: "pr", fork: true, closes: [17], branch: "planted", text: { blockedBy: ["planted/real#2"] } },
    ];
    const queue = queueOf([
      ...drafts.map((draft) => ({ ...draft, trusted: false, author: "planted" })),
      { number: 2, repo: "planted/real", title: "planted" },
    ]);
    expect(everything(queue)).not.toContain("planted");
    expect(everything(queue)).toContain("#40 (untrusted title withheld)");
  });

  it("holds nothing of a private repository unless the queue's own is private", () => {
    const secret = { repo: "acme/secret", private: true };
    const drafts: Draft[] = [
      { number: 1, blockedBy: ["acme/secret#1", "acme/secret#2"], parent: "acme/secret#3" },
      { number: 5, blockedBy: [4], children: ["acme/secret#4"] },
      { number: 4, status: "duplicate", duplicateOf: "acme/secret#1" },
      { number: 6, kind: "pr", closes: [1], text: { blockedBy: ["acme/secret#1"] } },
      worded({ ...secret, number: 1 }, "secret plan"),
      worded({ ...secret, number: 2, status: "not-planned" }, "secret plan"),
      worded({ ...secret, number: 3, blockedBy: ["acme/secret#1"] }, "secret plan"),
      worded({ ...secret, number: 4, parent: 5 }, "secret plan"),
    ];
    expect(everything(queueOf(drafts))).not.toContain("secret");
    expect(everything(queueOf(drafts, { private: true }))).toContain("`acme/secret#1` secret plan");
  });
});
