import { describe, expect, test } from "vitest";
import { expectRefusal, TRANSPORTS } from "../work/agents.ts";
import { blockerIds, numbers, setUpEditors } from "./editors.ts";

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test("a blocker is native, takes ready off the task and its children, and is made once", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const [blocker, task] = [repo.seedIssue(), repo.seedIssue({ body: "Mine.", labels: ["ready"] })];
    const child = repo.seedIssue({ parent: task, labels: ["ready"] });
    github.fail("502-after", { when: ({ isWrite }) => isWrite });

    expect(await me.link(task, { blockedBy: [1] })).toMatchObject({
      state: "blocked",
      labels: [],
      changes: ["#2 is now blocked by #1 (a GitHub link)."],
    });
    expect([numbers(task.blockers()), task.body, task.labels(), child.labels()]).toEqual([[1], "Mine.", [], []]);
    github.reset();
    expect((await me.link(blocker, { blocks: ["#2"] })).changes).toEqual([
      "#2 was already blocked by #1 (a GitHub link).",
    ]);
    expect(github.writeLog()).toEqual([]);
  });

  test("unlinking removes the native link and the text at both ends, and only that", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const blocker = repo.seedIssue({ body: "Blocks #3" });
    repo.seedIssue();
    const task = repo.seedIssue({ body: "Blocked by #1, #2\n\nSee also #1", blockedBy: [blocker] });

    expect(blockerIds(await me.unlink(task, { blockedBy: [1] }))).toEqual(["acme/app#2"]);
    expect([task.body, blocker.body]).toEqual(["Blocked by ~~#1~~, #2\n\nSee also #1", "Blocks ~~#3~~"]);
    github.reset();
    expect((await me.unlink(task, { blockedBy: [1] })).changes).toEqual(["#3 was not blocked by #1."]);
    expect(github.writeLog()).toEqual([]);
  });

  test.each([
    [
      "native links",
      [{}, { blockedBy: [1] }, { blockedBy: [2] }, { blockedBy: [3] }],
      { blockedBy: [4] },
      "#1 → #4 → #3 → #2 → #1",
    ],
    ["text", [{}, { body: "Needs #1" }, {}], { blockedBy: [3, 2] }, "#1 → #2 → #1"],
    ["a parent", [{ parent: 2 }, {}], { blockedBy: [2] }, "#1 → #2 → #1"],
    ["inheritance", [{}, { blockedBy: [1] }, { parent: 2 }], { blockedBy: [3] }, "#1 → #3 → #1"],
    ["a new parent's blockers", [{}, { blockedBy: [3] }, { blockedBy: [1] }], { parent: 2 }, "#1 → #3 → #1"],
    ["its own child", [{}, { body: "Part of #1", parent: 1 }], { parent: 2 }, "#2 → #1"],
    ["two flags together", [{}, {}], { blockedBy: [2], blocks: [2] }, "#1 → #2 → #1"],
    ["itself", [{}], { blockedBy: [1] }, "#1 → #1"],
  ])("a cycle through %s is refused with its path", async (_, seeds, links, path) => {
    const { github, me } = await setUpEditors({ graphql });
    github.seed(seeds);
    const { message } = await expectRefusal(me.link(1, links), "cycle");
    for (const step of path.split(" → ").keys())
      expect(message).toContain(
        path
          .split(" → ")
          .slice(step, step + 2)
          .join(" → "),
      );
    expect(github.writeLog()).toEqual([]);
  });

  test("a cycle through another repository is refused", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue();
    const lib = github.createRepo("acme/lib");
    lib.seedIssue({ blockedBy: [task] });
    lib.seedIssue({ body: "Blocked by #1" });
    const { message } = await expectRefusal(me.link(task, { blockedBy: ["acme/lib#2"] }), "cycle");
    expect(message).toContain("#1 → acme/lib#2 → acme/lib#1 → #1");
  });

  test("across repositories a link is both native and text, on the blocked end", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue({ body: "Mine." });
    const lib = github.createRepo("acme/lib");
    const [up, down] = [lib.seedIssue(), lib.seedIssue({ body: "" })];
    const links = { blockedBy: [up.id], blocks: [down.id] };

    await me.link(task, links);
    expect([task.body, down.body]).toEqual(["Mine.\n\nBlocked by acme/lib#1", "Blocked by acme/app#1"]);
    expect([task.blockers().length, down.blockers().length]).toEqual([1, 1]);
    expect((await me.unlink(task, links)).state).toBe("ready");
    expect([down.body, down.blockers()]).toEqual(["Blocked by ~~acme/app#1~~", []]);
  });

  test("a new parent replaces the old one, however that was written", async () => {
    const { github, me } = await setUpEditors({ graphql });
    const [old, next, task] = github.seed([
      { body: "## Tasks\n- [ ] #3" },
      { labels: ["ready"] },
      { body: "Part of #1" },
    ]);
    expect((await me.link(task, { parent: 2 })).parent).toBe(next.id);
    expect([old.body, task.body, next.labels()]).toEqual(["## Tasks\n- [ ] ~~#3~~", "Part of ~~#1~~", []]);
    expect((await me.unlink(task, { parent: 2 })).parent).toBeNull();
  });

  test("a task that another agent holds is edited only by force", async () => {
    const { github, agent, me } = await setUpEditors({ graphql });
    github.seed([{}, {}, {}]);
    const holder = agent("holder");
    await holder.claim(1);
    github.reset();
    await expectRefusal(me.link(2, { blockedBy: [3], blocks: [1] }), "not-your-claim");
    expect(github.writeLog()).toEqual([]);
    await holder.link(1, { blockedBy: [2] });
    await expectRefusal(me.unlink(1, { blockedBy: [2] }), "not-your-claim");
    expect(blockerIds(await me.unlink(1, { blockedBy: [2], force: true }))).toEqual([]);
  });

  test("a link does not make an outsider's edit trusted, or print it", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue({ author: "stranger", title: "SECRET", labels: ["accepted", "ready"] });
    task.edit({ body: "SECRET" }, { by: "stranger", daysAgo: 1 });
    repo.seedIssue({ state: "closed" });
    github.clock.advance(5000);
    const linked = await me.link(task, { related: [2], blockedBy: [2] });
    expect(linked.state).toBe("triage");
    expect(JSON.stringify(linked)).not.toContain("SECRET");
    expect(task.body).toBe("SECRET\n\nRelated to #2");
  });
});

