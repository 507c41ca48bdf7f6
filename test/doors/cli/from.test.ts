import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runCli } from "../../doors.ts";

const GH = fileURLToPath(new URL("../../cases/gh-issue-list.json", import.meta.url));
const fromGh = (...args) => runCli([...args, "--from", GH]);
const fromBeads = (issues, ...args) =>
  runCli([...args, "--from", "-"], { input: issues.map((issue) => JSON.stringify(issue)).join("\n") });

function bead(id, { blockedBy = [], ...fields } = {}) {
  const dependencies = blockedBy.map((blocker) => ({ issue_id: id, depends_on_id: blocker, type: "blocks" }));
  return { id, title: `Task ${id}`, status: "open", priority: 2, dependencies, ...fields };
}

test("ready and blocked print tables, with no token", async () => {
  expect(await fromGh("ready", "--offline")).toMatchObject({
    exitCode: 0,
    stderr: "",
    stdout: [
      "TASK  PRI  TITLE                  BLOCKS",
      "#3    P1   Write the sync engine  #4, #5",
      "#8    P2   Add a --quiet flag\n",
    ].join("\n"),
  });
  expect((await fromGh("blocked")).stdout).toContain("#5    P2   Document offline mode  #3, #4\n");
});

test("an export saved on Windows and piped in gives the same answer", async () => {
  const input = `\uFEFF${JSON.stringify(JSON.parse(readFileSync(GH, "utf8")), null, 2).replaceAll("\n", "\r\n")}`;
  const { tasks } = (await runCli(["ready", "--json", "--from", "-"], { input })).json();
  expect(tasks.map(({ number }) => number)).toEqual([3, 8]);
});

test("states may be typed in any case and with spaces", async () => {
  const { stdout } = await fromGh("list", "--state", "In Progress,IN_REVIEW");
  expect(stdout.match(/^#\d+/gm)).toEqual(["#6", "#9"]);
});

test("a pull request that an export only names is part of its task's entry, and has no title", async () => {
  expect((await fromGh("list", "--state", "in-review")).stdout).toMatch(/^#9 .*#10/m);
  expect((await fromGh("show", "10")).stdout).toContain("(title unknown)");
});

test("why leads to the task to start with", async () => {
  expect((await fromGh("why", "#5")).stdout).toMatch(/begin with:\nTASK.*\n#3 +ready +P1 +Write the sync engine\n$/);
});

test("prime gives the text and the tasks that it names", async () => {
  const briefing = (await fromGh("prime", "--json")).json();
  expect(Object.keys(briefing)).toEqual(["text", "tasks"]);
  expect(briefing.text).toContain("## Ready (2)");
  expect(briefing.tasks.slice(0, 2).map(({ number }) => number)).toEqual([3, 8]);
});

test("beads ids are kept, and a long list of links is counted", async () => {
  const waiting = Array.from({ length: 12 }, (_, at) => bead(`bd-w${at}`, { blockedBy: ["bd-a1"] }));
  const issues = [bead("bd-a1"), ...waiting];
  expect((await fromBeads(issues, "ready")).stdout).toMatch(/^bd-a1 +P2 +Task bd-a1 +(bd-w\d+,? ){10}and 2 more$/m);
  const shown = (await fromBeads(issues, "show", "bd-a1", "--json")).json();
  expect([shown.id, shown.number, shown.blocks.length]).toEqual(["bd-a1", null, 12]);
});

test("the limit is 20 unless given, and 0 is all", async () => {
  const issues = Array.from({ length: 25 }, (_, at) => bead(`bd-${at}`));
  expect((await fromBeads(issues, "ready")).stdout).toMatch(/\n\n20 of 25; --limit 0 shows all.\n$/);
  expect((await fromBeads(issues, "ready", "-L", "0", "--json")).json().tasks).toHaveLength(25);
});

test("control characters never reach the screen, and JSON keeps them escaped", async () => {
  const title = "a\u001b[2Jb\u009b2Jc\u202ed\u007f";
  const issues = [bead("bd-1", { title, description: title })];
  const runs = await Promise.all(
    [["ready"], ["show", "bd-1"], ["prime"], ["ready", "--json"]].map((args) => fromBeads(issues, ...args)),
  );
  for (const { stdout } of runs) expect(stdout).toMatch(/^[\n -~—]*bd-1[\n -~—]*$/);
  expect(runs.at(-1).json().tasks[0].title).toBe(title);
});

test("in a gh export, a pin, a claim and an insider's comment keep a task back, and a stranger's comment does not", async () => {
  const said = (authorAssociation) => ({
    comments: [
      { author: { login: "ada" }, authorAssociation, body: "Blocked by #1", createdAt: "2026-01-01T00:00:00Z" },
    ],
  });
  const claim = {
    author: { login: "github-actions" },
    authorAssociation: "NONE",
    body: '<!-- readyq:claim v1 {"task":5,"agent":"a","nonce":"n","after":null,"leaseSeconds":3600,"renewals":4} -->\nClaimed',
    createdAt: new Date(Date.now() - 90 * 60_000).toISOString(),
  };
  const issues = [{}, said("MEMBER"), said("NONE"), { isPinned: true }, { comments: [claim] }].map((fields, at) => ({
    number: at + 1,
    title: "A task",
    state: "OPEN",
    url: `https://github.com/acme/app/issues/${at + 1}`,
    body: "",
    labels: [],
    ...fields,
  }));
  const { tasks } = (await runCli(["ready", "--json", "--from", "-"], { input: JSON.stringify(issues) })).json();
  expect(tasks.map(({ number }) => number)).toEqual([1, 3]);
});
