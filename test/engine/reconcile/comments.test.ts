import { describe, expect, test } from "vitest";
import { DAY } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";
import { stickies, writeLines } from "./published.ts";

async function blockedTask(options) {
  const doors = await setUp(options);
  const blocker = doors.repo.seedIssue({ title: "Design the schema" });
  const task = doors.repo.seedIssue({ title: "Write the API", blockedBy: [blocker] });
  await doors.warm();
  doors.github.reset();
  return { ...doors, blocker, task };
}

describe("the task briefing", () => {
  test("is posted in a request before the label's, and only on a task that was blocked", async () => {
    const { github, warm, blocker, task } = await blockedTask();
    expect([...blocker.comments(), ...task.comments()]).toEqual([]);
    blocker.close();

    await warm();

    const requestOf = (kind) =>
      github.requests.find(({ writes }) => writes.some((write) => write.kind === kind && write.number === 2)).index;
    expect(requestOf("addComment")).toBeLessThan(requestOf("addLabels"));
    expect(stickies(task, "task")).toEqual([
      expect.stringContaining("-->\n**Ready.** Its last blocker was completed: #1 Design the schema"),
    ]);
  });

  test("waits for the label on a freed task that ready-limit leaves unlabelled", async () => {
    const { repo, warm } = await setUp({ settings: "ready-limit: 1" });
    const blocker = repo.seedIssue();
    const tasks = [1, 2, 3].map(() => repo.seedIssue({ blockedBy: [blocker] }));
    await warm();
    blocker.close();

    await warm();

    expect(tasks.map((task) => stickies(task, "task").length)).toEqual([1, 0, 0]);
    expect(tasks.map((task) => task.labels())).toEqual([["ready"], [], []]);

    tasks[0].close();
    await warm();

    expect(tasks.map((task) => stickies(task, "task").length)).toEqual([1, 1, 0]);
  });

  test("is not posted under ready-limit on a task that was freed long ago", async () => {
    const { github, repo, warm } = await setUp({ settings: "ready-limit: 1" });
    const task = repo.seedIssue({ blockedBy: [repo.seedIssue({ state: "closed" })] });
    github.clock.advance(15 * DAY);

    await warm();

    expect([task.labels(), task.comments()]).toEqual([["ready"], []]);
  });

  test("is edited from then on, and is current before the label returns", async () => {
    const { github, warm, blocker, task } = await blockedTask();
    blocker.close();
    await warm();
    blocker.reopen();
    await warm();
    expect(stickies(task, "task")).toEqual([expect.stringContaining("**Blocked.**")]);
    blocker.close();
    github.reset();

    await warm();

    expect(writeLines(github).filter((line) => line.includes("#2"))).toEqual([
      "updateComment #2",
      "addLabels #2 ready",
      "removeLabels #2 blocked",
    ]);
  });

  test.each([
    ["all", 1, 1],
    ["unblocked", 0, 1],
    ["none", 0, 0],
  ])("comments: %s gives %i while blocked and %i once freed", async (comments, whileBlocked, onceFreed) => {
    const { warm, blocker, task } = await blockedTask({ settings: `comments: ${comments}` });
    expect(task.comments()).toHaveLength(whileBlocked);
    blocker.close();

    await warm();

    expect(task.comments()).toHaveLength(onceFreed);
    expect(task.labels()).toEqual(["ready"]);
  });

  test("is posted beside an outsider's forgery, which is neither edited nor deleted", async () => {
    const { warm, blocker, task } = await blockedTask();
    const forged = task.comment("<!-- readyq:task v1 -->\nForged", { by: "stranger" });
    blocker.close();

    await warm();

    expect(task.comments().map(({ body }) => body)).toEqual([forged.body, expect.stringContaining("**Ready.**")]);
    expect(forged.body).toContain("Forged");
  });

  test("that the lists do not show yet is not posted again, and does not hold up the label", async () => {
    const { github, warm, blocker, task } = await blockedTask();
    github.configure({ lag: { comments: 86_400_000 } });
    blocker.close();

    const report = await warm({ writesPerMinute: 1 });

    expect(stickies(task, "task")).toHaveLength(1);
    expect(report).toMatchObject({ newlyReady: [2], pendingWrites: 0 });
  });
});

