import { evaluate } from "../../../src/core/graph/evaluate.ts";
import type { Facts, Step } from "../../../src/core/graph/facts.ts";
import type { Queue } from "../../../src/core/graph/queue.ts";
import { buildFacts, buildSnapshot, idOf, NOW, type Sketch, type SnapshotOptions } from "../graph/build-facts.ts";

/** A sketch with the text that only briefings repeat. A step that begins with `x ` is done. */
export interface Draft extends Sketch {
  steps?: string[];
  hints?: string[];
  branch?: string;
}

function toFacts({ steps = [], hints = [], branch, ...sketch }: Draft): Facts {
  const facts = buildFacts(sketch);
  facts.reading.steps = steps.map((text): Step => ({ text: text.replace(/^x /, ""), done: text.startsWith("x ") }));
  facts.hints = hints.map((line) => ({ line }));
  if (facts.item.pull && branch !== undefined) facts.item.pull.branch = branch;
  return facts;
}

export function queueOf(drafts: readonly Draft[], options: SnapshotOptions = {}): Queue {
  return evaluate(buildSnapshot(drafts.map(toFacts), options));
}

export function budget(tokens: number): SnapshotOptions {
  return { settings: { briefing: { issue: "auto", tokens } } };
}

export function claimedBy(agent: string, until = NOW + 1_800_000): Sketch["work"] {
  return { claim: { id: 1, agent, since: NOW - 1_800_000, until } };
}

export const NOTHING_SAID = { comments: [], withheld: 0, hidden: 0, rolesUnknown: false };
export const NONE_CLOSED = { ids: [], total: 0 };
export const SHOP_CLOSED = { ids: [3, 4, 2].map(idOf), total: 57 };

export const SHOP: Draft[] = [
  { number: 1, title: "Ready queue", isQueue: true },
  { number: 2, title: "Choose a payment provider", status: "completed" },
  { number: 3, title: "Add the orders table", status: "completed" },
  { number: 4, title: "Support gift cards at launch", status: "not-planned" },
  { number: 10, title: "Checkout", labels: ["epic"], priority: 1 },
  {
    number: 11,
    title: "Charge cards through the payment API",
    parent: 10,
    size: "M",
    blockedBy: [2, 3],
    text: { blockedBy: [4] },
    steps: ["x Create sandbox keys", "Send an idempotency key with each charge", "Map `card_declined` to a form error"],
    hints: ["Blocked by legal review of the terms"],
  },
  { number: 12, title: "Email a receipt after payment", parent: 10, blockedBy: [11, 15] },
  { number: 13, title: "Refund an order from the admin page", text: { blockedBy: [11] } },
  { number: 14, title: "Report refunds in the monthly export", blockedBy: [13] },
  {
    number: 15,
    title: "Send mail through a queue",
    steps: ["x Add the worker", "x Retry with backoff", "Alert on dead letters"],
  },
  { number: 16, title: "Reset a password by email", blockedBy: [15] },
  { number: 17, title: "Cart total is wrong for two coupons", priority: 0, size: "S" },
  {
    number: 18,
    title: "Search products by SKU",
    work: claimedBy("worker-2"),
    steps: ["x Index the column", "Add the search box"],
  },
  { number: 19, title: "Translate the storefront into German", assignees: ["translator"] },
  { number: 20, title: "Adopt the new date picker", text: { blockedBy: ["acme/ui#88"] } },
  { number: 21, title: "Drop the legacy cart cookie", text: { blockedBy: [404] } },
  { number: 22, title: "Redesign the footer", labels: ["on-hold"] },
  { number: 23, title: "Please add dark mode", trusted: false, unaccepted: "outsider" },
  { number: 24, title: "Document the local setup", priority: 3 },
  { number: 30, kind: "pr", title: "Add a mail queue", closes: [15], branch: "mail-queue" },
  { number: 31, kind: "pr", title: "Receipt template", closes: [12], text: { blockedBy: [30] }, branch: "receipts" },
  { number: 88, repo: "acme/ui", title: "Release the date picker" },
];

/** Blocks of ten issues, each with every state that a section lists, and a pull request for each block. */
export function largeBacklog(issues: number, title: (number: number) => string): Draft[] {
  return Array.from({ length: issues / 10 }, (_, block): Draft[] => {
    const n = block * 10;
    const text = { steps: [`x ${title(n)}`, title(n + 1)], hints: [title(n + 2)] };
    return [
      { number: n + 1, ...text },
      { number: n + 2, priority: 1 },
      { number: n + 3, work: claimedBy(`worker-${block}`), ...text },
      { number: n + 4, ...text },
      { number: n + 5, blockedBy: [n + 4] },
      { number: n + 6, blockedBy: [1, n + 5] },
      { number: n + 7, text: { blockedBy: [900_000 + n] } },
      { number: n + 8, labels: ["on-hold"] },
      { number: n + 9, status: "completed" },
      { number: n + 10, blockedBy: [4] },
      { number: issues + block + 1, kind: "pr", closes: [n + 4], branch: title(n) },
    ];
  })
    .flat()
    .map((draft) => ({ ...draft, title: title(draft.number) }));
}
