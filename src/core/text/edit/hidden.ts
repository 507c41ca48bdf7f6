// Puts a body's hidden comments back into a text that was edited without them.
import { htmlComments, linkComments, withoutComments, withoutSpans, type Span } from "../visible.ts";
import { differences, withLineEndsOf } from "./merge.ts";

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
  const byWord = (from: string, to: string): Locator => locator(words(from), words(to), toEdge);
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
  const starts = [0];
  for (const part of from) starts.push(starts.at(-1)! + part.length);
  let growth = 0;
  const changes = differences(from, to).map(({ start, end, lines }) => {
    const [old, now] = [from.slice(start, end).join(""), lines.join("")];
    const newStart = starts[start]! + growth;
    growth += now.length - old.length;
    return { start: starts[start]!, newStart, old, now, inside: undefined as Locator | undefined };
  });
  return (offset) => {
    const change = changes.findLast(({ start }) => start <= offset);
    if (!change) return offset;
    const { start, newStart, old, now } = change;
    const past = offset - start - old.length;
    if (past > 0 || (past === 0 && old.endsWith("\n"))) return newStart + now.length + past;
    return newStart + (change.inside ??= within(old, now))(offset - start);
  };
}
