import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useNamer, useQueue } from "../data/queue.ts";
import { go, route } from "../data/route.ts";
import { useForm } from "../data/use-form.ts";
import { Chips } from "../parts/chips.tsx";
import { TaskPicker } from "../parts/task-picker.tsx";
import { DraftDialog } from "./form-dialog.tsx";
import { fileTask, newKey, type NewTask } from "./new-task.ts";
import { TaskFields } from "./task-fields.tsx";
import { NO_VALUES } from "./values.ts";

export function CreateForm(): VNode {
  const name = useNamer();
  const repos = useQueue().repos.map(({ repo }) => repo);
  const served = (repo: string): string => (repos.includes(repo) ? repo : repos[0]!);
  const [key] = useState(newKey);
  const { project, repo: filtered } = route.value;
  const form = useForm<NewTask>(
    "Creating a task",
    { ...NO_VALUES, project, key, repo: served(filtered), blockers: [], parents: [] },
    ({ values, sent }, force) => fileTask({ ...values, repo: served(values.repo) }, sent, force),
    ({ task }) => go({ task: task!.id }),
  );
  const { values, sent, isAhead } = form.draft;
  const { blockers, parents } = values;
  const repo = served(values.repo);
  const change = (next: Partial<NewTask>): void => form.change({ values: { ...values, ...next } });

  const linkField = (label: string, field: "blockers" | "parents"): VNode => (
    <div class="wide field" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div class="chips">
        <Chips values={values[field]} name={name} onChange={(ids) => change({ [field]: ids })} />
        <TaskPicker
          label={label}
          home={repo}
          except={[...blockers, ...parents]}
          onPick={(id) => change({ [field]: field === "parents" ? [id] : [...blockers, id] })}
        />
      </div>
    </div>
  );

  return (
    <DraftDialog title="New task" action={isAhead ? "Save" : "Create task"} form={form}>
      {repos.length > 1 && (
        <label class="wide">
          Repository
          {/* An earlier try may have made the issue, and another repository would get a second. */}
          <select
            name="repo"
            value={repo}
            disabled={sent.length > 0}
            onInput={(event) => change({ repo: event.currentTarget.value })}
          >
            {repos.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        </label>
      )}
      <TaskFields values={values} base={null} onChange={change} hasText />
      {linkField("Blocked by", "blockers")}
      {linkField("Parent", "parents")}
    </DraftDialog>
  );
}
