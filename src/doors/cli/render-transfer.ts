import type { Exported } from "../../verbs/transfer/export.ts";
import type { Imported } from "../../verbs/transfer/import.ts";
import { table } from "./table.ts";
import { printable } from "./terminal.ts";

export function renderExported({ path, open, closed, leftOut, files }: Exported): string {
  const lines = [`Exported ${open} open and ${closed} closed tasks to ${path}.`];
  if (files) {
    lines.push(`Pages: ${files.written} written, ${files.unchanged} unchanged, ${files.removed} removed.`);
    for (const name of files.leftAlone)
      lines.push(`Left alone: ${name} is not as readyq wrote it. Delete it to get the current page.`);
  }
  return [...lines, ...leftOut].join("\n");
}

/** Lines of JSON, with the characters that printing would drop escaped instead. */
export function printableLines(text: string): string {
  return text.replace(/[^\n -~]/g, (character) =>
    printable(character) === character ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const SETTLING =
  "New tasks turn ready after a short wait (the setting `settle`). `readyq ready` then lists what can start.";

export function renderImported(imported: Imported, width: number): string {
  const { repo, dryRun, tasks, total, links, notes, writes, minutes } = imported;
  const rows = tasks.map(({ issue, sourceId, status, labels, title }) => [
    issue === null ? "new" : issue.slice(repo.length),
    sourceId,
    status,
    labels.join(", "),
    title,
  ]);
  const fresh = tasks.filter(({ isNew }) => isNew).length;
  const counts = `${fresh} of ${total} tasks in ${repo}${fresh < total ? "; the others are there already" : ""}`;
  const outcome = dryRun
    ? [
        `Would create ${counts}. Links: ${links}.`,
        ...(writes > 0 ? [`That is about ${writes} writes, which take ${minutes} min within GitHub's limits.`] : []),
        "Nothing was changed. Add --yes to import.",
      ]
    : [`Created ${counts}. Links: ${links}.`, ...(fresh > 0 ? [SETTLING] : [])];
  const list = rows.length > 0 ? table(["TASK", "ID", "STATUS", "LABELS", "TITLE"], rows, width) : "";
  return [list, notes.join("\n"), outcome.join("\n")].filter(Boolean).join("\n\n");
}
