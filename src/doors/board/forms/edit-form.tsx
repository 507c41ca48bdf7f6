import type { VNode } from "preact";
import type { Edited, ShownTask } from "../../server/contract.ts";
import { actor, post, taskPath } from "../data/api.ts";
import { useNamer } from "../data/queue.ts";
import { reportOf } from "../data/reports.ts";
import { useForm } from "../data/use-form.ts";
import { Notice } from "../parts/notice.tsx";
import { DraftDialog } from "./form-dialog.tsx";
import { TaskFields } from "./task-fields.tsx";
import { editOf, startingFrom, type Values, valuesOf } from "./values.ts";

export function EditForm({ task }: { task: ShownTask }): VNode {
  const name = useNamer()(task.id);
  const present = valuesOf(task);
  const form = useForm(`Editing ${task.id}`, present, async (draft, force) => {
    const edit = editOf(draft, present);
    if (!edit) return reportOf(task, "Nothing was changed.");
    return reportOf(await post<Edited>(taskPath(task.id), { ...edit, ...actor(force) }));
  });
  const { draft, writer } = form;
  const isInConflict = writer.error?.code === "conflict";

  function replace(): void {
    form.change(startingFrom(present, draft));
    form.submit(false);
  }

  return (
    <DraftDialog
      title={`Edit ${name}`}
      action="Save"
      form={isInConflict ? { ...form, writer: { ...writer, error: undefined } } : form}
    >
      {isInConflict && <Conflict base={draft.base} present={present} onReplace={replace} />}
      <TaskFields
        values={draft.values}
        base={draft.base}
        onChange={(values) => form.change({ values })}
        hasText={task.body !== null}
      />
    </DraftDialog>
  );
}

function Conflict({ base, present, onReplace }: { base: Values; present: Values; onReplace: () => void }): VNode {
  const theirs = {
    Title: present.title !== base.title && present.title,
    Labels: String(present.labels) !== String(base.labels) && present.labels.join(", "),
    Description: present.body !== base.body && present.body,
  };
  const differing = Object.entries(theirs).filter(([, value]) => value !== false);
  return (
    <Notice tone="error">
      Someone changed this task since you began, and the two edits conflict, so yours was not saved.
      <dl class="theirs" aria-label="Their version">
        {differing.map(([term, value]) => (
          <div key={term}>
            <dt>Their {term.toLowerCase()}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
      Take what you want of it into your version below, and then{" "}
      <button type="button" class="link" onClick={onReplace}>
        Replace their version
      </button>
    </Notice>
  );
}
