import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ShownTask } from "../../server/contract.ts";
import { actor, post, taskPath } from "../data/api.ts";
import { overlay } from "../data/overlay.ts";
import { useQueue } from "../data/queue.ts";
import { reportOf, type WriteReply } from "../data/reports.ts";
import { go, linkTo } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { useWrite } from "../data/use-write.ts";
import { AcceptForm } from "../forms/accept-form.tsx";
import { CloseForm } from "../forms/close-form.tsx";
import { ReleaseForm } from "../forms/release-form.tsx";
import { EditForm } from "../forms/edit-form.tsx";
import { Icon } from "../parts/icon.tsx";
import { WriteProblem } from "../parts/notice.tsx";

/** Long enough to see that a button has changed its meaning, which a live change can do under the pointer. */
const AFTER_FLIP = 500;

export function Actions({ task }: { task: ShownTask }): VNode {
  const open = useStore(overlay);
  const writer = useWrite(`Changing ${task.id}`);
  const canWrite = !useQueue().readOnly && task.kind === "issue";
  const isClosed = task.state === "closed";

  // Each request says what is meant, since the task may have changed since its button was drawn.
  const change = (body: object) => (): void =>
    writer.run(async (force) => reportOf(await post<WriteReply>(taskPath(task.id), { ...body, ...actor(force) })));
  function mainAction(): [label: string, act: () => void] {
    if (isClosed) return ["Reopen", change({ reopen: true })];
    if (task.state === "triage") return ["Accept", () => overlay.set("accept")];
    if (task.claim) return ["Release claim", () => overlay.set("release")];
    if (task.hold) return ["Lift hold", change({ status: "open", holdOnly: true })];
    return ["Hold", change({ status: "blocked" })];
  }
  const [label, act] = mainAction();
  const [settled, setSettled] = useState(label);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(label), AFTER_FLIP);
    return () => clearTimeout(timer);
  }, [label]);

  const button = (words: string, onClick: () => void, waits = writer.busy): VNode => (
    <button
      type="button"
      class={words === "Accept" ? "primary" : undefined}
      aria-disabled={waits}
      onClick={waits ? undefined : onClick}
    >
      {words}
    </button>
  );

  return (
    <>
      <div class="actions">
        {/* One element for every meaning, so that it keeps the focus. */}
        {canWrite && button(label, act, writer.busy || settled !== label)}
        {canWrite && (
          <button type="button" id="edit" onClick={() => overlay.set("edit")}>
            Edit
          </button>
        )}
        {canWrite && !isClosed && button("Close task", () => overlay.set("close"))}
        <button type="button" onClick={() => go({ graph: true })}>
          <Icon name="graph" /> Graph
        </button>
        {task.state === "epic" && (
          <a class="button" {...linkTo({ view: "board", parent: task.id, task: "" })}>
            Show its tasks
          </a>
        )}
      </div>
      <WriteProblem writer={writer} />
      {open === "accept" && <AcceptForm task={task} />}
      {open === "edit" && <EditForm task={task} />}
      {open === "close" && <CloseForm task={task} />}
      {open === "release" && <ReleaseForm task={task} />}
    </>
  );
}
