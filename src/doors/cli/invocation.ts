import type { EventEmitter } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { Command } from "commander";
import type { Clock } from "../../adapters/host/clock.ts";
import type { Env } from "../../adapters/host/env.ts";
import type { Output, Terminal } from "./terminal.ts";
import { needsOneRepo, sourceOf, type Context } from "../../engine/session/context.ts";
import type { Declaration } from "../../verbs/declare/verb.ts";

/** All that the CLI takes from its process, which `process` itself fits. Its events are signals. */
export interface Streams extends EventEmitter {
  readonly stdin: Readable;
  stdout: Output & Writable;
  stderr: Output;
  env: Env;
  cwd(): string;
  exit(): void;
}

/** One call of `main`. */
export interface Invocation {
  argv: readonly string[];
  streams: Streams;
  clock: Clock;
  terminal: Terminal;
  exitCode: number;
}

export const invocations = new WeakMap<Command, Invocation>();

export function invocationOf(command: Command): Invocation {
  return command.parent ? invocationOf(command.parent) : invocations.get(command)!;
}

export function terminalOf(command: Command): Terminal {
  return invocationOf(command).terminal;
}

export type Options = Record<string, unknown> & {
  json?: boolean;
  repo?: string[];
  agent?: string;
  offline?: boolean;
  from?: string;
  asOf?: string;
};

export function contextOf(command: Command, { severalRepos }: Pick<Declaration, "severalRepos"> = {}): Context {
  const { repo: named = [], offline, from, asOf, agent } = command.optsWithGlobals<Options>();
  const repos = [...new Set(named)];
  if (repos.length > 1 && !severalRepos) throw needsOneRepo(`\`readyq ${command.name()}\``, repos);
  const { streams, clock, terminal } = invocationOf(command);
  return {
    // For the commands that act as an agent without a field for it, such as `mcp`.
    env:
      agent && !command.options.some(({ long }) => long === "--agent")
        ? { ...streams.env, READYQ_AGENT: agent }
        : streams.env,
    cwd: streams.cwd(),
    stdin: () => streams.stdin,
    clock,
    source: sourceOf({ repos, offline, from, asOf }),
    repo: repos.length === 1 ? repos[0] : undefined,
    progress: terminal.progress,
    notice: (text) => terminal.warn(String(text)),
  };
}

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals<Options>().json === true;
}

const LAST_WRITES = 5000;

/** Gives the writes under way time to finish. A request that hangs must not keep a server alive. */
export function exitSoon(streams: Streams): void {
  setTimeout(() => streams.exit(), LAST_WRITES).unref();
}
