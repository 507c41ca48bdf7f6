import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { stickies } from "../../engine/reconcile/published.ts";

async function freedTasks() {
  const doors = await setUp();
  const { repo, warm } = doors;
  const blocker = repo.seedIssue({ title: "Design the schema" });
  repo.seedIssue({ title: "Write the API", blockedBy: [blocker] });
  repo.seedIssue({ title: "Migrate", blockedBy: [blocker], labels: ["P1"] });
  repo.seedIssue({ title: "Launch", body: "Blocked by #2" });
  repo.seedIssue({ title: "Fix a typo" });
  await warm();
  blocker.close();
  return doors;
}

test("a run sets every output, and logs and sums up what it changed and why", async () => {
  const { action, queueIssue } = await freedTasks();

  const { outputs, log, summary, annotations } = await action({ cache: false });

  expect(outputs).toEqual({
    synced: "true",
    claimed: "[]",
    rework: "[]",
    ready: "[3,2,5]",
    blocked: "[4]",
    "newly-ready": "[3,2]",
    next: "3",
    briefing: stickies(queueIssue(), "queue")[0].replace(/^.*\n/, ""),
    "pending-writes": "0",
  });
  expect(annotations).toEqual([]);
  await expect(log.replace(/\d+ requests/, "N requests")).toMatchFileSnapshot("snapshots/log.txt");
  await expect(summary.split("\n# Report")[0]).toMatchFileSnapshot("snapshots/summary.txt");
});

test("an empty queue gives empty lists and no next task", async () => {
  const { action } = await setUp();

  const { outputs } = await action({ cache: false });

  expect(outputs).toMatchObject({ ready: "[]", blocked: "[]", "newly-ready": "[]", next: "", "pending-writes": "0" });
});

test("the inputs dry-run and max-writes reach the run", async () => {
  const { github, action } = await freedTasks();
  github.clock.advance(7_200_000);
  github.reset();

  const dry = await action({ cache: false, inputs: { "dry-run": "True" } });
  expect(dry.log).toContain("Dry run: 8 writes planned");
  expect(dry.summary).toContain("Changes planned but not made (8)");
  expect(github.writes).toEqual([]);

  const short = await action({ cache: false, inputs: { "max-writes": 1 } });
  expect(short.log).toContain("1 write made, 7 pending");
  expect(short).toMatchObject({ exitCode: 0, outputs: { "pending-writes": "7", "newly-ready": "[]" } });
});

test.each([
  ["issues", { action: "closed", issue: { number: 1 } }],
  ["issues", { action: "deleted", issue: { number: 77 } }],
  ["issue_comment", { action: "created", issue: { number: 4 }, comment: { body: "/prime" } }],
  ["pull_request", { action: "opened", pull_request: { number: 7 } }],
  ["schedule", { schedule: "17 * * * *" }],
])("the trigger %s %j does the same reconcile", async (event, payload) => {
  const { repo, action } = await freedTasks();
  repo.openPull();

  const { outputs, annotations } = await action({ event, payload, cache: false });

  expect(annotations).toEqual([]);
  expect(outputs["newly-ready"]).toBe("[3,2]");
  expect(repo.labelled("ready")).toEqual([2, 3, 5]);
});

test("the run that a new issue starts labels it, although the lists lack it and it has yet to settle", async () => {
  const { repo, action } = await setUp({ github: { lag: { issues: 600_000 } }, settings: "settle: 2s\nbriefing: off" });
  const { number } = repo.openIssue();

  const { outputs } = await action({ event: "issues", payload: { action: "opened", issue: { number } }, cache: false });

  expect(outputs["newly-ready"]).toBe("[1]");
});

test("a long wait is announced in the log", async () => {
  const { github, action } = await freedTasks();
  github.fail("secondary-403", { when: ({ isWrite }) => isWrite, retryAfter: 3 });

  const { log, outputs } = await action({ cache: false });

  expect(log).toMatch(/^Writing: 0 changes made\. Waiting \d seconds\.$/m);
  expect(outputs["pending-writes"]).toBe("0");
});
