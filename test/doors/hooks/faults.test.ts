import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, inject, it } from "vitest";
import { setUp } from "../../doors.ts";
import { setUpClients } from "./client.ts";

const START = '{"hook_event_name":"SessionStart"}';

it.each([
  [[], "", "Expected a client's event"],
  [[], "\u0000PRIVATE{", "Expected a client's event"],
  [[], "null", "Expected a client's event"],
  [[], "[]", "no hook_event_name"],
  [["--client", "cursor"], START, "Give one of claude, codex"],
  [["--client"], START, "Give one of claude, codex"],
  [["--clinet", "codex"], START, "Unknown option --clinet"],
])("exits with 0 and says what is wrong with %j and the input %j", async (args, input, complaint) => {
  const { cli, github } = await setUp();
  const result = await cli(["hook", ...args], { input });
  expect(result).toMatchObject({ exitCode: 0, stdout: "", stderr: expect.stringContaining(complaint) });
  expect(result.stderr).not.toContain("PRIVATE");
  expect(github.counters.requests).toBe(0);
});

it("passes over fields of the wrong type", async () => {
  const me = (await setUpClients()).session();
  const odd = { session_id: 7, cwd: {}, tool_name: null, tool_input: null, agent_id: [] };
  expect([await me.send("PreToolUse", odd), await me.send("PostToolUse", odd)]).toEqual([null, null]);
});

it("takes the event from its argument, and does not wait for an input that is never closed", async () => {
  const { github, repo, stateDir } = await setUp();
  const env = { ...github.env(github.userToken("maintainer"), repo), READYQ_STATE_DIR: stateDir };
  const child = spawn(process.execPath, [inject("cliPath"), "hook", "session-start"], {
    cwd: stateDir,
    env: { ...env, READYQ_HOOK_TIMEOUT: "100" },
  });
  const [[output], [exitCode]] = await Promise.all([once(child.stdout, "data"), once(child, "close")]);
  expect([exitCode, String(output)]).toEqual([0, expect.stringContaining("# Task queue")]);
});

it("says nothing outside a repository", async () => {
  const me = (await setUpClients()).session("claude", "a", { env: { GITHUB_REPOSITORY: "" } });
  const replies = [await me.start(), await me.before("gh issue close 1"), await me.after(), await me.end()];
  expect(replies).toEqual([null, null, null, null]);
});

it("says why there is no briefing with no token and no mirror, and uses a mirror once there is one", async () => {
  const me = (await setUpClients()).session();
  const loggedOut = { GITHUB_TOKEN: "" };
  expect(await me.start("startup", loggedOut)).toMatch(/no briefing.*No token.*no whole mirror/);
  await me.start();
  expect(await me.start("startup", loggedOut)).toMatch(/No token[^]*last synced[^]*# Task queue/);
});

it("stops waiting for a GitHub that hangs, and answers from the mirror", async () => {
  const { session, github, jobsRunning, timeIsUp } = await setUpClients();
  const me = session();
  await me.start();
  const hang = github.fail("hang", { times: Infinity });
  const starting = me.fire("SessionStart", { source: "startup" });
  await expect.poll(() => hang.fired, { timeout: 50_000 }).toBeGreaterThan(0);
  timeIsUp();
  const { additionalContext } = await starting;
  expect(additionalContext).toMatch(/not read in time[^]*last synced[^]*# Task queue/);
  expect(jobsRunning()).toBe(1);
});

it("stops waiting for a locked mirror, and lets the command run", async () => {
  const { session, task, machine } = await setUpClients();
  const me = session("claude", "a", { env: { READYQ_HOOK_TIMEOUT: "1" }, spawned: true });
  await me.run("claim", task);
  const db = new Database(
    join(
      machine,
      readdirSync(machine).find((name) => name.endsWith(".sqlite")),
    ),
  );
  db.exec("BEGIN EXCLUSIVE");
  try {
    expect((await me.fire("SessionStart", { source: "startup" })).additionalContext).toContain("no briefing");
    expect(await me.fire("PreToolUse", { tool_name: "Bash", tool_input: { command: "gh issue close 1" } })).toBeNull();
  } finally {
    db.close();
  }
});

it("exits with 0 if the state folder cannot be written", async () => {
  const { cli, stateDir } = await setUp();
  const file = join(stateDir, "a-file");
  writeFileSync(file, "");
  const result = await cli(["hook"], { input: START, env: { READYQ_STATE_DIR: file } });
  expect(result).toMatchObject({ exitCode: 0, stdout: "", stderr: expect.stringContaining("a-file") });
});
