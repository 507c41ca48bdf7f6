import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useQueue } from "../data/queue.ts";
import { Chips } from "../parts/chips.tsx";
import { plainLabels, PRIORITY_NAMES } from "../data/states.ts";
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

const SIZES = ["XS", "S", "M", "L", "XL"];

interface Props {
  values: Values;
  onChange: (values: Values) => void;
  isNew: boolean;
  /** False where the text is withheld: the form would overwrite what it cannot show. */
  hasText: boolean;
}

export function TaskFields({ values, onChange, isNew, hasText }: Props): VNode {
  const queue = useQueue();
  const id = useId();
  const bind = (name: Exclude<keyof Values, "labels">) => ({
    name,
    value: values[name],
    onInput: (event: Event) => onChange({ ...values, [name]: (event.target as HTMLInputElement).value }),
  });
  const options = (names: readonly string[]): VNode[] => names.map((name) => <option key={name}>{name}</option>);

  const shown = isNew ? values.labels : plainLabels(values.labels);
  const keepLabels = (kept: string[]): void =>
    onChange({ ...values, labels: values.labels.filter((name) => kept.includes(name) || !shown.includes(name)) });
  function addLabels(input: HTMLInputElement): void {
    const typed = input.value.split(",").map((label) => label.trim());
    input.value = "";
    onChange({ ...values, labels: [...new Set([...values.labels, ...typed.filter(Boolean)])] });
  }

  return (
    <>
      {hasText ? (
        <>
          <label class="wide">
            Title
            <input type="text" required maxLength={256} autofocus autocomplete="off" dir="auto" {...bind("title")} />
          </label>
          <label class="wide">
            Description
            <textarea rows={7} dir="auto" placeholder="Markdown. Checkboxes become steps." {...bind("body")} />
          </label>
        </>
      ) : (
        <p class="wide faint">An outsider wrote the title and description, so they can be edited only on GitHub.</p>
      )}
      <label>
        Priority
        <select {...bind("priority")}>
          {isNew && <option value="">Default</option>}
          {PRIORITY_NAMES.map((name, priority) => (
            <option key={name} value={priority}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Size
        <select {...bind("size")}>
          <option value="">None</option>
          {options(SIZES)}
        </select>
      </label>
      {queue.projects.length > 0 && (
        <label>
          Project
          <select {...bind("project")}>
            <option value="">{isNew ? "None" : "Unchanged"}</option>
            {options(queue.projects)}
          </select>
        </label>
      )}
      <label>
        Assignee
        <input type="text" list={`${id}-people`} autocomplete="off" placeholder="Nobody" {...bind("assignee")} />
      </label>
      <datalist id={`${id}-people`}>{options(queue.assignees)}</datalist>
      <div class="wide field">
        <label for={id}>Labels</label>
        <div class="chips">
          <Chips values={shown} onChange={keepLabels} />
          <input
            id={id}
            type="text"
            list={`${id}-labels`}
            autocomplete="off"
            placeholder="Add a label"
            onChange={(event) => addLabels(event.currentTarget)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.isComposing || event.currentTarget.value === "") return;
              event.preventDefault();
              event.stopPropagation();
              addLabels(event.currentTarget);
            }}
          />
        </div>
      </div>
      <datalist id={`${id}-labels`}>{options(plainLabels(queue.labels))}</datalist>
    </>
  );
}
