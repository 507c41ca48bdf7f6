import type { VNode } from "preact";
import type { Task } from "../../server/contract.ts";
import { actor, post, taskPath } from "../data/api.ts";
import { useNamer } from "../data/queue.ts";
import { reportOf, type WriteReply } from "../data/reports.ts";
import { useForm } from "../data/use-form.ts";
import { DraftDialog } from "./form-dialog.tsx";

export function CloseForm({ task }: { task: Task }): VNode {
  const name = useNamer()(task.id);
  const form = useForm(`Closing ${task.id}`, { status: "closed", summary: "" }, async ({ values }, force) => {
    const closed = await post<WriteReply>(taskPath(task.id), { ...values, ...actor(force) });
    return reportOf(closed, "Posted the summary.");
  });
  const { values, isAhead } = form.draft;
  const change = (next: Partial<typeof values>): void => form.change({ values: { ...values, ...next } });

  return (
    <DraftDialog title={`Close ${name}`} size="small" action={isAhead ? "Save" : "Close task"} form={form}>
      <label class="wide">
        Summary
        <textarea
          name="summary"
          rows={4}
          required
          autofocus
          dir="auto"
          placeholder="What was built or decided. The tasks that waited on this one are briefed with it."
          value={values.summary}
          onInput={(event) => change({ summary: event.currentTarget.value })}
        />
      </label>
      <label class="wide">
        Outcome
        <select value={values.status} onInput={(event) => change({ status: event.currentTarget.value })}>
          <option value="closed">Completed</option>
          <option value="superseded">Not planned</option>
        </select>
      </label>
    </DraftDialog>
  );
}
