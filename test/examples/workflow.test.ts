import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { concernsReadyq } from "../../src/core/model/item.ts";
import { read as readText } from "../core/text/read.ts";
import { setUp } from "../doors.ts";
import { evaluateExpression, expand } from "./expression.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const example = parse(read("docs/examples/readyq.yml"));
const wake = parse(read("docs/examples/readyq-wake.yml"));
const job = example.jobs.readyq;

function isTriggered({ on }, name, action) {
  return name in on && (!action || !on[name]?.types || on[name].types.includes(action));
}

/** The concurrency group of the job that an event starts in the end, or null if it starts none. */
function groupOf(trigger, { ref = "refs/heads/main", hidden = false, ...payload } = {}) {
  const [name, action] = trigger.split(".");
  const repository = { private: hidden, default_branch: "main" };
  const group = (event_name, event, at) => {
    const github = {
      event_name,
      repository: "acme/app",
      ref: at,
      ref_name: at.split("/").at(-1),
      event: { repository, ...event },
    };
    return evaluateExpression(job.if, { github }) ? expand(job.concurrency, { github }) : null;
  };
  const direct = isTriggered(example, name, action) && group(name, { action, ...payload }, ref);
  if (!isTriggered(wake, name, action)) return direct || null;

  const [caller] = Object.values(wake.jobs);
  const called = evaluateExpression(caller.if, { github: { event_name: name } }) && group(name, {}, ref);
  const head_repository = payload.pull_request ? payload.pull_request.head.repo : { full_name: "acme/app" };
  const after =
    example.on.workflow_run.workflows.includes(wake.name) &&
    group(
      "workflow_run",
      { action: "completed", workflow_run: { name: wake.name, event: name, head_repository } },
      "refs/heads/main",
    );
  const started = [direct, called, after].filter(Boolean);
  expect(started.length).toBeLessThan(2);
  return started[0] ?? null;
}

const EVENTS = "readyq-refs/heads/main-events";
const pullFrom = (name, number = 7) => ({
  ref: `refs/pull/${number}/merge`,
  pull_request: { head: { repo: name && { full_name: name } } },
});
const label = (name) => ({ label: { name } });
const comment = (body, type = "User", labels = ["bug", "ready"]) => ({
  comment: { body, user: { type } },
  issue: { labels: labels.map((name) => ({ name })) },
});
const CLAIM = '<!-- readyq:claim v1 {"task":1,"renewals":2} -->\nClaimed';

const CHANGES = [
  ...["opened", "edited", "closed", "deleted", "assigned", "pinned", "unpinned", "typed", "field_added"].map(
    (action) => [`issues.${action}`, {}],
  ),
  ["issues.labeled", label("blocked")],
  ["issues.unlabeled", label("blocked")],
  ["issues.labeled", label("ready")],
  ["label.deleted", label("on-hold")],
  ["issue_comment.created", comment("/prime")],
  ["issue_comment.created", comment("Blocked by #2")],
  ["issue_comment.edited", comment("~~Blocked by #2~~")],
  ["issue_comment.edited", comment("Never mind")],
  ["issue_comment.deleted", comment("Yes")],
  ["issue_comment.created", comment("Yes", "User", ["bug", "Needs-Answer"])],
  ...[
    "Blocked on legal review",
    "On hold",
    "Unblocked",
    "Requires T002",
    "Needs issue 77",
    "已解除阻塞",
    "Заблокировано",
    "En espera",
  ].map((body) => ["issue_comment.created", comment(body)]),
  ["issue_comment.created", comment(CLAIM)],
  ["issue_comment.deleted", comment(CLAIM)],
  ["issue_comment.edited", comment(CLAIM.replace("}", ',"ended":"withdrawn"}'))],
  ["push", {}],
  ["pull_request_review.submitted", pullFrom("acme/app")],
  ["pull_request_review.submitted", pullFrom("visitor/app")],
  [
    "workflow_run.completed",
    { workflow_run: { name: "CI", event: "pull_request", head_repository: { full_name: "acme/app" } } },
  ],
  ["issue_comment.created", comment("/rework")],
  ["pull_request.opened", pullFrom("visitor/app")],
  ["pull_request.closed", pullFrom(null)],
  // Once it is merged, its ref is its base.
  ["pull_request.closed", { ...pullFrom("acme/app"), ref: "refs/heads/main" }],
];

test.each(CHANGES)("%s %j starts one job, which cannot displace a saving run", (trigger, payload) => {
  expect([groupOf(trigger, payload), groupOf(trigger, { ...payload, hidden: true })]).toEqual([EVENTS, EVENTS]);
});

test.each(["schedule", "workflow_dispatch"])("%s starts a saving run", (trigger) => {
  expect(groupOf(trigger)).toBe("readyq-refs/heads/main-saving");
});

