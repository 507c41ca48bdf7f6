import { expect, test } from "vitest";
import { diff } from "../../../src/verbs/history/diff.ts";
import { DAY, setUpPast } from "./past.ts";

const moves = ({ tasks }) => tasks.map(({ task, from, to }) => [task.number, from, to]);

test("diff syncs, and prints each task that changed, the settings and the insiders", async () => {
  const { repo, cli, synced, work } = await setUpPast({ settings: "settle: 0" });
  const blocker = repo.seedIssue({ title: "Schema" });
  repo.seedIssue({ title: "API", blockedBy: [blocker] });
  const [edited, claimed] = [repo.seedIssue({ title: "Docs", labels: ["docs"] }), repo.seedIssue({ title: "Tests" })];
  repo.seedIssue({ title: "Untouched" });
  const from = await synced();
  await work("claim", claimed);
  await work("note", claimed, { body: "Half done" });
  blocker.close();
  edited.edit({ title: "Manual", body: "Blocked by #4" }).unlabel("docs").label("P1");
  repo.setFile(".github/readyq.yml", "settle: 0\nclaims: { attempts: 7 }");
  repo.setRole("newcomer", "write");

  const { stdout, stderr } = await cli(["diff", from]);

  expect(stderr).toMatch(/From .*\n.*To /);
  expect(stdout.replace(/(state: \S+ → [\w-]+)\..*/g, "$1").replace(/ {2}labels: \+in-progress\n/, "")).toBe(`#1 Schema
  state: ready → closed
#2 API
  state: blocked → ready
#3 Manual
  state: ready → blocked
  title: Docs → Manual
  priority: P2 → P1
  labels: +P1, -docs
  blocked by: +#4
  body: edited
#4 Tests
  state: ready → in-progress
  priority: P2 → P1
  claim: none → ada
  records: +note from ada
Settings changed: claims.attempts
Insiders: +newcomer
`);
});

test("tasks that have left the mirror since are closed or gone, and old closed ones are no news", async () => {
  const { github, repo, context, synced } = await setUpPast({ settings: "settle: 0" });
  const [closed, deleted, old] = [repo.seedIssue(), repo.seedIssue(), repo.seedIssue({ state: "closed" })];
  const from = await synced();
  closed.close();
  deleted.delete();
  repo.openIssue().close();
  repo.openIssue({ blockedBy: [old] });
  await synced();
  github.clock.advance(3 * DAY);
  const to = await synced();

  expect(moves(await diff(context(), { from, to }))).toEqual([
    [1, "ready", "closed"],
    [2, "ready", "gone"],
    [4, null, "closed"],
    [5, null, "ready"],
  ]);
  expect(moves(await diff(context({ offline: true }), { from: to }))).toEqual([]);
  await expect(diff(context(), { from: to, to: from })).rejects.toThrow("Give the earlier time first");
});

test("a task that closed or reopened shows what else changed, and nothing that only closing hides", async () => {
  const { repo, context, synced, work } = await setUpPast({ settings: "settle: 0" });
  const old = repo.seedIssue({ title: "Old", state: "closed", body: "Words", labels: ["docs"] });
  const closed = repo.seedIssue({ title: "Before", body: "Blocked by #1", labels: ["P1"] });
  const accepted = repo.seedIssue({ author: "stranger" }).label("accepted");
  const from = await synced();
  await work("note", closed, { body: "Done" });
  closed.edit({ title: "After" }).label("bug").close();
  accepted.close();
  old.edit({ title: "Again" }).reopen();

  expect((await diff(context(), { from })).tasks.map(({ fields }) => fields)).toEqual([
    [{ field: "title", from: "Old", to: "Again" }],
    [
      { field: "title", from: "Before", to: "After" },
      { field: "labels", added: ["bug"], removed: [] },
      { field: "records", added: ["note from ada"], removed: [] },
    ],
    [],
  ]);
});
