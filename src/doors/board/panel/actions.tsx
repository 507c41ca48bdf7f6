import type { VNode } from "preact";
import type { ShownTask } from "../../server/contract.ts";
import { actor, get, post, taskPath } from "../data/api.ts";
import { overlay } from "../data/overlay.ts";
import { useNamer, useQueue } from "../data/queue.ts";
import { go } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { useWrite } from "../data/use-write.ts";
import { AcceptForm } from "../forms/accept-form.tsx";
import { CloseForm } from "../forms/close-form.tsx";
import { ReleaseForm } from "../forms/release-form.tsx";
import { EditForm } from "../forms/edit-form.tsx";
import { Icon } from "../parts/icon.tsx";
import { WriteProblem } from "../parts/notice.tsx";

export function Actions({ task }: { task: ShownTask }): VNode {
  const name = useNamer()(task.id);
  const open = useStore(overlay);
  const writer = useWrite();
  const canWrite = !useQueue().readOnly && task.kind === "issue";
  const isClosed = task.state === "closed";
  const { hold } = task;

  const change = (body: object, report: () => string | Promise<string>) => (): void =>
    writer.run(async (force) => {
      await post(taskPath(task.id), { ...body, ...actor(force) });
      return report();
    });
  const lifted = async (): Promise<string> => {
    const left = (await get<ShownTask>(taskPath(task.id))).hold;
    return left ? `${name} is still on hold. ${left.reason}` : `Lifted the hold on ${name}.`;
  };
  const button = (label: string, onClick: () => void, look?: string): VNode => (
    <button type="button" class={look} aria-disabled={writer.busy} onClick={onClick}>
      {label}
    </button>
  );

  // These share one place in the tree, so that the button keeps the focus when its meaning flips.
  function toggle(): VNode | null {
    const reopen = change({ status: "open" }, () => `Reopened ${name}.`);
    const putOnHold = change({ status: "blocked" }, () => `Put ${name} on hold.`);
    if (isClosed) return button("Reopen", reopen);
    if (task.state === "triage") return button("Accept", () => overlay.set("accept"), "primary");
    if (task.claim) return button("Release claim", () => overlay.set("release"));
    if (hold) return button("Lift hold", change(hold.by === "label" ? { status: "open" } : { defer: "none" }, lifted));
    return button("Hold", putOnHold);
  }

  return (
    <>
      <div class="actions">
        {canWrite && toggle()}
        {canWrite && (
          <button type="button" id="edit" onClick={() => overlay.set("edit")}>
            Edit
          </button>
        )}
        {canWrite && !isClosed && button("Close task", () => overlay.set("close"))}
        <button type="button" onClick={() => go({ graph: true })}>
          <Icon name="graph" /> Graph
        </button>
      </div>
      <WriteProblem writer={writer} />
      {open === "accept" && <AcceptForm task={task} />}
      {open === "edit" && <EditForm task={task} />}
      {open === "close" && <CloseForm task={task} />}
      {open === "release" && <ReleaseForm task={task} />}
    </>
  );
}
