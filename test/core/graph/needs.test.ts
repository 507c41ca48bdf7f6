import { expect, it } from "vitest";
import { needsPerson } from "../../../src/core/graph/needs.ts";
import { withView } from "../../../src/engine/session/with-view.ts";
import { setUpAgents } from "../../verbs/work/agents.ts";

it("gives each task what it needs of a person, the one that frees the most first", async () => {
  const { repo, agent, warm, context } = await setUpAgents({ settings: "claims: { attempts: 1 }" });
  const task = (title, seed = {}) => repo.seedIssue({ title, ...seed });
  const inReview = (title) => repo.openPull({ closes: [task(title)] });
  task("Unaccepted", { author: "stranger" });
  task("No task", { labels: ["question"] });
  task("Paused", { labels: ["on-hold"] });
  inReview("Frees nothing");
  inReview("Approved").review("approve", "", { by: "teammate" });
  inReview("Awaits its checks").setCheck("test", null).review("approve", "", { by: "teammate" });
  inReview("Awaits its author").review("request-changes", "No.", { by: "teammate" });
  const [exhausted, asked, key] = [task("Exhausted"), task("Asked"), task("Frees two")];
  repo.openPull({ closes: [key] });
  for (const title of ["One", "Two"]) task(title, { blockedBy: [key] });
  task("Dead link", { body: "Blocked by #9999" });
  const ada = agent("ada");
  await ada.claim(exhausted);
  await ada.handoff(exhausted, { body: "No luck.", failed: true });
  await ada.claim(asked);
  await ada.ask(asked, { body: "Which *one*, @someone?" });

  const { briefing } = await warm();
  const listed = await withView(context(), [], ({ queue }) =>
    needsPerson(queue).map(({ id, needs, frees }) => [queue.facts(id).item.title, needs, frees]),
  );
  expect(listed).toEqual([
    ["Frees two", "review", 2],
    ["Asked", "answer", 0],
    ["Exhausted", "decision", 0],
    ["Dead link", "decision", 0],
    ["Approved", "merge", 0],
    ["Frees nothing", "review", 0],
    ["Unaccepted", "acceptance", 0],
  ]);
  const [first] = briefing.split("\n## ").slice(1);
  expect(first.match(/(?<=^#\d+ ).*?\*\*\w+/gm)).toEqual([
    "Frees two — **review",
    "Asked — **answer",
    "Exhausted — **decide",
    "Approved — **merge",
  ]);
  expect(first).toContain("Which one, `@someone`?");
  expect(briefing).toMatch(/## Also on hold \(1\)\n\n#3 Paused/);
});
