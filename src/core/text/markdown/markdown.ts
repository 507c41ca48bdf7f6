import MarkdownIt, { type MarkdownIt as Markdown, type StateBlock, type StateInline } from "markdown-it";

/** Lists and quotes nest this far. markdown-it drops the rest of the body at its own limit, so ours comes first. */
const DEEPEST_LEVEL = 24;

/** markdown-it scans a quote's unmarked lines again for each quote that starts among them. */
const MOST_RESCANS = 5000;

/** No `<` inside a tag, so that a failed match never reads past the next candidate. */
const TAG = /<\/?([a-z][a-z\d-]*)(?:\s+[a-z_:][\w:.-]*(?:\s*=\s*(?:[^\s"'=<>`]+|'[^'<]*'|"[^"<]*"))?)*\s*\/?>/iy;

/**
 * markdown-it, set up to read any body in linear time. HTML is always inline, so that Markdown inside `<details>` is
 * read as its author meant it, with or without the blank line that GitHub wants.
 */
export function createMarkdown(): Markdown {
  const markdown = new MarkdownIt({ html: true, maxNesting: DEEPEST_LEVEL + 4 });
  markdown.normalizeLink = (url) => url;
  markdown.normalizeLinkText = (url) => url;
  markdown.block.ruler.at("html_block", comment, { alt: ["paragraph", "reference", "blockquote"] });
  markdown.block.ruler.before("blockquote", "flatten", flatten);
  markdown.block.ruler.before("paragraph", "overrun", overrun, { alt: ["blockquote"] });
  markdown.inline.ruler.before("html_inline", "tag", tag);
  markdown.inline.ruler.after("strikethrough", "single_tilde", singleTilde);
  // What is left to markdown-it's own rule is comments; its pattern for tags can be made quadratic.
  markdown.inline.ruler.before("html_inline", "stray_angle", strayAngle);
  return markdown;
}

function lineText(state: StateBlock, line: number): string {
  return state.src.slice(state.bMarks[line]! + state.tShift[line]!, state.eMarks[line]);
}

function pushText(state: StateBlock, text: string): void {
  if (text.trim()) state.push("inline", "", 0).content = text.trim();
}

function comment(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (state.sCount[start]! - state.blkIndent >= 4) return false;
  if (!state.src.startsWith("<!--", state.bMarks[start]! + state.tShift[start]!)) return false;
  if (silent) return true;
  for (state.line = start; state.line < end;) {
    const text = lineText(state, state.line++);
    const close = text.indexOf("-->");
    if (close < 0) continue;
    pushText(state, text.slice(close + 3));
    break;
  }
  return true;
}

/** Past the deepest level, a line is plain text of the item or quote that holds it. */
function flatten(state: StateBlock, line: number): boolean {
  if (state.level < DEEPEST_LEVEL) return false;
  const text = lineText(state, line);
  if (text.startsWith("<!--")) return false;
  const markers = /^[-+*>\d.) \t]*[ \t>]/.exec(text)?.[0] ?? "";
  if (!markers.includes(">")) {
    state.push("list_item_open", "li", 1);
    pushText(state, text.slice(markers.length));
    state.push("list_item_close", "li", -1);
  }
  state.line = line + 1;
  return true;
}

/** Ends a quote or a table that costs far more than its length. The lines after it are read as ordinary text. */
function overrun(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  if (!silent) return false;
  // Short rows are padded to the header's width.
  if (state.parentType === "table") return state.tokens.length > state.src.length + 10_000;
  const scanned = state.env as { furthest?: number; rescans?: number };
  if (line > (scanned.furthest ?? -1)) scanned.furthest = line;
  else scanned.rescans = (scanned.rescans ?? 0) + 1;
  return (scanned.rescans ?? 0) > MOST_RESCANS;
}

function tag(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== "<") return false;
  TAG.lastIndex = state.pos;
  const match = TAG.exec(state.src);
  if (!match || TAG.lastIndex > state.posMax) return false;
  if (!silent) state.push("tag", match[1]!.toLowerCase(), 0).content = match[0];
  state.pos += match[0].length;
  return true;
}

function strayAngle(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== "<" || state.src.startsWith("<!--", state.pos)) return false;
  if (!silent) state.pending += "<";
  state.pos++;
  return true;
}

/** GitHub strikes `~text~` as well as `~~text~~`. */
function singleTilde(state: StateInline, silent: boolean): boolean {
  if (silent || state.src[state.pos] !== "~") return false;
  const { can_open, can_close } = state.scanDelims(state.pos, true);
  // "~5 minutes", "~/src" and "#3~#5" are not markup.
  const next = state.src[state.pos + 1] ?? "";
  if (can_open === can_close || /[\d/]/.test(next) || (can_close && next === "#")) return false;
  state.push("text", "", 0).content = "~";
  state.delimiters.push({
    marker: 0x7e,
    length: 0,
    token: state.tokens.length - 1,
    end: -1,
    open: can_open,
    close: can_close,
  });
  state.pos++;
  return true;
}
