import { createHash } from "node:crypto";
import type { Item } from "../../../core/model/item.ts";
import type { Ledger } from "../../../core/graph/record/ledger.ts";

/** Ticking a checkbox leaves it the same. */
export function digestOf({ title, body }: Item): string {
  return createHash("sha256")
    .update(JSON.stringify([title, body.replace(/\[[xX]\]/g, "[ ]")]))
    .digest("base64url");
}

/**
 * Whether its live claim was made while it was trusted and read as it does now. A caller that knows of acceptance only
 * by the ready label needs this, since a claim takes that label away.
 */
export function isVouchedFor(item: Item, { turns }: Ledger): boolean {
  const { claim, ending } = turns.at(-1) ?? {};
  return claim?.vouches !== undefined && !ending && claim.vouches === digestOf(item);
}
