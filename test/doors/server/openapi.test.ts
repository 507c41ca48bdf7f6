import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { operationsOf, setUpServer } from "./serving.ts";

async function described() {
  const { github, serve } = await setUpServer();
  github.seed([{}, { blockedBy: [1] }, { author: "stranger" }, { body: "Blocked by #99" }]);
  const server = await serve();
  const document = await server.get("/openapi.json");
  const ajv = new Ajv({ strict: false, validateFormats: false });
  /** Null if the value fits, with no field that the schema lacks. */
  function misfits(schema, value) {
    ajv.validate({ ...schema, unevaluatedProperties: false, components: document.components }, value);
    return ajv.errors;
  }
  const operations = operationsOf(document);
  const operation = (name) => operations.find(({ operationId }) => operationId === name);
  return { server, operations, operation, misfits };
}

const jsonIn = ({ content }) => content["application/json"].schema;

test("every route answers as the OpenAPI document says", async () => {
  const { server, operations: all, operation, misfits } = await described();
  const agent = "checker";
  const bodies = [
    ["create", { title: "New" }],
    ["update", { priority: 1 }],
    ["link", { to_id: 3 }],
    ["unlink", { to_id: 3 }],
    ["unblock", {}],
    ["accept", {}, 3],
    ["claim", { agent }],
    ["plan", { agent, body: "- One" }],
    ["check", { agent, step: 1 }],
    ["note", { agent, body: "A note." }],
    ["summarize", { agent, body: "Built." }],
    ["renew", { agent }],
    ["release", { agent }],
    ["next", { agent }],
    ["handoff", { agent, body: "Over to you." }],
    ["ask", { agent, body: "Why?" }],
    ["answer", { body: "Because." }],
    ["close", { agent, body: "Done." }],
  ];
  const operations = all.filter(({ path }) => !["/events", "/webhook"].includes(path));
  const reads = operations.filter(({ method }) => method === "GET").map(({ operationId }) => [operationId]);
  expect(bodies.length + reads.length).toBe(operations.length);

  for (const [name, body, id = 1] of [...bodies, ["update", { status: "closed" }, 2], ...reads]) {
    const { path, requestBody, responses } = operation(name);
    if (body) expect(misfits(jsonIn(requestBody), body), name).toBeNull();
    const reply = await (body ? server.post : server.get)(path.replace("{id}", id), body);
    expect(misfits(jsonIn(responses[200]), reply), name).toBeNull();
  }
  const noticed = await server.get("/tasks?state=all");
  expect([noticed.notices.length, misfits(jsonIn(operation("list").responses[200]), noticed)]).toEqual([1, null]);
});

test("the document allows the bodies that the routes take, and no others", async () => {
  const { server, operations, operation, misfits } = await described();
  const { requestBody, responses } = operation("create");
  expect(jsonIn(requestBody).additionalProperties).toBe(false);
  for (const more of [
    { assignee: ["helper", "maintainer"], label: "a", blockedBy: [1, "2"], plan: ["One"] },
    { assignee: "helper", label: ["a"], priority: null, parent: null, blocks: null, plan: "- One" },
    { labels: ["a"] },
    { title: null },
  ]) {
    const body = { title: "New", ...more };
    const reply = await server.send("/tasks", body);
    expect(misfits(jsonIn(requestBody), body) === null, JSON.stringify(body)).toBe(reply.status === 200);
    expect(misfits(jsonIn(responses[reply.status] ?? responses.default), reply.body)).toBeNull();
  }
  expect(misfits(jsonIn(operation("update").requestBody), { status: null, title: "New" })).toBeNull();
  expect(misfits(jsonIn(responses.default), { error: { code: "made-up", message: "" } })).not.toBeNull();

  // With a summary there, closing needs no body.
  await server.post("/tasks/1/summarize", { body: "Built." });
  for (const { path, requestBody: body } of operations.filter(
    (one) => one.path.startsWith("/tasks") && one.requestBody,
  )) {
    const { status } = await server.request(path.replace("{id}", path.endsWith("/accept") ? "3" : "1"), {
      method: "POST",
    });
    expect(body.required, path).toBe(status === 400);
  }
});

test("the document gives a list's bounds and words, a delivery's headers and an event's data", async () => {
  const { server, operation, misfits } = await described();
  const schemaOf = (name) => operation("list").parameters.find((one) => one.name === name).schema;
  const statusOf = async (query) => (await server.request(`/tasks?${query}`)).status;
  const { minimum, maximum } = schemaOf("limit");
  const limits = [minimum - 1, minimum, maximum, maximum + 1];
  expect(await Promise.all(limits.map((limit) => statusOf(`limit=${limit}`)))).toEqual([400, 200, 200, 400]);
  for (const name of ["state", "status"])
    for (const word of schemaOf(name).items.enum) expect(await statusOf(`${name}=${word}`), word).toBe(200);

  const { parameters, requestBody } = operation("webhook");
  expect(parameters.map(({ name }) => name)).toEqual(["x-hub-signature-256", "x-github-delivery", "x-github-event"]);
  expect(requestBody.required).toBe(true);

  const { responses } = operation("events");
  const { value } = await (await fetch(`${server.url}/events`)).body.getReader().read();
  const data = JSON.parse(/^data: (.*)/m.exec(Buffer.from(value).toString())[1]);
  expect(misfits(responses[200].content["text/event-stream"].schema, data)).toBeNull();
  expect(responses).toHaveProperty("default");
});
