import { type Document, isMap, isNode, isScalar, isSeq, type Node, parseDocument } from "yaml";
import type * as z from "zod";
import { UserError } from "../model/user-error.ts";
import { findLabelClashes } from "./label-clashes.ts";
import { settingsSchema } from "./schema.ts";
import { MAX_SETTINGS_BYTES, type Settings, SETTINGS_PATH } from "./settings.ts";
import { findYamlSlip, type Problem } from "./yaml-slips.ts";
import { shorten } from "../model/wording.ts";

const MAX_PROBLEMS_SHOWN = 5;

/** The settings that the text of `.github/readyq.yml` gives. A file that may not mean what it says is refused. */
export function parseSettings(file: string): Settings {
  if (new TextEncoder().encode(file).length > MAX_SETTINGS_BYTES) {
    throw refusal(`is larger than the limit of ${MAX_SETTINGS_BYTES / 1024} KB. Keep only the keys that you change.`);
  }
  if (file.includes("\0")) throw refusal("looks like UTF-16, which PowerShell's > writes. Save it as UTF-8.");

  // Trailing space is dropped so that an error at the very end points to the last line with something on it.
  const text = file
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .trimEnd();
  const document = parseDocument(text, {
    schema: "failsafe",
    customTags: ["null"],
    merge: true,
    prettyErrors: false,
    logLevel: "error",
  });
  const slip = findYamlSlip(document, text);
  if (slip) throw located([slip], text);

  const result = settingsSchema.safeParse(expand(document) ?? {});
  if (!result.success) {
    const problems = result.error.issues.map((issue) => describe(issue, document, text));
    throw located(problems, text);
  }

  const clashes = findLabelClashes(result.data).map(({ paths, message }) => {
    const path = paths.find((one) => document.hasIn(one)) ?? paths[0]!;
    return { offset: find(document, path).offset, message };
  });
  if (clashes.length > 0) throw located(clashes, text);
  return result.data;
}

function expand(document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: 100 });
  } catch (cause) {
    throw refusal("has aliases (*name) that expand too far or cannot be merged. Write the values out.", { cause });
  }
}

function describe(issue: z.core.$ZodIssue, document: Document, text: string): Problem {
  const nameOf = (path: PropertyKey[]): string => shorten(path.filter((part) => typeof part === "string").join("."));
  if (issue.code === "unrecognized_keys") {
    const path = [...issue.path, issue.keys[0]!];
    return { offset: find(document, path).offset, message: `unknown key "${nameOf(path)}". ${issue.message}` };
  }
  const { offset, node } = find(document, issue.path);
  const typed = node?.range && text.slice(node.range[0], node.range[1]).replace(/\s+/g, " ").trim();
  const value = typed ? `\`${shorten(typed)}\`` : "missing";
  return { offset, message: `${nameOf(issue.path) || "the file"} is ${value}. ${issue.message}` };
}

/** What is written at `path`. A single value or an alias stands for everything below it. */
function find(document: Document, path: PropertyKey[]): { offset: number; node: Node | null } {
  let node = document.contents;
  let offset = node?.range?.[0] ?? 0;
  for (const part of path) {
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && key.value === part);
      if (isNode(pair?.key)) offset = pair.key.range?.[0] ?? offset;
      node = isNode(pair?.value) ? pair.value : null;
    } else if (isSeq(node)) {
      // The schema numbers a list's entries after dropping the empty ones.
      const entry = node.items.filter((item) => !isScalar(item) || item.value !== null)[Number(part)];
      node = isNode(entry) ? entry : null;
      offset = node?.range?.[0] ?? offset;
    }
  }
  return { offset, node };
}

function located(problems: Problem[], text: string): UserError {
  const lines = problems
    .toSorted((a, b) => a.offset - b.offset)
    .slice(0, MAX_PROBLEMS_SHOWN)
    .map(({ offset, message }) => `${SETTINGS_PATH}, line ${text.slice(0, offset).split("\n").length}: ${message}`);
  if (problems.length > lines.length) lines.push(`…and ${problems.length - lines.length} more.`);
  return new UserError("bad-settings", lines.join("\n"));
}

function refusal(sentence: string, options?: ErrorOptions): UserError {
  return new UserError("bad-settings", `${SETTINGS_PATH} ${sentence}`, options);
}
