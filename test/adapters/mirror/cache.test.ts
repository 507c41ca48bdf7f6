import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { locate } from "../../../src/engine/session/context.ts";
import { scratchFolder, setUp } from "../../doors.ts";

const listedEverything = (github) => github.requests.some(({ query }) => query.includes("CREATED_AT"));

test("each scheduled run saves under a new key, and event runs only restore", async () => {
  const { github, repo, action } = await setUp();
  const blocker = repo.seedIssue();
  const task = repo.seedIssue({ blockedBy: [blocker] });
  await action({ event: "schedule" });
  github.reset();
  await action({ event: "schedule" });

  blocker.close();
  const run = await action({ event: "issues", payload: { issue: { number: blocker.number } } });
  // Even where the cache would take it: only that pull request could restore it.
  await action({ event: "pull_request", cache: "write" });

  expect(task.labels()).toEqual(["ready"]);
  expect(run.annotations).toEqual([]);
  expect(listedEverything(github)).toBe(false);
  expect(github.caches).toHaveLength(2);
  expect(github.caches[0].key).not.toBe(github.caches[1].key);
});

test("`cache: false` neither restores nor saves", async () => {
  const { github, repo, action } = await setUp();
  repo.seedIssue();
  await action({ event: "schedule" });
  github.reset();

  await action({ event: "schedule", inputs: { cache: false } });

  expect(listedEverything(github)).toBe(true);
  expect(github.caches).toHaveLength(1);
});

test("a damaged entry means a cold run, which saves a good one", async () => {
  const { github, repo, action } = await setUp();
  repo.seedIssue();
  await action({ event: "schedule" });
  github.caches[0].archive = Buffer.from("not an archive");

  const run = await action({ event: "schedule" });
  github.reset();
  await action({ event: "issues" });

  expect(run).toMatchObject({ exitCode: 0, outputs: { ready: "[1]" } });
  expect(listedEverything(github)).toBe(false);
});

test("a sweep that the quota cut short goes on from the cache", async () => {
  const { github, repo, action } = await setUp({ github: { limits: { pointsPerHour: 10 } } });
  for (let count = 0; count < 150; count++) repo.seedIssue();
  const job = { event: "schedule", inputs: { "dry-run": true } };

  const first = await action(job);
  github.clock.advance(3_600_000);
  const second = await action(job);

  expect(first.exitCode).toBe(0);
  expect(first.log).toContain("Read 100 of 150");
  expect(JSON.parse(second.outputs.ready)).toHaveLength(150);
});

test("a public repository's cache holds nothing private, and the run that restores it loses nothing", async () => {
  const { github, repo, action, context } = await setUp({
    settings: "runs-as: maintainer",
    repo: { collaborators: { "quiet-member": "write" } },
  });
  const secret = github.createRepo("acme/takeover", { private: true });
  const upstream = github.createRepo("rival/product").seedIssue({ state: "closed" });
  const plan = secret.seedIssue({ title: "Confidential", body: `Confidential. Blocked by ${upstream.id}` });
  repo.seedIssue({ blockedBy: [plan] });
  repo.seedIssue({ parent: plan, title: "A public child" });
  repo.seedIssue({ title: "Plain for all to see", fields: { Priority: "Urgent" } });
  const token = github.userToken("maintainer");
  const saving = await action({ event: "schedule", token });

  // A run that fails at its first request leaves the restored file as it came.
  const stateDir = scratchFolder();
  await action({ event: "issues", inputs: { token: "mistyped", "state-dir": stateDir } });
  const cached = readFileSync(locate(context({ stateDir })).mirrorPath, "latin1");
  github.reset();
  const restoring = await action({ event: "issues", token });

  expect(cached).toContain("Plain for all to see");
  const secrets = ["takeover", "Confidential", "rival", "quiet-member", "Urgent", token];
  expect(secrets.filter((word) => cached.includes(word))).toEqual([]);
  expect(saving.outputs.blocked).toBe("[1]");
  expect(restoring.outputs).toEqual({ ...saving.outputs, "newly-ready": "[]" });
  expect(listedEverything(github)).toBe(false);
});
