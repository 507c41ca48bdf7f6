import type { ShownTask } from "../../server/contract.ts";

/** A task as its form holds it. An empty choice is "none", and for `project` "leave it". */
export interface Values {
  title: string;
  body: string;
  priority: string;
  size: string;
  project: string;
  assignee: string;
  labels: string[];
}

export const NO_VALUES: Values = { title: "", body: "", priority: "", size: "", project: "", assignee: "", labels: [] };

export function valuesOf({ title, body, priority, metadata: { size }, assignees, labels }: ShownTask): Values {
  return {
    title,
    // A text area turns every line ending into this one.
    body: (body ?? "").replaceAll("\r\n", "\n"),
    priority: String(priority),
    size: typeof size === "string" ? size : "",
    project: "",
    assignee: assignees.join(", "),
    labels,
  };
}

/**
 * The request's fields for what differs from `base`, labels aside. Sending the rest would undo what others changed
 * meanwhile, and make an inherited priority the task's own.
 */
export function changedFields(base: Values, values: Values): Record<string, string | number> {
  const changed = (["title", "body", "priority", "size", "project", "assignee"] as const).filter(
    (field) => values[field] !== base[field],
  );
  return Object.fromEntries(
    changed.map((field) => {
      if (field === "title" || field === "body") return [field, values[field]];
      const choice = values[field].trim();
      return [field, field === "priority" && choice !== "" ? Number(choice) : choice || "none"];
    }),
  );
}
