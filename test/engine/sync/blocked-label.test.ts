import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { BOT, setUp } from "../../doors.ts";

/** Each blocks the task that it gives, and says how that ends. */
const BLOCKERS = {
  "a link that is edited out of the body": (repo) => {
    const task = repo.seedIssue({ body: `Blocked by #${repo.seedIssue().number}` });
    return [task, () => task.edit({ body: "Go ahead." })];
  },
  "a link that is edited out of the title": (repo) => {
    const task = repo.seedIssue({ title: `Add login (blocked by #${repo.seedIssue().number})` });
    return [task, () => task.edit({ title: "Add login" })];
  },
  "an unlinked blocker that is struck": (repo) => {
    const task = repo.seedIssue({ body: "Blocked on legal review" });
    return [task, () => task.edit({ body: "~~Blocked on legal review~~" })];
  },
  "a native dependency that is removed": (repo) => {
    const blocker = repo.seedIssue();
    const task = repo.seedIssue({ blockedBy: [blocker] });
    return [task, () => task.removeBlocker(blocker)];
  },
  "a parent that it is taken from": (repo) => {
    const task = repo.seedIssue({ parent: repo.seedIssue({ blockedBy: [repo.seedIssue()] }) });
    return [task, () => task.setParent(null)];
  },
  "a grandparent whose link is edited away": (repo) => {
    const top = repo.seedIssue({ body: `Blocked by #${repo.seedIssue().number}` });
    return [repo.seedIssue({ parent: repo.seedIssue({ parent: top }) }), () => top.edit({ body: "" })];
  },
  "a parent in its text that is closed": (repo) => {
    const parent = repo.seedIssue({ body: "Blocked on legal review" });
    return [repo.seedIssue({ body: `Part of #${parent.number}` }), () => parent.close()];
  },
  "a parent that stops listing it": (repo) => {
    const [blocker, task] = [repo.seedIssue(), repo.seedIssue()];
    const parent = repo.seedIssue({ body: `## Tasks\n\n- [ ] #${task.number}`, blockedBy: [blocker] });
    return [task, () => parent.edit({ body: "" })];
  },
  "the order in a parent's list": (repo) => {
    const [first, task] = [repo.seedIssue(), repo.seedIssue()];
    const list = `## Tasks\n\n- [ ] #${first.number} schema\n- [ ] #${task.number} screen`;
    const parent = repo.seedIssue({ body: `${list} (requires #${first.number})` });
    return [task, () => parent.edit({ body: list })];
  },
  "a comment that is struck": (repo) => {
    const [blocker, task] = [repo.seedIssue(), repo.seedIssue()];
    const comment = task.comment(`Blocked by #${blocker.number}`, { daysAgo: 5 });
    return [task, () => comment.edit(`~~${comment.body}~~`)];
  },
  "a comment that a later one lifts": (repo) => {
    const [blocker, task] = [repo.seedIssue(), repo.seedIssue()];
    task.comment(`Blocked by #${blocker.number}`, { daysAgo: 5, by: "teammate" });
    return [task, () => task.comment(`No longer blocked by #${blocker.number}`)];
  },
  'a "Blocks" whose issue is closed': (repo) => {
    const task = repo.seedIssue();
    const blocker = repo.seedIssue({ body: `Blocks #${task.number}`, author: "teammate" });
    return [task, () => blocker.close()];
  },
  'a "Blocks" that is edited away': (repo) => {
    const task = repo.seedIssue();
    const blocker = repo.seedIssue({ body: `Blocks #${task.number}` });
    return [task, () => blocker.edit({ body: "" })];
  },
  "a pull request below it that is closed": (repo) => {
    const below = repo.seedPull();
    return [repo.seedPull({ body: `Based on #${below.number}` }), () => below.close()];
  },
};

/** These leave nothing in any history, so only the queue briefing's marker shows whose the label is. */
const TRACELESS = {
  "a native blocker that is deleted": (repo) => {
    const blocker = repo.seedIssue();
    return [repo.seedIssue({ blockedBy: [blocker] }), () => blocker.delete()];
  },
  "a comment that its author deletes": (repo) => {
    const [blocker, task] = [repo.seedIssue(), repo.seedIssue()];
    const comment = task.comment(`Blocked by #${blocker.number}`, { daysAgo: 5 });
    return [task, () => comment.delete()];
  },
  'a "Blocks" by a plan\'s id whose issue is closed': (repo) => {
    const blocker = repo.seedIssue({ body: "Blocks T002" });
    return [repo.seedIssue({ title: "T002 Add login" }), () => blocker.close()];
  },
};

