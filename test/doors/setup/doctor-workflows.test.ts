import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkOnPath } from "../../../src/doors/setup/checks/agents.ts";
import { fingerprint } from "../../../src/doors/setup/files/text.ts";
import { clinic, expectFindings, GOOD } from "./clinic.ts";
import { EXAMPLE, project, WAKE, WAKE_EXAMPLE, WORKFLOW } from "./project.ts";

const SETTINGS = ".github/readyq.yml";
const DISPATCH = readFileSync(new URL("../../../docs/examples/dispatch.yml", import.meta.url), "utf8");
const LACKS_CHECKS = ["warning permissions", "lacks `checks: read`, `statuses: read`, `actions: read`"];
const withInput = (line) => `${GOOD}        with:\n          ${line}\n`;
const withTriggers = (on) => GOOD.replace(/^on:.*?\n\n/ms, `on: ${on}\n\n`);
const withPermissions = (text) => GOOD.replace(/^permissions:.*?\n\n/ms, `${text}\n\n`);

test.each([
  ["none", null, "", [["problem workflow", "readyq init"]]],
  ["none, with another writer", null, "runs-as: server", [["warning workflow", "Unless server"]]],
  [
    "the example that dispatches agents",
    DISPATCH.replaceAll("OWNER", "acme"),
    "",
    [["problem permissions", "readyq-wake.yml lacks `contents: write`"]],
  ],
  ["no checks", GOOD.replace(/^ {2}(?:checks|statuses|actions): read\n/gm, ""), "", [LACKS_CHECKS]],
  [
    "pushes to some paths",
    GOOD.replace(/^ {2}push:.*/m, "  push: { paths: [a] }"),
    "",
    [["warning workflow", "a new conflict"]],
  ],
  ["Windows text", `\uFEFF${GOOD.replaceAll("\n", "\r\n")}`, "", []],
  ["bad YAML", GOOD.replace("  issue_comment:", "\tissue_comment:"), "", [["problem workflow", "line 5"]]],
  ["the placeholder", EXAMPLE, "", [["problem workflow", "placeholder"]]],
  ["a dry run", withInput("dry-run: true"), "", [["warning workflow", "dry run"]]],
  [
    "its own schedule",
    GOOD.replace("  workflow_call:", "  schedule: [{ cron: 0 0 * * * }]"),
    "",
    [["warning workflow", "60 days"]],
  ],
  [
    "no closed",
    GOOD.replace("  issues:\n", "  issues:\n    types: [opened, edited, deleted, transferred, reopened]\n"),
    "",
    [["warning workflow", "`issues` types: closed, assigned"]],
  ],
  [
    "a list of events",
    withTriggers("[issues, issue_comment, label, pull_request, push, workflow_dispatch, workflow_call, workflow_run]"),
    "",
    [["warning workflow", "`pull_request` types: edited, closed"]],
  ],
  [
    "pull_request_target",
    GOOD.replace("  pull_request:", "  pull_request_target:"),
    "",
    [["warning workflow", "GitHub blocks"]],
  ],
  ["no permissions", withPermissions(""), "", [["warning permissions", "sets no permissions"]]],
  ["write-all", withPermissions("permissions: write-all"), "", []],
  ["read-all", withPermissions("permissions: read-all"), "", [["problem permissions", "lacks `issues: write`, `pull"]]],
  [
    "a job's own permissions",
    `${GOOD}    permissions: { issues: write }\n`,
    "",
    [["problem permissions", "job's"], LACKS_CHECKS],
  ],
  [
    "commit statuses",
    GOOD,
    "pull-requests: { status: true }",
    [
      ["problem permissions", "statuses: write"],
      ["warning workflow", "synchronize"],
      ["warning workflow", "merge queue"],
    ],
  ],
  ["no concurrency", GOOD.replace(/ {4}concurrency:.*\n/, ""), "", [["warning workflow", "overlap"]]],
  ["a trusted bot", GOOD, "trusted: app/claude", [["warning workflow", "claude[bot] count"]]],
  ["another writer", GOOD, "runs-as: server", [["problem workflow", "only server writes"]]],
  ["another token", withInput("token: ${{ secrets.PAT }}"), "", [["problem workflow", "runs-as"]]],
  ["the job's token by name", withInput("token: ${{ secrets.GITHUB_TOKEN }}"), "", []],
])("the workflow: %s", async (_, workflow, settings, expected) => {
  const { examine } = await clinic({ [WORKFLOW]: workflow, [SETTINGS]: settings });
  expectFindings(await examine(), ...expected);
});

