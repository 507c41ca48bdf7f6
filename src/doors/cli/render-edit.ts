import { headline, nameOf } from "./render.ts";
import { table } from "./table.ts";
import { STATE } from "../../core/model/states.ts";
import type { Edited } from "../../verbs/edit/write/sync-labels.ts";
import type { Created } from "../../verbs/edit/create/create-all.ts";
import type { CreatedMany } from "../../verbs/edit/create/create.ts";
import type { TriageList } from "../../verbs/edit/triage.ts";

export function renderEdited(task: Edited): string {
  const reason = task.state === "ready" || task.state === "closed" ? "" : ` ${task.reasons[0] ?? ""}`;
  return [...task.changes, `${nameOf(task)} is ${STATE[task.state].words}.${reason}`].join("\n");
}

export function renderCreated(task: Created): string {
  const first = task.created
    ? `Created ${headline(task)}`
    : `Found ${headline(task)}\nIt has the key ${task.key}, so no second issue was made. Another --key makes one.`;
  return [first, task.url, renderEdited(task)].join("\n");
}

export function renderCreatedMany(result: CreatedMany, width: number): string {
  if ("planned" in result) {
    const rows = result.planned.map(({ name, title, existing, labels, links }) => [
      existing ? `#${existing.split("#")[1]}` : "new",
      name.startsWith('"') ? "" : name,
      title,
      labels.join(", "),
      links.join("; "),
    ]);
    const fresh = result.planned.filter(({ existing }) => !existing).length;
    return `${table(["TASK", "ID", "TITLE", "LABELS", "LINKS"], rows, width)}\n\nWould create ${fresh} of ${result.total}. Nothing was changed.`;
  }
  const { tasks, total } = result;
  const rows = tasks.map((task) => [nameOf(task), task.name.startsWith('"') ? "" : task.name, task.state, task.title]);
  const fresh = tasks.filter(({ created }) => created).length;
  const rest = fresh < total ? "; the others were there already" : "";
  const held = tasks.filter(({ state }) => state === "held");
  const heldFor = (reason?: string): string[] => held.filter(({ reasons }) => reasons[0] === reason).map(nameOf);
  const why = Array.from(
    new Set(held.map(({ reasons }) => reasons[0])),
    (reason) => `\n${heldFor(reason).join(", ")}: ${reason}`,
  ).join("");
  return `${table(["TASK", "ID", "STATE", "TITLE"], rows, width)}\n\nCreated ${fresh} of ${total}${rest}.${why}`;
}

export function renderTriage({ tasks, total }: TriageList): string {
  if (total === 0) return "Nothing needs triage.";
  const awaits = ({ needs }: TriageList["tasks"][number]): boolean => needs.includes("acceptance");
  const rows = tasks.map((task) => [nameOf(task), task.needs.join(", "), awaits(task) ? task.url : task.title]);
  const notes = [
    tasks.length < total && `${tasks.length} of ${total}; --limit 0 shows all.`,
    tasks.some(awaits) && "Read an issue on GitHub, then accept it with `readyq triage --accept N`.",
  ];
  return [table(["TASK", "NEEDS", "TITLE OR URL"], rows), notes.filter(Boolean).join(" ")].filter(Boolean).join("\n\n");
}
