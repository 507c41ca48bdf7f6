// Puts a body's hidden comments back into a text that was edited without them.
import { diffIndices } from "node-diff3";
import { htmlComments, linkComments, withoutComments, withoutSpans, type Span } from "../visible.ts";
import { withLineEndsOf } from "./merge.ts";

/** Comparing more words than this takes too long, so a comment among them goes before its paragraph. */
const MOST_WORDS = 3000;

/** A body as it is shown for editing, and as an edit of it comes back. */
export function shownText(body: string): string {
  return withoutComments(body.replaceAll("\r\n", "\n"))
    .replace(/^\s*\n/, "")
    .trimEnd();
}

/** `text`, an edit of `shownText(body)`, with each comment of `body` beside the words that it stood beside. */
export function withCommentsOf(body: string, text: string): string {
  const plain = body.replaceAll("\r\n", "\n");
  const html = htmlComments(plain);
  const withoutHtml = withoutSpans(plain, html);
  const links = linkComments(withoutHtml);
  const visible = withoutSpans(withoutHtml, links);
  const lead = /^\s*\n/.exec(visible)?.[0] ?? "";
  const padded = lead + text + visible.slice(Math.max(lead.length, visible.trimEnd().length));

  const placed = restore(plain, html, restore(withoutHtml, links, padded, text), text);
  if (showsOnly(placed, text)) return withLineEndsOf(body, placed);
  // A comment has come to lie in new code, where it would show.
  const comments = [...textsOf(withoutHtml, links), ...textsOf(plain, html)].filter((one) => !text.includes(one));
  const last = [text, ...comments].join("\n\n");
  const closed = comments.map((one) => (one.startsWith("<!--") && !one.endsWith("-->") ? `${one} -->` : one));
  return withLineEndsOf(body, showsOnly(last, text) ? last : [...closed, text].join("\n\n"));
}

function textsOf(text: string, spans: readonly Span[]): string[] {
  return spans.map(([start, end]) => text.slice(start, end));
}

function showsOnly(body: string, text: string): boolean {
  return withoutComments(body).replace(/\s/g, "") === withoutComments(text).replace(/\s/g, "");
}

/** `edited` is an edit of `old` less its `spans`. One that `given` has already is not put in twice. */
function restore(old: string, spans: readonly Span[], edited: string, given: string): string {
  if (spans.length === 0) return edited;
  const before = withoutSpans(old, spans);
  const lines = (text: string): string[] => text.split(/(?<=\n)/);
  const words = (text: string): string[] => text.split(/(?<=\s)(?=\S)|(?<=\S)(?=\s)/);
  const byWord = (from: string, to: string): Locator =>
    Math.max(words(from).length, words(to).length) > MOST_WORDS ? () => 0 : locator(words(from), words(to), toEdge);
  const [ofLine, ofWord] = [toEdge, byWord].map((within) => locator(lines(before), lines(edited), within));

  let [result, done, removed] = ["", 0, 0];
  for (const [start, end] of spans) {
    const comment = old.slice(start, end);
    const offset = start - removed;
    removed += comment.length;
    if (given.includes(comment)) continue;
    const [opensLine, endsLine] = [start === 0 || old[start - 1] === "\n", end === old.length || old[end] === "\n"];
    const at = Math.max(done, (opensLine && endsLine ? ofLine! : ofWord!)(offset));
    result += edited.slice(done, at);
    done = at;
    const [isAtStart, isAtEnd] = [result === "" || result.endsWith("\n"), at === edited.length || edited[at] === "\n"];
    // Markdown takes the rest of a line that opens with a comment for HTML.
    const needsOwnLine = (opensLine && endsLine) || (isAtStart && !opensLine);
    result += needsOwnLine ? `${isAtStart ? "" : "\n"}${comment}${isAtEnd ? "" : "\n"}` : comment;
  }
  return result + edited.slice(done);
}

/** Gives the offset in a later text for one in an earlier. */
type Locator = (offset: number) => number;

function toEdge(from: string, to: string): Locator {
  return (offset) => (offset === from.length ? to.length : 0);
}

/** `within` locates an offset inside a stretch that was changed. */
function locator(from: string[], to: string[], within: (from: string, to: string) => Locator): Locator {
  const startsOf = (parts: string[]): number[] => {
    const starts = [0];
    for (const part of parts) starts.push(starts.at(-1)! + part.length);
    return starts;
  };
  const [fromStarts, toStarts] = [startsOf(from), startsOf(to)];
  const changes = diffIndices(from, to).map(({ buffer1, buffer2, buffer1Content, buffer2Content }) => ({
    start: fromStarts[buffer1[0]]!,
    newStart: toStarts[buffer2[0]]!,
    old: buffer1Content.join(""),
    now: buffer2Content.join(""),
    inside: undefined as Locator | undefined,
  }));
  return (offset) => {
    const change = changes.findLast(({ start }) => start <= offset);
    if (!change) return offset;
    const { start, newStart, old, now } = change;
    const past = offset - start - old.length;
    if (past > 0 || (past === 0 && old.endsWith("\n"))) return newStart + now.length + past;
    return newStart + (change.inside ??= within(old, now))(offset - start);
  };
}
