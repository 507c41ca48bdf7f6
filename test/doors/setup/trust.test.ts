import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { checkAgents } from "../../../src/doors/setup/checks/agents.ts";
import { Clone } from "../../../src/doors/setup/files/clone.ts";
import { setUp } from "../../doors.ts";
import { project } from "./project.ts";

const reviewed = (cwd, ...events) =>
  events.map((event) => `[hooks.state."${cwd}/.codex/hooks.json:${event}:0:0"]\ntrusted_hash = "sha256:0"\n`).join("");
const codex = (cwd, ...events) => ({
  ".codex/config.toml": `[projects."${cwd}"]\ntrust_level = "trusted"\n${reviewed(cwd, ...events)}`,
});
const claude = (path) => ({
  ".claude.json": JSON.stringify({ projects: { [path]: { hasTrustDialogAccepted: true } } }),
});
const gemini = (rules, settings = {}) => ({
  ".gemini/settings.json": JSON.stringify(settings),
  ".gemini/trustedFolders.json": JSON.stringify(rules),
});
const copilot = (path) => ({ ".copilot/config.json": `// A comment\n${JSON.stringify({ trustedFolders: [path] })}` });
const EVENTS = ["session_start", "user_prompt_submit", "pre_tool_use", "post_tool_use", "session_end"];

test.each([
  ["claude", "has never run", () => ({}), null],
  ["claude", "trusts the folder", claude, null],
  ["claude", "trusts only the parent", (cwd) => claude(dirname(cwd)), "Claude Code does not trust"],
  ["codex", "trusts another folder", (cwd) => codex(`${cwd}2`), "Codex does not trust"],
  ["codex", "lacks a review", (cwd) => codex(cwd, ...EVENTS.slice(1)), "hooks for SessionStart, because"],
  ["codex", "has every review", (cwd) => codex(cwd, ...EVENTS), null],
  ["codex", "has a broken file", () => ({ ".codex/config.toml": "key = secret" }), null],
  ["gemini", "trusts the parent", (cwd) => gemini({ [join(dirname(cwd), "x")]: "TRUST_PARENT" }), null],
  [
    "gemini",
    "distrusts the folder",
    (cwd) => gemini({ [dirname(cwd)]: "TRUST_FOLDER", [cwd]: "DO_NOT_TRUST" }),
    "Gemini CLI does not",
  ],
  ["gemini", "never asks", () => gemini({}, { security: { folderTrust: { enabled: false } } }), null],
  ["copilot", "trusts the parent", (cwd) => copilot(dirname(cwd)), null],
  [
    "copilot",
    "trusts a folder whose name begins alike",
    (cwd) => copilot(cwd.slice(0, -1)),
    "Copilot CLI does not trust",
  ],
])("doctor, where %s %s", async (client, _, homeFiles, expected) => {
  const { cwd, init } = project();
  await init({ [client]: true });
  const found = checkAgents(new Clone(cwd), { PATH: process.env.PATH, HOME: project(homeFiles(cwd)).cwd });
  const messages = found.map(({ message }) => message).filter((message) => !message.includes("PATH"));
  expect(messages).toEqual(expected ? [expect.stringContaining(expected)] : []);
});

test("uninstall takes out all five clients, and leaves the user's own settings", async () => {
  const { init, uninstall, snapshot, read } = project({ "opencode.json": '{ "model": "m" }\n', "GEMINI.md": "Mine\n" });
  const before = snapshot();
  await init({ claude: true, codex: true, gemini: true, copilot: true, opencode: true });
  // The tools `link` and `unblock` can lift a hold.
  const approved = [read(".codex/config.toml"), JSON.stringify(JSON.parse(read(".gemini/settings.json")).mcpServers)];
  for (const text of approved)
    expect([/progress/.test(text), /--no-force/.test(text), /link|unblock/.test(text)]).toEqual([true, true, false]);
  await uninstall();
  expect(snapshot()).toEqual(before);
});

test("in Codex's sandbox, an error names the sandbox and not the disk", async () => {
  const { cli } = await setUp();
  const env = { CODEX_SANDBOX_NETWORK_DISABLED: "1", READYQ_STATE_DIR: join(project({ file: "" }).cwd, "file") };
  expect(await cli(["ready"], { env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Codex's sandbox"),
  });
});
