import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { deliver, startFakeGitHub } from "../fake-github/index.ts";
import { startServer } from "../doors/server/start-server.ts";
import { seedBacklog } from "../engine/sync/backlog.ts";
import { median, rounded, type Figure } from "./figure.ts";
import type { Rig } from "./rig.ts";

const SECRET = "a-webhook-secret";
const TASKS = 10_000;
/** With one to three blockers each, this share gives a little over 15,000 links. */
const SHARE_WITH_BLOCKERS = 0.77;
const CALLS = 200;
const LINKS = 5;

async function until(isDone: () => boolean | Promise<boolean>, pause = 200) {
  while (!(await isDone())) await setTimeout(pause);
}

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function server(rig: Rig): Promise<Figure[]> {
  await using github = await startFakeGitHub({ limits: false });
  const repo = github.createRepo("acme/app", { files: { ".github/readyq.yml": "runs-as: maintainer\nsettle: 0\n" } });
  seedBacklog(repo, TASKS, { share: SHARE_WITH_BLOCKERS });
  const env = {
    ...github.env(github.userToken("maintainer"), repo),
    READYQ_STATE_DIR: join(rig.folder, "server"),
    READYQ_WEBHOOK_SECRET: SECRET,
  };
  const unlimited = ["--writes-per-minute", "0", "--max-writes", "1000000", "--interval", "3600"];
  await using running = await startServer(rig.cliPath, env, unlimited);
  async function get(path: string) {
    const response = await fetch(running.url + path);
    assert.equal(response.status, 200, path);
    return response.text();
  }
  const isIdle = async () => JSON.parse(await get("/queue")).repos[0].pendingDeliveries === 0;
  await until(async () => JSON.parse(await get("/health")).status !== "starting");
  assert.equal(JSON.parse(await get("/tasks/ready")).total, repo.labelled("ready").length);
  assert.ok(JSON.parse(await get("/graph")).links.length >= 15_000);

  // As an hour of running leaves it: a sync no longer reads again what the first one labelled.
  for (let hour = 0; hour < 2; hour++) {
    github.clock.advance(60 * 60_000);
    await deliver(`${running.url}/webhook`, SECRET, github.webhooks.issues("edited", repo.item(1)));
    await until(isIdle);
  }

  const routes = ["/health", "/tasks/ready", "/tasks/prime"];
  const repeated = routes.map((): number[] => []);
  for (let call = 0; call < CALLS; call++)
    for (const [at, route] of routes.entries()) repeated[at]!.push(await timed(() => get(route)));

  const first = routes.map((): number[] => []);
  const delays: number[] = [];
  for (const number of repo.labelled("ready").slice(1, 1 + LINKS)) {
    const [blocker, blocked] = [repo.item(1), repo.item(number)];
    const delivery = github.webhooks.issueDependencies("blocked_by_added", {
      blocked: blocked.addBlocker(blocker),
      blocker,
    });
    const relabel = async () => {
      await deliver(`${running.url}/webhook`, SECRET, delivery);
      await until(() => blocked.labels().includes("blocked") && !blocked.labels().includes("ready"), 5);
    };
    delays.push(await timed(relabel));
    await until(isIdle);
    for (const [at, route] of routes.entries()) first[at]!.push(await timed(() => get(route)));
  }

  const health = median(repeated[0]!);
  const reads = [1, 2].map((at): Figure => {
    const typical = median(repeated[at]!);
    const detail = `${rounded(typical)} / ${rounded(health)} ms; first after a change, ${rounded(median(first[at]!))} ms`;
    return { work: `GET ${routes[at]}, 10,000 tasks`, most: 5, unit: "× /health", measured: typical / health, detail };
  });
  const work = `Link delivery to label, 10,000 tasks, slowest of ${LINKS}`;
  return [...reads, { work, most: 3, unit: "s", measured: Math.max(...delays) / 1000 }];
}
