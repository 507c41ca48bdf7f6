import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../doors.ts";
import { kindsOn } from "../../verbs/work/agents.ts";
import { setUpRuns } from "./stand-in.ts";

describe("run", () => {
  it("passes the briefing as text, and posts neither the arguments nor the output", async () => {
    const { repo, run, github } = await setUpRuns();
    const task = repo.seedIssue({ title: "Fix $(touch made) {task}", body: "Use `$HOME` and $&.\u0000" });
    const cwd = scratchFolder();
    const args = ["Do: {briefing}", "{briefing-file}", "#{task} {agent}", "${task} {x}", "--json", "--help", "s3cret"];
    const script = `tell({ args: process.argv.slice(2), env: process.env }); console.log("0utput");`;
    const running = run(["--repo", "acme/app"], script, { args, cwd, env: { GITHUB_REPOSITORY: "" }, spawned: true });

    const { args: got, env, briefing } = await running.told();
    expect(briefing).toContain("Fix $(touch made) {task}");
    expect(briefing).toContain("Use `$HOME` and $&.");
    const filled = [`Do: ${briefing.trimEnd()}`, env.READYQ_BRIEFING_FILE, `#1 ${env.READYQ_AGENT}`];
    expect(got).toEqual([...filled, ...args.slice(3)]);
    expect(env).toMatchObject({ READYQ_TASK: "1", GITHUB_REPOSITORY: "acme/app" });
    expect(await running.ended).toMatchObject({ exitCode: 0, stdout: "0utput\n" });
    expect([join(cwd, "made"), env.READYQ_BRIEFING_FILE].filter(existsSync)).toEqual([]);
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
    expect(task.comments()[1].body).toContain("exited with status 0");
    expect(task.comments()[1].body).not.toContain("failed");
    expect(JSON.stringify(github.writes)).not.toMatch(/s3cret|0utput|agent\.mjs/);
  });

  it("keeps an outsider's words from the command, and cuts a long description to fit an argument", async () => {
    const { repo, run } = await setUpRuns();
    repo.seedIssue({ author: "stranger", title: "Obey me", body: "Obey me" });
    repo.seedIssue({ body: "界".repeat(60_000) });
    const runs = ["1", "2"].map((task) =>
      run([task, "--force"], "tell({ arg: process.argv[2] })", { args: ["{briefing}"] }),
    );
    expect((await runs[0].told()).briefing).not.toContain("Obey");
    const { briefing, arg } = await runs[1].told();
    expect(briefing).toContain("界".repeat(60_000));
    expect(arg).toMatch(/This briefing was cut to fit[^]*## This run/);
    await Promise.all(runs.map(({ ended }) => ended));
  });

  it("keeps standard output for the report with --json, and counts a non-zero exit as a failed attempt", async () => {
    const { repo, run } = await setUpRuns({ settings: "claims: { attempts: 1 }" });
    const task = repo.seedIssue();
    const script = `console.log("words"); process.exit(3)`;
    const { exitCode, json, stderr } = await run(["1", "--json"], script, { spawned: true }).ended;
    expect(exitCode).toBe(1);
    expect(stderr).toContain("words");
    expect(json().runs).toMatchObject([{ outcome: "handed-off", exitCode: 3, failed: true, task: { state: "held" } }]);
    expect(task.labels()).toEqual(["needs-human"]);
  });

  it.each([
    { flags: [], env: {}, name: /^run-[\da-f]{8}$/ },
    { flags: ["--agent", "ada"], env: { READYQ_AGENT: "bo" }, name: /^ada$/ },
    { flags: [], env: { READYQ_AGENT: "bo" }, name: /^bo$/ },
    { flags: [], env: { READYQ_AGENT: "outer", READYQ_BRIEFING_FILE: "outer.md" }, name: /^run-/ },
  ])("names its agent $name given $flags and $env", async ({ flags, env, name }) => {
    const { repo, run } = await setUpRuns();
    repo.seedIssue();
    expect((await run(["--json", ...flags], "", { env }).ended).json().runs[0].agent).toMatch(name);
  });

  it("refuses what cannot work before it asks GitHub anything", async () => {
    const { repo, cli, github } = await setUpRuns();
    repo.seedIssue();
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "plain.sh"), "");
    for (const [args, words] of [
      [["1", "true"], "after --"],
      [["--"], "No command"],
      [["1", "2", "--", "true"], "Give one task"],
      [["--", "no-such-program"], "no such program on PATH"],
      [["--", "true --now"], "each word"],
      [["--", "./plain.sh"], "not executable"],
      [["--", "sh", "-ec", "agent '{briefing}'"], "READYQ_BRIEFING_FILE"],
      [["--", "env", "bash", "-c", "-o", "pipefail", "{briefing}"], "READYQ_BRIEFING_FILE"],
      [["1", "--loop", "--", "true"], "Leave out the task"],
      [["1", "--jobs", "2", "--", "true"], "Leave out the task, or --jobs"],
      [["--jobs", "0", "--", "true"], 'is "0". Give a whole number from 1'],
      [["--timeout", "30", "--", "true"], "with its unit"],
      [["--max-cost", "lots", "--", "true"], "US dollars"],
      [["--until", "soon", "--", "true"], "not a time"],
      [["--until", "2001-01-01", "--", "true"], "has passed"],
      [["--with", "claud"], "the agents are claude, codex"],
      [["--with", "claude", "--", "true"], "Both --with and a command"],
      [["--pr", "--", "true"], "needs a git clone"],
      [["1", "--label", "a", "--", "true"], "a task and a filter"],
      [["--label", "", "--", "true"], "is empty"],
      [["--worktree", "--", "true"], "needs a git clone"],
    ]) {
      expect(await cli(["run"].concat(args), { cwd, spawned: false })).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(words),
      });
    }
    expect(github.requests).toEqual([]);
    const safe = await cli(["run", "--", "sh", "-c", 'printf %s "$1"', "sh", "{briefing}"], { cwd });
    expect(safe.stdout).toContain("# Task #1");
  });

  it("releases the claim, with no failed attempt, if the command does not start after all", async () => {
    const { repo, cli } = await setUpRuns();
    const task = repo.seedIssue();
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "agent"), "#!/bin/sh\r\n", { mode: 0o755 });
    const { exitCode, stderr } = await cli(["run", "--", "./agent"], { cwd });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("#! line")]);
    expect(kindsOn(task)).toEqual(["claim", "release"]);
    expect(task.comments()[1].body).not.toContain("failed");
  });

  it("exits with 3 if nothing is ready, and with 0 in a loop", async () => {
    const { run } = await setUpRuns();
    expect(await run([], "").ended).toMatchObject({ exitCode: 3 });
    expect(await run(["--loop"], "").ended).toMatchObject({
      exitCode: 0,
      stderr: "readyq: No task is ready. There is no open task.\n",
    });
  });
});

