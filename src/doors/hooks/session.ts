import { resolve } from "node:path";
import { UserError } from "../../core/model/user-error.ts";
import { findAgent, SESSION_VARIABLES } from "../../adapters/host/agent.ts";
import { variable } from "../../adapters/host/env.ts";
import { GITHUB, stateDirOf, type Context } from "../../engine/session/context.ts";
import { AgentMemory } from "../../adapters/host/agent-memory.ts";

export type Client = keyof typeof SESSION_VARIABLES;

/** One session of a client, as its own shell commands see it. */
export interface HookSession {
  client: Client;
  id: string | undefined;
  context: Context;
  agent: string;
  /** The name is `READYQ_AGENT`, so it outlasts the session, and other sessions may share it. */
  named: boolean;
  memory: AgentMemory;
}

export function clientNamed(name: unknown = "claude"): Client {
  const plain = typeof name === "string" ? name.trim().toLowerCase() : "";
  if (plain === "claude" || plain === "claude-code") return "claude";
  if (plain === "codex") return plain;
  throw new UserError("bad-usage", `--client is ${JSON.stringify(plain)}. Give claude or codex.`);
}

/** The id goes where the shell has it, so that one rule names the agent for both. */
export function sessionOf(base: Context, client: Client, id: string | undefined, cwd = base.cwd): HookSession {
  const env = id === undefined ? base.env : { ...base.env, [SESSION_VARIABLES[client]]: id };
  const stateDir = stateDirOf(base);
  const context = { env, clock: base.clock, source: GITHUB, cwd: resolve(base.cwd, cwd), repo: base.repo, stateDir };
  const { agent } = findAgent(undefined, env, context.cwd, stateDir);
  const named = variable(env, "READYQ_AGENT") !== undefined;
  return { client, id, context, agent, named, memory: new AgentMemory(stateDir, agent) };
}
