// The table of states. Code asks it, or keeps a `Record<State, …>` of its own, and lists no states by hand. A new state
// then fails to compile until every place that must know of it does. `stateIf` in graph/graph.ts decides a task's state.

/** In the order in which lists, counts and briefings show them. */
export const STATES = [
  "ready",
  "rework",
  "in-progress",
  "in-review",
  "blocked",
  "held",
  "triage",
  "epic",
  "ignored",
  "closed",
] as const;
export type State = (typeof STATES)[number];

interface StateRow {
  /** As it follows "It is". */
  words: string;
  /** It is open work, which lists and counts include unless they are told otherwise. */
  inQueue: boolean;
  /** An agent may claim it without force. */
  claimable: boolean;
  /** Somebody has begun the work. */
  begun: boolean;
  /** The work is in a pull request, which ends a claim that was made before it. */
  delivered: boolean;
  /** Nobody should start it, so it may not share a label with `ready`. */
  barred: boolean;
}

export const STATE: Record<State, StateRow> = {
  ready: { words: "ready", inQueue: true, claimable: true, begun: false, delivered: false, barred: false },
  rework: { words: "in need of rework", inQueue: true, claimable: true, begun: true, delivered: true, barred: false },
  "in-progress": {
    words: "in progress",
    inQueue: true,
    claimable: false,
    begun: true,
    delivered: false,
    barred: false,
  },
  "in-review": { words: "in review", inQueue: true, claimable: false, begun: true, delivered: true, barred: false },
  blocked: { words: "blocked", inQueue: true, claimable: false, begun: false, delivered: false, barred: true },
  held: { words: "on hold", inQueue: true, claimable: false, begun: false, delivered: false, barred: true },
  triage: { words: "awaiting triage", inQueue: true, claimable: false, begun: false, delivered: false, barred: true },
  epic: { words: "an epic", inQueue: true, claimable: false, begun: false, delivered: false, barred: false },
  ignored: {
    words: "outside the queue",
    inQueue: false,
    claimable: false,
    begun: false,
    delivered: false,
    barred: false,
  },
  closed: { words: "closed", inQueue: false, claimable: false, begun: false, delivered: false, barred: true },
};

export const QUEUE_STATES = STATES.filter((state) => STATE[state].inQueue);

/** The states of the open work that is not ready, `blocked` first. */
export const UNREADY_STATES = [...new Set<State>(["blocked", ...QUEUE_STATES])].filter((state) => state !== "ready");