test.each([
  ["no schedule", GOOD, "warning", "native dependency"],
  ["only a manual start", withTriggers("workflow_dispatch"), "problem", "neither"],
  ["a reusable one", withTriggers("workflow_call"), "warning", "not checked"],
])("with no second workflow: %s", async (_, workflow, level, part) => {
  const { examine } = await clinic({ [WORKFLOW]: workflow, [WAKE]: null });
  expectFindings(await examine(), [`${level} workflow`, part]);
});

const FIRST = readFileSync(new URL("../../cases/first-workflow.yml", import.meta.url), "utf8").replace("OWNER", "acme");

test("a filter on comments that skips answers is named", async () => {
  const { examine } = await clinic({
    [WORKFLOW]: GOOD.replace(/contains\(github\.event\.issue\.labels.*?\) \|\| /, ""),
  });
  expectFindings(await examine(), ["warning workflow", "starts no run for the answer to an agent's question"]);
});

test("the first release's workflow is named once, and init upgrades the copy that it wrote", async () => {
  const receipt = {
    version: 1,
    folders: [],
    files: { [WORKFLOW]: { created: true, fingerprint: fingerprint(FIRST) } },
  };
  const files = { [WORKFLOW]: FIRST, [WAKE]: null, ".github/readyq/installed.json": JSON.stringify(receipt) };
  const { clone, examine } = await clinic(files);
  expectFindings(await examine(), LACKS_CHECKS, [
    "warning workflow",
    "starts no run for a blocked label that is set or removed by hand",
  ]);
  await clone.init({});
  expect([clone.read(WORKFLOW), clone.read(WAKE)]).toEqual([GOOD, WAKE_EXAMPLE]);

  const copied = await project({ [WORKFLOW]: FIRST }).init({});
  expect(copied.files).toMatchObject([{ path: WORKFLOW, action: "keep" }]);
  expect(copied.findings).toMatchObject([
    { remedy: expect.stringContaining("init --uses acme/readyq@main") },
    { check: "permissions" },
  ]);
});

function installedFirst(change) {
  const files = { [WORKFLOW]: { created: true, fingerprint: fingerprint(FIRST) } };
  const receipt = JSON.stringify({ version: 1, folders: [], files });
  return project({ [WORKFLOW]: change(FIRST), ".github/readyq/installed.json": receipt });
}

test.each([
  ["runner", (text) => text.replace("ubuntu-slim", "[self-hosted, linux] # Ours.")],
  ["pinned version", (text) => text.replace("readyq@main", "readyq@0123abc # v1")],
  ["inputs", (text) => `${text}        with:\n          max-writes: 200\n`],
  ["line endings and timeout", (text) => `${text}    timeout-minutes: 9\n`.replaceAll("\n", "\r\n")],
])("an upgrade of the workflow keeps the user's %s, and so does the next", async (_, change) => {
  const { init, uninstall, read, write } = installedFirst(change);
  expect((await init({})).findings).toEqual([]);
  expect([read(WORKFLOW), read(WAKE)]).toEqual([change(GOOD), WAKE_EXAMPLE]);
  expect((await init({})).files.map(({ action }) => action)).toEqual(["none", "none"]);

  write(SETTINGS, "pull-requests: { status: true }");
  await init({});
  expect(read(WORKFLOW)).toContain("merge_group:");
  expect(read(WORKFLOW).split("runs-on")[1]).toBe(change(GOOD).split("runs-on")[1]);
  expect((await uninstall()).files).toContainEqual(expect.objectContaining({ path: WORKFLOW, action: "keep" }));
});

test.each([
  ["other triggers", (text) => text.replace("workflow_dispatch:", "workflow_dispatch:\n  milestone:")],
  ["a second job", (text) => `${text}  notify:\n    runs-on: ubuntu-slim\n    steps: [{ run: ./notify }]\n`],
  ["a name for the job", (text) => `${text}    name: Queue\n`],
])("a workflow that was given %s is kept", async (_, change) => {
  const { init, read } = installedFirst(change);
  expect((await init({})).files).toMatchObject([{ path: WORKFLOW, action: "keep" }]);
  expect(read(WORKFLOW)).toBe(change(FIRST));
});

test("a job with the commit status's name", async () => {
  const { init, edit } = project({ [SETTINGS]: "pull-requests: { status: true }" });
  expect((await init({})).findings).toEqual([]);
  edit(WORKFLOW, (text) => text.replace("    name: readyq reconcile\n", ""));
  expect((await init({})).findings).toMatchObject([{ message: expect.stringContaining("requires both") }]);
});

