// A deleted comment leaves no trace on GitHub. So the machine that made a claim notes it, and can tell the agent.
import { join } from "node:path";
import type { ClaimEntry } from "../../core/graph/record/entry.ts";
import type { Item } from "../../core/model/item.ts";
import { fileName, readValue, removeOlder, removeValue, writeValue } from "../../adapters/host/hook-files.ts";
import { DAY } from "../../core/model/time.ts";
import { stateDirOf, type Context } from "../session/context.ts";

const KEPT_FOR = 30 * DAY;

/** The claims on this task that agents on this machine made, and have not been seen to end. */
export function readOwnClaims(context: Context, item: Item): ClaimEntry[] {
  return context.remote ? [] : (readValue<ClaimEntry[]>(pathOf(context, item)) ?? []);
}

export function writeOwnClaims(context: Context, item: Item, claims: readonly ClaimEntry[]): void {
  if (context.remote) return;
  const path = pathOf(context, item);
  try {
    if (claims.length === 0) removeValue(path);
    else writeValue(path, claims);
    removeOlder(join(path, ".."), Date.now() - KEPT_FOR);
  } catch {
    // The claim stands on GitHub, whether or not the state folder can be written.
  }
}

function pathOf(context: Context, { url, nodeId }: Item): string {
  return join(stateDirOf(context), "claims", fileName(`${new URL(url).host} ${nodeId}`));
}