describe("the pull request handoff", () => {
  test("goes on pull requests that close a task or have blockers, and is then edited", async () => {
    const { repo, warm, blocker } = await blockedTask();
    const closing = repo.openPull({ body: "Closes #1" });
    const stacked = repo.openPull({ body: `Depends on #${closing.number}` });
    const unrelated = repo.openPull();
    await warm();
    expect(stickies(closing, "pull")).toEqual([expect.stringContaining("#2 Write the API")]);
    expect(stacked.labels()).toEqual(["blocked"]);
    expect(unrelated.comments()).toEqual([]);

    closing.merge();
    blocker.close();
    await warm();

    expect(stickies(stacked, "pull")).toEqual([expect.stringContaining("Nothing blocks it")]);
    expect(stacked.labels()).toEqual([]);
  });

  test.each(["warm", "cold"])(
    "is new only after 14 days' activity, and a label of readyq's is none (%s)",
    async (door) => {
      const { github, repo, [door]: run } = await setUp();
      repo.seedIssue();
      const [recent, abandoned] = [13, 15].map((daysAgo) => {
        const pull = repo.seedPull({ body: "Depends on #1" });
        pull.comment("Still on it", { daysAgo });
        return pull;
      });
      await run();
      github.clock.advance(3_600_000);
      await run();
      expect([recent, abandoned].map((pull) => stickies(pull, "pull").length)).toEqual([1, 0]);
      expect(abandoned.labels()).toEqual(["blocked"]);

      github.clock.advance(3_600_000);
      abandoned.push();
      await run();
      expect(stickies(abandoned, "pull")).toHaveLength(1);
    },
  );

  test("can be turned off", async () => {
    const { repo, warm } = await blockedTask({ settings: "pull-requests: { handoff: false }" });
    const pull = repo.openPull({ body: "Depends on #1" });

    await warm();

    expect(pull.comments()).toEqual([]);
    expect(pull.labels()).toEqual(["blocked"]);
  });
});

describe("the commit status", () => {
  const states = (pull) => pull.statuses().map(({ context, state, description }) => [context, state, description]);

  test("is posted only on a change or a new head, and is green when nothing blocks", async () => {
    const { repo, warm, cold, blocker } = await blockedTask({ settings: "pull-requests: { status: true }" });
    const pull = repo.openPull({ body: "Depends on #1" });
    const free = repo.openPull();
    const pending = ["readyq", "pending", "Blocked by #1"];
    const green = ["readyq", "success", "Nothing blocks this pull request"];
    await warm();
    await cold();
    expect(states(pull)).toEqual([pending]);

    pull.push();
    await warm();
    blocker.close();
    await warm();

    expect(states(pull)).toEqual([pending, green]);
    expect(states(free)).toEqual([green]);
  });

  test("is off by default", async () => {
    const { repo, warm } = await blockedTask();
    const pull = repo.openPull({ body: "Depends on #1" });

    await warm();

    expect(pull.statuses()).toEqual([]);
  });

  test.each(["none", "read"])("with `statuses: %s` is one warning, and the rest is written", async (statuses) => {
    const { github, repo, warm } = await blockedTask({ settings: "pull-requests: { status: true }" });
    const pulls = [repo.openPull({ body: "Depends on #1" }), repo.openPull({ body: "Depends on #1" })];
    const permissions = { issues: "write", "pull-requests": "write", contents: "read", statuses };

    const { warnings } = await warm({}, { token: github.actionsToken(repo, { permissions }) });

    expect(warnings).toEqual([expect.stringContaining("`statuses: write`")]);
    expect(pulls.map((pull) => pull.labels())).toEqual([["blocked"], ["blocked"]]);
  });
});

test("a handoff that another run posts while this one reads is not posted again", async () => {
  const { github, repo, warm, cold } = await setUp();
  const task = repo.seedIssue();
  await warm();
  const pull = repo.openPull({ closes: [task] });
  const unhook = github.afterRequest(async ({ query }) => {
    if (!query.includes("closingIssuesReferences")) return;
    unhook();
    await cold();
  });

  await warm();

  expect(github.writeLog().filter((line) => line === `addComment ${pull.id}`)).toHaveLength(1);
});
