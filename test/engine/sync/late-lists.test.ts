import { describe, expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** #1 is ready, and is last in the list of changes. */
async function backlog() {
  const doors = await setUp();
  const [task, other, ...rest] = times(260, () => doors.repo.seedIssue());
  const pull = doors.repo.seedPull();
  times(110, () => doors.repo.seedPull());
  const run = (pause = 0) => {
    doors.github.clock.advance(pause);
    return doors.warm({ dryRun: true });
  };
  expect((await run()).ready).toContain(task.number);
  return { ...doors, task, other, rest, pull, run };
}

describe.each([90 * SECOND, 50 * MINUTE, 5 * HOUR])("with lists that are %i ms late", (lag) => {
  test.each([
    ["an edit", ({ other }) => other.edit({ body: "Blocks #1" })],
    ["a new issue", ({ repo }) => repo.openIssue({ body: "Blocks #1" })],
    ["a hold", ({ task }) => task.label("on-hold")],
    ["a new pull request", ({ repo, task }) => repo.openPull({ closes: [task] })],
    ["an edit of a pull request", ({ pull }) => pull.edit({ body: "Blocks #1" })],
  ])("%s counts at the first run after it shows", async (_, change) => {
    const world = await backlog();
    world.github.configure({ lag: { issues: lag, updates: lag } });

    change(world);
    await world.run(lag - 10 * SECOND);

    expect((await world.run(20 * SECOND)).ready).not.toContain(1);
  });
});

test("a late change is found behind 258 that were late too", async () => {
  const { github, task, rest, run } = await backlog();
  github.configure({ lag: { updates: 3 * HOUR } });

  task.label("on-hold");
  for (const issue of rest) issue.edit({ title: "Late" });
  await run(2 * HOUR);

  expect((await run(2 * HOUR)).ready).not.toContain(1);
});

test("a late change is found behind 258 that were on time, though the task had changed just before", async () => {
  const { github, task, rest, run } = await backlog();
  task.edit({ title: "On time" });
  await run(20 * MINUTE);
  const at = github.clock.now() + SECOND;
  github.clock.advance(3 * SECOND);
  for (const issue of rest) issue.edit({ title: "On time" });
  await run(4 * MINUTE);

  task.label("on-hold", { at });

  expect((await run(2 * MINUTE)).ready).not.toContain(1);
});

test("a claim that the lists of comments show minutes late is found", async () => {
  const { github, task, run } = await backlog();
  github.configure({ lag: { comments: 10 * MINUTE } });
  const claim = { task: 1, agent: "a", nonce: "5f0c9a1be2d4", after: null, leaseSeconds: 3600, renewals: 0 };
  task.comment(`<!-- readyq:claim v1 ${JSON.stringify(claim)} -->\nClaimed`);
  await run(2 * SECOND);
  expect((await run(2 * MINUTE)).ready).toContain(1);

  expect((await run(9 * MINUTE)).ready).not.toContain(1);
});
