import * as z from "zod/mini";
import type { Clone } from "./clone.ts";
import { parseJson, valueOf } from "./json-edits.ts";
import { lineEndingOf, unreadable, withLineEnding } from "./text.ts";

/** Committed with the rest, so that `uninstall` can tell readyq's additions from the user's in any clone. */
export const RECEIPT_PATH = ".github/readyq/installed.json";

const addition = z.object({
  /** The keys that lead to the value, or with `listed` to the list that holds it. */
  at: z.array(z.string()).check(z.minLength(1)),
  value: z.unknown(),
  listed: z.optional(z.boolean()),
  /** The space between the brackets, if this was the first thing to be put there. */
  inside: z.optional(z.string().check(z.regex(/^\s*$/))),
});

const trace = z.object({
  /** There was no such file. */
  created: z.optional(z.boolean()),
  /** Of the file or the block, as it was written. */
  fingerprint: z.optional(z.string()),
  /** How many line breaks were put before the block. */
  gap: z.optional(z.int().check(z.gte(0), z.lte(2))),
  /** The file held no JSON, so it was given its outer braces. */
  braced: z.optional(z.boolean()),
  additions: z.optional(z.array(addition)),
});

const receipt = z.object({ version: z.literal(1), folders: z.array(z.string()), files: z.record(z.string(), trace) });

export type Addition = z.infer<typeof addition>;

/** What `init` did to one file. */
export type Trace = z.infer<typeof trace>;

/** What `init` did. Its paths are only ever looked up, so an edited receipt cannot point `uninstall` at other files. */
export type Receipt = z.infer<typeof receipt>;

export function readReceipt(clone: Clone): Receipt {
  const text = clone.read(RECEIPT_PATH);
  if (text === null) return { version: 1, folders: [], files: {} };
  const parsed = z.safeParse(receipt, valueOf(parseJson(text, RECEIPT_PATH)));
  if (parsed.success) return parsed.data;
  const trouble = `${parsed.error.issues[0]!.path.join(".")} is not as this readyq writes it.`;
  throw unreadable(RECEIPT_PATH, null, trouble, "Restore the file, or upgrade readyq.");
}

export function writeReceipt(clone: Clone, next: Receipt): void {
  if (Object.keys(next.files).length === 0) return clone.write(RECEIPT_PATH, null);
  const tidy = z.parse(receipt, { ...next, folders: [...new Set(next.folders)].toSorted() });
  // The repository's formatter may have laid it out another way.
  if (JSON.stringify(readReceipt(clone)) === JSON.stringify(tidy)) return;
  const ending = lineEndingOf(clone.read(RECEIPT_PATH) ?? "");
  clone.write(RECEIPT_PATH, withLineEnding(`${JSON.stringify(tidy, null, 2)}\n`, ending));
}
