// Splits a file into its JSON values and checks each, with errors that give the line.
import * as z from "zod";
import { refuseDeepJson } from "../model/deep-nesting.ts";
import { UserError } from "../model/user-error.ts";
import { shorten } from "../model/wording.ts";

/** One JSON value of an export. */
export interface JsonEntry {
  value: unknown;
  /** How a message names it: `issues.jsonl, line 3`. */
  place: string;
}

/** Go, in which both gh and beads are written, prints a time that is not set as the year 1. */
export const time = z
  .string()
  .refine((text) => text === "" || (/^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text))), {
    error: "Expected a time such as 2026-01-31T09:00:00Z",
  })
  .nullish()
  .transform((text) => (!text || text.startsWith("0001-") ? null : Date.parse(text)));

/** The entries of a JSON array, or of a file with one JSON value on each line. `remedy` ends its errors. */
export function splitEntries(file: string, name: string, remedy: string): JsonEntry[] {
  const text = file.replace(/^\uFEFF/, "");
  if (!/\S/.test(text)) throw badInput(`${name} is empty. ${remedy}`);
  requireText(text, name);
  refuseConflict(text, name);

  const lines = text.trimEnd().split("\n");
  const first = lines.find((line) => line.trim() !== "")!.trim();
  // Only a value that ends on its first line can be followed by others.
  if (first === "{" || (first.startsWith("[") && !first.endsWith("]"))) {
    return entriesOf(parse(text, name, 1, true, remedy), name);
  }
  return lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    const value = parse(line, name, index + 1, index === lines.length - 1, remedy);
    return entriesOf(value, lines.length === 1 && Array.isArray(value) ? name : `${name}, line ${index + 1}`);
  });
}

export function requireText(text: string, name: string): void {
  if (!text.trimStart().slice(0, 100).includes("\0")) return;
  throw badInput(
    `${name} is not UTF-8 text. Windows PowerShell's > writes UTF-16: save the file as UTF-8, or export it again ` +
      "from PowerShell 7 or cmd.",
  );
}

export function refuseConflict(text: string, name: string): void {
  const conflict = /^<{7}(?: |\r?$)/m.exec(text);
  if (!conflict) return;
  throw badInput(
    `${name}, line ${lineOf(text, conflict.index)} has a merge conflict marker (<<<<<<<). Resolve the conflict first.`,
  );
}

/** A file that is one JSON value. */
export function parseJson(text: string, name: string, remedy: string): unknown {
  refuseConflict(text, name);
  refuseDeepJson(text, name);
  return parse(text, name, 1, true, remedy);
}

function entriesOf(value: unknown, place: string): JsonEntry[] {
  if (!Array.isArray(value)) return [{ value, place }];
  return value.map((one: unknown, index) => ({ value: one, place: `${place}, entry ${index + 1}` }));
}

function parse(json: string, name: string, firstLine: number, endsFile: boolean, remedy: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    const { message } = cause as SyntaxError;
    const end = json.trimEnd().length;
    const position = message.includes("end of JSON") ? end : Number(/at position (\d+)/.exec(message)?.[1]);
    const known = !Number.isNaN(position);
    const place =
      known || !json.includes("\n")
        ? `${name}, line ${firstLine - 1 + lineOf(json, known ? Math.min(position, end) : 0)}`
        : name;
    const trouble =
      position >= end
        ? `stops in the middle of its JSON${endsFile ? ", so the file looks cut short" : ""}`
        : `is not JSON: ${message.replace(/ in JSON at position.*/s, "").replace(/[\s\p{Cc}]+/gu, " ")}`;
    throw new UserError("bad-input", `${place} ${trouble}. ${remedy}`, { cause });
  }
}

/** The entry as `schema` reads it. `remedy` ends its errors. */
export function checked<T>(schema: z.ZodType<T>, { value, place }: JsonEntry, remedy: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;

  const issue = result.error.issues[0]!;
  const found = issue.path.reduce((parent, key) => (parent as Record<PropertyKey, unknown> | null)?.[key], value);
  const field = z.core.toDotPath(issue.path) || "the entry";
  const expected = issue.code === "invalid_type" ? `Expected a JSON ${issue.expected}` : issue.message;
  const trouble = found === undefined ? `${field} is missing` : `${field} is ${show(found)}. ${expected}`;
  throw badInput(`${place}: ${trouble}. ${remedy}`);
}

export function show(value: unknown): string {
  const nested = typeof value === "object" && value !== null;
  return nested ? (Array.isArray(value) ? "a list" : "an object") : shorten(JSON.stringify(value));
}

export function again(command: string): string {
  return `Export it again with: ${command}`;
}

export function badInput(message: string): UserError {
  return new UserError("bad-input", message);
}

function lineOf(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
