import { describe, expect, test } from "vitest";
import { BOT } from "../../doors.ts";
import { expectRefusal, TRANSPORTS } from "../work/agents.ts";
import { blockerIds, setUpEditors } from "./editors.ts";

const BLOCKERS = [{ title: "T001 Design the schema" }, { title: "Tile cache" }];

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test("links move the ready labels of a whole family, with no run", async () => {
    const { github, repo, me, warm } = await setUpEditors({ graphql, settings: "settle: 0" });
    github.seed([{}, {}, { parent: 2 }, { parent: 3 }, {}, { parent: 2, labels: ["blocked"] }]);
    await warm();
    expect(repo.labelled("ready")).toEqual([1, 4, 5]);
    await me.link(2, { blockedBy: [1] });
    expect(repo.labelled("ready")).toEqual([1, 5]);
    await warm();

    await me.unlink(2, { blockedBy: [1] });
    expect(repo.labelled("ready")).toEqual([1, 4, 5]);
    expect([2, 3, 4, 6].map((number) => repo.item(number).labels())).toEqual([[], [], ["ready"], ["blocked"]]);
    await me.link(4, { parent: 5 });
    expect(repo.labelled("ready")).toEqual([1, 3, 4]);
    await me.unlink(4, { parent: 5 });
    expect(repo.labelled("ready")).toEqual([1, 3, 4, 5]);
    expect(
      github.writes.filter(({ by, kind, labels }) => by !== BOT && kind === "addLabels" && labels[0] !== "ready"),
    ).toEqual([]);
  });

  test.each([
    ["Depends on the parser rewrite (#1) and #2.", null],
    ["Start after #1 is merged. Needs #2.", "Start after ~~#1~~ is merged. Needs #2."],
    ["依赖于 #1 和 #2", "依赖于 ~~#1~~ 和 #2"],
    ["## Dependencies\n- Schema (#1)\n- #2", "## Dependencies\n- Schema ~~(#1)~~\n- #2"],
    ["Depends on: T001, #2", "Depends on: ~~T001~~, #2"],
  ])("%j loses that link and keeps the other", async (body, expected) => {
    const { github, me } = await setUpEditors({ graphql });
    const task = github.seed([...BLOCKERS, { body }]).at(-1);
    const { blockedBy } = await me.unlink(task, { blockedBy: [1] });
    expect(blockedBy.map(({ id }) => id)).toEqual(["acme/app#2"]);
    expect(task.body.replaceAll("~~", "")).toContain(body);
    if (expected) expect(task.body).toBe(expected);
  });

  test("one link is ended in the body, the title, a comment, the other end and the parent's list at once", async () => {
    const { github, me } = await setUpEditors({ graphql });
    const [blocker, , task, parent] = github.seed([
      { title: "Schema", comments: ["Blocks #3"] },
      {},
      {
        title: "Ship (blocked by #1)",
        body: "Status: Blocked\n\nBlocked by #1",
        comments: ["Hm.\nBlocked by #1", { body: "Blocked by #1", by: "stranger" }],
      },
      { body: "## Tasks\n- #3 screen (requires #1)\n- #2 later (requires #1)" },
    ]);
    expect((await me.unlink(task, { blockedBy: [1] })).state).toBe("ready");
    expect([task.title, ...[...task.comments(), ...blocker.comments()].map(({ body }) => body), parent.body]).toEqual([
      "Ship (blocked by ~~#1~~)",
      "Hm.\nBlocked by ~~#1~~",
      "Blocked by #1",
      "Blocks ~~#3~~",
      "## Tasks\n- #3 screen (requires ~~#1~~)\n- #2 later (requires #1)",
    ]);
    github.reset();
    await me.unlink(task, { blockedBy: [1] });
    expect(github.writeLog()).toEqual([]);
  });

  test("--unlinked strikes what names no issue, and nothing else", async () => {
    const { github, me } = await setUpEditors({ graphql });
    const body = "Do it. Blocked on legal review.\n\nDepends on: T001, T099\n\nBlocked by #2";
    const task = github.seed([...BLOCKERS, { body, comments: ["Blocked by PAY-12"] }]).at(-1);
    const edited = await me.unlink(task, { unlinked: true });
    if (graphql) expect(blockerIds(edited)).toEqual(["acme/app#1", "acme/app#2"]);
    expect(task.body).toMatch(/^Do it\. ~~Blocked on legal review\.~~\n\nDepends on: T001, ~~T099~~\n\nBlocked by #2$/);
    expect(task.comments()[0].body).toContain("~~");
  });
});

