import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import Ajv from "ajv/dist/2020.js";
import { beforeAll, describe, expect, test } from "vitest";
import { bundleLibrary, ROOT } from "../../../scripts/bundle.ts";
import { ERROR_CODES, openQueue, UserError } from "../../../src/doors/library/index.ts";
import { loadVerbs } from "../../../src/verbs/catalog/catalog.ts";
import { jsonSchemas } from "../../../src/verbs/declare/json-schemas.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { createQueue } from "../../../src/doors/library/queue.ts";

const run = promisify(execFile);

async function opened(items) {
  const doors = await setUp();
  const { github, repo, stateDir } = doors;
  github.seed(items);
  const env = { ...github.env(github.userToken("maintainer"), repo), READYQ_STATE_DIR: stateDir };
  return { ...doors, env, queue: createQueue({ env, cwd: scratchFolder() }, doors.clock) };
}

test("a method gives what its command prints as JSON", async () => {
  const { queue, cli } = await opened([{ labels: ["bug"] }, { blockedBy: [1] }, {}]);
  expect((await queue.ready({ label: ["bug"] })).tasks.map(({ number }) => number)).toEqual([1]);
  expect(await queue.whatIf({ close: [1], offline: true })).toStrictEqual(
    (await cli(["what-if", "--close", "1", "--offline", "--json"])).json(),
  );
  expect(await queue.graph({ offline: true })).toStrictEqual((await cli(["graph", "--offline", "--json"])).json());
});

test("every verb is a method, and gives what its declaration says", async () => {
  const { queue } = await opened([{}, { blockedBy: [1] }, { author: "stranger" }]);
  const [agent, file] = ["ada", join(scratchFolder(), "issues.jsonl")];
  const mine = { task: 1, agent };
  const calls = {
    ...Object.fromEntries(
      ["sync", "ready", "blocked", "list", "prime", "overview", "triage", "graph"].map((name) => [name, {}]),
    ),
    show: { task: 2 },
    why: { task: 2 },
    parse: { body: "Blocked by #1" },
    waves: { lanes: 2 },
    whatIf: { close: [1] },
    next: { claim: true, agent },
    renew: mine,
    release: mine,
    claim: mine,
    plan: { ...mine, body: "- One" },
    check: { ...mine, step: 1 },
    note: { ...mine, body: "Half." },
    handoff: mine,
    attach: mine,
    summarize: { ...mine, body: "Built." },
    close: mine,
    create: { title: "New", plan: ["One"] },
    createMany: { text: "- title: Another" },
    update: { task: 2, priority: 1 },
    link: { task: 2, related: [4] },
    unlink: { task: 2, related: [4] },
    accept: { tasks: [3] },
    ask: { task: 4, agent, body: "Which one?" },
    answer: { task: 4, body: "The first." },
    report: { format: "markdown" },
    history: { task: 1 },
    diff: { from: "now" },
    sql: { query: "select id from tasks" },
    rebuild: {},
    export: { output: file },
    import: { file },
  };
  expect(Object.keys(calls).toSorted()).toEqual(Object.keys(queue).toSorted());

  const verbs = await loadVerbs();
  const { schemas, refTo } = jsonSchemas(
    [...verbs].map(([name, { output }]) => [name, output]),
    "#/$defs/",
  );
  // A field that the declarations lack is a misfit too.
  const closed = JSON.parse(JSON.stringify(schemas), (_, one) =>
    one?.properties ? { ...one, additionalProperties: false } : one,
  );
  const ajv = new Ajv({ strict: false, validateFormats: false });
  for (const [name, input] of Object.entries(calls)) {
    ajv.validate({ ...refTo(verbs.get(name).output), $defs: closed }, await queue[name](input));
    expect(ajv.errors, name).toBeNull();
  }
});

test("a refusal has its code, field and remedy", async () => {
  const { queue, env } = await opened([{}, { blockedBy: [1] }]);
  const refusal = await queue.claim({ task: 2, agent: "ada" }).catch((error) => error);
  expect(refusal).toBeInstanceOf(UserError);
  expect([refusal.code, refusal.exitCode, refusal.remedy[0]]).toEqual([
    "not-ready",
    3,
    { verb: "next", input: { claim: true } },
  ]);
  expect(ERROR_CODES).toContain(refusal.code);

  for (const [call, field, words] of [
    [() => queue.ready({ lable: ["bug"] }), "lable", "The nearest is label."],
    [() => queue.update({ task: 1, title: "New", keepHolds: true }), "keepHolds", "has no field"],
    [() => queue.close({ task: 1, offline: true }), "offline", "has no field"],
    [() => queue.ready({ from: "" }), "from", "empty"],
    [() => queue.ready({ limit: -1 }), "limit", "a whole number"],
    [() => queue.show(1), undefined, "one object"],
    [() => queue.parse({}), undefined, "standard input"],
    [async () => openQueue({ env, tokn: "x" }), "tokn", "The nearest is token."],
    [async () => openQueue({ env, token: "" }), "token", "empty"],
    [() => openQueue({ env, repo: ["acme/app", "acme/api"] }).claim({ task: 1 }), undefined, "one repository"],
  ])
    await expect(call()).rejects.toMatchObject({ code: "bad-usage", field, message: expect.stringContaining(words) });
});

