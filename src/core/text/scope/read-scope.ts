import type { Token } from "markdown-it";
import type { Facts, ReviewLevel } from "../../graph/facts.ts";
import { clean, fold, termsOf } from "../markdown/characters.ts";
import { createMarkdown } from "../markdown/markdown.ts";
import { isNegated, pathsIn, tidyPath, withinLimit } from "./paths.ts";
import { hasLabel, type Item } from "../../model/item.ts";
import type { Settings } from "../../settings/settings.ts";
import { lazy } from "../../graph/structures/lazy.ts";

interface Scope {
  files: string[];
  reviewLevel: ReviewLevel | null;
}

/**
 * A line as it was typed. The outline that links are read from will not do here: it drops code blocks, and takes the
 * stars of a glob and the underscores of `__init__.py` for emphasis.
 */
interface SourceLine {
  text: string;
  /** 1 to 6, or 0. */
  heading: number;
  /** How many list items hold it. */
  depth: number;
  inCode: boolean;
  /** It opens a paragraph outside any list. */
  opens: boolean;
}

const FILES = "files?[\\s_-]*scope|files\\s+in\\s+scope|files\\s+to\\s+(?:change|modify|touch|edit)";
const REVIEW = "review[\\s_-]*level";
const CUE = new RegExp(`${FILES}|${REVIEW}`, "i");
const KEY = new RegExp(
  `^[^\\p{L}\`]{0,12}(?:(${FILES})|${REVIEW})[*_]{0,2}(?: \\([^()]*\\))?\\s?(?::(?:\\*\\*(?!/)|__(?=\\s|$))?(.*))?$`,
  "iu",
);
const OTHER_KEY = /^\*\*[\p{L} ]+:?\*\*|^[\p{L} ]+:(?:\s|$)/u;
const HIDDEN = /<!--[^]*?(?:-->|$)|~~[^~]+~~|<\/?(?:details|summary|b|strong|code|br)\s?\/?>/g;
const LONGEST_LINE = 4000;

const markdown = lazy(createMarkdown);

/** The "File scope" and "Review level" of a body, as headings, labels, table keys or form fields. */
export function readScope(body: string): Scope {
  const scope: Scope = { files: [], reviewLevel: null };
  if (!/scope|level|files/i.test(body)) return scope;
  const text = clean(body);
  if (!CUE.test(text)) return scope;

  const lines = sourceLines(text);
  for (let at = 0; at < lines.length; at++) {
    const key = keyOf(lines[at]!);
    if (!key) continue;
    const inline = key[2]?.trim();
    const values = inline ? [inline] : sectionUnder(lines, at);
    if (key[1]) scope.files.push(...values.flatMap(pathsIn));
    else scope.reviewLevel ??= reviewLevelOfValue(values[0] ?? "");
  }
  return { ...scope, files: withinLimit(scope.files) };
}

function keyOf({ text, inCode }: SourceLine): RegExpExecArray | null {
  return inCode ? null : KEY.exec(fold(text));
}

function sectionUnder(lines: readonly SourceLine[], start: number): string[] {
  const title = lines[start]!;
  const values: string[] = [];
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at]!;
    if (keyOf(line) || (line.heading > 0 && line.heading <= (title.heading || 6))) break;
    // What is listed under "Do not touch:" is out of scope.
    if (isNegated(line.text) && (line.heading > 0 || /:\**$/.test(line.text))) break;
    if (title.heading === 0 && endsLabel(title, line, values.length > 0)) break;
    if (line.heading === 0) values.push(line.text);
  }
  return values;
}

/** A label has no end mark, so it reaches as far as the list or paragraph that follows it. */
function endsLabel(label: SourceLine, line: SourceLine, hasValues: boolean): boolean {
  if (label.depth > 0) return line.depth <= label.depth && !line.inCode;
  return (line.opens && hasValues) || (line.depth === 0 && OTHER_KEY.test(line.text));
}

