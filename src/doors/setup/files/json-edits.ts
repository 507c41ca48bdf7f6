// jsonc-parser's own `modify` lays out the neighbouring lines again, which cannot be undone. These edits only insert
// and delete.
import { createScanner, getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { lineAt, lineEndingOf, unreadable, withLineEnding } from "./text.ts";

/** Comments and trailing commas are allowed. */
export function parseJson(text: string, path: string): Node {
  const errors: ParseError[] = [];
  // A space for the byte order mark keeps the offsets.
  const root = parseTree(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) {
    const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
    const line = lineAt(text, Math.min(error.offset, text.trimEnd().length));
    throw unreadable(path, line, `it is not valid JSON (${cause.toLowerCase()}).`);
  }
  if (root?.type === "object") return root;
  throw unreadable(path, lineAt(text, root?.offset ?? 0), "expected an object in { }.");
}

export function valueOf(node: Node): unknown {
  // The library's objects have no prototype, and so would equal nothing.
  return structuredClone(getNodeValue(node));
}

/** Of a key that is given twice, the last counts, as it does for the clients. */
export function nodeAt(root: Node, keys: readonly string[]): Node | undefined {
  let node: Node | undefined = root;
  for (const key of keys) {
    const properties: Node[] = node?.type === "object" ? node.children! : [];
    node = properties.findLast(({ children }) => children![0]!.value === key)?.children![1];
  }
  return node;
}

/** What stands between the brackets of an object or list. */
export function insideOf(text: string, container: Node): string {
  return text.slice(container.offset + 1, endOf(container) - 1);
}

export function withInside(text: string, container: Node, inside: string): string {
  return text.slice(0, container.offset + 1) + inside + text.slice(endOf(container) - 1);
}

/** Adds a last entry, laid out like its neighbours. `key` is null for a list. */
export function append(text: string, container: Node, key: string | null, value: unknown): string {
  const ending = lineEndingOf(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const name = key === null ? "" : `${JSON.stringify(key)}: `;
  const onOwnLine = (indent: string): string =>
    withLineEnding(`\n${name}${JSON.stringify(value, null, step)}`, ending + indent);
  const outer = indentAt(text, container.offset);
  if (insideOf(text, container).trim() === "") {
    return withInside(text, container, onOwnLine(outer + step) + ending + outer);
  }

  const close = endOf(container) - 1;
  // After any comment, which so stays with the entry that it describes.
  const at = text.slice(0, close).trimEnd().length;
  const last = container.children!.at(-1);
  const tail = last ? endOf(last) : container.offset + 1;
  const ownIndent = last && lineAt(text, last.offset) > lineAt(text, container.offset) && indentAt(text, last.offset);
  const entry = text.slice(at, close).includes("\n")
    ? onOwnLine(typeof ownIndent === "string" ? ownIndent : outer + step)
    : ` ${name}${JSON.stringify(value)}`;
  const hasTrailingComma = commaBetween(text, tail, close) !== null;
  const [before, after] = hasTrailingComma ? ["", ","] : [last ? "," : "", ""];
  return text.slice(0, tail) + before + text.slice(tail, at) + entry + after + text.slice(at);
}

/** Takes out a value with its key, the space before it and one comma: the reverse of `append`. */
export function remove(text: string, value: Node): string {
  const entry = value.parent!.type === "property" ? value.parent! : value;
  const container = entry.parent!;
  const siblings = container.children!;
  const [previous, next] = [-1, 1].map((step) => siblings[siblings.indexOf(entry) + step]);
  const end = endOf(entry);
  const comma =
    commaBetween(text, end, next?.offset ?? endOf(container)) ??
    (previous ? commaBetween(text, endOf(previous), entry.offset) : null);

  const spaceStart = text.slice(0, entry.offset).trimEnd().length;
  // The line break before it may end a comment, which must not swallow the rest of the entry's line.
  const sharesLine = text.slice(spaceStart, entry.offset).includes("\n") && !/^,?[ \t]*\r?\n/.test(text.slice(end));
  const start = sharesLine ? entry.offset : spaceStart;
  if (comma === null) return text.slice(0, start) + text.slice(end);
  return comma < start
    ? text.slice(0, comma) + text.slice(comma + 1, start) + text.slice(end)
    : text.slice(0, start) + text.slice(end, comma) + text.slice(comma + 1);
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))![0];
}

function commaBetween(text: string, start: number, end: number): number | null {
  const scanner = createScanner(text.slice(start, end), true);
  scanner.scan();
  const offset = start + scanner.getTokenOffset();
  return offset < end && text[offset] === "," ? offset : null;
}
