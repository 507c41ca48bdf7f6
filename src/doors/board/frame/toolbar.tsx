import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useQueue } from "../data/queue.ts";
import {
  filterQuery,
  type Filters,
  go,
  isFiltered,
  linkTo,
  NO_FILTERS,
  route,
  useFilters,
  VIEWS,
} from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { Chips } from "../parts/chips.tsx";
import { Icon } from "../parts/icon.tsx";
import type { State } from "../../server/contract.ts";
import { loadFirst } from "../data/pages.ts";
import { useLoaded } from "../data/use-loaded.ts";

export function Toolbar(): VNode {
  const { labels, projects, assignees, repos } = useQueue();
  const place = useStore(route);
  const [unfolded, setUnfolded] = useState(false);
  const chosen = filterQuery({ ...place, search: "" }).size;

  function choice(label: string, filter: "repo" | "project" | "assignee", known: readonly string[]): VNode | null {
    const value = place[filter];
    // An address may name what no open task has any more.
    const names = value === "" || known.includes(value) ? known : [value, ...known];
    return names.length === 0 ? null : (
      <Choice label={label} names={names} value={value} onChange={(name) => go({ [filter]: name })} />
    );
  }

  return (
    <div class="toolbar">
      <Tabs />
      {place.view !== "attention" && (
        <>
          <button
            type="button"
            class="quiet unfold"
            aria-label="Filters"
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            <Icon name="filter" />
            {chosen > 0 && <span class="count">{chosen}</span>}
          </button>
          <div class={unfolded ? "filters unfolded" : "filters"} role="group" aria-label="Filters">
            {isFiltered(place) && (
              <button type="button" class="link" onClick={() => go(NO_FILTERS)}>
                Clear filters
              </button>
            )}
            <Chips values={place.label} onChange={(label) => go({ label })} />
            <Choice
              label="Label"
              names={labels.filter((name) => !place.label.includes(name))}
              value=""
              onChange={(name) => go({ label: [...place.label, name] })}
            />
            {choice("Repository", "repo", repos.length > 1 ? repos.map(({ repo }) => repo) : [])}
            {choice("Project", "project", projects)}
            {choice("Assignee", "assignee", assignees)}
          </div>
        </>
      )}
    </div>
  );
}

function Choice(props: {
  label: string;
  names: readonly string[];
  value: string;
  onChange: (name: string) => void;
}): VNode {
  const { label, names, value, onChange } = props;
  return (
    <select
      aria-label={label}
      class={value === "" ? undefined : "set"}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {names.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}

const NAMES = { board: "Board", held: "Held", triage: "Triage", epics: "Epics", attention: "Needs attention" };

/** The counts follow the filters, so a search shows that its match is in another view. */
function Tabs(): VNode {
  const { counts, attentionTotal } = useQueue();
  const place = useStore(route);
  const filters = useFilters();
  const { data: matches } = useLoaded(filterQuery(filters).toString(), (signal) => countMatches(filters, signal));
  const { held, triage, epic } = (isFiltered(filters) && matches) || counts;
  const totals = { board: 0, held, triage, epics: epic, attention: attentionTotal };
  return (
    <nav aria-label="Views">
      {VIEWS.map((view) => (
        <a key={view} {...linkTo({ view })} aria-current={view === place.view && "page"} data-view={view}>
          {view === "attention" && <Icon name="alert" />}
          <span class="words">{NAMES[view]}</span>{" "}
          {totals[view] > 0 && <span class="count">{totals[view].toLocaleString("en")}</span>}
        </a>
      ))}
    </nav>
  );
}

async function countMatches(
  filters: Filters,
  signal: AbortSignal,
): Promise<Record<"held" | "triage" | "epic", number> | null> {
  if (!isFiltered(filters)) return null;
  const count = async (state: State): Promise<number> => (await loadFirst(1, state, filters, signal)).total;
  const [held, triage, epic] = await Promise.all([count("held"), count("triage"), count("epic")]);
  return { held, triage, epic };
}
