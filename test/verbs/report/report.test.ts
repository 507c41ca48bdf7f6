import { join } from "node:path";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { renderReport } from "../../../src/doors/cli/render-report.ts";
import { createQueue } from "../../../src/doors/library/queue.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { setUpServer } from "../../doors/server/serving.ts";
import { recorder } from "./record.ts";

const numbers = (tasks) => tasks.map(({ number }) => number);
/** Without what only the clock changes. */
const timeless = (made) => ({ ...made, since: 0, until: 0, forecast: 0, learnt: { ...made.learnt, blockers: [] } });

async function setUpReport(options, start = setUp) {
  const doors = await start(options);
  const report = async (...args) => {
    const { stdout, stderr, exitCode } = await doors.cli(["report", "--json", ...args]);
    expect(exitCode, stdout + stderr).toBe(0);
    return JSON.parse(stdout);
  };
  return { ...doors, ...recorder(doors), report };
}

function aNight({ repo, attempt, landed, pullFor }) {
  const epic = repo.seedIssue({ title: "Checkout" });
  const seed = (title, more) => repo.seedIssue({ title, parent: epic, milestone: "v2", ...more });
  const priced = { cost: 1.25, inputTokens: 900_000, outputTokens: 8000 };
  const done = landed({ title: "Cart totals", parent: epic, milestone: "v2", labels: ["size/S"] }, 300, 20, priced);
  landed({ title: "Tax rules", parent: epic, body: "Size: L" }, 290, 50, { client: "codex", agent: "bob" });
  const [question, reviewed, exhausted] = [seed("Currency format"), seed("Payment form"), seed("Flaky import")];
  attempt(question, 200, 5, { ending: "asked", why: "Cents, or whole euros?", client: "claude", ...priced });
  attempt(reviewed, 180, 30, { client: "claude", ...priced });
  const pull = pullFor(reviewed);
  for (const title of ["Receipts", "Refunds"]) seed(title, { blockedBy: [reviewed] });
  for (const from of [170, 120, 70])
    attempt(exhausted, from, 10, { ending: "failed", why: "The command exited with status 1.", client: "codex" });
  const held = seed("Gift cards", { labels: ["on-hold"] });
  return { epic, done, question, reviewed, pull, exhausted, held };
}

