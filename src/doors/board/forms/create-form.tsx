import type { VNode } from "preact";
import type { Created } from "../../server/contract.ts";
import { actor, post } from "../data/api.ts";
import { closeOverlay } from "../data/overlay.ts";
import { useNamer, useQueue } from "../data/queue.ts";
import { go, route } from "../data/route.ts";
import { useDraft } from "../data/use-draft.ts";
import { useWrite } from "../data/use-write.ts";
import { Chips } from "../parts/chips.tsx";
import { TaskPicker } from "../parts/task-picker.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { changedFields, NO_VALUES, TaskFields } from "./task-fields.tsx";

export function CreateForm(): VNode {
  const name = useNamer();
  const repos = useQueue().repos.map(({ repo }) => repo);
  const writer = useWrite();
  const { draft, keep, discard } = useDraft("new", {
    values: { ...NO_VALUES, project: route.value.project },
    repo: route.value.repo,
    blockers: [] as string[],
    parents: [] as string[],
  });
  const { values, blockers, parents } = draft;
  const repo = repos.includes(draft.repo) ? draft.repo : repos[0]!;

  const submit = (): void =>
    writer.run(async () => {
      const task = await post<Created>("tasks", {
        ...changedFields(NO_VALUES, values),
        label: values.labels,
        blockedBy: blockers,
        parent: parents[0],
        repo,
        created_by: actor(false).agent,
      });
      discard();
      closeOverlay();
      go({ task: task.id });
      return task.created ? `Created ${name(task.id)}.` : `${name(task.id)} is the same task, so none was created.`;
    });

  const linkField = (label: string, field: "blockers" | "parents"): VNode => (
    <div class="wide field" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div class="chips">
        <Chips values={draft[field]} name={name} onChange={(ids) => keep({ ...draft, [field]: ids })} />
        <TaskPicker
          label={label}
          home={repo}
          except={[...blockers, ...parents]}
          onPick={(id) => keep({ ...draft, [field]: field === "parents" ? [id] : [...blockers, id] })}
        />
      </div>
    </div>
  );

  return (
    <FormDialog title="New task" action="Create task" writer={writer} onSubmit={submit} onCancel={discard}>
      {repos.length > 1 && (
        <label class="wide">
          Repository
          <select name="repo" value={repo} onInput={(event) => keep({ ...draft, repo: event.currentTarget.value })}>
            {repos.map((served) => (
              <option key={served}>{served}</option>
            ))}
          </select>
        </label>
      )}
      <TaskFields values={values} onChange={(next) => keep({ ...draft, values: next })} isNew hasText />
      {linkField("Blocked by", "blockers")}
      {linkField("Parent", "parents")}
    </FormDialog>
  );
}
