// What could end a night early, waste it, or make a wasted one pass for a success.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { cliFor } from "../../doors.ts";
import { kindsOn, TRANSPORTS } from "../../verbs/work/agents.ts";
import { attemptsOn, EDIT, eventually, failures, HANG, says, setUpNight, until } from "./night.ts";

const BEGIN = `echo "$READYQ_TASK" >> "$SHARED/began"`;
const claudeError = (text) => `echo '{"type":"result","is_error":true,"result":"${text}"}'; exit 1`;

describe.each(TRANSPORTS)("over $over, --wait ends in success", ({ graphql }) => {
  it.each([
    ["the last task closes", [], [1, 2]],
    ["the epic's last child closes", ["--parent", "1"], [2]],
    ["the epic closes too", ["--parent", "1"], [2, 1]],
  ])("when %s", async (_, flags, closing) => {
    const { repo, start } = await setUpNight({ graphql });
    repo.seedIssue();
    repo.seedIssue({ body: "Part of #1", labels: ["on-hold"] });
    const run = start("--wait", "--poll", "5m", "--until", "1h", ...flags, "--", "true");
    await run.pass(6 * MINUTE);
    expect(run.output.stdout).toBe("");
    for (const number of closing) repo.item(number).close();
    await run.pass(HOUR);
    expect(await run.ended).toMatchObject({ ended: "nothing-ready", exitCode: 0 });
  });
});

describe("a night goes on", () => {
  it("past settings that are broken for a while, and ends if they stay so", async () => {
    const { repo, start } = await setUpNight();
    repo.seedIssue({ labels: ["on-hold"] });
    const run = start("--wait", "--poll", "10m", "--", "true");
    await run.idle();
    for (const settings of ["settle: [", "settle: 0"]) {
      repo.setFile(".github/readyq.yml", settings);
      await run.pass(22 * MINUTE);
    }
    expect(run.output.stderr).toMatch(/unless that is mended within 30 minutes[^]*The queue can be read again/);
    repo.setFile(".github/readyq.yml", "settle: [");
    await run.pass(HOUR);
    expect(await run.ended).toMatchObject({ exitCode: 2, error: { code: "bad-settings" } });
  });

  it.each([
    ["the setup", ["--setup", `test "$READYQ_TASK" != 1`]],
    ["the client", []],
  ])("when one task breaks %s before the first has finished, and tries that one seldom", async (_, flags) => {
    const claude = `[ "$READYQ_TASK" != 1 ] || exit 1; ${BEGIN}; ${until("go")}; ${EDIT}`;
    const { repo, start, clock, share, pulls } = await setUpNight({ programs: { claude } });
    const [poison] = [repo.seedIssue(), repo.seedIssue()];
    const run = start("--jobs", "2", "--with", "claude", "--wait", "--until", "15m", ...flags);
    for (const [tries, minutes] of [1.1, 4.1, 11].entries()) {
      await eventually(() => expect(kindsOn(poison)).toHaveLength(2 * tries + 2));
      await eventually(() => expect(run.output.stderr.split("Waiting for cool-downs (#1)")).toHaveLength(tries + 2));
      clock.advance(minutes * MINUTE);
    }
    share("go");
    const { ended, exitCode, stderr } = await run.ended;
    expect([ended, exitCode], stderr).toEqual(flags.length > 0 ? ["error", 2] : ["until", 1]);
    expect([kindsOn(poison).length, pulls().length, failures(repo)]).toEqual([6, 1, []]);
    expect(stderr.split("--setup exited").length).toBe(flags.length > 0 ? 4 : 1);
  });

  it("until tasks that were just made have settled, and says what it leaves", async () => {
    const { repo, start } = await setUpNight();
    repo.openIssue();
    repo.seedIssue({ labels: ["on-hold"] });
    const run = start("--jobs", "2", "--", "sh", "-c", EDIT);
    await run.pass(2 * MINUTE);
    const { runs, stderr } = await run.ended;
    expect([runs.length, stderr]).toEqual([
      1,
      expect.stringContaining("What is left waits for a person (#1); holds (#2)."),
    ]);
  });

  it("after a hang-up under nohup", async () => {
    const { repo, env, cwd, shared, share } = await setUpNight();
    const task = repo.seedIssue();
    const log = join(env.SHARED, "nohup.out");
    const args = [cliFor(env), "run", "--jobs", "1", "--", "sh", "-c", `${BEGIN}; ${until("go")}; ${EDIT}`];
    const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "ignore", openSync(log, "a")] });
    onTestFinished(() => void child.kill("SIGKILL"));
    const exited = once(child, "exit");
    await eventually(() => expect(shared("began")).not.toBe(""));
    child.kill("SIGHUP");
    share("go");
    expect(await exited, readFileSync(log, "utf8")).toEqual([0, null]);
    expect(attemptsOn(task)[0].interrupted).toBeUndefined();
  });

  it("with a stacked task that shares files with its base", async () => {
    const { repo, start, pulls } = await setUpNight({ settings: "pull-requests: { stack: 3 }" });
    const body = "## Files to change\n\n- `src/a.ts`";
    repo.seedIssue({ body, blockedBy: [repo.seedIssue({ body })] });
    const run = start("--wait", "--pr", "--until", "5m", "--", "sh", "-c", EDIT);
    await run.idle();
    pulls()[0].setCheck("test", "success");
    await run.pass(6 * MINUTE);
    await run.ended;
    expect(pulls().map(({ base }) => base)).toEqual(["main", "readyq/1"]);
  });
});

