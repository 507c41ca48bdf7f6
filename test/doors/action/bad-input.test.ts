import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

const only = (permissions) => (github, repo) => github.actionsToken(repo, { permissions });
const READ_ONLY = only({ issues: "read", "pull-requests": "read", contents: "read" });

async function runWith({ settings, token, repo: options, ...job }) {
  const { github, repo, action } = await setUp({ settings, repo: options });
  repo.seedIssue();
  repo.seedPull();
  return { github, ...(await action({ cache: false, token: token?.(github, repo), ...job })) };
}

test.each([
  [{ settings: "adopt: true\nready-limt: 3" }, /line 2: unknown key "ready-limt".*"ready-limit"/],
  [{ settings: "briefing: 99" }, /briefing\.issue is 99, but acme\/app has no such issue\. Give/],
  [{ settings: "briefing: 2" }, /briefing\.issue is 2, but acme\/app has no such issue\. Give/],
  [{ inputs: { "max-writes": "lots" } }, /^max-writes is "lots"\. Give a whole number/],
  [{ inputs: { "writes-per-minute": -1 } }, /^writes-per-minute is "-1"\. Give a whole number/],
  [{ inputs: { "dry-run": "yes" } }, /^dry-run is "yes"\. Give true or false/],
  [{ inputs: { "state-dir": import.meta.filename } }, /cannot be opened.*Name a folder/],
  [{ inputs: { token: "" } }, /`token` is empty.*Set the secret/],
  [{ inputs: { token: "“ghp_secret”" } }, /^The token has .* curly quote in it\. Copy it again/],
  [{ inputs: { token: "ghp_expired" } }, /rejected the token.*Give a valid one/],
  [{ env: { GITHUB_REPOSITORY: "acme/none" } }, /acme\/none does not exist.*Check the name/],
  [{ token: only({ issues: "write", "pull-requests": "write" }) }, /Add `contents: read`/],
  [{ token: only({ issues: "write", contents: "read" }) }, /Add `pull-requests: write`/],
  [{ token: only({ "pull-requests": "write", contents: "read" }) }, /Add `issues: write`/],
])("%j fails before any write with %s", async (job, message) => {
  const { github, exitCode, annotations, log } = await runWith(job);

  expect(annotations).toMatchObject([{ level: "error", message: expect.stringMatching(message) }]);
  expect(exitCode).toBe(1);
  expect(log).not.toContain("ghp_");
  expect(github.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
});

test("a read-only token reports the plan and passes, after one refused write", async () => {
  const { github, exitCode, annotations, log, outputs } = await runWith({ token: READ_ONLY, event: "pull_request" });

  expect(exitCode).toBe(0);
  expect(annotations).toMatchObject([{ level: "warning", message: expect.stringContaining("`issues: write`") }]);
  expect(log).toContain('Planned: #1 add "ready"');
  expect(outputs).toMatchObject({ ready: "[1]", "newly-ready": "[]", "pending-writes": "5" });
  expect(github.requests.filter(({ isWrite }) => isWrite)).toHaveLength(1);
});

test("with issues turned off the job passes, says why, and gives no list", async () => {
  const { github, exitCode, annotations, outputs, summary } = await runWith({ repo: { hasIssues: false } });

  expect(exitCode).toBe(0);
  expect(annotations).toMatchObject([{ level: "warning", message: expect.stringContaining("Turn them on") }]);
  expect(outputs).toEqual({ synced: "false", "newly-ready": "[]", claimed: "[]" });
  expect(summary).toContain("Issues are turned off");
  expect(github.writes).toEqual([]);
});

test.each([
  ["graphql-rate-limited", 0, "warning", /rate limit is used up\. Try again after/],
  ["502", 1, "error", /GitHub answered 502/],
])("a lasting %s before the queue is read gives exit code %i and no list", async (fault, exitCode, level, message) => {
  const { github, action } = await setUp();
  github.fail(fault, { times: Infinity });

  const run = await action({ cache: false });

  expect(run).toMatchObject({ exitCode, annotations: [{ level, message: expect.stringMatching(message) }] });
  expect(run.outputs.ready).toBeUndefined();
});
