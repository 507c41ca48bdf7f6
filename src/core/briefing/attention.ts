import { subjectsOf } from "../graph/states/attention.ts";
import { mayName } from "../graph/reasons/disclose.ts";
import type { Attention, Queue } from "../graph/queue.ts";
import { textSource } from "../graph/facts.ts";

/**
 * What needs attention, for a list with little room. Blockers that may not be named would each give the same sentence,
 * so an item has one entry for them all. Untrusted items go last, or a stranger's links could crowd out the rest.
 */
export function attentionToList(queue: Queue): Attention[] {
  const seen = new Set<string>();
  const distinct = queue.attention().filter((entry) => {
    if (!("blocker" in entry) || mayName(queue, entry.blocker.standsFor, textSource(entry.blocker))) return true;
    const key = `${entry.kind} ${entry.id}`;
    return !seen.has(key) && seen.add(key);
  });
  const isTrusted = (entry: Attention): boolean => subjectsOf(entry).some((id) => queue.facts(id)?.trusted);
  return [...distinct.filter(isTrusted), ...distinct.filter((entry) => !isTrusted(entry))];
}
