import type { ShownTask } from "../../server/contract.ts";

export interface LinkKind {
  heading: string;
  /** Null is an item that may not be named. */
  others: (task: ShownTask) => (string | null)[];
  /** How the API names it, if it can change it. A link starts at the blocker, the parent or the duplicate. */
  edge?: { type: "blocks" | "parent" | "relates" | "duplicates"; startsHere: boolean };
}

export const LINK_KINDS: LinkKind[] = [
  {
    heading: "Blocked by",
    others: ({ blockedBy }) =>
      blockedBy.toSorted((a, b) => Number(a.resolved) - Number(b.resolved)).map(({ id }) => id),
    edge: { type: "blocks", startsHere: false },
  },
  { heading: "Blocks", others: ({ blocks }) => blocks, edge: { type: "blocks", startsHere: true } },
  { heading: "Parent", others: ({ parent }) => (parent ? [parent] : []), edge: { type: "parent", startsHere: false } },
  { heading: "Children", others: ({ children }) => children, edge: { type: "parent", startsHere: true } },
  { heading: "Related", others: ({ related }) => related, edge: { type: "relates", startsHere: true } },
  { heading: "Duplicate of", others: ({ duplicateOf }) => duplicateOf, edge: { type: "duplicates", startsHere: true } },
  { heading: "Pull requests", others: ({ pullRequests }) => pullRequests },
  { heading: "Discovered from", others: ({ discoveredFrom }) => discoveredFrom },
];
