// What release 1 stored. Never record these files again, and never change what is expected of them.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { locate } from "../../src/engine/session/context.ts";
import { BOT, setUp } from "../doors.ts";

const V1 = join(import.meta.dirname, "v1");
const statesIn = ({ tasks }) => Object.fromEntries(tasks.map(({ number, state }) => [number, state]));

/** The recorded repository, ten minutes after its last comment. */
async function setUpRecorded() {
  const doors = await setUp({ github: { now: "2026-03-02T09:25:00Z" }, settings: "settle: 0\n" });
  const recorded = JSON.parse(readFileSync(join(V1, "threads.json"), "utf8"));
  const seeds = recorded.map((item) => ({
    ...item,
    comments: [],
    closedDaysAgo: 0.013,
    labels: item.labels.map((name) => ({ name, by: BOT })),
  }));
  doors.github.seed(seeds);

  // The fake gives out its own comment ids, and markers name comments by id.
  const ids = new Map();
  const comments = recorded.flatMap(({ number, comments: some }) => some.map((one) => ({ ...one, number })));
  for (const { id, number, by, at, text } of comments.toSorted((a, b) => a.id - b.id)) {
    const body = text.replace(/(?<="(?:after|claim|answers)":)\d+/g, (old) => ids.get(Number(old)));
    ids.set(id, doors.repo.item(number).comment(body, { by, at }).id);
  }
  return { ...doors, json: async (...args) => (await doors.cli([...args, "--json"])).json() };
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
