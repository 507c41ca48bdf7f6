const PREFIX = "beads:";

/** An import gives each issue the key `beads:ID`. */
export function beadsIdOfKey(key: string | undefined): string | null {
  const id = key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : "";
  return /^[^\s\p{Cc}]+$/u.test(id) ? id : null;
}

/** The types that an import turns into labels of the same name, and an export back. */
export const LABELLED_TYPES = ["bug", "feature", "chore"];

/** The types that `bd ready` leaves out, and `event`, which is an entry in a log. */
const BOOKKEEPING_TYPES = ["agent", "event", "gate", "merge-request", "message", "molecule", "rig", "role"];

export function isWorkType(type: string): boolean {
  return !BOOKKEEPING_TYPES.includes(type.trim().toLowerCase().replaceAll("_", "-"));
}
