import { Option, type Command } from "commander";
import type { Progress } from "../../engine/sync/engine.ts";
import { contextOf, withAgent, withSources, type Options } from "./command.ts";
import { invocationOf, terminalOf } from "./invocation.ts";

export function addPortCommands(program: Command): void {
  program.commandsGroup("Look ahead and back:");

  withSources(program.command("export"))
    .description("write the tasks as beads JSONL, or as a Markdown vault")
    .option("--format <format>", "beads (the default) or markdown")
    .option("-o, --output <path>", "the file, or the vault's folder (default: standard output)")
    .option("--all", "read every closed issue from GitHub too")
    .option("--prefix <prefix>", "what beads ids begin with (default: the repository's name)")
    .action(async (_: Options, command: Command) => {
      const [{ exportTasks }, { renderExported, printableLines }] = await Promise.all([
        import("../../verbs/transfer/export.ts"),
        import("./render-transfer.ts"),
      ]);
      const { json, format, output, all, prefix } = command.optsWithGlobals<Options>();
      const result = await exportTasks(contextOf(command), { format, output, all, prefix });
      if (json) terminalOf(command).printJson(result);
      else if (result.text === undefined) terminalOf(command).print(renderExported(result));
      else {
        if (result.text !== "") terminalOf(command).print(printableLines(result.text));
        result.leftOut.forEach(terminalOf(command).warn);
      }
    });

  withAgent(program.command("import"))
    .description("make issues of a beads export; without --yes, only show what would be made")
    .argument("<file>", "a beads issues.jsonl; - is standard input")
    .option("-y, --yes", "create the issues")
    .addOption(new Option("--dry-run", "only show what would be made (the default)").conflicts("yes"))
    .option("--all", "import closed tasks too")
    .action(async (file: string, _: Options, command: Command) => {
      const [{ importTasks }, { renderImported }] = await Promise.all([
        import("../../verbs/transfer/import.ts"),
        import("./render-transfer.ts"),
      ]);
      const { json, yes, all, agent } = command.optsWithGlobals<Options>();
      const context = contextOf(command);
      const logged = yes && !invocationOf(command).streams.stderr.isTTY ? { progress: progressLog(command) } : {};
      const result = await importTasks({ ...context, ...logged }, { file, yes, all, agent });
      if (json) terminalOf(command).printJson(result);
      else terminalOf(command).print(renderImported(result));
    });
}

const LOG_INTERVAL = 10_000;

/** An import can take hours, and a log has no status line. */
function progressLog(command: Command): Progress {
  let due = 0;
  return (text, options) => {
    if (Date.now() < due || !options?.counts) return;
    due = Date.now() + LOG_INTERVAL;
    terminalOf(command).warn(text);
  };
}
