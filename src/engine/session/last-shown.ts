// The text that an edit with no `base` started from: what `show` last gave the same caller.
import type { Item } from "../../core/model/item.ts";
import { SESSION_VARIABLES } from "../../adapters/host/agent.ts";
import { keepShown, recallShown, type ShownText } from "../../adapters/host/saved-texts.ts";
import { stateDirOf, type Context } from "./context.ts";

export interface Reader extends Context {
  /**
   * It edits in a form, and names the text that the form started from. So what it is shown need not be remembered, and
   * a line that its edit lacks was taken out on purpose.
   */
  sendsBase?: boolean;
}

export function noteShown(context: Reader, item: Item, text: ShownText): void {
  if (!context.sendsBase) keepShown(stateDirOf(context), keyOf(context, item), text);
}

export function lastShown(context: Context, item: Item): ShownText | undefined {
  return recallShown(stateDirOf(context), keyOf(context, item));
}

/** `show` takes no agent's name, so callers are told apart by their environment. A server's callers count as one. */
function keyOf({ env, remote }: Context, { url }: Item): string {
  const caller = remote ? null : ["READYQ_AGENT", ...Object.values(SESSION_VARIABLES)].map((name) => env[name] ?? "");
  return JSON.stringify([url, caller]);
}
