import type { Priority } from "../graph/facts.ts";
import { termsOf } from "./markdown/characters.ts";

const KEYS = new Set(["priority", "prio", "pri", "p"]);

const NAMES: [Priority, string[]][] = [
  [0, ["urgent", "critical", "critical urgent", "blocker", "highest", "very high", "emergency", "immediate", "top"]],
  [1, ["high", "important", "important soon", "major", "must have"]],
  [2, ["medium", "med", "mid", "normal", "moderate", "default", "important longterm", "should have"]],
  [3, ["low", "minor", "backlog", "nice to have", "could have"]],
  [4, ["lowest", "very low", "trivial", "someday", "wishlist"]],
];

/** `P1`, `priority: high`, `priority/blocker`, `high-priority`, `🔥 priority:P0-Critical` and their kin. */
export function priorityOfLabel(name: string): Priority | null {
  const terms = termsOf(name.replace(/(priority|prio)(?=\d)/i, "$1 "));
  if (KEYS.has(terms[0] ?? "")) return priorityOfTerms(terms.slice(1));
  if (terms.at(-1) === "priority" || terms.at(-1) === "prio") return priorityOfTerms(terms.slice(0, -1));

  // With no key, "high" or "blocker" may be about anything, and "p4 client" is about Perforce.
  if (terms.length === 1 && (terms[0] === "urgent" || terms[0] === "critical")) return 0;
  if (!/^p[0-4]$/.test(terms[0] ?? "")) return null;
  const described = terms.length === 1 || named(terms.slice(1)) !== null || /p\d(?::| [-–—(])/i.test(name);
  return described ? priorityOfTerms(terms) : null;
}

/** A value that is already known to be a priority: the issue field's, or what follows `Priority:` in a body. */
export function priorityOfValue(value: string): Priority | null {
  const terms = termsOf(value).filter((term) => !KEYS.has(term));
  // "P0 / P1 / P2" is a template that nobody filled in.
  if (terms.length > 1 && numbered(terms[1]!) !== null)
    return numbered(terms[0]!) === null ? priorityOfTerms(terms.slice(1)) : null;
  return priorityOfTerms(terms);
}

function priorityOfTerms(terms: string[]): Priority | null {
  const number = numbered(terms[0] ?? "");
  if (number === null) return named(terms);
  const name = named(terms.slice(1));
  // Some projects count upwards (`p4-urgent`). Their word is the safer guide.
  if (name !== null && Math.abs(name - number) > 2) return name;
  return terms.length === 1 || name !== null || terms[0]!.startsWith("p") ? number : null;
}

function numbered(term: string): Priority | null {
  return /^p?[0-5]$/.test(term) ? (Math.min(Number(term.at(-1)), 4) as Priority) : null;
}

function named(terms: string[]): Priority | null {
  const name = terms.join(" ");
  return NAMES.find(([, names]) => names.includes(name))?.[0] ?? null;
}
