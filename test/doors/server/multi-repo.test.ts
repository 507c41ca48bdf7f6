import { expect, test } from "vitest";
import { eventually, setUpServer, WRITER } from "./serving.ts";

const BOTH = ["--repo", "acme/app", "--repo", "acme/lib"];
const idsIn = ({ tasks }) => tasks.map(({ id }) => id).toSorted();

async function twoRepos(settings = WRITER) {
  const doors = await setUpServer({ settings });
  const lib = doors.github.createRepo("acme/lib", { files: { ".github/readyq.yml": settings } });
  return { ...doors, lib };
}

test.each([
  ["a native link", (blocker) => ({ blockedBy: [blocker] })],
  ["a link in text", () => ({ body: "Blocked by acme/lib#1" })],
])("closing a blocker relabels its dependent in another repository: %s", async (_, link) => {
  const { github, repo, lib, serve } = await twoRepos();
  const blocker = lib.seedIssue();
  const task = repo.seedIssue(link(blocker));
  const server = await serve({ args: BOTH });
  await eventually(() => expect(task.labels()).toEqual(["blocked"]));
  expect(idsIn(await server.get("/tasks/ready"))).toEqual(["acme/lib#1"]);
  expect((await server.get("/tasks/1?repo=acme/lib")).blocks).toEqual(["acme/app#1"]);

  await server.deliver(github.webhooks.issues("closed", blocker.close()));
  await eventually(() => expect(task.labels()).toEqual(["ready"]));
  await server.drained();
  expect(idsIn(await server.get("/tasks/ready"))).toEqual(["acme/app#1"]);
});

test("a task that another repository's text blocks is never labelled ready", async () => {
  const { github, repo, lib, serve } = await twoRepos();
  const task = repo.seedIssue();
  lib.seedIssue({ body: "Blocks acme/app#1" });
  await serve({ args: BOTH });
  await eventually(() => expect(task.labels()).toEqual(["blocked"]));
  expect(github.writeLog()).not.toContain("addLabels acme/app#1 ready");
});

test("a request says which repository it means", async () => {
  const { repo, lib, serve } = await twoRepos();
  const [task] = [repo.seedIssue(), lib.seedIssue()];
  const server = await serve({ args: BOTH });
  for (const reply of [await server.request("/tasks/1"), await server.send("/tasks", { title: "New" })])
    expect(reply).toMatchObject({ status: 400, body: { error: { field: "repo" } } });
  expect((await server.request("/tasks?repo=acme/other")).status).toBe(404);
  expect(idsIn(await server.get("/tasks?repo=Acme/Lib"))).toEqual(["acme/lib#1"]);

  await server.post(`/tasks/${encodeURIComponent("acme/lib#1")}/edges`, { to_id: "acme/app#1" });
  expect(task.labels()).toEqual(["blocked"]);

  const path = `/tasks/${encodeURIComponent("acme/app#1")}`;
  await server.post(path, { title: "Renamed", repo: "acme/lib" });
  expect(await server.get(`${path}?repo=acme/lib`)).toMatchObject({ id: "acme/app#1", title: "Renamed" });
});

test("an App serves an organisation, follows its installation and outlives its tokens", async () => {
  const { github, repo, lib, serve } = await twoRepos("runs-as: queue[bot]\nsettle: 0\n");
  const app = github.createApp("queue").install("acme", { repos: [repo] });
  const [first, other] = [repo.seedIssue(), lib.seedIssue()];
  const server = await serve({ args: ["--org", "acme"], env: { ...app.env(), GITHUB_TOKEN: "" } });
  expect([first.labels(), other.labels()]).toEqual([["ready"], []]);
  expect(new Set(github.writes.map(({ by }) => by))).toEqual(new Set(["queue[bot]"]));

  app.install("acme", { repos: [repo, lib] });
  await server.deliver(github.webhooks.installationRepositories("added", [lib]));
  await eventually(() => expect(other.labels()).toEqual(["ready"]));

  // Installing it again ends the token that the server holds.
  app.uninstall("acme").install("acme");
  await server.deliver(github.webhooks.issues("labeled", first.label("on-hold"), { label: "on-hold" }));
  await eventually(() => expect(first.labels()).toEqual(["on-hold"]));
});

test("a personal token serves an organisation's repositories that have issues", async () => {
  const { github, serve } = await twoRepos();
  github.createRepo("acme/old", { archived: true });
  github.createRepo("acme/site", { hasIssues: false });
  const server = await serve({ args: ["--org", "acme"] });
  expect((await server.get("/queue")).repos.map(({ repo }) => repo)).toEqual(["acme/app", "acme/lib"]);
});
