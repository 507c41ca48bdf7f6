// Fits a briefing's sections into a number of tokens, giving each its share.
import { estimateTokenCount } from "tokenx";
import type { Queue } from "../graph/queue.ts";
import type { Id } from "../model/id.ts";
import { figure } from "../model/wording.ts";
import { withoutLastKeyword } from "./echo.ts";
import { type Quoted, writeQuoted } from "./quoted.ts";

/** Left free for the marker line that the caller adds. */
const MARKER_TOKENS = 30;

interface SectionLine {
  /** One line of Markdown. */
  line: string;
  /** The task that the line lists, if it lists one. */
  id?: Id;
}

export interface Section {
  heading: string;
  /** How many there are in truth, which may be more than `entries` gives. */
  total: number;
  /** Most important first. They are drawn one at a time, so what cannot fit is never rendered. */
  entries: Iterator<SectionLine>;
  /** A line above the entries. */
  lead?: string;
  /** What to say when the total is 0. Without it, such a section is left out. */
  whenEmpty?: string;
  /** How many shares of the budget it gets; 1 if not given. */
  shares?: number;
  /** For sentences, whose number is of no interest as long as all are there. */
  countOnlyIfCut?: boolean;
}

interface Outline {
  /** Paragraphs above the sections. */
  opening: string[];
  /** In the order in which they appear, which is also the order in which they take up unused shares. */
  sections: (Section | Quoted)[];
  /** A paragraph below the sections. */
  closing?: string;
  /** Smaller headings, for a comment that stands among people's. */
  modest?: boolean;
}

/** For a hook: at most 8,000 characters, which leaves room for news. */
export const HOOK_TOKENS = 2000;

/** The same queue with no more than this budget. That shortens each section, where a cut would drop some. */
export function withinTokens(queue: Queue, most: number): Queue {
  const { settings } = queue.snapshot;
  const briefing = { ...settings.briefing, tokens: Math.min(settings.briefing.tokens, most) };
  return { ...queue, snapshot: { ...queue.snapshot, settings: { ...settings, briefing } } };
}

export function section<T>(heading: string, items: readonly T[], render: (item: T) => SectionLine): Section {
  function* entries(): Generator<SectionLine> {
    for (const item of items) yield render(item);
  }
  return { heading, total: items.length, entries: entries() };
}

/** A section of sentences, whose heading counts them only if some are left out. */
export function textSection(heading: string, texts: readonly string[], shares = 1): Section {
  return { ...section(heading, texts, (line) => ({ line })), countOnlyIfCut: true, shares };
}

/** The higher of two estimates, with the line breaks that follow. The sum over lines bounds both for the whole. */
function cost(text: string, breaks: number): number {
  return Math.max(estimateTokenCount(text) + 1, (text.length + breaks) / 4);
}

function headingOf({ heading, total, countOnlyIfCut }: Section, shown: number): string {
  if (countOnlyIfCut && shown === total) return `## ${heading}`;
  return `## ${heading} (${shown < total ? `${figure(shown)} of ` : ""}${figure(total)})`;
}

interface Filling {
  section: Section;
  lead: string | undefined;
  shown: SectionLine[];
  next: IteratorResult<SectionLine>;
  spent: number;
}

/** Writes as much of the outline as `tokens` allows. Every line but the quoted is paid for before it is kept. */
export function fit(outline: Outline, tokens: number): { text: string; ids: Id[] } {
  let left = tokens - MARKER_TOKENS;
  const afford = (price: number): boolean => {
    if (price > left) return false;
    left -= price;
    return true;
  };
  const paragraph = (text: string | undefined): string | undefined =>
    text !== undefined && afford(cost(text, 2)) ? text : undefined;
  const grow = (filling: Filling, limit: number): boolean => {
    if (filling.next.done) return false;
    const entry = { ...filling.next.value, line: withoutLastKeyword(filling.next.value.line) };
    const price = cost(entry.line, 1);
    if (filling.spent + price > limit || !afford(price)) return false;
    filling.spent += price;
    filling.shown.push(entry);
    filling.next = filling.section.entries.next();
    return true;
  };

  const opening = outline.opening.map(paragraph);
  const fillings = outline.sections
    .filter((each) => "entries" in each)
    .filter((each) => each.total > 0 || each.whenEmpty !== undefined)
    // The heading is paid for at its longest, with the blank line that ends the section.
    .filter((each) => afford(cost(headingOf(each, Math.max(0, each.total - 1)), outline.modest ? 4 : 3)))
    .map((each): Filling => {
      const lead = each.total === 0 ? paragraph(each.whenEmpty) : undefined;
      return { section: each, lead, shown: [], next: each.entries.next(), spent: 0 };
    });
  const closing = paragraph(outline.closing);

  const sharesOf = ({ section }: Filling): number => section.shares ?? 1;
  const perShare = left / fillings.reduce((sum, filling) => sum + sharesOf(filling), 0);
  // One entry each comes before any share, since a small budget makes shares smaller than a line.
  for (const filling of fillings.toSorted((a, b) => sharesOf(b) - sharesOf(a))) grow(filling, Infinity);
  for (const filling of fillings) if (filling.shown.length > 0) filling.lead = paragraph(filling.section.lead);
  for (const filling of fillings) {
    const share = perShare * sharesOf(filling) - (filling.lead ? cost(filling.lead, 2) : 0);
    while (grow(filling, share));
  }
  for (const filling of fillings) while (grow(filling, Infinity));

  const body = outline.sections.flatMap((each) => {
    if (!("entries" in each)) return writeQuoted(each);
    const filling = fillings.find(({ section }) => section === each);
    if (!filling) return [];
    const heading = `${outline.modest ? "#" : ""}${headingOf(each, filling.shown.length)}`;
    return [heading, filling.lead, filling.shown.map(({ line }) => line).join("\n")];
  });
  return {
    text: [...opening, ...body, closing].filter(Boolean).join("\n\n"),
    ids: [...new Set(fillings.flatMap((filling) => filling.shown.flatMap((entry) => entry.id ?? [])))],
  };
}
