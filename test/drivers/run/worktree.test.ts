import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../doors.ts";
import { MINUTE } from "../../verbs/work/agents.ts";
import { checkout } from "../../verbs/work/checkout.ts";
import { isAlive, setUpRuns } from "./stand-in.ts";

const LOOK = `tell({ branch: git("branch", "--show-current"), files: git("ls-files", "--cached", "--others").split("\\n").sort() });`;
const commit = (name) => `writeFileSync("${name}", ""); git("add", "."); git("commit", "-m", "${name}");`;
const PUSH = `git("push", "origin", "HEAD");`;
const CLOSE = `readyq("close", task, "--force", "--body", "Done");`;

async function setUpClones() {
  const { repo, run } = await setUpRuns({ settings: "claims: { attempts: 9, cool-down: 0 }" });
  const task = repo.seedIssue();
  const home = checkout();
  const remote = home.git("remote", "get-url", "origin");
  home.git("-C", remote, "symbolic-ref", "HEAD", "refs/heads/main");
  const machine = (cwd) => {
    const stateDir = scratchFolder();
    return async (script, flags = ["--worktree"]) => {
      const running = run([...flags, "--json"], LOOK + script, { cwd, stateDir });
      const { json, stderr } = await running.ended;
      return { ...(await running.told()), ...json().runs[0], stderr };
    };
  };
  const other = scratchFolder();
  home.git("clone", "--single-branch", remote, other);
  return { task, home, here: machine(home.cwd), elsewhere: machine(other) };
}

describe("run --worktree", () => {
  it("starts from the default branch, and removes the worktree of a finished task that is pushed", async () => {
    const { home, here } = await setUpClones();
    home.git("switch", "-c", "mine");
    home.commit("private");
    const run = await here(commit("a") + PUSH + CLOSE);
    expect(run).toMatchObject({ branch: "readyq/1", files: ["first"], outcome: "finished", worktree: null });
    expect(existsSync(run.cwd)).toBe(false);
    expect(home.git("log", "-1", "--format=%s", "readyq/1")).toBe("a");
    expect(home.git("status", "--porcelain", "--branch")).toBe("## mine");
  });

  it("saves the ignored files that cannot be made again before it removes a worktree, and says where", async () => {
    const { here } = await setUpClones();
    const { savedFiles, worktree, stderr } = await here(`
      const { mkdirSync } = await import("node:fs");
      writeFileSync(".gitignore", ".env\\nresults/\\nnode_modules/\\n*.log\\n");
      for (const folder of ["results", "node_modules", "sub dir", ".ruff_cache"]) mkdirSync(folder);
      for (const file of [".env", "results/run.csv", "node_modules/a.js", "sub dir/é.log", ".ruff_cache/CACHEDIR.TAG"])
        writeFileSync(file, "kept");
      writeFileSync(".ruff_cache/.gitignore", "*");
      ${commit("a") + PUSH + CLOSE}`);
    expect([worktree, stderr]).toEqual([null, expect.stringContaining(savedFiles)]);
    expect(readdirSync(savedFiles, { recursive: true, encoding: "utf8" }).toSorted()).toEqual([
      ".env",
      "results",
      "results/run.csv",
      "sub dir",
      "sub dir/é.log",
    ]);
    expect(readFileSync(join(savedFiles, ".env"), "utf8")).toBe("kept");
  });

  it("saves a file whose edits git was told to overlook", async () => {
    const { here } = await setUpClones();
    const edit = `git("update-index", "--skip-worktree", "first"); writeFileSync("first", "mine");`;
    expect(readFileSync(join((await here(edit + CLOSE)).savedFiles, "first"), "utf8")).toBe("mine");
  });

  it("does not overwrite an ignored file with one that was pushed since", async () => {
    const { here, elsewhere } = await setUpClones();
    const ignore = `writeFileSync(".gitignore", ".env"); writeFileSync(".env", "mine");`;
    await here(ignore + commit("a") + PUSH);
    await elsewhere(`writeFileSync(".env", "theirs"); git("add", "-f", ".env");` + commit("b") + PUSH);
    expect(readFileSync(join((await here("")).worktree, ".env"), "utf8")).toBe("mine");
  });

  it("stops an earlier run's command that still works in the worktree", async () => {
    const { repo, run, github } = await setUpRuns();
    repo.seedIssue();
    const machine = { cwd: checkout().cwd, stateDir: scratchFolder() };
    const first = run(["--worktree"], "tell(); await work();", { ...machine, spawned: true });
    const { pid } = await first.told();
    // Frozen, it renews nothing and stops nothing, and its watchdog sees no death.
    first.signal("SIGSTOP");
    github.clock.advance(61 * MINUTE);
    const second = run(["--worktree", "--grace", "0"], "tell(); await work();", machine);
    await second.told();
    expect(isAlive(pid)).toBe(false);
    second.finish();
    expect((await second.ended).stderr).toContain(`process ${pid}`);
  });

  it.each([
    ["a commit", commit("a")],
    [
      "a file that git is told not to show",
      `git("config", "status.showUntrackedFiles", "no"); writeFileSync("a", "");`,
    ],
  ])("keeps a finished task's worktree for %s", async (_, script) => {
    const { here } = await setUpClones();
    expect(existsSync(join((await here(script + CLOSE)).worktree, "a"))).toBe(true);
  });

  it("continues the recorded branch on another machine, and back on the first", async () => {
    const { here, elsewhere, task } = await setUpClones();
    await here(`git("switch", "-c", "fix/it");` + commit("a") + PUSH + `writeFileSync("draft", "");`);
    expect(task.comments()[1].body).toContain("Branch `fix/it`");
    expect(await elsewhere(commit("b") + PUSH)).toMatchObject({ branch: "fix/it", files: ["a", "first"] });
    expect(await here("")).toMatchObject({ branch: "fix/it", files: ["a", "b", "draft", "first"] });
  });

  it("merges what was pushed since into unpushed work", async () => {
    const { here, elsewhere } = await setUpClones();
    await here(commit("a") + PUSH + commit("unpushed"));
    await elsewhere(commit("b") + PUSH);
    expect((await here("")).files).toEqual(["a", "b", "first", "unpushed"]);
  });

  it("makes a deleted worktree again, with its commits, while the remote is out of reach", async () => {
    const { here, home } = await setUpClones();
    rmSync((await here(commit("a"))).worktree, { recursive: true });
    home.git("remote", "set-url", "origin", join(scratchFolder(), "gone"));
    expect(await here("")).toMatchObject({ files: ["a", "first"], stderr: expect.stringContaining("Could not fetch") });
  });

  it("branches off a recorded branch that is checked out elsewhere, and never works on the default branch", async () => {
    const first = await setUpClones();
    await first.here(`git("switch", "-c", "busy");` + commit("a"), []);
    expect(await first.here("")).toMatchObject({ branch: "readyq/1", files: ["a", "first"] });

    const second = await setUpClones();
    await second.elsewhere("", []);
    second.home.git("switch", "--detach");
    expect(await second.here("")).toMatchObject({ branch: "readyq/1" });
  });
});
