import type { State } from "../model/states.ts";

/** Each state as it follows "It is". */
export const STATE_WORDS: Record<State, string> = {
  ready: "ready",
  "in-progress": "in progress",
  "in-review": "in review",
  blocked: "blocked",
  held: "on hold",
  triage: "awaiting triage",
  epic: "an epic",
  ignored: "outside the queue",
  closed: "closed",
};
