import type { Command } from "commander";
import { answer, contextOf, type Options } from "./command.ts";
import { terminalOf } from "./invocation.ts";

export function addReconcileCommands(program: Command): void {
  program.commandsGroup("Reconcile:");
  program
    .command("sync")
    .description("bring the mirror up to date, and change nothing on GitHub")
    .action(async (_: Options, command: Command) => {
      const { sync } = await import("../../verbs/read/sync.ts");
      await answer(command, await sync(contextOf(command), {}), ({ renderSynced }, result) => renderSynced(result));
    });

  program
    .command("reconcile")
    .description("set the labels and briefings, as the Action does")
    .option("--dry-run", "print the plan and write nothing")
    .option("--max-writes <n>", "the most writes in any hour (default: 400)")
    .option("--writes-per-minute <n>", "the most writes in any minute; 0 is unpaced (default: 60)")
    .action(async ({ dryRun, maxWrites, writesPerMinute }: Options, command: Command) => {
      const { reconcile } = await import("../../drivers/reconcile/reconcile.ts");
      const { report } = await reconcile(contextOf(command), { dryRun, maxWrites, writesPerMinute });
      for (const warning of report.warnings) terminalOf(command).warn(warning);
      await answer(command, report, ({ renderReport }) => renderReport(report, dryRun === true));
    });
}
