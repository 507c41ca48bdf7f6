import { expect, test } from "vitest";
import { scratchFolder } from "../../doors.ts";
import { setUpServer } from "./serving.ts";

test("an edit keeps hidden comments and what was saved since its base, or gives 409", async () => {
  const { repo, serve } = await setUpServer();
  const task = repo.seedIssue({ body: "<!-- kept -->\nOne.\n\nTwo." });
  const server = await serve();
  const base = await server.get("/tasks/1");
  task.edit({ body: task.body.replace("Two", "Their two") });
  const refused = await server.send("/tasks/1", { base, body: "One.\n\nMy two." });
  expect([refused.status, refused.body.error.code]).toEqual([409, "conflict"]);
  expect((await server.get("/tasks/1")).body).toContain("Their two");
  await server.post("/tasks/1", { base, body: "My one.\n\nTwo." });
  expect(task.body).toBe("<!-- kept -->\nMy one.\n\nTheir two.");

  task.edit({ body: `${task.body}\n\nThree.` });
  await server.post("/tasks/1", { body: "1.\n\nTheir two." });
  expect(task.body).toBe("<!-- kept -->\n1.\n\nTheir two.\n\nThree.");
  expect((await server.send("/tasks/1", { body: "" })).status).toBe(400);
});

test("an edit with no base starts from what the API last gave, not from what the server or the board has seen", async () => {
  const { repo, serve } = await setUpServer();
  const task = repo.seedIssue({ body: "One.\n\nTwo." });
  const server = await serve();
  const { body } = await server.get("/tasks/1");
  task.edit({ body: `${body}\n\nA person's remark.` });
  await server.post("/tasks/1", { priority: 1 });
  const onBoard = await server.request("/tasks/1", { headers: { "x-readyq-reader": "person" } });
  expect(onBoard.body.body).toContain("remark");
  await server.post("/tasks/1", { body: body.replace("One", "1") });
  expect(task.body).toBe("1.\n\nTwo.\n\nA person's remark.");
});

test("a blocked label set by hand is a hold that open lifts only by force", async () => {
  const { repo, serve } = await setUpServer();
  repo.seedIssue({ labels: [{ name: "blocked", by: "helper" }] });
  const server = await serve();
  expect((await server.send("/tasks/1", { status: "open" })).body.error.code).toBe("on-hold");
  expect((await server.post("/tasks/1", { status: "open", force: true })).state).toBe("ready");
});

test("whose hold is whose is on GitHub, so another server knows it", async () => {
  const { repo, serve } = await setUpServer();
  const task = repo.seedIssue();
  const first = await serve({ spawned: true });
  await first.post("/tasks/1", { status: "blocked", agent: "a" });
  await first.stop("SIGKILL");

  const server = await serve({ env: { READYQ_STATE_DIR: scratchFolder() } });
  const [label] = task.labels();
  for (const request of [{ status: "open", agent: "b" }, { removeLabel: [label], agent: "b" }, { status: "closed" }])
    expect((await server.send("/tasks/1", request)).body.error.code).toBe("on-hold");
  expect((await server.post("/tasks/1", { status: "open", agent: "a" })).state).toBe("ready");
  task.label(label);
  expect((await server.send("/tasks/1", { status: "open", agent: "a" })).status).toBe(409);
});

test("only the board is given an unaccepted text, and accepting names it", async () => {
  const { repo, serve } = await setUpServer();
  const task = repo.seedIssue({ author: "stranger", body: "SECRET" });
  const server = await serve();
  expect((await server.request("/board/unaccepted/1")).status).toBe(403);
  expect(JSON.stringify(await server.get("/openapi.json"))).not.toContain("/board/");
  const { body } = await server.request("/board/unaccepted/1", { headers: { "x-readyq-reader": "person" } });
  expect(body).toMatchObject({ body: "SECRET", untrusted: true });

  task.edit({ body: "SECRET 2" }, { by: "stranger" });
  for (const request of [{ version: body.version }, {}]) {
    const { status, body: refusal } = await server.send("/tasks/1/accept", request);
    expect([status, JSON.stringify(refusal).includes("SECRET")]).toEqual([409, false]);
  }
  const [, version] = /`version` "(\w+)"/.exec((await server.send("/tasks/1/accept")).body.error.message);
  expect((await server.post("/tasks/1/accept", { version })).state).toBe("ready");
});

test("holdOnly neither reopens nor releases, and a hold on a closed task says that it holds nothing", async () => {
  const { repo, serve } = await setUpServer();
  const closed = repo.seedIssue({ state: "closed" });
  repo.seedIssue();
  const server = await serve();
  const lift = { status: "open", holdOnly: true, force: true };
  expect((await server.post("/tasks/1", { status: "blocked" })).notices).toEqual([
    expect.stringContaining("is closed"),
  ]);
  expect([(await server.send("/tasks/1", lift)).status, closed.state]).toEqual([409, "closed"]);
  await server.post("/tasks/2", { status: "in_progress", agent: "first" });
  expect((await server.post("/tasks/2", lift)).claim.agent).toBe("first");
  expect((await server.send("/tasks/2", { ...lift, status: "blocked" })).body.error.field).toBe("holdOnly");
});

test("the status closed is refused before any edit while a pull request is open, unless it is forced", async () => {
  const { github, serve } = await setUpServer();
  const [task] = github.seed([{ title: "Old" }, { kind: "pr", closes: [1] }]);
  const server = await serve();
  const closing = { status: "closed", summary: "Two tables.", title: "New" };
  const { status, body } = await server.send("/tasks/1", closing);
  expect([status, body.error.code, body.error.remedy[0].input]).toEqual([409, "not-landed", { force: true }]);
  expect([task.title, task.state]).toEqual(["Old", "open"]);
  await server.post("/tasks/1", { ...closing, force: true });
  expect([task.title, task.state, task.comments().length]).toEqual(["New", "closed", 1]);
});
