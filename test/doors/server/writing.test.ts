import { expect, test } from "vitest";
import { numbersIn, setUpServer } from "./serving.ts";

async function served(items = [{}, {}]) {
  const doors = await setUpServer();
  const tasks = doors.github.seed(items);
  return { ...doors, tasks, server: await doors.serve() };
}

const refusal = (status, code) => ({ status, body: { error: { code } } });

test("a task is created once, is readable at once, and goes by its key", async () => {
  const { repo, server } = await served();
  const asked = { title: "Add search", body: "By title.", priority: 1, depends_on: [1], created_by: "planner" };
  const made = await server.post("/tasks", { ...asked, assignee: "helper", project: null });
  expect(made).toMatchObject({ created: true, state: "blocked", priority: 1, assignees: ["helper"] });
  expect(repo.item(made.number).labels()).toContain("blocked");
  expect(await server.get(`/tasks/${made.key}`)).toMatchObject({ number: made.number, body: "By title." });
  expect(await server.post("/tasks", { ...asked, assignee: "helper" })).toMatchObject({ created: false, id: made.id });

  const next = await server.post("/tasks", { title: "Document search", blockedBy: [made.key], blocks: [2] });
  expect(next).toMatchObject({ blockedBy: [{ id: made.id }], blocks: ["acme/app#2"] });
  expect(await server.request("/tasks/no-such-key")).toMatchObject(refusal(404, "not-found"));
});

test("the same creation sent five times at once makes one task", async () => {
  const { repo, server } = await served();
  const made = await Promise.all(Array.from({ length: 5 }, () => server.post("/tasks", { title: "Add search" })));
  expect(new Set(made.map(({ id }) => id)).size).toBe(1);
  expect(repo.items().filter(({ title }) => title === "Add search")).toHaveLength(1);
});

test("in an edge, {id} is the blocker", async () => {
  const { tasks, server } = await served();
  expect(await server.post("/tasks/1/edges", { to_id: 2, type: "blocks" })).toMatchObject({ number: 2 });
  expect([tasks[0].labels(), tasks[1].labels()]).toEqual([["ready"], ["blocked"]]);
  expect(await server.send("/tasks/2/edges", { to_id: "1" })).toMatchObject(refusal(409, "cycle"));
  await server.post("/tasks/1/edges/remove", { to_id: 2 });
  expect(numbersIn(await server.get("/tasks/ready"))).toEqual([1, 2]);
});

test.each([
  ["parent", { children: ["acme/app#2"] }, { children: [] }],
  ["relates", { related: ["acme/app#2"] }, { related: [] }],
  ["children", { children: ["acme/app#2"] }, { children: [] }],
  ["blockedBy", { blockedBy: [{ id: "acme/app#2" }] }, { blockedBy: [] }],
  ["related", { related: ["acme/app#2"] }, { related: [] }],
  ["discoveredFrom", { discoveredFrom: ["acme/app#2"] }, { discoveredFrom: [] }],
  ["duplicateOf", { state: "closed", duplicateOf: ["acme/app#2"] }, { state: "ready", duplicateOf: [] }],
  ["duplicates", { state: "closed", duplicateOf: ["acme/app#2"] }, { state: "ready", duplicateOf: [] }],
])("an edge of the type %s is added and removed", async (type, added, removed) => {
  const { server } = await served();
  await server.post("/tasks/1/edges", { to_id: 2, type });
  expect(await server.get("/tasks/1")).toMatchObject(added);
  await server.post("/tasks/1/edges/remove", { to_id: 2, type });
  expect(await server.get("/tasks/1")).toMatchObject(removed);
});

test.each([
  ["in_progress", "in-progress", null],
  ["blocked", "held", null],
  ["closed", "closed", "completed"],
  ["superseded", "closed", "not_planned"],
])("the status %s makes a task %s, and open undoes that", async (status, state, reason) => {
  const { tasks, server } = await served();
  expect(await server.post("/tasks/1", { status })).toMatchObject({ state });
  expect([tasks[0].reason, tasks[0].labels().includes("ready")]).toEqual([reason, false]);
  expect(await server.post("/tasks/1", { status: "open" })).toMatchObject({ state: "ready" });
  expect(tasks[0].labels()).toEqual(["ready"]);
});

