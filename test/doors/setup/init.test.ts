import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, inject, test } from "vitest";
import { parse } from "yaml";
import { ROOT } from "../../../scripts/bundle.ts";
import { init as initVerb } from "../../../src/doors/setup/init.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { BOTH, changeOf, EXAMPLE, project, WAKE, WAKE_EXAMPLE, WORKFLOW } from "./project.ts";

const SETTINGS = ".github/readyq.yml";
const STATUSES = "pull-requests: { status: true }";

test("from a subfolder, init writes the example workflow and previews the first run without a write", async () => {
  const { github, repo, cli, warm } = await setUp();
  const blocker = repo.seedIssue();
  repo.seedIssue({ blockedBy: [blocker] });
  const { cwd, read, snapshot } = project({ "src/deep/": "" });
  const before = snapshot();
  const inside = { cwd: join(cwd, "src/deep") };

  const dry = await cli(["init", "--claude", "--codex", "--dry-run", "--json"], inside);
  expect(snapshot()).toEqual(before);
  const run = await cli(["init", "--claude", "--codex"], inside);

  expect(run).toMatchObject({ exitCode: 0, stderr: "" });
  expect([read(WORKFLOW), read(WAKE)]).toEqual([EXAMPLE.replace("OWNER", "acme"), WAKE_EXAMPLE]);
  for (const { path } of dry.json().files) expect(run.stdout).toContain(`create   ${path}\n`);
  expect(run.stdout).toContain("acme/app has 1 ready and 1 blocked");
  expect(run.stdout).toContain('- add "ready" on #1\n');
  expect(run.stdout).toContain('- add "blocked" on #2\n');
  expect(github.writeLog()).toEqual([]);
  expect((await warm({ dryRun: true })).pendingWrites).toBe(dry.json().firstRun.writes);

  expect((await cli(["uninstall"], inside)).stdout).toContain(`delete   ${WORKFLOW}`);
  expect(snapshot()).toEqual(before);
});

test.each([
  ["no token", [], { GITHUB_TOKEN: "" }, "No token"],
  ["a bad token", [], { GITHUB_TOKEN: "wrong" }, "rejected the token"],
  ["no known repository", [], { GITHUB_REPOSITORY: "" }, "Cannot tell which repository"],
  ["--offline", ["--offline"], {}, "--offline"],
])("with %s it writes the files and says why there is no preview", async (_, flags, env, why) => {
  const { cli } = await setUp();
  const { cwd, read } = project();
  const run = await cli(["init", ...flags], { cwd, env });
  expect(run.exitCode).toBe(0);
  expect(run.stdout).toMatch(new RegExp(`not previewed: .*${why}`));
  expect(run.stdout.includes("placeholder")).toBe(read(WORKFLOW) === EXAMPLE);
});

test("it does so when GitHub is down, too", async () => {
  const { github, context } = await setUp();
  github.fail("502", { times: Infinity });
  const { cwd, read } = project();
  const report = await initVerb(context({ cwd }), {});
  expect(report.notPreviewed).toContain("502");
  expect(read(WORKFLOW)).toContain("acme/readyq@main");
});

test("it warns of ready and blocked labels that are in use, and previews unmerged settings", async () => {
  const { repo, context, cli } = await setUp();
  repo.createLabel("Blocked", { description: "Waits for a customer" });
  repo.seedIssue({ labels: ["ready"] });
  repo.seedIssue({ labels: ["Blocked"] });
  const { cwd, write } = project();

  const first = await initVerb(context({ cwd }), {});
  expect(first.findings).toMatchObject([
    { level: "problem", message: expect.stringContaining('"ready" (on #1'), remedy: expect.stringContaining("adopt") },
    { level: "warning", message: expect.stringContaining('"Waits for a customer", and is on #2') },
  ]);

  write(SETTINGS, "labels: { ready: go, blocked: stuck }\nhold-labels: blocked");
  const second = await initVerb(context({ cwd }), {});
  expect(second.findings).toEqual([]);
  expect(second.firstRun.changes).toContainEqual({ what: 'add "go"', numbers: [1] });
  expect((await cli(["show", "2", "--offline", "--json"])).json().reasons[0]).toContain("by hand");
});

test("labels that readyq made give no warning, and the default branch's settings count if the clone has none", async () => {
  const { repo, context, warm } = await setUp({ settings: "labels: { ready: go }\ntrusted: app/claude" });
  repo.seedIssue();
  await warm();
  const { cwd, read } = project();
  expect(await initVerb(context({ cwd }), {})).toMatchObject({ findings: [], firstRun: { writes: 0 } });
  expect(read(WORKFLOW)).not.toContain("'Bot'");
});

test("commit statuses get what they need", async () => {
  const { init, read } = project({ [SETTINGS]: STATUSES });
  expect((await init({})).findings).toEqual([]);
  for (const { on, permissions } of [WORKFLOW, WAKE].map((path) => parse(read(path))))
    expect([permissions.statuses, on.pull_request.types.at(-1)]).toEqual(["write", "synchronize"]);
  expect(parse(read(WORKFLOW)).on).toHaveProperty("merge_group");
});

