import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { McpServer, type StandardSchemaWithJSON, type ToolAnnotations } from "@modelcontextprotocol/server";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { variable } from "../../adapters/host/env.ts";
import { UNATTENDED } from "../../drivers/clients/client.ts";
import type { Context } from "../../engine/session/context.ts";
import { answer } from "./answer.ts";
import type { Connection } from "./caller.ts";
import { type Tool, inputSchemaOf } from "./tool.ts";
import { toolWording } from "./wording.ts";
import { TOOLS } from "./tools.ts";
import type { Given } from "../../verbs/declare/field.ts";

const INSTRUCTIONS =
  "This repository's GitHub issues, as a task queue shared with other agents. " +
  "`prime` shows where things stand, and `claim` takes a task. Record your plan and finished steps with `progress`. " +
  "End with `summarize` and a pull request, `close` if nothing needs merging, or `handoff` if unfinished. File other work with `create`. " +
  "A subagent that claims a task of its own gives the same unique `agent` name in every call.";

const HINTS: Record<Tool["effect"], ToolAnnotations> = {
  reads: { readOnlyHint: true },
  adds: { readOnlyHint: false, destructiveHint: false },
  changes: { readOnlyHint: false, destructiveHint: true },
};

/** Serves until standard input closes. It needs no token or repository until a tool is called. */
export async function serve(
  context: Context,
  { stdin, stdout }: { stdin: Readable; stdout: Writable },
  version: string,
  mayForce: boolean,
): Promise<void> {
  const closing = new AbortController();
  const tools = variable(context.env, UNATTENDED)
    ? TOOLS.filter(({ preapproved }) => preapproved).map(withoutForce)
    : TOOLS.map((tool) => (mayForce ? tool : withoutForce(tool)));
  const connection: Connection = {
    context: { ...context, wording: toolWording(tools) },
    agents: new Map(),
    closed: closing.signal,
  };
  const served = serveStdio(() => createServer(connection, version, tools), {
    transport: new StdioServerTransport(stdin, stdout),
    onerror: (error) => context.notice?.(error.message),
  });
  try {
    // A file as standard input ends without closing, and a broken pipe closes without ending.
    await Promise.race([once(stdin, "end"), once(stdin, "close")]);
  } finally {
    closing.abort();
    await served.close();
  }
}

/** A client approves a tool whatever its arguments, so this is the only way to approve one and not its forcing. */
function withoutForce(tool: Tool): Tool {
  const { force: _, ...parameters } = tool.parameters;
  return { ...tool, parameters };
}

function createServer(connection: Connection, version: string, tools: readonly Tool[]): McpServer {
  const server = new McpServer({ name: "readyq", version }, { instructions: INSTRUCTIONS });
  for (const tool of tools) {
    server.registerTool(
      tool.name,
      { description: tool.description, inputSchema: schemaOf(tool), annotations: HINTS[tool.effect] },
      (given, { mcpReq: { _meta, signal } }) => answer(connection, tool, { given, meta: _meta, signal }),
    );
  }
  return server;
}

/** It lets everything through, since the verbs accept more than it lists and explain their refusals better. */
function schemaOf(tool: Tool): StandardSchemaWithJSON<Given, Given> {
  return {
    "~standard": {
      version: 1,
      vendor: "readyq",
      jsonSchema: { input: () => inputSchemaOf(tool), output: () => inputSchemaOf(tool) },
      validate: (value) => ({ value: value as Given }),
    },
  };
}
