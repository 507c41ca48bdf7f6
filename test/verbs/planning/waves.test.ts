import { expect, test } from "vitest";
import { waves } from "../../../src/verbs/planning/waves.ts";
import { graph } from "../../../src/verbs/planning/graph.ts";
import { whatIf } from "../../../src/verbs/planning/what-if.ts";
import { sync } from "../../../src/verbs/read/sync.ts";
import { setUp } from "../../doors.ts";
import { setUpAgents } from "../work/agents.ts";

const PROJECTS = "projects: { web: { label: area/web, paths: [./apps/web] } }";

test("the CLI prints waves, overlaps, metadata and a schedule", async () => {
  const { repo, cli } = await setUp({ settings: PROJECTS });
  const marker = '<!-- readyq:issue v1 {"metadata":{"team":"core"}} -->';
  const body = `${marker}\n\nFile scope: apps/web/a.ts`;
  const schema = repo.seedIssue({ title: "Schema", labels: ["size/S", "review-level: 2"], body });
  repo.seedIssue({ title: "Page", labels: ["area/web"] });
  repo.seedIssue({ title: "API", labels: ["size/L"], blockedBy: [schema] });
  repo.seedIssue({ title: "Lost", body: "Blocked by #99" });

  const plan = (await cli(["waves", "--lanes", "2", "--json"])).json();
  expect(plan.waves[0].tasks.map(({ metadata }) => metadata)).toEqual([
    { team: "core", size: "S", reviewLevel: 2, fileScope: ["apps/web/a.ts"] },
    { fileScope: ["apps/web"] },
  ]);
  expect(plan.waves[0].overlaps).toEqual([{ path: "apps/web", tasks: ["acme/app#1", "acme/app#2"] }]);
  expect(plan.stuck).toMatchObject([{ number: 4, stuck: { cause: "missing", at: "acme/app#4" } }]);
  expect(plan.schedule).toMatchObject({ finish: 5, lowerBound: 5, slots: [{ start: 0 }, { start: 1 }, { start: 1 }] });

  const { stdout } = await cli(["waves", "--offline"]);
  expect(stdout).toContain("Critical path: #1 → #3");
  expect(stdout).toContain('Wave 1: #1, #2 share "apps/web"');
  expect((await cli(["waves", "--offline", "--lanes", "2"])).stdout).toContain("too little history");
});

test.each(["0", "two", "1.5", "", "1001"])("%j lanes are refused", async (lanes) => {
  const { context } = await setUp();
  await expect(waves(context(), { lanes })).rejects.toThrow("a whole number from 1 to 1000");
});

test("pull requests' files are read in batches, to their last page, and never an outsider's", async () => {
  const { repo, github, context } = await setUp();
  const wanted = repo.seedIssue({ body: "File scope: src/0/149.ts" });
  const tasks = Array.from({ length: 12 }, () => repo.seedIssue());
  tasks.forEach((task, at) => {
    const files = Array.from({ length: at < 2 ? 150 : 1 }, (_, file) => `src/${at}/${file}.ts`);
    repo.seedPull({ closes: [task], files });
  });
  repo.seedPull({ closes: [repo.seedIssue()], author: "stranger", fork: true, files: ["src/0/149.ts"] });
  repo.seedIssue({ author: "stranger", title: "SECRET", body: "File scope: SECRET/a.ts" });

  const plan = await waves(context(), {});
  expect(plan.waves[0].overlaps).toEqual([{ path: "src/0/149.ts", tasks: [wanted.id, tasks[0].id] }]);
  expect(JSON.stringify(plan)).not.toContain("SECRET");

  const cost = async (call) => {
    const before = github.counters.requests;
    await call(context(), {});
    return github.counters.requests - before;
  };
  await cost(sync);
  expect((await cost(waves)) - (await cost(sync))).toBe(2);
});

test("next passes over a task whose files are being changed, until no other is left", async () => {
  const { repo, agent } = await setUpAgents();
  repo.seedIssue({ body: "File scope: src/" });
  repo.seedIssue({ body: "File scope: src/a.ts" });
  repo.seedIssue({ body: "File scope: docs/" });
  repo.seedIssue({ body: "File scope: test/" });
  repo.seedPull({ closes: [repo.seedIssue()], files: ["docs/a.md"] });

  expect((await agent("ada").next()).number).toBe(1);
  const bo = agent("bo");
  expect((await bo.next({ claim: false })).number).toBe(4);
  const offline = await agent("bo", { ...bo.context, source: { kind: "mirror" } }).next({ claim: false });
  expect(offline.number).toBe(3);
  expect((await bo.next()).number).toBe(4);
  expect(bo.notices).toEqual([]);

  const cy = agent("cy");
  expect((await cy.next()).number).toBe(2);
  expect(cy.notices).toEqual([expect.stringContaining("#2 shares files with #1")]);
});

test("a dispatch starts jobs whose files do not overlap", async () => {
  const { repo, action } = await setUp();
  for (const path of ["src/", "src/a.ts", "docs/"]) repo.seedIssue({ body: `File scope: ${path}` });
  const { outputs } = await action({ event: "schedule", inputs: { claim: 2 } });
  expect(JSON.parse(outputs.claimed).map(({ number }) => number)).toEqual([1, 3]);
});

test("all three commands answer for a time in the past", async () => {
  const { repo, github, context } = await setUp();
  const blocker = repo.seedIssue();
  repo.seedIssue({ blockedBy: [blocker] });
  const { syncedAt } = await waves(context(), {});
  github.clock.advance(60_000);
  blocker.close();
  expect((await waves(context(), {})).waves).toHaveLength(1);

  const past = context({ asOf: new Date(Date.parse(syncedAt) + 30_000).toISOString() });
  expect((await waves(past, {})).waves).toHaveLength(2);
  expect((await graph(past, { task: 2 })).links).toHaveLength(1);
  expect((await whatIf(past, { close: [1] })).newlyReady).toMatchObject([{ number: 2 }]);
});

test("next passes over a locked task that the token cannot comment on", async () => {
  const { repo, github, agent } = await setUpAgents();
  repo.seedIssue({ locked: true });
  repo.seedIssue();
  expect((await agent("ada", { token: github.actionsToken(repo) }).next()).number).toBe(2);
});

test("a new task gets no slot until it has settled, since its links may be yet to come", async () => {
  const { repo, github, context } = await setUp();
  const old = repo.seedIssue();
  const fresh = repo.openIssue();
  const waiting = repo.openIssue({ blockedBy: [old] });

  const plan = await waves(context(), { lanes: 2 });
  expect(plan.schedule.slots.map(({ id }) => id)).toEqual([old.id, waiting.id]);
  expect(plan.stuck).toMatchObject([
    { id: fresh.id, stuck: { cause: "held", reason: expect.stringContaining("new") } },
  ]);

  github.clock.advance(60_000);
  expect((await waves(context(), {})).stuck).toEqual([]);
});

test("a blocked label that was set by hand keeps a task and its children out of the waves", async () => {
  const { repo, context, warm } = await setUp();
  const [byHand, blocker] = [repo.seedIssue({ labels: ["blocked"] }), repo.seedIssue({ daysAgo: 1 })];
  byHand.addBlocker(blocker);
  const child = repo.seedIssue({ parent: byHand });
  const usual = repo.seedIssue({ blockedBy: [blocker] });
  await warm();

  const plan = await waves(context(), {});

  expect(plan.waves.map(({ tasks }) => tasks.map(({ id }) => id))).toEqual([[blocker.id], [usual.id]]);
  expect(plan.stuck.map(({ id, stuck }) => [id, stuck.cause])).toEqual([[child.id, "held"]]);
});
