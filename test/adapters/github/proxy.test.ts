import { expect, inject, test } from "vitest";
import { scratchFolder, setUp } from "../../doors.ts";
import { startProxy } from "../../fake-github/proxy.ts";
import { startServer } from "../../doors/server/start-server.ts";

async function behindProxy(options = {}) {
  const doors = await setUp();
  doors.repo.seedIssue();
  const proxy = await startProxy(doors.github, scratchFolder(), options);
  const ready = (env) => doors.cli(["ready", "--json"], { env: { ...proxy.env, ...env } });
  return { ...doors, proxy, ready, routes: () => [...new Set(proxy.routes.splice(0))] };
}

test("the CLI goes through HTTPS_PROXY however it is spelt, unless NO_PROXY names the host", async () => {
  const { proxy, ready, routes } = await behindProxy();

  for (const [env, route] of [
    [{ HTTPS_PROXY: `http://${proxy.address}` }, "proxy"],
    [{ https_proxy: ` ${proxy.address} `, NO_PROXY: "example.com" }, "proxy"],
    [{ https_proxy: "", HTTPS_PROXY: proxy.address }, "proxy"],
    [{ HTTPS_PROXY: proxy.address, NO_PROXY: "example.com, 127.0.0.1" }, "direct"],
    [{}, "direct"],
  ] as const) {
    const result = await ready(env);

    expect([result.json().total, result.stderr, routes()]).toEqual([1, "", [route]]);
  }
});

test("the Action writes through it", async () => {
  const { repo, proxy, action, routes } = await behindProxy();

  await action({ event: "schedule", inputs: { cache: false }, env: { ...proxy.env, HTTPS_PROXY: proxy.address } });

  expect([repo.labelled("ready"), routes()]).toEqual([[1], ["proxy"]]);
});

test("an App gets its token through it", async () => {
  const { github, proxy, stateDir, routes } = await behindProxy();
  const app = github.createApp("queue").install("acme");
  const env = { ...app.env(), ...proxy.env, HTTPS_PROXY: proxy.address, READYQ_STATE_DIR: stateDir };
  await using server = await startServer(inject("cliPath"), env, ["--org", "acme"]);

  const reply = await fetch(`${server.url}/tasks/ready`);

  expect([await reply.json(), routes()]).toMatchObject([{ total: 1 }, ["proxy"]]);
  expect(github.requests.some(({ path }) => path.endsWith("/access_tokens"))).toBe(true);
});

test("a proxy's login is sent, its refusal is named, and the password is never printed", async () => {
  const { proxy, ready } = await behindProxy({ login: "sam:s3cr@t" });

  const [right, wrong, unreadable] = await Promise.all(
    [`http://sam:s3cr%40t@${proxy.address}`, `http://sam:s3cret@${proxy.address}`, "http://sam:s3cret@"].map(
      (address) => ready({ HTTPS_PROXY: address }),
    ),
  );

  expect(right.json().total).toBe(1);
  expect(wrong.json().error.message).toMatch(/407.*HTTPS_PROXY/);
  expect(unreadable.json().error.message).toMatch(/^HTTPS_PROXY is not the address of an HTTP proxy/);
  expect(JSON.stringify([wrong, unreadable])).not.toContain("s3cret");
});

test("later pages are asked for by the repository's name", async () => {
  const collaborators = Object.fromEntries(Array.from({ length: 130 }, (_, index) => [`person-${index}`, "triage"]));
  const { github, repo, warm } = await setUp({ github: { refusesRepositoryIds: true }, repo: { collaborators } });
  const [blocker, task, busy] = [repo.seedIssue(), repo.seedIssue(), repo.seedIssue()];
  await warm();
  task.addBlocker(blocker);
  for (let count = 0; count < 60; count++) busy.label("bug").unlabel("bug");

  expect((await warm()).blocked).toEqual([task.number]);
  expect(github.requests.filter(({ search }) => search.page === "2")).not.toEqual([]);
  expect(github.requests.filter(({ status }) => status === 403)).toEqual([]);
});
