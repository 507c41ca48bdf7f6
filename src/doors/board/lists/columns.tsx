import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { State } from "../../server/contract.ts";
import { connection } from "../data/live.ts";
import { type Listed, loadFirst } from "../data/pages.ts";
import { filterQuery, isFiltered, route, useFilters } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { useLoaded } from "../data/use-loaded.ts";
import { StateIcon } from "../parts/icon.tsx";
import { KeptFrom, ReadProblem } from "../parts/notice.tsx";
import { STATE_NAMES } from "../data/states.ts";
import { useKeptFocus } from "./card-focus.ts";
import { Card } from "./card.tsx";
import { NoMatch } from "./no-match.tsx";
import type { Matches } from "../data/views.ts";

const AT_FIRST = 50;
const MORE = 100;
const HEADINGS = { ...STATE_NAMES, closed: "Done", epic: "Epics" };

export function Columns({ states, matches }: { states: readonly State[]; matches: Matches }): VNode {
  const filters = useFilters();
  const isLost = useStore(connection) === "lost";
  const [wanted, setWanted] = useState<Partial<Record<State, number>>>({});
  const [picked, setPicked] = useState({ state: states[0], under: "" });
  const countOf = (state: State): number => wanted[state] ?? AT_FIRST;

  // All columns come as one answer, so that a card leaves one and enters the next in the same frame.
  const query = filterQuery(filters).toString();
  const key = `columns ${states.join()} ${query} ${JSON.stringify(wanted)}`;
  const { data, error, pending, keptFrom } = useLoaded(key, async (signal) => ({
    query,
    isFiltered: isFiltered(filters),
    lists: await Promise.all(states.map((state) => loadFirst(countOf(state), state, filters, signal))),
  }));
  const moved = useMoved(data?.lists);
  useKeptFocus();

  // What answered other filters must not pass for the answer to these.
  const isWrong = error !== undefined && data?.query !== query;
  const hasNoMatch = !isWrong && data?.isFiltered === true && data.lists.every(({ total }) => total === 0);
  const isHidden = isWrong || hasNoMatch;
  // A narrow screen shows one column, which must not be an empty one while another has what was searched for.
  const matching = data?.isFiltered ? data.lists.filter(({ total }) => total > 0).map(({ state }) => state) : [];
  const chosen =
    picked.under === query || matching.includes(picked.state!) ? picked.state : (matching[0] ?? picked.state);
  return (
    <>
      {error && error.status !== 401 && (isWrong || !isLost) && <ReadProblem error={error} />}
      {!isWrong && <KeptFrom time={keptFrom} />}
      {hasNoMatch && <NoMatch matches={matches} />}
      {states.length > 1 && !isHidden && (
        <div class="column-choice" role="group" aria-label="Column">
          {states.map((state, at) => (
            <button
              key={state}
              type="button"
              aria-pressed={state === chosen}
              onClick={() => setPicked({ state, under: query })}
            >
              <span>
                <StateIcon state={state} /> {data?.lists[at]?.total.toLocaleString("en")}
              </span>{" "}
              {HEADINGS[state]}
            </button>
          ))}
        </div>
      )}
      <div class={states.length > 1 ? "columns" : "columns single"} aria-busy={pending} hidden={isHidden}>
        {states.map((state, at) => (
          <Column
            key={state}
            state={state}
            listed={data?.lists[at]}
            moved={moved}
            isChosen={state === chosen}
            onMore={() => setWanted({ ...wanted, [state]: countOf(state) + MORE })}
          />
        ))}
      </div>
    </>
  );
}

/** The tasks that came from another column, and have stayed where they went. */
function useMoved(lists: readonly Listed[] | undefined): ReadonlySet<string> {
  const before = useRef({ states: new Map<string, State>(), moved: new Set<string>() });
  return useMemo(() => {
    const tasks = lists?.flatMap((list) => list.tasks) ?? [];
    const { states, moved } = before.current;
    const changed = tasks.filter(({ id, state }) => moved.has(id) || (states.get(id) ?? state) !== state);
    before.current = {
      states: new Map(tasks.map(({ id, state }) => [id, state])),
      moved: new Set(changed.map(({ id }) => id)),
    };
    return before.current.moved;
  }, [lists]);
}

const WHEN_EMPTY: Record<State, string> = {
  ready: "Nothing can start now.",
  "in-progress": "Nobody holds a task.",
  rework: "Nothing has come back to the agents.",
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

function Column({ state, listed, moved, isChosen, onMore }: Props): VNode {
  const place = useStore(route);
  const heading = HEADINGS[state];
  const left = listed ? listed.total - listed.tasks.length : 0;
  return (
    <section class={isChosen ? "column chosen" : "column"} data-state={state} data-list="down" aria-label={heading}>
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
          <button type="button" class="quiet more" data-repeats onClick={onMore}>
            Show more <span class="count">{left.toLocaleString("en")} left</span>
          </button>
        )}
      </div>
    </section>
  );
}
