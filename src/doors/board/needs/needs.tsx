import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Need, NeedsPage, Task } from "../../server/contract.ts";
import { get } from "../data/api.ts";
import { connection } from "../data/live.ts";
import { overlay } from "../data/overlay.ts";
import { filterQuery, isFiltered, linkTo, useFilters } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { useLoaded } from "../data/use-loaded.ts";
import type { Matches } from "../data/views.ts";
import { AcceptForm } from "../forms/accept-form.tsx";
import { useKeptFocus } from "../lists/card-focus.ts";
import { NoMatch } from "../lists/no-match.tsx";
import { Blank, KeptFrom, ReadProblem } from "../parts/notice.tsx";
import { unsentAnswers } from "./answer.tsx";
import { Entry } from "./entry.tsx";

const AT_A_TIME = 30;

/** A task's next question is another entry, so that it never gets the answer that was typed for the last. */
const keyOf = ({ task }: Need): string => task.question?.url ?? task.id;

/** What waits for a person, with the means to deal with it. */
export function Needs({ matches }: { matches: Matches }): VNode {
  const filters = useFilters();
  const isLost = useStore(connection) === "lost";
  const open = useStore(overlay);
  const [limit, setLimit] = useState(AT_A_TIME);
  const [accepting, setAccepting] = useState<Task>();
  const [, redraw] = useState({});

  const query = filterQuery({ ...filters, search: filters.search.trim() }).toString();
  const path = `board/needs?${query}&limit=${limit}`;
  const { data, error, pending, keptFrom } = useLoaded(path, async (signal) => ({
    query,
    ...(await get<NeedsPage>(path, signal)),
  }));
  // What answered other filters must not pass for the answer to these.
  const isWrong = error !== undefined && data?.query !== query;
  const page = isWrong ? undefined : data;
  const entries = useSteadyEntries(page);
  useKeptFocus();

  function accept(task: Task): void {
    setAccepting(task);
    overlay.set("accept-listed");
  }

  const left = page ? page.total - page.entries.length : 0;
  return (
    <>
      {error && error.status !== 401 && (isWrong || !isLost) && <ReadProblem error={error} />}
      {page && <KeptFrom time={keptFrom} />}
      {page && entries.length === 0 && (isFiltered(filters) ? <NoMatch matches={matches} /> : <NothingNeeded />)}
      <section class="needs" aria-label="Needs you" aria-busy={pending} data-list="down">
        {!page && !error && <div class="card skeleton" />}
        <ul>
          {entries.map((need) => (
            <Entry
              key={keyOf(need)}
              need={need}
              canAnswer={page!.canAnswer}
              isOver={need.needs === "answer" && !page!.questions.includes(keyOf(need))}
              onAccept={() => accept(need.task)}
              onDiscard={() => redraw({})}
            />
          ))}
        </ul>
        {left > 0 && (
          <button type="button" class="quiet more" data-repeats onClick={() => setLimit(limit + AT_A_TIME)}>
            Show more <span class="count">{left.toLocaleString("en")} left</span>
          </button>
        )}
      </section>
      {open === "accept-listed" && accepting && <AcceptForm task={accepting} />}
    </>
  );
}

/**
 * The server's entries, after any whose question has ended with an answer still unsent here. While an answer is being
 * typed nothing moves, since moving a field takes its focus, and the next letters would be read as shortcuts.
 */
function useSteadyEntries(page: NeedsPage | undefined): Need[] {
  const before = useRef<Need[]>([]);
  if (!page) return [];
  const unsent = unsentAnswers();
  const stranded = unsent.filter((need) => !page.questions.includes(keyOf(need)));
  const fresh = new Map([...stranded, ...page.entries].map((need) => [keyOf(need), need]));
  const typedIn = unsent.find((need) => keyOf(need) === document.activeElement?.closest("form")?.dataset.question);
  if (typedIn && !fresh.has(keyOf(typedIn))) fresh.set(keyOf(typedIn), typedIn);
  const order = new Set([
    ...(document.activeElement?.closest("form.answer") ? before.current.map(keyOf) : []),
    ...fresh.keys(),
  ]);
  before.current = [...order].flatMap((key) => fresh.get(key) ?? []);
  return before.current;
}

function NothingNeeded(): VNode {
  return (
    <Blank title="Nothing needs you">
      <p>Questions, reviews, issues to accept and tasks that agents gave up on show up here.</p>
      <div class="actions">
        <a class="button" {...linkTo({ view: "board" })}>
          See all tasks
        </a>
      </div>
    </Blank>
  );
}