// A limit on the size of files fails a write as a full disk does, and needs no privilege.
test.runIf(process.platform !== "win32")("when a file cannot grow, every file stays as it was", () => {
  const { cwd, snapshot } = project({ "AGENTS.md": "Mine\n", "CLAUDE.md": "Mine\n".repeat(1600) });
  const before = snapshot();
  const command = [process.execPath, inject("cliPath"), "init", "--claude", "--offline"];
  const run = spawnSync("bash", ["--norc", "-c", 'ulimit -f 8; exec "$@"', "-", ...command], {
    cwd,
    env: { PATH },
    encoding: "utf8",
  });
  expect(run.stderr).toMatch(/^.*Cannot write CLAUDE.md \(EFBIG.*no file was changed.*\n$/);
  expect([run.status, snapshot()]).toEqual([2, before]);
});

const PATH = [process.env.PATH, join(ROOT, ".tools/actionlint/bin")].join(delimiter);
const hasActionlint = spawnSync("actionlint", ["-version"], { env: { PATH } }).status === 0;

test.runIf(hasActionlint).each(["", STATUSES, "trusted: app/claude"])(
  "the workflow for %j passes actionlint",
  async (settings) => {
    const { cwd, init } = project({ [SETTINGS]: settings });
    await init({});
    expect(spawnSync("actionlint", [WORKFLOW, WAKE], { cwd, env: { PATH }, encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "",
    });
  },
);

test("--uses names the Action, is remembered, and takes nothing else", async () => {
  const { init, read } = project();
  await init({ uses: "tools/queue@v1.2" });
  await init({});
  expect(read(WORKFLOW)).toBe(EXAMPLE.replace("OWNER/readyq@main", "tools/queue@v1.2"));
  await init({ uses: "tools/readyq@v2" });
  expect(read(WORKFLOW)).toContain("uses: tools/readyq@v2\n");
  for (const uses of ["tools/readyq", "a/b@c\n      - run: id"])
    await expect(init({ uses })).rejects.toThrow("OWNER/REPO@REF");
});

test.each([WORKFLOW, ".github/workflows/queue.yaml"])(
  "the user's own %s is neither replaced, doubled nor deleted",
  async (path) => {
    const own = EXAMPLE.replace("OWNER", "tools").replace("  workflow_call:", '  schedule: [{ cron: "7 * * * *" }]');
    const { init, uninstall, snapshot } = project({ [path]: own });
    const before = snapshot();
    expect(await init({})).toMatchObject({ files: [{ path, action: "keep" }], uses: null });
    expect((await uninstall({ force: true })).files).toMatchObject([{ path, action: "keep" }]);
    expect(snapshot()).toEqual(before);
  },
);

test.each([
  [".claude/settings.json", '{\n  "a": 1\n  "b": 2\n}', "line 3: it is not valid JSON (comma expected)"],
  [".claude/settings.json", '{\n  "hooks": []\n}', "line 2: expected hooks to be an object"],
  [".claude/settings.json", '{"permissions":\n{"allow": "Read"}}', "line 2: expected permissions.allow to be a list"],
  [".mcp.json", "\n[]", "line 2: expected an object"],
  [".codex/hooks.json", '{\n"hooks": {\n\n', "line 2: it is not valid JSON"],
  [".codex/config.toml", 'a = 1\nb = "open\n', "line 2: it is not valid TOML"],
  [".codex/config.toml", "a = 1\nmcp_servers = { db = {} }\n", "line 2: mcp_servers cannot be added to"],
  ["AGENTS.md", "Rules\n<!-- readyq:begin -->\nMine\n", "line 2: readyq's lines must stand between"],
  ["AGENTS.md", Buffer.from("Rules\nCafé\n", "latin1"), "line 2: it is not UTF-8"],
  ["CLAUDE.md", Buffer.from("\uFEFFRules", "utf16le"), "line 1: it is not UTF-8"],
  [SETTINGS, "adopt: true\nlables: {}", 'line 2: unknown key "lables"'],
  [".github/readyq/installed.json", "{\n<<<<<<< HEAD", "line 2: it is not valid JSON"],
])("a bad %s is refused with its line, before any request or write", async (path, content, message) => {
  const { github, context } = await setUp();
  const { cwd, snapshot } = project({ [path]: content });
  const before = snapshot();
  await expect(initVerb(context({ cwd }), BOTH)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringContaining(`${path}, ${message}`),
  });
  expect([snapshot(), github.counters.requests]).toEqual([before, 0]);
});

test.each([
  [{ ".codex": "" }, ".codex is a file"],
  [{ "AGENTS.md/": "" }, "it is not a file"],
  [{ "AGENTS.md": { link: "CLAUDE.md" }, "CLAUDE.md": { link: "AGENTS.md" } }, "circle"],
  [{ "AGENTS.md": "x".repeat(2 ** 20 + 1) }, "limit of 1 MB"],
])("what stands in a file's way is refused (%#)", async (files, message) => {
  const { cwd, init } = project(files);
  await expect(init()).rejects.toMatchObject({ exitCode: 2, message: expect.stringContaining(message) });
  expect(existsSync(join(cwd, ".github"))).toBe(false);
});

test("a link that leaves the repository is not written through", async () => {
  const shared = join(scratchFolder(), "AGENTS.md");
  writeFileSync(shared, "Shared");
  const report = await project({ "AGENTS.md": { link: shared } }).init();
  expect(changeOf(report, "AGENTS.md")).toMatchObject({ action: "keep", note: expect.stringContaining("link") });
  expect(readFileSync(shared, "utf8")).toBe("Shared");
});

test("outside a clone it refuses", async () => {
  const { cli } = await setUp();
  expect(await cli(["init"], { cwd: scratchFolder() })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("not in a git clone"),
  });
});
