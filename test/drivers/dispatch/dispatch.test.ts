import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { attachJob } from "../../../src/drivers/dispatch/job.ts";
import { endAttempt } from "../../../src/engine/claims/end-attempt.ts";
import { expectRefusal, kindsOn, MINUTE, setUpAgents } from "../../verbs/work/agents.ts";

async function backlog(count, options = {}) {
  const doors = await setUpAgents(options);
  const tasks = Array.from({ length: count }, () => doors.repo.seedIssue());
  const topUp = async (claim, input = {}) => (await doors.cold({ claim, ...input })).claimed;
  const fail = ({ number, agent }) => doors.agent(agent).handoff(number, { failed: true });
  return { ...doors, tasks, topUp, fail, pass: (minutes) => doors.github.clock.advance(minutes * MINUTE) };
}

const numbers = (claimed) => claimed.map(({ number }) => number);

it("tops the jobs' claims up to the number asked for", async () => {
  const { topUp, agent, repo, queueIssue } = await backlog(5);
  await agent("laptop").claim(1);
  const claimed = await topUp(2);
  expect(numbers(claimed)).toEqual([2, 3]);
  expect(repo.labelled("ready")).toEqual([4, 5]);
  expect(queueIssue().comments()[0].body).toContain(`claimed by \`${claimed[1].agent}\``);
  expect(await topUp(2)).toEqual([]);
  repo.openPull({ body: "Closes #2" });
  expect(numbers(await topUp(2))).toEqual([4]);
});

it("stays within that number when two runs overlap", async () => {
  const { topUp, cold } = await backlog(6);
  await cold();
  expect((await Promise.all([topUp(2), topUp(2)])).flat()).toHaveLength(2);
});

it("claims nothing on an outsider's event or in a dry run", async () => {
  const { action, tasks } = await backlog(1);
  const run = async (sender, inputs = {}) => {
    const payload = { action: "opened", issue: { number: 1 }, sender: { login: sender } };
    return JSON.parse((await action({ event: "issues", payload, inputs: { claim: 1, ...inputs } })).outputs.claimed);
  };
  expect([await run("stranger"), await run("other[bot]"), await run("helper", { "dry-run": true })]).toEqual([
    [],
    [],
    [],
  ]);
  expect(kindsOn(tasks[0])).toEqual([]);
  expect(await run("Helper")).toEqual([{ number: 1, agent: expect.stringMatching(/^job-/) }]);
});

it("waits before it tries a failed task again", async () => {
  const { topUp, fail, pass } = await backlog(1);
  await fail((await topUp(1))[0]);
  pass(29);
  expect(await topUp(1)).toEqual([]);
  pass(2);
  expect(numbers(await topUp(1))).toEqual([1]);
});

