import { describe, expect, it } from "vitest";
import { expectRefusal, MINUTE, setUpAgents, TRANSPORTS } from "./agents.ts";

describe.each(TRANSPORTS)("next over $over", ({ graphql }) => {
  async function backlog(settings = null) {
    const doors = await setUpAgents({ graphql, settings });
    const task = doors.repo.seedIssue({ labels: ["P0"] });
    doors.repo.seedIssue();
    await doors.warm();
    const [ada, bo] = [doors.agent("ada"), doors.agent("bo")];
    await ada.claim(task);
    return { ...doors, task, ada, bo, pass: (minutes) => doors.github.clock.advance(minutes * MINUTE) };
  }

  it("gives nobody a task for half an hour after a failed attempt, and says until when", async () => {
    const { ada, bo, task, pass } = await backlog();
    await ada.handoff(task, { failed: true });
    expect([(await bo.next({ claim: false })).number, (await bo.next()).number]).toEqual([2, 2]);
    pass(29);
    expect((await expectRefusal(bo.next(), "nothing-ready")).message).toMatch(
      /#1 rests after a failed attempt, until 2/,
    );
    pass(2);
    expect(await bo.next()).toMatchObject({ number: 1 });
  });

  it("gives it at once with no cool-down", async () => {
    const { ada, bo, task } = await backlog("claims: { cool-down: 0 }");
    await ada.release(task, { failed: true });
    expect(await bo.next()).toMatchObject({ number: 1 });
  });

  it("gives it at once when a person has removed needs-human", async () => {
    const { ada, bo, task, pass, warm } = await backlog("claims: { attempts: 1 }");
    await ada.release(task, { failed: true });
    pass(1);
    task.unlabel("needs-human");
    await warm();
    expect(await bo.next()).toMatchObject({ number: 1 });
  });

  it("leaves a resting task to whoever names it, with a notice", async () => {
    const { ada, bo, task } = await backlog();
    await ada.release(task, { failed: true });
    await bo.claim(task);
    expect(bo.notices).toEqual([expect.stringContaining("was resting until")]);
  });

  it("gives an agent the task that it has just handed off last, and another agent first", async () => {
    const { ada, bo, task } = await backlog();
    await ada.handoff(task);
    expect([(await bo.next({ claim: false })).number, (await ada.next({ claim: false })).number]).toEqual([1, 2]);
    expect([(await ada.next()).number, (await ada.next()).number]).toEqual([2, 1]);
  });
});

it("never has a loser jump past a task of higher priority", async () => {
  const { repo, agent } = await setUpAgents();
  for (let count = 0; count < 20; count++) repo.seedIssue({ labels: count < 6 ? ["P0"] : [] });
  const taken = await Promise.all(Array.from({ length: 6 }, (_, index) => agent(`agent-${index}`).next()));
  expect(taken.map(({ number }) => number).toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6]);
});
