import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { seedMany } from "./published.ts";

test("strangers' dead links take one line each in the briefing, after an insider's", async () => {
  const { repo, warm } = await setUp();
  const links = Array.from({ length: 20 }, (_, index) => `nobody/nothing#${index + 1}`);
  seedMany(repo, 2, { author: "stranger", body: `Blocked by ${links.join(", ")}` });
  repo.seedIssue({ body: "Blocked by #900, #901" });

  const { briefing } = await warm();

  const listed = briefing.split(/^## /m).find((part) => part.startsWith("Needs attention (4)"));
  expect(listed.match(/^#\d+/gm)).toEqual(["#3", "#3", "#1", "#2"]);
});

test("where held tasks share the blocked label, only the end of a blocker brings a comment", async () => {
  const { repo, warm } = await setUp({ settings: "labels: { held: blocked }" });
  const held = repo.seedIssue({ labels: ["on-hold"] });
  const blocker = repo.seedIssue();
  const waiting = repo.seedIssue({ blockedBy: [blocker] });
  await warm();
  held.unlabel("on-hold");
  blocker.close();

  await warm();

  expect(repo.labelled("ready")).toEqual([1, 3]);
  expect(held.comments()).toEqual([]);
  expect(waiting.comments()).toHaveLength(1);
});
