import type { VNode } from "preact";
import type { Task } from "../../server/contract.ts";
import { get, shownPath } from "../data/api.ts";
import { repoOf, useNamer, useQueue } from "../data/queue.ts";
import { linkTo } from "../data/route.ts";
import { useLoaded } from "../data/use-loaded.ts";
import { StateIcon } from "../parts/icon.tsx";

/** A task that is known only by its id, on one line. */
export function TaskLine({ id }: { id: string }): VNode {
  const name = useNamer();
  const { repos, readOnly } = useQueue();
  const isServed = readOnly || repos.some(({ repo }) => repo.toLowerCase() === repoOf(id));
  const { data: task, error } = useLoaded(`line ${id}`, async (signal) =>
    isServed ? get<Task>(shownPath(id), signal) : null,
  );
  if (task?.id === id) return <KnownTaskLine task={task} />;
  const isMissing = error?.status === 404;
  return (
    <span class="task-line">
      <StateIcon state={isMissing ? "missing" : "open"} />
      <span class="name">{name(id)}</span>{" "}
      <span class="title faint">{isMissing ? "Not found" : isServed ? "" : "In another repository"}</span>
    </span>
  );
}

export function KnownTaskLine({ task }: { task: Task }): VNode {
  const name = useNamer();
  return (
    <a class="task-line" {...linkTo({ task: task.id })}>
      <StateIcon state={task.state} named />
      <span class="name">{name(task.id)}</span> <bdi class="title">{task.title}</bdi>
    </a>
  );
}
