// The line that stands in a public body for a blocker in a private repository, whose name it must not give away.
import type { NamedLink } from "../../graph/facts.ts";
import { withLine, withoutLines, type Page } from "./lines.ts";

const STATEMENT = "Blocked by an issue in a private repository";
const LINE = new RegExp(String.raw`^${STATEMENT} <!-- readyq:private ([\w=+/-]+) -->`, "gm");

/** By `nodeId`, a run that can see the native link matches the line to it. It is null if the blocker was never read. */
function lineFor(nodeId: string | null): string {
  return `${STATEMENT} ${markOf(nodeId ?? "unread")}`;
}

function markOf(nodeId: string): string {
  return `<!-- readyq:private ${nodeId} -->`;
}

export function isPrivateBlocker({ line, origin }: NamedLink): boolean {
  return origin === undefined && line.startsWith(STATEMENT);
}

export function privateBlockersIn(body: string): string[] {
  return Array.from(body.matchAll(LINE), ([, nodeId]) => nodeId!);
}

/** Null if no place for the line will do. */
export function withPrivateBlocker(page: Page, body: string, nodeId: string | null): string | null {
  if (privateBlockersIn(body).includes(nodeId ?? "unread")) return body;
  return withLine(body, lineFor(nodeId), (edited) => page.read(edited).named.some(isPrivateBlocker));
}

/** `body` with the lines of `old` that it has lost. For a token that cannot see the link, nothing else holds the task. */
export function withPrivateBlockersOf(page: Page, old: string, body: string): string {
  const lost = privateBlockersIn(old).filter((nodeId) => !privateBlockersIn(body).includes(nodeId));
  return lost.reduce(
    (text, nodeId) => withPrivateBlocker(page, text.replace(markOf(nodeId), ""), nodeId) ?? text,
    body,
  );
}

export function withoutPrivateBlocker(body: string, nodeId: string): string {
  return withoutLines(body, (line) => line === lineFor(nodeId));
}
