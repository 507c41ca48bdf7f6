import { isDeepStrictEqual } from "node:util";
import type { Id } from "../../../core/model/id.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import { toTask } from "../../../core/graph/to-task.ts";
import { latest } from "../../../core/graph/record/work.ts";
import { shownLinks } from "../../../verbs/read/show.ts";

/** The tasks that came, went or changed between two evaluations. A shift in rank alone does not count. */
export function changedIds(before: Queue | undefined, after: Queue): Id[] {
  const changed = after.verdicts.filter((verdict) => !isSame(before?.verdict(verdict.id), verdict));
  const gone = before?.verdicts.filter(({ id }) => after.verdict(id)?.id !== id) ?? [];
  return [...changed, ...gone].map(({ id }) => id);
}

/** `changedIds`, and the tasks that `show` gives differently because of another item, such as a blocker closing. */
export function shownDifferently(before: Queue | undefined, after: Queue): Id[] {
  if (before === after) return [];
  const changed = new Set(changedIds(before, after));
  if (!before) return [...changed];
  const old = fingerprintsOf(before);
  for (const [id, print] of fingerprintsOf(after)) if (old.get(id) !== print) changed.add(id);
  return [...changed];
}

const FINGERPRINTS = new WeakMap<Queue, Map<Id, string>>();

/** The body and the steps are costly to parse, and change only with the item or with which plan counts. */
function fingerprintsOf(queue: Queue): Map<Id, string> {
  const print = (verdict: Verdict): [Id, string] => {
    const { id, facts } = verdict;
    const plan = latest(facts.work.ledger, "plan")?.id;
    return [id, JSON.stringify([toTask(queue, id), shownLinks(queue, verdict), facts.hints, plan])];
  };
  if (!FINGERPRINTS.has(queue)) FINGERPRINTS.set(queue, new Map(queue.verdicts.map(print)));
  return FINGERPRINTS.get(queue)!;
}

function isSame(old: Verdict | undefined, { state, priority, parent, facts }: Verdict): boolean {
  return (
    old?.state === state &&
    old.priority === priority &&
    old.parent === parent &&
    old.facts.trusted === facts.trusted &&
    old.facts.work.claim?.until === facts.work.claim?.until &&
    // Histories are loaded and dropped on demand, so they are not compared. What they proved is in the fields above.
    (old.facts.item === facts.item ||
      isDeepStrictEqual({ ...old.facts.item, history: null }, { ...facts.item, history: null }))
  );
}
