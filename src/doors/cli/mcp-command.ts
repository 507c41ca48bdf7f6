import type { Command } from "commander";
import { exitSoon, invocationOf, contextOf } from "./invocation.ts";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve the queue to an MCP client over standard input and output")
    .option("--no-force", "offer no tool's force argument, for a client that approves tools in advance")
    .action(async function (this: Command) {
      const { serve } = await import("../mcp/server.ts");
      const { streams } = invocationOf(this);
      await serve(
        { ...contextOf(this), progress: undefined },
        streams,
        program.version()!,
        this.opts<{ force: boolean }>().force,
      );
      exitSoon(streams);
    });
}
