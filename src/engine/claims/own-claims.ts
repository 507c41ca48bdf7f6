// A deleted comment leaves no trace on GitHub. So the machine that made a claim notes it, and can tell the agent.
import { join } from "node:path";
import type { ClaimEntry } from "../../core/graph/record/entry.ts";
import type { Item } from "../../core/model/item.ts";
import { fileName, readValue, removeOlder, removeValue, writeValue } from "../../adapters/host/hook-files.ts";
import { DAY } from "../../core/model/time.ts";
import { stateDirOf, type Where } from "../session/context.ts";

const KEPT_FOR = 30 * DAY;

/** The claims on this task that agents on this machine made, and have not been seen to end. */
export function readOwnClaims(where: Where, item: Item): ClaimEntry[] {
  return where.remote ? [] : (readValue<ClaimEntry[]>(pathOf(where, item)) ?? []);
}

export function writeOwnClaims(where: Where, item: Item, claims: readonly ClaimEntry[]): void {
  if (where.remote) return;
  const path = pathOf(where, item);
  try {
    if (claims.length === 0) removeValue(path);
    else writeValue(path, claims);
    removeOlder(join(path, ".."), Date.now() - KEPT_FOR);
  } catch {
    // The claim stands on GitHub, whether or not the state folder can be written.
  }
}

function pathOf(where: Where, { url, nodeId }: Item): string {
  return join(stateDirOf(where), "claims", fileName(`${new URL(url).host} ${nodeId}`));
}
