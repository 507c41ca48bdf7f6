import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { CATALOG } from "../../../src/verbs/catalog/catalog.ts";
import { scratchFolder } from "../../doors.ts";
import { MINUTE, setUpAgents } from "../../verbs/work/agents.ts";
import { paced } from "../../drivers/run/pace.ts";

const SESSION_VARIABLES = { claude: "CLAUDE_CODE_SESSION_ID", codex: "CODEX_THREAD_ID" };

/** The fields that each client sends with every event. */
const COMMON = {
  claude: { transcript_path: "/nowhere/transcript.jsonl", permission_mode: "default" },
  codex: { transcript_path: null, model: "gpt-5", permission_mode: "default", turn_id: "turn-1" },
};

export const CLIENTS = ["claude", "codex"];

/** The seconds that a start waits for GitHub. They pass when a test calls `timeIsUp`, and not before. */
const PATIENCE = 100;

/** Loaded into each process. It moves the clock, logs the jobs that start and end, and ends a wait on request. */
const WATCHER = `
import childProcess from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
const { now } = Date, { spawn } = childProcess, log = new URL("jobs", import.meta.url);
Date.now = () => now() + Number(process.env.TEST_TIME_PASSED);
childProcess.spawn = (...args) => (appendFileSync(log, "+"), spawn(...args));
syncBuiltinESMExports();
const { setTimeout } = globalThis;
globalThis.setTimeout = (callback, ms, ...args) => {
  if (ms !== ${PATIENCE * 1000}) return setTimeout(callback, ms, ...args);
  return setInterval(() => existsSync(new URL("time-is-up", import.meta.url)) && callback(...args), 25);
};
if (process.argv.includes("--job")) process.on("exit", () => appendFileSync(log, "-"));
`;

/** A repository with the tasks #1 and #2, and client sessions that share one machine. */
export async function setUpClients({ graphql = true, ...options } = {}) {
  const doors = await setUpAgents(options);
  const { github, repo, stateDir } = doors;
  const task = repo.seedIssue({ title: "Design the schema", body: "- [ ] Tables\n- [ ] Indexes" });
  const other = repo.seedIssue({ title: "Write the guide" });
  await doors.warm();
  const token = github.userToken("maintainer", { graphql });
  const machine = scratchFolder();
  const watcher = join(stateDir, "watcher.mjs");
  writeFileSync(watcher, WATCHER);
  let passed = 0;

  const jobLog = () => (existsSync(join(stateDir, "jobs")) ? readFileSync(join(stateDir, "jobs"), "utf8") : "");
  const jobsStarted = () => jobLog().replaceAll("-", "").length;
  const jobsRunning = () => 2 * jobsStarted() - jobLog().length;
  const jobsDone = async () => {
    while (jobsRunning() > 0) await setTimeout(25);
  };
  onTestFinished(async () => {
    github.clearFaults();
    await jobsDone();
  });

  function session(client = "claude", id = "session-1", { env = {}, cwd = machine } = {}) {
    /** Gives the reply without waiting for what the hook has started. */
    const fire = async (name, fields = {}, more = {}) => {
      const result = await doors.cli(client === "codex" ? ["hook", "--client", "codex"] : ["hook"], {
        token,
        input: JSON.stringify({ session_id: id, cwd, hook_event_name: name, ...COMMON[client], ...fields }),
        env: {
          READYQ_STATE_DIR: machine,
          READYQ_HOOK_TIMEOUT: String(PATIENCE),
          ...paced(),
          NODE_OPTIONS: `${paced().NODE_OPTIONS} --import=${pathToFileURL(watcher).href}`,
          TEST_TIME_PASSED: String(passed),
          ...env,
          ...more,
        },
      });
      expect(result).toMatchObject({ exitCode: 0, stderr: "" });
      if (result.stdout === "") return null;
      const { hookSpecificOutput, ...rest } = result.json();
      expect([hookSpecificOutput.hookEventName, rest]).toEqual([name, {}]);
      return hookSpecificOutput;
    };
    const send = async (name, fields, more) => {
      const reply = await fire(name, fields, more);
      await jobsDone();
      return reply?.additionalContext ?? reply;
    };
    const bash = (command) => ({ tool_name: "Bash", tool_input: { command }, tool_use_id: "call-1" });
    const shellEnv = { ...github.env(token, repo), PATH: process.env.PATH, [SESSION_VARIABLES[client]]: id, ...env };
    const shell = doors.context({ token, cwd, stateDir: machine, env: shellEnv });
    return {
      fire,
      send,
      start: (source = "startup", more = {}) => send("SessionStart", { source }, more),
      end: (reason = "other") => send("SessionEnd", { reason }),
      before: (command, more = {}) => send("PreToolUse", bash(command), more),
      after: (command = "npm test", stdout = "", fields = {}) =>
        send("PostToolUse", {
          ...bash(command),
          tool_response: client === "codex" ? stdout : { stdout, stderr: "", interrupted: false },
          ...fields,
        }),
      /** A verb as the agent's own shell runs it, with the name that it gets there. */
      run: async (verb, item, input = {}) => (await CATALOG[verb]())(shell, { task: item?.number, ...input }),
    };
  }

  const pass = (minutes) => {
    passed += minutes * MINUTE;
    github.clock.advance(minutes * MINUTE);
  };
  const timeIsUp = () => writeFileSync(join(stateDir, "time-is-up"), "");
  return { ...doors, timeIsUp, task, other, machine, session, pass, jobsDone, jobsStarted, jobsRunning };
}
