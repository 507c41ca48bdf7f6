// The live suite against the fake, where every answer is known. Nothing here reaches GitHub.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { WAKE_PATH, WORKFLOW_PATH } from "../../src/doors/setup/templates/workflow.ts";
import { BOT, compileCache, setUp } from "../doors.ts";
import { MARK } from "./scratch.ts";
import { CHECKS, QUESTIONS, runSuite } from "./suite.ts";

const MINUTE = 60_000;

/** The workflow runs of a prepared repository. A change is merged into the run of its name, and null drops that run. */
function setRuns({ github, repo }, changes = {}) {
  const runs = {
    hourly: { path: WAKE_PATH, event: "schedule", ago: 60, saved: "readyq-mirror-acme/app-1" },
    afterHourly: { path: WORKFLOW_PATH, event: "workflow_run", ago: 59, conclusion: "skipped" },
    forked: { path: WAKE_PATH, event: "pull_request", ago: 30, conclusion: "skipped", fork: "stranger/app" },
    afterFork: { path: WORKFLOW_PATH, event: "workflow_run", ago: 29 },
    queued: { path: WORKFLOW_PATH, event: "merge_group", ago: 20, branch: "gh-readonly-queue/main/pr-7-0a1b2c" },
  };
  const workflowRuns = Object.entries(runs)
    .filter(([name]) => changes[name] !== null)
    .map(([name, run]) => ({ ...run, ...changes[name] }))
    .map(({ ago, ...run }) => ({ ...run, at: github.clock.now() - ago * MINUTE }));
  repo.configure({ workflowRuns });
}

/** A scratch repository with everything that a person can prepare for the suite. */
async function setUpScratch({ habits = {}, marked = true } = {}) {
  const { github, repo } = await setUp({ github: { limits: {}, ...habits }, repo: { labels: marked ? [MARK] : [] } });
  for (const author of ["copilot-swe-agent[bot]", ...Array(99).fill("maintainer")])
    repo.seedIssue({ state: "closed", author });
  repo.seedPull({ body: "Closes #2", base: "next" }).merge({ daysAgo: 9 });
  repo.createLabel("retired");
  repo.archiveLabel("retired");
  repo.item(3).addBlocker(github.createRepo("acme/secret", { private: true }).seedIssue());
  setRuns({ github, repo });
  const { apiUrl, graphqlUrl } = github;
  const target = {
    repo: "acme/app",
    hiddenBlocker: 3,
    apiUrl,
    graphqlUrl,
    sleep: async (ms) => github.clock.advance(ms),
  };
  const run = (only = null, overrides = {}, options = {}) =>
    runSuite(
      { ...target, token: github.actionsToken(repo), ...overrides },
      { checks: CHECKS.filter(({ id }) => only?.includes(id) ?? true), ...options },
    );
  const contents = () => ({
    labels: repo.labels(),
    open: repo.items().flatMap(({ state, pinned, number }) => (state === "open" || pinned ? [number] : [])),
  });
  return { github, repo, run, contents };
}

