import * as fc from "fast-check";
import { expect, test } from "vitest";
import { eventually, numbersIn, setUpServer } from "./serving.ts";

test("5,000 shuffled and repeated deliveries, with a kill among them, end in a cold run's labels", async () => {
  const { github, repo, serve, cold } = await setUpServer();
  const tasks = github.seed(Array.from({ length: 60 }, () => ({})));
  let server = await serve({ spawned: true });

  const { webhooks } = github;
  const pairs = await fc.sample(fc.tuple(fc.nat(3), fc.nat(59), fc.nat(59)), {
    seed: 7,
    numRuns: 1000,
    unbiased: true,
  });
  const change = ([kind, a, b]) => {
    const [blocker, blocked] = [tasks[Math.min(a, b)], tasks[Math.max(a, b)]];
    if (kind === 0 || a === b) {
      const task = tasks[a];
      return task.state === "open"
        ? webhooks.issues("closed", task.close())
        : webhooks.issues("reopened", task.reopen());
    }
    const [old] = blocked.blockers();
    if (old) {
      blocked.removeBlocker(old);
      return webhooks.issueDependencies("blocked_by_removed", { blocked, blocker: old });
    }
    blocked.addBlocker(blocker);
    return webhooks.issueDependencies("blocked_by_added", { blocked, blocker });
  };

  const acknowledged = new Map();
  for (let batch = 0; batch < 10; batch++) {
    const made = pairs.slice(batch * 100, (batch + 1) * 100).map(change);
    const repeated = Array.from({ length: 5 }, () => made).flat();
    const [shuffled] = await fc.sample(fc.shuffledSubarray(repeated, { minLength: 500 }), { seed: batch, numRuns: 1 });
    const sender = async () => {
      for (let delivery; (delivery = shuffled.pop());) {
        if (batch === 5 && shuffled.length === 250) void server.stop("SIGKILL");
        const reply = await server.deliver(delivery).catch(() => null);
        if (reply?.status === 202) acknowledged.set(delivery.id, delivery);
      }
    };
    await Promise.all(Array.from({ length: 8 }, sender));
    if (batch !== 5) continue;
    await server.exited;
    server = await serve({ wait: false });
    for (const delivery of acknowledged.values())
      expect((await server.deliver(delivery)).body).toEqual({ status: "repeated" });
  }
  await server.drained();
  await server.stop();

  expect(Math.min(repo.labelled("ready").length, repo.labelled("blocked").length)).toBeGreaterThan(5);
  github.reset();
  await cold({}, { token: github.userToken("maintainer") });
  expect(github.writeLog()).toEqual([]);
});

test("a delivery that was acknowledged before a crash is finished after it", async () => {
  const { github, repo, serve } = await setUpServer();
  const [blocker, blocked] = github.seed([{}, {}]);
  const first = await serve({ spawned: true });
  // Nothing but the stored delivery can lead to the change.
  github.configure({ lag: { events: 600_000, issues: 600_000, summaries: 600_000 } });
  github.fail("hang", { times: Infinity });
  blocked.addBlocker(blocker);
  await first.deliver(github.webhooks.issueDependencies("blocked_by_added", { blocked, blocker }));
  await first.stop("SIGKILL");
  github.clearFaults();

  await (await serve()).drained();
  expect(repo.labelled("blocked")).toEqual([2]);
});

test("while GitHub refuses, it serves what it knew and says so, then catches up", async () => {
  const { github, repo, serve } = await setUpServer();
  const [blocker] = github.seed([{}, { blockedBy: [1] }]);
  const server = await serve();
  const fault = github.fail("secondary-403", { times: Infinity, retryAfter: 1 });
  await server.deliver(github.webhooks.issues("closed", blocker.close()));
  await eventually(async () => expect((await server.get("/health")).status).toBe("degraded"));
  expect((await server.get("/queue")).repos[0]).toMatchObject({
    pendingDeliveries: 1,
    problem: expect.stringContaining("limit"),
  });
  expect(numbersIn(await server.get("/tasks/ready"))).toEqual([1]);

  fault.cancel();
  await server.drained();
  expect(repo.labelled("ready")).toEqual([2]);
  expect((await server.get("/health")).status).toBe("ok");
});

test.each([
  [["--repo", "acme/typo"], {}, "acme/typo"],
  [[], { token: "not-a-token" }, "token"],
  [["--interval", "0"], {}, "from 1 up"],
  [["--org", "nobody"], {}, "nobody"],
  [["--from", "missing.json"], {}, "missing.json"],
])("a wrong start ends with the cause: %j %j", async (args, options, cause) => {
  const { cli } = await setUpServer();
  const { exitCode, stderr } = await cli(["serve", "--port", "0", ...args], { ...options, spawned: false });
  expect(exitCode).toBeGreaterThan(0);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain("    at ");
});

test("a port that is taken is named", async () => {
  const { cli, serve } = await setUpServer();
  const { port } = new URL((await serve()).url);
  const { exitCode, stderr } = await cli(["serve", "--port", port], { spawned: false });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`port ${port}. Another program`)]);
});
