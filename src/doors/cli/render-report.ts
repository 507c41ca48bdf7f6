import stringWidth from "string-width";
import { figure, paragraphs } from "../../core/model/wording.ts";
import { outlineOf, type Cell, type Entry, type Section } from "../../verbs/report/outline.ts";
import type { Report } from "../../verbs/report/schema.ts";
import { cut, table, wrapped } from "./table.ts";
import { printable } from "./terminal.ts";

const INDENT = "  ";

const flat = (text: string): string => printable(text).replace(/\s+/g, " ").trim();
const textOf = (cell: Cell): string => flat(typeof cell === "string" ? cell : cell.text);

export function renderReport(report: Report, width: number): string {
  if (report.text !== undefined) return report.text;
  const { title, summary, sections } = outlineOf(report);
  return paragraphs(
    [title, ...summary].flatMap((line) => wrapped(line, "", width)).join("\n"),
    ...sections.map((section) => {
      const more = section.more ? [`${INDENT}${figure(section.more)} more, which --json lists`] : [];
      return [section.heading, ...linesOf(section, width), ...more].join("\n");
    }),
  );
}

function linesOf(section: Section, width: number): string[] {
  if ("sentences" in section) return section.sentences.flatMap((one) => wrapped(one, INDENT, width, INDENT.repeat(2)));
  if ("entries" in section) {
    const widest = Math.max(...section.entries.map(({ name }) => stringWidth(textOf(name))));
    return section.entries.flatMap((entry) => entryLines(entry, widest, width));
  }
  const header = section.header.map((name) => name.toUpperCase());
  const rows = section.rows.map((row) => row.map(textOf));
  return table(header, rows, width - INDENT.length)
    .split("\n")
    .map((line) => INDENT + line);
}

function entryLines({ name, title, tag, notes, link }: Entry, nameWidth: number, width: number): string[] {
  const lead = `${INDENT}${textOf(name).padEnd(nameWidth)}  `;
  const under = " ".repeat(lead.length);
  const end = tag ? ` (${tag})` : "";
  return [
    `${lead}${cut(flat(title), Math.max(8, width - lead.length - end.length - 1))}${end}`,
    ...notes.flatMap((note) => wrapped(note, under, width)),
    // An address stays whole, so that it can be followed.
    ...(link ? [under + flat(link)] : []),
  ];
}
