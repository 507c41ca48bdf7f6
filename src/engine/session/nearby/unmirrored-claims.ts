// The hooks find an agent's claims in the mirror. Those that were made on a machine with none are noted here.
import { join } from "node:path";
import { digest, listValues, removeOlder, removeValue, writeValue } from "../../../adapters/host/value-files.ts";
import type { Task } from "../../../core/model/task.ts";
import { DAY } from "../../../core/model/time.ts";
import { locate, stateDirOf, type Context } from "../context.ts";

type Claimed = Pick<Task, "number" | "claim">;

function folderOf(context: Context): string {
  return join(stateDirOf(context), "unmirrored-claims", digest(locate(context).mirrorPath));
}

export function unmirroredClaims(context: Context): Claimed[] {
  return listValues<Claimed>(folderOf(context)).map(({ value }) => value);
}

/** With no claim, the task's note is removed. */
export function noteUnmirroredClaim(context: Context, { number, claim }: Claimed): void {
  const path = join(folderOf(context), String(number));
  if (!claim) return void removeValue(path);
  try {
    writeValue(path, { number, claim });
    removeOlder(folderOf(context), Date.now() - DAY);
  } catch {
    // The claim stands on GitHub, whether or not the state folder can be written.
  }
}
