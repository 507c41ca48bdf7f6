import type { HookEvent } from "./event.ts";

const COMMAND =
  /\breadyq\b[^\n;|&]{0,200}? (?:(?:claim|attach|close|handoff|release)\b|next\b[^\n;|&]{0,200}--claim)(.{0,200})/;
const MCP_TOOL = /readyq.*(?:claim|attach|next|close|hand|release)/;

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
