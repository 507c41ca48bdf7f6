import { parse as parseShell } from "shell-quote";
import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createProgram } from "../../../src/doors/cli/program.ts";
import { addPieces } from "../../../src/doors/setup/files/apply-pieces.ts";
import { Clone } from "../../../src/doors/setup/files/clone.ts";
import { jsonEntries } from "../../../src/doors/setup/files/json-entries.ts";
import { setUp } from "../../doors.ts";
import { setUpServer } from "../mcp/client.ts";
import { clinic } from "./clinic.ts";
import { project, CLAUDE_SETTINGS } from "./project.ts";
import { TOOLS } from "../../../src/doors/mcp/tools.ts";

/** Gives a command line to the CLI's own parser, with every command's action taken away. */
async function expectRealCommand(line) {
  const program = await createProgram();
  for (const command of program.commands) command.action(() => {});
  expect(() => program.parse(parseShell(line).slice(1), { from: "user" }), line).not.toThrow();
}

async function installed() {
  const { init, read } = project();
  const paths = (await init()).files.map(({ path }) => path);
  return { paths, read, json: (path) => JSON.parse(read(path)) };
}

test("both clients get the seven skills, short and named as their folders", async () => {
  const { paths, read } = await installed();
  for (const folder of [".claude/skills", ".agents/skills"]) {
    const names = ["plan", "attach", "check", "handoff", "close", "triage", "review"].map((name) => `readyq-${name}`);
    expect(paths.filter((path) => path.startsWith(folder))).toEqual(names.map((name) => `${folder}/${name}/SKILL.md`));
    for (const name of names) {
      const text = read(`${folder}/${name}/SKILL.md`);
      expect(parse(text.split("---\n")[1])).toEqual({ name, description: expect.stringContaining("Use ") });
      expect(text.length).toBeLessThan(1200);
    }
  }
  expect(read(".claude/skills/readyq-review/SKILL.md")).toContain(".github/readyq/personas/");
  expect(paths).toContain(".github/readyq/personas/maintainer.md");
});

