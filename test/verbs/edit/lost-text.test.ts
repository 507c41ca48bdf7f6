import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { expectRefusal, MINUTE, TRANSPORTS } from "../work/agents.ts";
import { isPatch, once, setUpEditors } from "./editors.ts";

const STEPS = "Intro.\n\n- [ ] One\n- [ ] Two";
const HOLD = "\n\nDeferred until: after the audit";

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test("check keeps an edit that is saved after its first read", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue({ body: STEPS });
    once(
      github,
      ({ path }) => path.endsWith(graphql ? "/issues/1" : "/comments"),
      () => task.edit({ body: `- [ ] Zero\n\n${STEPS}${HOLD}` }),
    );
    expect(await me.check(task, { step: "two" })).toMatchObject({ step: 3 });
    expect(task.body).toBe(`- [ ] Zero\n\n${STEPS.replace("[ ] Two", "[x] Two")}${HOLD}`);
  });

  test("check reads again before a retry", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue({ body: STEPS });
    github.fail("502", { when: isPatch });
    once(github, isPatch, () => task.edit({ body: STEPS + HOLD }));
    await me.check(task, { step: 1, body: "Twice" });
    expect(task.body).toBe(STEPS.replace("[ ] One", "[x] One → Twice") + HOLD);
  });

  test("a body that was read and changed by one word keeps its hidden comments", async () => {
    const { repo, me } = await setUpEditors({ graphql });
    const body = "<!-- template -->\r\nUse the old <!-- sic --> table.\r\n\r\n<!-- bot:7 -->";
    const task = repo.seedIssue({ body });
    await me.update(task, { body: (await me.show(task)).body.replace("old", "new") });
    expect(task.body).toBe(body.replace("old", "new"));
  });

  test("an edit since the base is kept, or refused with both versions", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue({ title: "Old", body: "First.\n\nSecond.", labels: ["P2"] });
    const base = await me.show(task);
    task.edit({ title: "Theirs", body: "First.\n\nTheir second." }).unlabel("P2").label("P0").assign("helper");

    github.reset();
    const { message } = await expectRefusal(me.update(task, { base, body: "First.\n\nMy second." }), "conflict");
    expect(message).toMatch(/Yours: +"My second\."\nTheirs: "Their second\."\nYour text is kept in/);
    await expectRefusal(me.update(task, { base, title: "Mine", force: true }), "conflict");
    await expectRefusal(me.update(task, { base, priority: 1 }), "conflict");
    expect(github.writeLog()).toEqual([]);

    await me.update(task, { base, title: "Old", body: "My first.\n\nSecond.", assignee: "maintainer" });
    expect([task.title, task.body]).toEqual(["Theirs", "My first.\n\nTheir second."]);
    expect(task.assignees().sort()).toEqual(["helper", "maintainer"]);
  });

  test("with no base, the base is what this agent was last shown, whatever was read since", async () => {
    const { repo, me, agent } = await setUpEditors({ graphql });
    const { stateDir, env } = me.context;
    const other = agent("other", { stateDir, env: { ...env, READYQ_AGENT: "other" } });
    const task = repo.seedIssue({ body: "First.\n\nSecond." });
    const { body } = await me.show(task);
    task.edit({ body: `${body}\n\nA person's remark.` });
    await other.show(task);
    await me.claim(task);
    for (const word of ["1st", "One"]) {
      await me.update(task, { body: body.replace("First", word) });
      expect(task.body).toBe(`${word}.\n\nSecond.\n\nA person's remark.`);
    }
    await me.show(task);
    await me.update(task, { body });
    expect(task.body).toBe(body);
  });

  test("a conflict stays one until the task is read again, and an edit that changes nothing says why", async () => {
    const { repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue({ title: "Old", body: "Old." });
    await me.show(task);
    task.edit({ title: "Theirs", body: "Theirs." });
    for (let tries = 0; tries < 2; tries++) await expectRefusal(me.update(task, { body: "Mine." }), "conflict");
    await me.update(task, { title: "Old" });
    await me.update(task, { body: "Old." });
    expect(me.notices.filter((text) => text.includes("their change is kept"))).toHaveLength(2);
    await me.show(task);
    await me.update(task, { title: "Mine", body: "Mine." });
    expect([task.title, task.body]).toEqual(["Mine", "Mine."]);
  });
});

test("an agent that was shown nothing starts from the mirror's copy", async () => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ body: "First.\n\nSecond." });
  await me.prime(task);
  task.edit({ body: `${task.body}\n\nA person's remark.` });
  await me.update(task, { body: "1st.\n\nSecond." });
  expect(task.body).toBe("1st.\n\nSecond.\n\nA person's remark.");
});

test("a conflict does not quote an outsider", async () => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ author: "stranger", body: "SECRET" });
  const { message } = await expectRefusal(me.update(task, { base: { body: "Old" }, body: "Mine" }), "conflict");
  expect(message).not.toContain("SECRET");
});

