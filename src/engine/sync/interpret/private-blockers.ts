import type { Facts } from "../../../core/graph/facts.ts";
import type { Item } from "../../../core/model/item.ts";
import { isPrivateBlocker, privateBlockersIn } from "../../../core/text/edit/private-blocker.ts";

/**
 * A line that stands for a private blocker is an unlinked blocker only to a token that cannot see the native link.
 * To one that can, the link says it all.
 */
export function withoutSeenPrivateBlockers(facts: Facts, items: readonly Item[]): Facts {
  const { item, reading } = facts;
  if (!reading.named.some(isPrivateBlocker)) return facts;
  const seen = items.filter(({ id }) => item.native.blockedBy.includes(id)).map(({ nodeId }) => nodeId);
  const meant = privateBlockersIn(item.body);
  if (meant.length === 0 || !meant.every((nodeId) => seen.includes(nodeId))) return facts;
  return { ...facts, reading: { ...reading, named: reading.named.filter((link) => !isPrivateBlocker(link)) } };
}
