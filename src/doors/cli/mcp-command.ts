import type { Command } from "commander";
import { contextOf } from "./command.ts";
import { exitSoon } from "./exit-soon.ts";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve the queue to an MCP client over standard input and output")
    .option("--no-force", "offer no tool's force argument, for a client that approves tools in advance")
    .action(async function (this: Command) {
      const { serve } = await import("../mcp/server.ts");
      await serve(
        { ...contextOf(this), progress: undefined },
        program.version()!,
        this.opts<{ force: boolean }>().force,
      );
      exitSoon();
    });
}
