import type { VNode } from "preact";
import type { State } from "../../server/contract.ts";
import type { Listed } from "../data/pages.ts";
import { isFiltered, route } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { StateIcon } from "../parts/icon.tsx";
import { STATE_NAMES } from "../words/states.ts";
import { Card } from "./card.tsx";

const WHEN_EMPTY: Record<State, string> = {
  ready: "Nothing can start now.",
  "in-progress": "Nobody holds a task.",
  "in-review": "No pull request waits.",
  blocked: "Nothing is blocked.",
  closed: "Nothing was closed lately.",
  held: "No task is on hold.",
  triage: "Nothing waits to be accepted.",
  epic: "There is no open epic.",
  ignored: "Nothing is ignored.",
};

interface Props {
  state: State;
  /** Undefined while it loads. */
  listed: Listed | undefined;
  moved: ReadonlySet<string>;
  /** The one that a narrow screen shows. */
  isChosen: boolean;
  onMore: () => void;
}

export function Column({ state, listed, moved, isChosen, onMore }: Props): VNode {
  const place = useStore(route);
  const heading = state === "epic" ? "Epics" : STATE_NAMES[state];
  const left = listed ? listed.total - listed.tasks.length : 0;
  return (
    <section class={isChosen ? "column chosen" : "column"} data-state={state} aria-label={heading}>
      <h2>
        <StateIcon state={state} />
        {heading} <span class="count">{listed?.total.toLocaleString("en")}</span>
      </h2>
      <div class="cards">
        {!listed && [0, 1, 2].map((at) => <div key={at} class="card skeleton" />)}
        {listed?.total === 0 && <p class="empty">{isFiltered(place) ? "No match." : WHEN_EMPTY[state]}</p>}
        <ul>
          {listed?.tasks.map((task, at) => (
            <li key={task.id}>
              <Card task={task} isTabStop={at === 0} isOpen={task.id === place.task} hasMoved={moved.has(task.id)} />
            </li>
          ))}
        </ul>
        {left > 0 && (
          <button type="button" class="quiet more" onClick={onMore}>
            Show more <span class="count">{left.toLocaleString("en")} left</span>
          </button>
        )}
      </div>
    </section>
  );
}
