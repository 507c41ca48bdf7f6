import { createHash } from "node:crypto";
import type { Item } from "../../../core/model/item.ts";
import type { Ledger } from "../../../core/graph/record/ledger.ts";

/** A digest of the title and body, which ticking a checkbox does not change. */
export function digestOf({ title, body }: Item): string {
  return createHash("sha256")
    .update(JSON.stringify([title, body.replace(/\[[xX]\]/g, "[ ]")]))
    .digest("base64url");
}

/**
 * Whether the item's live claim was made on this same text while it was trusted. A caller that knows of acceptance only
 * by the ready label needs this, since a claim removes that label.
 */
export function isVouchedFor(item: Item, { turns }: Ledger): boolean {
  const { claim, ending } = turns.at(-1) ?? {};
  return claim?.vouches !== undefined && !ending && claim.vouches === digestOf(item);
}
