// Joins two edits of one text, line by line.
import { diffIndices } from "node-diff3";

/** The time to compare grows with the square, so a longer stretch between two changes counts as changed too. */
const MOST_COMPARED = 3000;

/** Lines that both sides changed, as each side has them. */
export interface Conflict {
  mine: string;
  theirs: string;
}

/** One side's replacement for the lines from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

/**
 * Both edits of `base`, with the line ends of `theirs`. Where they conflict, the text has both versions. Unlike git's
 * merge, it takes changes of neighbouring lines, and two additions at one place, as ticks and link lines often are.
 */
export function mergeEdits(base: string, mine: string, theirs: string): { text: string; conflicts: Conflict[] } {
  const lines = linesOf(base);
  const [myHunks, allTheirs] = [differences(lines, linesOf(mine)), differences(lines, linesOf(theirs))];
  const ours = myHunks.filter((hunk) => !allTheirs.some((other) => covers(other, hunk)));
  const others = allTheirs.filter((hunk) => !ours.some((other) => covers(other, hunk)));

  const merged: string[][] = [];
  const conflicts: Conflict[] = [];
  let done = 0;
  for (const { start, end, hunks } of overlapping([...others, ...ours])) {
    const sides = [others, ours].map((side) => hunks.filter((hunk) => side.includes(hunk)));
    const versions = hunks.length === 1 ? [hunks[0]!.lines] : sides.map((side) => applied(lines, start, end, side));
    if (versions.length > 1) conflicts.push({ theirs: versions[0]!.join("\n"), mine: versions[1]!.join("\n") });
    merged.push(lines.slice(done, start), ...versions);
    done = end;
  }
  merged.push(lines.slice(done));
  return { text: withLineEndsOf(theirs, merged.flat().join("\n")), conflicts };
}

/** Whether two texts differ only as GitHub and browsers may alter one in passing. */
export function sameText(a: string, b: string): boolean {
  return a.replaceAll("\r\n", "\n").trimEnd() === b.replaceAll("\r\n", "\n").trimEnd();
}

/** `text` must have plain line ends. An edit in a browser gives a whole body CRLF. */
export function withLineEndsOf(model: string, text: string): string {
  return model.includes("\r\n") && !/(?<!\r)\n/.test(model) ? text.replaceAll("\n", "\r\n") : text;
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.split(/\r?\n/);
}

/** The replacements that turn `from` into `to`, in order. */
export function differences(from: readonly string[], to: readonly string[]): Hunk[] {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (tail < shorter - head && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  if (shorter - head - tail > MOST_COMPARED)
    return [{ start: head, end: from.length - tail, lines: to.slice(head, to.length - tail) }];
  const middles = [from, to].map((all) => all.slice(head, all.length - tail));
  return diffIndices(middles[0]!, middles[1]!).map(({ buffer1: [start, length], buffer2Content: lines }) => ({
    start: head + start,
    end: head + start + length,
    lines,
  }));
}

/** Whether `outer` makes the change of `inner` too, as when an edit is merged again after it was saved. */
function covers(outer: Hunk, inner: Hunk): boolean {
  if (inner.start < outer.start || inner.end > outer.end) return false;
  const [whole, part] = [outer, inner].map(({ lines }) => `\n${lines.join("\n").trim()}\n`) as [string, string];
  return part.trim() === "" ? whole.trim() === "" : whole.includes(part);
}

/** The hunks in order, with those that change the same lines in one group. */
function overlapping(all: readonly Hunk[]): { start: number; end: number; hunks: Hunk[] }[] {
  const groups: ReturnType<typeof overlapping> = [];
  for (const hunk of all.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = groups.at(-1);
    if (last && hunk.start < last.end) {
      last.hunks.push(hunk);
      last.end = Math.max(last.end, hunk.end);
    } else groups.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
  }
  return groups;
}

function applied(lines: readonly string[], start: number, end: number, hunks: readonly Hunk[]): string[] {
  const parts = hunks.flatMap((hunk, at) => [lines.slice(hunks[at - 1]?.end ?? start, hunk.start), hunk.lines]);
  return [...parts.flat(), ...lines.slice(hunks.at(-1)!.end, end)];
}
