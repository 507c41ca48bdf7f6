// Slips that YAML either refuses in its own jargon or, worse, reads as something else.
import { type Document, isSeq, type Scalar, visit, type YAMLError } from "yaml";
import { shorten } from "../model/wording.ts";

export interface Problem {
  /** Where it is in the text. */
  offset: number;
  message: string;
}

const ISSUE_AS_COMMENT = /:[ \t]+#\d+\b/;
const INVISIBLE = /[\u00A0\u2007\u200B\u202F\u2060\uFEFF]/;
const COMMENT_ADVICE = 'YAML reads everything from "#" on as a comment. Leave the "#" out, or put the value in quotes.';

/** The first thing that is wrong with the text as YAML, if anything is. */
export function findYamlSlip(document: Document, text: string): Problem | null {
  // `@octocat` is not valid YAML, but it has only one meaning and the parser keeps the value.
  const error = [...document.errors, ...document.warnings].find(
    ({ code, pos }) => !(code === "BAD_SCALAR_START" && text[pos[0]] === "@"),
  );
  const slip = (offset: number, advice: string): Problem => ({
    offset,
    message: `cannot read \`${shorten(lineAt(text, offset).trim())}\`. ${advice}`,
  });

  // Text copied from a web page has these, and YAML takes them for part of a key.
  const noBreakSpace = /^(?: *|[ \w-]+:| *-)\u00A0/m.exec(text);
  if (noBreakSpace) return slip(noBreakSpace.index, "It holds a no-break space. Type its spaces again.");

  if (error) {
    // After `{ issue: #12 }` the parser complains only where it runs out of text.
    const comment = /^[^#\n]*\{[^#\n}]*:[ \t]+#\d/m.exec(text);
    if (comment) return slip(comment.index, COMMENT_ADVICE);
    return slip(error.pos[0], explain(error, lineAt(text, error.pos[0])));
  }

  let problem: Problem | null = null;
  const anchors = new Set<string | undefined>();
  visit(document, {
    Alias(_, alias) {
      if (!anchors.has(alias.source))
        problem = slip(alias.range![0], 'Put quotes around a value that begins with "*".');
      return problem ? visit.BREAK : undefined;
    },
    Collection(_, collection) {
      anchors.add(collection.anchor);
    },
    Scalar(_, scalar, path) {
      anchors.add(scalar.anchor);
      const advice = scalar.range && misreading(scalar, isSeq(path.at(-1)), text);
      if (advice) problem = slip(scalar.range![0], advice);
      return problem ? visit.BREAK : undefined;
    },
  });
  return problem;
}

function explain(error: YAMLError, line: string): string {
  const bot = /(?<![\w"'@-])@?[\w-]+\[bot\]/.exec(line);
  if (error.code === "TAB_AS_INDENT" || /^ *\t/.test(line)) return "It is indented with a tab. YAML needs spaces.";
  if (line.startsWith("```")) return "This is a Markdown code fence. Delete it, and the one that closes it.";
  if (error.code === "DUPLICATE_KEY") return "This key is given twice. Keep one.";
  if (error.code === "MULTIPLE_DOCS") return 'A second document starts here. Remove the "---".';
  if (bot) return `Inside [ ] or { }, a bot's name needs quotes: "${bot[0]}".`;
  if (error.code === "BLOCK_AS_IMPLICIT_KEY") {
    return "Put quotes around a value that holds a colon, and indent the keys of one section alike.";
  }
  return `It is not valid YAML: ${error.message}.`;
}

function misreading(scalar: Scalar, inList: boolean, text: string): string | null {
  const [start, end] = scalar.range!;
  if (scalar.value === null) {
    const line = lineAt(text, start);
    return ISSUE_AS_COMMENT.test(line) || /^[^#]*[:-][ \t]+#[^\s#]+\s*$/.test(line) ? COMMENT_ADVICE : null;
  }
  if (typeof scalar.value !== "string") return null;

  const value = scalar.value.trim();
  const plain = scalar.type === "PLAIN";
  if (plain && /^[“”„‘’«]|[“”]$/.test(value)) {
    return 'Curly quotes would become part of the value. Use straight ones (") or none.';
  }
  // It would look like the label that was meant, and never match it.
  const unseen = INVISIBLE.exec(value)?.[0];
  if (unseen && text.slice(start, end).includes(unseen)) {
    const escape = `\\u${unseen.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return `It holds a no-break or zero-width space. Type it again. If the name really has one, write ${escape} inside double quotes.`;
  }
  if (value.includes("\n") || (plain && text.slice(start, end).includes("\n"))) {
    return 'This value runs on to the next line. Write a key as "key: value", and a list as [a, b] or with "- " before each entry.';
  }
  // A comma between braces belongs to a path such as `apps/{web,api}`.
  if ((plain || !inList) && /[,;]/.test(value.replace(/\{[^{}]*\}/g, "")) && !/^[\d,.]+\w?$/.test(value)) {
    return 'This would be read as one value. Write a list as [a, b]. If it is one value, write ["a, b"].';
  }
  return null;
}

function lineAt(text: string, offset: number): string {
  const end = text.indexOf("\n", offset);
  return text.slice(text.slice(0, offset).lastIndexOf("\n") + 1, end < 0 ? undefined : end);
}