test("pull requests, related and discovered-from get text", async () => {
  const { github, me } = await setUpEditors();
  const [task] = github.seed([{ body: "Mine." }, { kind: "pr" }, {}]);
  expect((await me.link(task, { blockedBy: [2], related: [3], discoveredFrom: [3] })).state).toBe("blocked");
  expect(task.body).toBe("Mine.\n\nBlocked by #2\n\nRelated to #3\n\nDiscovered from #3");
  await expectRefusal(me.link(task, { parent: 2 }), "bad-usage", 2);
});

test("Enterprise Server gets text", async () => {
  const { github, me } = await setUpEditors({ github: { ghes: true } });
  const [task] = github.seed([{ body: "" }, {}, {}]);
  expect(await me.link(task, { blockedBy: [2], parent: 3 })).toMatchObject({ state: "blocked", parent: "acme/app#3" });
  expect(task.body).toContain("Blocked by #2");
});

test("the 51st blocker gets text", async () => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ body: "", blockedBy: Array.from({ length: 50 }, () => repo.seedIssue()) });
  const last = repo.seedIssue();
  expect((await me.link(task, { blockedBy: [last.number] })).blockedBy).toHaveLength(51);
  expect(task.body).toBe("Blocked by #52");
});

test("a bot's pull request is blocked from the blocker's body, where the text counts", async () => {
  const { github, me } = await setUpEditors();
  const [pull, blocker] = github.seed([{ kind: "pr", author: "dependabot[bot]", body: "Bump" }, { body: "" }]);
  expect((await me.link(pull, { blockedBy: [2] })).state).toBe("blocked");
  expect([pull.body, blocker.body]).toEqual(["Bump", "Blocks #1"]);
});

test("one bad flag stops them all, but a missing blocker can be unlinked", async () => {
  const { github, me } = await setUpEditors();
  const [task] = github.seed([{ body: "Blocked by #77" }, {}]);
  await expectRefusal(me.link(task, { blockedBy: [2], related: [99] }), "not-found", 2);
  await expectRefusal(me.link(task, { blockedBy: [2, "PAY-12"] }), "bad-usage", 2);
  await expectRefusal(me.link(task, {}), "bad-usage", 2);
  expect(github.writeLog()).toEqual([]);
  expect((await me.unlink(task, { blockedBy: [77] })).state).toBe("ready");
});

test("a transferred blocker is unlinked by either name", async () => {
  const { github, me } = await setUpEditors();
  const [task, moved] = github.seed([{ body: "Blocked by #2" }, {}]);
  moved.transfer(github.createRepo("acme/lib"));
  expect((await me.unlink(task, { blockedBy: [moved.id] })).state).toBe("ready");
});

test("an old cycle does not stand in the way of other links, nor does an epic that waits on its child", async () => {
  const { github, me } = await setUpEditors();
  github.seed([{ body: "Needs #2" }, { body: "Needs #1" }, { parent: 4 }, {}]);
  await me.link(1, { blockedBy: [3] });
  await me.link(4, { blockedBy: [3] });
  expect((await me.show(3)).state).toBe("ready");
});

test("a duplicate is closed as one, and reopened by unlinking", async () => {
  const { github, me } = await setUpEditors();
  const [task] = github.seed([{}, {}]);
  await me.link(task, { duplicateOf: 2 });
  expect([task.state, task.reason]).toEqual(["closed", "duplicate"]);
  await expectRefusal(me.link(2, { duplicateOf: 1 }), "cycle");
  await me.unlink(task, { duplicateOf: 2 });
  expect(task.state).toBe("open");
});

test("what a person writes while a write fails is kept", async () => {
  const { github, me } = await setUpEditors();
  const [task] = github.seed([{ body: "One." }, {}]);
  github.fail("502", { when: ({ isWrite }) => isWrite });
  const stop = github.beforeRequest(({ isWrite }) => isWrite && (task.edit({ body: "One. Two." }), stop()));
  await me.link(task, { related: [2] });
  expect(task.body).toBe("One. Two.\n\nRelated to #2");
});
