import { expect, test } from "vitest";
import { whatIf } from "../../../src/verbs/planning/what-if.ts";
import { list } from "../../../src/verbs/read/list.ts";
import { history } from "../../../src/verbs/history/history.ts";
import { prime } from "../../../src/verbs/read/prime.ts";
import { show, why } from "../../../src/verbs/read/show.ts";
import { scratchFolder } from "../../doors.ts";
import { DAY, HOUR, setUpPast, states } from "./past.ts";
import { check } from "../../../src/verbs/work/check.ts";
import { note, plan } from "../../../src/verbs/work/records.ts";

test("a lease and a deferral stand as they did at that time, although nothing synced since", async () => {
  const { github, repo, work, synced, mark, tasksAt } = await setUpPast();
  const until = new Date(github.clock.now() + 3 * DAY).toISOString().slice(0, 10);
  const claimed = repo.seedIssue();
  repo.seedIssue({ body: `Deferred until: ${until}` });
  await work("claim", claimed);
  const during = await synced();
  github.clock.advance(5 * DAY);

  expect(states(await tasksAt(during))).toEqual({ 1: "in-progress", 2: "held" });
  expect(states(await tasksAt(mark()))).toEqual({ 1: "ready", 2: "ready" });
});

test("the settings and roles are those of that time", async () => {
  const { repo, synced, tasksAt } = await setUpPast();
  repo.seedIssue({ author: "helper", title: "By a member" });
  repo.seedIssue({ author: "stranger" });
  const first = await synced();
  repo.setRole("helper", null);
  repo.setFile(".github/readyq.yml", "trusted: [stranger]");
  const second = await synced();

  expect((await tasksAt(first)).filter(({ state }) => state === "ready")).toMatchObject([{ title: "By a member" }]);
  expect((await tasksAt(second)).filter(({ state }) => state === "ready")).toMatchObject([{ number: 2 }]);
});

test("it says how old the data then was, and sends nothing", async () => {
  const { github, repo, context, synced, mark, tasksAt, notices } = await setUpPast();
  const task = repo.seedIssue();
  await synced();
  github.clock.advance(3 * HOUR);
  const between = mark();
  const { syncedAt } = await list(context(), {});
  github.clock.advance(5 * HOUR);
  task.close();
  const unseen = mark();
  await synced();
  github.reset();

  await tasksAt(between);
  expect(await list(context({ asOf: unseen }), {})).toMatchObject({ total: 1, syncedAt });
  expect(notices).toEqual([
    expect.stringMatching(/^As of .* UTC.*synced at most 3 hours before, and a sync at .* still found no change/),
    expect.stringMatching(/^As of .* UTC.*last synced 5 hours before/),
  ]);
  expect(github.counters.requests).toBe(0);
});

test("one task is shown as it was, even after it is deleted", async () => {
  const { repo, context, synced } = await setUpPast();
  const task = repo.seedIssue({ body: "First words", blockedBy: [repo.seedIssue()] });
  const asOf = await synced();
  task.delete();
  repo.openIssue();
  await synced();

  expect(await show(context({ asOf }), { task: 2 })).toMatchObject({ body: "First words", state: "blocked" });
  expect((await why(context({ asOf }), { task: 2 })).startWith).toMatchObject([{ number: 1 }]);
  await expect(show(context({ asOf }), { task: 3 })).rejects.toThrow("did not hold acme/app#3 at that time");
});

test("a time outside the journal says so", async () => {
  const { repo, synced, tasksAt } = await setUpPast();
  repo.seedIssue();
  await expect(tasksAt("1h ago")).rejects.toThrow("There is no journal of acme/app");
  await synced();

  const early = await tasksAt("2020-01-01").catch((error) => error);
  expect(early).toMatchObject({ code: "no-journal", message: expect.stringContaining("cannot answer for 2020-01-01") });
  expect(await tasksAt(/begins at (.*), so/.exec(early.message)[1])).toHaveLength(1);
  await expect(tasksAt("tomorrow 9:00")).rejects.toThrow("is in the future");
  await expect(tasksAt("1h ago", { from: "export.json" })).rejects.toThrow("An export has no journal");
});

test("the CLI reads the past in the user's zone, and what writes refuses it", async () => {
  const { github, repo, cli, synced } = await setUpPast();
  const task = repo.seedIssue({ title: "Was ready" });
  const asOf = await synced();
  task.close();
  await synced();
  github.reset();

  const read = await cli(["next", "--as-of", asOf], { env: { TZ: "Asia/Kolkata" } });
  const refused = [await cli(["next", "--claim", "--as-of", asOf]), await cli(["claim", "1", "--as-of", asOf])];

  expect(read).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Was ready") });
  expect(read.stderr).toMatch(/As of [\d :-]+ UTC\+05:30\./);
  for (const run of refused) expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--as-of") });
  expect(github.counters.requests).toBe(0);
});

test("an agent's own plan, tick and note are in the journal at once, for no request", async () => {
  const { github, repo, context, work, synced, mark } = await setUpPast();
  const task = repo.seedIssue();
  await work("claim", task);
  const write = async (verb, input, overrides) => {
    github.reset();
    await verb(context(overrides), { task: 1, agent: "ada", ...input });
    return github.counters.requests;
  };
  const briefing = async () => (await prime(context({ asOf: mark() }), { task: 1 })).text;

  await write(plan, { body: "- [ ] Draw it\n- [ ] Build it" });
  expect(await briefing()).toContain("Draw it");
  await write(check, { step: 1 });
  expect((await show(context({ asOf: mark() }), { task: 1 })).steps).toMatchObject([{ done: true }, { done: false }]);
  const requests = await write(note, { body: "Last words" });
  expect(await briefing()).toContain("Last words");
  expect((await history(context({ asOf: mark() }), { task: 1 })).events.at(-1)).toMatchObject({ text: "Last words" });

  // A machine that is new to the task must first ask which fields the server has.
  expect(await write(note, { body: "From elsewhere" }, { stateDir: scratchFolder() })).toBe(requests + 1);
  await synced();
  expect(await briefing()).toContain("From elsewhere");
});

test("after a rename, a task goes by the name that the repository is asked for by", async () => {
  const { repo, context, synced } = await setUpPast();
  repo.seedIssue({ blockedBy: [repo.seedIssue()] });
  const asOf = await synced();
  repo.rename("acme/web");
  await synced({ repo: "acme/web" });

  const then = context({ repo: "acme/web", asOf });
  expect((await why(then, { task: "acme/web#2" })).startWith).toMatchObject([{ number: 1 }]);
  expect((await whatIf(then, { unlink: ["acme/web#2:acme/web#1"] })).newlyReady).toMatchObject([{ number: 2 }]);
  await expect(why(then, { task: "acme/lib#2" })).rejects.toThrow("Add --repo acme/lib");
  const former = context({ repo: "acme/app" });
  expect(await show(former, { task: "acme/app#2" })).toMatchObject({ id: "acme/web#2" });
  expect(await note(former, { task: "acme/app#2", agent: "ada", body: "Seen" })).toMatchObject({ id: "acme/web#2" });
});

test("a blocker that was named by the title of a closed issue was resolved then too", async () => {
  const { repo, context, mark, tasksAt } = await setUpPast();
  repo.seedIssue({ title: "T001 Design the schema", state: "closed", closedDaysAgo: 40, daysAgo: 50 });
  repo.seedIssue({ title: "T002 Build the API", body: "Blocked by T001" });
  const { tasks } = await list(context(), {});

  expect(tasks).toMatchObject([{ number: 2, state: "ready" }]);
  expect(await tasksAt(mark())).toEqual(tasks);
});
