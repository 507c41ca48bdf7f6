import type { VNode } from "preact";
import type { CardTask } from "../data/pages.ts";
import { useNamer } from "../data/queue.ts";
import { linkTo } from "../data/route.ts";
import { Holder } from "../parts/holder.tsx";
import { Icon } from "../parts/icon.tsx";
import { Prose } from "../parts/prose.tsx";
import { PullStanding } from "../parts/pull-standing.tsx";
import { counted } from "../../../core/model/wording.ts";
import { plainLabels, PRIORITY_NAMES, USUAL_PRIORITY } from "../data/states.ts";

const MOST_LABELS = 3;
const MOST_BLOCKERS = 3;

interface Props {
  task: CardTask;
  /** Each list is one tab stop. The arrow keys reach its other cards. */
  isTabStop: boolean;
  isOpen: boolean;
  hasMoved: boolean;
}

export function Card({ task, isTabStop, isOpen, hasMoved }: Props): VNode {
  const name = useNamer();
  const { size } = task.metadata;
  const isDone = task.state === "closed";
  const labels = isDone ? [] : plainLabels(task.labels, task.state);
  const remark = remarkOn(task, name);
  return (
    <a
      {...linkTo({ task: task.id })}
      class={hasMoved ? "card moved" : "card"}
      data-task={task.id}
      tabIndex={isTabStop ? 0 : -1}
      aria-current={isOpen || undefined}
    >
      <span class="top">
        {task.kind === "pr" && <Icon name="pull" />}
        <span class="name">
          {task.kind === "pr" && <span class="unseen">Pull request </span>}
          {name(task.id)}
        </span>{" "}
        {!isDone && typeof size === "string" && (
          <span class="badge" title="Size">
            {size}
          </span>
        )}{" "}
        {!isDone && task.priority !== USUAL_PRIORITY && (
          <span class="badge" data-priority={task.priority} title={PRIORITY_NAMES[task.priority]}>
            P{task.priority}
          </span>
        )}
      </span>
      <bdi class="title">{task.title}</bdi>
      {labels.length > 0 && (
        <span class="labels">
          {labels.slice(0, MOST_LABELS).map((label) => (
            <bdi key={label} class="label">
              {label}
            </bdi>
          ))}
          {labels.length > MOST_LABELS && <span class="label">+{labels.length - MOST_LABELS}</span>}
        </span>
      )}
      {remark && (
        <span class="remark">
          <Prose text={remark} />
        </span>
      )}
      {task.pullRequests.map((pull) => (
        <PullStanding key={pull.url} pull={pull} />
      ))}
      {task.claim && <Holder claim={task.claim} />}
      {!isDone && task.assignees.length > 0 && (
        <span class="people">
          <Icon name="person" />
          <span class="unseen">Assigned to </span>
          {task.assignees.join(", ")}
        </span>
      )}
    </a>
  );
}

/** The one thing worth knowing beyond the column that it is in. */
function remarkOn(task: CardTask, name: (id: string) => string): string | undefined {
  const reason = task.caption ?? task.reasons[0];
  const hasPull = task.pullRequests.length > 0;
  switch (task.state) {
    case "ready":
      if (task.base !== null) return `Stacked on \`${task.base}\``;
      return task.blocks.length > 0 ? `Blocks ${counted(task.blocks.length, "task")}` : undefined;
    case "blocked": {
      const open = task.blockedBy.filter(({ resolved }) => !resolved);
      // Only the reason tells a statement that names no issue from a link that may not be shown.
      if (open.every(({ id, source }) => id === null && source === "text")) return reason;
      const nameOf = ({ id, source }: CardTask["blockedBy"][number]): string =>
        id !== null ? name(id) : source === "text" ? "something else" : "a hidden task";
      const names = [...new Set(open.map(nameOf))];
      const more = names.length > MOST_BLOCKERS ? ` and ${names.length - MOST_BLOCKERS} more` : "";
      return names.length > 0 ? `Waits on ${names.slice(0, MOST_BLOCKERS).join(", ")}${more}` : reason;
    }
    case "in-progress":
      return task.claim || task.assignees.length > 0 || hasPull ? undefined : reason;
    case "in-review":
      return task.kind === "pr" || hasPull ? undefined : reason;
    case "rework": {
      // Its pull request's line shows every other cause.
      const isShown = task.pullRequests.some(({ review }) => review === "changes-requested");
      return task.rework.includes("review") && !isShown ? "Comments to address" : undefined;
    }
    case "held":
      return task.question ? `Question from ${task.question.agent}` : reason;
    case "closed":
    case "triage":
    case "epic":
    case "ignored":
      return reason;
    default:
      return task.state satisfies never;
  }
}
