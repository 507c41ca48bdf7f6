import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ShownTask } from "../../server/contract.ts";
import { shownPath } from "../data/api.ts";
import { connection } from "../data/live.ts";
import { closeOverlay } from "../data/overlay.ts";
import { useNamer, useQueue } from "../data/queue.ts";
import { go } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { useGet } from "../data/use-loaded.ts";
import { IconButton, StateIcon } from "../parts/icon.tsx";
import { KeptFrom, ReadProblem } from "../parts/notice.tsx";
import { OutsideLink } from "../parts/outside-link.tsx";
import { STATE_NAMES } from "../data/states.ts";
import { Actions } from "./actions.tsx";
import { Comments } from "./comments.tsx";
import { Description, Facts, Pulls, Question, Steps, Why } from "./details.tsx";
import { History } from "./history.tsx";
import { Links } from "./links.tsx";

/** Stands beside the board, which stays live and within reach. */
export function Panel({ id }: { id: string }): VNode {
  const name = useNamer();
  const { readOnly } = useQueue();
  const isLost = useStore(connection) === "lost";
  const { data: task, error, keptFrom } = useGet<ShownTask>(shownPath(id));

  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    ref.current!.focus();
    return closeOverlay;
  }, []);

  return (
    <aside class="panel" ref={ref} tabIndex={-1} aria-label={`Task ${name(id)}`}>
      <header>
        {task && (
          <span class="pill" data-state={task.state}>
            <StateIcon state={task.state} />
            {STATE_NAMES[task.state]}
          </span>
        )}
        <span class="name">
          {task?.kind === "pr" && "Pull request "}
          {name(task?.id ?? id)}
        </span>
        {task && (
          <OutsideLink class="button quiet" href={task.url}>
            GitHub
          </OutsideLink>
        )}
        <IconButton icon="cross" label="Back to the board" hotkey="Esc" onClick={() => go({ task: "" })} />
      </header>
      <div class="content">
        {error && error.status !== 401 && !(task && isLost) && <ReadProblem error={error} />}
        <KeptFrom time={keptFrom} />
        {!task && !error && <div class="card skeleton" />}
        {task && (
          <>
            <h2 dir="auto">{task.title}</h2>
            <Actions task={task} />
            <Why task={task} />
            <Facts task={task} />
            <Question task={task} />
            <Pulls task={task} />
            <Steps task={task} />
            <Links task={task} />
            <Description task={task} />
            <Comments id={task.id} />
            {!readOnly && <History id={task.id} />}
          </>
        )}
      </div>
    </aside>
  );
}
