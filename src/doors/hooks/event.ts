import type { Readable } from "node:stream";
import { UserError } from "../../core/model/user-error.ts";
import { HOOK_EVENTS, type ClientHooks, type HookEventName } from "../../drivers/clients/client.ts";

/** The parts of a client's input that readyq uses. The transcript, the prompt and an error's details are not among them. */
export interface HookEvent {
  name: HookEventName;
  sessionId?: string;
  /** Set inside a subagent. */
  subagentId?: string;
  cwd?: string;
  /** A start's source, an end's reason or a failure's kind. */
  cause?: string;
  tool: string;
  /** Empty unless the tool is a shell. */
  command: string;
  response: unknown;
}

/** `given` is the event's name from the command line. Null for an event that needs nothing done, such as `Stop`. */
export function readEvent(
  input: string,
  given: string | undefined,
  { events, shellTool }: ClientHooks,
): HookEvent | null {
  const fields = input.trim() === "" && given !== undefined ? {} : parseObject(input);
  const named = text(fields.hook_event_name) ?? given;
  if (named === undefined) throw new UserError("bad-input", "The hook's input has no hook_event_name.");
  const wanted = named.replace(/[-_]/g, "").toLowerCase();
  const name = HOOK_EVENTS.find((event) => [event, events[event]].some((one) => one?.toLowerCase() === wanted));
  if (name === undefined) return null;

  // Accounts of Claude Code differ on which field holds a failure's kind.
  const cause = text(fields.source ?? fields.reason ?? fields.error_type ?? fields.error);
  const tool = text(fields.tool_name) ?? "";
  const command = (fields.tool_input as { command?: unknown } | null | undefined)?.command;
  return {
    name,
    sessionId: text(fields.session_id),
    subagentId: text(fields.agent_id),
    cwd: text(fields.cwd),
    // Copilot CLI has a word of its own for a start.
    cause: cause === "new" ? "startup" : cause,
    tool,
    command: (tool === shellTool && text(command)) || "",
    response: fields.tool_response ?? fields.tool_result,
  };
}

function parseObject(input: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(input.trim());
    if (typeof value === "object" && value !== null) return value as Record<string, unknown>;
  } catch {
    // The parser's message would quote the input.
  }
  throw new UserError(
    "bad-input",
    "Expected a client's event as a JSON object on standard input. To see a briefing, try `readyq hook SessionStart`.",
  );
}

function text(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

/** A client writes its input at once. One that leaves the pipe open must not be waited for. */
const LONGEST_WAIT = 2000;

/** What a client has written to a hook's standard input. */
export function readHookInput(stdin: Readable & { isTTY?: boolean }): Promise<string> {
  if (stdin.isTTY) return Promise.resolve("");
  return new Promise((resolve) => {
    let text = "";
    const finish = (): void => {
      clearTimeout(timer);
      stdin.destroy();
      resolve(text);
    };
    // On a busy machine the timer can come due with input still unread, which one more turn of the loop takes in.
    const timer = setTimeout(() => setImmediate(finish), LONGEST_WAIT);
    stdin.setEncoding("utf8").on("data", (part: string) => (text += part));
    stdin.on("end", finish).on("error", finish);
  });
}

const COMMAND =
  /\breadyq\b[^\n;|&]{0,200}? (?:(?:claim|attach|close|handoff|ask|release)\b|next\b[^\n;|&]{0,200}--claim)(.{0,200})/;
const MCP_TOOL = /readyq.*(?:claim|attach|next|close|hand|_ask|release)/;

/**
 * Null unless the tool call may have begun or ended a claim. Then, the task's number if it shows. Where GraphQL is
 * refused there is no mirror to find claims in, so this is all that the hooks have to go by.
 */
export function claimHintIn({ tool, command, response }: HookEvent): { number?: number } | null {
  const rest = COMMAND.exec(command)?.[1];
  if (rest === undefined && !MCP_TOOL.test(tool)) return null;
  const typed = /^ +["']?#?([1-9]\d{0,8})(?![\d>])/.exec(rest ?? "");
  const printed = JSON.stringify(response) ?? "";
  // A notice about another task may come before the line that tells of the claim.
  const found = typed ?? /Claimed #([1-9]\d{0,8})\b/.exec(printed) ?? /#([1-9]\d{0,8})\b/.exec(printed);
  return found ? { number: Number(found[1]) } : {};
}
