import { isDeepStrictEqual } from "node:util";
import { isIn, type Id } from "../../../core/model/id.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import { toTask } from "../../../core/graph/to-task.ts";
import { latest } from "../../../core/graph/record/work.ts";
import { shownLinks } from "../../../verbs/read/show.ts";
import { linksSeenOnlyFrom } from "../../../engine/sync/interpret/neighbours.ts";
import type { View } from "../../../engine/sync/view.ts";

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

/**
 * Whether changes to `ids` in another repository, whose view after them is `other`, can alter what `view`'s repository
 * should publish. A removed link is caught too, since `view` still holds its far end.
 */
export function concerns(view: View, other: View, ids: Iterable<Id>): boolean {
  const { queue } = view;
  const { repo, absences } = queue.snapshot;
  if (repo === other.queue.snapshot.repo) return false;
  const lacked = new Set(absences.flatMap(({ id, movedTo }) => [id, movedTo]));
  const bearsOnIt = (id: Id): boolean => isIn(repo, id) || queue.graph.parents.live[queue.graph.nodes.find(id)] === 1;

  for (const id of ids) {
    // That is only the other mirror catching up on this repository.
    if (isIn(repo, id)) continue;
    if (queue.facts(id) || lacked.has(id)) return true;
    const facts = other.queue.facts(id);
    if (!facts?.local) continue;
    const { parent, children } = facts.item.native;
    if ([parent, ...children].some((end) => end !== null && isIn(repo, end))) return true;
    if (linksSeenOnlyFrom(other.queue, facts).some(({ target }) => bearsOnIt(target))) return true;
  }
  return false;
}

type Listener = (changed: readonly Id[]) => void;

/** What the server answers from. */
interface Shown {
  /** Each repository's queue. */
  members: () => Queue[];
  whole: () => Queue | undefined;
}

/** Those who listen for changes, and what they last heard of. With no listener, nothing is compared. */
export class Subscribers {
  readonly #shown: Shown;
  readonly #listeners = new Set<Listener>();
  #heard: { members: Queue[]; whole: Queue | undefined } | undefined;

  constructor(shown: Shown) {
    this.#shown = shown;
  }

  subscribe(listener: Listener): () => void {
    this.#heard ??= { members: this.#shown.members(), whole: this.#shown.whole() };
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#heard = undefined;
    };
  }

  tell(): void {
    const before = this.#heard;
    if (!before) return;
    const members = this.#shown.members();
    // Most syncs change nothing, and should not cost a pass over every repository.
    const isQuiet =
      members.length > 1 &&
      members.length === before.members.length &&
      members.every((queue, at) => shownDifferently(before.members[at], queue).length === 0);
    const whole = isQuiet ? before.whole : this.#shown.whole();
    this.#heard = { members, whole };
    const changed = whole ? shownDifferently(before.whole, whole) : (before.whole?.verdicts.map(({ id }) => id) ?? []);
    for (const listener of this.#listeners) listener(changed);
  }
}