test("options stand in for the variables, and notices go to the caller", async () => {
  const { github, env, stateDir } = await opened([{}]);
  const notices = [];
  const queue = openQueue({
    repo: "acme/app",
    token: github.userToken("maintainer"),
    apiUrl: env.GITHUB_API_URL,
    stateDir,
    env: { GITHUB_GRAPHQL_URL: `${env.GITHUB_API_URL}/elsewhere` },
    onNotice: (text) => notices.push(text),
  });
  expect((await queue.list({ state: ["all"] })).total).toBe(1);
  expect(notices).toEqual([expect.stringContaining("closed items")]);
});

describe("as a package", () => {
  let project;
  beforeAll(async () => {
    project = mkdtempSync(join(tmpdir(), "readyq-consumer-"));
    const home = join(project, "node_modules/readyq");
    await bundleLibrary(join(home, "dist"));
    cpSync(join(ROOT, "package.json"), join(home, "package.json"));
    mkdirSync(join(home, "node_modules"));
    symlinkSync(join(ROOT, "node_modules/better-sqlite3"), join(home, "node_modules/better-sqlite3"), "junction");
    cpSync(join(ROOT, "docs/examples/orchestrator.ts"), join(project, "orchestrator.ts"));
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    return () => rmSync(project, { recursive: true, force: true });
  });

  const runScript = (script, env) =>
    run(process.execPath, ["--input-type=module", "-e", script], { cwd: project, env });

  test("the examples compile with no other package, and mistakes do not", async () => {
    const manual = /```ts\n([^]*?)```/.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"))[1];
    const mistakes = [
      'queue.ready({ lable: ["bug"] })',
      "queue.claim({})",
      'queue.list({ state: ["done"] })',
      "task.titel",
      'tasks[0]?.state === "done"',
    ];
    writeFileSync(
      join(project, "manual.ts"),
      manual + mistakes.map((line) => `// @ts-expect-error\n${line};\n`).join(""),
    );
    const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [] };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    expect(await run(process.execPath, [tsc], { cwd: project }).catch((error) => error)).toEqual({
      stdout: "",
      stderr: "",
    });
  });

  test("the orchestrator works through a queue in order, and hands off what fails", async () => {
    const { env, repo } = await opened([{ title: "Schema" }, { title: "API", blockedBy: [1] }, { title: "Broken" }]);
    const { stdout } = await runScript(
      `import { drain } from "./orchestrator.ts";
      await drain("acme/app", ["ada", "bo"], async ({ title }, briefing) => {
        if (title === "Broken") throw new Error("No luck");
        console.log(title, briefing.includes("Built Schema"));
        return "Built " + title;
      });`,
      env,
    );
    expect(stdout).toBe("Schema false\nAPI true\n");
    expect([1, 2, 3].map((number) => repo.item(number).state)).toEqual(["closed", "closed", "open"]);
    expect(
      repo
        .item(3)
        .comments()
        .map(({ body }) => body)
        .join(),
    ).toContain("No luck");
  });

  test.each([false, true])("it leaves its host as it was (with a proxy library loaded: %s)", async (proxied) => {
    const { env } = await opened([{}]);
    // NO_PROXY sends every request straight to the fake, so the proxy's address is never used.
    const proxy = proxied && { HTTP_PROXY: env.GITHUB_API_URL, NO_PROXY: "*" };
    const { stdout, stderr } = await runScript(
      `import { cachedDataVersionTag } from "node:v8";
      await (await fetch(process.env.GITHUB_API_URL)).text();
      const { stdout, stderr } = process;
      const globals = Reflect.ownKeys(globalThis).filter((key) => typeof key === "symbol").map((key) => [key, globalThis[key]]);
      const state = () => JSON.stringify([
        Reflect.ownKeys(globalThis).map(String), globals.map(([key, value]) => globalThis[key] === value), cachedDataVersionTag(),
        [process, stdout, stderr].map((one) => one.eventNames().map((name) => [name, one.listenerCount(name)])),
        process.env, process.exitCode, process.title, Error.stackTraceLimit]);
      const before = state();
      const queue = (await import("readyq")).openQueue();
      await queue.next({ claim: true, agent: "ada" });
      await queue.sql({ query: "select id from tasks" });
      await queue.next({ claim: true, agent: "bo" }).catch(() => {});
      console.log(before + "\\n" + state());`,
      { ...env, ...proxy },
    );
    const [before, after, ...rest] = stdout.trimEnd().split("\n");
    expect([JSON.parse(after), rest, stderr]).toEqual([JSON.parse(before), [], ""]);
  });
});