test("the status open leaves a person's hold, and another agent's claim", async () => {
  const { tasks, server } = await served([{ labels: [{ name: "on-hold", by: "helper" }] }, {}]);
  expect(await server.send("/tasks/1", { status: "open" })).toMatchObject(refusal(409, "on-hold"));
  expect(tasks[0].labels()).toContain("on-hold");

  await server.post("/tasks/2", { status: "in_progress", assignee: "first" });
  for (const status of ["open", "closed", "in_progress"])
    expect((await server.send("/tasks/2", { status, assignee: "second" })).status).toBe(409);
  expect((await server.get("/tasks/2")).claim.agent).toBe("first");
});

test.each([
  ["on-hold", 1, { status: "open", removeLabel: ["on-hold"] }],
  ["on-hold", 1, { status: "open", title: "Changed", priority: 0 }],
  ["cycle", 2, { status: "in_progress", agent: "first", body: "Blocked by #3" }],
  ["on-hold", 4, { status: "closed", agent: "first", title: "Changed" }],
])("a status that is refused as %s writes nothing: %i %j", async (code, number, asked) => {
  const { github, tasks, server } = await served([{ labels: ["on-hold"] }, {}, { blockedBy: [2] }, {}]);
  await server.post("/tasks/4/claim", { agent: "first" });
  tasks[3].label("on-hold");
  await server.deliver(github.webhooks.issues("edited", tasks[3]));
  await server.drained();

  github.reset();
  expect(await server.send(`/tasks/${number}`, asked)).toMatchObject(refusal(409, code));
  expect(github.writeLog()).toEqual([]);
});

test("a bad limit or task name gets advice that works, and its field", async () => {
  const { server } = await served();
  for (const limit of ["abc", "-1", "1.5", "1e1", "0", "501"]) {
    const { error } = (await server.request(`/tasks?limit=${limit}`)).body;
    expect(error).toMatchObject({ field: "limit", message: expect.stringContaining("Give 1 to 500") });
  }
  for (const name of ["", 1.5]) {
    expect(await server.send("/tasks/1/edges", { to_id: name })).toMatchObject({
      status: 400,
      body: { error: { field: "to_id" } },
    });
  }
});

test("of callers with no name who claim together, one wins", async () => {
  const { server } = await served();
  const tries = await Promise.all([1, 2, 3].map(() => server.send("/tasks/1", { status: "in_progress" })));
  expect(tries.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409, 409]);
});

test("agents that ask together get a task each", async () => {
  const { server } = await served([{}, {}, {}, {}]);
  const taken = await Promise.all(["a", "b", "c", "d"].map((agent) => server.post("/tasks/next", { agent })));
  expect(new Set(taken.map(({ number }) => number)).size).toBe(4);
  expect(await server.send("/tasks/next", { agent: "e" })).toMatchObject(refusal(409, "nothing-ready"));
});

test("a task passes from one agent to the next, and closing it frees another", async () => {
  const { github, tasks, server } = await served([{}, { blockedBy: [1] }]);
  expect(await server.send("/tasks/2/claim", { agent: "first" })).toMatchObject(refusal(409, "not-ready"));
  const { claim } = await server.post("/tasks/1/claim", { agent: "first" });
  await server.post("/tasks/1/plan", { agent: "first", body: "- Parse\n- Store" });
  await server.post("/tasks/1/check", { agent: "first", step: 1 });
  await server.post("/tasks/1/note", { agent: "first", body: "The parser is lenient." });
  github.clock.advance(20 * 60_000);
  expect((await server.post("/tasks/1/renew", { agent: "first" })).claim.until > claim.until).toBe(true);
  await server.post("/tasks/1/handoff", { agent: "first", body: "Storing is left." });

  expect(await server.post("/tasks/next", { agent: "second" })).toMatchObject({ number: 1 });
  expect((await server.get("/tasks/1/prime")).text).toContain("Storing is left.");
  const closed = await server.post("/tasks/1/close", { agent: "second", body: "Stored." });
  expect(closed.newlyReady).toMatchObject([{ number: 2 }]);
  expect(tasks[1].labels()).toEqual(["ready"]);
});

