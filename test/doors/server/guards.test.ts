import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { operationsOf, setUpServer } from "./serving.ts";

const TOKEN = { READYQ_API_TOKEN: "a-long-token" };

async function served(options) {
  const doors = await setUpServer();
  doors.github.seed([{ body: "- [ ] A step" }, { blockedBy: [1] }, { author: "stranger" }]);
  return { ...doors, server: await doors.serve(options) };
}

/** `fetch` does not let a caller set Host. */
async function statusWith(url, headers) {
  const [response] = await once(get(url, { headers }), "response");
  return response.resume().statusCode;
}

test("with a token, every route but the webhook, health and the board's files needs it", async () => {
  const { github, repo, server } = await served({ env: TOKEN, spawned: true });
  const routes = [...operationsOf(await server.get("/openapi.json")), { method: "GET", path: "/openapi.json" }];
  github.reset();
  for (const { method, path } of routes.filter((route) => !["/health", "/webhook"].includes(route.path))) {
    for (const headers of [{}, { authorization: "Bearer another" }])
      expect((await fetch(server.url + path.replace("{id}", "1"), { method, headers })).status, path).toBe(401);
  }
  expect(github.counters.requests).toBe(0);
  for (const path of ["/health", "/", "/board/board.js"])
    expect((await fetch(server.url + path)).status, path).toBe(200);
  expect((await server.deliver(github.webhooks.ping(repo))).status).toBe(202);
  const proxied = { host: "queue.example", authorization: `Bearer ${TOKEN.READYQ_API_TOKEN}` };
  expect(await statusWith(`${server.url}/tasks`, proxied)).toBe(200);
});

test("without a token, only this machine's own programs are answered", async () => {
  const { server, cli } = await served();
  for (const headers of [
    { host: "queue.example" },
    { host: "localhost.queue.example:7900" },
    { origin: "https://queue.example" },
    { origin: "null" },
    { "x-forwarded-for": "192.0.2.1" },
    { "sec-fetch-site": "cross-site" },
  ]) {
    expect(await statusWith(`${server.url}/tasks`, headers), JSON.stringify(headers)).toBe(403);
  }
  expect(await statusWith(`${server.url}/tasks`, { origin: server.url })).toBe(200);

  const refused = await cli(["serve", "--host", "0.0.0.0", "--port", "0"]);
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining("READYQ_API_TOKEN")]);
});

test("a body past 1 MB gets 413", async () => {
  const { server } = await served();
  const { status, body } = await server.send("/tasks", { title: "Large", body: "x".repeat(2 ** 20) });
  expect([status, body.error.message]).toEqual([413, expect.stringContaining("1 MB")]);
});

test("a bad request gets 400 with its field, and writes nothing", async () => {
  const { github, server } = await served();
  await server.drained();
  github.reset();
  for (const [path, body, field] of [
    ["/tasks", {}, "title"],
    ["/tasks", { title: {} }, "title"],
    ["/tasks", { title: "  " }, "title"],
    ["/tasks", { title: "A", priority: 9 }, "priority"],
    ["/tasks", { title: "A", depends_on: [{}] }, "depends_on"],
    ["/tasks", { title: "A", label: [{}] }, "label"],
    ["/tasks", { title: "A", depends_on: [1], blockedBy: [2] }, "depends_on"],
    ["/tasks/1", { addLabel: [{}] }, "addLabel"],
    ["/tasks", { title: "A", dependsOn: [1] }, "dependsOn"],
    ["/tasks", { title: "A", project: "nowhere" }, "project"],
    ["/tasks/1", { status: "done" }, "status"],
    ["/tasks/1", { defer: "whenever" }, "defer"],
    ["/tasks/1", { metadata: 7 }, "metadata"],
    ["/tasks/1/edges", {}, "to_id"],
    ["/tasks/1/edges", { to_id: 2, type: "needs" }, "type"],
    ["/tasks/1/claim", {}, "agent"],
    ["/tasks/1/claim", { agent: "a", force: "yes" }, "force"],
    ["/tasks/1/note", { body: "" }, "body"],
    ["/tasks", { title: "A", label: ["ready"] }, "label"],
    ["/tasks", { title: "A", plan: "# A heading" }, "plan"],
    ["/tasks/1", { addLabel: ["ready"] }, "addLabel"],
    ["/tasks/1/plan", { body: "# A heading" }, "body"],
    ["/tasks/1/check", { step: "nothing like it" }, "step"],
    ["/tasks/1/close", { body: "Done.", reason: "duplicate" }, "reason"],
    ["/tasks?status=done", undefined, "status"],
    ["/tasks?status=ready&state=ready", undefined, "status"],
    ["/tasks?state=,", undefined, "state"],
    ["/tasks?limit=many", undefined, "limit"],
    ["/tasks?limit=501", undefined, "limit"],
    ["/tasks?offset=-1", undefined, "offset"],
    ["/tasks?label=", undefined, "label"],
    ["/tasks?project=nowhere", undefined, "project"],
    ["/tasks?asOf=sometime", undefined, "asOf"],
  ]) {
    const reply = await (body ? server.send(path, body) : server.request(path));
    expect.soft(reply, JSON.stringify([path, body])).toMatchObject({ status: 400, body: { error: { field } } });
    expect.soft(reply.body.error?.message, "speaks of flags").not.toMatch(/ --[a-z]|`readyq /);
  }
  expect(await server.send("/tasks", { title: "A", depends_on: ["x y"] })).toMatchObject({
    status: 404,
    body: { error: { field: "depends_on" } },
  });
  for (const body of ["{", "[]", "title=A"])
    expect((await server.request("/tasks", { method: "POST", body })).status).toBe(400);
  expect(github.writeLog()).toEqual([]);
});
