import { describe, expect, test } from "vitest";
import { MINUTE, setUpAgents, TRANSPORTS } from "./agents.ts";

/** #1 ← #2 ← #3 ← #4, each blocked by the one before. Every agent has a machine of its own, with no mirror. */
async function chain({ stack = 3, ...options } = {}) {
  const doors = await setUpAgents({ settings: `pull-requests: { stack: ${stack} }`, ...options });
  const { repo, github, agent } = doors;
  const tasks = [repo.seedIssue()];
  while (tasks.length < 4) tasks.push(repo.seedIssue({ blockedBy: [tasks.at(-1)] }));
  const later = () => github.clock.advance(MINUTE);
  /** As on GitHub, only a pull request that targets the default branch is linked to its issue. */
  const deliver = async (task, check = "success") => {
    const { base } = await agent("ann").claim(task);
    const seed = { body: `Closes #${task.number}`, branch: `work/${task.number}`, base: base ?? "main" };
    const pull = repo.openPull({ ...seed, closes: base ? [] : [task] }).setCheck("test", check);
    later();
    return pull;
  };
  const shown = (item) => agent("reader").show(item);
  const states = async (...items) => {
    const found = [];
    for (const item of items) found.push((await shown(item)).state);
    return found;
  };
  return { ...doors, tasks, deliver, later, shown, states };
}

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test("each task starts on the pull request below, until the chain is full", async () => {
    const { tasks, deliver, shown, agent } = await chain({ graphql });
    await deliver(tasks[0]);
    expect(await shown(tasks[1])).toMatchObject({
      state: "ready",
      base: "work/1",
      reasons: ["#1 has not landed, so it is stacked on the branch `work/1` of pull request #5."],
    });
    await deliver(tasks[1]);
    expect(await agent("bob").claim(tasks[2])).toMatchObject({ state: "in-progress", base: "work/2" });
    await agent("bob").release(tasks[2]);
    await deliver(tasks[2]);
    expect(await shown(tasks[2])).toMatchObject({ state: "in-review", base: "work/2" });
    expect(await shown(tasks[3])).toMatchObject({ state: "blocked", base: null });
    expect((await shown(tasks[3])).reasons[1]).toContain("the chain up to #7 is as long as");
  });

  test("a rejection blocks all that is above it", async () => {
    const { tasks, deliver, states } = await chain({ graphql });
    const [first, second] = [await deliver(tasks[0]), await deliver(tasks[1])];
    first.close();
    expect(await states(...tasks.slice(0, 3), second)).toEqual(["ready", "blocked", "blocked", "blocked"]);
  });

  test("nothing new starts while a task or a pull request anywhere below is held or waits", async () => {
    const { repo, tasks, deliver, shown, agent, later } = await chain({ graphql, stack: 4 });
    const [other, done] = [repo.seedIssue(), repo.seedIssue().close()];
    const first = await deliver(tasks[0]);
    await deliver(tasks[1]);
    await deliver(tasks[2]);
    const lasting = agent("lasting");
    const body = (line) => () => first.edit({ body: `Closes #1\n\n${line}` });
    for (const [change, why] of [
      [() => tasks[0].label("on-hold"), "#1 needs more than a review"],
      [() => tasks[0].unlabel("on-hold")],
      [() => first.label("on-hold"), `#${first.number} needs more than a review`],
      [() => first.unlabel("on-hold")],
      [body(`Depends on #${other.number}`), `#${first.number} waits on something that is not on the chain`],
      [body(`Depends on #${done.number}`)],
    ]) {
      change();
      later();
      for (const { state, reasons } of [await shown(tasks[3]), await lasting.show(tasks[3])])
        expect([state, reasons[1]]).toEqual(why ? ["blocked", expect.stringContaining(why)] : ["ready", undefined]);
    }
  });

  test("a pull request that GitHub closes with its base is no failed attempt, and its commits are not forgotten", async () => {
    const { tasks, deliver, agent, later, warm, cold } = await chain({ graphql });
    const first = await deliver(tasks[0]);
    const second = await deliver(tasks[1]);
    await warm();
    first.merge().deleteBranch();
    later();
    expect([second.state, (await cold()).ready, (await warm()).ready]).toEqual(["closed", [2], [2]]);
    // After a failed attempt it would rest.
    const { reasons } = await agent("reader").show(tasks[1]);
    expect(reasons).toContain("GitHub closed its pull request #6 when the branch below it was deleted.");
    expect((await agent("bob").next()).number).toBe(2);
    expect((await agent("bob").prime(tasks[1])).text).toMatch(/Nobody rejected it.*own commits from `work\/2`/);
  });

  test("work that is merged into the branch below has not landed, and the next task starts there", async () => {
    const { tasks, deliver, shown, later } = await chain({ graphql });
    await deliver(tasks[0]);
    (await deliver(tasks[1])).merge();
    later();
    expect((await shown(tasks[1])).reasons[0]).toContain("merged into the branch of #5, and lands with that");
    expect(await shown(tasks[2])).toMatchObject({ state: "ready", base: "work/1" });
  });
});

