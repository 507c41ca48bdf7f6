import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROUTES } from "../../src/doors/server/routes.ts";
import { routeWording } from "../../src/doors/server/wording.ts";
import { loadVerbs } from "../../src/verbs/catalog/catalog.ts";
import { setUpServer } from "./server/serving.ts";

const SOURCE = globSync("src/**/*.ts", { cwd: `${import.meta.dirname}/../..` })
  .map((path) => readFileSync(`${import.meta.dirname}/../../${path}`, "utf8"))
  .filter((text) => text.includes("model/message.ts"))
  .join("\n");

const CALLS = [...SOURCE.matchAll(/\bcall\("(\w+)"(?:, \{(.*?) \})?/g)].map(([, verb, input = ""]) => ({
  verb,
  names: [...input.matchAll(/(?:^|,) (\w+)(?=[:,]|$)/g)].map(([, name]) => name),
}));

test("every call and input that a message names is in the catalog", async () => {
  const verbs = await loadVerbs();
  const inputsOf = (verb) => ({ ...verb?.fields, ...verb?.sources });
  expect(CALLS).toContainEqual({ verb: "release", names: ["task", "force"] });
  const isReal = ({ verb, names }) => verbs.has(verb) && names.every((name) => name in inputsOf(verbs.get(verb)));
  expect(CALLS.filter((call) => !isReal(call))).toEqual([]);

  const known = [...verbs.values()]
    .flatMap((verb) => Object.entries(inputsOf(verb)))
    .flatMap(([name, { file }]) => (file ? [name, `${name}File`] : name));
  const fields = [...SOURCE.matchAll(/\bfield\("(\w+)"/g)].map(([, name]) => name);
  expect(fields).toContain("blockedBy");
  expect(fields.filter((name) => ![...known, "help", "repo"].includes(name))).toEqual([]);
});

test("HTTP has a route for every call but those about the caller's own machine", () => {
  const unrouted = CALLS.filter(({ verb }) => !routeWording({}).offers({ verb, input: {} })).map(({ verb }) => verb);
  expect([...new Set(unrouted)].toSorted()).toEqual(["attach", "parse", "sync"]);
});

test("an HTTP error names routes and fields, lists its remedies, and leaves the caller's text alone", async () => {
  const { github, serve } = await setUpServer();
  github.seed([{}, { blockedBy: [1] }, { labels: ["on-hold"] }, {}]);
  const server = await serve();
  await server.post("/tasks/1/claim", { agent: "first" });
  const next = { verb: "next", input: {} };
  const release = { verb: "release", input: { task: 1, force: true }, needsPerson: true };
  const cases = [
    ["/tasks/1/claim", {}, "`POST /tasks/next` takes another task", [next, release]],
    ["/tasks/1/handoff", {}, "`POST /tasks/1/release` with `force`", [{ verb: "note", input: { task: 1 } }, release]],
    ["/tasks/2/claim", {}, "and `force` claims this one", [next, { input: { force: true } }]],
    ["/tasks/1", { title: "New" }, "give it with `agent`; `force` edits", [{ input: { force: true } }]],
    [
      "/tasks/3/close",
      { body: "Done" },
      "can add `force`",
      [{ input: { force: true }, needsPerson: true, overrules: "#3 is on hold, and that would close it" }],
    ],
    [
      "/tasks/4/close",
      { reason: "duplicate" },
      '`POST /tasks/{id}/edges` with the `type` "duplicateOf" and `to_id`',
      [{ verb: "link", input: { task: null, type: "duplicateOf", to_id: null } }],
    ],
    ["/tasks", {}, "title is missing. Give its title."],
    ["/tasks/4/close", {}, "each decision with `decision`"],
    ["/tasks/4/note", { body: " " }, "Give its text with `body`."],
    ["/tasks/4", { addLabel: "ready" }, "give it a blocker, or `defer`"],
    ["/tasks/4", { agent: "second" }, "`GET /openapi.json` lists"],
    ["/tasks", { title: "New", created_by: 7 }, "created_by is 7"],
  ];
  for (const [path, body, words, remedy] of cases) {
    const { error } = (await server.send(path, Object.assign(body.created_by ? {} : { agent: "second" }, body))).body;
    expect(error.message).toContain(words);
    expect(error.message).not.toMatch(/--[a-z]|`readyq /);
    expect(error.remedy, path).toEqual(remedy);
  }

  const { error } = (await server.send("/tasks", { title: "New", parent: "`readyq prime` --force" })).body;
  expect(error.message).toContain('the key "`readyq prime` --force".');
});

test("a remedy from HTTP can be sent to the route that it names", async () => {
  const { github, serve } = await setUpServer();
  github.seed([{}, { blockedBy: [1] }, { author: "stranger" }]);
  const server = await serve();
  const follow = async (path, body) => {
    const [{ verb, input }] = (await server.send(path, body)).body.error.remedy;
    const { task, ...fields } = input;
    return server.post(ROUTES.find(({ name }) => name === verb).path.replace("{id}", task), { ...fields, agent: "me" });
  };
  expect(await follow("/tasks/2/claim", { agent: "me" })).toMatchObject({ number: 1, state: "in-progress" });
  expect(await follow("/tasks/3/accept", { version: "00000000" })).toMatchObject({ number: 3, state: "ready" });
});

test("an unknown field gets a guess only if it resembles one", async () => {
  const server = await (await setUpServer()).serve();
  const refusal = async (body) => (await server.send("/tasks/1/note", body)).body.error.message;
  expect(await refusal({ bodyy: "Half done" })).toMatch(/The nearest is body\.$/);
  expect(await refusal({ force: true })).toMatch(/It takes: agent, body, repo\.$/);
});

test("the CLI's JSON gives a remedy as data beside its command line", async () => {
  const { github, cli } = await setUpServer();
  github.seed([{}, { blockedBy: [1] }]);
  expect((await cli(["claim", 2, "--json"])).json().error).toEqual({
    code: "not-ready",
    message: expect.stringContaining("`readyq next --claim` takes a task that is, and --force claims this one"),
    remedy: [{ verb: "next", input: { claim: true } }, { input: { force: true } }],
  });
});
