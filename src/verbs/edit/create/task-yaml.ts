import { isNode, isPair, isScalar, parseDocument, visit, type Document } from "yaml";
import { UserError } from "../../../core/model/user-error.ts";
import { shorten } from "../../../core/model/wording.ts";

/** A file of tasks as data, with the line that each part of it starts on. */
interface TaskYaml {
  data: unknown;
  lineOf(path: readonly PropertyKey[]): number;
}

const HASH = 'YAML reads everything from "#" on as a comment. Put the value in quotes, or leave the "#" out.';
const SLASHES = "Neither YAML nor JSON has such comments. Remove it.";

/** JSON is YAML too. Refuses what YAML would read as something else than was meant. */
export function readTaskYaml(file: string, source: string): TaskYaml {
  const text = file
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .trimEnd()
    // As pasted from a chat. The first line stays, empty, so that line numbers hold.
    .replace(/^```\w*(\n.*)\n```$/s, "$1");
  const lines = text.split("\n");
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
  const refuse = (line: number, advice: string): never => {
    throw new UserError(
      "bad-input",
      `${source}, line ${line}: cannot read \`${shorten(lines[line - 1]!.trim())}\`. ${advice}`,
    );
  };

  // YAML may take such a line and all that follows for one string, with no error.
  if (text.startsWith("//")) refuse(1, SLASHES);
  const document = parseDocument(text, { merge: true, prettyErrors: false, logLevel: "error" });
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const line = lineAt(error.pos[0]);
    const hashed = lines.findIndex((one) => /^[^#"']*[[{][^#"'\]}]*#\d/.test(one));
    if (hashed >= 0 && hashed < line) refuse(hashed + 1, HASH);
    const spaced = lines.findIndex((one) => /^[\w :-]*\u00a0/.test(one));
    if (spaced >= 0) refuse(spaced + 1, "It holds a no-break space. Type its spaces again.");
    if (/^\s*\/[/*]/.test(lines[line - 1]!)) refuse(line, SLASHES);
    const colon = error.code === "BLOCK_AS_IMPLICIT_KEY" ? " Put quotes around a value that holds a colon." : "";
    refuse(line, `It is not valid YAML or JSON: ${error.message}.${colon}`);
  }

  visit(document, {
    Scalar(_, scalar, path) {
      if (scalar.type !== "PLAIN" || !scalar.range) return;
      const [start, end] = scalar.range;
      const after = text.slice(end, end + 200);
      if ((scalar.value === null ? /^\s*#\d|^[ \t]*#[^\s#]/ : /^[ \t]+#\d/).test(after)) refuse(lineAt(start), HASH);
      if (/^[“„‘«].*[”“’»]$/.test(scalar.source!))
        refuse(lineAt(start), 'Curly quotes would become part of the value. Use straight ones (") or none.');
      // A title such as 1.10 keeps its spelling. Only metadata has numbers and booleans.
      const inMetadata = path.some(
        (node) => isPair(node) && isScalar(node.key) && /^metadata$/i.test(String(node.key.value)),
      );
      if (!inMetadata && ["number", "boolean"].includes(typeof scalar.value)) scalar.value = scalar.source;
    },
  });

  return {
    data: expand(document, source),
    lineOf(path) {
      const nodes = path.map((_, at) => document.getIn(path.slice(0, at + 1), true));
      return lineAt(nodes.findLast((node) => isNode(node))?.range?.[0] ?? 0);
    },
  };
}

function expand(document: Document, source: string): unknown {
  try {
    // By way of JSON, which refuses an alias that holds itself.
    return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 1000 }) ?? null));
  } catch (cause) {
    const message = `${source} has aliases (*name) that lead nowhere or expand too far. Write the values out, and put quotes around one that begins with "*".`;
    throw new UserError("bad-input", message, { cause });
  }
}