test.each([
  { what: "stacking is off", stack: 0, spoil: () => {}, why: undefined },
  {
    what: "a check runs",
    spoil: (pull) => pull.setCheck("lint", null),
    why: "checks of pull request #5 have not finished",
  },
  { what: "a check fails", spoil: (pull) => pull.setCheck("test", "failure"), why: "#5 are failing" },
  { what: "no check has begun", spoil: (pull) => pull.push(), why: "have not begun" },
  { what: "it conflicts", spoil: (pull) => pull.setConflicts(true), why: "#5 has a conflict" },
  { what: "its merge is untested", spoil: (pull) => pull.setConflicts(null), why: "has not yet said" },
  { what: "it is a draft", spoil: (pull) => pull.setDraft(true), why: "#5 is a draft" },
  {
    what: "changes are asked for",
    spoil: (pull) => pull.review("request-changes", "No.", { by: "helper" }),
    why: "#5 has a request for changes",
  },
  { what: "its task is held", spoil: (pull) => pull.repo.item(1).label("on-hold"), why: "#1 needs more than" },
])("nothing is stacked on a pull request while $what", async ({ stack, spoil, why }) => {
  const { tasks, deliver, shown } = await chain({ stack });
  spoil(await deliver(tasks[0]));
  const { state, reasons } = await shown(tasks[1]);
  expect([state, reasons[1]]).toEqual(["blocked", why && expect.stringContaining(why)]);
});

test("every blocker, an inherited one too, must be on the one chain", async () => {
  const { repo, tasks, deliver, warm } = await chain({ stack: 5 });
  const aside = repo.seedIssue();
  const along = repo.seedIssue({ blockedBy: [tasks[0], tasks[1]] });
  const child = repo.seedIssue({ parent: repo.seedIssue({ blockedBy: [tasks[1]] }) });
  repo.seedIssue({ blockedBy: [tasks[0], aside] });
  repo.seedIssue({ blockedBy: [tasks[0]], body: "Blocked on legal review." });
  repo.seedIssue({ blockedBy: [tasks[0]], labels: ["on-hold"] });
  for (const task of [tasks[0], tasks[1], aside]) await deliver(task);
  expect(new Set((await warm()).ready)).toEqual(new Set([3, along.number, child.number]));
});

test("work that has begun stays stacked while a check below runs again, and a person's blocked label holds", async () => {
  const { tasks, deliver, agent, shown, warm, later } = await chain();
  await warm();
  const first = await deliver(tasks[0]);
  await warm();
  expect(tasks[1].labels()).toEqual(["ready"]);
  later();
  tasks[1].label("blocked");
  await warm();
  expect(tasks[1].labels()).toEqual(["blocked"]);
  later();
  tasks[1].unlabel("blocked");
  await agent("bob").claim(tasks[1]);
  first.push();
  expect(await shown(tasks[1])).toMatchObject({ state: "in-progress", base: "work/1" });
});

describe.each(["warm", "cold"])("a %s run", (run) => {
  test("blocks each pull request by the one below, and retargets it once that is merged", async () => {
    const { tasks, deliver, later, github, shown, ...doors } = await chain();
    const [first, second] = [await deliver(tasks[0]), await deliver(tasks[1])];
    await doors[run]();
    expect([first.labels(), second.labels(), tasks[1].labels()]).toEqual([[], ["blocked"], []]);
    later();
    first.merge({ deleteBranch: false });
    github.clock.advance(2 * 24 * 60 * MINUTE);
    await doors[run]();
    expect([second.labels(), (await shown(tasks[1])).base, (await shown(tasks[2])).base]).toEqual([[], null, "work/2"]);
    second.merge();
    expect(tasks[1].reason).toBe("completed");
  });

  test("closes the tasks whose work came in on another's pull request, unless a person reopens one", async () => {
    const { tasks, deliver, later, ...doors } = await chain();
    const pulls = [await deliver(tasks[0]), await deliver(tasks[1]), await deliver(tasks[2])];
    for (const pull of pulls.toReversed()) {
      expect(tasks.map(({ state }) => state)).toEqual(["open", "open", "open", "open"]);
      pull.merge();
      later();
      await doors[run]();
    }
    expect(tasks.map(({ reason }) => reason)).toEqual(["completed", "completed", "completed", null]);
    expect(tasks[3].labels()).toEqual(["ready"]);
    later();
    tasks[2].reopen();
    await doors[run]();
    expect(tasks[2].state).toBe("open");
  });
});

