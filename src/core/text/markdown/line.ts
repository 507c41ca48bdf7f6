/** Code, a link or struck text: a part of a line that is not read word by word. Struck text is left out, so its span is empty. */
export interface Span {
  kind: "code" | "link" | "struck";
  start: number;
  end: number;
  href: string;
}

/** One line of visible text, with its place in the body's structure. */
export interface Line {
  kind: "line";
  text: string;
  /** In order, never overlapping. */
  spans: Span[];
  /** The line's first stretch of bold text. */
  bold: { start: number; end: number } | null;
  /** 1 to 6, `SUMMARY` for the title of a `<details>`, or 0. */
  heading: number;
  /** How many list items hold it. */
  depth: number;
  /** Set on the first line of a list item or a paragraph. */
  opens: "item" | "paragraph" | null;
  checked: boolean | null;
  /** The quote that holds it: an alert, or the one that opens the body. No other quote is kept. */
  quote: "alert" | "opening" | null;
}

export const SUMMARY = 7;

export interface Table {
  kind: "table";
  /** Rows of cells of lines, the header first. */
  rows: Line[][][];
  quote: Line["quote"];
}

export type Block =
  | Line
  | Table
  | { kind: "tasklist" }
  /** Ends every section whose heading is of this level or a lesser one. */
  | { kind: "end"; level: number };

export function emptyLine(): Line {
  return {
    kind: "line",
    text: "",
    spans: [],
    bold: null,
    heading: 0,
    depth: 0,
    opens: null,
    checked: null,
    quote: null,
  };
}
