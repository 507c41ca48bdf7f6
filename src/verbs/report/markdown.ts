// The report in Markdown. Tasks go in tables, since in a list GitHub would add each one's title, trusted or not.
import { plain, prose } from "../../core/briefing/echo.ts";
import { markdownTable } from "../../core/briefing/job-summary.ts";
import { figure } from "../../core/model/wording.ts";
import { outlineOf, type Cell, type Entry, type Section } from "./outline.ts";
import type { News, Report } from "./schema.ts";

const TITLE_LENGTH = 120;
const NOTE_LENGTH = 600;
const MOST_NOTES = 5;

export function reportInMarkdown(report: News | Report): string {
  const { title, summary, sections } = outlineOf(report);
  const blocks = [
    `# ${plain(title, 200)}`,
    ...summary.map((line) => prose(line, NOTE_LENGTH)),
    ...sections.flatMap(blocksOf),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function blocksOf(section: Section): string[] {
  const body =
    "entries" in section
      ? [markdownTable(["Task", "Title", "What"], section.entries.map(entryRow))]
      : "rows" in section
        ? [
            markdownTable(
              section.header,
              section.rows.map((row) => row.map(cellOf)),
            ),
          ]
        : section.sentences.map((sentence) => prose(sentence, NOTE_LENGTH));
  return [`## ${section.heading}`, ...body, ...(section.more ? [`And ${figure(section.more)} more.`] : [])];
}

function entryRow({ name, title, tag, notes, link }: Entry): string[] {
  const told = notes.slice(-MOST_NOTES).map((note) => plain(note, NOTE_LENGTH));
  if (link) told.push(linked(told.pop()!, link));
  return [cellOf(name), `${cellOf(title)}${tag ? ` (**${tag}**)` : ""}`, told.join("<br>")];
}

function cellOf(cell: Cell): string {
  if (typeof cell === "string") return cell === "-" ? "" : plain(cell, TITLE_LENGTH);
  return linked(/^[\w./#-]+$/.test(cell.text) ? cell.text.replaceAll("_", "\\_") : plain(cell.text), cell.url);
}

/** An export's addresses can be anything. */
function linked(text: string, url: string): string {
  return /^https?:\/\/[\w.:/#-]+$/.test(url) ? `[${text}](${url})` : text;
}