it("stops after failures on three tasks in a row, tries one a day, and resumes when told", async () => {
  const { topUp, fail, pass, cold, queueIssue } = await backlog(8);
  for (let round = 0; round < 3; round++) await fail((await topUp(1))[0]);
  pass(120);
  expect(await cold({ claim: 3 })).toMatchObject({
    claimed: [],
    warnings: [expect.stringMatching(/#1, #2 and #3 failed.*\/resume/)],
  });
  pass(24 * 60);
  const trial = await topUp(3);
  expect(trial).toHaveLength(1);
  await fail(trial[0]);
  expect(await topUp(3)).toEqual([]);
  queueIssue().comment("/resume");
  expect(await topUp(3)).toHaveLength(3);
});

it("does not count failures that a success came between", async () => {
  const { topUp, fail, agent } = await backlog(6);
  for (let round = 0; round < 2; round++) await fail((await topUp(1))[0]);
  const [done] = await topUp(1);
  await agent(done.agent).close(done.number, { body: "Done." });
  await fail((await topUp(1))[0]);
  expect(await topUp(1)).toHaveLength(1);
});

it("still reports the claims it made when GitHub then fails", async () => {
  const { github, cold } = await backlog(3);
  await cold();
  github.reset();
  github.fail("secondary-403", { when: () => github.writes.length >= 2, times: Infinity });
  expect(numbers((await cold({ claim: 3 })).claimed)).toEqual([1]);
});

it("attaches a job, keeps its claim past the lease, and hands off in the post step", async () => {
  const { action, tasks, agent } = await backlog(1, { settings: "claims: { lease: 3s }" });
  const job = await action({ inputs: { task: 1, agent: "job-1" }, post: false });
  expect(job).toMatchObject({ exitCode: 0, outputs: { briefing: expect.stringContaining("# Task #1") } });
  await vi.waitFor(() => expect(tasks[0].comments()[0].body).toMatch(/"renewals":[3-9]/), {
    timeout: 50_000,
    interval: 200,
  });
  expect((await job.runPost()).exitCode).toBe(0);
  expect(tasks[0].comments().at(-1).body).toMatch(/\*\*Handoff\*\* from `job-1`. The attempt failed.\n\nThe job ended/);
  await expectRefusal(agent("job-1").renew(1), "not-your-claim");
});

it.each([
  ["closed", (task) => task.close()],
  ["in review", (task) => task.repo.openPull({ body: "Fixes #1" })],
])("does not hand off a task that is %s", async (_, finish) => {
  const { action, tasks, topUp } = await backlog(1);
  const [{ number, agent }] = await topUp(1);
  const job = await action({ inputs: { task: number, agent }, post: false });
  finish(tasks[0]);
  expect((await job.runPost()).log).toContain("#1 is closed or in review");
  expect(kindsOn(tasks[0])).toEqual(["claim"]);
});

it("fails a job whose task is another's, or became blocked while the job waited", async () => {
  const { action, tasks, topUp } = await backlog(2);
  const [{ agent }] = await topUp(1);
  expect(await action({ inputs: { task: 1, agent: "other" } })).toMatchObject({
    exitCode: 1,
    log: expect.stringContaining("is claimed by"),
  });
  tasks[0].addBlocker(tasks[1]);
  const job = await action({ inputs: { task: 1, agent } });
  expect([job.exitCode, job.outputs.briefing, kindsOn(tasks[0])]).toEqual([1, undefined, ["claim", "release"]]);
});

it.each([
  [{ claim: "many" }, 'claim is "many"'],
  [{ claim: 1, task: 1 }, "`claim` and `task`"],
  [{ agent: "job-1" }, "`task` is empty"],
])("refuses the inputs %j before any write", async (inputs, message) => {
  const { action, github } = await backlog(1);
  expect(await action({ inputs })).toMatchObject({ exitCode: 1, log: expect.stringContaining(message) });
  expect(github.writes).toEqual([]);
});

it("passes over a locked task, and one that a job has just released", async () => {
  const { topUp, tasks, agent } = await backlog(3);
  tasks[0].lock();
  const [first] = await topUp(1);
  await agent(first.agent).release(first.number);
  expect(numbers([first, ...(await topUp(1))])).toEqual([2, 3]);
});

it.each(["502", "secondary-403"])("gives a job the claim that %s kept it from reading back", async (kind) => {
  const { github, cold, topUp, context, tasks } = await backlog(2);
  await cold();
  github.reset();
  const fault = github.fail(kind, { when: () => github.writes.length > 1, times: Infinity });
  const [{ number, agent }] = await topUp(2);
  fault.cancel();
  await attachJob(context(), { task: number, agent });
  expect(tasks.map(kindsOn)).toEqual([["claim"], []]);
});

it("counts no failure for a job whose pull request is not listed yet", async () => {
  const { topUp, github, repo, context } = await backlog(1);
  const [{ agent }] = await topUp(1);
  github.configure({ lag: { issues: 5000 } });
  repo.openPull({ body: "Closes #1" });
  const left = await endAttempt(context(), {
    task: "1",
    agent,
    text: () => "Ended.",
    exit: "error",
    expectsPull: true,
  });
  expect(left.outcome).toBe("finished");
});

it("takes tasks that a person put on hold for neither failures nor successes", async () => {
  const { action, tasks, topUp, fail, cold } = await backlog(8);
  for (const { number, agent } of await topUp(3)) {
    const job = await action({ inputs: { task: number, agent }, post: false });
    tasks[number - 1].label("on-hold");
    expect((await job.runPost()).annotations).toEqual([]);
    expect(tasks[number - 1].comments().at(-1).body).not.toContain("failed");
  }
  const next = await cold({ claim: 3 });
  expect([numbers(next.claimed), next.warnings]).toEqual([[4, 5, 6], []]);
  for (const claim of next.claimed) await fail(claim);
  expect(await topUp(1)).toEqual([]);
});

it.each([
  ["blocked", (task, other) => other.edit({ body: `Blocks #${task.number}` })],
  ["split up", (task, other) => other.setParent(task)],
])("counts no failure for a job whose task was %s", async (_, act) => {
  const { topUp, tasks, context } = await backlog(2);
  const [{ agent }] = await topUp(1);
  act(...tasks);
  const left = await endAttempt(context(), { task: "1", agent, text: () => "Ended.", exit: "unknown" });
  expect(left).toMatchObject({ outcome: "handed-off", ending: "handed-off" });
});

it("leaves a resting task out of the output `next`, and starts it at once when a person has forgiven it", async () => {
  const { topUp, fail, tasks, cold, pass } = await backlog(2, { settings: "claims: { attempts: 2 }" });
  await fail((await topUp(1))[0]);
  expect(await cold()).toMatchObject({ ready: [1, 2], next: 2 });
  pass(31);
  await fail((await topUp(1))[0]);
  pass(1);
  tasks[0].unlabel("needs-human");
  expect(numbers(await topUp(1))).toEqual([1]);
});

it.runIf(process.platform !== "win32")("stops the steps of a job whose claim is lost, and no others", async () => {
  const { action, tasks, topUp, agent } = await backlog(1, { settings: "claims: { lease: 3s }" });
  const [claim] = await topUp(1);
  const job = await action({ inputs: { task: 1, agent: claim.agent }, post: false });
  const [folder] = readdirSync(job.runnerTemp).filter((name) => name.startsWith("readyq-job-"));
  const step = (briefing) => {
    const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], {
      env: { READYQ_BRIEFING_FILE: briefing },
    });
    onTestFinished(() => child.kill());
    return child;
  };
  const briefing = join(job.runnerTemp, folder, "briefing.md");
  const [working, otherJob] = [step(briefing), step(join(job.runnerTemp, "other", "briefing.md"))];
  const stopped = once(working, "exit");

  await agent("rival").release(1, { force: true });
  await agent("rival").claim(1);
  expect(await stopped).toEqual([null, "SIGKILL"]);
  expect(await once(step(briefing), "exit")).toEqual([null, "SIGKILL"]);
  expect(otherJob.signalCode).toBeNull();
  expect((await job.runPost()).log).toContain("readyq stopped this job's steps");
  expect(kindsOn(tasks[0]).slice(-2)).toEqual(["release", "claim"]);
});
