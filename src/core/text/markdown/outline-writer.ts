import { type Block, emptyLine, type Line, type Span, type Table } from "./line.ts";

const PASTED_BULLET = /^[•◦▪‣・●] */;
const CHECKBOX = /^\[([ xX])\](?:\s+|$)/;
const ALERT = /^(?:\[!(?:note|tip|important|warning|caution)\]|\*\*(?:note|warning)\*\*:?(?:\n|$))/i;

/** A line that ends or begins like this was wrapped in the middle of a sentence. */
const DANGLING_END =
  /(?:[,，、&]|(?:,|\band) then|n['’]t|\b(?:and|or|not|no|longer|never|is|are|was|were|be|been|which|that|an?))\s*$/;
const DANGLING_START = /^(?:by|on|upon|of|to|for|from|until|before|after|first|is|are|was|and|which)\b/;

/** Gathers text into lines and tables. Markdown and HTML drive it alike, so that both read the same. */
export class OutlineWriter {
  readonly blocks: Block[] = [];
  heading = 0;
  depth = 0;

  #line: Line = emptyLine();
  #opens: Line["opens"] = "paragraph";
  #span: Span | null = null;
  #spanDepth = 0;
  #struck = 0;
  #quotes = 0;
  #quote: Line["quote"] = null;
  #quoteIsNew = false;
  #table: Table | null = null;
  #tables = 0;
  /** The end of the line so far. Slicing the line itself would copy all of it each time. */
  #tail = "";
  #wrapped = false;

  /** Takes the markers that open a paragraph's source, before Markdown can mistake them for links. */
  takeMarkers(source: string): string {
    if (this.#quoteIsNew) {
      this.#quoteIsNew = false;
      const alert = ALERT.exec(source);
      if (alert) this.#quote = "alert";
      if (alert) return source.slice(alert[0].length);
    }
    const box = this.#opens === "item" ? CHECKBOX.exec(source) : null;
    if (!box) return source;
    this.#line.checked = box[1] !== " ";
    return source.slice(box[0].length);
  }

  text(text: string): void {
    if (this.#struck > 0 || !text) return;
    this.#resume(text);
    const line = this.#line;
    if (!line.text) {
      text = text.trimStart();
      const bullet = this.#span ? null : PASTED_BULLET.exec(text);
      if (bullet) {
        text = text.slice(bullet[0].length);
        line.depth = 1;
        this.#opens = "item";
      }
    }
    line.text += text;
    this.#tail = text.length < 12 ? this.#tail.slice(-12) + text : text.slice(-12);
  }

  openSpan(kind: "code" | "link", href = ""): void {
    if (this.#spanDepth++ > 0 || this.#struck > 0) return;
    this.#resume("");
    this.#span = { kind, start: this.#line.text.length, end: 0, href };
  }

  closeSpan(): void {
    if (this.#spanDepth > 0 && --this.#spanDepth === 0) this.#keepSpan();
  }

  bold(opening: boolean): void {
    if (opening) this.#resume("Bold");
    const line = this.#line;
    if (opening) line.bold ??= { start: line.text.length, end: -1 };
    else if (line.bold?.end === -1) line.bold.end = line.text.length;
  }

  /** Leaves out struck text, and what tags such as `<pre>` and `<script>` hold. */
  strike(opening: boolean): void {
    if (opening && this.#struck === 0 && !this.#span) {
      this.#resume("");
      const at = this.#line.text.length;
      this.#line.spans.push({ kind: "struck", start: at, end: at, href: "" });
    }
    this.#struck = Math.max(0, this.#struck + (opening ? 1 : -1));
  }

  /** A line break in the source. Whether it ends the line depends on what comes next. */
  wrap(): void {
    if (this.#span) this.text(" ");
    else this.#wrapped = true;
  }

  endLine(): void {
    this.#wrapped = false;
    const open = this.#span;
    this.#keepSpan();
    // A span that is still open goes on in the next line.
    if (open) this.#span = { ...open, start: 0 };
    const line = this.#line;
    if (!line.text && line.spans.length === 0) return;
    line.text = line.text.trimEnd();
    line.heading = this.heading;
    line.depth += this.depth;
    line.opens = this.#opens;
    line.quote = this.#quote;
    if (this.#visible) (this.#table?.rows.at(-1)?.at(-1) ?? this.blocks).push(line);
    this.#line = emptyLine();
    this.#opens = null;
    this.#tail = "";
  }

  endParagraph(): void {
    this.endLine();
    this.#opens ??= "paragraph";
  }

  /** Markdown's paragraphs also end whatever inline HTML was left open. */
  endSource(): void {
    this.#keepSpan();
    this.#spanDepth = 0;
    this.endParagraph();
  }

  item(opening: boolean): void {
    this.endLine();
    this.#line.checked = null;
    this.depth = Math.max(0, this.depth + (opening ? 1 : -1));
    this.#opens = opening ? "item" : "paragraph";
  }

  quote(opening: boolean): void {
    this.endParagraph();
    this.#quoteIsNew = opening && this.#quotes === 0;
    if (this.#quoteIsNew && this.blocks.length === 0 && this.depth === 0) this.#quote = "opening";
    this.#quotes = Math.max(0, this.#quotes + (opening ? 1 : -1));
    if (this.#quotes > 0) return;
    // With this block in the outline, a later quote cannot pass for the one that opens the body.
    if (this.#quote) this.blocks.push({ kind: "end", level: Infinity });
    this.#quote = null;
  }

  table(opening: boolean): void {
    this.endParagraph();
    this.#tables = Math.max(0, this.#tables + (opening ? 1 : -1));
    if (this.#tables === 0) this.#table = null;
    else if (!this.#table) {
      this.#table = { kind: "table", rows: [], quote: this.#quote };
      this.add(this.#table);
    }
  }

  row(): void {
    this.endParagraph();
    this.#table?.rows.push([]);
  }

  cell(): void {
    this.endParagraph();
    this.#table?.rows.at(-1)?.push([]);
  }

  add(block: Block): void {
    this.endParagraph();
    if (this.#visible) this.blocks.push(block);
  }

  get #visible(): boolean {
    return this.#quotes === 0 || (this.#quotes === 1 && this.#quote !== null);
  }

  #keepSpan(): void {
    const span = this.#span;
    this.#span = null;
    if (span && this.#line.text.length > span.start) this.#line.spans.push({ ...span, end: this.#line.text.length });
  }

  #resume(next: string): void {
    if (!this.#wrapped) return;
    this.#wrapped = false;
    const joins = DANGLING_START.test(next) || (DANGLING_END.test(this.#tail) && !/^[A-Z•◦▪‣・●]/.test(next));
    if (joins && this.#line.text) this.text(" ");
    else this.endLine();
  }
}
