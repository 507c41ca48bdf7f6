import { globSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { runCli } from "../../doors.ts";
import { kindsOn } from "../../verbs/work/agents.ts";
import { attemptsOn, EDIT, eventually, failures, HANG, says, setUpNight, until } from "./night.ts";
import { isAlive } from "./stand-in.ts";

const summary = ({ runs }) => runs.map(({ task, client, ending }) => `#${task.number} ${client} ${ending}`);

describe("--jobs", () => {
  it("runs agents side by side, but none on a task that shares files with another's", async () => {
    const night = await setUpNight();
    const { repo, start, shared, share, pulls } = night;
    for (const file of ["a.ts", "a.ts", "b.ts"]) repo.seedIssue({ body: `## Files to change\n\n- \`src/${file}\`` });
    const script = `cat; echo "$READYQ_TASK" >> "$SHARED/began"; printf 'out \\033[2J'; ${until("go")}; ${EDIT}`;
    const run = start("--jobs", "3", "--pr", "--agent", "ada", "--", "sh", "-c", script);
    await eventually(() => expect(run.output.stderr).toContain("Waiting for work on the same files (#2)."));
    await eventually(() => expect(shared("began").split(/\s/).toSorted().join("")).toBe("13"));
    share("go");
    const { runs, totals, exitCode, stderr } = await run.ended;
    expect([exitCode, totals.finished, pulls().length]).toEqual([0, 3, 3]);
    expect(runs.find(({ task }) => task.number === 3).agent).toBe("ada-2");
    expect(readFileSync(runs[0].log, "utf8")).toBe("out \u001b[2J");
    expect(stderr).not.toContain("\u001b");
  });

  it("stops early, and not in success, if the agent does nothing", async () => {
    const { repo, start, pulls } = await setUpNight();
    for (let count = 0; count < 12; count++) repo.seedIssue();
    const { ended, exitCode, runs } = await start("--jobs", "2", "--wait", "--pr", "--", "true").ended;
    expect([ended, exitCode, pulls()]).toEqual(["failures", 1, []]);
    expect(runs.length).toBeLessThanOrEqual(4);
  });

  it("runs --setup once in each new worktree, and spends no attempt if it fails", async () => {
    const { repo, start, share, shared } = await setUpNight();
    for (let count = 0; count < 6; count++) repo.seedIssue();
    const setup = ["--setup", `echo "$READYQ_TASK" >> "$SHARED/set-up"; test -e "$SHARED/mended"`];
    const broken = await start("--jobs", "1", ...setup, "--", "true").ended;
    expect(broken).toMatchObject({
      exitCode: 2,
      error: { message: expect.stringContaining("--setup exited with status 1") },
    });
    expect([failures(repo), kindsOn(repo.item(1)), kindsOn(repo.item(4))]).toEqual([[], ["claim", "release"], []]);
    share("mended");
    for (let count = 0; count < 2; count++) await start("1", ...setup, "--", "sh", "-c", EDIT).ended;
    expect(shared("set-up")).toBe("1\n2\n3\n1\n");
  });

  it("takes no more than --max-tasks or --max-cost allow", async () => {
    const { repo, start } = await setUpNight({ programs: { claude: `${EDIT}; ${says.claudeDone(0.6)}` } });
    for (let count = 0; count < 6; count++) repo.seedIssue();
    const few = await start("--jobs", "3", "--wait", "--with", "claude", "--max-tasks", "2").ended;
    expect(few).toMatchObject({ ended: "max-tasks", exitCode: 0, totals: { finished: 2 } });
    const cheap = await start("--with", "claude", "--max-cost", "1").ended;
    expect(cheap).toMatchObject({ ended: "max-cost", totals: { finished: 2, cost: 1.2, tokens: 2000 } });
    expect(attemptsOn(repo.item(1))).toMatchObject([
      { ending: "finished", client: "claude", cost: 0.6, inputTokens: 900 },
    ]);
  });
});

describe("--with", () => {
  it("gives a limited client's task to the next on the same branch, and uses the first again after its reset", async () => {
    const { repo, start, install, clock, project, pulls } = await setUpNight();
    const limit = says.claudeLimit(clock.now() + 10 * MINUTE);
    install("claude", `echo a > claude.txt; if [ "$READYQ_TASK" = 1 ]; then ${limit}; fi; ${says.claudeDone(1)}`);
    install("codex", `test -e claude.txt && echo b > codex.txt; ${says.codexDone}`);
    const first = repo.seedIssue();
    repo.seedIssue({ blockedBy: [first] });
    const run = start("--with", "claude,codex", "--wait", "--poll", "5m");
    await run.pass(11 * MINUTE);
    expect(run.output.stderr).toMatch(
      /Waiting for claude's limit \(next try at \d\d:\d\d\); merges \(#1\); blockers \(#2\)/,
    );
    expect(project.files("readyq/1")).toEqual(["README.md", "claude.txt", "codex.txt"]);
    project.pushFiles("main", { "other.txt": "" });
    pulls()[0].merge();
    project.pushFiles("main", { "claude.txt": "changed" });
    await run.pass(6 * MINUTE);
    pulls()[1].merge();
    await run.pass(6 * MINUTE);
    const report = await run.ended;
    expect(summary(report)).toEqual(["#1 claude limited", "#1 codex finished", "#2 claude finished"]);
    expect([report.ended, report.exitCode, failures(repo)]).toEqual(["nothing-ready", 0, []]);
  });

  it("backs off from exit code 75, and reads agents only from this checkout", async () => {
    const { repo, start, localSettings, shared } = await setUpNight({ settings: "agents: { theirs: 'true' }" });
    repo.seedIssue();
    expect(await start("--with", "theirs").ended).toMatchObject({ exitCode: 2 });
    localSettings(`agents: { mine: [sh, -c, 'printf x >> "$SHARED/tries"; exit 75'] }`);
    const run = start("--with", "mine", "--wait", "--until", "45m");
    await run.pass(HOUR);
    expect(await run.ended).toMatchObject({ ended: "until", exitCode: 1, totals: { limited: 3, failed: 0 } });
    expect([shared("tries"), failures(repo)]).toEqual(["xxx", []]);
  });

  it("spends no attempt on a broken client, and goes on with the next", async () => {
    const programs = { claude: "echo 'Not logged in' >&2; exit 1", codex: `${EDIT}; ${says.codexDone}` };
    const { repo, start } = await setUpNight({ programs, settings: "claims: { attempts: 1 }" });
    for (let count = 0; count < 4; count++) repo.seedIssue();
    const { totals, exitCode, stderr } = await start("--with", "claude,codex", "--loop").ended;
    expect([exitCode, totals.finished, totals.failed, failures(repo)]).toEqual([0, 4, 3, []]);
    expect(stderr).toContain("claude keeps failing");
  });

  it("reads the limit of a typed client, and closes its standard input", async () => {
    const { repo, start, install, clock } = await setUpNight();
    install("claude", `cat; ${says.claudeLimit(clock.now() + HOUR)}`);
    for (let count = 0; count < 2; count++) repo.seedIssue();
    const report = await start("--loop", "--", "claude", "-p", "{briefing}").ended;
    expect(report).toMatchObject({ ended: "limit", exitCode: 1, runs: [{ limited: true, failed: false }] });
    expect(report.stderr).toContain('"type":"assistant"');
  });
});

describe("--wait", () => {
  it("stops an agent that hangs, and tries again after the cool-down", async () => {
    const { repo, start, shared, pulls } = await setUpNight();
    const task = repo.seedIssue();
    const script = `${EDIT}; [ -e "$SHARED/pid" ] || { echo $$ > "$SHARED/pid"; ${HANG}; }`;
    const run = start("--wait", "--pr", "--timeout", "5s", "--poll", "10m", "--until", "40m", "--", "sh", "-c", script);
    await eventually(() => expect(shared("pid")).not.toBe(""));
    await eventually(() => expect(run.output.stderr).toContain("Waiting for cool-downs (#1)."));
    expect([isAlive(Number(shared("pid"))), pulls()[0].draft]).toEqual([false, true]);
    await run.pass(29 * MINUTE);
    expect(attemptsOn(task)).toHaveLength(1);
    await run.pass(12 * MINUTE);
    expect(await run.ended).toMatchObject({ ended: "until", exitCode: 0 });
    expect([attemptsOn(task).map(({ ending }) => ending), pulls()[0].draft]).toEqual([
      ["timed-out", "finished"],
      false,
    ]);
  });

  it("waits for settling, an answer, checks and a merge, at no more than 30 requests an idle hour", async () => {
    const { repo, github, start, pulls } = await setUpNight();
    const task = repo.openIssue();
    const script = `grep -q "Use blue" "$READYQ_BRIEFING_FILE" && ${EDIT} || readyq ask "$READYQ_TASK" --body "Which colour?"`;
    const run = start("--wait", "--pr", "--", "sh", "-c", script);
    await run.pass(2 * MINUTE);
    expect(run.output.stderr).toMatch(/new tasks to settle \(#1\)[^]*Waiting for answers \(#1\)/);
    task.comment("Use blue.");
    await run.pass(MINUTE);
    const [pull] = pulls();
    pull.setCheck("test", null);
    await run.pass(2 * MINUTE);

    github.reset();
    await run.pass(HOUR);
    expect(github.requests.filter(({ status }) => status === 304).length, run.output.stderr).toBeGreaterThan(200);
    expect(github.requests.filter(({ status }) => status !== 304).length).toBeLessThanOrEqual(30);

    const red = pull.headSha;
    pull.setCheck("test", "failure");
    await run.pass(MINUTE);
    repo.catchUp();
    expect(pull.headSha, run.output.stderr).not.toBe(red);
    pull.merge();
    await run.pass(MINUTE);
    expect(await run.ended).toMatchObject({ exitCode: 0, totals: { asked: 1, finished: 2, failed: 0 } });
  });

  it("does not give a task that is always handed off to agents all night", async () => {
    const { repo, start } = await setUpNight({ settings: "claims: { attempts: 2 }" });
    repo.seedIssue();
    const run = start("--wait", "--worktree", "--poll", "1h", "--until", "3h", "--", "sh", "-c", EDIT);
    await run.pass(4 * HOUR);
    const { runs, stderr } = await run.ended;
    expect([runs.length, stderr]).toEqual([2, expect.stringContaining("Waiting for a person (#1).")]);
  });

  it("outlasts an outage while it waits, and one as an agent ends", async () => {
    const { repo, github, start, clock, shared, share, pulls } = await setUpNight();
    const task = repo.seedIssue({ labels: ["on-hold"] });
    const script = `echo 1 > "$SHARED/began"; ${until("go")}; ${EDIT}`;
    const run = start("--wait", "--pr", "--", "sh", "-c", script);
    await run.idle();
    let outage = github.fail("502", { times: Infinity });
    for (let minutes = 0; minutes < 3; minutes++) {
      const { fired } = outage;
      await run.pass(20 * MINUTE);
      expect(outage.fired).toBeGreaterThan(fired + 2);
    }
    task.unlabel("on-hold");
    outage.cancel();
    await eventually(() => (shared("began") === "" && clock.advance(MINUTE / 6), expect(shared("began")).not.toBe("")));

    outage = github.fail("502", { times: Infinity });
    share("go");
    await eventually(() => expect(run.output.stderr).toContain("is not delivered in full"));
    outage.cancel();
    await eventually(() => (clock.advance(MINUTE / 60), expect(run.output.stderr).toContain("#1 is in review")));
    pulls()[0].merge();
    await run.pass(5 * MINUTE);
    expect(await run.ended).toMatchObject({ exitCode: 0, runs: [{ ending: "finished" }] });
  });
});

describe("after kill -9", () => {
  it("the next run stops the agents, keeps their work, and waits for no lease", async () => {
    const { repo, env, cwd, start, shared, project } = await setUpNight();
    const tasks = [repo.seedIssue(), repo.seedIssue()];
    const stubborn = `trap '' TERM; echo half > half.txt; echo $$ >> "$SHARED/pids"; ${HANG}`;
    const killed = runCli(["run", "--jobs", "2", "--pr", "--grace", "2", "--", "sh", "-c", stubborn], { env, cwd });
    await eventually(() => expect(shared("pids")).toMatch(/^\d+\n\d+\n$/));
    killed.kill();
    await killed;

    const alone = `for pid in $(cat "$SHARED/pids"); do grep -qv ') Z ' /proc/$pid/stat && exit 1; done; ${EDIT}`;
    const report = await start("--jobs", "2", "--pr", "--grace", "1", "--", "sh", "-c", alone).ended;
    expect(report).toMatchObject({ exitCode: 0, totals: { finished: 2 } });
    expect(project.files("readyq/2")).toEqual(["README.md", "half.txt", "task-2.txt"]);
    expect(attemptsOn(tasks[0])).toMatchObject([{ ending: "handed-off", interrupted: true }, { ending: "finished" }]);
    expect(failures(repo)).toEqual([]);
  });

  it("the next run records what the attempt took, from its log", async () => {
    const programs = { claude: `${says.claudeDone(0.6)}; echo $$ > "$SHARED/pid"; ${HANG}` };
    const { repo, env, cwd, start, shared, stateDir } = await setUpNight({ programs });
    const task = repo.seedIssue();
    const killed = runCli(["run", "--with", "claude"], { env, cwd });
    const files = (folder) => globSync(join(stateDir, folder, "*/*"));
    const [log] = await eventually(() => (expect(shared("pid")).not.toBe(""), files("logs")));
    await eventually(() => expect(readFileSync(log, "utf8")).toContain("total_cost_usd"));
    killed.kill();
    await eventually(() => expect(readFileSync(log, "utf8")).toContain("The run was killed"));
    const { startedAt } = JSON.parse(readFileSync(files("runs")[0], "utf8")).note.work;
    utimesSync(log, new Date(), new Date(startedAt + 5 * MINUTE));
    await start("--loop", "--label", "on-hold", "--", "true").ended;
    expect(attemptsOn(task)).toMatchObject([{ interrupted: true, seconds: 300, cost: 0.6, inputTokens: 900 }]);
  });

  it.each(["addComment", "createPull", "updateComment"])(
    "at the write %s, the next run finishes the task",
    async (kind) => {
      const { repo, github, env, cwd, start, pulls } = await setUpNight();
      repo.seedIssue();
      const flags = ["--jobs", "1", "--pr", "--", "sh", "-c", EDIT];
      const killed = runCli(["run", ...flags], { env, cwd });
      github.onWrite(() => github.writes.at(-1).kind === kind && killed.kill());
      expect((await killed).exitCode).toBeNull();
      expect(await start(...flags).ended).toMatchObject({ exitCode: 0 });
      expect([pulls().map(({ draft }) => draft), failures(repo)]).toEqual([[false], []]);
      expect(attemptsOn(repo.item(1)).at(-1)).toMatchObject({ ending: "finished" });
    },
  );
});
