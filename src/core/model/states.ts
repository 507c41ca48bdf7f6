export const STATES = [
  "ready",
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
