import type { Readable } from "node:stream";
import type { Command } from "commander";
import type { Clock } from "../../adapters/host/clock.ts";
import type { Env } from "../../adapters/host/env.ts";
import type { Output, Terminal } from "./terminal.ts";

/** All that the CLI takes from its process, which `process` itself fits. */
export interface Streams {
  readonly stdin: Readable;
  stdout: Output;
  stderr: Output;
  env: Env;
  cwd(): string;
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
