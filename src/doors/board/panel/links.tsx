import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ShownTask } from "../../server/contract.ts";
import { actor, post, taskPath } from "../data/api.ts";
import { useNamer, useQueue } from "../data/queue.ts";
import { useWrite } from "../data/use-write.ts";
import { Icon } from "../parts/icon.tsx";
import { WriteProblem } from "../parts/notice.tsx";
import { TaskPicker } from "../parts/task-picker.tsx";
import { repoOf } from "../words/names.ts";
import { LinkGroup } from "./link-group.tsx";
import { LINK_KINDS, type LinkKind } from "./link-kinds.ts";

const ADDABLE = LINK_KINDS.filter(({ edge }) => edge);

export function Links({ task }: { task: ShownTask }): VNode {
  const name = useNamer();
  const { readOnly } = useQueue();
  const writer = useWrite();
  const [adding, setAdding] = useState<LinkKind | null>(null);
  const ref = useRef<HTMLElement>(null);
  const groups = LINK_KINDS.filter((kind) => kind.others(task).length > 0);

  useLayoutEffect(() => ref.current!.querySelector("input")?.focus(), [adding === null]);

  function change({ edge }: LinkKind, other: string, how: "add" | "remove"): void {
    const [start, end] = edge!.startsHere ? [task.id, other] : [other, task.id];
    writer.run(async (force) => {
      const path = taskPath(start, how === "add" ? "/edges" : "/edges/remove");
      await post(path, { to_id: end, type: edge!.type, ...actor(force) });
      return `${how === "add" ? "Linked" : "Unlinked"} ${name(task.id)} and ${name(other)}.`;
    });
    // The control that was used is about to go.
    ref.current!.querySelector("button")!.focus();
    setAdding(null);
  }

  function strikeUnlinked(): void {
    writer.run(async (force) => {
      await post(taskPath(task.id, "/unblock"), actor(force));
      return `Struck the unlinked blockers of ${name(task.id)}.`;
    });
    ref.current!.querySelector("button")!.focus();
  }

  return (
    <section ref={ref} aria-label="Links" aria-busy={writer.busy}>
      <div class="heading">
        <h3>Links</h3>
        {!readOnly && (
          <button
            type="button"
            class="quiet"
            aria-expanded={adding !== null}
            aria-disabled={writer.busy}
            onClick={() => setAdding(adding || writer.busy ? null : ADDABLE[0]!)}
          >
            <Icon name={adding ? "minus" : "plus"} /> {writer.busy ? "Saving…" : "Add link"}
          </button>
        )}
      </div>
      {adding && (
        <div class="add-link">
          <select
            aria-label="Kind of link"
            value={adding.heading}
            onChange={(event) => setAdding(ADDABLE[event.currentTarget.selectedIndex]!)}
          >
            {ADDABLE.map(({ heading }) => (
              <option key={heading}>{heading}</option>
            ))}
          </select>
          <TaskPicker
            label="Task to link"
            home={repoOf(task.id)}
            except={[task.id, ...adding.others(task).filter((id) => id !== null)]}
            onPick={(other) => change(adding, other, "add")}
          />
        </div>
      )}
      <WriteProblem writer={writer} />
      {groups.length === 0 && !adding && <p class="faint">None.</p>}
      {groups.map((kind) => (
        <LinkGroup
          key={kind.heading}
          heading={kind.heading}
          others={kind.others(task)}
          onRemove={kind.edge && !readOnly ? (other) => change(kind, other, "remove") : undefined}
          unlinked={kind.heading === "Blocked by" ? task.unlinkedBlockers : 0}
          onStrike={readOnly ? undefined : strikeUnlinked}
          busy={writer.busy}
        />
      ))}
    </section>
  );
}
