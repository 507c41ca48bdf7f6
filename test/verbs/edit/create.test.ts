import { describe, expect, test } from "vitest";
import { expectRefusal, kindsOn, TRANSPORTS } from "../work/agents.ts";
import { numbers, setUpEditors } from "./editors.ts";

const LATE = { lag: { issues: 60_000, events: 5000, summaries: 5000 } };
const textOf = ({ body }) => body.replace(/^<!--.*-->\n\n?/, "");
const isCreation = ({ method, path }) => method === "POST" && path.endsWith("/issues");

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test("a task gets its links, labels, metadata and plan, and keeps no text that is not needed", async () => {
    const { github, repo, me } = await setUpEditors({
      graphql,
      github: LATE,
      repo: { labels: ["priority: high", "Size/L"] },
      settings: "projects: { web: { label: area/web } }",
    });
    const [, waiting, parent] = github.seed([{}, { labels: ["ready"] }, { labels: ["ready"] }, { kind: "pr" }]);
    const task = await me.create({
      title: "Add it",
      body: "Why.",
      blockedBy: [1, 4],
      blocks: [2],
      parent: 3,
      priority: "P1",
      size: "m",
      project: "Web",
      label: ["bug"],
      metadata: ["team=a=b", '{"points":3,"end":"-->"}'],
      externalRef: ["jira:ABC-1"],
      plan: "one\ntwo",
    });

    expect(task).toMatchObject({ number: 5, state: "blocked", priority: 1, parent: parent.id, created: true });
    expect(task.key).toMatch(/^t-[\da-f]{12}$/);
    expect(task.metadata).toEqual({ team: "a=b", points: 3, end: "-->", externalRefs: ["jira:ABC-1"], size: "M" });
    const issue = repo.item(5);
    expect(textOf(issue)).toBe("Why.\n\nExternal reference: `jira:ABC-1`\n\nBlocked by #4");
    expect(issue.labels()).toEqual(["Size/M", "area/web", "bug", "priority: high"].sort());
    expect([numbers(issue.blockers()), numbers(waiting.blockers()), kindsOn(issue)]).toEqual([[1], [5], ["plan"]]);
    expect([waiting.labels(), parent.labels()]).toEqual([[], []]);
  });

  test("a retry from an empty mirror finds the issue before the lists do, and writes nothing", async () => {
    const { github, repo, agent, me } = await setUpEditors({ graphql, github: LATE });
    repo.seedIssue();
    repo.setRole("colleague", "write");
    repo.openIssue().delete();
    const input = { title: "Add it", body: "a\nb", blockedBy: [1], related: [1], plan: "one" };
    await me.create(input);
    github.reset();
    const again = await agent("other", { login: "colleague" }).create({
      ...input,
      title: " Add\u00a0it",
      body: "a\r\nb\r\n",
    });
    expect(again).toMatchObject({ number: 3, created: false });
    expect(github.writeLog()).toEqual([]);
  });

  test("--discovered-from is the task that you hold", async () => {
    const { github, repo, agent, me } = await setUpEditors({ graphql });
    github.seed([{}, {}]);
    await agent("other").claim(1);
    await me.claim(2);
    await me.create({ title: "Found" });
    await me.create({ title: "Unrelated", discoveredFrom: [] });
    expect([textOf(repo.item(3)), textOf(repo.item(4))]).toEqual(["Discovered from #2", ""]);
  });
});

test.each(["502", "502-after", "drop-after"])("%s on the creation gives one issue", async (fault) => {
  const { github, repo, me } = await setUpEditors({ github: LATE });
  github.fail(fault, { when: isCreation });
  expect(await me.create({ title: "Once" })).toMatchObject({ number: 1, created: true });
  expect(repo.items()).toHaveLength(1);
});

test.each([1, 2, 3, 4, 5])("stopped after write %i, nothing is ready early and a retry finishes", async (writes) => {
  const { github, repo, agent, me } = await setUpEditors({ settings: "settle: 0" });
  const [, waiting] = github.seed([{}, {}, { blockedBy: [1] }]);
  const input = { title: "New", body: "```\nopen", blockedBy: [1], blocks: [2], parent: 3, plan: "one" };
  github.fail("primary-403", { times: Infinity, when: ({ isWrite }) => isWrite && github.writes.length >= writes });
  await expectRefusal(me.create(input), "rate-limited", 1);
  github.clearFaults();
  expect(await agent("reader").show(4)).toMatchObject({ state: "blocked", parent: "acme/app#3", blocks: [waiting.id] });

  await agent("successor").create(input);
  const issue = repo.item(4);
  expect([repo.items().length, textOf(issue), kindsOn(issue)]).toEqual([4, "```\nopen", ["plan"]]);
  expect([numbers(issue.blockers()), issue.parent().number, numbers(waiting.blockers())]).toEqual([[1], 3, [4]]);
});

