import type { VNode } from "preact";
import type { Task } from "../../server/contract.ts";
import { actor, post, taskPath } from "../data/api.ts";
import { closeOverlay } from "../data/overlay.ts";
import { useNamer } from "../data/queue.ts";
import { useDraft } from "../data/use-draft.ts";
import { useWrite } from "../data/use-write.ts";
import { FormDialog } from "./form-dialog.tsx";

export function CloseForm({ task }: { task: Task }): VNode {
  const name = useNamer()(task.id);
  const writer = useWrite();
  const { draft, keep, discard } = useDraft(`close ${task.id}`, { status: "closed", summary: "" });

  const submit = (): void =>
    writer.run(async (force) => {
      await post(taskPath(task.id), { ...draft, ...actor(force) });
      discard();
      closeOverlay();
      return `Closed ${name}.`;
    });

  return (
    <FormDialog
      title={`Close ${name}`}
      size="small"
      action="Close task"
      writer={writer}
      onSubmit={submit}
      onCancel={discard}
    >
      <label class="wide">
        Summary
        <textarea
          name="summary"
          rows={4}
          required
          autofocus
          dir="auto"
          placeholder="What was built or decided. The tasks that waited on this one are briefed with it."
          value={draft.summary}
          onInput={(event) => keep({ ...draft, summary: event.currentTarget.value })}
        />
      </label>
      <label class="wide">
        Outcome
        <select value={draft.status} onInput={(event) => keep({ ...draft, status: event.currentTarget.value })}>
          <option value="closed">Completed</option>
          <option value="superseded">Not planned</option>
        </select>
      </label>
    </FormDialog>
  );
}