test("the skills and AGENTS.md use only real commands and flags", async () => {
  const { paths, read } = await installed();
  const text = paths
    .filter((path) => path.endsWith(".md"))
    .map(read)
    .join("");
  const lines = new Set(Array.from(text.matchAll(/`(readyq [^`]+)`/g), (match) => match[1]));
  expect(lines.size).toBeGreaterThan(20);
  for (const line of lines) await expectRealCommand(line);
});

test("the hooks and servers start real commands", async () => {
  const { json, read } = await installed();
  const events = ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "SessionEnd"];
  for (const [path, command, more] of [
    [".claude/settings.json", "readyq hook", ["StopFailure"]],
    [".codex/hooks.json", "readyq hook --client codex", []],
  ]) {
    const { hooks } = json(path);
    expect(Object.keys(hooks).toSorted()).toEqual(events.concat(more).toSorted());
    for (const groups of Object.values(hooks))
      expect(groups).toMatchObject([{ hooks: [{ type: "command", command }] }]);
    expect([hooks.SessionStart[0].matcher, hooks.PreToolUse[0].matcher]).toEqual([undefined, "Bash"]);
    await expectRealCommand(command);
  }

  const codex = parseToml(read(".codex/config.toml")).mcp_servers.readyq;
  expect(codex.env_vars).toEqual(
    expect.arrayContaining(["GH_TOKEN", "GITHUB_TOKEN", "READYQ_AGENT", "READYQ_TASK", "READYQ_STATE_DIR"]),
  );
  for (const { command, args } of [codex, json(".mcp.json").mcpServers.readyq])
    await expectRealCommand([command, ...args].join(" "));
});

test("the permissions name real commands, and none that starts a program or lifts a hold", async () => {
  const { json, read } = await installed();
  const claude = json(".claude/settings.json").permissions.allow.flatMap(
    (rule) => /^Bash\(readyq (.*) \*\)$/.exec(rule)?.[1] ?? [],
  );
  expect(JSON.parse(/pattern = (.*),/.exec(read(".codex/rules/readyq.rules"))[1])).toEqual(["readyq", claude]);
  expect((await createProgram()).commands.map((command) => command.name())).toEqual(expect.arrayContaining(claude));
  expect(claude).toContain("close");
  const tools = json(".claude/settings.json").permissions.allow.filter((rule) => rule.startsWith("mcp__"));
  const offered = TOOLS.filter(({ name }) => !["link", "unblock"].includes(name));
  expect(tools.toSorted()).toEqual(offered.map(({ name }) => `mcp__readyq__${name}`).toSorted());
  for (const name of ["run", "update", "unlink", "triage", "init", "uninstall"]) expect(claude).not.toContain(name);
});

test("Claude Code asks before every approved command that is given --force", async () => {
  const { allow, ask } = (await installed()).json(".claude/settings.json").permissions;
  const forcing = (await createProgram()).commands
    .filter(({ options }) => options.some(({ long }) => long === "--force"))
    .map((command) => command.name())
    .filter((name) => allow.includes(`Bash(readyq ${name} *)`));
  expect(forcing).toContain("claim");
  expect(ask).toEqual(expect.arrayContaining(forcing.map((name) => `Bash(readyq ${name} *--force*)`)));
});

test("under Codex, --force works only where no rule of init matches", async () => {
  const { github, repo, cli } = await setUp();
  const task = repo.seedIssue({ labels: ["on-hold"] });
  const env = { CODEX_THREAD_ID: "thread" };
  expect(await cli(["claim", "1", "--force"], { env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("readyq --force claim"),
  });
  expect(github.writeLog()).toEqual([]);
  expect((await cli(["note", "1", "--body", "--force"], { env })).stderr).not.toContain("approval");
  expect((await cli(["--force", "claim", "1"], { env })).exitCode).toBe(0);
  expect(task.comments().at(-1).body).toContain("Claimed");
});

test("the server that Claude Code uses unasked cannot force", async () => {
  const { args } = (await installed()).json(".mcp.json").mcpServers.readyq;
  const { github, repo, connect } = await setUpServer();
  repo.seedIssue({ labels: ["on-hold"] });
  const { client, refused } = await connect({ args });
  expect(JSON.stringify(await client.listTools())).not.toContain('"force"');
  await refused("claim", { task: 1, force: true });
  expect(github.writeLog()).toEqual([]);
});

test("doctor finds rules that approve forcing, and init mends its own", async () => {
  const { clone, examine } = await clinic();
  const before = clone.snapshot();
  const earlier = [
    jsonEntries(
      ".claude/settings.json",
      CLAUDE_SETTINGS.filter(({ at }) => at[1] !== "ask"),
    ),
    jsonEntries(".mcp.json", [{ at: ["mcpServers", "readyq"], value: { command: "readyq", args: ["mcp"] } }]),
  ];
  const files = new Clone(clone.cwd);
  addPieces(files, earlier);
  files.save();
  const problems = async () => (await examine()).findings.filter(({ level }) => level === "problem");
  expect(await problems()).toMatchObject([
    { message: expect.stringContaining("`readyq claim --force`") },
    { remedy: expect.stringContaining("--no-force") },
  ]);

  await clone.init({ claude: true });
  expect(await problems()).toEqual([]);
  await clone.uninstall();
  expect(clone.snapshot()).toEqual(before);
});

test.each([
  ["none", {}, /^<!-- readyq:begin -->\n\n@AGENTS.md\n/],
  ["one of its own", { "CLAUDE.md": "Mine\n" }, /^Mine\n\n<!-- readyq:begin -->\n\n## Tasks/],
  ["one that imports AGENTS.md", { "CLAUDE.md": "See @AGENTS.md\n" }, /^See @AGENTS.md\n$/],
  ["a link that git could not make", { "CLAUDE.md": "AGENTS.md" }, /^AGENTS.md$/],
])("Claude Code reads the lines once where CLAUDE.md is %s", async (_, files, expected) => {
  const { init, read } = project(files);
  await init({ claude: true });
  expect(read("CLAUDE.md")).toMatch(expected);
});

test("the user's own server and hook for readyq are not doubled", async () => {
  const hook = { hooks: [{ type: "command", command: "npx readyq hook" }] };
  const config = '[mcp_servers.readyq]\ncommand = "npx"\n';
  const { init, uninstall, read } = project({
    ".codex/config.toml": config,
    ".codex/hooks.json": JSON.stringify({ hooks: { SessionStart: [hook] } }),
  });
  await init({ codex: true });
  expect(JSON.parse(read(".codex/hooks.json")).hooks.SessionStart).toEqual([hook]);
  await uninstall({ force: true });
  expect([read(".codex/config.toml"), JSON.parse(read(".codex/hooks.json"))]).toEqual([
    config,
    { hooks: { SessionStart: [hook] } },
  ]);
});

test("each client is set up only on request", async () => {
  const folders = async (input) => new Set((await project().init(input)).files.map(({ path }) => path.split("/")[0]));
  expect(await folders({})).toEqual(new Set([".github"]));
  expect(await folders({ codex: true })).toEqual(new Set([".github", "AGENTS.md", ".codex", ".agents"]));
  expect(await folders({ claude: true })).toEqual(
    new Set([".github", "AGENTS.md", "CLAUDE.md", ".claude", ".mcp.json"]),
  );
});
