import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Text, Wording } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Task } from "../../core/model/task.ts";
import { whoAmI } from "../../engine/claims/author.ts";
import { presentSession } from "../hooks/succession.ts";
import { pinnedEnv } from "../../drivers/run/launch.ts";
import { stateDirOf, type Context } from "../../engine/session/context.ts";
import { KeptClaims } from "./kept-claims.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";
import { SESSION_VARIABLES } from "../../adapters/host/agent.ts";
import { variable } from "../../adapters/host/env.ts";
import type { Given } from "../../verbs/declare/field.ts";

/** What lasts as long as the client: each agent that has called, with its claims. */
export interface Connection {
  context: Context & { wording: Wording };
  agents: Map<string, KeptClaims>;
  closed: AbortSignal;
}

/** The metadata of a tool call, in which a client may name its session. */
export type CallMeta = Record<string, unknown> | undefined;

/** The agent behind one call of a tool. */
export class Caller {
  readonly agent: string;
  readonly claims: KeptClaims;
  readonly notices: Text[] = [];
  readonly #context: Context;

  constructor({ context, agents, closed }: Connection, named: unknown, meta: CallMeta) {
    if (named !== undefined && typeof named !== "string")
      throw new UserError("bad-usage", "agent is not text. Give a name, or leave it out unless you are a subagent.");
    this.#context = {
      ...context,
      repo: undefined,
      env: { ...pinnedEnv(context), ...sessionVariables(context, meta) },
    };
    this.agent = whoAmI(this.#context, named).agent;
    this.claims = agents.get(this.agent) ?? new KeptClaims(this.#context, this.agent, closed);
    agents.set(this.agent, this.claims);
  }

  /** Calls a verb as this agent. */
  use<T>(verb: { input: object; untyped: (context: Context, given: Given) => Promise<T> }, input: Given): Promise<T> {
    const context = {
      ...this.#context,
      cwd: this.claims.folder,
      notice: (text: Text) => void this.notices.push(text),
    };
    return verb.untyped(context, "agent" in verb.input ? { ...input, agent: this.agent } : input);
  }

  /** Takes on the renewal of any claim of this agent's among them, however it was made. */
  saw(tasks: readonly Task[]): void {
    for (const { number, claim } of tasks) if (claim?.agent === this.agent) this.claims.keep(number!);
  }

  moveTo(folder: unknown): void {
    if (folder === undefined) return;
    const path = typeof folder === "string" ? resolve(this.#context.cwd, folder) : null;
    if (path === null || !statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new UserError("bad-usage", `folder is ${JSON.stringify(folder)}. Give the path of your git worktree.`);
    this.claims.moveTo(path);
  }
}

/** As the client's shell commands have them now, so that the same rule gives the same agent name. */
function sessionVariables(context: Context, meta: CallMeta): Context["env"] {
  const entries = CLIENTS.flatMap(({ name, mcpSessionKey }) => {
    const sessionVariable = SESSION_VARIABLES[name];
    if (sessionVariable === undefined) return [];
    const started = variable(context.env, sessionVariable);
    // The server outlives `/clear`, which starts a new session.
    const id = mcpSessionKey ? meta?.[mcpSessionKey] : started && presentSession(stateDirOf(context), started);
    return typeof id === "string" ? [[sessionVariable, id] as const] : [];
  });
  return Object.fromEntries(entries);
}
