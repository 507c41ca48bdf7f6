import { expect, test } from "vitest";
import { diff } from "../../../src/verbs/history/diff.ts";
import { history } from "../../../src/verbs/history/history.ts";
import { sql } from "../../../src/verbs/history/sql.ts";
import { scratchFolder } from "../../doors.ts";
import { DAY, setUpPast } from "./past.ts";

const lines = ({ events }, keep = () => true) =>
  events.filter(keep).map(({ actor, summary }) => `${actor ?? "-"} ${summary}`);
const notState = ({ kind }) => kind !== "state";

async function setUpStory() {
  const doors = await setUpPast({ settings: "labels: { in-progress: [] }" });
  const { github, repo, work, synced } = doors;
  const [blocker, task] = [repo.seedIssue(), repo.seedIssue({ title: "API" })];
  const times = [await synced()];
  for (const act of [
    () => task.addBlocker(blocker, { by: "helper" }),
    () => task.edit({ body: "More detail" }),
    () => blocker.close(),
    () => work("claim", task),
    () => work("note", task, { body: "Half done.\n\nTests next." }),
    () => github.clock.advance(DAY),
    () => task.label("bug", { by: "helper" }),
    () => task.close({ reason: "not_planned" }),
  ]) {
    await act();
    doors.mark();
    times.push(await synced());
  }
  return { ...doors, task, times };
}

const STORY = [
  "maintainer opened it",
  "helper added the blocker #1",
  "maintainer edited the body",
  "ada claimed it",
  "ada left a note: Half done. Tests next.",
  "- the claim of ada lapsed",
  "helper added the label bug",
  "maintainer closed it as not planned",
];

test("history comes from GitHub on a new machine, and from the journal with no network", async () => {
  const { github, context, times, notices } = await setUpStory();

  const elsewhere = await history(context({ stateDir: scratchFolder() }), { task: 2 });
  const here = await history(context(), { task: 2 });
  const token = github.userToken("maintainer", { graphql: false });
  const overRest = await history(context({ stateDir: scratchFolder(), token }), { task: 2 });
  github.reset();
  const offline = await history(context({ offline: true }), { task: 2 });
  const early = await history(context({ asOf: times[1] }), { task: 2 });

  expect(lines(elsewhere)).toEqual(STORY);
  expect(elsewhere.events.find(({ kind }) => kind === "record").text).toBe("Half done.\n\nTests next.");
  expect(lines(overRest)).toEqual(STORY.toSpliced(2, 1));
  expect(notices[0]).toContain("Edits of the body are left out");
  expect(here.events.filter(({ kind }) => kind === "state").map(({ summary }) => summary.split(":")[0])).toEqual([
    "ready",
    "blocked",
    "ready",
    "in-progress",
    "ready",
    "closed",
  ]);
  expect(lines(offline, notState)).toEqual(STORY.with(2, "- edited the body"));
  expect(lines(early, notState)).toEqual(STORY.slice(0, 2));
  expect(github.counters.requests).toBe(0);
});

test("a deleted task's history comes from the journal, and one that never was is not found", async () => {
  const { repo, context, synced, cli } = await setUpPast();
  const task = repo.seedIssue({ title: "Lost" });
  await synced();
  task.delete();

  const { stdout, stderr } = await cli(["history", "1"], { env: { TZ: "UTC" } });

  expect(stderr).toContain("This is what the journal has");
  expect(stdout).toMatch(
    /^#1 Lost\n\nTIME .*\n[\d :-]+ UTC +maintainer +opened it\n.*seen: ready.*\n.*no longer among/,
  );
  await expect(history(context(), { task: 9 })).rejects.toMatchObject({ code: "not-found" });
});

test("no outsider's words come out of history, diff or any view", async () => {
  const { github, repo, context, synced, work } = await setUpPast();
  const by = "planted-login";
  const ours = repo.seedIssue();
  const from = await synced();
  await work("note", ours, { body: "Our own words" });
  const forged = ours.comments()[0].body.replace("Our own words", "planted note");
  const theirs = repo.openIssue({ author: by, title: "planted title", body: "Blocked by planted/repo#1\nSee #1" });
  github.createRepo("planted/elsewhere").openIssue({ author: by, body: "See acme/app#1" });
  await synced();
  theirs.edit({ title: "planted again", body: "planted body" }, { by });
  ours.comment(forged, { by });
  ours.comment("/claim planted", { by });
  await synced();

  const answers = [await diff(context(), { from })];
  for (const task of [1, 2]) {
    answers.push(await history(context(), { task }), await history(context({ offline: true }), { task }));
  }
  const names = await sql(context(), { query: "SELECT name FROM sqlite_schema WHERE type != 'index'" });
  for (const name of names.rows.map(String))
    answers.push(await sql(context(), { query: `SELECT * FROM ${name} -- changes` }));

  expect(JSON.stringify(answers)).not.toContain("planted");
  expect(lines(answers[1])).toEqual(
    expect.arrayContaining([
      "ada left a note: Our own words",
      "(outsider) commented",
      "(outsider) referred to it in an item in another repository",
    ]),
  );
});
