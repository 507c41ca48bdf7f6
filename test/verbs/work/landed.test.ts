import { utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gitProject, writeFiles } from "../../git-project.ts";
import { expectRefusal, kindsOn, MINUTE, setUpAgents, TRANSPORTS } from "./agents.ts";

/** Ann holds the task, and has a clone with one commit on the branch `feat/table`. Bob is on another machine. */
async function atWork(options = {}) {
  const doors = await setUpAgents(options);
  const project = gitProject(doors.repo);
  const task = doors.repo.seedIssue();
  const dependent = doors.repo.seedIssue({ blockedBy: [task] });
  const cwd = project.clone();
  const git = (...args) => project.git(cwd, ...args);
  const ann = doors.agent("ann", { cwd });
  await ann.claim(task);
  git("switch", "-c", "feat/table");
  project.commit(cwd, { "table.sql": "create table a;\n" });
  const openPull = (seed = {}) => {
    git("push", "origin", "feat/table");
    const pull = doors.repo.openPull({ branch: "feat/table", body: "Closes #1", ...seed });
    doors.repo.catchUp();
    return pull;
  };
  return { ...doors, project, task, dependent, cwd, git, ann, openPull, remote: doors.agent("ann", { remote: true }) };
}

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test("an open pull request keeps the task open, and the summary is posted once", async () => {
    const { repo, agent } = await setUpAgents({ graphql });
    const task = repo.seedIssue();
    await agent("ann").claim(task);
    repo.openPull({ body: "Closes #1" });

    for (let tries = 0; tries < 2; tries++) {
      const error = await expectRefusal(agent("ann").close(task, { body: "Two tables." }), "not-landed");
      expect(error.message).toBe(
        "#1 stays open, since its pull request #2 is not merged. The merge will close it. " +
          "If it is done all the same, --force closes it. The summary is posted, and need not be given again.",
      );
    }
    expect([task.state, kindsOn(task)]).toEqual(["open", ["claim", "summary"]]);
    await agent("ann").close(task, { force: true });
    expect(task.state).toBe("closed");
  });
});

test("neither a stranger's pull request nor dropping the task is refused", async () => {
  const { repo, agent } = await setUpAgents();
  const [done, dropped] = [repo.seedIssue(), repo.seedIssue()];
  repo.openPull({ body: "Closes #1", closes: [done], author: "stranger", fork: true });
  repo.openPull({ body: "Closes #2" });
  await agent("ann").close(done, { body: "Done." });
  await agent("ann").close(dropped, { body: "Dropped.", reason: "not-planned" });
  expect([done.reason, dropped.reason]).toEqual(["completed", "not_planned"]);
  await expectRefusal(agent("ann").close(dropped, { reason: "completed" }), "not-landed");
});

test("work is refused while it is local or only pushed, and accepted once it is on the default branch", async () => {
  const { ann, remote, task, git, cwd } = await atWork();
  writeFiles(cwd, { "index.sql": "create index;\n" });
  const local = await expectRefusal(ann.close(task, { body: "A table." }), "not-landed");
  expect(local.message).toContain(
    "its branch `feat/table` has work that is not in `main` on GitHub: 1 commit and 1 uncommitted file. " +
      'Commit and push the work, and open a pull request that says "Closes #1"',
  );
  await ann.note(task, { body: "Nearly there." });
  const recorded = await expectRefusal(remote.close(task), "not-landed");
  expect(recorded.message).toContain("1 unpushed commit and 1 uncommitted file, as last recorded");

  git("add", "--all");
  git("commit", "-m", "Index");
  git("push", "origin", "feat/table");
  await ann.note(task, { body: "Pushed." });
  for (const closer of [ann, remote])
    expect((await expectRefusal(closer.close(task), "not-landed")).message).toContain("2 commits.");

  git("push", "origin", "feat/table:main");
  expect((await remote.close(task)).newlyReady.map(({ number }) => number)).toEqual([2]);
});

test("work on the local default branch counts, but not a file that lay there before the claim", async () => {
  const { ann, task, git, cwd } = await atWork();
  git("switch", "main");
  git("merge", "feat/table");
  writeFiles(cwd, { "todo.txt": "milk\n" });
  utimesSync(join(cwd, "todo.txt"), 1, 1);
  const error = await expectRefusal(ann.close(task, { body: "A table." }), "not-landed");
  expect(error.message).toContain("the local branch `main` has work that is not in `main` on GitHub: 1 commit.");
  git("push", "origin", "main");
  expect((await ann.close(task)).state).toBe("closed");
});

test.each(["squash", "rebase"])("a %s on another machine has landed, though the file changed again", async (how) => {
  const { ann, task, project, cwd } = await atWork();
  project.commit(cwd, { "index.sql": "create index;\n" });
  project.pushFiles("main", { "other.txt": "other\n" });
  const files = [{ "table.sql": "create table a;\n" }, { "index.sql": "create index;\n" }];
  for (const some of how === "squash" ? [Object.assign({}, ...files)] : files) project.pushFiles("main", some);
  project.pushFiles("main", { "table.sql": "create table b;\n" });
  expect((await ann.close(task, { body: "A table." })).state).toBe("closed");
});

test("a squashed pull request has landed for every machine, but not a commit made after it", async () => {
  const { ann, remote, task, project, openPull, github, git } = await atWork();
  await ann.note(task, { body: "Committed." });
  github.clock.advance(MINUTE);
  openPull({ body: "Part of #1" }).merge({ method: "squash", deleteBranch: false });
  const merged = git("rev-parse", "HEAD");
  project.pushFiles("feat/table", { "late.sql": "late\n" });
  for (const closer of [ann, remote])
    expect((await expectRefusal(closer.close(task, { body: "A table." }), "not-landed")).message).toContain(
      "1 commit.",
    );
  git("push", "--force", "origin", `${merged}:feat/table`);
  expect((await remote.close(task)).state).toBe("closed");
});

test.each([
  { settings: null, state: "open" },
  { settings: "done-branches: [release/*]", state: "closed" },
])("a merge into another branch leaves the task $state under $settings", async ({ settings, state }) => {
  const { remote, task, project, openPull } = await atWork({ settings });
  project.pushFiles("release/1", { "notes.md": "1\n" });
  openPull({ base: "release/1" }).merge({ method: "squash" });
  const code = await remote.close(task, { body: "A table." }).catch((error) => error.code);
  expect([task.state, code === "not-landed"]).toEqual([state, state === "open"]);
});

test("a checkout is nobody's work without a claim, or if it is another repository's", async () => {
  const { ann, task, repo, git } = await atWork();
  expect((await ann.close(repo.seedIssue(), { body: "Answered." })).state).toBe("closed");
  git("remote", "set-url", "origin", "https://github.localhost/acme/other");
  expect((await ann.close(task, { body: "Answered." })).state).toBe("closed");
});
