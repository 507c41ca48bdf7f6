/** More than this are widened to their folders, which can only add overlaps. */
const MOST_PATHS = 100;
const MOST_DEPTH = 20;
const LONGEST_PATH = 300;

const PLACEHOLDER = /^(?:none|n\/?a|tbd|todo|unknown|nothing|and\/or|e\.g|i\.e|etc|[\d.]+|\W*-\W*)$/i;
const NEGATION =
  /^(?:do not|don['’]t|never|not|no|must not|except|exclud\w+|out of scope|avoid|read[- ]only)(?:[\s:]|$)/i;
/** What follows is about the path, as in "a.ts - add the flag". */
const REMARK = /\s(?:[-–—#]\s|\/\/|(?:but not|except|not)\s)/;
const ASIDE = /\s\([^()]*\)(?!\/)/g;
const CODE_OR_WORD = /`([^`]+)`|(?:\{[^\s{}]*\}|[^\s,;`])+/g;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;
const PATH_LIKE = /[/\\*]|\.[a-z]\w*$/i;

export function isNegated(line: string): boolean {
  return NEGATION.test(line.replace(/^[^\p{L}`]+/u, "").replaceAll("*", ""));
}

/** The paths on one line of a scope. A word such as `Makefile` counts only where the line is nothing but a list. */
export function pathsIn(line: string): string[] {
  if (isNegated(line) || /^_no response_$/i.test(line)) return [];
  const text = line
    .replace(/^(?:[-*+•]\s+)?(?:\[[ xX]\]\s+)?/, "")
    .replace(/\*\*([\p{L} ]+:?)\*\*(?=[:\s])/gu, "$1")
    .replace(LINK, "$1")
    .replace(ASIDE, "")
    .split(REMARK)[0]!;
  const found = [...text.matchAll(CODE_OR_WORD)].map(([word, code]) => ({ code, path: code?.trim() ?? bare(word) }));
  const words = found.filter(({ path }) => path !== "" && path !== "and" && path !== "/");
  const isList = words.length <= text.split(/[,;]|\sand\s/).length && !text.endsWith(":");
  return words
    .filter(({ code, path }, at) => isList || PATH_LIKE.test(path) || (code !== undefined && at === 0))
    .filter(({ path }) => path === "." || !(PLACEHOLDER.test(path) || path.includes("://") || /^#\d/.test(path)))
    .map(({ path }) => tidyPath(path));
}

/** A word without the emphasis, quotes and punctuation around it. */
function bare(word: string): string {
  return word
    .slice(0, 2 * LONGEST_PATH)
    .replace(/\\([_*[\]])/g, "$1")
    .replace(/(?<=[^.])[.:]$|^:$/, "")
    .replace(/^\*\*([^*/].*[^*/]\/?)\*\*$/, (whole, inner: string) =>
      inner.endsWith("/") && inner.includes("*") ? whole : inner,
    )
    .replace(/^["'“‘]|["'”’]$/g, "");
}

/** From the repository's root, with forward slashes and no line number. */
export function tidyPath(path: string): string {
  const names = path
    .replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, "")
    .split(/[/\\]/)
    .filter((name) => name !== "" && name !== ".")
    .slice(0, MOST_DEPTH);
  while (names.join("/").length > LONGEST_PATH) names.pop();
  if (names.length === 0) return "**";
  return names.join("/") + (/[/\\]$/.test(path) ? "/" : "");
}

export function withinLimit(paths: readonly string[]): string[] {
  let kept = [...new Set(paths)];
  for (let depth = MOST_DEPTH - 1; kept.length > MOST_PATHS; depth--) {
    kept = [...new Set(kept.map((path) => tidyPath(path.split("/").slice(0, depth).join("/"))))];
  }
  return kept;
}
