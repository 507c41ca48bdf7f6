import type { Command } from "commander";
import { several, contextOf, withFilters, withSources, type Options } from "./command.ts";
import { terminalOf } from "./invocation.ts";

async function answer<T>(
  command: Command,
  result: T,
  render: (renderers: typeof import("./render-planning.ts"), result: T) => string,
): Promise<void> {
  if (command.optsWithGlobals<Options>().json) terminalOf(command).printJson(result);
  else terminalOf(command).print(render(await import("./render-planning.ts"), result));
}

export function addAheadCommands(program: Command): void {
  program.commandsGroup("Look ahead and back:");

  withSources(program.command("waves"))
    .description("sort the open tasks into layers that can run side by side")
    .option("--lanes <n>", "also schedule them for this many agents, by size and without overlapping files")
    .action(async ({ lanes }: Options, command: Command) => {
      const { waves } = await import("../../verbs/planning/waves.ts");
      await answer(command, await waves(contextOf(command), { lanes }), ({ renderWaves }, plan) => renderWaves(plan));
    });

  withSources(withFilters(program.command("what-if")))
    .description("print the ready list that some changes would give, without making them")
    .option("--close <tasks>", "as if these were completed or merged", several)
    .option("--reopen <tasks>", "as if these were open again", several)
    .option("--link <links>", "as if 5 were blocked by 3, given as 5:3; also 3:blocks:5 and 5:parent:3", several)
    .option("--unlink <links>", "as if these links were removed", several)
    .option("-L, --limit <n>", "the most tasks of the ready list to print; 0 is all (default: 20)")
    .action(async (options: Options & { limit?: string }, command: Command) => {
      const { whatIf } = await import("../../verbs/planning/what-if.ts");
      await answer(command, await whatIf(contextOf(command), { ...options }), ({ renderOutcome }, outcome) =>
        renderOutcome(outcome),
      );
    });

  withSources(program.command("graph"))
    .description("draw the open tasks and their links, or those around one task")
    .argument("[task]", "its number")
    .option("-f, --format <name>", "tree (the default), mermaid, dot or json")
    .option("--resolved", "also draw blockers that are resolved")
    .action(async (task: string | undefined, { format, resolved }: Options, command: Command) => {
      const { graph } = await import("../../verbs/planning/graph.ts");
      const { json } = command.optsWithGlobals<Options>();
      const drawn = await graph(contextOf(command), { task, resolved, format: format ?? (json ? "json" : "tree") });
      if (json || drawn.text === undefined) terminalOf(command).printJson(drawn);
      else terminalOf(command).print(drawn.text);
    });
}
