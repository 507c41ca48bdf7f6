import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useQueue } from "../data/queue.ts";
import { Chips } from "../parts/chips.tsx";
import { plainLabels, PRIORITY_NAMES } from "../data/states.ts";
import { labelsOf, type Values } from "./values.ts";

const SIZES = ["XS", "S", "M", "L", "XL"];

interface Props {
  values: Values;
  /** Null for a new task. */
  base: Values | null;
  onChange: (values: Values) => void;
  /** False where the text is withheld: the form would overwrite what it cannot show. */
  hasText: boolean;
}

export function TaskFields({ values, base, onChange, hasText }: Props): VNode {
  const isNew = base === null;
  const queue = useQueue();
  const id = useId();
  const bind = (name: Exclude<keyof Values, "labels">) => ({
    name,
    value: values[name],
    onInput: (event: Event) => onChange({ ...values, [name]: (event.target as HTMLInputElement).value }),
  });
  const options = (names: readonly string[]): VNode[] => names.map((name) => <option key={name}>{name}</option>);

  // Other fields stand for the labels that are left out. One that was typed is always shown, so that it can be taken back.
  const shown = values.labels.filter((name) => !base?.labels.includes(name) || plainLabels([name]).length > 0);
  const keepLabels = (kept: string[]): void =>
    onChange({ ...values, labels: values.labels.filter((name) => kept.includes(name) || !shown.includes(name)) });
  const addLabels = (): void => onChange({ ...values, labels: labelsOf(values), newLabel: "" });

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
            {...bind("newLabel")}
            name={isNew ? "label" : "addLabel"}
            onBlur={() => values.newLabel !== "" && addLabels()}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.isComposing || event.currentTarget.value === "") return;
              event.preventDefault();
              event.stopPropagation();
              addLabels();
            }}
          />
        </div>
      </div>
      <datalist id={`${id}-labels`}>{options(plainLabels(queue.labels))}</datalist>
    </>
  );
}
