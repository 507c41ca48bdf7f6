import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ShownTask } from "../../server/contract.ts";
import { actor, post, taskPath } from "../data/api.ts";
import { repoOf, useNamer, useQueue } from "../data/queue.ts";
import { reportOf, type WriteReply } from "../data/reports.ts";
import { useWrite } from "../data/use-write.ts";
import { Icon, StateIcon } from "../parts/icon.tsx";
import { Notice, WriteProblem } from "../parts/notice.tsx";
import { TaskPicker } from "../parts/task-picker.tsx";
import { counted } from "../../../core/model/wording.ts";
import { TaskLine } from "./task-line.tsx";

interface LinkKind {
  heading: string;
  /** Null is an item that may not be named. */
  others: (task: ShownTask) => (string | null)[];
  /** How the API names it, if it can change it. A link starts at the blocker, the parent or the duplicate. */
  edge?: { type: "blocks" | "parent" | "relates" | "duplicates"; startsHere: boolean };
  /** What adding one does besides, and the words that confirm a removal that does more than remove it. */
  besides?: { adding: string; removing?: string };
}

const LINK_KINDS: LinkKind[] = [
  {
    heading: "Blocked by",
    others: ({ blockedBy }) =>
      blockedBy.toSorted((a, b) => Number(a.resolved) - Number(b.resolved)).map(({ id }) => id),
    edge: { type: "blocks", startsHere: false },
  },
  { heading: "Blocks", others: ({ blocks }) => blocks, edge: { type: "blocks", startsHere: true } },
  {
    heading: "Parent",
    others: ({ parent }) => (parent ? [parent] : []),
    edge: { type: "parent", startsHere: false },
    besides: { adding: "A task has one parent, so this one leaves any that it has." },
  },
  {
    heading: "Children",
    others: ({ children }) => children,
    edge: { type: "parent", startsHere: true },
    besides: { adding: "A task has one parent, so the one you pick leaves any epic that it is in." },
  },
  { heading: "Related", others: ({ related }) => related, edge: { type: "relates", startsHere: true } },
  {
    heading: "Duplicate of",
    others: ({ duplicateOf }) => duplicateOf,
    edge: { type: "duplicates", startsHere: true },
    besides: { adding: "This closes the task, as a duplicate of the one you pick.", removing: "Remove and reopen" },
  },
  { heading: "Discovered from", others: ({ discoveredFrom }) => discoveredFrom },
];

const ADDABLE = LINK_KINDS.filter(({ edge }) => edge);

export function Links({ task }: { task: ShownTask }): VNode {
  const { readOnly } = useQueue();
  const writer = useWrite(`Linking ${task.id}`);
  const [adding, setAdding] = useState<LinkKind | null>(null);
  const ref = useRef<HTMLElement>(null);
  const groups = LINK_KINDS.filter((kind) => kind.others(task).length > 0);

  useLayoutEffect(() => ref.current!.querySelector("input")?.focus(), [adding === null]);

  function change({ edge }: LinkKind, other: string, how: "add" | "remove"): void {
    const [start, end] = edge!.startsHere ? [task.id, other] : [other, task.id];
    writer.run(async (force) => {
      const path = taskPath(start, how === "add" ? "/edges" : "/edges/remove");
      return reportOf(await post<WriteReply>(path, { to_id: end, type: edge!.type, ...actor(force) }));
    });
    // The control that was used is about to go.
    ref.current!.querySelector("button")!.focus();
    setAdding(null);
  }

  function strikeUnlinked(): void {
    writer.run(async (force) => reportOf(await post<WriteReply>(taskPath(task.id, "/unblock"), actor(force))));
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
      {adding?.besides && <Notice tone="info">{adding.besides.adding}</Notice>}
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
          removing={(task.state === "closed" && kind.besides?.removing) || "Remove link"}
          unlinked={kind.heading === "Blocked by" ? task.unlinkedBlockers : 0}
          onStrike={readOnly ? undefined : strikeUnlinked}
          busy={writer.busy}
        />
      ))}
    </section>
  );
}

/** Each line is a request. */
const AT_A_TIME = 10;

interface Props {
  heading: string;
  others: readonly (string | null)[];
  onRemove: ((id: string) => void) | undefined;
  /** The words that confirm a removal. */
  removing: string;
  /** How many of the nulls are statements that name no issue. */
  unlinked: number;
  onStrike: (() => void) | undefined;
  busy: boolean;
}

function LinkGroup({ heading, others, onRemove, removing, unlinked, onStrike, busy }: Props): VNode {
  const name = useNamer();
  const [shown, setShown] = useState(AT_A_TIME);
  // An agent may take a task the moment its blocker goes, so removing takes a second press.
  const [doomed, setDoomed] = useState<string | null>(null);
  const ids = [...new Set(others.filter((id) => id !== null))];
  const hidden = others.filter((id) => id === null).length - unlinked;
  const remover = (key: string, label: string, confirm: string, remove: () => void): VNode => (
    <button
      type="button"
      class={key === doomed ? "danger" : "quiet square"}
      aria-label={key === doomed ? undefined : label}
      aria-disabled={busy}
      onClick={() => (key === doomed && !busy ? remove() : setDoomed(key))}
      onBlur={() => setDoomed(null)}
    >
      {key === doomed ? confirm : <Icon name="cross" />}
    </button>
  );
  return (
    <div class="link-group" role="group" aria-label={heading}>
      <h4>{heading}</h4>
      <ul>
        {ids.slice(0, shown).map((id) => (
          <li key={id}>
            <TaskLine id={id} />
            {onRemove && remover(id, `Remove the link to ${name(id)}`, removing, () => onRemove(id))}
          </li>
        ))}
        {unlinked > 0 && (
          <li>
            <span class="task-line">
              <StateIcon state="blocked" /> {counted(unlinked, "statement")} naming no issue
            </span>
            {onStrike && remover("unlinked", "Strike the statements that name no issue", "Strike through", onStrike)}
          </li>
        )}
        {hidden > 0 && (
          <li class="task-line faint">
            <StateIcon state="missing" /> {counted(hidden, "task")} that cannot be shown
          </li>
        )}
      </ul>
      {ids.length > shown && (
        <button type="button" class="link" data-repeats onClick={() => setShown(shown + AT_A_TIME)}>
          Show more ({ids.length - shown} left)
        </button>
      )}
    </div>
  );
}
