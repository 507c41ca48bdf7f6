import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { hook } from "../../../src/doors/hooks/hook.ts";
import { doJob } from "../../../src/doors/hooks/run-job.ts";
import { setUp } from "../../doors.ts";
import { project } from "../setup/project.ts";

/** A clone after `init` with these flags, if any, and a way to send its hooks an event. */
async function setUpHooks(flags) {
  const { github, repo, context, cli, stateDir } = await setUp();
  repo.seedIssue({ title: "Design the schema" });
  const { cwd, init } = project();
  if (flags) await init(flags);
  const base = {
    ...github.env(github.userToken("maintainer"), repo),
    PATH: process.env.PATH,
    READYQ_STATE_DIR: stateDir,
  };
  const jobs = { start() {}, ask: (request, env) => doJob(context({ env }), request) };
  const send = (given, env, event = { hook_event_name: "SessionStart", source: "startup" }) => {
    const stdin = () => Readable.from([JSON.stringify({ session_id: "one", cwd, ...event })]);
    return hook(context({ env: { ...base, ...env }, cwd, stdin }), given, jobs);
  };
  return { github, cwd, send, cli: (args, env) => cli(args, { cwd, env }) };
}

const BRIEFING = { additionalContext: expect.stringContaining("Design the schema") };

test("Copilot CLI gets Claude Code's hooks in its own form, under the name that its shell has", async () => {
  const { cwd, send, cli } = await setUpHooks({ claude: true });
  const { claim } = (await cli(["claim", "1", "--json"], { COPILOT_AGENT_SESSION_ID: "one" })).json();
  expect(claim.agent).toMatch(/^copilot-/);
  expect(await send({}, { COPILOT_PROJECT_DIR: cwd })).toEqual({
    additionalContext: expect.stringContaining(`You are \`${claim.agent}\``),
  });
});

test("where Copilot CLI has hooks of its own, only those answer", async () => {
  const { cwd, send } = await setUpHooks({ claude: true, copilot: true });
  const env = { COPILOT_PROJECT_DIR: cwd };
  expect([await send({}, env), await send({ client: "copilot" }, env)]).toEqual([null, BRIEFING]);
});

test.each([
  ["answers beside the workflow alone", {}, { hookSpecificOutput: { hookEventName: "SessionStart", ...BRIEFING } }],
  ["leaves it to the project's hooks", { claude: true }, null],
  ["asks GitHub nothing about a repository that does not use readyq", null, null],
])("the plugin's hook %s", async (_, flags, reply) => {
  const { github, cwd, send } = await setUpHooks(flags);
  expect(await send({ plugin: true }, { CLAUDE_PROJECT_DIR: cwd })).toEqual(reply);
  expect(github.counters.requests > 0).toBe(reply !== null);
});

test("Gemini CLI's events and denials have their own names", async () => {
  const { send, cli } = await setUpHooks({ gemini: true });
  await cli(["claim", "1"], { READYQ_AGENT: "mine" });
  const event = {
    hook_event_name: "BeforeTool",
    tool_name: "run_shell_command",
    tool_input: { command: "gh issue close 1" },
  };
  await send({ client: "gemini" }, { READYQ_AGENT: "mine" });
  expect(await send({ client: "gemini" }, { READYQ_AGENT: "mine" }, event)).toEqual({
    decision: "deny",
    reason: expect.stringContaining("You hold #1"),
  });
});

test("a session whose prompt is the briefing gets it again only after compaction", async () => {
  const { send } = await setUpHooks({ claude: true });
  const env = { READYQ_TASK: "1", READYQ_BRIEFED: "1" };
  expect(await send({}, env)).toBeNull();
  expect(await send({}, env, { hook_event_name: "SessionStart", source: "compact" })).toMatchObject({
    hookSpecificOutput: BRIEFING,
  });
});
