import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addAheadCommands } from "./ahead-commands.ts";
import { addHookCommand } from "./hook-command.ts";
import type { Streams } from "./invocation.ts";
import { addMcpCommand } from "./mcp-command.ts";
import { addEditCommands } from "./edit-commands.ts";
import { addPastCommands } from "./past-commands.ts";
import { addPortCommands } from "./port-commands.ts";
import { addReadCommands } from "./read-commands.ts";
import { addReconcileCommands } from "./reconcile-commands.ts";
import { addRunCommand } from "./run-command.ts";
import { addServeCommand } from "./serve-command.ts";
import { addSetupCommands } from "./setup-commands.ts";
import { addWorkCommands } from "./work-commands.ts";

export function createProgram({ stdout, stderr }: Pick<Streams, "stdout" | "stderr"> = process): Command {
  const program = new Command("readyq")
    .description("A queue of GitHub issues that people and coding agents can pull from.")
    .version(manifest.version, "-V, --version", "print the version")
    .option(
      "-R, --repo <owner/name>",
      "the repository; reads and serve take several (default: GITHUB_REPOSITORY, else the git remote)",
      (value: string, earlier?: string[]) => [...(earlier ?? []), ...value.split(",")],
    )
    .option("--json", "print JSON, errors too")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => void stdout.write(text),
      writeErr: (text) => void stderr.write(text),
      outputError: () => {},
    })
    .exitOverride();
  addReadCommands(program);
  addWorkCommands(program);
  addRunCommand(program);
  addEditCommands(program);
  addAheadCommands(program);
  addPastCommands(program);
  addReconcileCommands(program);
  addPortCommands(program);
  addSetupCommands(program);
  addMcpCommand(program);
  addServeCommand(program);
  addHookCommand(program);
  return program;
}
