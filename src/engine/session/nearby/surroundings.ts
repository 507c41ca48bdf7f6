// Which items a verdict on one task rests on, and when those are not enough to tell.
//
// `renew`, `plan`, `check`, `note`, `summarize` and `close` read only these, and so does a claim with no mirror. The
// command syncs instead, and a machine with no mirror lists every open issue, when:
// - it claims or closes, and no queue briefing is posted, none of its tasks is left, or over 300 items have changed since;
// - the task or an ancestor has a link that leaves no backlink on GitHub: by a plan's id or a title, as `issue 12`,
//   inside a range, in a title or through a duplicate (`renew` learns of a new one only once the Action has run);
// - the task or an ancestor has a blocked label that nothing here explains;
// - the task names its files and is being claimed, or it is handed off or released;
// - an ancestor is in another repository, or an outsider's text may hold the task back;
// - there are more items than `MOST_ITEMS` in nearby-reader.ts, or the token may not list the collaborators.
import type { Backlinks } from "../../../adapters/github/github.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import { verdictInputs, type Queue } from "../../../core/graph/queue.ts";
import { isIn, type Id } from "../../../core/model/id.ts";
import { hasLabel } from "../../../core/model/item.ts";
import { couldExist } from "../../sync/fetch/referenced.ts";
import { ancestry, concernTest, linkedFrom, stackInputs } from "../related-items.ts";

export interface Surroundings {
  /** The tasks whose verdicts must be right. */
  judged: Id[];
  /** Those and their ancestors. Whatever refers to one of them may hold it back. */
  lineage: Id[];
  /** Everything to read, the lineage included. */
  items: Id[];
  /** The branches of stacks whose pull requests are to be read too. */
  branches?: string[];
}

/**
 * The surroundings as far as `queue` shows them, so they grow as more is read. With `closing`, the tasks that closing
 * this one could free are judged too.
 */
export function surroundingsOf(
  queue: Queue,
  task: Id,
  closing: boolean,
  backlinks: ReadonlyMap<Id, Backlinks | null> = new Map(),
  concerning: Iterable<Id> = [],
): Surroundings {
  const isOpen = (id: Id): boolean => queue.verdict(id) !== undefined && queue.facts(id)!.item.status === "open";
  const parent = queue.verdict(task)?.parent;
  const below = new Set(closing ? [task, ...queue.dependents(task)].filter(isOpen) : []);
  for (const id of below) for (const child of queue.children(id).filter(isOpen)) below.add(child);
  const asked = [task, ...below, ...(closing && parent && isOpen(parent) ? [parent] : [])];
  const stacks = asked.map((id) => stackInputs(queue, id));
  const judged = [...new Set([...asked, ...stacks.flatMap(({ blockers }) => blockers)])];
  const lineage = [...new Set(judged.flatMap((id) => ancestry(queue, id)))];

  const linked = lineage.flatMap((id) => {
    const { blockedBy = [], duplicateOf } = queue.facts(id)?.item.native ?? {};
    return [...blockedBy, duplicateOf, ...linkedFrom(queue, id), ...(backlinks.get(id)?.mentions ?? [])];
  });
  const originals = judged
    .flatMap((id) => verdictInputs(queue, id))
    .flatMap((id) => [id, queue.facts(id)?.item.native.duplicateOf]);
  const relatives = judged.flatMap((id) => [
    ...(queue.facts(id)?.item.native.children ?? []),
    ...(backlinks.get(id)?.blocks ?? []),
    ...(queue.facts(id)?.work.ledger.turns.length ? (backlinks.get(id)?.unmerged ?? []) : []),
    ...(queue.facts(id)?.work.closedPulls ?? []),
    ...queue.children(id),
    ...queue.dependents(id),
    ...queue.closers(id).map((closer) => closer.id),
    ...prioritySources(queue, id),
  ]);
  const near = [
    ...lineage,
    ...linked,
    ...originals,
    ...relatives,
    ...stacks.flatMap(({ tasks }) => tasks),
    ...concerning,
  ].filter((id) => id != null);
  const far = near.flatMap((id) => foreignEnds(queue.snapshot.repo, queue.facts(id)));
  const branches = [...new Set(stacks.flatMap((stack) => stack.branches))];
  return { judged, lineage, branches, items: [...new Set([...near, ...far])].filter(couldExist) };
}

/** What an item's text holds back in other repositories. After a rename or a transfer, that may be an issue of this one. */
export function foreignEnds(repo: string, facts: Facts | undefined): Id[] {
  if (!facts) return [];
  const { links, closes, order } = facts.reading;
  const ends = [...links.blocks, ...links.children, ...links.parent, ...closes, ...order.map(({ blocked }) => blocked)];
  return ends.filter((id) => !isIn(repo, id));
}

/** The chain of waiting tasks along which this one takes on a priority. */
function prioritySources(queue: Queue, task: Id): Id[] {
  const priority = queue.verdict(task)?.priority;
  const chain = new Set([task]);
  for (const id of chain) {
    const next = queue.dependents(id).find((other) => queue.verdict(other)?.priority === priority);
    if (next && queue.facts(id)?.priority !== priority) chain.add(next);
  }
  return [...chain].some((id) => queue.facts(id)?.priority === priority) ? [...chain] : [];
}

/** Whether a verdict could turn on something beyond the surroundings, all of which `queue` must hold. */
export function isInDoubt(queue: Queue, { judged, lineage, items }: Surroundings): boolean {
  const { repo, settings, facts } = queue.snapshot;
  const line = lineage.flatMap((id) => queue.facts(id) ?? []);
  const ends = items.flatMap((id) => foreignEnds(repo, queue.facts(id)));
  if (line.length < lineage.length || ends.some((id) => !queue.facts(id))) return true;

  const isUnclear = ({ item, reading }: Facts): boolean =>
    // A blocked label that nothing here explains may be a hold, or readyq's word of a blocker that has no backlink.
    (hasLabel(item, settings.labels.blocked) && queue.verdict(item.id)!.state !== "blocked") ||
    reading.named.some(({ name, binding }) => name !== null && binding) ||
    // A blocker may have been transferred, or its fix may have landed on one of the done branches.
    queue
      .blockers(item.id)
      .some(({ status }) => status === "missing" || (status === "open" && settings.doneBranches.length > 0));
  const concerns = concernTest(line);
  // What an outsider's text holds back turns on its author's other issues and on its edit history.
  const isOutsiders = (one: Facts): boolean =>
    !one.trusted && one.item.kind === "issue" && !judged.includes(one.item.id) && (line.includes(one) || concerns(one));
  return (
    line.some((one) => one.item.status === "open" && isUnclear(one)) ||
    facts.some(
      (one) => one.item.status === "open" && (one.accepted || (blocksByName(one) && concerns(one)) || isOutsiders(one)),
    )
  );
}

/** A plan's id or a title leaves no backlink, and only the whole repository tells which issue it means. */
function blocksByName({ reading }: Facts): boolean {
  return reading.named.some(({ type, name }) => type === "blocks" && name !== null);
}
