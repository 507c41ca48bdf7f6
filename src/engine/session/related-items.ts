// Which items bear on a task, for the readers that fetch only the part of the graph around it.
import { isTrustedReading, trustedLinks, type Facts } from "../../core/graph/facts.ts";
import type { Id } from "../../core/model/id.ts";
import type { Item } from "../../core/model/item.ts";
import { idAt } from "../../core/graph/nodes.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { keyOfName, keyOfNumber, keysOfTitle } from "../../core/text/issue-names.ts";
import { trunksOf } from "../../core/graph/snapshot.ts";
import { isTrunk } from "../../core/model/branches.ts";

/** The task and its ancestors. */
export function ancestry(queue: Queue, task: Id): Id[] {
  const ids = new Set([task]);
  for (const id of ids) {
    const facts = queue.facts(id);
    if (!facts) continue;
    const [written] = trustedLinks(facts, "parent");
    for (const parent of [facts.item.id, facts.item.native.parent, written, queue.verdict(id)?.parent])
      if (parent) ids.add(parent);
  }
  return [...ids];
}

export function linkedFrom(queue: Queue, id: Id): Id[] {
  const facts = queue.facts(id);
  if (facts?.item.status !== "open") return [];
  const { blockedBy, children, blocks } = facts.reading.links;
  return [...blockedBy, ...facts.reading.stackedOn, ...(isTrustedReading(facts) ? [...children, ...blocks] : [])];
}

/** The keys of every name that may mean this item. */
export function keysOfItem({ title, number }: Item): string[] {
  return [...keysOfTitle(title), keyOfNumber(number)];
}

/** Whether an item's text or title, if it is trusted, says something of one of `lineage`. */
export function concernTest(lineage: readonly Facts[]): (facts: Facts) => boolean {
  const ids = new Set(lineage.map(({ item }) => item.id));
  const namesIn = ({ reading }: Facts): string[] =>
    reading.named.flatMap(({ name }) => (name ? [keyOfName(name)] : []));
  const titles = new Set(lineage.flatMap(({ item }) => keysOfItem(item)));
  const names = new Set(lineage.flatMap(namesIn));
  return (facts) => {
    const { item, reading } = facts;
    const { links, closes, order } = reading;
    const linked = [...links.blocks, ...links.children, ...links.parent, ...closes, ...item.native.closes];
    return (
      [...linked, ...order.map(({ blocked }) => blocked)].some((id) => ids.has(id)) ||
      namesIn(facts).some((key) => titles.has(key)) ||
      (names.size > 0 && keysOfTitle(item.title).some((key) => names.has(key)))
    );
  };
}

/** What a verdict under `pull-requests.stack` also rests on, as far as `queue` shows it. */
export interface StackInputs {
  /** The open blockers, own and inherited, the pull requests below, and their tasks. Their states must be right. */
  blockers: Id[];
  /** The tasks of the pull requests further down. */
  tasks: Id[];
  /** The branches that those pull requests target, from which no open one is known. */
  branches: string[];
}

export function stackInputs(queue: Queue, task: Id): StackInputs {
  const { snapshot } = queue;
  if (snapshot.settings.pullRequests.stack === 0) return { blockers: [], tasks: [], branches: [] };
  const blockers = ancestry(queue, task)
    .flatMap((id) => queue.blockers(id))
    .flatMap(({ status, standsFor }) =>
      status === "open" || status === "landed" ? (queue.verdict(standsFor)?.id ?? []) : [],
    );
  // The claims on its tasks tell whether a pull request was stacked.
  blockers.push(...queue.closes(task));
  const own = [task, ...blockers].flatMap((id) => [
    id,
    ...queue.closers(id).map((closer) => closer.id),
    ...(queue.facts(id)?.work.closedPulls ?? []),
  ]);
  const pulls = new Set(own.flatMap((id) => queue.facts(id) ?? []).filter(({ item }) => item.pull));
  const branches = new Set<string>();
  for (const { item } of pulls) {
    const { base } = item.pull!;
    if (base === undefined || item.status === "unmerged" || isTrunk(trunksOf(snapshot), base)) continue;
    const below = snapshot.facts.filter(({ local, item: { pull } }) => local && pull?.branch === base && !pull.fork);
    for (const one of below) pulls.add(one);
    if (!below.some((one) => one.item.status === "open")) branches.add(base);
  }
  const tasks = [...pulls].flatMap(({ item, reading }) => [...item.native.closes, ...reading.closes]);
  const { nodes, stacks } = queue.graph;
  const below = stacks.get(nodes.find(task))?.below.map((node) => idAt(nodes, node)) ?? [];
  const issues = blockers.filter((id) => queue.facts(id)!.item.kind === "issue");
  return { blockers: [...new Set([...issues, ...below])], tasks: [...new Set(tasks)], branches: [...branches] };
}
