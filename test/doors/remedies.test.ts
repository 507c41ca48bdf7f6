import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createProgram } from "../../src/doors/cli/program.ts";
import { setUpServer } from "./server/serving.ts";

const SOURCE = globSync("src/**/*.ts", { cwd: `${import.meta.dirname}/../..` })
  .map((path) => readFileSync(`${import.meta.dirname}/../../${path}`, "utf8"))
  .filter((text) => text.includes("model/message.ts"))
  .join("\n");

test("every call and input that a message names exists", () => {
  const program = createProgram();
  const inputsOf = (command) => [
    ...command.options.map((option) => option.attributeName()),
    ...command.registeredArguments.map((argument) => argument.name()),
  ];
  const inputs = Object.fromEntries(program.commands.map((command) => [command.name(), inputsOf(command)]));
  inputs.accept = ["tasks"];

  const calls = [...SOURCE.matchAll(/\bcall\("(\w+)"(?:, \{(.*?) \})?/g)].map(([, verb, input = ""]) => ({
    verb,
    names: [...input.matchAll(/(?:^|,) (\w+)(?=[:,]|$)/g)].map(([, name]) => name),
  }));
  expect(calls).toContainEqual({ verb: "release", names: ["task", "force"] });
  expect(
    calls.filter(({ verb, names }) => !inputs[verb] || names.some((name) => !inputs[verb].includes(name))),
  ).toEqual([]);

  const known = ["help", ...inputsOf(program), ...Object.values(inputs).flat()];
  const fields = [...SOURCE.matchAll(/\bfield\("(\w+)"/g)].map(([, name]) => name);
  expect(fields).toContain("blockedBy");
  expect(fields.filter((name) => !known.includes(name))).toEqual([]);
});

test("an HTTP error names routes and fields, lists its remedies, and leaves the caller's text alone", async () => {
  const { github, serve } = await setUpServer();
  github.seed([{}, { blockedBy: [1] }, { labels: ["on-hold"] }, {}]);
  const server = await serve();
  await server.post("/tasks/1/claim", { agent: "first" });
  const next = { verb: "next", input: { claim: true } };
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
      '`POST /tasks/{id}/edges` with the `type` "duplicateOf"',
      [{ verb: "link", input: { task: null, duplicateOf: null } }],
    ],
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

test("the CLI's JSON gives a remedy as data beside its command line", async () => {
  const { github, cli } = await setUpServer();
  github.seed([{}, { blockedBy: [1] }]);
  expect((await cli(["claim", 2, "--json"])).json().error).toEqual({
    code: "not-ready",
    message: expect.stringContaining("`readyq next --claim` takes a task that is, and --force claims this one"),
    remedy: [{ verb: "next", input: { claim: true } }, { input: { force: true } }],
  });
});
