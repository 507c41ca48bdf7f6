import type { Time } from "../model/item.ts";
import { readBeads } from "./beads/read.ts";
import { badInput, EITHER, show, splitEntries } from "./entries.ts";
import type { Export } from "./export.ts";
import { readGh } from "./gh/read.ts";

export type { Export };

/**
 * Reads the output of `gh issue list --json` or a beads `issues.jsonl`. `name` is what messages call the file, and `now`
 * decides which deferrals are over.
 */
export function readExport(text: string, name: string, now: Time = Date.now()): Export {
  const entries = splitEntries(text, name);
  const [first] = entries;
  if (!first) return { repo: "", host: "github.com", items: [], warnings: [`${name} holds no issues.`] };
  if (typeof first.value !== "object" || first.value === null || Array.isArray(first.value)) {
    throw badInput(`${first.place} is ${show(first.value)}, not an issue. ${EITHER}`);
  }

  // Told apart by their fields, since jq turns either layout into the other.
  const has = (...fields: string[]): boolean => fields.some((field) => field in (first.value as object));
  if (has("number", "url", "state", "body")) return readGh(entries, name);
  if (has("id", "_type", "status", "issue_type")) return readBeads(entries, name, now);
  throw badInput(`${first.place} has neither a "number" nor an "id", so it is not an issue. ${EITHER}`);
}
