import type { Priority } from "../graph/facts.ts";
import type { Id } from "../model/id.ts";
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

/** What an import needs to know of a task, besides its item. */
export interface SourceTask {
  /** In the tool's words. */
  status: string;
  /** The parts of its body. */
  text: (string | null | undefined)[];
  priority: Priority | null;
  /** It is kept in the metadata, under the format's name. */
  origin: Record<string, unknown>;
  /** The user's own, unchecked. */
  metadata?: unknown;
  /** An address, which may be that of the issue that the task was exported from. */
  externalRef?: string | null;
  /** The task that must fail for this one to run, and has not. */
  fallbackFor?: Id;
}

/** Tasks that `import` can make issues of. */
export interface Importable extends Export {
  /** The format's name, with which the issues' keys begin. */
  format: string;
  /** What sentences call the tool. */
  tool: string;
  /** What a plan calls itself, perhaps nothing. It is absent where ids are unique among all files, as beads' are. */
  plan?: string;
  sources: ReadonlyMap<Id, SourceTask>;
  /** Sentences on what an import does not bring along. */
  leftOut: string[];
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