test("two machines at once get the same issue, and the loser's is closed", async () => {
  const { github, repo, agent } = await setUpEditors({ github: LATE });
  const bothPosting = Promise.withResolvers();
  let posts = 0;
  github.beforeRequest(
    (request) => isCreation(request) && (++posts === 2 ? bothPosting.resolve() : bothPosting.promise),
  );
  const tasks = await Promise.all(["a", "b"].map((name) => agent(name).create({ title: "Once" })));
  expect(numbers(tasks)).toEqual([1, 1]);
  expect(repo.items().map(({ reason }) => reason)).toEqual([null, "duplicate"]);
});

test("two processes on one machine take turns", async () => {
  const { repo, me } = await setUpEditors({ github: LATE });
  await Promise.all([me.create({ title: "Once" }), me.create({ title: "Once" })]);
  expect(repo.items()).toHaveLength(1);
});

test("an outsider's issue matches no key, even when it is accepted, and an outsider creates nothing", async () => {
  const { repo, agent, me } = await setUpEditors();
  repo.seedIssue({ author: "stranger", body: '<!-- readyq:issue v1 {"key":"k"} -->\n', labels: ["accepted"] });
  expect(await me.create({ title: "Mine", key: "k" })).toMatchObject({ number: 2, created: true });
  await expectRefusal(agent("x", { login: "stranger" }).create({ title: "Theirs" }), "no-permission", 1);
});

test("an account that may not list the collaborators finds its own issue again", async () => {
  const { agent } = await setUpEditors({ github: LATE });
  await agent("a", { login: "helper" }).create({ title: "Once" });
  expect(await agent("b", { login: "helper" }).create({ title: "Once" })).toMatchObject({ number: 1, created: false });
});

test("a closed issue answers to its key, a deleted one does not, and a parent sets tasks apart", async () => {
  const { repo, me } = await setUpEditors();
  await me.create({ title: "A", key: "k" });
  repo.item(1).close();
  expect(await me.create({ title: "B", key: "k" })).toMatchObject({ number: 1, state: "closed" });
  await me.create({ title: "Tests" });
  expect((await me.create({ title: "Tests", parent: 2 })).number).toBe(3);
  repo.item(3).delete();
  expect((await me.create({ title: "Tests", parent: 2 })).number).toBe(4);
});

test("a person's own line stays, and so does text on a server without native links", async () => {
  const [cloud, server] = [await setUpEditors(), await setUpEditors({ github: { ghes: true } })];
  for (const { github } of [cloud, server]) github.seed([{}, { body: "" }]);
  await cloud.me.create({ title: "A", body: "Blocked by #1", blockedBy: [1] });
  await server.me.create({ title: "A", blockedBy: [1], blocks: [2] });
  expect([cloud.repo.item(3), server.repo.item(3), server.repo.item(2)].map(textOf)).toEqual([
    "Blocked by #1",
    "Blocked by #1",
    "Blocked by #3",
  ]);
});

test.each([
  [{ title: " " }, "bad-usage", "one line"],
  [{ title: "x".repeat(257) }, "bad-usage", "256"],
  [{ priority: 7 }, "bad-usage", "priority is 7"],
  [{ size: "enormous" }, "bad-usage", "XS, S, M"],
  [{ project: "web" }, "bad-usage", 'no project "web"'],
  [{ label: ["Blocked"] }, "bad-usage", "sets the label"],
  [{ label: ["P0"], priority: 3 }, "bad-usage", "both added and removed"],
  [{ metadata: ["{oops"] }, "bad-usage", "KEY=VALUE"],
  [{ defer: "03/04/2031" }, "bad-usage", "2031-03-14"],
  [{ blockedBy: [9] }, "not-found", "#9 does not exist"],
  [{ body: "x".repeat(65_536) }, "bad-input", "Your text is kept"],
  [{ plan: "```\nx\n```" }, "bad-input", "no steps"],
  [{ blockedBy: [2], blocks: [1] }, "cycle", '#1 → "New" → #2 → #1'],
  [{ body: "Blocks #1", parent: 2 }, "cycle", '"New"'],
])("bad input %# is refused before anything is written", async (input, code, message) => {
  const { github, me } = await setUpEditors();
  github.seed([{}, { blockedBy: [1] }]);
  const error = await expectRefusal(me.create({ title: "New", ...input }), code, code === "cycle" ? 3 : 2);
  expect(error.message).toContain(message);
  expect(github.writeLog()).toEqual([]);
});

test("a retry closes the double that a killed process left open", async () => {
  const { repo, me } = await setUpEditors();
  await me.create({ title: "Once" });
  const double = repo.openIssue({ title: "Once", body: repo.item(1).body });
  expect(await me.create({ title: "Once" })).toMatchObject({ number: 1, created: false });
  expect([double.state, double.reason]).toEqual(["closed", "duplicate"]);
});