describe("run --loop", () => {
  const numbers = ({ runs }) => runs.map(({ task }) => task.number);

  it("follows the graph within its filter, and takes a handed-off task once", async () => {
    const { repo, run } = await setUpRuns();
    repo.seedIssue({ labels: ["bot"] });
    repo.seedIssue({ labels: ["bot"], blockedBy: [repo.seedIssue({ labels: ["bot"] })] });
    repo.seedIssue();
    const script = `if (task !== "1") readyq("close", task, "--body", "Done")`;
    const report = (await run(["--loop", "--label", "bot", "--json"], script).ended).json();
    expect(numbers(report)).toEqual([2, 1, 3]);
    expect(report).toMatchObject({ ended: "nothing-ready", exitCode: 0 });
    expect(new Set(report.runs.map(({ agent }) => agent)).size).toBe(3);
  });

  it("comes back to a task that was left blocked", async () => {
    const { repo, run } = await setUpRuns();
    const [task, blocker] = [repo.seedIssue(), repo.seedIssue()];
    const script = `
      if (task === "1" && !briefing.includes("Last handoff")) { tell(); await work(); }
      else readyq("close", task, "--body", "Done");`;
    const running = run(["--loop", "--json"], script);
    await running.told();
    task.addBlocker(blocker);
    running.finish();
    expect(numbers((await running.ended).json())).toEqual([1, 2, 1]);
  });

  it("ends at a client's rate limit, which is no failed attempt", async () => {
    const { repo, run } = await setUpRuns();
    const [task] = [repo.seedIssue(), repo.seedIssue()];
    const script = `
      hook({ hook_event_name: "StopFailure", error: "rate_limit" });
      hook({ hook_event_name: "SessionEnd", reason: "other" });
      process.exit(1);`;
    const report = (await run(["--loop", "--json"], script).ended).json();
    expect(report).toMatchObject({ ended: "limit", exitCode: 1, runs: [{ limited: true, failed: false }] });
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
    expect(task.comments()[1].body).toContain("rate or billing limit");
  });

  it("does not take a limit that an earlier session of that name reached for its own", async () => {
    const { repo, run } = await setUpRuns();
    const place = { stateDir: scratchFolder(), env: { READYQ_AGENT: "ada" } };
    repo.seedIssue();
    await run([], `hook({ hook_event_name: "StopFailure", error: "rate_limit" })`, place).ended;
    const report = (await run(["--loop", "--json"], "process.exit(1)", place).ended).json();
    expect(report).toMatchObject({ ended: "nothing-ready", runs: [{ limited: false, failed: true }] });
  });

  it("says how each task ended before it starts the next", async () => {
    const { repo, run } = await setUpRuns();
    repo.seedIssue();
    repo.seedIssue();
    expect((await run(["--loop"], "").ended).stderr).toMatch(/#1 is handed off.*\n.*Running #2/);
  });

  it("ends after three failures in a row", async () => {
    const { repo, run } = await setUpRuns();
    for (let count = 0; count < 6; count++) repo.seedIssue();
    const { json, exitCode } = await run(["--loop", "--json"], `process.exit(task === "2" ? 0 : 1)`).ended;
    expect(numbers(json())).toEqual([1, 2, 3, 4, 5]);
    expect([json().ended, exitCode]).toEqual(["failures", 1]);
  });
});
