import { execFileSync } from "node:child_process";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { recogniseCommand, unattendedCommand } from "../../../src/drivers/clients/command.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { setUpServer } from "../../doors/mcp/client.ts";
import { project } from "../../doors/setup/project.ts";
import { clientOf, NAMES } from "./scenes.ts";

const ENV = { PATH: process.env.PATH };
const commandOf = (name, cwd, env = {}) => unattendedCommand(clientOf(name), cwd, { ...ENV, ...env });

test.each(NAMES)("%s may run this project's tests, and may not push, skip its checks or leave its sandbox", (name) => {
  const { command, env } = commandOf(name, project({ "Cargo.toml": "" }).cwd);
  const granted = JSON.stringify([command, env]);
  expect(granted).toContain(name === "codex" ? "workspace-write" : "cargo test");
  expect(granted).not.toMatch(/npm|push|danger|bypass|yolo|allow-all|--auto\b|--trust"/);
  expect(recogniseCommand(command)).toMatchObject({ client: { name }, input: expect.not.stringMatching("terminal") });
});

test("Codex may write what a commit in a worktree needs, but never git's hooks or configuration", () => {
  const [{ cwd }, worktree] = [project(), join(scratchFolder(), "12")];
  const git = (...args) => execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...args], { cwd });
  git("commit", "-q", "--allow-empty", "-m", "Begin");
  git("worktree", "add", "-q", worktree);
  const added = (folder) =>
    commandOf("codex", folder).command.flatMap((arg, at, all) =>
      all[at - 1] === "--add-dir" ? relative(cwd, arg) : [],
    );
  expect([added(cwd), added(worktree)]).toEqual([[], [".git/worktrees/12", ".git/objects", ".git/refs", ".git/logs"]]);
});

test("Copilot CLI is kept from a classic token, which readyq still finds", async () => {
  const { github, repo, cli } = await setUp();
  const given = github.env(github.userToken("maintainer"), repo);
  const env = { ...given, ...commandOf("copilot", scratchFolder(), given).env };
  expect([given.GITHUB_TOKEN, env.GITHUB_TOKEN]).toEqual([expect.stringMatching(/^ghp_/), undefined]);
  expect((await cli(["ready"], { env })).exitCode).toBe(0);
});

test.each([
  ["codex {briefing}", "codex --no-daemon {briefing}", "terminal"],
  ["/opt/codex resume --last", "/opt/codex --no-daemon resume --last", "terminal"],
  ["codex --no-daemon", "codex --no-daemon", "terminal"],
  ["codex -m small exec {briefing}", "codex -m small exec {briefing}", "none"],
  ["claude {briefing}", "claude {briefing}", "terminal"],
  ["claude.exe -p", "claude.exe -p", "briefing"],
  ["gemini --prompt={briefing}", "gemini --prompt={briefing}", "none"],
  ["opencode run {briefing}", "opencode run --print-logs --log-level ERROR {briefing}", "none"],
])("%s runs as %s", (typed, command, input) => {
  expect(recogniseCommand(typed.split(" "))).toMatchObject({ command: command.split(" "), input });
});

test("another program is no client, whatever its arguments", () => {
  expect([recogniseCommand(["sh", "-c", "codex"]), recogniseCommand(["my-claude"])]).toEqual([null, null]);
});

test("an unattended agent can record, and cannot force or lift a hold through either door", async () => {
  const { github, repo, cli, connect } = await setUpServer();
  const held = repo.seedIssue({ labels: ["on-hold"] });
  const { env } = commandOf("claude", scratchFolder());
  for (const line of ["claim 1 --force", "--force claim 1", "update 1 --remove-label on-hold", "triage --accept 1"]) {
    const refusal = { exitCode: 2, stderr: expect.stringContaining("needs a person's approval") };
    expect(await cli(line.split(" "), { env }), line).toMatchObject(refusal);
  }
  const { tools } = await (await connect({ env })).client.listTools();
  expect(tools.map(({ name }) => name)).toContain("progress");
  expect(JSON.stringify(tools)).not.toMatch(/"force"|"name":"(link|unblock)"/);
  expect(github.writeLog()).toEqual([]);

  expect((await cli(["note", "1", "--body", "Seen"], { env })).exitCode).toBe(0);
  expect(held.comments()).toHaveLength(1);
});
