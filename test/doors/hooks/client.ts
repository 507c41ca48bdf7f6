import { Readable } from "node:stream";
import { expect, onTestFinished } from "vitest";
import { CATALOG } from "../../../src/verbs/catalog/catalog.ts";
import { hook } from "../../../src/doors/hooks/hook.ts";
import { doJob } from "../../../src/doors/hooks/run-job.ts";
import { stoppedClock } from "../../clock.ts";
import { loggedOut, runCli, scratchFolder } from "../../doors.ts";
import { MINUTE, setUpAgents } from "../../verbs/work/agents.ts";

const SESSION_VARIABLES = { claude: "CLAUDE_CODE_SESSION_ID", codex: "CODEX_THREAD_ID" };

/** The fields that each client sends with every event. */
const COMMON = {
  claude: { transcript_path: "/nowhere/transcript.jsonl", permission_mode: "default" },
  codex: { transcript_path: null, model: "gpt-5", permission_mode: "default", turn_id: "turn-1" },
};

export const CLIENTS = ["claude", "codex"];

/** The seconds that a start waits for GitHub. They pass when a test calls `timeIsUp`, and not before. */
const PATIENCE = 100;

/** A repository with the tasks #1 and #2, and client sessions that share one machine. */
export async function setUpClients({ graphql = true, ...options } = {}) {
  const doors = await setUpAgents(options);
  const { github, repo } = doors;
  const task = repo.seedIssue({ title: "Design the schema", body: "- [ ] Tables\n- [ ] Indexes" });
  const other = repo.seedIssue({ title: "Write the guide" });
  await doors.warm();
  const token = github.userToken("maintainer", { graphql });
  const machine = scratchFolder();
  // A session goes on while its job sleeps, so only `pass` lets time go by.
  const clock = { ...doors.clock, sleep: async () => {} };
  const hookContext = (env, input = "") =>
    doors.context({ env, clock, stateDir: undefined, stdin: () => Readable.from([input]) });

  // Jobs run in this process, and a hook's wait for one goes by a clock of its own.
  const [waits, running] = [stoppedClock(), new Set()];
  let jobsStarted = 0;
  const start = (request, env) => {
    const job = doJob(hookContext(env), request).finally(() => running.delete(job));
    jobsStarted++;
    running.add(job);
    return job;
  };
  const jobs = {
    start,
    ask: (request, env, wait) =>
      Promise.race([start(request, env), new Promise((resolve) => waits.after(wait, () => resolve(null)))]),
  };
  const jobsDone = async () => {
    while (running.size > 0) await Promise.all(running);
  };
  onTestFinished(async () => {
    github.clearFaults();
    await jobsDone();
  });

  /** A `spawned` session's hooks and jobs are processes of the built CLI, whose jobs are not counted. */
  function session(client = "claude", id = "session-1", { env = {}, cwd = machine, spawned = false } = {}) {
    const answer = async (input, more) => {
      const variables = {
        ...loggedOut(),
        ...github.env(token, repo),
        READYQ_STATE_DIR: machine,
        READYQ_HOOK_TIMEOUT: String(PATIENCE),
        ...env,
        ...more,
      };
      if (!spawned) return hook(hookContext(variables, input), { client }, jobs);
      const result = await runCli(["hook", "--client", client], { input, env: variables });
      expect(result).toMatchObject({ exitCode: 0, stderr: "" });
      return result.stdout === "" ? null : result.json();
    };
    /** Gives the reply without waiting for what the hook has started. */
    const fire = async (name, fields = {}, more = {}) => {
      const reply = await answer(
        JSON.stringify({ session_id: id, cwd, hook_event_name: name, ...COMMON[client], ...fields }),
        more,
      );
      if (reply === null) return null;
      const { hookSpecificOutput, ...rest } = reply;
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

  const pass = (minutes) => doors.clock.advance(minutes * MINUTE);
  const timeIsUp = () => waits.advance(PATIENCE * 1000);
  return {
    ...doors,
    timeIsUp,
    task,
    other,
    machine,
    session,
    pass,
    jobsDone,
    jobsStarted: () => jobsStarted,
    jobsRunning: () => running.size,
  };
}
