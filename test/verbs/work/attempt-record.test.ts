import { expect, it } from "vitest";
import { endAttempt } from "../../../src/engine/claims/end-attempt.ts";
import { kindsOn, MINUTE, setUpAgents } from "./agents.ts";

const spent = { client: "claude", seconds: 1200, inputTokens: 90_000, outputTokens: 1000, cost: 1.43 };
const markerOf = (task) => JSON.parse(/ v1 (.*) -->/.exec(task.comments()[0].body)[1]);

async function attempted(exit, act = async (_doors) => {}) {
  const doors = await setUpAgents();
  const task = doors.repo.seedIssue();
  const ada = doors.agent("ada");
  const { claim } = await ada.claim(task);
  doors.github.clock.advance(20 * MINUTE);
  await act({ ...doors, task });
  const end = () => endAttempt(ada.context, { task: "1", agent: "ada", exit, text: () => "Gone.", spent });
  return { ...doors, task, ada, claim, end, left: await end() };
}

it.each([
  { ending: "finished", exit: "success", act: ({ repo, task }) => repo.openPull({ closes: [task] }), kinds: ["claim"] },
  { ending: "finished", exit: "success", act: ({ task }) => task.close(), kinds: ["claim"] },
  { ending: "limited", exit: "limit", kinds: ["claim", "handoff"] },
  { ending: "timed-out", exit: "timeout", kinds: ["claim", "handoff"] },
  { ending: "handed-off", exit: "broken", kinds: ["claim", "release"] },
])("records $ending after $exit once, and prolongs no claim", async ({ ending, exit, act, kinds }) => {
  const { task, claim, left, end, github } = await attempted(exit, act);
  const { attempt, leaseSeconds } = markerOf(task);
  expect(attempt).toMatchObject({ ending, ...spent });
  expect(task.comments()[0].body).toContain("It took `claude` 20 minutes, 91,000 tokens and $1.43.");
  expect(Date.parse(task.comments()[0].updatedAt) + leaseSeconds * 1000).toBeLessThanOrEqual(Date.parse(claim.until));
  expect([left.ending, left.task.claim, kindsOn(task)]).toEqual([ending, null, kinds]);
  expect(task.comments().at(-1).body.includes('"failed":true')).toBe(ending === "timed-out");
  github.reset();
  await end();
  expect(github.writes).toEqual([]);
});

it("does not revive a claim when its pull request goes or its task is reopened", async () => {
  const reviewed = await attempted("success", ({ repo, task }) => repo.openPull({ closes: [task] }));
  reviewed.repo.item(2).close();
  const closed = await attempted("success", ({ task }) => task.close());
  closed.task.reopen();
  for (const { cli } of [reviewed, closed]) expect((await cli(["show", "1", "--json"])).json().claim).toBeNull();
});

it("keeps a claim whose record cannot be read", async () => {
  const { repo, agent, cli } = await setUpAgents();
  const task = repo.seedIssue();
  await agent("ada").claim(task);
  const [comment] = task.comments();
  comment.edit(comment.body.replace('"renewals":0', '"renewals":0,"attempt":{"cost":"much"}'));
  expect((await cli(["show", "1", "--json"])).json().claim).toMatchObject({ agent: "ada" });
});
