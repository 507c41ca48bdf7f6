import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Task } from "../../server/contract.ts";
import { actor, post, taskPath } from "../data/api.ts";
import { closeOverlay } from "../data/overlay.ts";
import { useNamer } from "../data/queue.ts";
import { reportOf, type WriteReply } from "../data/reports.ts";
import { useWrite } from "../data/use-write.ts";
import { Notice } from "../parts/notice.tsx";
import { FormDialog } from "./form-dialog.tsx";

export function ReleaseForm({ task }: { task: Task }): VNode {
  const name = useNamer()(task.id);
  const writer = useWrite(`Releasing ${task.id}`);
  const [claim] = useState(task.claim);
  // The question was about this claim, and not about its successor.
  useLayoutEffect(() => {
    if (task.claim?.id !== claim?.id) closeOverlay();
  });

  const isReplaced = writer.error?.code === "not-your-claim";
  const submit = (): void =>
    writer.run(async () => {
      const released = await post<WriteReply>(taskPath(task.id, "/release"), { claim: claim?.id, ...actor(true) });
      return reportOf(released, "Released the claim.");
    }, closeOverlay);

  return (
    <FormDialog
      title={`Release ${name}`}
      size="small"
      action="Release claim"
      writer={isReplaced ? { ...writer, error: undefined } : writer}
      onSubmit={submit}
    >
      {isReplaced && (
        <Notice tone="error">That claim has ended, and another agent has the task now. Nothing was changed.</Notice>
      )}
      <p class="wide">
        <bdi class="actor">{claim?.agent}</bdi> holds this task and may still be working on it. Releasing ends that
        claim, and lets another agent take the task.
      </p>
    </FormDialog>
  );
}
