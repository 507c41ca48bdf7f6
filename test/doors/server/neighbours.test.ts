import { expect, test } from "vitest";
import { eventually, setUpServer, WRITER } from "./serving.ts";

const BOTH = ["--repo", "acme/app", "--repo", "acme/lib"];
const readyIn = async (server) => (await server.get("/tasks/ready")).tasks.map(({ id }) => id).toSorted();
const isFor = (name) => (request) => request.path.includes(`/acme/${name}`) || request.query.includes(`name:"${name}"`);
const files = { ".github/readyq.yml": WRITER };

async function twoRepos() {
  const doors = await setUpServer();
  return { ...doors, task: doors.repo.seedIssue(), lib: doors.github.createRepo("acme/lib", { files }) };
}

/** Keeps requests waiting until the function that it returns is called. */
function stall(github, when) {
  const { promise, resolve } = Promise.withResolvers();
  github.beforeRequest((request) => when(request) && promise);
  return resolve;
}

test("the first list counts the text of the repository that was read last", async () => {
  const { github, lib, serve } = await twoRepos();
  lib.seedIssue({ body: "Blocks acme/app#1" });
  const letLibGo = stall(github, isFor("lib"));
  const server = await serve({ args: BOTH, wait: false });
  const { body } = await fetch(`${server.url}/events`);
  let events = "";
  for await (const chunk of body.pipeThrough(new TextDecoderStream()))
    if (/"syncedAt":"/.test((events += chunk))) break;

  // Only app's own next round waits, since lib's reads the task that it blocks.
  const letAppGo = stall(github, (request) => isFor("app")(request) && request.query.includes("hasIssuesEnabled"));
  letLibGo();
  expect(await readyIn(server)).toEqual(["acme/lib#1"]);
  letAppGo();
});

test("a repository that cannot sync still learns what another's text blocks", async () => {
  const { github, repo, task, lib, serve } = await twoRepos();
  const server = await serve({ args: BOTH });
  await eventually(() => expect(task.labels()).toEqual(["ready"]));
  repo.setFile(".github/readyq.yml", "settle: [");
  await server.deliver(github.webhooks.push(repo, { modified: [".github/readyq.yml"] }));
  await eventually(async () => expect((await server.get("/health")).status).toBe("degraded"));

  const blocker = lib.openIssue({ body: "Blocks acme/app#1" });
  await server.deliver(github.webhooks.issues("opened", blocker));
  await eventually(async () => expect(await readyIn(server)).toContain(blocker.id));
  expect(await readyIn(server)).toEqual([blocker.id]);
});

test("labels wait for a repository whose first sync GitHub has put off", async () => {
  const { github, task, lib, serve } = await twoRepos();
  lib.seedIssue({ body: "Blocks acme/app#1" });
  github.fail("graphql-rate-limited", { when: isFor("lib"), resetIn: 3600, times: Infinity });
  const server = await serve({ args: BOTH });
  // An answer to a write follows a whole round.
  await server.post("/tasks/1/note?repo=acme/app", { body: "Looked at it." });
  expect(task.labels()).toEqual([]);
  expect(server.output.stderr).toContain("Labels and briefings wait for acme/lib");
});

test("a repository with faulty settings holds up no other", async () => {
  const { task, lib, serve } = await twoRepos();
  lib.setFile(".github/readyq.yml", "settle: [");
  await serve({ args: BOTH });
  await eventually(() => expect(task.labels()).toEqual(["ready"]));
});

test("repositories that join an organisation together are read before either is labelled", async () => {
  const { github, serve } = await setUpServer();
  const server = await serve({ args: ["--org", "acme"] });
  const [site, lib] = ["site", "lib"].map((name) => github.createRepo(`acme/${name}`, { files }));
  const task = site.seedIssue();
  lib.seedIssue({ body: "Blocks acme/site#1" });
  const letLibGo = stall(github, isFor("lib"));
  await server.deliver(github.webhooks.installationRepositories("added", [site, lib]));
  await eventually(async () => expect((await server.request("/tasks/1?repo=acme/site")).status).toBe(200));

  letLibGo();
  await eventually(() => expect(task.labels()).toEqual(["blocked"]));
  expect(github.writeLog()).not.toContain("addLabels acme/site#1 ready");
});

test("a repository that is given under its old name and its new one is served once", async () => {
  const { repo, serve } = await setUpServer();
  const task = repo.seedIssue();
  repo.rename("acme/new");
  const server = await serve({ args: ["--repo", "acme/app", "--org", "acme"] });
  expect((await server.get("/queue")).repos.map((one) => one.repo)).toEqual(["acme/new"]);
  for (const query of ["", "?repo=acme/app", "?repo=acme/new"])
    expect((await server.get(`/tasks/1${query}`)).id).toBe("acme/new#1");
  await eventually(() => expect(task.labels()).toEqual(["ready"]));
});

test("deliveries follow a rename, and what the renamed repository blocks stays blocked", async () => {
  const { github, task, lib, serve } = await twoRepos();
  const blocker = lib.seedIssue({ body: "Blocks acme/app#1" });
  const server = await serve({ args: BOTH });
  await eventually(() => expect(task.labels()).toEqual(["blocked"]));
  await server.drained();

  lib.rename("acme/core");
  const changes = { repository: { name: { from: "lib" } } };
  const payload = { action: "renamed", changes, repository: { full_name: "acme/core" } };
  expect((await server.deliver({ id: "rename", event: "repository", payload })).body.status).toBe("stored");
  await server.drained();
  expect(await readyIn(server)).toEqual(["acme/core#1"]);
  expect(github.writeLog()).not.toContain("addLabels acme/app#1 ready");

  await server.deliver(github.webhooks.issues("closed", blocker.close()));
  await eventually(() => expect(task.labels()).toEqual(["ready"]));
});

test("a server that starts while GitHub refuses serves its mirrors, as one graph", async () => {
  const { github, task, lib, serve } = await twoRepos();
  lib.seedIssue({ body: "Blocks acme/app#1" });
  const first = await serve({ args: BOTH });
  await eventually(() => expect(task.labels()).toEqual(["blocked"]));
  await first.stop();

  for (const fault of ["primary-403", "graphql-rate-limited"]) github.fail(fault, { times: Infinity });
  const server = await serve({ args: BOTH });
  expect((await server.get("/health")).status).toBe("degraded");
  expect(await readyIn(server)).toEqual(["acme/lib#1"]);
  expect((await server.send("/tasks/1/claim?repo=acme/lib", { agent: "first" })).status).toBe(503);
});

test("a link that another repository's text makes is not reported as absent", async () => {
  const { lib, serve } = await twoRepos();
  lib.seedIssue({ body: "Blocks acme/app#1" });
  const server = await serve({ args: BOTH });
  await eventually(async () => expect(await readyIn(server)).toEqual(["acme/lib#1"]));
  const { status, body } = await server.send("/tasks/1/edges/remove?repo=acme/lib", { to_id: "acme/app#1" });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining("in the body of acme/lib#1")]);
});

test("`repo` says whose number to_id is, though the task's whole id names another", async () => {
  const { lib, serve } = await twoRepos();
  const [first] = [lib.seedIssue(), lib.seedIssue()];
  const server = await serve({ args: BOTH });
  const blocked = await server.post("/tasks/acme%2Flib%232/edges", { to_id: 1, repo: "acme/app" });
  expect([blocked.id, blocked.state, first.blockers()]).toEqual(["acme/app#1", "blocked", []]);
});
