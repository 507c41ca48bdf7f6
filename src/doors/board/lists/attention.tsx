import type { VNode } from "preact";
import type { QueuePage } from "../../server/contract.ts";
import { useQueue } from "../data/queue.ts";
import { TaskLine } from "../panel/task-line.tsx";
import { Icon } from "../parts/icon.tsx";
import { Blank } from "../parts/notice.tsx";
import { Prose } from "../parts/prose.tsx";

const HEADINGS: Record<QueuePage["attention"][number]["kind"], string> = {
  cycle: "Cycle",
  "missing-blocker": "Missing blocker",
  "unmerged-blocker": "Blocker closed without merging",
  "stale-blocker": "Blocker closed by a bot",
  "unlinked-blocker": "Blocker with no link",
  "idle-work": "No movement",
  "departed-assignee": "Assignee has left",
  "too-many-references": "Too many references",
  "stuck-rework": "Rework is stuck",
  "finished-epic": "Finished epic",
  "lapsed-claim": "Lapsed claim",
};

export function Attention(): VNode {
  const { attention, attentionTotal } = useQueue();
  if (attentionTotal === 0) {
    return (
      <Blank title="Nothing needs attention">
        <p>Cycles, missing blockers, finished epics and lapsed claims show up here.</p>
      </Blank>
    );
  }
  return (
    <section class="attention" aria-label="Needs attention">
      <ul>
        {attention.map(({ kind, ids, message }) => (
          <li key={message}>
            <h2>
              <Icon name="alert" /> {HEADINGS[kind]}
            </h2>
            <p>
              <Prose text={message} about={ids[0] ?? ""} />
            </p>
            {ids[0] && <TaskLine id={ids[0]} />}
          </li>
        ))}
      </ul>
      {attentionTotal > attention.length && (
        <p class="empty">
          These are the first {attention.length} of {attentionTotal.toLocaleString("en")}.
        </p>
      )}
    </section>
  );
}
