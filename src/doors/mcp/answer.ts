import type { CallToolResult } from "@modelcontextprotocol/server";
import { word, type Wording } from "../../core/model/message.ts";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError } from "../../core/model/user-error.ts";
import { Caller, type CallMeta, type Connection } from "./caller.ts";
import { readArguments, type Tool } from "./tool.ts";
import type { Given } from "../../verbs/declare/field.ts";

export interface Call {
  given: Given;
  meta: CallMeta;
  /** Aborts when the client stops waiting, and will drop the result. */
  signal: AbortSignal;
}

/** Runs a tool. A failure is a result too, so that the agent reads it. */
export async function answer(connection: Connection, tool: Tool, call: Call): Promise<CallToolResult> {
  const { wording } = connection.context;
  let caller: Caller | undefined;
  let text: string;
  let isError = false;
  try {
    const { agent, folder, ...input } = readArguments(tool, call.given);
    caller = new Caller(connection, agent, call.meta);
    caller.moveTo(folder);
    text = await tool.run(caller, input);
  } catch (error) {
    text = describeFailure(explainStorage(error), wording);
    isError = true;
  }
  if (call.signal.aborted) {
    // Otherwise a claim that the agent knows nothing of would be kept for it.
    if (tool.effect !== "reads")
      caller?.claims.tellLater(`Your cancelled ${tool.name} call ran on: ${text.split("\n")[0]}`);
    return { content: [] };
  }
  // News of a lost claim comes first, as it makes the rest moot.
  const notices = [...(caller?.claims.takeNews() ?? []), ...(caller?.notices ?? [])];
  const parts = [...new Set(notices.map((notice) => `Notice: ${word(notice, wording)}`)), text];
  return { content: [{ type: "text", text: parts.join("\n\n") }], ...(isError && { isError }) };
}

const FOR_THE_USER = "No tool can mend this. Ask the user to, in this MCP server's settings, and to restart it.";

function describeFailure(error: unknown, wording: Wording): string {
  if (!(error instanceof UserError)) {
    console.error(error);
    return `readyq failed: ${String(error)}. Try once more, and tell the user if it fails again.`;
  }
  const isSetting = error.code === "bad-token" || error.code === "no-repository" || error.field === "repo";
  return word(isSetting ? error.followedBy(FOR_THE_USER).text : error.text, wording);
}
