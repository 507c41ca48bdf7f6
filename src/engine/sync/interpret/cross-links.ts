// What one item's text or state says about another, written into the facts of the item that it concerns.
import { isTrustedReading, type Facts } from "../../../core/graph/facts.ts";
import { compareIds, type Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import { lazy } from "../../../core/graph/structures/lazy.ts";
import { withLinksTo } from "./read-texts.ts";
import { isPrivateBlocker, privateBlockersIn } from "../../../core/text/edit/private-blocker.ts";
import { isTrunk, type Trunks } from "../../../core/model/branches.ts";

export function isMergedElsewhere({ status, pull }: Item, defaultBranch: string | undefined): boolean {
  return status === "merged" && defaultBranch !== undefined && (pull?.base ?? defaultBranch) !== defaultBranch;
}

/** `historyWanted` lists the reopened issues whose history would tell whether that was after a merge. */
export function withCrossLinks(all: readonly Facts[], branches: Trunks): { facts: Facts[]; historyWanted: Id[] } {
  const facts = [...all];
  const places = lazy(() => new Map(all.map(({ item }, place) => [item.id, place])));
  const find = (id: Id): Facts | undefined => facts[places().get(id) ?? -1];
  const put = (changed: Facts): void => void (facts[places().get(changed.item.id)!] = changed);
  const historyWanted: Id[] = [];

  function stack({ item, reading, origins }: Facts): void {
    for (const id of reading.stackedOn) {
      const below = find(id)?.item;
      if (below?.kind !== "pr" || below.status === "unmerged") continue;
      put(withLinksTo(find(item.id)!, "blockedBy", [id], origins?.[id]));
    }
  }

  function order({ item, reading }: Facts): void {
    for (const { blocked, blocker } of reading.order) {
      const child = find(blocked);
      if (!child?.local) continue;
      const isChild =
        child.item.native.parent === item.id ||
        child.reading.links.parent.includes(item.id) ||
        reading.links.children.includes(blocked);
      if (isChild) put(withLinksTo(child, "blockedBy", [blocker], { in: "parent", on: item.id }));
    }
  }

  function merge({ item: pull, trusted, reading }: Facts): void {
    // An outsider's closing keywords count if they were there at the merge, since whoever merged saw them.
    const closes = trusted || (pull.pull!.editedAt ?? 0) < pull.closedAt! ? reading.closes : [];
    const branch = pull.pull!.base!;
    const done = isTrunk(branches, branch);
    for (const id of [...pull.native.closes, ...closes]) {
      const task = find(id);
      if (!task?.local || task.item.kind !== "issue" || task.item.status !== "open") continue;
      const { reopened, history, createdAt } = task.item;
      if (reopened && history === null) historyWanted.push(id);
      if (createdAt > pull.closedAt! || history?.toggled.some(({ open, at }) => open && at >= pull.closedAt!)) continue;
      const merged = { pull: pull.id, branch, done, at: pull.closedAt! };
      if (!task.merged || compareMerges(merged, task.merged) > 0) put({ ...task, merged });
    }
  }

  for (const one of all) {
    if (one.reading.stackedOn.length > 0) stack(one);
    if (one.local && isMergedElsewhere(one.item, branches.default)) merge(one);
  }
  // The first list to state a link is named as its source, which must not depend on the order of loading.
  const lists = all.filter(
    (one) => one.reading.order.length > 0 && isTrustedReading(one) && one.item.status === "open",
  );
  lists.sort((a, b) => compareIds(a.item.id, b.item.id)).forEach(order);
  return { facts, historyWanted };
}

type Merge = NonNullable<Facts["merged"]>;

function compareMerges(a: Merge, b: Merge): number {
  return Number(a.done) - Number(b.done) || a.at - b.at || a.pull.localeCompare(b.pull);
}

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