test("check does not repeat a step that an outsider slips in", async () => {
  const { github, repo, me } = await setUpEditors();
  const task = repo.seedIssue({ author: "stranger", body: STEPS, labels: ["accepted"] });
  once(github, isPatch, () => task.edit({ body: `${STEPS}\n- [ ] SECRET` }, { by: "stranger" }));
  expect(JSON.stringify(await me.check(task, { step: 1 }))).not.toContain("SECRET");
  expect([task.body.includes("SECRET"), (await me.show(task)).state]).toEqual([true, "triage"]);
});

test.each([
  ["link", { related: [2] }],
  ["check", { step: 1 }],
])("%s waits out a read that is older than the mirror's", async (verb, input) => {
  const { github, repo, me } = await setUpEditors({ github: { lag: { bodies: 5000 } } });
  const [task] = github.seed([{ body: STEPS }, {}]);
  task.edit({ body: STEPS + HOLD });
  await me.show(task);
  await me[verb](task, input);
  const bodies = github.writes.filter(({ kind }) => kind === "updateIssue").map(({ body }) => body);
  expect(bodies).toEqual([expect.stringContaining(HOLD)]);

  github.configure({ lag: { bodies: 10 * MINUTE } });
  repo.item(1).edit({ body: "- [ ] New" });
  await me.show(task);
  await expectRefusal(me[verb](task, input), "github-failed", 1);
  expect(task.body).toBe("- [ ] New");
});

test.each([null, "502-after"])("an edit between the last read and the write is restored, fault %s", async (fault) => {
  const { github, repo, me } = await setUpEditors();
  const task = repo.seedIssue({ body: STEPS });
  if (fault) github.fail(fault, { when: isPatch });
  once(github, isPatch, () => task.edit({ body: STEPS + HOLD }));
  await me.check(task, { step: 1 });
  expect(task.body).toBe(STEPS.replace("[ ]", "[x]") + HOLD);
});

test("so is a person's change of the plan, and of a title", async () => {
  const { github, repo, me } = await setUpEditors();
  const task = repo.seedIssue({ title: "Old" });
  await me.plan(task, { body: "- One" });
  const [plan] = task.comments();
  once(github, isPatch, () => plan.edit(`${plan.body}\n- [ ] Ask legal`));
  expect((await me.check(task, { step: 1 })).steps.map(({ done }) => done)).toEqual([true, false]);

  once(github, isPatch, () => task.edit({ title: "Theirs" }));
  await expectRefusal(me.update(task, { title: "Mine" }), "conflict");
  expect(task.title).toBe("Theirs");
});

test("an overwritten edit that cannot be put back is reported", async () => {
  const { github, repo, me } = await setUpEditors();
  const task = repo.seedIssue({ body: STEPS });
  once(github, isPatch, () => task.edit({ body: STEPS + HOLD }));
  github.onWrite(() => github.fail("primary-403", { when: isPatch, times: Infinity }));
  const { message } = await expectRefusal(me.check(task, { step: 1 }), "rate-limited", 1);
  expect(message).toContain("Restore it from the edit history");
});

test("on the command line, empty input erases nothing, and --base takes what show printed", async () => {
  const { repo, cli, stateDir } = await setUpEditors();
  const task = repo.seedIssue({ body: "One.\n\nTwo." });
  const base = join(stateDir, "shown.json");
  writeFileSync(base, (await cli(["show", "1", "--json"])).stdout);
  const emptied = await cli(["update", "1", "--body-file", "-", "--base", base], { input: "\n" });
  expect([emptied.exitCode, task.body]).toEqual([2, "One.\n\nTwo."]);

  task.edit({ body: "One.\n\nTwo!" });
  await cli(["sync"]);
  await cli(["update", "1", "--body", "1.\n\nTwo.", "--base", base]);
  expect(task.body).toBe("1.\n\nTwo!");
  await cli(["show", "1"]);
  await cli(["update", "1", "--body", "", "--force"]);
  expect(task.body).toBe("");
});

test("deeply nested metadata is refused plainly", async () => {
  const { repo, me } = await setUpEditors();
  const deep = `{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
  for (const metadata of [deep, JSON.parse(deep)])
    await expectRefusal(me.update(repo.seedIssue(), { metadata }), "bad-usage", 2);
});

test("check and create work where their lock cannot be written", async () => {
  const { repo, cli, stateDir } = await setUpEditors();
  const task = repo.seedIssue({ body: STEPS });
  // Permissions do not bind root, so a folder stands where each file would go.
  for (const name of ["lock", "create.lock"]) mkdirSync(join(stateDir, `github.localhost+acme+app.sqlite.${name}`));
  expect(await cli(["check", "1", "1"])).toMatchObject({ exitCode: 0 });
  expect(await cli(["create", "--title", "New"])).toMatchObject({ exitCode: 0 });
  expect(task.body).toContain("[x] One");
});

test("a label with a comma in its name is one label", async () => {
  const { repo, cli } = await setUpEditors();
  const task = repo.seedIssue({ labels: ["c, d"] });
  await cli(["update", "1", "--remove-label", "c, d", "--add-label", "e,f"]);
  expect(task.labels()).toEqual(["e", "f"]);
});
