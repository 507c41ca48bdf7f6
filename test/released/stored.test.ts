// What each release stored, in a folder named for its mirror's version. Never record these files again, and never change what is expected of them.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { locate } from "../../src/engine/session/context.ts";
import { BOT, setUp } from "../doors.ts";

const V1 = join(import.meta.dirname, "v1");
const V2 = join(import.meta.dirname, "v2");
const statesIn = ({ tasks }) => Object.fromEntries(tasks.map(({ number, state }) => [number, state]));

/** A recorded repository, ten minutes after its last comment. */
async function setUpRecorded(folder = V1, now = "2026-03-02T09:25:00Z", settings = "settle: 0\n") {
  const doors = await setUp({ github: { now }, settings });
  const recorded = JSON.parse(readFileSync(join(folder, "threads.json"), "utf8"));
  const seeds = recorded.map((item) => ({
    ...item,
    comments: [],
    closedDaysAgo: 0.013,
    labels: item.labels.map((name) => ({ name, by: BOT })),
  }));
  doors.github.seed(seeds);

  const heads = new Map();
  for (const { number, head, check } of recorded.filter((item) => item.head))
    heads.set(head, doors.repo.item(number).setCheck("test", check).headSha);

  // The fake gives out its own ids of comments and commits, and markers name both.
  const ids = new Map();
  const comments = recorded.flatMap(({ number, comments: some }) => some.map((one) => ({ ...one, number })));
  for (const { id, number, by, at, text } of comments.toSorted((a, b) => a.id - b.id)) {
    const body = text
      .replace(/(?<="(?:after|claim|answers)":)\d+/g, (old) => ids.get(Number(old)))
      .replace(/\b[\da-f]{40}\b/g, (old) => heads.get(old) ?? old);
    ids.set(id, doors.repo.item(number).comment(body, { by, at }).id);
  }
  // Offline, the machine's clock says whether a claim has lapsed.
  const clock = { ...doors.clock, now: () => Date.parse(now) };
  const json = async (...args) =>
    (await doors.cli([...args, "--json"], args.includes("--offline") ? { clock } : {})).json();
  return { ...doors, json };
}

test("version 1 comments give their claims, plans and records", async () => {
  const { json } = await setUpRecorded();
  expect(await json("show", "2")).toMatchObject({
    state: "in-progress",
    claim: { agent: "third" },
    metadata: { team: "data" },
    steps: [
      { text: "Parse", done: true },
      { text: "Store", done: false },
    ],
  });
  const { text } = await json("prime", "2", "--full");
  for (const words of ["Two tables.", "Ids are text.", "The parser is lenient.", "Storing is left.", "Out of quota."])
    expect(text).toContain(words);
  expect((await json("claim", "2", "--agent", "fourth")).error.code).toBe("already-claimed");
  expect(await json("create", "--title", "Again", "--key", "schema")).toMatchObject({ number: 1, created: false });
});

test("version 1 briefings and replies are known again, so none is posted twice", async () => {
  const { github, action } = await setUpRecorded();
  expect((await action()).exitCode).toBe(0);
  expect(github.writeLog().filter((line) => /^(addComment|createIssue|\w+Labels)/.test(line))).toEqual([]);
});

test("a version 1 database opens whole, with its journal, and goes on", async () => {
  const { json, context, stateDir } = await setUpRecorded();
  copyFileSync(join(V1, "mirror.sqlite"), locate(context()).mirrorPath);
  const asOf = async (time) => statesIn(await json("list", "--as-of", `2026-03-02T${time}Z`));
  const early = { 1: "ready", 2: "blocked", 3: "blocked" };

  expect(await json("show", "3", "--offline")).toMatchObject({ title: "Document the importer", state: "blocked" });
  expect(await asOf("09:04:50")).toEqual(early);
  expect(await asOf("09:20:00")).toEqual({ 2: "in-progress", 3: "blocked", 5: "blocked" });

  for (const command of ["rebuild", "sync"]) expect(await json(command)).not.toHaveProperty("error");
  expect(await asOf("09:04:50")).toEqual(early);
  expect(readdirSync(stateDir).filter((name) => name.includes("set-aside"))).toEqual([]);
});

test("a version 1 database says offline what it lacks, until it is synced", async () => {
  const { cli, context, repo } = await setUpRecorded();
  copyFileSync(join(V1, "mirror.sqlite"), locate(context()).mirrorPath);
  repo.item(3).setMilestone("Spring", { daysAgo: 0.01 });
  const inSpring = ["list", "--offline", "--milestone", "Spring"];
  for (const args of [["list", "--offline"], ["list", "--offline"], inSpring])
    expect((await cli(args)).stderr).toMatch(/An earlier release made this mirror.* lacks milestones.*`readyq sync`/);
  await cli(["sync"]);
  expect(await cli(inSpring)).toMatchObject({ stderr: "", stdout: expect.stringContaining("Document the importer") });
});

