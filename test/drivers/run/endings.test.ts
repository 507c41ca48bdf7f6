import { describe, expect, it } from "vitest";
import { kindsOn, MINUTE } from "../../verbs/work/agents.ts";
import { hideRival } from "../../verbs/work/rival.ts";
import { checkout } from "../../verbs/work/checkout.ts";
import { RENEWAL_PAUSE } from "./pace.ts";
import { eventually, isAlive, renewalsOf, setUpRuns } from "./stand-in.ts";

const WORKS = "tell(); await work();";

/** It ignores SIGTERM, and so does a child in a process group of its own. */
const STUBBORN = `
  const body = "process.on('SIGTERM', () => {}); console.log(); setTimeout(() => {}, 60000)";
  const child = spawn(process.execPath, ["-e", body], { detached: true });
  process.on("SIGTERM", () => console.log("asked"));
  child.stdout.once("data", () => tell({ child: child.pid }));
  await work();`;

describe("when the command under run is cut off", () => {
  it("a run elsewhere gets that task first, with the handoff, once it has rested", async () => {
    const { repo, run, github } = await setUpRuns();
    repo.seedIssue();
    repo.seedIssue();
    const { cwd, git, write } = checkout();
    git("switch", "-c", "fix");
    git("push", "origin", "fix");
    write("draft");
    const first = run(["2"], WORKS, { cwd });
    process.kill((await first.told()).pid, "SIGKILL");
    expect(await first.ended).toMatchObject({ exitCode: 1 });
    github.clock.advance(31 * MINUTE);

    const second = run([], "tell()");
    const { briefing } = await second.told();
    expect(briefing).toMatch(/^# Task #2 [^]*whose attempt failed[^]*was ended by SIGKILL/);
    expect(briefing).toContain(`Branch \`fix\`, last pushed commit \`${git("rev-parse", "HEAD").slice(0, 12)}\``);
    expect(briefing).toContain("1 uncommitted file");
    await second.ended;
  });

  it("the lease does the same if run itself is killed", async () => {
    const { repo, run, github } = await setUpRuns({ pace: "real", settings: "claims: { lease: 3s }" });
    repo.seedIssue();
    const task = repo.seedIssue();
    const first = run([String(task.number)], WORKS, { cwd: checkout().cwd, spawned: true });
    await eventually(() => expect(renewalsOf(task)).toBeGreaterThan(0));
    first.signal("SIGKILL");
    await first.ended;
    github.clock.advance(31 * MINUTE);

    const second = run([], "tell()");
    const { briefing } = await second.told();
    expect(briefing).toContain(`# Task #${task.number} `);
    expect(briefing).toMatch(/lapsed with no handoff[^]*Branch `main`/);
    await second.ended;
  });

  it("SIGKILL of run stops the command and its children too", async () => {
    const { repo, run } = await setUpRuns();
    repo.seedIssue();
    const running = run(["--grace", "1"], STUBBORN, { spawned: true });
    const { pid, child } = await running.told();
    running.signal("SIGKILL");
    await eventually(() => expect([pid, child].filter(isAlive)).toEqual([]));
    expect(running.output.stdout).toContain("asked");
  });

  it.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("%s reaches it, and ends the loop with a handoff that is no failure", async (signal, exitCode) => {
    const { repo, run } = await setUpRuns();
    const [task, other] = [repo.seedIssue(), repo.seedIssue()];
    const running = run(["--loop"], `process.on("${signal}", () => process.exit(7)); ${WORKS}`, { spawned: true });
    await running.told();
    running.signal(signal);
    expect(await running.ended).toMatchObject({ exitCode });
    expect(task.comments()[1].body).toContain("was interrupted, and its command exited with status 7");
    expect(task.comments()[1].body).not.toContain("failed");
    expect(other.comments()).toEqual([]);
  });

  it("a second signal does not wait for the grace period", async () => {
    const { repo, run } = await setUpRuns({ pace: "renewing" });
    const task = repo.seedIssue();
    const running = run(["--grace", "600"], STUBBORN, { spawned: true });
    const { child } = await running.told();
    running.signal("SIGTERM");
    await eventually(() => expect(running.output.stdout).toContain("asked"));
    // Signals within half a second count as one, and each renewal follows a pause.
    const renewals = renewalsOf(task);
    await eventually(() => expect(renewalsOf(task)).toBeGreaterThan(renewals + 1 + 500 / RENEWAL_PAUSE));
    running.signal("SIGTERM");
    await running.ended;
    expect(isAlive(child)).toBe(false);
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
  });

  it("a signal during the claim releases it, and starts nothing", async () => {
    const { repo, run, github } = await setUpRuns();
    const task = repo.seedIssue();
    const running = run([], `console.log("started")`, { spawned: true });
    const stop = github.onWrite(() => {
      if (kindsOn(task).length === 0) return;
      stop();
      running.signal("SIGTERM");
    });
    expect(await running.ended).toMatchObject({ exitCode: 143, stdout: "" });
    expect(kindsOn(task)).toEqual(["claim", "release"]);
  });

  it("what it left running is stopped before the handoff", async () => {
    const { repo, run } = await setUpRuns();
    repo.seedIssue();
    const running = run([], `tell({ child: spawn("sleep", ["60"]).pid }); process.exit(0)`);
    await running.ended;
    expect(isAlive((await running.told()).child)).toBe(false);
  });
});

describe("the claim under run", () => {
  it("when lost, stops the command and its children, by force if need be", async () => {
    const { repo, run, agent } = await setUpRuns({ pace: "renewing" });
    const task = repo.seedIssue();
    const running = run(["--grace", "2", "--json"], STUBBORN, { spawned: true });
    const { pid, child } = await running.told();
    await agent("person").release(task, { force: true });
    const { exitCode, json, stderr } = await running.ended;
    expect([exitCode, stderr]).toEqual([3, expect.stringContaining("asked")]);
    expect(json().runs).toMatchObject([{ stopped: "lost", signal: "SIGKILL", failed: false, outcome: "ended" }]);
    expect([pid, child].filter(isAlive)).toEqual([]);
    expect(kindsOn(task)).toEqual(["claim", "release"]);
  });

  it("stops the command at a look before any renewal, when an earlier claim of another login shows", async () => {
    const { repo, run, github } = await setUpRuns({ pace: "renewing", github: { mutationRepliesLag: true } });
    const task = repo.seedIssue();
    hideRival(github, task);
    // The rival's claim shows once the first look has found nothing.
    const running = run(["--json"], WORKS);
    let reads = 0;
    github.afterRequest(({ path }) => {
      if (running.output.stderr.includes("Running") && path.endsWith("/1/comments") && ++reads === 1)
        github.clock.advance(MINUTE);
    });
    const { exitCode, json } = await running.ended;
    expect([exitCode, json().runs]).toMatchObject([3, [{ ending: "lost", stopped: "lost", outcome: "ended" }]]);
    expect(github.writes.map(({ kind }) => kind)).toEqual(["addReaction", "addComment"]);
  });

  it("is lost, and nothing is posted, if the rival's claim shows only as the command ends", async () => {
    const { repo, run, github } = await setUpRuns({ github: { mutationRepliesLag: true } });
    const task = repo.seedIssue();
    hideRival(github, task);
    const running = run(["--json"], WORKS);
    await running.told();
    github.clock.advance(MINUTE);
    running.finish();
    expect((await running.ended).json()).toMatchObject({ exitCode: 3, runs: [{ ending: "lost", failed: false }] });
    expect(kindsOn(task)).toEqual(["claim", "claim"]);
  });

  it.each([
    ["comment was deleted", (task) => task.comments()[0].delete()],
    ["is on hold", (task) => task.label("on-hold")],
  ])("is looked at each minute at no cost in quota, and stops the command with: %s", async (message, act) => {
    const { repo, run, github } = await setUpRuns({ pace: "renewing" });
    const task = repo.seedIssue();
    const running = run([], WORKS);
    // A look asks for the comments and the issue, so four in a row are two looks that read nothing else.
    let unchanged = 0;
    const stop = github.afterRequest(({ status }) => {
      unchanged = status === 304 ? unchanged + 1 : 0;
      if (unchanged < 4) return;
      stop();
      act(task);
    });
    expect(await running.ended).toMatchObject({ exitCode: 3, stderr: expect.stringContaining(message) });
    expect(github.writes.filter(({ body }) => /"renewals":[1-9]/.test(body))).toEqual([]);
  });

  it("is no failed attempt if the task was put on hold before the command failed", async () => {
    const { repo, run } = await setUpRuns();
    const task = repo.seedIssue();
    const running = run(["--json"], `${WORKS} process.exit(1);`);
    await running.told();
    task.label("on-hold");
    running.finish();
    expect((await running.ended).json().runs).toMatchObject([{ ending: "held", failed: false }]);
    expect(task.comments()[1].body).not.toContain("failed");
  });

  it.each([
    ["changed nothing", "", "failed"],
    ["edited a file that was changed before", `writeFileSync("draft", "more")`, "handed-off"],
    ["left only a note", `readyq("note", task, "-b", "It needs a design.")`, "handed-off"],
  ])("of a command that exits with 0 and %s ends as it should", async (_, script, ending) => {
    const { repo, run } = await setUpRuns();
    const task = repo.seedIssue();
    const { cwd, write } = checkout();
    write("draft");
    expect((await run(["--json"], script, { cwd }).ended).json()).toMatchObject({ exitCode: 0, runs: [{ ending }] });
    expect(task.comments().at(-1).body.includes('"failed":true')).toBe(ending === "failed");
  });

  it("is handed off without the secret that a branch's name holds", async () => {
    const { repo, run } = await setUpRuns();
    const task = repo.seedIssue();
    const env = { DEPLOY_TOKEN: "q7Zk3Vw9Xb2Lm8Np5Rt1" };
    await run([], `git("switch", "-c", "try-" + process.env.DEPLOY_TOKEN)`, { cwd: checkout().cwd, env }).ended;
    expect(task.comments()[1].body).toContain("Branch `try-[secret]`");
    expect(task.comments()[1].body).not.toContain(env.DEPLOY_TOKEN);
  });

  it("stops the command for a hold, and hands off", async () => {
    const { repo, run } = await setUpRuns({ pace: "renewing" });
    const task = repo.seedIssue();
    const running = run([], WORKS);
    await running.told();
    task.label("on-hold");
    expect(await running.ended).toMatchObject({ exitCode: 3 });
    expect(task.comments()[1].body).toContain("put on hold");
    expect(task.comments()[1].body).not.toContain("failed");
    expect(task.labels()).toEqual(["on-hold"]);
  });

  it.each([
    { how: "closed", call: `readyq("close", task, "-b", "Done");`, kinds: ["claim", "summary"], outcome: "finished" },
    {
      how: "handed off",
      call: `readyq("handoff", task, "-b", "Yours");`,
      kinds: ["claim", "handoff"],
      outcome: "ended",
    },
    { how: "put in review", call: "", kinds: ["claim"], outcome: "finished" },
  ])("lets a command go on that has $how its task", async ({ call, kinds, outcome }) => {
    const { repo, run } = await setUpRuns({ pace: "renewing" });
    const task = repo.seedIssue();
    const running = run(["--json"], `${call} tell(); await sleep(${8 * RENEWAL_PAUSE});`);
    await running.told();
    if (call === "") repo.openPull({ closes: [task] });
    expect((await running.ended).json()).toMatchObject({ exitCode: 0, runs: [{ outcome, stopped: null }] });
    expect(kindsOn(task)).toEqual(kinds);
  });

  it("ends with no handoff for a pull request that GitHub lists only after the command has exited", async () => {
    const { repo, run, github } = await setUpRuns({ pace: "real" });
    const task = repo.seedIssue();
    const running = run(["--json"], WORKS);
    await running.told();
    github.configure({ lag: { issues: 2000 } });
    repo.openPull({ body: "Closes #1" });
    running.finish();
    expect((await running.ended).json().runs).toMatchObject([{ outcome: "finished" }]);
    expect(kindsOn(task)).toEqual(["claim"]);
  });

  it("outlasts an outage longer than the lease, if nobody took over", async () => {
    const { repo, run, github } = await setUpRuns({ pace: "renewing" });
    const task = repo.seedIssue();
    const running = run([], WORKS);
    await running.told();
    const outage = github.fail("502", { times: Infinity });
    await eventually(() => expect(running.output.stderr).toContain("could not be renewed"));
    github.clock.advance(61 * MINUTE);
    const renewals = renewalsOf(task);
    outage.cancel();
    await eventually(() => expect(renewalsOf(task)).toBeGreaterThan(renewals));
    running.finish();
    expect(await running.ended).toMatchObject({ exitCode: 0 });
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
  });

  it("is reported as left to lapse if the handoff cannot be posted", async () => {
    const { repo, run, github } = await setUpRuns();
    repo.seedIssue();
    const running = run(["--json", "--loop"], WORKS);
    await running.told();
    github.fail("secondary-403", { times: Infinity });
    running.finish();
    const { json, stderr } = await running.ended;
    expect(json()).toMatchObject({ exitCode: 1, runs: [{ outcome: "unknown" }], error: { code: "rate-limited" } });
    expect(stderr).toContain("left to lapse");
  });
});