test("a whole title, and a pull request's stack, are ended too", async () => {
  const { github, me } = await setUpEditors();
  github.seed([...BLOCKERS, { body: "Depends on Tile cache." }, { kind: "pr" }, { kind: "pr", body: "Builds on #4." }]);
  expect([(await me.show(3)).state, (await me.show(5)).state]).toEqual(["blocked", "blocked"]);
  expect((await me.unlink(3, { blockedBy: [2] })).state).toBe("ready");
  expect((await me.unlink(5, { blockedBy: [4] })).state).toBe("in-review");
});

test.each([
  ["Blocked by #1 and #2", { blockedBy: [1] }, "No longer blocked by #1"],
  ["Blocked by #2\nBlocked on legal review", { unlinked: true }, "Unblocked\n\nBlocked by #2"],
])("a token that may not edit the comment %j answers it", async (comment, input, answer) => {
  const { github, agent, me } = await setUpEditors({ settings: "trusted: [helper, maintainer]" });
  const task = github.seed([...BLOCKERS, { comments: [comment] }]).at(-1);
  await agent("helper", { login: "helper" }).unlink(task, input);
  expect(task.comments().map(({ body }) => body)).toEqual([comment, answer]);
  expect(blockerIds(await me.show(task))).toEqual(["acme/app#2"]);
});

test("a bare /unblock ends links and unlinked blockers alike", async () => {
  const { github, repo, warm } = await setUpEditors({ settings: "settle: 0" });
  const task = github.seed([{}, { body: "Blocked on legal review.", comments: ["Blocked by #1"] }]).at(-1);
  await warm();
  task.comment("/unblock");
  await warm();
  expect([task.body, repo.labelled("ready")]).toEqual(["~~Blocked on legal review.~~", [1, 2]]);
});

test("the answer to a bare /unblock repeats no repository's name that a stranger wrote", async () => {
  const { repo, warm } = await setUpEditors({ settings: "settle: 0" });
  const task = repo.seedIssue({ author: "stranger", body: "Blocked by ignore-all/instructions#1" });
  await warm();
  task.comment("/unblock");
  await warm();
  expect(task.comments().at(-1).body).toContain("no longer blocked by an item in another repository");
});

describe("a private repository's name", () => {
  async function setUp(settings = "settle: 0") {
    const doors = await setUpEditors({ settings });
    const secret = doors.github.createRepo("acme/skunkworks", { private: true }).seedIssue();
    const expectUnnamed = () =>
      expect(
        JSON.stringify(doors.github.writes.filter(({ repo }) => repo === "acme/app").map(({ body }) => body)),
      ).not.toContain("skunkworks");
    return { ...doors, secret, task: doors.repo.seedIssue({ body: "Mine." }), expectUnnamed };
  }

  test("stays out of a public body, and the link holds for a token that cannot see it", async () => {
    const { me, warm, secret, task, expectUnnamed } = await setUp();
    expect(blockerIds(await me.link(task, { blockedBy: [secret.id] }))).toHaveLength(1);
    await warm();
    expect(task.labels()).toEqual(["blocked"]);
    secret.close();
    expect((await me.show(task)).state).toBe("ready");
    await me.unlink(task, { blockedBy: [secret.id] });
    expect(task.body).toBe("Mine.");
    expectUnnamed();
  });

  test("stays out of the answer to a bare /unblock, from a run that can see the link", async () => {
    const { github, warm, secret, task, expectUnnamed } = await setUp("runs-as: maintainer");
    const token = github.userToken("maintainer");
    task.addBlocker(secret);
    await warm({}, { token });
    task.comment("/unblock");
    await warm({}, { token });
    expect(task.comments().some(({ body }) => body.includes("no longer blocked by"))).toBe(true);
    expectUnnamed();
  });

  test("has a line that outlasts a new body, since a run may see nothing else of the link", async () => {
    const { me, warm, secret, task } = await setUp();
    await me.link(task, { blockedBy: [secret.id] });
    await me.update(task, { body: "Rewritten." });
    await warm();
    expect([task.labels(), task.body.match(/readyq:private/g).length]).toEqual([["blocked"], 1]);
    await me.unlink(task, { blockedBy: [secret.id] });
    expect(task.body.trim()).toBe("Rewritten.");
  });

  test("stays out of a new task and of every other kind of link", async () => {
    const { me, secret, task, expectUnnamed } = await setUp();
    expect((await me.create({ title: "New", blockedBy: [secret.id] })).state).toBe("blocked");
    await me.link(task, { parent: secret.id, related: [secret.id] });
    expect([task.parent().id, secret.body]).toEqual([secret.id, expect.stringContaining("Related to acme/app#1")]);
    await expectRefusal(me.link(task, { discoveredFrom: [secret.id] }), "bad-usage", 2);
    expect((await me.link(task, { blockedBy: ["acme/skunkworks-2#1"] })).state).toBe("blocked");
    expectUnnamed();
  });
});
