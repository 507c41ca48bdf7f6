import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { eventually, numbersIn, SECRET, setUpServer, WRITER } from "./serving.ts";

test("a native link moves the labels, both ways", async () => {
  const { github, repo, serve } = await setUpServer();
  const [blocker, blocked] = [repo.seedIssue(), repo.seedIssue()];
  const server = await serve();
  expect(blocked.labels()).toEqual(["ready"]);

  blocked.addBlocker(blocker);
  const added = await server.deliver(github.webhooks.issueDependencies("blocked_by_added", { blocked, blocker }));
  expect(added).toEqual({ status: 202, body: { status: "stored" } });
  await server.drained();
  expect(blocked.labels()).toEqual(["blocked"]);

  blocked.removeBlocker(blocker);
  await server.deliver(github.webhooks.issueDependencies("blocking_removed", { blocked, blocker }));
  await server.drained();
  expect(blocked.labels()).toEqual(["ready"]);
});

test("an answer in any words wakes the server", async () => {
  const { github, repo, serve, cli } = await setUpServer();
  const task = repo.seedIssue();
  const server = await serve();
  const deliver = async (comment) => {
    await server.deliver(github.webhooks.issueComment("created", task, comment));
    await server.drained();
    return task.labels();
  };
  await cli(["ask", 1, "--body", "Why?"]);
  expect(await deliver(task.comment("Yes", { by: "stranger" }))).toEqual(["needs-answer"]);
  expect(await deliver(task.comment("No"))).toEqual(["ready"]);
});

test("a delivery is enough while GitHub's lists and feed trail the change", async () => {
  const { github, repo, serve } = await setUpServer();
  const [blocker, blocked] = [repo.seedIssue(), repo.seedIssue()];
  const server = await serve();
  github.configure({ lag: { events: 600_000, issues: 600_000 } });
  blocked.addBlocker(blocker);
  await server.deliver(github.webhooks.issueDependencies("blocking_added", { blocked, blocker }));
  await server.drained();
  expect(blocked.labels()).toEqual(["blocked"]);
});

test.each([
  ["issues", ({ hooks, first }) => hooks.issues("closed", first.close()), { ready: [2, 3] }],
  [
    "sub_issues",
    ({ hooks, second, third }) =>
      hooks.subIssues("sub_issue_added", { parent: second, child: third.setParent(second) }),
    { ready: [1] },
  ],
  [
    "pull_request",
    ({ hooks, repo, first }) => hooks.pullRequest("opened", repo.openPull({ closes: [first] })),
    { ready: [3] },
  ],
  [
    "issue_comment",
    ({ hooks, third }) => hooks.issueComment("created", third, third.comment("/claim")),
    { ready: [1] },
  ],
  [
    "label",
    ({ hooks, repo }) => {
      repo.renameLabel("later", "on-hold");
      return hooks.label("edited", repo, "on-hold", { from: "later" });
    },
    { ready: [1] },
  ],
  [
    "push",
    ({ hooks, repo }) => {
      repo.setFile(".github/readyq.yml", `${WRITER}hold-labels: [later]\n`);
      return hooks.push(repo, { modified: [".github/readyq.yml"] });
    },
    { ready: [1] },
  ],
])("a delivery of %s is acted on", async (_, change, { ready }) => {
  const { github, repo, serve } = await setUpServer();
  const [first, second, third] = github.seed([{}, { blockedBy: [1] }, { labels: ["later"] }]);
  const server = await serve();
  expect(repo.labelled("ready")).toEqual([1, 3]);
  await server.deliver(change({ hooks: github.webhooks, repo, first, second, third }));
  await server.drained();
  expect(repo.labelled("ready")).toEqual(ready);
  expect(numbersIn(await server.get("/tasks/ready")).toSorted((a, b) => a - b)).toEqual(ready);
});

test("a push that changes the settings under their other name is stored", async () => {
  const { github, repo, serve } = await setUpServer();
  const push = github.webhooks.push(repo, { modified: [".github/readyq.yaml"] });
  expect((await (await serve()).deliver(push)).body).toEqual({ status: "stored" });
});

test("checks, reviews, threads and pushes to the base move the rework label", async () => {
  const { github, repo, serve, cli } = await setUpServer();
  const task = repo.seedIssue();
  await cli(["claim", 1]);
  const pull = repo.openPull({ closes: [task] });
  const [fork, unrelated] = [repo.openPull({ closes: [repo.seedIssue()], fork: true }), repo.openPull()];
  const server = await serve();
  const { webhooks } = github;
  const labelsAfter = async (delivery) => {
    expect((await server.deliver(delivery)).body).toEqual({ status: "stored" });
    await server.drained();
    return task.labels();
  };

  expect(await labelsAfter(webhooks.check("check_run", pull.setCheck("test", "failure")))).toEqual(["rework"]);
  expect(await labelsAfter(webhooks.check("check_suite", pull.setCheck("test", "success")))).toEqual([]);
  expect(await labelsAfter(webhooks.check("status", pull.setStatus("ci", "error")))).toEqual(["rework"]);
  expect(await labelsAfter(webhooks.check("workflow_run", pull.setStatus("ci", "success")))).toEqual([]);
  const thread = pull.thread("Why?", { by: "helper" });
  expect(await labelsAfter(webhooks.review("pull_request_review_comment", pull))).toEqual(["rework"]);
  thread.resolve();
  expect(await labelsAfter(webhooks.review("pull_request_review_thread", pull))).toEqual([]);
  pull.setConflicts(true);
  expect(await labelsAfter(webhooks.push(repo, { modified: ["README.md"] }))).toEqual(["rework"]);

  await labelsAfter(webhooks.check("check_run", fork.setCheck("test", "failure")));
  expect((await server.deliver(webhooks.check("check_run", unrelated))).body).toEqual({ status: "ignored" });
});