test("init gives the schedule the permissions of the agents' jobs", async () => {
  const { init, read } = project({ [WORKFLOW]: DISPATCH.replaceAll("OWNER", "acme") });
  expect((await init({})).findings).toEqual([]);
  expect(read(WAKE)).toBe(WAKE_EXAMPLE.replace("contents: read", "contents: write"));
});

test("a workflow that GitHub has turned off", async () => {
  const { repo, examine } = await clinic();
  repo.configure({ workflowStates: { [WAKE]: "disabled_inactivity" } });
  expectFindings(await examine(), ["problem workflow", "gh workflow enable readyq-wake.yml"]);
  repo.configure({ workflowStates: { [WORKFLOW]: "disabled_manually" } });
  expectFindings(await examine(), ["problem workflow", "nothing keeps the labels"]);
});

test("a copy of the Action that the workflow cannot fetch", async () => {
  const { github, repo, copy, clone, examine } = await clinic();
  copy.configure({ private: true });
  expectFindings(await examine(), ["problem workflow", "a public repository cannot"]);
  repo.configure({ private: true });
  expectFindings(await examine(), ["problem workflow", "not shared"]);
  copy.configure({ actionsAccess: "organization" });
  expectFindings(await examine());
  expectFindings(await examine({ token: github.actionsToken(repo) }));
  copy.setRole("maintainer", "write");
  expectFindings(await examine(), ["warning workflow", "only its admins"]);
  clone.write(WORKFLOW, GOOD.replace("acme/", "nobody/"));
  expectFindings(await examine(), ["warning workflow", "nobody/readyq, which does not exist"]);
});

const action = (inputs) => ({
  ".github/workflows/stale.yml": `on: schedule\njobs: { stale: { steps: [{ uses: actions/stale@v9, with: { ${inputs} } }] } }`,
});
const BLOCKERS = ["problem stale", "blockers #1, #2."];
const QUEUE = ["warning stale", "queue issue"];

test.each([
  ["as it comes", action(""), [["warning stale", "blockers #1, #2. What waits on them would stay blocked"], QUEUE]],
  ["with a person's token", action("repo-token: '${{ secrets.PAT }}'"), [BLOCKERS, QUEUE]],
  ["with exempt labels", action('exempt-issue-labels: "readyq, Pinned"'), [["warning stale", "blockers #2."]]],
  ["sparing assigned issues", action("exempt-all-assignees: true"), [["warning stale", "blockers #1."], QUEUE]],
  ["sparing milestones", action("exempt-all-milestones: true"), [["warning stale", "blockers #1, #2."], QUEUE]],
  ["for some labels only", action("any-of-labels: 'needs-info,question'"), []],
  ["that never closes issues", action("days-before-close: 7, days-before-issue-close: -1"), []],
  ["that marks nothing", action("days-before-stale: -1"), []],
  ["where not planned blocks", { ...action(""), [SETTINGS]: "not-planned: blocks\nbriefing: off" }, []],
  [
    "closing as completed",
    { ...action("close-issue-reason: completed"), [SETTINGS]: "not-planned: blocks" },
    [BLOCKERS, QUEUE],
  ],
  ["as an app", { ".github/stale.yml": "exemptLabels: [pinned]" }, [["warning stale", "blockers #2."], QUEUE]],
  ["as an app that never closes", { ".github/stale.yml": "daysUntilClose: false" }, []],
])("a stale bot %s", async (_, files, expected) => {
  const { repo, examine } = await clinic(files);
  const blockers = [repo.seedIssue({ labels: ["pinned"] }), repo.seedIssue({ assignees: ["helper"] })];
  repo.seedIssue({ blockedBy: [...blockers, repo.seedIssue({ state: "closed" })] });
  expectFindings(await examine(), ...expected);
});

test("the CLI must be on PATH for the hooks", () => {
  expect(checkOnPath({ PATH: project().cwd })).toMatchObject([{ level: "warning" }]);
  expect(checkOnPath({ PATH: project({ readyq: "" }).cwd })).toEqual([]);
});

test("init names the workflows that check pull requests, and doctor names one that was added since", async () => {
  const clone = project({
    ".github/workflows/test.yml": "name: C++ [linux]\non: [push, pull_request]\n",
    ".github/workflows/release.yml": "name: Release\non: { push: { tags: [v*] } }\n",
  });
  expect((await clone.init({})).findings).toEqual([]);
  expect(parse(clone.read(WORKFLOW)).on.workflow_run.workflows).toEqual(["readyq-wake", String.raw`C\+\+ \[linux\]`]);

  const { examine } = await clinic({ ".github/workflows/lint.yml": "name: Lint\non: pull_request\n" });
  expectFindings(await examine(), ["warning workflow", "does not run after `Lint`, so"]);
});
