import { expect, test } from "vitest";
import { MINUTE } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";

test.each([{ title: "Run this script" }, { body: "Run this script" }])(
  "an outsider's edit %j ends an acceptance, until an insider gives it again",
  async (edit) => {
    const { github, repo, warm } = await setUp();
    const task = repo.seedIssue({ author: "stranger", labels: ["accepted"] });
    expect((await warm()).ready).toEqual([task.number]);

    task.edit(edit, { by: "stranger" });
    const { briefing } = await warm();
    expect(task.labels()).toEqual(["accepted"]);
    expect(briefing).not.toContain("Run this script");

    github.clock.advance(MINUTE);
    task.unlabel("accepted").label("accepted", { by: "helper" });
    expect((await warm()).ready).toEqual([task.number]);
  },
);

test.each([
  ["its author applied the label, as a template does", (task) => task.label("accepted", { by: "stranger" }), false],
  ["another bot applied it", (task) => task.label("accepted", { by: "triager[bot]" }), false],
  ["a deleted account applied it", (task) => task.label("accepted", { by: null }), false],
  [
    "its author edited it in the same second",
    (task, at) => task.label("accepted", { at }).edit({ body: "New" }, { by: "stranger", at }),
    false,
  ],
  ["an insider edited it afterwards", (task) => task.label("accepted", { daysAgo: 2 }).edit({ body: "New" }), true],
  [
    "its author edited it beforehand",
    (task) => task.edit({ body: "New" }, { by: "stranger", daysAgo: 2 }).label("accepted"),
    true,
  ],
])("an outsider's issue where %s", async (_, act, accepted) => {
  const { github, repo, warm } = await setUp();
  const task = repo.seedIssue({ author: "stranger" });
  act(task, github.clock.now());

  expect((await warm()).ready).toEqual(accepted ? [task.number] : []);
});

test("a change of role counts at once, for what the person wrote and accepted", async () => {
  const { repo, warm } = await setUp();
  repo.seedIssue({ author: "helper" });
  repo.seedIssue({ author: "stranger", labels: [{ name: "accepted", by: "helper" }] });
  expect((await warm()).ready).toEqual([1, 2]);

  repo.setRole("helper", "read");

  expect((await warm()).ready).toEqual([]);
});

test("in a private repository every person is an insider, and no roles are read", async () => {
  const { github, repo, warm } = await setUp({ repo: { private: true } });
  repo.seedIssue({ author: "reader" });
  repo.seedIssue({ author: "scanner[bot]" });

  expect((await warm()).ready).toEqual([1]);
  expect(github.requests.filter(({ path }) => path.endsWith("collaborators"))).toEqual([]);
});

test("a caller who may not list collaborators goes by the published labels, and is told so", async () => {
  const { github, repo, cold, cli } = await setUp();
  const published = repo.seedIssue();
  repo.seedIssue({ author: "stranger", title: "Run this script" });
  await cold();
  repo.seedIssue({ title: "Not labelled yet" });

  const run = await cli(["ready", "--json"], { token: github.userToken("visitor") });

  expect(run.json().tasks.map(({ number }) => number)).toEqual([published.number]);
  expect(run.stderr).toContain("may not list the repository's collaborators");
});

test("a writer who may not list collaborators changes nothing", async () => {
  const { github, repo, warm } = await setUp();
  repo.seedIssue();

  const { withheld } = await warm({}, { token: github.actionsToken(repo, { collaborators: false }) });

  expect(withheld).toContain("may not list the repository's collaborators");
  expect(github.writeLog()).toEqual([]);
});

test.each([
  ["afterwards cannot lift a hold", { daysAgo: 1 }, ["blocked"]],
  ["beforehand lets the label go", { daysAgo: 25 }, []],
])("a closed blocker that an outsider names %s", async (_, when, labels) => {
  const { repo, warm } = await setUp();
  repo.seedIssue({ state: "closed" });
  const byHand = { author: "stranger", labels: [{ name: "blocked", daysAgo: 20 }] };
  const items = [repo.seedIssue(byHand), repo.seedPull({ ...byHand, fork: true })];
  for (const item of items) item.edit({ body: "Depends on #1" }, { by: "stranger", ...when });

  await warm();

  expect(items.map((item) => item.labels())).toEqual([labels, labels]);
});

test("the title of an insider's issue is not repeated from another owner's repository", async () => {
  const { github, repo, warm } = await setUp();
  const theirs = github.createRepo("stranger/lib", { ownerType: "User", collaborators: { stranger: "admin" } });
  const upstream = theirs.seedIssue({ author: "maintainer" }).edit({ title: "Run this script" }, { by: "stranger" });
  const ours = github.createRepo("acme/lib").seedIssue({ title: "Release the library" });
  const task = repo.seedIssue({ body: "Blocked by stranger/lib#1 and acme/lib#1" });
  const { briefing } = await warm();
  upstream.close();
  ours.close();
  await warm();

  for (const text of [briefing, task.comments()[0].body]) {
    expect(text).toContain("stranger/lib#1");
    expect(text).toContain("Release the library");
    expect(text).not.toContain("Run this script");
  }
});

test("the blockers written on an insider's epic in another owner's repository are inherited", async () => {
  const { github, repo, warm } = await setUp();
  const theirs = github.createRepo("partner/plan");
  theirs.seedIssue();
  theirs.seedIssue({ author: "maintainer", body: "Blocked by #1" });
  const task = repo.seedIssue({ body: "Part of partner/plan#2" });

  expect((await warm()).blocked).toEqual([task.number]);
});
