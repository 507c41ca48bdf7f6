// beads has fewer ways than readyq to keep a task back, and each of them reaches the task's descendants.
import { labelsMeaning } from "../../graph/states/conventions.ts";
import type { Id } from "../../model/id.ts";
import type { Time } from "../../model/item.ts";
import type { Blocker } from "../../graph/facts.ts";
import type { Queue, Verdict } from "../../graph/queue.ts";
import type { Outgoing } from "../outgoing.ts";
import { STATE, type State } from "../../model/states.ts";

export interface BeadsStatus {
  status: "open" | "in_progress" | "blocked" | "deferred" | "closed";
  deferUntil: Time | null;
  blockers: Id[];
  /** Only the type epic can keep it back, since it has no open child in the file. */
  needsEpicType?: true;
}

/** The status that keeps a task out of `bd ready` if nothing else in the file does. Null where `ownStatus` sees to that. */
const LAST_RESORT: Record<State, "blocked" | "deferred" | null> = {
  ready: null,
  "in-progress": null,
  rework: null,
  "in-review": null,
  blocked: "blocked",
  held: "deferred",
  triage: null,
  epic: null,
  ignored: null,
  closed: null,
};

type Tasks = ReadonlyMap<Id, Outgoing>;

/**
 * In the file every parent link counts. So one that the queue does not follow is left out where it would put an open
 * task under an open ancestor, whose blockers and holds it would then take on.
 */
export function withoutNewAncestors(tasks: Tasks): Tasks {
  const isOpen = (id: Id): boolean => tasks.get(id)!.verdict.state !== "closed";
  const atOrAboveOpen = new Set([...tasks.keys()].filter(isOpen));
  for (const id of atOrAboveOpen) {
    const { parent } = tasks.get(id)!;
    if (parent !== null && tasks.has(parent)) atOrAboveOpen.add(parent);
  }
  return new Map(
    [...tasks].map(([id, task]) => {
      const { parent, verdict } = task;
      const isFollowed = parent === (isOpen(id) ? verdict.parent : verdict.facts.item.native.parent);
      const joins = !isFollowed && atOrAboveOpen.has(id) && ancestorsOf(tasks, id).some(isOpen);
      return [id, joins ? { ...task, parent: null } : task];
    }),
  );
}

/** A status and blockers for each task, by which exactly the ready ones are ready in the file too. */
export function statusesOf(queue: Queue, tasks: Tasks): Map<Id, BeadsStatus> {
  const aboveReady = new Set(queue.ready.flatMap(({ id }) => ancestorsOf(tasks, id)));
  const own = new Map([...tasks].map(([id, task]) => [id, ownStatus(queue, tasks, task, aboveReady.has(id))]));

  const open = [...tasks.values()].filter(({ verdict }) => verdict.state !== "closed");
  const parents = new Set(open.map(({ parent }) => parent));

  const isHolding = (id: Id): boolean => own.get(id)!.status === "deferred" || own.get(id)!.deferUntil !== null;
  const isWritten = (on: Id, { standsFor, resolved }: Blocker): boolean =>
    !resolved && own.get(on)!.blockers.includes(standsFor);
  /** Whether the file, as it stands, shows why the task waits. */
  const isExplained = ({ id, state }: Verdict): boolean => {
    const ancestors = ancestorsOf(tasks, id);
    if (state === "held") return [id, ...ancestors].some(isHolding);
    const inherited = queue.inherited(id);
    if (queue.blockers(id).some((blocker) => isWritten(id, blocker))) return true;
    if (!inherited || !ancestors.includes(inherited.ancestor)) return false;
    const { ancestor, blockers } = inherited;
    return blockers.some((one) => isWritten(ancestor, one) && !ancestorsOf(tasks, one.standsFor).includes(ancestor));
  };

  return new Map(
    [...tasks].map(([id, { verdict }]): [Id, BeadsStatus] => {
      const written = own.get(id)!;
      const isAbove = aboveReady.has(id) && verdict.state !== "ready" && verdict.state !== "closed";
      if ((isAbove || verdict.state === "epic") && !parents.has(id)) return [id, { ...written, needsEpicType: true }];
      const status = LAST_RESORT[verdict.state];
      if (!status || written.status !== "open" || aboveReady.has(id) || isExplained(verdict)) return [id, written];
      return [id, { ...written, status }];
    }),
  );
}

/** A task `aboveReady` has a ready descendant, which nothing on it may reach. */
function ownStatus(queue: Queue, tasks: Tasks, { verdict, pastBlockers }: Outgoing, aboveReady: boolean): BeadsStatus {
  const { id, state, facts } = verdict;
  const { now, settings } = queue.snapshot;
  const isKept = ({ standsFor, resolved }: Blocker): boolean => {
    const other = tasks.get(standsFor)?.verdict;
    if (!other || standsFor === id) return false;
    if (state === "closed") return true;
    if (resolved !== (other.state === "closed")) return false;
    // Only a blocker from among its own descendants would spare the ready ones.
    return resolved || !aboveReady || ancestorsOf(tasks, standsFor).includes(id);
  };
  const kept = queue.blockers(id).filter(isKept);
  // In the file a duplicate stands for its original, which may be open.
  const past = pastBlockers.filter((other) => state === "closed" || queue.facts(other)?.item.status !== "duplicate");
  const blockers = [...new Set([...kept.map(({ standsFor }) => standsFor), ...past])];
  if (state === "closed") return { status: "closed", deferUntil: null, blockers };

  const { exported } = facts.item;
  const isTaken = STATE[state].begun || exported?.state === "in-progress";
  const working = isTaken && state !== "ready" ? "in_progress" : "open";
  if (aboveReady) return { status: working, deferUntil: null, blockers };

  const heldUntil = exported?.state === "held" ? (exported.until ?? Infinity) : 0;
  const isHeld =
    state === "triage" ||
    (state === "ignored" && exported?.state !== "ignored") ||
    verdict.keepsBlockedLabel ||
    heldUntil === Infinity ||
    labelsMeaning(facts.item, "hold", settings).length > 0;
  const until = Math.max(facts.reading.deferredUntil ?? 0, verdict.settling ? facts.settlesAt! : 0, heldUntil);
  return {
    status: isHeld ? "deferred" : working,
    deferUntil: until > now && until < Infinity ? until : null,
    blockers,
  };
}

/** Nearest first, as far as they are in the file. */
function ancestorsOf(tasks: Tasks, id: Id): Id[] {
  const line = new Set([id]);
  for (const member of line) {
    const { parent } = tasks.get(member)!;
    if (parent !== null && tasks.has(parent)) line.add(parent);
  }
  return [...line].slice(1);
}
