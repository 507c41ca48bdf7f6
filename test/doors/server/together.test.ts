import { expect, test } from "vitest";
import { setUpServer } from "./serving.ts";

async function served() {
  const doors = await setUpServer();
  const tasks = doors.github.seed([{}, {}]);
  return { ...doors, tasks, server: await doors.serve() };
}

test("of two links that are sent together and would form a cycle, one is refused", async () => {
  const { server } = await served();
  const { paths } = await server.get("/openapi.json");
  const [other] = paths["/tasks/{id}/edges"].post.requestBody.content["application/json"].schema.required;
  const replies = await Promise.all([1, 2].map((id) => server.send(`/tasks/${id}/edges`, { [other]: 3 - id })));
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
});

test("edits of one task that are sent together all last", async () => {
  const { github, server } = await served();
  // GitHub takes its time over a write, and meanwhile gives readers the old body.
  github.beforeRequest(({ method }) => method === "PATCH" && new Promise((done) => setTimeout(done, 300)));
  await Promise.all(["a", "b", "c", "d"].map((key) => server.post("/tasks/1", { metadata: { [key]: 1 } })));
  expect((await server.get("/tasks/1")).metadata).toEqual({ a: 1, b: 1, c: 1, d: 1 });
});

test.each([
  ["by hand", async () => {}],
  [
    "again, after lifting the server's",
    async ({ github, server, tasks }) => {
      await server.post("/tasks/1", { status: "blocked" });
      github.clock.advance(60_000);
      tasks[0].unlabel("on-hold");
    },
  ],
])("the status open leaves a hold that the token's owner put on %s", async (_, before) => {
  const doors = await served();
  const { server, tasks } = doors;
  await before(doors);
  tasks[0].label("on-hold");
  await server.post("/tasks/1", { status: "blocked" });
  expect(await server.send("/tasks/1", { status: "open" })).toMatchObject({ body: { error: { code: "on-hold" } } });
  expect(tasks[0].labels()).toContain("on-hold");
  expect((await server.post("/tasks/1", { status: "open", force: true })).state).toBe("ready");
});

test("the server knows its own hold after a restart", async () => {
  const { server, serve } = await served();
  await server.post("/tasks/1", { status: "blocked" });
  await server.stop();
  expect((await (await serve()).post("/tasks/1", { status: "open" })).state).toBe("ready");
});

test("of two bodies that are sent together and would form a cycle, one is refused", async () => {
  const { server } = await served();
  const replies = await Promise.all([1, 2].map((id) => server.send(`/tasks/${id}`, { body: `Blocked by #${3 - id}` })));
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
});

test("one caller's hold outlasts another's repeated release", async () => {
  const { server, tasks } = await served();
  await server.post("/tasks/1", { status: "in_progress", agent: "worker" });
  await server.post("/tasks/1", { status: "blocked", agent: "lead", force: true });
  await server.post("/tasks/1", { status: "open", agent: "worker" });
  expect((await server.send("/tasks/1", { status: "open", agent: "worker" })).status).toBe(409);
  expect(tasks[0].labels()).toEqual(["on-hold"]);
  expect((await server.post("/tasks/1", { status: "open", agent: "lead" })).state).toBe("ready");
});