test("a pull request that a person has moved to a release branch stays there when that is merged", async () => {
  const { repo, tasks, agent, deliver, later, warm } = await chain();
  await deliver(tasks[0]);
  await agent("bob").claim(tasks[1]);
  repo.openPull({ body: "Closes #2", base: "release/1" });
  later();
  repo.openPull({ title: "Release 1", branch: "release/1" }).merge();
  later();
  expect((await warm()).changes.filter(({ kind }) => kind === "retarget")).toEqual([]);
});

test("a base that the token may not change is reported, and the tasks are labelled all the same", async () => {
  const { github, repo, tasks, deliver, later, warm } = await chain();
  const [first] = [await deliver(tasks[0]), await deliver(tasks[1])];
  first.merge();
  later();
  const permissions = { issues: "write", "pull-requests": "read", contents: "read", checks: "read" };
  const { warnings } = await warm({}, { token: github.actionsToken(repo, { permissions }) });
  expect(warnings.join()).toContain('Could not change the base to "main" on #6.');
  expect(tasks[2].labels()).toEqual(["ready"]);
});

test("the first wave has a stacked task that is ready", async () => {
  const { tasks, deliver, cli } = await chain();
  await deliver(tasks[0]);
  const { waves } = (await cli(["waves", "--json"])).json();
  expect(waves.map((wave) => wave.tasks.map(({ number }) => number))).toEqual([[2, 1], [3], [4]]);
});

test("claiming a stacked task with no mirror costs the same in any backlog", async () => {
  const costs = [];
  for (const others of [0, 250]) {
    const { repo, github, tasks, deliver, warm, agent, later } = await chain();
    for (let count = 0; count < others; count++) repo.seedIssue({ labels: ["on-hold"] });
    await deliver(tasks[0]);
    await deliver(tasks[1]);
    await warm();
    later();
    const before = github.counters.requests;
    expect((await agent("bob").claim(tasks[2])).base).toBe("work/2");
    costs.push(github.counters.requests - before);
  }
  expect(costs[1]).toBe(costs[0]);
});

test("a lasting mirror that loads only a task's surroundings agrees with a new one at each step", async () => {
  const { tasks, deliver, agent, shown, later } = await chain({ stack: 4 });
  const lasting = agent("lasting");
  const pulls = [];
  const steps = [
    ...[0, 1, 2].map((place) => async () => pulls.push(await deliver(tasks[place]))),
    () => pulls[0].setCheck("test", null),
    () => pulls[0].setCheck("test", "success"),
    () => pulls[1].merge(),
    () => pulls[0].close(),
    () => pulls[0].reopen(),
    () => pulls[0].merge(),
  ];
  const last = [];
  await lasting.show(tasks[3]);
  for (const step of steps) {
    await step();
    later();
    const { state, base, reasons } = await lasting.show(tasks[3]);
    expect(await shown(tasks[3])).toMatchObject({ state, base, reasons });
    last.push(base);
  }
  expect(last).toEqual([null, null, "work/3", null, "work/3", "work/3", null, "work/3", "work/3"]);
});

test("lists, counts and posts give a stacked task and its pull request as one", async () => {
  const { tasks, deliver, agent, warm, cli, queueIssue } = await chain();
  await warm();
  const first = await deliver(tasks[0]);
  await agent("ann").summarize(tasks[0], { body: "Two tables." });
  await warm();
  expect(tasks[1].comments()[0].body).toMatch(
    /\*\*Ready\.\*\*\n+#1 has not landed, so it is stacked on the branch `work\/1`/,
  );
  expect((await agent("bob").prime(tasks[1])).text).toMatch(
    /Open your pull request with `work\/1` as its base[^]*Two tables/,
  );
  const second = await deliver(tasks[1]);
  await warm();

  for (const flags of [[], [], ["--offline"]]) {
    const { tasks: listed, total } = (await cli(["list", "--json", ...flags])).json();
    expect([listed.map(({ number }) => number), total]).toEqual([[3, 1, 2, 4], 4]);
  }
  expect((await cli(["sync", "--json"])).json().counts).toMatchObject({ "in-review": 2, blocked: 1 });
  const briefing = queueIssue().comments()[0].body;
  expect(briefing).toContain(`pull request #${second.number}; checks passing; stacked on #${first.number}`);
  expect(briefing).toContain("## Blocked (1)");
  expect(first.comments()[0].body).toContain(`Stacked on it, and next to merge: #${second.number}.`);
  expect(second.comments()[0].body).toContain(`It is stacked on #${first.number}, so merge that first.`);
  expect(second.comments()[0].body).toContain("Still blocked by (1)");
});