test("fields are edited, and an outsider's issue is accepted", async () => {
  const { tasks, server } = await served([{ labels: ["old"] }, { author: "stranger", title: "A crash" }]);
  await server.post("/tasks/1", { title: "Renamed", body: "New.", priority: 0, removeLabel: "old" });
  expect(await server.get("/tasks/1")).toMatchObject({ title: "Renamed", body: "New.", priority: 0 });
  expect(tasks[0].labels()).not.toContain("old");
  await server.post("/tasks/2/accept");
  expect(await server.get("/tasks/2")).toMatchObject({ title: "A crash", state: "ready" });
});

test("a write sees what GitHub has now, not what the server last saw", async () => {
  const { tasks, server } = await served();
  tasks[1].addBlocker(tasks[0]);
  expect(await server.send("/tasks/2/claim", { agent: "late" })).toMatchObject(refusal(409, "not-ready"));
});

test("a key that would lead to another task or route is refused", async () => {
  const { github, cli, server } = await served();
  const { paths } = await server.get("/openapi.json");
  const words = Object.keys(paths).flatMap((path) => /^\/tasks\/(\w+)/.exec(path)?.[1] ?? []);
  expect(words).toContain("next");
  await server.drained();
  github.reset();
  for (const key of [...words, "2", 2, "#2", "GH-2", "2/b", "acme/lib#9", "acme/app/issues/2", ".", "..", "a b"]) {
    expect(await server.send("/tasks", { title: "Keyed", key }), key).toMatchObject({
      status: 400,
      body: { error: { field: "key" } },
    });
  }
  for (const run of [
    await cli(["create", "--title", "Keyed", "--key", "2"]),
    await cli(["create", "--file", "-"], { input: "- title: Keyed\n  key: 2" }),
  ])
    expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("cannot be taken for an issue") });
  expect(github.writeLog()).toEqual([]);

  for (const key of ["task-2", "beads:2", "2b", "next/up"]) {
    const { id } = await server.post("/tasks", { title: "Keyed", key });
    expect(await server.get(`/tasks/${encodeURIComponent(key)}`)).toMatchObject({ id });
  }
});

test.each([{ agent: "first" }, { assignee: "first" }, {}])("each repeat of in_progress renews: %j", async (who) => {
  const { github, tasks, server } = await served();
  const { claim, notices = [] } = await server.post("/tasks/1", { status: "in_progress", ...who });
  const isNamed = claim.agent === "first";
  expect(notices.join()).toEqual(isNamed ? "" : expect.stringMatching(`${claim.agent}.* as \`agent\``));
  const repeat = () => server.send("/tasks/1", { status: "in_progress", ...(isNamed ? who : { agent: claim.agent }) });

  github.clock.advance(20 * 60_000);
  expect((await repeat()).body).toMatchObject({
    claim: { id: claim.id },
    changes: [expect.stringMatching(/^Renewed/)],
  });
  github.clock.advance(50 * 60_000);
  expect(await server.send("/tasks/1/claim", { agent: "rival" })).toMatchObject(refusal(409, "already-claimed"));
  tasks[0].label("on-hold");
  expect(await repeat()).toMatchObject(refusal(409, "on-hold"));
});

test("with in_progress, force overrides the task's state and never a claim", async () => {
  const { server } = await served([{}, { blockedBy: [1] }]);
  const taking = (agent) => ({ status: "in_progress", agent, force: true });
  expect(await server.post("/tasks/2", taking("first"))).toMatchObject({ state: "blocked", claim: { agent: "first" } });
  expect(await server.send("/tasks/2", taking("second"))).toMatchObject(refusal(409, "already-claimed"));
  expect(await server.post("/tasks/2", { status: "open", agent: "second", force: true })).toMatchObject({
    claim: null,
  });
});
