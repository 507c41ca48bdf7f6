// Under `pull-requests.stack`: which pull request targets the branch of which, and where the work of a stacked task has
// got to. GitHub links no issue to a pull request that targets another branch than the default, so it closes none.
import type { Facts } from "../../../core/graph/facts.ts";
import { firstStackedClaim } from "../../../core/graph/record/work.ts";
import { append } from "../../../core/graph/structures/append.ts";
import { isTrunk, type Trunks } from "../../../core/model/branches.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Item, Time } from "../../../core/model/item.ts";
import { withLinksTo } from "./read-texts.ts";

interface Stacked {
  facts: Facts[];
  /** The branches whose pull requests, closed ones too, a verdict turns on. */
  branchesWanted: string[];
  historyWanted: Id[];
}

/** Where work that targets a branch goes, once the pull requests that have been merged are passed over. */
interface Destination {
  base: string;
  /** The pull request from `base`, open or rejected. */
  on: Item | null;
  via: Id[];
}

interface Closing {
  /** The pull requests that close an issue, in any state. */
  pullsOf: (issue: Item) => readonly Item[];
  closesAny: (pull: Item) => boolean;
}

export function withStacks(all: readonly Facts[], { pullsOf, closesAny }: Closing, trunks: Trunks): Stacked {
  const facts = new Map(all.map((one) => [one.item.id, one]));
  const tasks = all.filter(({ item, local }) => local && item.kind === "issue" && item.status === "open");
  const closing = new Set(tasks.flatMap(({ item }) => pullsOf(item)));
  const awaited = new Set(tasks.flatMap(({ reading }) => reading.links.blockedBy));
  const bases = new Set(tasks.flatMap(({ work }) => work.ledger.turns.flatMap(({ claim }) => claim?.base ?? [])));
  const byBranch = new Map<string, Item[]>();
  for (const { item, local } of all) if (local && item.pull?.fork === false) append(byBranch, item.pull.branch, item);
  const wanted = new Set<string>();
  const historyWanted: Id[] = [];

  /** A pull request that was closed before `since` does not count, and with Infinity no closed one does. */
  function follow(branch: string, since: Time, via: Id[] = []): Destination {
    if (isTrunk(trunks, branch)) return { base: branch, on: null, via };
    const pulls = (byBranch.get(branch) ?? []).toSorted((a, b) => a.number! - b.number!);
    // A release's pull request closes no task, and must not hold up all that targets its branch.
    const open = pulls.find((one) => one.status === "open" && (closing.has(one) || awaited.has(one.id)));
    if (open) return { base: branch, on: open, via };
    if (since < Infinity) wanted.add(branch);
    const closed = pulls
      .filter(({ id, closedAt }) => closedAt !== null && closedAt >= since && !via.includes(id))
      .filter((one) => closesAny(one) || bases.has(branch));
    const merged = closed.findLast(({ status }) => status === "merged");
    if (!merged) return { base: branch, on: closed.at(-1) ?? null, via };
    return follow(merged.pull!.base!, merged.closedAt!, [...via, merged.id]);
  }

  function link(pull: Item, since: Time): void {
    const { base, on, via } = follow(pull.pull!.base!, since);
    if ((on === null && via.length === 0) || on === pull) return;
    const linked = withLinksTo(facts.get(pull.id)!, "blockedBy", on ? [...via, on.id] : via, { in: "base" });
    facts.set(pull.id, { ...linked, stacked: { base, on: on?.id ?? null } });
  }

  function land(task: Facts, pull: Item): void {
    const { reopened, history, id } = task.item;
    if (reopened && history === null) historyWanted.push(id);
    if (history?.toggled.some(({ open, at }) => open && at >= pull.closedAt!)) return;
    const { base, on, via } = follow(pull.pull!.base!, pull.closedAt!);
    const done = isTrunk(trunks, base);
    const merged = { pull: pull.id, branch: done ? base : pull.pull!.base!, done, at: pull.closedAt!, via };
    const isUnlinked = base === trunks.default && (via.length > 0 || !pull.native.closes.includes(id));
    facts.set(id, { ...task, merged: { ...merged, ...(on && { carrier: on.id }), ...(isUnlinked && { isUnlinked }) } });
  }

  for (const task of tasks) {
    // Only for work that readyq itself stacked is a closed pull request known to be the one that it was built on.
    const since = firstStackedClaim(task.work.ledger)?.at ?? Infinity;
    const pulls = pullsOf(task.item);
    for (const pull of pulls)
      if (pull.status === "open" && !pull.pull!.fork && !facts.get(pull.id)!.stacked) link(pull, since);
    const merges = pulls.filter(
      ({ status, closedAt, pull }) => status === "merged" && closedAt! >= since && !pull!.fork,
    );
    const last = merges.sort((a, b) => a.closedAt! - b.closedAt! || a.number! - b.number!).at(-1);
    if (last) land(task, last);
  }
  return { facts: [...facts.values()], branchesWanted: [...wanted].sort(), historyWanted };
}