const setUpSecond = () => setUpRecorded(V2, "2026-03-02T09:55:40Z", "settle: 0\npull-requests: { stack: 5 }\n");

async function expectSecondRelease(json, ...flags) {
  const tasks = Object.fromEntries((await json("list", ...flags)).tasks.map((task) => [task.number, task]));
  expect(tasks).toMatchObject({
    2: { state: "in-progress", claim: { agent: "third" } },
    6: { state: "held", milestone: "Spring", question: { text: "Should POST be retried too?", agent: "curious" } },
    7: { state: "ready", question: null },
    8: { state: "ready" },
    9: { state: "in-progress", claim: { agent: "mender" }, pullRequests: [{ number: 10, checks: "failing" }] },
    11: { state: "in-review", pullRequests: [{ number: 13, branch: "readyq/11", checks: "passing" }] },
    12: { state: "in-progress", claim: { agent: "stacker" }, base: "readyq/11" },
    14: { state: "in-progress", claim: { agent: "afresh" } },
    16: { state: "ready", metadata: { "spec-kit": { id: "T001" } } },
    17: { state: "blocked" },
  });
  const { usage, learnt } = await json("report", ...flags);
  expect(usage).toMatchObject({ attempts: 13, failed: 2 });
  expect(usage.clients[0]).toMatchObject({ client: "claude", inputTokens: 900, outputTokens: 100, cost: 1.5 });
  expect(learnt.rework).toEqual([
    { cause: "checks", rounds: 1 },
    { cause: "review", rounds: 1 },
  ]);
}

test("the second release's comments give their questions, attempts, rework, stacks and imports", async () => {
  const { json, cli } = await setUpSecond();
  await expectSecondRelease(json);
  expect((await json("prime", "7")).text).toMatch(/It answers the question[^]*Singular, always[^]*Singular or plural/);
  expect((await json("prime", "16")).text).toContain("## Description\n\n```markdown\nOpen the door\n");
  expect((await json("prime", "8")).text).not.toContain("## Description");
  // The recorded round has used up this head's failing check, so it is not offered again.
  await json("handoff", "9", "--agent", "mender", "--body", "No luck.");
  expect(await json("show", "9")).toMatchObject({ state: "in-review", rework: [] });
  const input = "# Tasks: Shop\n\n- [ ] T001 Open the door\n- [ ] T002 Sweep the floor\n";
  const { tasks } = (await cli(["import", "-", "--json"], { input })).json();
  expect(tasks.map(({ issue }) => issue)).toEqual(["acme/app#16", "acme/app#17"]);
});

test("the second release's briefings and mentions are known again, so none is posted twice", async () => {
  const { github, action } = await setUpSecond();
  expect((await action()).exitCode).toBe(0);
  expect(github.writeLog().filter((line) => /^(addComment|createIssue|\w+Labels)/.test(line))).toEqual([]);
});

test("a version 2 database opens whole, with its journal, and goes on", async () => {
  const { json, context, stateDir } = await setUpSecond();
  copyFileSync(join(V2, "mirror.sqlite"), locate(context()).mirrorPath);
  await expectSecondRelease(json, "--offline");
  expect((await json("show", "9", "--offline")).pullRequests).toMatchObject([{ review: "changes-requested" }]);
  expect((await json("prime", "14", "--offline")).text).toContain("## Rejected: pull request #15");
  expect(statesIn(await json("list", "--offline", "--milestone", "Spring"))).toEqual({ 6: "held" });

  for (const command of ["rebuild", "sync"]) expect(await json(command)).not.toHaveProperty("error");
  const early = await json("list", "--as-of", "2026-03-02T09:05:00Z");
  expect(statesIn(early)).toEqual({ 1: "ready", 2: "blocked", 3: "blocked" });
  expect(readdirSync(stateDir).filter((name) => name.includes("set-aside"))).toEqual([]);
});

// The first line of an issue that was made of a plan's task. Its digests are how a later import knows the task again.
test("an imported task's mark is known again after its plan was edited", async () => {
  const { repo, cli } = await setUp();
  const mark = readFileSync(join(import.meta.dirname, "imported-issue.txt"), "utf8");
  repo.seedIssue({ title: "Renamed since", body: mark });
  const input = "# Tasks: Shop\n\n- [ ] T001 Draw the sign\n- [ ] T002 Open the door\n";
  const { tasks, notes } = (await cli(["import", "-", "--json"], { input })).json();
  expect(tasks.map(({ issue }) => issue)).toEqual([null, "acme/app#1"]);
  expect(notes).toContain("Renumbered in the plan, and not on GitHub: T001 (#1) to T002.");
  expect(notes.join()).not.toMatch(/(?:Title|Text|Status) changed/);
});
