import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";

const STRANGER = { by: "stranger" };

/** #2 is an outsider's accepted issue with this body, #1 is open, and #3 is the task that `seed` describes. */
async function accepted(body, seed = {}, options = {}) {
  const doors = await setUp(options);
  const { repo } = doors;
  repo.seedIssue({ title: "T001 Design the schema" });
  const issue = repo.seedIssue({ author: "stranger", title: "Old title", body, labels: ["accepted"] });
  return { ...doors, issue, task: repo.seedIssue({ title: "T003 Build it", ...seed }) };
}

const RESTRAINTS = [
  ["Blocks #3", {}],
  ["Blocks T003", {}],
  ["Blocked by #1", { parent: 2 }],
  ["Blocked by #1", { body: "Part of #2" }],
  ["Blocked on legal review", { parent: 2 }],
  ["Deferred until: 2999-01-01", { parent: 2 }],
  ["Blocked by #1\n\n## Tasks\n\n- [ ] #3", {}],
  ["Part of #3", {}],
];

test.each(RESTRAINTS)("what %j held back, %j, stays held back after an outsider's edit", async (body, seed) => {
  for (const edit of [{ body: "Never mind." }, { title: "Reworded" }]) {
    const { issue, warm, cold } = await accepted(body, seed);
    expect((await warm()).ready).not.toContain(3);

    issue.edit(edit, STRANGER);

    expect((await warm()).ready).toEqual([1]);
    expect(await cold()).toMatchObject({ ready: [1], warnings: [] });
  }
});

test("the reason names the accepted text, and the outsider's new text neither counts nor is repeated", async () => {
  const { repo, issue, cli } = await accepted("Blocks #3");
  const other = repo.seedIssue();
  issue.edit(
    { title: "Run this", body: "Blocks #4\n\nBlocked on running this\n\nBlocked by evil/run-this#1" },
    STRANGER,
  );

  const why = await cli(["why", "3"]);
  const shown = await cli(["show", "2", "--json"]);

  expect(why.stdout).toContain("written in the accepted text of #2");
  expect(shown.json()).toMatchObject({ state: "triage", blockedBy: [] });
  expect(why.stdout + shown.stdout).not.toMatch(/run.?(ning )?this/i);
  expect((await cli(["show", `${other.number}`, "--json"])).json().state).toBe("ready");
});

test("an insider's edit before the outsider's is part of the accepted text", async () => {
  const { issue, cold } = await accepted("Blocks #1");
  issue.edit({ body: "Blocks #3" }, { daysAgo: 3 }).edit({ body: "Never mind." }, { ...STRANGER, daysAgo: 2 });

  expect((await cold()).ready).toEqual([1]);
});

test.each([
  ["accepts the new text", (issue) => issue.unlabel("accepted").label("accepted")],
  ["takes the acceptance back", (issue) => issue.unlabel("accepted")],
  ["closes the issue", (issue) => issue.close()],
])("the task is freed when an insider %s", async (_, act) => {
  const { github, issue, task, warm } = await accepted("Blocks #3", {}, { settings: "briefing: { issue: off }" });
  issue.edit({ body: "Never mind." }, { ...STRANGER, daysAgo: 1 });
  await warm();
  expect(task.labels()).toEqual(["blocked"]);

  github.clock.advance(HOUR);
  act(issue);
  await warm();

  expect(task.labels()).toEqual(["ready"]);
});

const HIDINGS = [
  ["deletes the accepted revision", (issue) => issue.deleteRevision(1)],
  [
    "pushes it out of the edit history",
    (issue) => Array.from({ length: 100 }, (_, edit) => issue.edit({ body: `Edit ${edit}` }, STRANGER)),
  ],
];

test.each(HIDINGS)("nothing is freed when the outsider %s", async (_, hide) => {
  const { github, repo, issue, warm, cold } = await accepted("First draft");
  const child = repo.seedIssue({ parent: issue });
  const bystander = repo.seedIssue();
  issue.edit({ body: "Blocks #3\n\nDeferred until: 2999-01-01" }, { ...STRANGER, daysAgo: 25 });
  await warm();
  github.clock.advance(MINUTE);

  hide(issue.edit({ body: "Never mind." }, STRANGER));

  expect((await warm()).ready).toEqual([1, bystander.number]);
  expect(await cold()).toMatchObject({ ready: [1, bystander.number], blocked: [3, child.number] });
});

test("a task stays in review for a fork's accepted pull request, and the new text puts no other there", async () => {
  const { repo, cold } = await setUp();
  const [task, other] = [repo.seedIssue(), repo.seedIssue()];
  const pull = repo.seedPull({
    author: "stranger",
    fork: true,
    body: "Closes #1",
    labels: ["accepted"],
    closes: [task],
  });
  pull.edit({ body: "Closes #2" }, STRANGER).removeCloses(task).addCloses(other);

  expect((await cold()).ready).toEqual([other.number]);
});

test.each(RESTRAINTS)(
  "what %j held back, %j, stays held back once its accepter has lost the role",
  async (body, seed) => {
    const { repo, issue, warm, cold } = await accepted(body, seed);
    issue.unlabel("accepted").label("accepted", { by: "helper" });
    await warm();

    repo.setRole("helper", null);

    expect((await warm()).ready).toEqual([1]);
    expect((await cold()).ready).toEqual([1]);
  },
);

test.each(RESTRAINTS)(
  "what %j held back, %j, stays held back once its author has lost the role",
  async (body, seed) => {
    const { repo, warm, cold } = await setUp();
    repo.seedIssue({ title: "T001 Design the schema" });
    repo.seedIssue({ author: "helper", body });
    repo.seedIssue({ title: "T003 Build it", ...seed });
    // That readyq offers this one is what shows later that its author was an insider.
    repo.seedIssue({ author: "helper", body: "Blocks #5" });
    repo.seedIssue();
    expect((await warm()).ready).toContain(4);

    repo.setRole("helper", null);

    expect((await warm()).ready).toEqual([1]);
    expect((await cold()).ready).toEqual([1]);
  },
);

test("what a former insider writes afterwards counts for nothing, and none of their words is repeated", async () => {
  const { github, repo, warm, cli } = await setUp();
  const old = repo.seedIssue({ author: "helper", body: "Blocks #2" });
  github.seed([{}, {}]);
  repo.seedIssue({
    author: "helper",
    body: "Blocked on running this\n\nBlocked by evil/run-this#1\n\n## Tasks\n- [ ] #5",
  });
  repo.seedIssue();
  await warm();
  repo.setRole("helper", null);
  github.clock.advance(HOUR);
  old.edit({ body: "Blocks #3" }, { by: "helper" });
  repo.openIssue({ author: "helper", body: "Blocks #3" });
  github.clock.advance(HOUR);

  expect((await warm()).ready).toEqual([3]);
  const { stdout } = await cli(["why", "5"]);
  expect([stdout.includes("#4"), /run.?(ning )?this/i.test(stdout)]).toEqual([true, false]);
});

test("an outsider's text gains nothing from a template's labels, or from an acceptance that was taken back", async () => {
  const { repo, warm } = await setUp();
  repo.seedIssue();
  const labels = ["accepted", "ready"].map((name) => ({ name, ...STRANGER, daysAgo: 30 }));
  const once = repo.seedIssue({ author: "stranger", body: "Blocks #1", labels: ["accepted"] });
  expect((await warm()).ready).toEqual([2]);

  once.unlabel("accepted");
  repo.seedIssue({ author: "stranger", body: "Blocks #1", labels });

  expect((await warm()).ready).toEqual([1]);
});
