// A task as its form holds it, and the request that an edit of it makes.
import type { ShownTask } from "../../server/contract.ts";
import type { Draft } from "../data/use-form.ts";

/** An empty choice is "none", and for the `project` of an existing task "leave it". */
export interface Values {
  title: string;
  body: string;
  priority: string;
  size: string;
  project: string;
  assignee: string;
  labels: string[];
  /** What is typed in the field for labels, and is not one of them yet. */
  newLabel: string;
}

const FIELDS = ["title", "body", "priority", "size", "project", "assignee"] as const;

export const NO_VALUES: Values = {
  title: "",
  body: "",
  priority: "",
  size: "",
  project: "",
  assignee: "",
  labels: [],
  newLabel: "",
};

export function valuesOf({ title, body, priority, metadata: { size }, assignees, labels }: ShownTask): Values {
  return {
    ...NO_VALUES,
    title,
    // A text area turns every line ending into this one.
    body: (body ?? "").replaceAll("\r\n", "\n"),
    priority: String(priority),
    size: typeof size === "string" ? size : "",
    assignee: assignees.join(", "),
    labels,
  };
}

export function labelsOf({ labels, newLabel }: Values): string[] {
  const typed = newLabel.split(",").map((label) => label.trim());
  return [...new Set([...labels, ...typed.filter(Boolean)])];
}

/**
 * The request's fields for what differs from any of the `versions` that the task may now have. Sending the rest would
 * undo what others changed meanwhile, and make an inherited priority the task's own.
 */
export function changesFrom(versions: readonly Values[], values: Values): Record<string, unknown> {
  const fields = differing(versions, values).map((field) => {
    if (field === "title" || field === "body") return [field, values[field]];
    const choice = values[field].trim();
    return [field, field === "priority" && choice !== "" ? Number(choice) : choice || "none"];
  });
  const labels = Object.entries(labelChanges(versions, values)).filter(([, names]) => names.length > 0);
  return Object.fromEntries([...fields, ...labels]) as Record<string, unknown>;
}

function differing(versions: readonly Values[], values: Values): (typeof FIELDS)[number][] {
  return FIELDS.filter((field) => versions.some((version) => version[field] !== values[field]));
}

function labelChanges(versions: readonly Values[], values: Values): Record<"addLabel" | "removeLabel", string[]> {
  const [wanted, had] = [labelsOf(values), versions.map(labelsOf)];
  return {
    addLabel: wanted.filter((label) => had.some((labels) => !labels.includes(label))),
    removeLabel: [...new Set(had.flat())].filter((label) => !wanted.includes(label)),
  };
}

/** Null if there is nothing to send. With `base`, the server keeps what others have changed since, or refuses. */
export function editOf({ base, values, sent }: Draft<Values>, present: Values): object | null {
  const changes = changesFrom([base, ...sent], values);
  if (values.project === "") delete changes.project;
  if (Object.keys(changes).length === 0) return null;
  // What an earlier try has saved is no one else's change, so it must not count as a conflict.
  const start = (field: "title" | "body" | "assignee"): string =>
    sent.some((one) => one[field].trim() === present[field].trim()) ? present[field] : base[field];
  return {
    ...changes,
    base: {
      title: start("title"),
      body: start("body"),
      labels: sent.length > 0 ? [...base.labels, ...present.labels] : base.labels,
      assignees: start("assignee").split(", ").filter(Boolean),
    },
  };
}

/** The same changes, as if they had been made to the task as it now is. */
export function startingFrom(present: Values, { base, values, sent }: Draft<Values>): Partial<Draft<Values>> {
  const { addLabel, removeLabel } = labelChanges([base, ...sent], values);
  const labels = [...new Set([...present.labels, ...addLabel])].filter((label) => !removeLabel.includes(label));
  const own = Object.fromEntries(differing([base, ...sent], values).map((field) => [field, values[field]]));
  return { base: present, values: { ...present, ...own, labels }, sent: [] };
}
