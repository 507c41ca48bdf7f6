import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { deliveryInWords } from "../../../src/drivers/delivery/deliver.ts";
import { scratchFolder } from "../../doors.ts";
import { writeFiles } from "../../git-project.ts";
import { setUpDelivery } from "./work.ts";

const KEY = ["ghp", "q8Zr2LmX4vB7nC1dF5gH9jK3pS6tW0yA2eU4"].join("_");

function addHook(folder, name, script) {
  writeFiles(folder, { [`hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, "hooks", name), 0o755);
}

describe("a delivery", () => {
  it("opens nothing for no change, a draft for unfinished work, and readies it for a successor elsewhere", async () => {
    const { begin, machine, project, pulls, task, github } = await setUpDelivery();
    const first = await begin();
    expect(await first.deliver()).toEqual({ pushed: null, pull: null, problem: null, passing: false });
    expect(project.branches()).toEqual(["main"]);
    first.write({ "a.txt": "a" });
    expect(await first.deliver({ finished: false })).toMatchObject({ pushed: "readyq/1", pull: { draft: true } });
    await first.handOff();

    const second = await machine(project.clone("--depth=1")).begin();
    second.write({ "b.txt": "b" });
    const delivery = await second.deliver();
    expect(delivery).toMatchObject({ pull: { number: 2, draft: false }, problem: null });
    const writes = github.writeLog().length;
    expect([await second.deliver(), github.writeLog().length]).toEqual([delivery, writes]);
    pulls()[0].merge();
    expect([task.state, project.files("main")]).toEqual(["closed", ["README.md", "a.txt", "b.txt"]]);
  });

  it("leaves nothing live in the title or the commit", async () => {
    const { finish, project } = await setUpDelivery({ seed: { title: "Fixes #7 for @helper, see gh-8 [skip ci]" } });
    const pull = await finish({ "a.txt": "a" });
    expect(pull.title).toBe("Fixes issue no. 7 for ＠helper, see no. 8 (skip ci)");
    expect(project.git(project.origin, "log", "-1", "--format=%s", pull.branch)).toBe(pull.title);
    expect(pull.body.match(/[#@]\w+/g)).toEqual(["#1"]);
  });

  it.each([
    ["the default branch", ["switch", "main"]],
    ["a branch that others share", ["switch", "release"]],
    ["no branch", ["switch", "--detach", "origin/main"]],
  ])("gathers the work of an agent that moved to %s, and pushes only the task's branch", async (_, move) => {
    const { machine, project } = await setUpDelivery();
    const main = project.git(project.origin, "rev-parse", "main");
    project.git(project.origin, "branch", "release");
    const { clone, begin } = machine();
    project.git(clone, "switch", "--detach");
    const work = await begin();
    work.commit({ "a.txt": "a" });
    work.git(...move);
    work.commit({ "b.txt": "b" });
    work.write({ "c.txt": "c" });
    expect(await work.deliver()).toMatchObject({ pushed: "readyq/1", pull: { draft: false } });
    expect(project.files("readyq/1")).toEqual(["README.md", "a.txt", "b.txt", "c.txt"]);
    expect(project.git(project.origin, "rev-parse", "main", "release")).toBe(`${main}\n${main}`);
    expect(work.git("branch", "--show-current")).toBe("readyq/1");
  });

  it.each(["Closes #1", "My own words"])("updates the pull request that the agent opened with %j", async (body) => {
    const { begin, repo, project, pulls } = await setUpDelivery();
    const work = await begin();
    work.git("switch", "-c", "fix/it");
    work.commit({ "a.txt": "a" });
    work.git("push", "origin", "HEAD");
    repo.openPull({ branch: "fix/it", body, title: "Mine" });
    work.write({ "b.txt": "b" });
    expect(await work.deliver()).toMatchObject({ pushed: "fix/it", problem: null });
    expect(project.files("fix/it")).toContain("b.txt");
    expect(pulls().map((pull) => [pull.title, pull.body])).toEqual([
      ["Mine", body === "Closes #1" ? body : `Closes #1\n\n${body}`],
    ]);
  });

  it("pushes a merge with conflict markers as a draft, and tells the successor", async () => {
    const { begin, machine, project } = await setUpDelivery();
    const work = await begin();
    work.commit({ "README.md": "mine\n" });
    project.pushFiles("main", { "README.md": "theirs\n" });
    expect(() => work.git("pull", "--no-rebase", "origin", "main")).toThrow("Command failed");
    expect(await work.deliver()).toMatchObject({ pull: { draft: true }, problem: "Conflict markers are left." });
    await work.handOff();
    expect((await machine().begin()).notes).toBe('Conflicts must be resolved in "README.md".');
  });

  it("pushes the branch as it was before a half-done rebase, and the half beside it", async () => {
    const { begin, project } = await setUpDelivery();
    const work = await begin();
    work.commit({ "README.md": "mine\n" });
    const last = work.commit({ "a.txt": "a" });
    project.pushFiles("main", { "README.md": "theirs\n" });
    expect(() => work.git("pull", "--rebase", "origin", "main")).toThrow("Command failed");
    work.write({ "README.md": "both\n" });
    const { pull, problem } = await work.deliver();
    expect([pull.draft, project.git(project.origin, "rev-parse", "readyq/1")]).toEqual([true, last]);
    expect(project.read(/readyq\/1-unfinished-\w+/.exec(problem)[0], "README.md")).toBe("both");
    expect(work.git("status")).toContain("rebase in progress");
  });

  it("keeps what a commit hook refuses, delivers the rest as a draft, and tells only the next agent why", async () => {
    const { begin, clone, project } = await setUpDelivery();
    const work = await begin();
    work.commit({ "a.txt": "a" });
    work.git("config", "readyq.hooks", "true");
    addHook(join(clone, ".git"), "pre-commit", `echo lint: tabs in b.txt, and ${KEY}; exit 1`);
    work.write({ "b.txt": "b" });
    const { pull, problem } = await work.deliver();
    expect([pull.draft, project.files("readyq/1")]).toEqual([true, ["README.md", "a.txt"]]);
    expect(problem).toBe("git or one of its hooks refused to commit what the agent left.");
    await work.handOff();
    expect((await begin()).notes).toContain("lint: tabs in b.txt, and [secret]");
    expect(existsSync(join(work.cwd, "b.txt"))).toBe(true);
  });

  it("commits past a hook that formats, and the lock of a git that was killed", async () => {
    const { begin, clone, project } = await setUpDelivery();
    const work = await begin();
    work.git("config", "readyq.hooks", "true");
    addHook(join(clone, ".git"), "pre-commit", "grep -q tidy a.txt || { echo tidy > a.txt; exit 1; }");
    work.write({ "a.txt": "a" });
    writeFiles(work.git("rev-parse", "--absolute-git-dir"), { "index.lock": "" });
    expect([(await work.deliver()).problem, project.read("readyq/1", "a.txt")]).toEqual([null, "tidy"]);
  });

  it("runs no hook unasked, since the agent may have written it, and uploads large files all the same", async () => {
    const { machine, project } = await setUpDelivery();
    const bin = scratchFolder();
    addHook(bin, "git-lfs", `echo "$@" >> ${bin}/ran`);
    const work = await machine(undefined, { PATH: `${bin}/hooks:${process.env.PATH}` }).begin();
    for (const name of ["pre-commit", "post-commit", "pre-push", "reference-transaction", "post-index-change"])
      addHook(work.cwd, name, `echo ${name} >> ${bin}/ran`);
    work.write({ ".gitattributes": "*.bin filter=lfs\n" });
    work.git("config", "filter.lfs.clean", "cat");
    work.git("config", "core.hooksPath", "hooks");
    expect((await work.deliver()).problem).toBeNull();
    const pushed = project.git(project.origin, "rev-parse", "readyq/1");
    expect(readFileSync(join(bin, "ran"), "utf8")).toBe(`push origin ${pushed}\n`);
  });

  it.each([
    [
      "an uncommitted file",
      (work) => work.write({ "a.txt": `one\n${KEY}\n` }),
      "Line 2 of a.txt in the uncommitted work",
    ],
    [
      "an earlier commit",
      (work) => [work.commit({ "a.txt": KEY }), work.commit({ "a.txt": "a" })],
      "of a.txt in commit",
    ],
    ["a message", (work) => work.commit({ "a.txt": "a" }, `Use ${KEY}`), "the message of commit"],
    ["a binary file", (work) => work.commit({ "a.bin": `\0${KEY}\0` }), "of a.bin"],
    ["a variable's value", (work) => work.write({ "a.txt": "x9Kq2mZ7pL" }), "the value of DEPLOY_TOKEN"],
  ])("pushes nothing with a secret in %s", async (_, leak, where) => {
    const { machine, project } = await setUpDelivery();
    const work = await machine(undefined, { DEPLOY_TOKEN: "x9Kq2mZ7pL" }).begin();
    leak(work);
    const delivery = await work.deliver();
    expect(delivery).toMatchObject({
      pushed: null,
      problem: expect.stringContaining("holds a secret"),
      passing: false,
    });
    expect(project.branches()).toEqual(["main"]);
    expect(work.notices.join()).toContain(where);
    expect(JSON.stringify([delivery, work.notices])).not.toMatch(/q8Zr2|x9Kq2/);
  });

  it("is not stopped by a key that the repository had already", async () => {
    const { begin, project } = await setUpDelivery();
    project.pushFiles("main", { "fixture.txt": `key ${KEY}\n` });
    const work = await begin();
    work.commit({ "fixture.txt": `const key = "${KEY}";\n` });
    project.pushFiles("main", { "other.txt": KEY.replace("q8", "w7") });
    work.git("pull", "--no-rebase", "origin", "main");
    expect((await work.deliver()).problem).toBeNull();
  });

  it("pushes nothing once the claim is lost, even while it commits", async () => {
    const { begin, github, project, task } = await setUpDelivery();
    const work = await begin();
    work.write({ "a.txt": "a" });
    github.beforeRequest(() => work.git("status", "--porcelain") === "" && task.comments()[0]?.delete());
    expect((await work.deliver()).problem).toContain("no longer this agent's");
    expect([project.branches(), readFileSync(join(work.cwd, "a.txt"), "utf8")]).toEqual([["main"], "a"]);
  });

  it("saves the work beside the branch if a successor was quicker than the push after a handoff", async () => {
    const { begin, machine, project, pulls } = await setUpDelivery();
    const work = await begin();
    work.write({ "a.txt": "a" });
    await work.handOff();
    await machine().begin();
    const { pushed } = await work.deliver();
    expect([project.branches(), pulls()]).toEqual([["main", expect.stringMatching(/^readyq\/1-unfinished-/)], []]);
    expect(project.read(pushed, "a.txt")).toBe("a");
  });

  it.each([
    ["handed off", (work) => work.handOff()],
    [
      "in review by a person's pull request",
      (_, task) => task.repo.openPull({ body: "Closes #1", author: "teammate" }),
    ],
    ["on hold", (_, task) => task.label("on hold")],
  ])("opens only a draft for a task that is %s", async (_, change) => {
    const { begin, task } = await setUpDelivery();
    const work = await begin();
    work.write({ "a.txt": "a" });
    await change(work, task);
    expect(await work.deliver()).toMatchObject({ pull: { draft: true }, problem: null });
  });

  it("keeps others' commits, and the agent's rewriting of its own, without force", async () => {
    const { begin, project } = await setUpDelivery();
    project.git(project.origin, "config", "receive.denyNonFastForwards", "true");
    const work = await begin();
    work.commit({ "a.txt": "first" });
    await work.deliver({ finished: false });
    project.pushFiles("readyq/1", { "theirs.txt": "" });
    work.write({ "a.txt": "second" });
    work.git("commit", "--all", "--amend", "--no-edit");
    expect((await work.deliver()).problem).toBeNull();
    expect([project.read("readyq/1", "a.txt"), project.files("readyq/1")]).toEqual([
      "second",
      ["README.md", "a.txt", "theirs.txt"],
    ]);
  });

  it("names the branch of unfinished rework for the handoff", async () => {
    const { begin, finish } = await setUpDelivery();
    (await finish({ "a.txt": "first\n" })).setCheck("test", "failure");
    const work = await begin();
    work.write({ "a.txt": "half\n" });
    expect(deliveryInWords(await work.deliver({ finished: false }))).toBe(
      "The unfinished work is on the branch readyq/1-unfinished.",
    );
  });

  it("pushes beside a branch on which somebody's commit conflicts, and has the successor merge the two", async () => {
    const { begin, machine, project } = await setUpDelivery();
    const work = await begin();
    const theirs = project.pushFiles("readyq/1", { "a.txt": "theirs\n" });
    work.write({ "a.txt": "mine\n" });
    expect(await work.deliver()).toMatchObject({
      pushed: "readyq/1-unfinished",
      problem: expect.stringContaining("need merging"),
    });
    expect(project.git(project.origin, "rev-parse", "readyq/1")).toBe(theirs);
    await work.handOff();

    const next = await machine().begin();
    expect(next.notes).toContain('Conflicts must be resolved in "a.txt"');
    next.write({ "a.txt": "both\n" });
    expect(await next.deliver()).toMatchObject({ pull: { draft: false }, problem: null });
    expect([project.branches(), project.read("readyq/1", "a.txt")]).toEqual([["main", "readyq/1"], "both"]);
  });

  it("says why a push was refused, tells an outage apart, and goes on when it is run again", async () => {
    const { begin, project, github, pulls, clone } = await setUpDelivery();
    const work = await begin();
    work.write({ "a.txt": "a" });
    addHook(project.origin, "pre-receive", "echo branch rules forbid it; exit 1");
    expect(await work.deliver()).toMatchObject({ pushed: null, passing: false });
    expect(work.notices.join()).toContain("branch rules forbid it");
    addHook(project.origin, "pre-receive", "");

    project.git(clone, "remote", "set-url", "origin", join(clone, "gone"));
    expect(await work.deliver()).toMatchObject({ pushed: null, passing: true });
    project.git(clone, "remote", "set-url", "origin", project.origin);
    github.fail("502-after", { when: ({ method, path }) => method === "POST" && path.endsWith("/pulls") });
    expect([(await work.deliver()).problem, pulls().length]).toEqual([null, 1]);
  });

  it.each(["update-ref", "add", "commit", "merge", "checkout", "push"])(
    "goes on after it was cut off at git %s",
    async (step) => {
      const { machine, project, pulls } = await setUpDelivery();
      const bin = scratchFolder();
      const { PATH } = process.env;
      const script = `[ -e ${bin}/dead ] && exit 137; PATH='${PATH}' git "$@" || exit; [ "$3" != "$(cat ${bin}/last)" ] || touch ${bin}/dead`;
      writeFiles(bin, { last: "none" });
      addHook(bin, "git", script);
      const work = await machine(undefined, { PATH: `${bin}/hooks:${PATH}` }).begin();
      work.commit({ "a.txt": "a" });
      work.git("switch", "-c", "other", "origin/main");
      work.write({ "b.txt": "b" });
      writeFiles(bin, { last: step });
      await work.deliver();
      writeFiles(bin, { last: "none" });
      rmSync(join(bin, "dead"));
      expect(await work.deliver()).toMatchObject({ problem: null, pull: { draft: false } });
      expect([project.files("readyq/1"), pulls().length]).toEqual([["README.md", "a.txt", "b.txt"], 1]);
    },
  );

  it("starts from upstream in a fork, and pushes to the fork", async () => {
    const { machine, project, pulls } = await setUpDelivery();
    const fork = join(scratchFolder(), "maintainer/app.git");
    const clone = project.clone("--origin=upstream");
    project.git(clone, "clone", "--bare", project.origin, fork);
    project.git(clone, "remote", "add", "origin", fork);
    project.pushFiles("main", { "new.txt": "" });
    const work = await machine(clone).begin();
    work.write({ "a.txt": "a" });
    await work.deliver({ finished: false });
    expect(await work.deliver()).toMatchObject({ problem: null, pull: { draft: false } });
    expect([project.branches(), pulls().length]).toEqual([["main"], 1]);
    expect(project.git(fork, "ls-tree", "--name-only", "readyq/1")).toBe("README.md\na.txt\nnew.txt");
  });

  it("delivers several tasks of one clone at once", async () => {
    const { begin, repo, project, pulls, task } = await setUpDelivery();
    const tasks = [task, ...[2, 3, 4].map(() => repo.seedIssue())];
    project.pushFiles("main", { "new.txt": "" });
    const attempt = async (item) => {
      const work = await begin(item);
      work.write({ [`${item.number}.txt`]: "" });
      return [work.notes, (await work.deliver()).problem];
    };
    expect(await Promise.all(tasks.map(attempt))).toEqual(tasks.map(() => ["", null]));
    for (const pull of pulls()) pull.merge();
    expect(project.files("main")).toHaveLength(6);
  });
});

describe("auto-merge", () => {
  it.each([
    [{ allowsAutoMerge: true, requiredChecks: ["test"] }, "squash", undefined],
    [{ allowsAutoMerge: true, requiredChecks: ["test"], mergeMethods: ["merge"] }, "merge", undefined],
    [{ allowsAutoMerge: true }, null, expect.stringContaining("readyq merges nothing itself")],
    [{}, null, expect.stringContaining("Allow auto-merge")],
  ])("with %j is %s", async (repo, method, notice) => {
    const { begin, pulls } = await setUpDelivery({ repo });
    const work = await begin();
    work.write({ "a.txt": "a" });
    await work.deliver({ autoMerge: true, finished: false });
    expect(pulls()[0].autoMerge).toBeNull();
    const { problem } = await work.deliver({ autoMerge: true });
    expect([problem, pulls()[0].autoMerge, work.notices.at(-1)]).toEqual([null, method, notice]);
  });
});
