import type { CallToolResult } from "@modelcontextprotocol/server";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError } from "../../core/model/user-error.ts";
import { Caller, type Connection } from "./caller.ts";
import { nextStep, reword } from "./reword.ts";
import { readArguments, type Input, type Tool } from "./tool.ts";

export interface Call {
  given: Input;
  /** The `threadId` of the request's metadata. */
  thread: unknown;
  /** Aborts when the client stops waiting, and will drop the result. */
  signal: AbortSignal;
}

/** Runs a tool. A failure is a result too, so that the agent reads it. */
export async function answer(connection: Connection, tool: Tool, call: Call): Promise<CallToolResult> {
  let caller: Caller | undefined;
  let text: string;
  let isError = false;
  try {
    const input = readArguments(tool, call.given);
    caller = new Caller(connection, input.agent, call.thread);
    caller.moveTo(input.folder);
    text = await tool.run(caller, input);
  } catch (error) {
    text = describeFailure(explainStorage(error));
    isError = true;
  }
  if (call.signal.aborted) {
    // Otherwise a claim that the agent knows nothing of would be kept for it.
    if (tool.effect !== "reads")
      caller?.claims.tellLater(`Your cancelled ${tool.name} call ran on: ${text.split("\n")[0]}`);
    return { content: [] };
  }
  // News of a lost claim comes first, as it makes the rest moot.
  const notices = new Set([...(caller?.claims.takeNews() ?? []), ...(caller?.notices ?? [])]);
  const parts = [...[...notices].map((notice) => `Notice: ${reword(notice)}`), text];
  return { content: [{ type: "text", text: parts.join("\n\n") }], ...(isError && { isError }) };
}

function describeFailure(error: unknown): string {
  if (!(error instanceof UserError)) {
    console.error(error);
    return `readyq failed: ${String(error)}. Try once more, and tell the user if it fails again.`;
  }
  const message = reword(error.message);
  return `${message} ${nextStep(error.code, message)}`.trimEnd();
}