test.each([
  ["issue_comment.edited", comment(CLAIM)],
  ["issue_comment.created", comment("Coverage rose in #2", "Bot")],
])("%s %j starts a job only where it is free", (trigger, payload) => {
  expect([groupOf(trigger, payload), groupOf(trigger, { ...payload, hidden: true })]).toEqual([EVENTS, null]);
});

test.each([
  ["push", { ref: "refs/heads/topic" }],
  ["issue_comment.created", comment("hi")],
  ["issue_comment.created", comment("Thanks, I will look at it today.", "User", ["blocked"])],
  ["pull_request.synchronize", pullFrom("acme/app")],
  ["pull_request_target.opened", pullFrom("visitor/app")],
])("%s %j starts no job", (trigger, payload) => {
  expect(groupOf(trigger, payload)).toBeNull();
});

test("a comment that gives a link starts a job", () => {
  const bodies = ["references", "field-references", "later-references"]
    .flatMap((name) => read(`test/cases/${name}.jsonl`).trim().split("\n"))
    .map((line) => JSON.parse(line).body);
  const linking = bodies.filter((body) => {
    const { links, named } = readText(body, { part: "comment" });
    return (
      concernsReadyq(body) &&
      links.blockedBy.length + links.blocks.length + named.filter(({ binding }) => binding).length > 0
    );
  });
  expect(linking.length).toBeGreaterThan(100);
  expect(linking.filter((body) => groupOf("issue_comment.created", comment(body)) === null)).toEqual([]);
});

test("only a newer job of the same pull request can cancel that pull request's check", () => {
  const groups = [7, 8].map((number) =>
    groupOf("pull_request.labeled", { ...pullFrom("acme/app", number), ...label("blocked") }),
  );
  expect(groups).not.toContain(null);
  expect(new Set([...groups, EVENTS]).size).toBe(3);
});

test("the end of its own run starts no other", () => {
  expect(example.on.workflow_run.workflows).toEqual([wake.name, "CI"]);
  expect(wake.on).not.toHaveProperty("workflow_run");
  // The hourly run of readyq-wake has done the work itself.
  const workflow_run = { name: wake.name, event: "schedule", head_repository: { full_name: "acme/app" } };
  expect(groupOf("workflow_run.completed", { workflow_run })).toBeNull();
});

test("a skipped job joins no group, as the workflow itself has none", () => {
  expect(example).not.toHaveProperty("concurrency");
});

test("no job has the name of the commit status", () => {
  for (const { jobs } of [example, wake])
    for (const [id, { name = id }] of Object.entries(jobs)) expect(name).toMatch(/^readyq[ -]/);
});

test("the schedule is hourly and off the hour, in a workflow that can be turned off alone", () => {
  expect(wake.on.schedule).toEqual([{ cron: expect.stringMatching(/^[1-9]\d? \* \* \* \*$/) }]);
  expect(example.on).not.toHaveProperty("schedule");
  expect(wake.permissions).toEqual(example.permissions);
});

test.each(["dispatch", "claude-code-action"])("%s.yml starts on the same events", (name) => {
  const { on, jobs } = parse(read(`docs/examples/${name}.yml`));
  expect(on).toEqual(example.on);
  expect(jobs.readyq).toMatchObject({ name: job.name, if: job.if, concurrency: job.concurrency });
});

test("the example's permissions are enough for settings, labels and briefings", async () => {
  const { github, repo, action } = await setUp({ repo: { private: true }, settings: "labels: { ready: go }" });
  const task = repo.seedIssue();
  const pull = repo.seedPull({ body: `Blocked by #${task.number}`, daysAgo: 1 });

  const run = await action({ token: github.actionsToken(repo, { permissions: example.permissions }) });

  expect(run.annotations).toEqual([]);
  expect([task.labels(), pull.labels(), pull.comments().length]).toEqual([["go"], ["blocked"], 1]);
});

test("the README shows the example as it is", () => {
  expect(read("README.md")).toContain(`\`\`\`yaml\n${read("docs/examples/readyq.yml")}\`\`\``);
  expect(read("README.md")).toContain("(docs/examples/readyq-wake.yml)");
});

test("the project runs the example on itself, from its default branch", () => {
  const steps = [
    expect.objectContaining({
      with: expect.objectContaining({ ref: "${{ github.event.repository.default_branch }}" }),
    }),
    { uses: "./" },
  ];
  expect(parse(read(".github/workflows/readyq.yml"))).toEqual({ ...example, jobs: { readyq: { ...job, steps } } });
  expect(parse(read(".github/workflows/readyq-wake.yml"))).toEqual(wake);
});
