import type { Box, State } from "../../server/contract.ts";

export const STATE_NAMES: Record<Box["state"], string> = {
  ready: "Ready",
  "in-progress": "In progress",
  rework: "Rework",
  "in-review": "In review",
  blocked: "Blocked",
  // Not "Done", since it may have been dropped, or closed without being merged.
  closed: "Closed",
  held: "Held",
  triage: "Triage",
  epic: "Epic",
  ignored: "Ignored",
  open: "Open",
  missing: "Unreadable",
};

export const PRIORITY_NAMES = ["P0 Urgent", "P1 High", "P2 Normal", "P3 Low", "P4 Lowest"];
export const USUAL_PRIORITY = 2;

/** Leaves out the usual spellings of what a card already shows: its state, priority and size. */
export function plainLabels(labels: readonly string[], state?: State): string[] {
  return labels.filter(
    (label) => label !== state && !/^(?:ready|blocked|p[0-4]|(?:priority|size)\s*[:/].*)$/i.test(label),
  );
}
