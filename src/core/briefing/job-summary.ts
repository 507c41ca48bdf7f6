import type { Id } from "../model/id.ts";
import type { Queue } from "../graph/queue.ts";
import { QUEUE_STATES } from "../model/states.ts";
import { diagram } from "./diagram.ts";
import { prose } from "./echo.ts";
import { titled } from "./naming.ts";
import { figure } from "../model/wording.ts";
import { inState } from "./state-counts.ts";

interface RunReport {
  /** `what` and `why` are plain text. A change that is not `done` was only planned. */
  changes: { id: Id | null; what: string; why: string; done: boolean }[];
  notices: string[];
}

// With every cell at its longest, these keep a summary under half of GitHub's 1 MiB.
const MOST_CHANGES = 100;
const MOST_NOTICES = 30;

/** The page that a run of the Action leaves behind. */
export function jobSummary(queue: Queue, run: RunReport): string {
  const done = run.changes.filter((change) => change.done);
  const planned = run.changes.filter((change) => !change.done);
  const picture = diagram(queue);
  const blocks = [
    "# readyq",
    counts(queue),
    ...notices(run.notices),
    ...(run.changes.length === 0 ? ["Nothing needed changing."] : []),
    ...changes(queue, "Changes made", done),
    ...changes(queue, "Changes planned but not made", planned),
  ];
  if (picture) {
    blocks.push("## Top of the queue", "An arrow leads from a blocker to what waits on it.");
    blocks.push(`\`\`\`mermaid\n${picture}\n\`\`\``);
  }
  return `${blocks.join("\n\n")}\n`;
}

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  // A pipe ends a cell even inside a code span, and parsers disagree on backslashes before one.
  const row = (cells: readonly string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "¦")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(row).join("\n");
}

function counts(queue: Queue): string {
  // The mirror holds only some of the closed items, so their count would mean nothing.
  const row = (label: string, kind: "issue" | "pr"): string[] => {
    const verdicts = queue.verdicts.filter(({ facts }) => facts.item.kind === kind);
    return [label, ...QUEUE_STATES.map((state) => figure(inState(verdicts, state).length))];
  };
  return markdownTable(["Open", ...QUEUE_STATES], [row("Issues", "issue"), row("Pull requests", "pr")]);
}

function heading(title: string, total: number, most: number): string {
  return `## ${title} (${total > most ? `${most} of ` : ""}${figure(total)})`;
}

function notices(all: readonly string[]): string[] {
  if (all.length === 0) return [];
  return [heading("Notices", all.length, MOST_NOTICES), ...all.slice(0, MOST_NOTICES).map((text) => prose(text, 1000))];
}

function changes(queue: Queue, title: string, all: RunReport["changes"]): string[] {
  if (all.length === 0) return [];
  const rows = all
    .slice(0, MOST_CHANGES)
    .map(({ id, what, why }) => [id === null ? "Repository" : titled(queue, id), prose(what, 120), prose(why)]);
  return [heading(title, all.length, MOST_CHANGES), markdownTable(["Item", "Change", "Why"], rows)];
}
