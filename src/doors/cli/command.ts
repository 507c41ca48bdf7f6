import type { Command } from "commander";
import { needsOneRepo, sourceOf, type Context } from "../../engine/session/context.ts";
import { invocationOf } from "./invocation.ts";
import type { Declaration } from "../../verbs/declare/verb.ts";

export type Options = Record<string, unknown> & {
  json?: boolean;
  repo?: string[];
  offline?: boolean;
  from?: string;
  asOf?: string;
};

export function contextOf(command: Command, { severalRepos }: Pick<Declaration, "severalRepos"> = {}): Context {
  const { repo: named = [], offline, from, asOf } = command.optsWithGlobals<Options>();
  const repos = [...new Set(named)];
  if (repos.length > 1 && !severalRepos) throw needsOneRepo(`\`readyq ${command.name()}\``, repos);
  const { streams, clock, terminal } = invocationOf(command);
  return {
    env: streams.env,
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