test("says what needs a person, what landed and failed, and what it cost", async () => {
  const doors = await setUpReport();
  const { epic, done, question, reviewed, pull, exhausted, held } = aNight(doors);
  const made = await doors.report();
  expect(made.needsPerson).toMatchObject([
    { number: reviewed.number, needs: "review", frees: 2, link: expect.stringContaining(`/pull/${pull.number}`) },
    { number: question.number, needs: "answer", why: "ada asks: Cents, or whole euros?" },
    { number: exhausted.number, needs: "decision", why: "3 attempts have failed." },
  ]);
  expect(made.landed).toMatchObject([
    { number: done.number, pull: { number: done.number + 1 } },
    { title: "Tax rules" },
  ]);
  expect([made.inReview, made.held].map(numbers)).toEqual([[reviewed.number], numbers([question, exhausted, held])]);
  expect(made.failed).toMatchObject([{ failures: Array(3).fill({ why: "The command exited with status 1." }) }]);
  expect(made.usage).toMatchObject({ attempts: 7, failed: 3, seconds: 135 * 60, cost: 3.75, unknownCost: 4 });
  expect(made.usage.clients).toMatchObject([
    { client: "codex", cost: null, inputTokens: null, landed: 1 },
    { client: "claude", cost: 3.75, inputTokens: 2_700_000, landed: 1 },
  ]);
  expect(made.epics).toMatchObject([
    { kind: "epic", number: epic.number, total: 8, done: 2, landed: 2, inReview: 1, needsPerson: 3 },
    { kind: "milestone", title: "v2", total: 7, done: 1 },
  ]);
  expect(made.learnt).toMatchObject({
    durations: [
      { size: "S", seconds: 1200, waitSeconds: 300 },
      { size: "L", seconds: 3000 },
    ],
    firstTry: [
      { client: "codex", tasks: 2, landed: 1 },
      { client: "claude", tasks: 1, landed: 1 },
    ],
    blockers: [{ id: reviewed.id, tasks: 2, seconds: expect.closeTo(2 * 300 * 60, -3) }],
  });

  const text = renderReport(made, 80);
  expect(text).toContain("and $3.75, with no cost known for 4 of");
  expect(text).toMatch(/Also on hold \(1\)\n +#\d+ +Gift cards/);
  expect(text).toMatch(/codex .* unknown +unknown/);
  expect(text).toContain("too little history");
  expect(Math.max(...text.split("\n").map((line) => stringWidth(line)))).toBeLessThan(80);
  expect((await doors.report("--since", "3h")).landed).toEqual([]);
});

test("only work that has reached a branch that counts has landed", async () => {
  const doors = await setUpReport({ settings: "done-branches: [develop]\n" });
  const { repo, pullFor, ago } = doors;
  const task = (title, seed) => repo.seedIssue({ title, ...seed });
  const stacked = (title, base) => {
    const above = task(title);
    pullFor(above, { base, closes: [] }).merge(ago(50));
    above.close(ago(40));
  };
  task("By hand").close(ago(60));
  task("Long ago").close(ago(25 * 60));
  task("Not planned").close({ reason: "not_planned" });
  task("Won't fix", { labels: ["wontfix"] }).close();
  task("Reopened").close(ago(9)).reopen();
  const early = task("Closed early");
  pullFor(early);
  early.close();
  pullFor(task("In develop"), { base: "develop", closes: [] }).merge(ago(30));
  pullFor(task("Open base"), { branch: "open-base" });
  stacked("On an open base", "open-base");
  const base = pullFor(task("Merged base"), { branch: "merged-base" });
  stacked("On a merged base", "merged-base");
  base.merge(ago(10));

  const { landed, dropped, inReview } = await doors.report();
  expect(landed.map(({ title }) => title)).toEqual(["By hand", "In develop", "Merged base", "On a merged base"]);
  expect(dropped.map(({ title, why }) => `${title}: ${why}`)).toEqual([
    "Not planned: not-planned",
    "Won't fix: not-planned",
    "Closed early: unmerged",
    "On an open base: unmerged",
  ]);
  expect(inReview.map(({ title }) => title)).toEqual(["Open base"]);
});

test("a lapse and a rejection are failures, and a running attempt has no end", async () => {
  const { repo, attempt, ago, report } = await setUpReport();
  const [lapsed, rejected, running] = [repo.seedIssue(), repo.seedIssue(), repo.seedIssue()];
  attempt(lapsed, 200, null);
  attempt(rejected, 150, 10, { more: { git: { branch: "b", pushed: null, unpushedCommits: 0, uncommittedFiles: 0 } } });
  repo.openPull({ closes: [rejected], branch: "b", daysAgo: 0.1 }).close(ago(0));
  attempt(running, 20, null, { agent: "bob" });
  const { attempts, failed, inProgress } = await report();
  expect(attempts).toMatchObject([
    { ending: "lapsed", seconds: 0 },
    { ending: "rejected", seconds: 600 },
    { agent: "bob", ending: null, end: null, cost: null },
  ]);
  expect([failed, inProgress].map(numbers)).toEqual([[1, 2], [3]]);
  expect(numbers((await report("--since", "1h")).failed)).toEqual([2]);
});

test("an attempt that was ended long after its agent had gone counts for no more than its leases", async () => {
  const { repo, attempt, report } = await setUpReport();
  attempt(repo.seedIssue(), 600, 590, { ending: "handed-off", seconds: undefined });
  expect((await report("--since", "1h")).attempts).toMatchObject([{ ending: "handed-off", seconds: 3600 }]);
});

test("a client that could not begin is a failure, though no try of its own", async () => {
  const { repo, attempt, report, cli } = await setUpReport();
  const task = repo.seedIssue();
  expect((await cli(["report"])).stdout).toMatch(/^Report on acme\/app /);
  const left = { kind: "release", automatic: true };
  attempt(task, 30, 0, { ending: "handed-off", interrupted: true, left, why: "It is not logged in." });
  expect(await report()).toMatchObject({
    failed: [{ failures: [{ why: "It is not logged in." }] }],
    learnt: { firstTry: [] },
  });
});

test("a 60-task night takes at most 15 requests, and reads the same on an empty mirror", async () => {
  const { github, repo, landed, cli, clock, report } = await setUpReport();
  const epic = repo.seedIssue();
  for (let count = 0; count < 150; count++) repo.seedIssue({ state: "closed", milestone: "v1" });
  const tasks = Array.from({ length: 60 }, () => repo.seedIssue({ parent: epic, milestone: "v1" }));
  await cli(["sync"]);
  clock.advance(8 * HOUR);
  const night = recorder({ github, repo });
  tasks.forEach((task, at) => {
    night.attempt(task, 400 - 5 * at, 20, { client: "claude", cost: 0.1 });
    night.pullFor(task).merge(night.ago(370 - 5 * at));
  });
  landed({}, 60, 10);
  for (const mirror of ["from the evening", "just synced"]) {
    const before = github.counters.requests;
    const made = await report();
    expect(github.counters.requests - before, mirror).toBeLessThanOrEqual(15);
    expect([made.landed.length, made.usage.cost]).toEqual([61, 6]);
    expect(made.epics).toMatchObject([
      { done: 60, total: 60 },
      { done: 210, total: 210 },
    ]);
  }

  // By now the mirror has dropped them.
  clock.advance(48 * HOUR);
  await cli(["sync"]);
  const warm = await report("--since", "3d");
  const cold = await cli(["report", "--json", "--since", "3d"], { env: { READYQ_STATE_DIR: scratchFolder() } });
  expect(warm.landed).toHaveLength(61);
  expect(timeless(cold.json())).toEqual(timeless(warm));
  expect((await report("--since", "30d")).landed).toHaveLength(211);
});

test("progress counts what was finished long ago, however it is linked, and not what was dropped", async () => {
  const { repo, landed, ago, cli, report } = await setUpReport();
  const [native, written, finished] = ["Native", "Written", "Finished"].map((title) => repo.seedIssue({ title }));
  const old = (seed, reason = "completed") => {
    const issue = repo.seedIssue({ daysAgo: 90, ...seed });
    issue.close({ reason, ...ago(60 * 24 * 60) });
    return issue;
  };
  const part = old({ parent: native });
  const groups = [{ parent: part }, { parent: finished }, { body: `Part of #${written.number}` }, { milestone: "v1" }];
  for (const group of groups) for (const reason of ["completed", "completed", "not_planned"]) old(group, reason);
  old({ body: `See #${written.number}` });
  for (let count = 0; count < 100; count++) repo.seedIssue().close(ago(3000));
  for (const group of [{ parent: native }, ...groups.slice(2)]) repo.seedIssue(group);
  landed({ parent: finished }, 60, 10);
  finished.close();

  const told = ({ epics }) => epics.map(({ title, done, total }) => `${title}: ${done} of ${total}`);
  expect(told(await report())).toEqual(["Native: 2 of 3", "Written: 2 of 3", "Finished: 3 of 3", "v1: 2 of 3"]);
  expect((await cli(["report", "--offline"])).stdout).not.toContain("v1");
});

test("an outsider's title is given once it has landed, if it is still the one that was accepted", async () => {
  const { repo, pullFor, cli, clock } = await setUpReport();
  const [kept, editedBefore, editedAfter, selfAccepted] = ["Kept", "Before", "After", "STRANGER self"].map((title) =>
    repo.seedIssue({ title, author: "mallory" }),
  );
  for (const task of [kept, editedBefore, editedAfter]) task.label("accepted");
  selfAccepted.label("accepted", { by: "mallory" });
  clock.advance(MINUTE);
  editedBefore.edit({ title: "STRANGER before" }, { by: "mallory" });
  for (const task of [kept, editedBefore, editedAfter, selfAccepted]) pullFor(task).merge();
  await cli(["report"]);
  clock.advance(MINUTE);
  editedAfter.edit({ title: "STRANGER after" }, { by: "mallory" });
  for (const env of [{}, { READYQ_STATE_DIR: scratchFolder() }]) {
    const printed = await cli(["report", "--json"], { env });
    expect(printed.json().landed).toMatchObject([{ title: "Kept" }, {}, {}, {}]);
    expect(printed.stdout).not.toContain("STRANGER");
  }
});

test("needs a person for what no agent will do, and not for what may merge by itself", async () => {
  const { github, pullFor, attempt, report, cli, repo } = await setUpReport({
    repo: { allowsAutoMerge: true, requiredChecks: ["test", "approved"] },
  });
  const [byHand, red, merging, exhausted] = [{ labels: ["human-only"] }, {}, {}, {}].map((seed) =>
    repo.seedIssue(seed),
  );
  repo.seedIssue({ blockedBy: [byHand] });
  repo.seedIssue({ labels: ["human-only"] });
  const [redPull, mergingPull] = [pullFor(red), pullFor(merging)];
  redPull.review("approve", "", { by: "helper" });
  redPull.setCheck("test", "failure");
  mergingPull.setCheck("test", null);
  const mutation = `mutation{enablePullRequestAutoMerge(input:{pullRequestId:"${mergingPull.nodeId}"}){clientMutationId}}`;
  await fetch(github.graphqlUrl, {
    method: "POST",
    headers: { authorization: `Bearer ${github.userToken("maintainer")}` },
    body: JSON.stringify({ query: mutation }),
  });
  for (const from of [170, 120, 70]) attempt(exhausted, from, 10, { ending: "failed" });

  const { needsPerson, forecast } = await report();
  expect(needsPerson).toMatchObject([
    { number: byHand.number, needs: "decision", frees: 1, next: "Do it, or remove the label." },
    {
      number: red.number,
      why: `#${redPull.number} cannot merge (checks failing, approved).`,
      link: expect.stringContaining("/pull/"),
    },
    { number: exhausted.number, next: expect.stringContaining("Adding the label `needs-human` and removing it") },
  ]);
  expect(forecast).toMatchObject({ tasks: 2, stuck: 4 });
  expect((await cli(["prime"])).stdout).toMatch(/\*\*do\*\* it[^]*\*\*mend\*\* pull request/);
  mergingPull.setCheck("test", "success");
  expect((await report()).needsPerson).toContainEqual(expect.objectContaining({ number: merging.number }));
});

test("the filters reach closed tasks, even below an epic that is closed", async () => {
  const { repo, landed, report, cli } = await setUpReport();
  const epic = repo.seedIssue();
  const native = landed({ parent: epic, labels: ["api"] }, 90, 10);
  const written = landed({ body: `Part of #${epic.number}`, milestone: "v2" }, 80, 10, { agent: "bob" });
  const outside = landed({}, 70, 10);
  const landedWith = async (...args) => numbers((await report(...args)).landed);
  expect(await landedWith("--parent", epic.number)).toEqual(numbers([native, written]));
  epic.close();
  expect(await landedWith("--parent", epic.number)).toEqual(numbers([native, written]));
  expect(await landedWith("--label", "api")).toEqual([native.number]);
  expect(await landedWith("--exclude-label", "api")).toEqual(numbers([written, outside]));
  expect(await landedWith("--milestone", "v2")).toEqual([written.number]);
  expect(await landedWith("--assignee", "bob")).toEqual([written.number]);
  for (const args of [
    ["--since", "lately"],
    ["--since", "in 2 hours"],
    ["--label", "apu"],
    ["--format", "pdf"],
  ])
    expect((await cli(["report", ...args])).exitCode, args[1]).toBe(2);
});

test("a stranger's words are left out, and an insider's stay text", async () => {
  const { repo, landed, attempt, cli } = await setUpReport();
  repo.seedIssue({ title: "STRANGER open", author: "mallory" });
  landed({ title: "STRANGER closed", author: "mallory" }, 90, 10);
  const task = landed({ title: "a|b <img src=x> [c](http://d) @all \u001b[2J" }, 80, 10, { client: "**x** @all" });
  attempt(task, 30, 5, { ending: "failed", agent: "STRANGER", why: "STRANGER", by: "mallory" });
  attempt(repo.seedIssue(), 30, 5, { ending: "failed", why: "Ask @all about <b> | this\n\n# Heading" });
  const [json, text, markdown] = await Promise.all(
    [["--json"], [], ["--format", "markdown"]].map(
      async (args) => (await cli(["report", ...args], { env: { READYQ_STATE_DIR: scratchFolder() } })).stdout,
    ),
  );
  expect(json + text + markdown).not.toContain("STRANGER");
  expect(text).not.toContain("\u001b");
  expect(markdown).toContain("a¦b \\<img src=x>");
  expect(markdown.replaceAll(/`[^`]*`/g, "")).not.toMatch(/@all|http:\/\/d|(?<!\\)<(?!br>)|\*\*x|^# Heading/m);
});

test("forecasts a range from the record, and the same one as waves", async () => {
  const { repo, landed, report, cli } = await setUpReport();
  for (const minutes of [10, 20, 30, 40]) landed({}, 3000, minutes, { wait: 10 });
  const [first] = Array.from({ length: 4 }, () => repo.seedIssue());
  repo.seedIssue({ blockedBy: [first] });
  repo.seedIssue({ labels: ["on-hold"] });
  expect((await report()).forecast).toMatchObject({ lanes: 4, tasks: 5, stuck: 1, samples: 4, finish: null });

  landed({}, 3000, 25, { wait: 10 });
  expect((await report()).forecast.finish).not.toBeNull();
  // A short record cannot rule out rework, which puts the likely time later.
  for (let count = 0; count < 40; count++) landed({}, 3000, 10 + 10 * (count % 4), { wait: 10 });
  const ahead = ({ from, finish }) =>
    Object.values(finish).map((time) => (Date.parse(time) - Date.parse(from)) / MINUTE);
  const [alone, crowd] = [
    ahead((await report("--lanes", "1")).forecast),
    ahead((await report("--lanes", "9")).forecast),
  ];
  // Five tasks of 25 minutes in turn and the last one's review; or a chain of two, each with its review.
  for (const [[earliest, likely, latest], expected] of [
    [alone, 135],
    [crowd, 70],
  ]) {
    expect(Math.abs(likely - expected)).toBeLessThanOrEqual(5);
    expect([earliest < expected - 10, latest > expected + 10]).toEqual([true, true]);
  }
  expect(ahead((await cli(["waves", "--lanes", "1", "--json"])).json().forecast)).toEqual(alone);
  expect((await cli(["waves", "--lanes", "1"])).stdout).toMatch(/1 agent would land 5 tasks in 1h \d+m to [23]h/);
});

test("the server and the library give what the CLI does, for several repositories too", async () => {
  const doors = await setUpReport({}, setUpServer);
  const { github, repo, serve, clock, report } = doors;
  aNight(doors);
  recorder({ github, repo: github.createRepo("acme/lib") }).landed({}, 30, 10);
  // Otherwise the server would set the labels between one report and the next.
  for (const name of ["acme/app", "acme/lib"]) await doors.cli(["reconcile", "--repo", name]);
  const server = await serve({ args: ["--repo", "acme/app", "--repo", "acme/lib"] });
  const { text, ...served } = await server.get("/report?since=12h&format=markdown");
  expect(served.landed.map(({ id }) => id)).toEqual(["acme/app#2", "acme/app#4", "acme/lib#1"]);
  expect(text).toContain("[acme/lib#1](");
  const printed = await report("--since", "12h", "--repo", "acme/app", "--repo", "acme/lib");
  expect(timeless(served)).toEqual(timeless(printed));
  const queue = createQueue(
    { env: github.env(github.userToken("maintainer"), repo), stateDir: scratchFolder() },
    clock,
  );
  expect(timeless(await queue.report())).toEqual(timeless(await report()));
});

test("the Action's summary has the report, unless the run was quiet, and only a manual run spends a request", async () => {
  const doors = await setUpReport();
  const { github, action } = doors;
  aNight(doors);
  const listings = () =>
    github.requests.filter(({ body }) =>
      JSON.stringify(body ?? "").includes("states:[CLOSED,MERGED],orderBy:{field:UPDATED_AT,direction:DESC}){pageInfo"),
    ).length;
  const { summary } = await action({ event: "schedule" });
  expect([summary, listings()]).toEqual([expect.stringMatching(/from the mirror alone[^]*## Needs a person \(3\)/), 0]);
  expect((await action({ event: "schedule" })).summary).toMatch(/^(?![^]*# Report)[^]*run this workflow by hand/);
  const manual = await action({ event: "workflow_dispatch" });
  expect([manual.summary, listings()]).toEqual([expect.stringMatching(/## Landed \(2\)[^]*Cart totals/), 1]);
  expect(manual.summary).not.toContain("mirror alone");
});

test("a mirror or an export gives what it holds, and a mirror says that it may lack some", async () => {
  const { repo, attempt, pullFor, cli, report, action } = await setUpReport();
  const task = repo.seedIssue({ title: "Cart totals" });
  await cli(["sync"]);
  await action({ event: "schedule" });
  attempt(task, 30, 10);
  pullFor(task).merge();
  await cli(["sync"]);
  for (const source of [["--offline"], ["--as-of", "now"]])
    expect(await report(...source), source[0]).toMatchObject({
      complete: false,
      landed: [{ usage: { seconds: 600 } }],
    });
  expect((await action({ event: "schedule" })).summary).toMatch(
    /At least 1 task landed[^]*## Landed \(1\)[^]*Cart totals/,
  );

  for (const file of ["beads-0.62-all-kinds.jsonl", "gh-issue-list.json"]) {
    const from = ["--from", join(import.meta.dirname, "../../cases", file), "--since", "2020-01-01"];
    const made = await report(...from);
    expect([made.complete, made.landed.length > 0], file).toEqual([true, true]);
  }
});
