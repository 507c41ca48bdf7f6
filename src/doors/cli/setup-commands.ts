import type { Command } from "commander";
import { contextOf, type Options } from "./command.ts";
import { invocationOf, terminalOf } from "./invocation.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";

type Renderers = typeof import("./render-setup.ts");

async function show(command: Command, report: object, render: (renderers: Renderers) => string): Promise<void> {
  if (command.optsWithGlobals<Options>().json) terminalOf(command).printJson(report);
  else terminalOf(command).print(render(await import("./render-setup.ts")));
}

export function addSetupCommands(program: Command): void {
  program.commandsGroup("Set up:");
  const setUp = program.command("init").description("write the workflow, and show what its first run would change");
  for (const [at, { name, title }] of CLIENTS.entries()) {
    const first = `also set up ${title}: hooks, MCP server, permissions and skills`;
    setUp.option(`--${name}`, at === 0 ? first : `the same for ${title}`);
  }
  setUp
    .option("--uses <owner/repo@ref>", "the Action to run (default: readyq@main under the repository's owner)")
    .option("--dry-run", "print the changes and write nothing")
    .option("--offline", "do not preview the first run")
    .action(async ({ offline: _, ...options }: Record<string, unknown>, command: Command) => {
      const { init } = await import("../setup/init.ts");
      const report = await init(contextOf(command), options);
      await show(command, report, ({ renderInit }) => renderInit(report));
    });

  program
    .command("doctor")
    .description("check the token, settings, workflow and links, and give each fault's remedy")
    .action(async (_: Options, command: Command) => {
      const { doctor } = await import("../setup/doctor.ts");
      const report = await doctor(contextOf(command));
      await show(command, report, ({ renderDoctor }) => renderDoctor(report));
      if (!report.ok) invocationOf(command).exitCode = 1;
    });

  program
    .command("uninstall")
    .description("take out what init wrote")
    .option("--labels", "also delete the labels that readyq created on GitHub")
    .option("--force", "also take out what was edited since, and a label that a person set")
    .option("--dry-run", "print the changes and make none")
    .action(async ({ labels, force, dryRun }: Options, command: Command) => {
      const { uninstall } = await import("../setup/uninstall.ts");
      const report = await uninstall(contextOf(command), { labels, force, dryRun });
      await show(command, report, ({ renderUninstall }) => renderUninstall(report));
    });
}
