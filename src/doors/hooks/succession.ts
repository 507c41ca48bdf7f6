import { join } from "node:path";
import { digest, readValue, removeValue, writeValue } from "../../adapters/host/value-files.ts";
import { MINUTE } from "../../core/model/time.ts";

// `/clear` and `/resume` end one session and start another in the same client, which does not say that they belong
// together. The next start in the same project is taken to be the successor.

export function awaitSuccessor(stateDir: string, project: string, sessionId: string, now: number): void {
  writeValue(pathOf(stateDir, "ended", project), { sessionId, at: now });
}

/** Makes this session the successor of one that has just ended in the project, and gives that one's id. */
export function succeed(stateDir: string, project: string, sessionId: string, now: number): string | undefined {
  // A session that is resumed speaks for itself again.
  removeValue(pathOf(stateDir, "after", sessionId));
  const path = pathOf(stateDir, "ended", project);
  const ended = readValue<{ sessionId: string; at: number }>(path);
  if (!ended || !removeValue(path) || ended.at < now - MINUTE || ended.sessionId === sessionId) return undefined;
  writeValue(pathOf(stateDir, "after", ended.sessionId), sessionId);
  return ended.sessionId;
}

/** The session that a client has come to since `sessionId`, for a process that it started back then. */
export function presentSession(stateDir: string, sessionId: string): string {
  const chain = new Set([sessionId]);
  for (const id of chain) chain.add(readValue<string>(pathOf(stateDir, "after", id)) ?? id);
  return [...chain].at(-1)!;
}

function pathOf(stateDir: string, kind: "ended" | "after", key: string): string {
  return join(stateDir, "hooks", `${kind}-${digest(key)}`);
}
