import stringWidth from "string-width";
import { printable } from "./terminal.ts";

const GAP = "  ";
const NARROWEST = 8;
/** People copy these into their next command, so they are never cut. */
const KEPT_WHOLE = new Set(["TASK", "STATE"]);

/** Aligned columns. On a terminal the widest are cut until a row fits; in a pipe nothing is. */
export function table(header: string[], rows: string[][], columns = Infinity): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => printable(cell).replace(/\s+/g, " ").trim()));
  const natural = header.map((_, at) => cells.reduce((widest, row) => Math.max(widest, stringWidth(row[at]!)), 0));
  // A terminal may wrap a line that fills its last column.
  const widths = squeezed(header, natural, columns - GAP.length * (header.length - 1) - 1);
  const last = header.length - 1;
  const line = (row: string[]): string =>
    row
      .map((cell, at) => cut(cell, widths[at]!))
      .map((cell, at) => (at === last ? cell : cell + " ".repeat(widths[at]! - stringWidth(cell))))
      .join(GAP)
      .trimEnd();
  return cells.map(line).join("\n");
}

/** Caps the columns that may be cut at the greatest width that leaves room for all. */
function squeezed(header: string[], widths: number[], room: number): number[] {
  const capped = (cap: number): number[] =>
    widths.map((width, at) => (KEPT_WHOLE.has(header[at]!) ? width : Math.min(width, cap)));
  let cap = Math.max(NARROWEST, Math.min(room, Math.max(...widths)));
  while (cap > NARROWEST && capped(cap).reduce((sum, width) => sum + width) > room) cap--;
  return capped(cap);
}

export function cut(cell: string, width: number): string {
  if (stringWidth(cell) <= width) return cell;
  let text = "";
  for (const { segment } of new Intl.Segmenter().segment(cell)) {
    if (stringWidth(text + segment) >= width) break;
    text += segment;
  }
  return `${text}…`;
}

/** Longer lines of prose are hard to read, however wide the terminal. */
const WIDEST_PROSE = 120;

/** In a pipe a sentence stays on one line, so that it can be searched for. */
export function wrapped(text: string, lead: string, width: number, laterLead = lead): string[] {
  const room = width === Infinity ? width : Math.min(width, WIDEST_PROSE) - 1;
  const [first, ...words] = printable(text).trim().split(/\s+/);
  const lines = [lead + first];
  for (const word of words) {
    if (stringWidth(`${lines.at(-1)} ${word}`) <= room) lines[lines.length - 1] += ` ${word}`;
    else lines.push(laterLead + word);
  }
  return lines;
}
