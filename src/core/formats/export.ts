import type { Item } from "../model/item.ts";

/** The items of another tool's file. */
export interface Export {
  /** `owner/repo` in lower case; empty for an export from another tracker. */
  repo: string;
  host: string;
  items: Item[];
  /** Ways in which the answers may be wrong, each with its remedy. */
  warnings: string[];
}

/** A link can be named from both of its ends, or twice at one. */
export function dropRepeatedLinks({ native }: Item): void {
  for (const type of ["blockedBy", "children", "related", "discoveredFrom", "closes"] as const) {
    if (native[type].length > 1) native[type] = [...new Set(native[type])];
  }
}

/** The first few ids, for a warning. */
export function nameSome(ids: Iterable<string>): string {
  const all = [...new Set(ids)];
  return all.slice(0, 3).join(", ") + (all.length > 3 ? ` and ${all.length - 3} more` : "");
}
