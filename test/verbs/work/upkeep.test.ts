import { expect, it } from "vitest";
import { expectRefusal, kindsOn, MINUTE, setUpAgents } from "./agents.ts";

async function claimed(settings = null) {
  const doors = await setUpAgents({ settings });
  const task = doors.repo.seedIssue();
  await doors.warm();
  await doors.agent("ada").claim(task);
  return { ...doors, task };
}

it("labels a task whose last attempt lapsed, and offers it again once a person removes the label", async () => {
  const { task, github, warm, cold } = await claimed("claims: { attempts: 1 }");
  github.clock.advance(61 * MINUTE);
  github.reset();
  await warm();
  expect(task.labels()).toEqual(["needs-human"]);
  expect(github.writeLog()).not.toContain("addLabels acme/app#1 ready");
  task.unlabel("needs-human");
  await warm();
  expect(task.labels()).toEqual(["ready"]);
  expect((await cold()).changes).toEqual([]);
});

it("ends a claim for good when its task goes into review", async () => {
  // The rejection is one failed attempt, and the claim must not add a second.
  const { task, repo, warm, agent } = await claimed("claims: { attempts: 2 }");
  const pull = repo.openPull({ body: "Closes #1" });
  await warm();
  pull.close();
  await warm();
  expect(task.labels()).toEqual(["ready"]);
  await expectRefusal(agent("ada").renew(task), "not-your-claim");
});

it("deletes the claim of a loser that was killed", async () => {
  const { task, github, warm } = await claimed();
  task.comment(task.comments()[0].body.replaceAll("`ada`", "`bo`").replace('"ada"', '"bo"'));
  await warm();
  expect(kindsOn(task)).toEqual(["claim", "claim"]);
  github.clock.advance(2 * MINUTE);
  await warm();
  expect(task.comments().map(({ body }) => body)).toEqual([expect.stringContaining("`ada`")]);
});

it("writes nothing for a renewal", async () => {
  const { task, github, warm, agent } = await claimed();
  await warm();
  github.clock.advance(40 * MINUTE);
  await agent("ada").renew(task);
  github.clock.advance(40 * MINUTE);
  expect(await warm()).toMatchObject({ changes: [], ready: [] });
});