/** The fake, with the text of its replies passed through `change`, as a GitHub of other habits would answer. */
async function rewriting(github, change) {
  const server = createServer((incoming, outgoing) => {
    void (async () => {
      const body = await text(incoming);
      const { method, url, headers } = incoming;
      const reply = await fetch(new URL(url, github.apiUrl), {
        method,
        body: body || undefined,
        headers: { authorization: headers.authorization },
      });
      const given = { status: reply.status, text: await reply.text() };
      const { status, text: changed } = { ...given, ...change({ request: `${method} ${url} ${body}`, ...given }) };
      const kept = [...reply.headers].filter(([name]) => /^(?:date|link|content-type|x-)/.test(name));
      outgoing.writeHead(status, Object.fromEntries(kept)).end(changed);
    })();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  github.onClose(() => void server.close());
  const moved = (url) => url.replace(/:\d+/, `:${server.address().port}`);
  return { apiUrl: moved(github.apiUrl), graphqlUrl: moved(github.graphqlUrl) };
}

const resultsOf = ({ rows }) => Object.fromEntries(rows.map(({ id, result }) => [id, result]));
const idsWith = ({ rows }, wanted) => rows.filter(({ result }) => result === wanted).map(({ id }) => id);

const withoutContents = ({ github, repo }) => ({
  token: github.actionsToken(repo, { permissions: { issues: "write", "pull-requests": "write" } }),
});

test("the docs list the suite's questions", () => {
  const page = readFileSync(new URL("../../docs/github.md", import.meta.url), "utf8");
  const section = page.slice(page.indexOf("## Unconfirmed")).split("\n## ")[0];
  const rows = section
    .split("\n")
    .filter((line) => line.startsWith("| "))
    .slice(2);

  expect(
    rows.map((row) =>
      row
        .split("|")
        .slice(1, 3)
        .map((cell) => cell.trim()),
    ),
  ).toEqual(QUESTIONS.map(({ id, question }) => [`\`${id}\``, question]));
});

test("with a workflow's token everything that can be asked holds, twice, and nothing is left behind", async () => {
  const { github, run, contents } = await setUpScratch({
    habits: { lag: { issues: 5000, events: 20_000, comments: 2000 } },
  });
  const before = contents();

  for (const outcome of [await run(), await run()]) {
    expect(outcome.rows.filter(({ result }) => result !== "held" && result !== "not asked")).toEqual([]);
    expect(idsWith(outcome, "not asked").toSorted()).toEqual(
      ["settings-refused", "pulls-off", "enterprise-server"].toSorted(),
    );
    expect(outcome).toMatchObject({ passed: true, leftBehind: [] });
  }
  expect(contents()).toEqual(before);
  expect(new Set(github.writes.map(({ by }) => by))).toEqual(new Set([BOT]));
});

test("another token, setting or server is asked the rest", async () => {
  const [cloud, server] = [await setUpScratch(), await setUpScratch({ habits: { ghes: true } })];
  cloud.repo.configure({ hasPulls: false });

  expect(idsWith(await cloud.run(["settings-refused", "pulls-off"], withoutContents(cloud)), "held")).toHaveLength(2);
  expect(resultsOf(await server.run(["enterprise-server", "close-again"]))).toEqual({
    "enterprise-server": "held",
    "close-again": "not asked",
  });
});

test("a person's token is told what only the workflow's can answer", async () => {
  const { github, run } = await setUpScratch();

  const { rows } = await run(["roles", "reconcile"], { token: github.userToken("maintainer") });

  expect(rows).toEqual([
    { id: "roles", result: "not asked", detail: expect.stringContaining("Run the workflow") },
    { id: "reconcile", result: "not asked", detail: expect.stringContaining("runs-as") },
  ]);
});

test.each([
  ["skipped-run", "no pull request", { forked: null }, "from a fork"],
  ["skipped-run", "a pull request of its own", { forked: { fork: undefined } }, "from a fork"],
  ["skipped-run", "a run that awaits approval", { forked: { conclusion: "action_required" } }, "from a fork"],
  ["skipped-run", "a run that has just ended", { forked: { ago: 2 } }, "wait five"],
  ["skipped-run", "an hourly run at the same time", { hourly: { ago: 31 } }, "after an hourly run"],
  ["skipped-run", "no sign of a listener", { afterHourly: null, afterFork: null }, "readyq init"],
  ["called-workflow", "a failed run", { hourly: { conclusion: "failure", saved: undefined } }, "that passes"],
  ["called-workflow", "a run whose entry has expired", { hourly: { ago: 12_000, saved: undefined } }, "six days"],
  ["called-workflow", "a manual run at the same time", { queued: { event: "workflow_dispatch", ago: 60 } }, "hourly"],
  ["merge-queue", "no queue", { queued: null }, "merge_group"],
])("%s is not asked with %s, and says what to set up", async (id, _, changes, remedy) => {
  const world = await setUpScratch();
  setRuns(world, changes);

  expect((await world.run([id])).rows).toEqual([{ id, result: "not asked", detail: expect.stringContaining(remedy) }]);
});

test("hidden-blocker is not asked without an issue, or of a blocker that the token can read", async () => {
  const { repo, run } = await setUpScratch();
  repo.item(4).addBlocker(5);

  for (const hiddenBlocker of [undefined, 4]) {
    expect((await run(["hidden-blocker"], { hiddenBlocker })).rows).toMatchObject([
      { result: "not asked", detail: expect.stringContaining("--hidden-blocker") },
    ]);
  }
});

/** Changes the replies to the requests that match. */
const when = (pattern, change) => (world) =>
  rewriting(world.github, (reply) => (pattern.test(reply.request) ? change(reply) : {}));
const swapping = (pattern, from, to) => when(pattern, (reply) => ({ text: reply.text.replaceAll(from, to) }));
const refusing = (pattern) => when(pattern, () => ({ text: '{"data":null,"errors":[{"message":"No."}]}' }));
const habit = (habits) => (world) => world.github.configure(habits);

const OPPOSITES = {
  "reaction-race": when(/reactions/, () => ({ status: 201 })),
  "locked-reaction": when(/reactions/, () => ({ status: 201 })),
  "comment-in-reply": habit({ lag: { ownComments: MINUTE }, mutationRepliesLag: true }),
  "comment-by-id": when(/^GET .*comments\/\d/, () => ({ status: 404 })),
  "comment-lag": habit({ lag: { ownComments: 2 * MINUTE } }),
  "changed-issue": habit({ lag: { updates: 5 * MINUTE } }),
  "edited-comment": swapping(/comments\?since/, "Edited", "A comment"),
  "deleted-comment": swapping(/updatedAt/, /"updatedAt":"\d{4}/g, '"updatedAt":"2020'),
  "edit-history": swapping(/userContentEdits/, "\\n\\nKept", ""),
  "rename-event": swapping(/RENAMED/, /\[.*\]/g, "[]"),
  "stale-read": swapping(/^GET/, '"body":"New"', '"body":"Old"'),
  "deleted-label": swapping(/LABELED/, "[]", "[null]"),
  "close-again": swapping(/duplicateOf\{/, /\{"number":\d+\}/g, "null"),
  "archived-label": when(/^POST .*\d\/labels/, () => ({ status: 200, text: "[]" })),
  "hidden-blocker": swapping(/blockedBy\(/, '"nodes":[]', '"nodes":[null]'),
  roles: ({ github, repo }) => ({ token: github.actionsToken(repo, { collaborators: false }) }),
  pin: habit({ actionsCanPin: false }),
  "issue-fields": refusing(/issueFieldValues\(/),
  "settings-refused": async (world) => ({
    ...withoutContents(world),
    ...(await when(/HEAD:/, () => ({ text: '{"data":{"repository":{"object":null}}}' }))(world)),
  }),
  "bot-closer": swapping(/CLOSED_EVENT/, "Bot", "User"),
  "copilot-login": swapping(/author\{login/, "copilot-swe-agent", "Copilot"),
  "other-branch": swapping(/MERGED/, '"totalCount":0', '"totalCount":1'),
  "pulls-off": (world) => (world.repo.configure({ hasPulls: false }), refusing(/pullRequests\(first:1,/)(world)),
  "skipped-run": (world) => setRuns(world, { afterFork: null }),
  "called-workflow": (world) =>
    setRuns(world, { hourly: { saved: "npm-1" }, queued: { saved: "readyq-mirror-acme/app-2" } }),
  "merge-queue": (world) => setRuns(world, { queued: { branch: "gh-readonly-queue/main/7" } }),
  "enterprise-server": refusing(/isPinned.*labels/),
  "full-page": ({ github }) => {
    github.fail("502", { when: ({ query }) => query.includes("isPinned") && query.includes("issues(first:100)") });
  },
  // Every claimant is told that it came first, and sees no rival's comment.
  race: (world) => (
    world.github.configure({ lag: { comments: 50_000 }, mutationRepliesLag: true }),
    when(/reactions/, () => ({ status: 201 }))(world)
  ),
  reconcile: ({ github, repo }) => {
    github.onWrite(({ kind, number, labels }) => kind === "addLabels" && repo.item(number).unlabel(labels[0]));
  },
};

test("each check has a GitHub of the opposite habit", () => {
  expect(Object.keys(OPPOSITES).toSorted()).toEqual(CHECKS.map(({ id }) => id).toSorted());
});

test.each(Object.keys(OPPOSITES))("%s does not hold against the opposite habit, and is cleaned up", async (id) => {
  const world = await setUpScratch({ habits: { ghes: id === "enterprise-server" } });
  const before = world.contents();

  const { rows, passed } = await world.run([id], (await OPPOSITES[id](world)) ?? {});

  expect({ rows, passed }).toEqual({
    rows: [{ id, result: "DID NOT HOLD", detail: expect.any(String) }],
    passed: false,
  });
  expect(world.contents()).toEqual(before);
});

test("a check that breaks off is cleaned up, even an issue whose creation got no reply, and the next is asked", async () => {
  const { github, run, contents } = await setUpScratch();
  const before = contents();
  github.fail("502-after", { when: ({ method, path }) => method === "POST" && path.endsWith("/issues") });
  github.fail("502", { when: ({ method, path }) => method === "DELETE" && path.includes("/labels/") });

  const outcome = await run(["comment-by-id", "deleted-label", "pin"]);

  expect(resultsOf(outcome)).toEqual({ "comment-by-id": "ERROR", "deleted-label": "ERROR", pin: "held" });
  expect([outcome.passed, contents()]).toEqual([false, before]);
});

test("a run that is stopped cleans up, and one that cannot says what is left", async () => {
  const { github, run, contents } = await setUpScratch();
  const stop = new AbortController();
  github.onWrite(() => stop.abort());

  const stopped = await run(["comment-by-id", "pin"], {}, { signal: stop.signal });
  expect([resultsOf(stopped), contents().open]).toEqual([{ "comment-by-id": "held", pin: "ERROR" }, []]);

  const outage = github.fail("502", { when: ({ method }) => method === "PATCH", times: Infinity });
  expect(await run(["comment-by-id"])).toMatchObject({
    passed: false,
    leftBehind: [expect.stringContaining("close #")],
  });

  outage.cancel();
  await run([]);
  expect(contents().open).toEqual([]);
});

function runCommand(args, env) {
  const main = join(import.meta.dirname, "main.ts");
  return new Promise((resolve) => {
    execFile(process.execPath, [main, ...args], { env: { ...compileCache(), ...env } }, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test("the command prints the table, and writes nowhere but to a scratch repository that it is given", async () => {
  const { github, repo } = await setUpScratch();
  const [unmarked, inUse] = [github.createRepo("acme/real"), github.createRepo("acme/used", { labels: [MARK] })];
  inUse.seedIssue();
  const token = github.userToken("maintainer");
  // The usual variables are set too, and must not stand in for what is missing.
  const usual = { ...github.env(token, repo), GH_TOKEN: token };
  const env = { ...usual, READYQ_LIVE_TOKEN: token };
  const api = ["--api", github.apiUrl];

  for (const [args, variables, message] of [
    [["--repo", "acme/app"], env, "is missing"],
    [api, env, "is missing"],
    [[...api, "--repo", "acme/app"], usual, "is missing"],
    [[...api, "--repo", "acme/app", "--hidden-blocker", "x"], env, "not an issue's number"],
    [[...api, "--repo", unmarked.fullName], env, "is not marked as scratch"],
    [[...api, "--repo", inUse.fullName], env, "acme/used#1 is open"],
  ]) {
    expect(await runCommand(args, variables)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  }
  expect(github.writes).toEqual([]);

  const only = ["--only", "hidden-blocker", "--hidden-blocker", "3", "--only", "pulls-off"];
  expect(
    await runCommand([...api, "--repo", "acme/app", ...only], { READYQ_LIVE_TOKEN: github.actionsToken(repo) }),
  ).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/\| hidden-blocker +\| held +\| On #3.*\n\| pulls-off +\| not asked +\| They are on/),
  });
});
