import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { setUpDelivery } from "./work.ts";

it("starts rework on the pull request's branch, and keeps half a mending off it", async () => {
  const { finish, machine, project } = await setUpDelivery();
  const pull = await finish({ "a.txt": "a" });
  const head = pull.headSha;
  pull.setCheck("test", "failure");
  const first = await machine().begin();
  expect([first.branch, first.files()]).toEqual(["readyq/1", ["README.md", "a.txt"]]);
  first.write({ "half.txt": "" });
  expect(await first.deliver({ finished: false })).toMatchObject({ pushed: "readyq/1-unfinished", problem: null });
  expect([pull.headSha, pull.draft]).toEqual([head, false]);
  await first.hitLimit();

  const second = await machine().begin();
  second.write({ "rest.txt": "" });
  expect(await second.deliver()).toMatchObject({ pushed: "readyq/1", pull: { number: pull.number, draft: false } });
  expect([project.branches(), project.files("readyq/1")]).toEqual([
    ["main", "readyq/1"],
    ["README.md", "a.txt", "half.txt", "rest.txt"],
  ]);
});

it("leaves a pull request's conflict in the files, so that an agent needs no git to resolve it", async () => {
  const { finish, begin, project, cold } = await setUpDelivery();
  const pull = await finish({ "README.md": "mine\n" });
  project.pushFiles("main", { "README.md": "theirs\n" });
  await cold();
  const work = await begin();
  expect(work.notes).toContain('Conflicts must be resolved in "README.md"');
  work.write({ "README.md": "both\n" });
  expect((await work.deliver()).problem).toBeNull();
  pull.merge();
  expect(project.read("main", "README.md")).toBe("both");
});

it.each([true, false])("leaves a person's hold on a pull request under rework (draft: %s)", async (draft) => {
  const { finish, begin } = await setUpDelivery({ repo: { allowsAutoMerge: true, requiredChecks: ["test"] } });
  const pull = (await finish({ "a.txt": "a" })).setCheck("test", "failure");
  const work = await begin();
  if (draft) pull.setDraft(true);
  work.write({ "a.txt": "b" });
  expect((await work.deliver({ autoMerge: true })).pushed).toBe("readyq/1");
  expect([pull.draft, pull.autoMerge]).toEqual([draft, null]);
});

it("follows a person who has rewritten the branch", async () => {
  const { finish, begin, project } = await setUpDelivery();
  const pull = await finish({ "wrong.txt": "" });
  project.pushFiles("theirs", { "right.txt": "" });
  project.git(project.origin, "branch", "--force", "readyq/1", "theirs");
  pull.setCheck("test", "failure");
  expect((await begin()).files()).toEqual(["README.md", "right.txt"]);
});

it("starts over from the default branch after a rejection, and loses nothing of the rejected work", async () => {
  const { begin, project, pulls } = await setUpDelivery();
  const first = await begin();
  first.write({ "wrong.txt": "" });
  await first.deliver();
  first.write({ "unpushed.txt": "mine" });
  const rejected = pulls()[0].close();
  project.pushFiles("main", { "new.txt": "" });

  const second = await begin();
  expect([second.branch, second.files()]).toEqual(["readyq/1-after-2", ["README.md", "new.txt"]]);
  expect(readFileSync(join(/kept in (.*)\.$/m.exec(second.notes)[1], "unpushed.txt"), "utf8")).toBe("mine");
  second.write({ "right.txt": "" });
  expect((await second.deliver()).pull).toMatchObject({ number: 3, draft: false });
  expect(project.git(project.origin, "rev-parse", "readyq/1")).toBe(rejected.headSha);
});

it("opens no second pull request for a draft that is closed while the agent works", async () => {
  const { begin, pulls } = await setUpDelivery();
  const work = await begin();
  work.write({ "a.txt": "" });
  await work.deliver({ finished: false });
  pulls()[0].close();
  work.write({ "b.txt": "" });
  expect([(await work.deliver()).pushed, pulls().length]).toEqual(["readyq/1-unfinished", 1]);
});

it("brings in a blocker that has landed since the task's last turn", async () => {
  const { begin, finish, repo, task } = await setUpDelivery();
  const first = await begin();
  first.commit({ "a.txt": "a" });
  const blocker = repo.seedIssue();
  task.addBlocker(blocker);
  await first.handOff();
  (await finish({ "blocker.txt": "" }, blocker)).merge({ method: "squash" });
  expect((await begin()).files()).toEqual(["README.md", "a.txt", "blocker.txt"]);
});

it("never pushes to a done branch that the last agent was on", async () => {
  const { begin, project, cli } = await setUpDelivery({ settings: "done-branches: [release/*]" });
  const tip = project.pushFiles("release/1", { "old.txt": "" });
  const cwd = project.clone("--branch=release/1");
  await cli(["claim", 1, "--agent", "earlier"], { cwd });
  await cli(["handoff", 1, "--agent", "earlier", "--body", "Not begun"], { cwd });
  const work = await begin();
  work.write({ "a.txt": "" });
  expect([(await work.deliver()).pushed, project.git(project.origin, "rev-parse", "release/1")]).toEqual([
    "readyq/1",
    tip,
  ]);
});

it("stacks on the pull request below, with no auto-merge into its branch", async () => {
  const repoOptions = { allowsAutoMerge: true, requiredChecks: ["test"] };
  const { begin, finish, repo, task, project } = await setUpDelivery({
    settings: "pull-requests: { stack: 3 }",
    repo: repoOptions,
  });
  const above = repo.seedIssue({ blockedBy: [task] });
  const lower = (await finish({ "lower.txt": "" })).setCheck("test", "success").setConflicts(false);
  const work = await begin(above);
  expect([work.branch, work.files()]).toEqual(["readyq/2", ["README.md", "lower.txt"]]);
  expect((await work.deliver()).pull).toBeNull();
  work.write({ "upper.txt": "" });
  const upper = repo.item((await work.deliver({ autoMerge: true })).pull.number);
  expect([upper.base, upper.autoMerge, project.files(lower.branch)]).toEqual([
    "readyq/1",
    null,
    ["README.md", "lower.txt"],
  ]);
  expect(work.notices.at(-1)).toContain("It would merge into readyq/1");
});

async function setUpStack() {
  const doors = await setUpDelivery({ settings: "pull-requests: { stack: 3 }" });
  const above = doors.repo.seedIssue({ blockedBy: [doors.task] });
  const lower = (await doors.finish({ "lower.txt": "" })).setCheck("test", "success").setConflicts(false);
  return { ...doors, above, lower, work: await doors.begin(above) };
}

it("offers only its own work once the pull request below is squashed", async () => {
  const { lower, work, repo, project } = await setUpStack();
  lower.merge({ method: "squash" });
  expect((await work.deliver()).pull).toBeNull();
  work.write({ "upper.txt": "" });
  repo.item((await work.deliver()).pull.number).merge();
  expect(project.files("main")).toEqual(["README.md", "lower.txt", "upper.txt"]);
});

it("lets nothing of a rejected pull request below land with the work above it", async () => {
  const { lower, work, above, begin, finish } = await setUpStack();
  work.write({ "upper.txt": "" });
  lower.close();
  expect(await work.deliver()).toMatchObject({ pushed: "readyq/2", pull: null });
  await work.handOff();
  (await finish({ "better.txt": "" })).merge();
  const again = await begin(above);
  expect([again.files(), again.notes]).toEqual([
    ["README.md", "better.txt"],
    expect.stringContaining("readyq/2 was stacked on #3"),
  ]);
});
