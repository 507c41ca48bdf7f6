import { chmodSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { jsonEntries } from "../../../src/doors/setup/files/json-entries.ts";
import { changeOf, EXAMPLE, project, WORKFLOW, CLAUDE_SETTINGS } from "./project.ts";

const SETTINGS = ".claude/settings.json";
const CONFIG = ".codex/config.toml";
const SKILL = ".claude/skills/readyq-plan/SKILL.md";
const OWN_SETTINGS = `{
    // ours
    "permissions": { "allow": ["Bash(npm test)", "mcp__readyq__prime"], "deny": [] },
    "hooks": {
        "PreToolUse": [
            { "matcher": "Edit", "hooks": [{ "type": "command", "command": "./guard" }] } // keep
        ],
        "SessionEnd": [ ],
    },
    "cleanupPeriodDays": 1.0e1
}`;
const OWN = {
  [SETTINGS]: OWN_SETTINGS,
  ".mcp.json": '{"mcpServers":{"db":{"command":"db"}}}',
  [CONFIG]: '# ours\nmodel = "m"\n\n[mcp_servers.db]\ncommand = "db" # no end of line',
  "AGENTS.md": "# Rules\n\nBe brief. Café.",
  "CLAUDE.md": "Other rules.\n\n\n",
};
const each = (change) => Object.fromEntries(Object.entries(OWN).map(([path, text]) => [path, change(text)]));

test.each([
  ["an empty repository", {}],
  ["files of its own", OWN],
  ["Windows files", each((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)],
  ["mixed line endings", each((text) => text.replace("\n", "\r\n"))],
  ["empty files", each(() => "")],
  ["files of only a byte order mark", each(() => "\uFEFF")],
  ["blank files", each(() => " \n")],
  ["empty objects", { [SETTINGS]: "{}", ".mcp.json": '{\n\t"mcpServers": {\n\t}\n}\n', ".codex/hooks.json": "{ }\n" }],
  ["a key given twice", { [SETTINGS]: '{"hooks": {"Stop": []}, "hooks": {}}' }],
  ["empty folders", { ".github/workflows/": "", ".claude/skills/": "", ".codex/": "", "other/": "" }],
  ["the same workflow, added by hand", { [WORKFLOW]: EXAMPLE.replace("OWNER", "acme") }],
  ["a skill of the same name", { [SKILL]: "Mine" }],
  ["CLAUDE.md linked to AGENTS.md", { "AGENTS.md": "Rules\n", "CLAUDE.md": { link: "AGENTS.md" } }],
  ["AGENTS.md linked to CLAUDE.md", { "CLAUDE.md": "Rules\n", "AGENTS.md": { link: "CLAUDE.md" } }],
  ["a link to a file that is not there", { "CLAUDE.md": { link: "AGENTS.md" } }],
  ["a link into a folder that is not there", { "AGENTS.md": { link: "docs/rules/all.md" } }],
  ["one folder of skills for both", { ".agents/skills/": "", ".claude/skills": { link: "../.agents/skills" } }],
])("init twice and uninstall leave %s as it was", async (_, files) => {
  const { init, uninstall, snapshot } = project(files);
  const before = snapshot();
  await init();
  const installed = snapshot();
  expect(installed).not.toEqual(before);
  for (const [path, entry] of Object.entries(before)) if (entry.link) expect(installed[path]).toEqual(entry);

  const again = await init();
  expect(again.files.filter(({ action }) => action !== "none" && action !== "keep")).toEqual([]);
  await uninstall({ dryRun: true });
  expect(snapshot()).toEqual(installed);
  await uninstall();
  expect(snapshot()).toEqual(before);
});

test("so do separate runs for each client, and another clone's uninstall", async () => {
  const first = project(OWN);
  chmodSync(join(first.cwd, "AGENTS.md"), 0o600);
  const before = first.snapshot();
  for (const input of [{}, { codex: true }, { claude: true }, {}]) await first.init(input);
  const second = project();
  cpSync(first.cwd, second.cwd, { recursive: true, filter: (path) => !path.endsWith(".git") });
  await second.uninstall();
  expect(second.snapshot()).toEqual(before);
});

test("what is added follows the file's layout and keeps its keys", async () => {
  const { init, read } = project(each((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`));
  await init();
  for (const path of [SETTINGS, CONFIG, "AGENTS.md", "CLAUDE.md"]) {
    expect(read(path)).toMatch(/^\uFEFF/);
    expect(read(path)).not.toMatch(/(?<!\r)\n/);
  }
  expect(read(SETTINGS)).toContain('"./guard" }] }, // keep\r\n            {\r\n                "matcher": "Bash",');
  const { permissions, hooks } = parseJsonc(read(SETTINGS).slice(1));
  expect(permissions.allow.slice(0, 3)).toEqual(["Bash(npm test)", "mcp__readyq__prime", "Bash(readyq ready *)"]);
  expect(permissions.allow.filter((rule) => rule === "mcp__readyq__prime")).toHaveLength(1);
  expect(hooks.PreToolUse.map(({ matcher }) => matcher)).toEqual(["Edit", "Bash"]);
  expect(Object.keys(JSON.parse(read(".mcp.json").slice(1)).mcpServers)).toEqual(["db", "readyq"]);
  expect(Object.keys(parseToml(read(CONFIG).slice(1)).mcp_servers)).toEqual(["db", "readyq"]);
});

test("any layout of JSON stays valid, and comes back exactly", async () => {
  const space = fc.constantFrom("", " ", "\n", "\n\t", "\r\n  ", " /* a, b */ ", " // c,  \n", "\n\n");
  const bracketed = (open, close, items) =>
    fc.tuple(items, fc.array(space, { minLength: 7, maxLength: 7 }), fc.boolean()).map(([texts, spaces, trailing]) => {
      const unused = [...spaces];
      const gap = () => unused.pop();
      const comma = trailing && texts.length > 0 ? "," : "";
      return `${open}${texts.map((text) => gap() + text + gap()).join(",")}${comma}${gap()}${close}`;
    });
  const object = (keys) =>
    bracketed(
      "{",
      "}",
      fc
        .record(keys, { requiredKeys: [] })
        .map((given) => Object.entries(given).map(([key, text]) => `"${key}":${String(text)}`)),
    );
  const list = (...items) => bracketed("[", "]", fc.subarray(items));
  const file = object({
    hooks: object({ SessionStart: list('{"hooks":[]}'), Stop: list("1") }),
    permissions: object({ allow: list('"a,]"', '"mcp__readyq__prime"'), deny: list() }),
    model: fc.constant('"m"'),
  });
  const piece = jsonEntries(SETTINGS, CLAUDE_SETTINGS);

  await fc.assert(
    fc.asyncProperty(file, async (text) => {
      const added = piece.add(text, undefined);
      const errors = [];
      expect(parseJsonc(added.text, errors, { allowTrailingComma: true }).hooks.SessionEnd).toHaveLength(1);
      expect(errors).toEqual([]);
      expect(piece.remove(added.text, added.trace, false).text).toBe(text);
    }),
    { seed: 5, numRuns: 100 },
  );
});

test("what the user adds afterwards survives, in a file that a client has laid out again too", async () => {
  const { init, uninstall, edit, read, write } = project({ "AGENTS.md": "Above" });
  await init();
  edit(SETTINGS, (text) => {
    const settings = JSON.parse(text);
    settings.permissions.allow.push("Read");
    return JSON.stringify({ model: "m", ...settings }, null, "\t");
  });
  edit("AGENTS.md", (text) => `${text}Below\n`);
  edit(CONFIG, (text) => `${text}[tui]\ntheme = "dark"\n`);
  write(".claude/skills/mine/SKILL.md", "Mine");
  await uninstall();

  expect(read(SETTINGS)).toBe(JSON.stringify({ model: "m", permissions: { allow: ["Read"] } }, null, "\t"));
  expect(read("AGENTS.md")).toBe("Above\nBelow\n");
  expect(read(CONFIG)).toBe('[tui]\ntheme = "dark"\n');
  expect(read(".claude/skills/mine/SKILL.md")).toBe("Mine");
});

test("what was edited is named and kept, until --force", async () => {
  const { init, uninstall, edit, snapshot } = project();
  await init();
  const edits = {
    [WORKFLOW]: ["ubuntu-slim", "self-hosted"],
    [SKILL]: ["Split", "Cut"],
    "AGENTS.md": ["Tasks are", "Jobs are"],
    [CONFIG]: ['"readyq"', '"npx"'],
    [SETTINGS]: ['"timeout": 20', '"timeout": 60'],
    ".mcp.json": ['"mcp"', '"mcp", "--agent", "me"'],
  };
  for (const [path, [from, to]] of Object.entries(edits)) edit(path, (text) => text.replace(from, to));
  const edited = snapshot();

  const again = await init();
  expect(snapshot()).toEqual(edited);
  expect(changeOf(again, SKILL)).toMatchObject({ action: "keep", note: expect.stringContaining("edited") });
  const report = await uninstall();
  for (const [path, [, to]] of Object.entries(edits)) {
    expect(changeOf(report, path).note).toContain("--force");
    expect(snapshot()[path].bytes).toContain(to);
  }
  await uninstall({ force: true });
  expect(snapshot()).toEqual({});
});

test("even --force keeps the user's hook in readyq's group, and a table between its markers", async () => {
  const { init, uninstall, edit, read } = project();
  await init();
  const mine = { type: "command", command: "./greet" };
  edit(SETTINGS, (text) => text.replace('"hooks": [', `"hooks": [${JSON.stringify(mine)},`));
  edit(CONFIG, (text) => text.replace("# readyq:end", "[tui]\ntheme = 1\n# readyq:end"));
  const report = await uninstall({ force: true });
  expect(JSON.parse(read(SETTINGS))).toEqual({ hooks: { SessionStart: [{ hooks: [mine] }] } });
  expect(read(CONFIG)).toContain("theme = 1");
  expect(changeOf(report, CONFIG).note).toContain("by hand");
});

test("a checkout with Windows line endings counts as unedited, and deleted files as done", async () => {
  const { cwd, init, uninstall, edit, snapshot } = project();
  for (const { path } of (await init()).files) edit(path, (text) => text.replaceAll("\n", "\r\n"));
  expect((await init()).files.filter(({ action }) => action !== "none")).toEqual([]);
  rmSync(join(cwd, ".claude/skills/readyq-plan/SKILL.md"));
  rmSync(join(cwd, ".mcp.json"));
  await uninstall();
  expect(snapshot()).toEqual({});
});

test("entries that were deleted with the user's own key, and written again, go cleanly", async () => {
  const { init, uninstall, write, read } = project({ ".mcp.json": '{ "mcpServers": {} }' });
  await init();
  write(".mcp.json", "{}");
  await init();
  await uninstall();
  expect(read(".mcp.json")).toBe("{}");
});

test("an edited receipt cannot name other files or folders", async () => {
  const { init, uninstall, edit, snapshot } = project({ "src/main.c": "int x;", "empty/": "" });
  const before = snapshot();
  await init({});
  edit(".github/readyq/installed.json", (text) => {
    const { files, folders } = JSON.parse(text);
    return JSON.stringify({
      version: 1,
      folders: [...folders, "empty"],
      files: { ...files, "src/main.c": { created: true } },
    });
  });
  await uninstall({ force: true });
  expect(snapshot()).toMatchObject(before);
});