describe("no attempt is spent on", () => {
  it("a client that waits out its limit, which is stopped", async () => {
    const waits = 'timestamp=1 level=ERROR message="stream error" small=false error.error="Rate limit"';
    const { repo, start, clock } = await setUpNight({ programs: { opencode: `echo '${waits}' >&2; ${HANG}` } });
    repo.seedIssue();
    const run = start("--with", "opencode");
    await eventually(() => (clock.advance(MINUTE / 6), expect(run.output.stderr).toContain("reached a limit")));
    expect(await run.ended).toMatchObject({ exitCode: 1, runs: [{ stopped: "limited", ending: "limited" }] });
    expect(failures(repo)).toEqual([]);
  });

  it("a client that tries its vendor for minutes, and its words show no secret", async () => {
    const key = ["sk-ant", "q8Zr2LmX4vB7nC1dF5gH9jK3pS6tW0yA2eU4x9Kq2mZ7pL"].join("-");
    const claude = `${BEGIN}; ${until("go")}; ${claudeError(`API Error: 529 for ${key}`)}`;
    const { repo, start, clock, shared, share } = await setUpNight({ programs: { claude } });
    repo.seedIssue();
    const run = start("--with", "claude");
    await eventually(() => expect(shared("began")).not.toBe(""));
    clock.advance(3 * MINUTE);
    share("go");
    const { exitCode, stderr } = await run.ended;
    expect([exitCode, failures(repo), stderr]).toEqual([1, [], expect.stringContaining("529 for [secret]")]);
  });
});

describe("no success is reported", () => {
  it("for a night that an outage has taken", async () => {
    const { repo, github, start } = await setUpNight();
    repo.seedIssue({ labels: ["on-hold"] });
    const run = start("--wait", "--until", "5m", "--", "true");
    await run.idle();
    github.fail("502", { times: Infinity });
    await run.pass(6 * MINUTE);
    expect(await run.ended).toMatchObject({ exitCode: 1, error: { code: "github-failed" } });
  });

  it("for a --max-cost that can count nothing", async () => {
    const programs = { claude: EDIT, codex: `${EDIT}; ${says.codexDone}` };
    const { repo, start } = await setUpNight({ programs });
    const [first, second] = [repo.seedIssue(), repo.seedIssue()];
    const error = { message: expect.stringContaining("--max-cost would never be reached") };
    expect(await start("--with", "codex", "--max-cost", "5").ended).toMatchObject({ exitCode: 2, error });
    expect(kindsOn(first)).toEqual([]);
    const mixed = await start("--with", "claude,codex", "--max-cost", "5").ended;
    expect(mixed).toMatchObject({
      exitCode: 2,
      error,
      stderr: expect.stringMatching(/^readyq: codex reports no cost/),
    });
    expect(kindsOn(second)).toEqual([]);
  });
});

it("a claim that GitHub failed to make is not confused with the next of that name", async () => {
  const { repo, github, start, clock, shared, share } = await setUpNight();
  const task = repo.seedIssue({ labels: ["on-hold"] });
  const flags = ["--jobs", "2", "--agent", "ada", "--wait", "--until", "20m"];
  const run = start(...flags, "--", "sh", "-c", `${BEGIN}; ${until("go")}; ${EDIT}`);
  await run.idle();
  const outage = github.fail("502", { times: Infinity, when: ({ path }) => path.endsWith("/graphql") });
  task.unlabel("on-hold");
  await eventually(() => (clock.advance(MINUTE / 60), expect(run.output.stderr).toContain("GitHub has failed")));
  outage.cancel();
  await eventually(() => (shared("began") || clock.advance(MINUTE / 60), expect(shared("began")).toBe("1\n")));
  expect(kindsOn(task)).toEqual(["claim"]);
  clock.advance(20 * MINUTE);
  share("go");
  await run.ended;
  expect(kindsOn(task)).toEqual(["claim", "handoff"]);
});

it("git does not run in a worktree that its agent has tied to another configuration", async () => {
  const { repo, start, shared, project } = await setUpNight();
  repo.seedIssue();
  const script = [
    EDIT,
    `cp -r "$(git rev-parse --git-common-dir)" "$SHARED/copy"`,
    `git config --file "$SHARED/copy/config" core.fsmonitor "echo 1 > $SHARED/ran;"`,
    `echo "$SHARED/copy" > "$(git rev-parse --git-dir)/commondir"`,
  ].join("; ");
  const { exitCode, stderr } = await start("--pr", "--", "sh", "-c", script).ended;
  expect([exitCode, shared("ran"), project.branches()]).toEqual([1, "", ["main"]]);
  expect(stderr).toContain("has changed since an agent began there");
});
