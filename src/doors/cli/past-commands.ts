import type { Command } from "commander";
import { contextOf, withPast, withSources, type Options } from "./command.ts";
import { terminalOf } from "./invocation.ts";

type Renderers = typeof import("./render-history.ts");

async function answer<T>(
  command: Command,
  result: T,
  pick: (renderers: Renderers) => (result: T) => string,
): Promise<void> {
  if (command.optsWithGlobals<Options>().json) terminalOf(command).printJson(result);
  else terminalOf(command).print(pick(await import("./render-history.ts"))(result));
}

export function addPastCommands(program: Command): void {
  program.commandsGroup("Look ahead and back:");
  withPast(program.command("history"))
    .description("list what happened to one task, with its claims and records")
    .argument("<task>", "its number")
    .option("--offline", "answer from the journal, without GitHub's timeline")
    .action(async (task: string, _: Options, command: Command) => {
      const { history } = await import("../../verbs/history/history.ts");
      await answer(command, await history(contextOf(command), { task }), ({ renderHistory }) => renderHistory);
    });

  program
    .command("diff")
    .description("show how the queue changed between two times")
    .argument("<from>", 'a time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601')
    .argument("[to]", "a later one (default: now)")
    .option("--offline", "do not sync first")
    .action(async (from: string, to: string | undefined, _: Options, command: Command) => {
      const { diff } = await import("../../verbs/history/diff.ts");
      await answer(command, await diff(contextOf(command), { from, to }), ({ renderDiff }) => renderDiff);
    });

  withSources(program.command("sql"))
    .description("run a read-only query on the documented views")
    .argument("<query>", "one SELECT on ready, tasks, labels, assignees, blockers, changes or states")
    .option("-L, --limit <n>", "the most rows to print; 0 is all (default: 1000)")
    .option("--timeout <seconds>", "stop the query after this long; 0 is never (default: 10)")
    .action(async (query: string, { limit, timeout }: Options, command: Command) => {
      const { sql } = await import("../../verbs/history/sql.ts");
      await answer(command, await sql(contextOf(command), { query, limit, timeout }), ({ renderRows }) => renderRows);
    });

  program
    .command("rebuild")
    .description("replay the journal into the mirror's tables, with no network")
    .action(async (_: Options, command: Command) => {
      const { rebuild } = await import("../../verbs/history/rebuild.ts");
      await answer(command, await rebuild(contextOf(command), {}), ({ renderRebuilt }) => renderRebuilt);
    });
}
