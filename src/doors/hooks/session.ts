import { resolve } from "node:path";
import { findAgent, SESSION_VARIABLES } from "../../adapters/host/agent.ts";
import { variable } from "../../adapters/host/env.ts";
import { GITHUB, stateDirOf, type Context } from "../../engine/session/context.ts";
import { AgentMemory } from "../../adapters/host/agent-memory.ts";
import type { Client } from "../../drivers/clients/client.ts";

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

/** Puts `id` in the client's session variable, so that a hook gets the same agent name as the session's commands. */
export function sessionOf(base: Context, client: Client, id: string | undefined, cwd = base.cwd): HookSession {
  const name = SESSION_VARIABLES[client.name];
  const env = id === undefined || name === undefined ? base.env : { ...base.env, [name]: id };
  const stateDir = stateDirOf(base);
  const context = { env, clock: base.clock, source: GITHUB, cwd: resolve(base.cwd, cwd), repo: base.repo, stateDir };
  const { agent } = findAgent(undefined, env, context.cwd, stateDir);
  const named = variable(env, "READYQ_AGENT") !== undefined;
  return { client, id, context, agent, named, memory: new AgentMemory(stateDir, agent) };
}