describe.each([
  ["with a queue briefing", null, { ...BLOCKERS, ...TRACELESS }],
  ["from the history alone", "briefing: { issue: off }", BLOCKERS],
])("%s", (_, settings, cases) => {
  test.each(Object.entries(cases))("readyq's label comes off after %s", async (__, block) => {
    for (const door of ["warm", "cold"]) {
      const doors = await setUp({ settings });
      const [task, free] = block(doors.repo);
      await doors.warm();
      expect(task.labels()).toEqual(["blocked"]);

      doors.github.clock.advance(HOUR);
      free();
      doors.github.clock.advance(MINUTE);
      await doors[door]();

      expect(task.labels()).not.toContain("blocked");
    }
  });
});

test.each([
  ["has no links", () => {}],
  ["had a blocker that was done long before", (task, repo) => task.addBlocker(repo.seedIssue({ state: "closed" }))],
  [
    "had a link that was edited away long before",
    (task) => task.edit({ body: "Blocked by #99" }, { daysAgo: 9 }).edit({ body: "" }, { daysAgo: 8 }),
  ],
  ["is only mentioned by an issue that closes", (_, repo) => repo.seedIssue({ body: "See #1" }).close()],
  ['has a stranger\'s "Blocks"', (_, repo) => repo.seedIssue({ body: "Blocks #1", author: "stranger" }).close()],
  ["has a comment that is corrected", (task) => task.comment("See #99", { daysAgo: 5 }).edit("See #98")],
])("another workflow's label holds a task that %s, and stays", async (_, arrange) => {
  const { repo, warm, cold, cli } = await setUp();
  const task = repo.seedIssue({ labels: [{ name: "blocked", by: BOT, daysAgo: 2 }] });
  arrange(task, repo);

  await warm();
  await cold();

  expect(task.labels()).toEqual(["blocked"]);
  expect((await cli(["why", "1"])).stdout).toContain("another workflow's");
});

test("another workflow's label stays on a task that readyq has just freed", async () => {
  const { github, repo, warm } = await setUp();
  const blocker = repo.seedIssue();
  const task = repo.seedIssue({ blockedBy: [blocker] });
  await warm();
  github.clock.advance(HOUR);
  blocker.close();
  await warm();
  github.clock.advance(MINUTE);

  task.label("blocked", { by: BOT });
  await warm();
  await warm();

  expect(task.labels()).toEqual(["blocked"]);
});

test("another workflow's label stays although a task that waits on it got the same a minute apart", async () => {
  const { github, repo, warm } = await setUp();
  const task = repo.seedIssue().label("blocked", { by: BOT });
  github.clock.advance(MINUTE);
  repo.seedIssue({ blockedBy: [task] }).label("blocked", { by: BOT });

  await warm();

  expect(task.labels()).toEqual(["blocked"]);
});

test("a held label is looked into once, and then costs no more requests", async () => {
  const { github, repo, warm } = await setUp();
  repo.seedIssue({ labels: [{ name: "blocked", by: BOT }] });
  for (let run = 0; run < 3; run++) {
    github.reset();
    await warm();
    github.clock.advance(HOUR);
  }

  expect(github.counters.requests).toBeLessThanOrEqual(6);
});

test.each([
  ["goes with the unlinked blocker that it stood for", 20, ["ready"]],
  ["stays if it came after that line had gone", 0.5, ["blocked"]],
])("a label set by hand %s", async (_, daysAgo, labels) => {
  const { repo, cold } = await setUp();
  const task = repo.seedIssue({ was: "Blocked on legal review", body: "", labels: [{ name: "blocked", daysAgo }] });

  await cold();

  expect(task.labels()).toEqual(labels);
});

test("an outsider cannot lift a label set by hand by removing their own line", async () => {
  const { repo, cold } = await setUp();
  const seed = { author: "stranger", editedBy: "stranger", was: "Blocked on legal review", labels: ["blocked"] };
  const task = repo.seedIssue(seed);

  await cold();

  expect(task.labels()).toEqual(["blocked"]);
});
