// The list of file formats, by which `--from`, `import` and `export` go.
import type { Time } from "../model/item.ts";
import { beads } from "./beads/format.ts";
import type { BeadsExport } from "./beads/read.ts";
import { again, badInput, show, splitEntries } from "./entries.ts";
import type { Export } from "./export.ts";
import type { Format } from "./format.ts";
import { gh } from "./gh/read.ts";
import { markdownVault } from "./vault/write.ts";

/** A file is taken for the first of these that it fits. */
const FORMATS: Format[] = [gh, beads, markdownVault];

export const MAX_EXPORT_BYTES = 200 * 1024 * 1024;

export const WRITERS = new Map(FORMATS.flatMap(({ name, writer }) => (writer ? [[name, writer] as const] : [])));

const READERS = FORMATS.flatMap(({ reader }) => reader ?? []);
const ANY_COMMAND = ["Expected the output of one of these:", ...READERS.map(({ command }) => command)].join("\n  ");

/** `name` is what messages call the file, and `now` decides which deferrals are over. */
export function readExport(text: string, name: string, now: Time): Export {
  const start = text.trimStart();
  const likely = READERS.find(({ opening }) => start.startsWith(opening));
  const entries = splitEntries(text, name, likely ? again(likely.command) : ANY_COMMAND);
  const [first] = entries;
  if (!first) return { repo: "", host: "github.com", items: [], warnings: [`${name} holds no issues.`] };
  if (typeof first.value !== "object" || first.value === null || Array.isArray(first.value)) {
    throw badInput(`${first.place} is ${show(first.value)}, not an issue. ${ANY_COMMAND}`);
  }
  const reader = READERS.find(({ fields }) => fields.some((field) => field in Object(first.value)));
  if (reader) return reader.read(entries, name, now);
  throw badInput(`${first.place} has neither a "number" nor an "id", so it is not an issue. ${ANY_COMMAND}`);
}

/** A file is taken for one of beads, unless it has another format's surest field. */
export function readForImport(text: string, name: string, now: Time): BeadsExport {
  const usual = beads.reader!;
  const entries = splitEntries(text, name, again(usual.command));
  const reader = READERS.find(({ fields }) => fields[0]! in Object(entries[0]?.value)) ?? usual;
  return reader.readForImport(entries, name, now);
}
