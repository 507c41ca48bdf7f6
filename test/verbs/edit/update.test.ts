import { describe, expect, test } from "vitest";
import { priorityLabel, sizeLabel } from "../../../src/core/text/edit/spelling.ts";
import { expectRefusal, TRANSPORTS } from "../work/agents.ts";
import { blockerIds, setUpEditors } from "./editors.ts";

const PROJECTS = "projects: { web: { label: area/web }, api: { label: area/api } }";

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test("priority, size and project each replace their old label, once", async () => {
    const { github, repo, me } = await setUpEditors({ graphql, settings: PROJECTS });
    const task = repo.seedIssue({ labels: ["priority/P0", "size: small", "area/web", "old", "kept"] });
    const input = { title: "New", priority: 3, size: "L", project: "api", addLabel: ["new"], removeLabel: ["OLD"] };
    expect(await me.update(task, input)).toMatchObject({ title: "New", priority: 3, metadata: { size: "L" } });
    expect(task.labels()).toEqual(["area/api", "kept", "new", "priority/P3", "size: large"]);
    github.reset();
    expect((await me.update(task, input)).changes).toEqual(["Nothing needed changing."]);
    expect(github.writeLog()).toEqual([]);
    await me.update(task, { priority: "none", size: "none", project: "none" });
    expect(task.labels()).toEqual(["kept", "new"]);
  });

  test("a deferral holds the task at once, and can be moved and ended", async () => {
    const { repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue({ body: "Mine.", labels: ["ready"] });
    expect(await me.update(task, { defer: "March 14, 2091" })).toMatchObject({ state: "held", labels: [] });
    await me.update(task, { defer: "2092-01-01T09:30+01:00" });
    expect(task.body).toBe("Mine.\n\nDeferred until: 2092-01-01 08:30 UTC");
    expect((await me.update(task, { defer: "none" })).state).toBe("ready");
    expect(task.body).toBe("Mine.");
  });

  test("reopening withdraws what waits on it", async () => {
    const { github, me } = await setUpEditors({ graphql });
    const [task, waiting] = github.seed([{ state: "closed" }, { blockedBy: [1], labels: ["ready"] }]);
    await me.update(task, { reopen: true });
    expect([task.state, waiting.labels()]).toEqual(["open", []]);
  });
});

test.each([
  ["**Deferred until:** 2091-03-14 (the launch)", "~~**Deferred until:** 2091-03-14 (the launch)~~"],
  ["- Deferred until: soon\n- Since 2020", "- ~~Deferred until: soon~~\n- Since 2020"],
  ["### Deferred until\n\n2091-03-14", "### Deferred until\n\n~~2091-03-14~~"],
])("a person's deferral %j is struck through", async (body, expected) => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ body });
  expect((await me.update(task, { defer: "none" })).state).toBe("ready");
  expect(task.body).toBe(expected);
});

test.each(["\n", "\r\n"])("an example in a code block outlives the line it looks like, with %j", async (newline) => {
  const { repo, me } = await setUpEditors();
  const body = ["Write:", "```", "Deferred until: 2031-03-14", "External reference: `jira:A-1`", "```"].join(newline);
  const task = repo.seedIssue({ body });
  await me.update(task, { defer: "2091-03-14", externalRef: ["jira:A-1"] });
  expect(task.body).toContain(`${body}\n\nDeferred until: 2091-03-14\n\nExternal reference: \`jira:A-1\``);
  expect((await me.update(task, { defer: "none", removeExternalRef: ["jira:A-1"] })).state).toBe("ready");
  expect(task.body).toBe(body);
});

test("metadata and external references come and go without a trace", async () => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ body: "> Needs care\r\n\r\n```\r\nopen" });
  const original = task.body;
  await me.update(task, { metadata: { a: 1 }, externalRef: ["jira:ABC-1"] });
  const { metadata } = await me.update(task, { metadata: "b=2", externalRef: ["https://example.com/1"] });
  expect(metadata).toEqual({ a: 1, b: "2", externalRefs: ["jira:ABC-1", "https://example.com/1"] });
  expect(task.body).toMatch(/External reference: `jira:ABC-1`.*```/s);
  await me.update(task, { removeMetadata: ["a", "b"], removeExternalRef: metadata.externalRefs });
  expect(task.body).toBe(original);
});

test("a new body keeps the key, metadata, links and deferral, and may not form a cycle", async () => {
  const { github, repo, me } = await setUpEditors();
  github.seed([{ kind: "pr" }, {}]);
  const input = {
    title: "A",
    body: "Old.",
    blockedBy: [1],
    blocks: [2],
    defer: "2091-03-14",
    externalRef: ["jira:A-1"],
  };
  await me.create(input);
  const task = await me.update(3, { body: "New." });
  expect([blockerIds(task), task.metadata]).toEqual([["acme/app#1"], { externalRefs: ["jira:A-1"] }]);
  expect(repo.item(3).body).toMatch(/-->\n\nNew\..*jira:A-1.*Deferred until: 2091-03-14$/s);
  expect((await me.create(input)).number).toBe(3);
  await expectRefusal(me.update(3, { body: "Needs #2" }), "cycle");
});

test("an edit leaves an outsider's issue untrusted", async () => {
  const { repo, me } = await setUpEditors();
  const body = '<!-- readyq:issue v1 {"metadata":{"x":"SECRET"}} -->\nSECRET';
  const task = await me.update(repo.seedIssue({ author: "stranger", title: "SECRET", body }), { metadata: "a=1" });
  expect(task).toMatchObject({ state: "triage", metadata: {} });
  expect(JSON.stringify([task, me.notices])).not.toContain("SECRET");
});

test("another agent's task, an empty update and readyq's own labels are refused", async () => {
  const { repo, agent, me } = await setUpEditors();
  const task = repo.seedIssue();
  await expectRefusal(me.update(task, {}), "bad-usage", 2);
  await expectRefusal(me.update(task, { addLabel: ["ready"] }), "bad-usage", 2);
  await agent("holder").claim(task);
  await expectRefusal(me.update(task, { title: "Mine" }), "not-your-claim");
  expect((await me.update(task, { title: "Mine", force: true })).title).toBe("Mine");
});

test.each([
  [[], "P1", "size/S"],
  [["urgent", "Priority: Low", "effort: Large"], "Priority: High", "effort: Small"],
  [["priority:P0-Critical", "size:xl"], "priority:P1-High", "size:s"],
  [["P3", "important-priority", "low-effort", "size/M"], "important-priority", "low-effort"],
])("among the labels %j, P1 and S are spelled %s and %s", (existing, priority, size) => {
  expect([priorityLabel(existing, 1), sizeLabel(existing, "S")]).toEqual([priority, size]);
});
