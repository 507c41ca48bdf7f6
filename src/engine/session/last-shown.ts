// The text that an edit with no `base` started from: what `show` last gave the same caller.
import type { Item } from "../../core/model/item.ts";
import { SESSION_VARIABLES } from "../../adapters/host/agent.ts";
import { keepShown, recallShown, type ShownText } from "../../adapters/host/shown-texts.ts";
import { stateDirOf, type Where } from "./context.ts";

export interface Reader extends Where {
  /** Its edits name the text that they started from, so what it is shown need not be remembered. */
  sendsBase?: boolean;
}

export function noteShown(where: Reader, item: Item, text: ShownText): void {
  if (!where.sendsBase) keepShown(stateDirOf(where), keyOf(where, item), text);
}

export function lastShown(where: Where, item: Item): ShownText | undefined {
  return recallShown(stateDirOf(where), keyOf(where, item));
}

/** `show` takes no agent's name, so callers are told apart by their environment. A server's callers count as one. */
function keyOf({ env, remote }: Where, { url }: Item): string {
  const caller = remote ? null : ["READYQ_AGENT", ...Object.values(SESSION_VARIABLES)].map((name) => env[name] ?? "");
  return JSON.stringify([url, caller]);
}
