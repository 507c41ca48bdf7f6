import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useNamer } from "../data/queue.ts";
import { Icon, StateIcon } from "../parts/icon.tsx";
import { counted } from "../../../core/model/wording.ts";
import { TaskLine } from "./task-line.tsx";

/** Each line is a request. */
const AT_A_TIME = 10;

interface Props {
  heading: string;
  others: readonly (string | null)[];
  onRemove: ((id: string) => void) | undefined;
  /** How many of the nulls are statements that name no issue. */
  unlinked: number;
  onStrike: (() => void) | undefined;
  busy: boolean;
}

export function LinkGroup({ heading, others, onRemove, unlinked, onStrike, busy }: Props): VNode {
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
            {onRemove && remover(id, `Remove the link to ${name(id)}`, "Remove link", () => onRemove(id))}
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
        <button type="button" class="link" onClick={() => setShown(shown + AT_A_TIME)}>
          Show more ({ids.length - shown} left)
        </button>
      )}
    </div>
  );
}