function sourceLines(body: string): SourceLine[] {
  const tokens: Token[] = [];
  markdown().block.parse(body, markdown(), {}, tokens);

  const lines: SourceLine[] = [];
  let [depth, quotes] = [0, 0];
  tokens.forEach((token, at) => {
    if (token.tag === "li") depth += token.nesting;
    else if (token.tag === "blockquote") quotes += token.nesting;
    const inCode = token.type === "fence" || token.type === "code_block";
    if (quotes > 0 || !(inCode || token.type === "inline")) return;

    const holder = inCode ? "" : (tokens[at - 1]?.tag ?? "");
    const content = holder === "td" || holder === "th" ? rowText(tokens, at) : token.content;
    const heading = /^h\d$/.test(holder) ? Number(holder[1]) : 0;
    const texts = content.replace(HIDDEN, " ").split("\n");
    texts.forEach((line, place) => {
      const opens = place === 0 && depth === 0 && holder === "p";
      const text = line.slice(0, LONGEST_LINE).replace(/\s+/g, " ").trim();
      if (text !== "") lines.push({ text, heading, depth, inCode, opens });
    });
  });
  return lines;
}

/** A row counts by its first cell. If that is a key, the second holds its value. */
function rowText(tokens: readonly Token[], cell: number): string {
  if (tokens[cell - 2]?.type !== "tr_open") return "";
  const first = tokens[cell]!.content;
  if (KEY.test(first)) return `${first.replace(/[*:]/g, "")}: ${tokens[cell + 3]?.content ?? ""}`;
  return tokens[cell - 1]!.tag === "th" ? "" : first;
}

/** `review-level: 2`, `review level/light` or `review:2`. With a word, `review: …` is more often a status. */
function reviewLevelOfLabel(name: string): ReviewLevel | null {
  if (!/review/i.test(name)) return null;
  const match = /^review (?:level (.+)|(\d))$/.exec(termsOf(name).join(" "));
  return match ? reviewLevelOfValue(match[1] ?? match[2]!) : null;
}

/** A digit, as in `2 (plan and code)`, or one word. */
function reviewLevelOfValue(value: string): ReviewLevel | null {
  const [first, second] = termsOf(value.split("(")[0]!).filter((term) => term !== "level");
  if (first === undefined) return null;
  // "0 / 1 / 2" is a template that nobody filled in.
  if (/^\d$/.test(first)) return /^\d$/.test(second ?? "") ? null : Number(first);
  return second === undefined && /^\p{L}{2,20}$/u.test(first) && first !== "tbd" ? first : null;
}

/** A run judges each item several times over, and an item that changes is a new object. */
const read = new WeakMap<Item, Scope>();

/** An open issue's files and review level. The body and the `metadata` in it count only if it is trusted. */
export function scopeOf(
  item: Item,
  trusted: boolean,
  metadata: Facts["metadata"],
  projects: Settings["projects"],
): Pick<Facts, "files" | "reviewLevel"> {
  const written = trusted ? writtenIn(item) : undefined;
  const labelled = item.labels.map(({ name }) => reviewLevelOfLabel(name)).find((level) => level !== null);
  let files = written?.files ?? [];
  if (files.length === 0) files = tidied([metadata?.fileScope].flat().filter((path) => typeof path === "string"));
  const ofProjects = Object.values(projects).flatMap(({ label, paths }) => (hasLabel(item, [label]) ? paths : []));
  if (files.length === 0) files = tidied(ofProjects);
  return { files: files.length > 0 ? files : undefined, reviewLevel: labelled ?? written?.reviewLevel ?? undefined };
}

function writtenIn(item: Item): Scope {
  if (!read.has(item)) read.set(item, readScope(item.body));
  return read.get(item)!;
}

function tidied(paths: string[]): string[] {
  return paths.length === 0 ? paths : withinLimit(paths.filter((path) => path.trim() !== "").map(tidyPath));
}
