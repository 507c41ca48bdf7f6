import type { VNode } from "preact";
import type { Edited, ShownTask } from "../../server/contract.ts";
import { actor, post, reported, taskPath } from "../data/api.ts";
import { closeOverlay } from "../data/overlay.ts";
import { useNamer } from "../data/queue.ts";
import { useDraft } from "../data/use-draft.ts";
import { useWrite } from "../data/use-write.ts";
import { Notice } from "../parts/notice.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { changedFields, TaskFields, type Values, valuesOf } from "./task-fields.tsx";

export function EditForm({ task }: { task: ShownTask }): VNode {
  const name = useNamer()(task.id);
  const writer = useWrite();
  const present = valuesOf(task);
  const { draft, keep, discard } = useDraft(`edit ${task.id}`, { base: present, values: present });
  const { base, values } = draft;

  const added = values.labels.filter((label) => !base.labels.includes(label));
  const removed = base.labels.filter((label) => !values.labels.includes(label));
  const changes = {
    ...changedFields(base, values),
    ...(added.length > 0 && { addLabel: added }),
    ...(removed.length > 0 && { removeLabel: removed }),
  };
  const isInConflict = writer.error?.code === "conflict";

  /** `from` is the version that the edit replaces. The server keeps what differs from it, or refuses. */
  const save = (from: Values): void =>
    writer.run(async (force) => {
      const isChanged = Object.keys(changes).length > 0;
      const { title, body, labels, assignee } = from;
      const started = { title, body, labels, assignees: assignee.split(", ").filter(Boolean) };
      const saved =
        isChanged && (await post<Edited>(taskPath(task.id), { ...changes, base: started, ...actor(force) }));
      discard();
      closeOverlay();
      return saved ? reported(`Saved ${name}.`, saved) : "Nothing was changed.";
    });

  return (
    <FormDialog
      title={`Edit ${name}`}
      action="Save"
      writer={isInConflict ? { ...writer, error: undefined } : writer}
      onSubmit={() => save(base)}
      onCancel={discard}
    >
      {isInConflict && <Conflict base={base} present={present} onReplace={() => save(present)} />}
      <TaskFields
        values={values}
        onChange={(next) => keep({ base, values: next })}
        isNew={false}
        hasText={task.body !== null}
      />
    </FormDialog>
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
