import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useNamer, useQueue } from "../data/queue.ts";
import { filterQuery, go, isFiltered, linkTo, NO_FILTERS, route, VIEWS, type Filters } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { Chips } from "../parts/chips.tsx";
import { Icon } from "../parts/icon.tsx";
import { VIEW_NAMES, type Matches } from "../data/views.ts";

export function Toolbar({ matches }: { matches: Matches }): VNode {
  const { labels, projects, assignees, repos, milestones, epics } = useQueue();
  const taskName = useNamer();
  const titles = new Map(epics.map(({ id, title }) => [id, title]));
  const place = useStore(route);
  const [unfolded, setUnfolded] = useState(false);
  const chosen = filterQuery({ ...place, search: "" }).size;

  function choice(
    label: string,
    filter: Exclude<keyof Filters, "label">,
    known: readonly string[],
    word?: (name: string) => string,
  ): VNode | null {
    const value = place[filter];
    // An address may name what no open task has any more.
    const names = value === "" || known.includes(value) ? known : [value, ...known];
    return names.length === 0 ? null : (
      <Choice label={label} names={names} word={word} value={value} onChange={(name) => go({ [filter]: name })} />
    );
  }

  return (
    <div class="toolbar">
      <Tabs matches={matches} />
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
            {choice("Epic", "parent", [...titles.keys()], (id) => `${titles.get(id) ?? ""} ${taskName(id)}`.trim())}
            {choice("Milestone", "milestone", milestones)}
            {choice("Project", "project", projects)}
            {choice("Assignee", "assignee", assignees)}
          </div>
        </>
      )}
    </div>
  );
}

/** Keys that open a closed list, or leave it. Any other steps through its choices. */
const NOT_STEPS = ["Enter", " ", "Tab", "Escape", "F4"];

/** A browser reports a change at each key press, so a choice that keys made waits for Enter, or for the focus to leave. */
function Choice(props: {
  label: string;
  names: readonly string[];
  word?: (name: string) => string;
  value: string;
  onChange: (name: string) => void;
}): VNode {
  const { label, names, word = String, value, onChange } = props;
  const [offered, setOffered] = useState<string | null>(null);
  const isStepping = useRef(false);

  function choose(name: string | null): void {
    setOffered(null);
    if (name !== null && name !== value) onChange(name);
  }

  function onKeyDown(event: KeyboardEvent): void {
    isStepping.current = !event.altKey && (!NOT_STEPS.includes(event.key) || (event.key === " " && offered !== null));
    if (offered === null || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    choose(event.key === "Enter" ? offered : null);
  }

  return (
    <select
      aria-label={label}
      class={value === "" ? undefined : "set"}
      value={offered ?? value}
      onKeyDown={onKeyDown}
      onKeyUp={() => (isStepping.current = false)}
      onPointerDown={() => (isStepping.current = false)}
      onBlur={() => choose(offered)}
      onChange={(event) => (isStepping.current ? setOffered : choose)(event.currentTarget.value)}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {names.map((name) => (
        <option key={name} value={name}>
          {word(name)}
        </option>
      ))}
    </select>
  );
}

/** The counts follow the filters, so a search shows that its match is in another view. */
function Tabs({ matches }: { matches: Matches }): VNode {
  const { counts, needsPerson, attentionTotal } = useQueue();
  const place = useStore(route);
  const totals = {
    needs: needsPerson,
    board: 0,
    timeline: 0,
    held: counts.held,
    triage: counts.triage,
    epics: counts.epic,
    ...matches,
    attention: attentionTotal,
  };
  return (
    <nav aria-label="Views">
      {VIEWS.map((view) => (
        <a key={view} {...linkTo({ view })} aria-current={view === place.view && "page"} data-view={view}>
          {view === "attention" && <Icon name="alert" />}
          <span class="words">{VIEW_NAMES[view]}</span>{" "}
          {totals[view] > 0 && <span class="count">{totals[view].toLocaleString("en")}</span>}
        </a>
      ))}
    </nav>
  );
}
