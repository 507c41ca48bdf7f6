import { once } from "node:events";
import type { Command } from "commander";
import { contextOf, type Options, wantsJson } from "./command.ts";
import { addFields } from "./flags.ts";
import { exitSoon, invocationOf, terminalOf } from "./invocation.ts";
import { limitFields } from "../../drivers/reconcile/reconcile.ts";
import { betweenCommas } from "../../core/model/spelling.ts";
import { fieldsOf } from "../../verbs/declare/inputs.ts";

const MOST_NAMED = 3;

export function addServeCommand(program: Command): void {
  const declared = program
    .command("serve")
    .description("keep labels current within seconds, and serve the task API and the board")
    .option("--port <n>", "the port; 0 is any that is free (default: 7900)")
    .option("--host <address>", "the address; any but loopback needs READYQ_API_TOKEN (default: 127.0.0.1)")
    .option(
      "--org <names>",
      "serve every repository of these organisations or users",
      (value: string, earlier?: string[]) => [...(earlier ?? []), ...betweenCommas(value)],
    )
    .option("--from <file>", "show an export, read-only")
    .option("--interval <seconds>", "how often to look for changes that no webhook told of (default: 60)");
  addFields(declared, fieldsOf(limitFields)).action(
    async ({ port, host, org: orgs, interval, maxWrites, writesPerMinute }: Options, command: Command) => {
      const { serve } = await import("../server/server.ts");
      const context = contextOf(command, { severalRepos: true });
      const serving = {
        repos: context.source.kind === "repos" ? context.source.repos : [context.repo ?? []].flat(),
        orgs,
        interval,
        maxWrites,
        writesPerMinute,
      };
      const running = await serve.untyped(context, { port, host, version: program.version(), serving });
      const { streams } = invocationOf(command);
      const stopped = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(streams, signal)));
      const { url, repos } = running;
      const what = context.source.kind === "export" ? context.source.file : named(repos);
      if (wantsJson(command)) terminalOf(command).printJson({ url, repos });
      else terminalOf(command).print(`Serving ${what} at ${url}`);
      const ending = Promise.race([stopped, running.started.then(() => stopped)]).finally(() => exitSoon(streams));
      // A failure is reported at once, without waiting for the server to close.
      await Promise.all([ending, ending.catch(() => {}).then(() => running.close())]);
    },
  );
}

function named(repos: readonly string[]): string {
  return repos.length > MOST_NAMED ? `${repos.length} repositories` : repos.join(", ");
}
