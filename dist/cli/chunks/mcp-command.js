import { n as exitSoon, r as invocationOf, t as contextOf } from "./invocation.js";
// src/doors/cli/mcp-command.ts
function addMcpCommand(program) {
	program.command("mcp").description("serve the queue to an MCP client over standard input and output").option("--no-force", "offer no tool's force argument, for a client that approves tools in advance").action(async function() {
		const { serve } = await import("./server.js");
		const { streams } = invocationOf(this);
		await serve({
			...contextOf(this),
			progress: void 0
		}, streams, program.version(), this.opts().force);
		exitSoon(streams);
	});
}
export { addMcpCommand };