test("what can change no queue costs no request", async () => {
  const { github, repo, serve } = await setUpServer();
  const task = repo.seedIssue();
  const other = github.createRepo("acme/other");
  const server = await serve();
  const { webhooks } = github;
  const once = webhooks.issues("edited", task);
  await server.deliver(once);
  await server.drained();

  github.reset();
  expect((await server.deliver(once)).body).toEqual({ status: "repeated" });
  for (const delivery of [
    webhooks.ping(repo),
    webhooks.push(repo, { modified: ["README.md"] }),
    webhooks.push(repo, { branch: "topic", modified: [".github/readyq.yml"] }),
    webhooks.issueComment("created", task, task.comment("Any news?")),
    webhooks.issues("opened", other.openIssue()),
    { id: "1", event: "star", payload: { repository: { full_name: "acme/app" } } },
  ]) {
    expect(await server.deliver(delivery)).toEqual({ status: 202, body: { status: "ignored" } });
  }
  await server.stop();
  expect(github.counters.requests).toBe(0);
});

test("a burst is folded into one reconcile", async () => {
  const { github, repo, serve } = await setUpServer();
  const tasks = github.seed(Array.from({ length: 40 }, () => ({})));
  const server = await serve();
  const { promise: gate, resolve: open } = Promise.withResolvers();
  github.reset();
  github.beforeRequest(() => gate);
  for (const task of tasks) await server.deliver(github.webhooks.issues("closed", task.close()));
  open();
  await server.drained();
  expect(repo.labelled("ready")).toEqual([]);
  // The round that had begun, and one for all that came meanwhile.
  expect(github.counters.requests).toBeLessThan(30);
});

test("a delivery says where to look, and is never believed", async () => {
  const { github, repo, serve } = await setUpServer();
  const [blocker, blocked] = github.seed([{}, { blockedBy: [1] }]);
  const server = await serve();
  const stale = github.webhooks.issues("closed", blocker.close());
  blocker.reopen();
  await server.deliver(stale);
  await server.drained();
  expect([blocked.labels(), repo.labelled("ready")]).toEqual([["blocked"], [1]]);
});

test("a delivery without the right signature is refused, and not stored", async () => {
  const { github, repo, serve } = await setUpServer();
  const delivery = github.webhooks.issues("edited", repo.seedIssue());
  const server = await serve();
  for (const secret of [null, "another"]) {
    const { status, body } = await server.deliver(delivery, secret);
    expect([status, body.error.message]).toEqual([401, expect.stringContaining("READYQ_WEBHOOK_SECRET")]);
  }
  expect((await server.deliver(delivery)).body).toEqual({ status: "stored" });
});

test("with no secret, every delivery is refused with the remedy", async () => {
  const { github, repo, serve } = await setUpServer();
  const server = await serve({ env: { READYQ_WEBHOOK_SECRET: "" } });
  const { status, body } = await server.deliver(github.webhooks.ping(repo));
  expect([status, body.error.message]).toEqual([403, expect.stringContaining("READYQ_WEBHOOK_SECRET")]);
});

test("GitHub's form encoding is read too, and a broken delivery gets 400", async () => {
  const { github, repo, serve } = await setUpServer();
  const { payload } = github.webhooks.issues("edited", repo.seedIssue({ title: "Größe & 大小 = 100%" }));
  const server = await serve();
  const send = (body, headers = { "x-github-delivery": "1", "x-github-event": "issues" }) => {
    const signature = `sha256=${createHmac("sha256", SECRET).update(body).digest("hex")}`;
    return server.request("/webhook", {
      method: "POST",
      body,
      headers: { ...headers, "x-hub-signature-256": signature },
    });
  };
  expect((await send(`payload=${encodeURIComponent(JSON.stringify(payload))}`)).body).toEqual({ status: "stored" });
  expect((await send("{")).status).toBe(400);
  expect((await send("{}", { "x-github-event": "issues" })).body.error.field).toBe("x-github-delivery");
});

test("the timer covers a lost delivery and a lapsed lease", async () => {
  const { github, repo, serve } = await setUpServer();
  const [blocker, blocked, claimed] = github.seed([{}, {}, {}]);
  const server = await serve({ args: ["--interval", "1"] });
  await server.post("/tasks/3/claim", { agent: "gone" });
  blocked.addBlocker(blocker);
  await eventually(() => expect(repo.labelled("ready")).toEqual([1]));
  github.clock.advance(24 * 60 * 60 * 1000);
  await eventually(() => expect(claimed.labels()).toEqual(["ready"]));
});

test("when it is not the writer it mirrors and serves, and writes nothing", async () => {
  const { github, serve } = await setUpServer({ settings: null });
  const [blocker] = github.seed([{}, { blockedBy: [1] }]);
  const server = await serve();
  await server.deliver(github.webhooks.issues("closed", blocker.close()));
  await server.drained();
  expect(numbersIn(await server.get("/tasks/ready"))).toEqual([2]);
  expect((await server.get("/queue")).repos[0].withheld).toContain("runs-as");
  expect(github.writeLog()).toEqual([]);
  expect(server.output.stderr.match(/runs-as:/g)).toHaveLength(1);
});
