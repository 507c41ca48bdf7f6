import { expect, test } from "vitest";
import { setUp } from "../doors.ts";
import { expectRefusal, MINUTE, setUpAgents, TRANSPORTS } from "../verbs/work/agents.ts";

test.each(TRANSPORTS)("a hold keeps its agent from closing the task, over $over", async ({ graphql }) => {
  const { repo, agent } = await setUpAgents({ graphql });
  const epic = repo.seedIssue();
  const task = repo.seedIssue({ parent: epic });
  await agent("ada").claim(task);
  epic.label("on-hold");

  const error = await expectRefusal(agent("ada").close(task, { body: "Done" }), "on-hold");
  expect(error.message).toContain("#2 is on hold, and that would close it.");
  expect([task.state, task.comments().length]).toEqual(["open", 1]);

  epic.unlabel("on-hold");
  expect((await agent("ada").close(task, { body: "Done" })).state).toBe("closed");
});

test("a person can close a held task by force, as the refusal says", async () => {
  const { repo, agent } = await setUpAgents();
  const task = repo.seedIssue({ labels: ["wontfix"] });
  const closure = { body: "Out of scope", reason: "not-planned" };
  expect((await expectRefusal(agent("me").close(task, closure), "on-hold")).message).toContain("--force");
  expect((await agent("me").close(task, { ...closure, force: true })).state).toBe("closed");
});

test("closing says when children or blockers are still open", async () => {
  const { github, agent } = await setUpAgents();
  github.seed([{ number: 1 }, { number: 2, parent: 1 }, { number: 3, blockedBy: [2] }]);
  const ada = agent("ada");
  for (const task of [1, 3, 2]) await ada.close(task, { body: "Done" });
  expect(ada.notices).toEqual([
    "#1 still has open children: #2. If that was too early, `readyq update 1 --reopen` reopens it.",
    expect.stringMatching(/^#3 was not free to start\. Blocked by #2, .* `readyq update 3 --reopen`/),
  ]);
  const refusal = await expectRefusal((async () => ada.close(1, { reason: "duplicate" }))(), "bad-usage", 2);
  expect(refusal.message).toContain("--duplicate-of");
});

test("a refused claim suggests --force for a blocker, but not past a hold or for an unread issue", async () => {
  const { github, agent } = await setUpAgents();
  github.seed([
    { number: 1, labels: ["on-hold"] },
    { number: 2, author: "visitor" },
    { number: 3, blockedBy: [1], labels: ["on-hold"] },
    { number: 4, blockedBy: [1] },
  ]);
  const suggests = [];
  for (const task of [1, 2, 3, 4]) {
    suggests.push((await expectRefusal(agent("ada").claim(task), "not-ready")).message.includes("--force"));
  }
  expect(suggests).toEqual([false, false, false, true]);
});

test("next says why nothing is ready, and when to ask again for a new task", async () => {
  const { github, repo, agent } = await setUpAgents();
  const why = async (input) => (await expectRefusal(agent("ada").next(input), "nothing-ready")).message;
  expect(await why()).toBe("No task is ready. There is no open task.");

  repo.openIssue({ author: "visitor" });
  repo.openIssue({ labels: ["on-hold"] });
  expect(await why({ claim: false })).toContain("The open tasks are 1 on hold and 1 awaiting triage.");

  repo.openIssue();
  const [, seconds] = /#3 is new, .* Try again in (\d+) seconds?\.$/.exec(await why());
  github.clock.advance(seconds * 1000);
  expect((await agent("ada").next()).number).toBe(3);
});

test("an empty queue's briefing lists what a person could let in", async () => {
  const { github, repo, agent, warm } = await setUpAgents();
  const task = repo.seedIssue({ title: "Ship it" });
  repo.seedIssue({ title: "A stranger's title", author: "visitor" });
  await agent("ada").claim(task);
  task.label("on-hold");
  github.clock.advance(61 * MINUTE);

  const { briefing } = await warm();
  expect(briefing).toContain("## On hold (1)\n\n#1 Ship it — Held by the label `on-hold`.");
  expect(briefing).toMatch(/## Awaiting triage \(1\)\n\n.*accepted.*\n\n#2 \(untrusted title withheld\)/);
  expect(briefing).toContain("lapsed claim by `ada`. Look for unfinished work before anyone takes it up again.");

  task.unlabel("on-hold");
  expect((await warm()).briefing).not.toContain("## Awaiting triage");
});

test("a refused /claim is logged, and its reply offers no way past the hold", async () => {
  const { repo, warm } = await setUp();
  const task = repo.seedIssue({ labels: ["on-hold"] });
  await warm();
  task.comment("/claim");

  expect((await warm()).changes).toEqual([
    { id: task.id, what: "answer /claim", why: "An insider asked.", done: true },
  ]);
  const reply = task.comments().at(-1).body;
  expect(reply).toContain("`/claim` on the queue issue takes ");
  expect(reply).not.toContain("--force");
});
