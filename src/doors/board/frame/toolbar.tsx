import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useQueue } from "../data/queue.ts";
import { filterQuery, go, isFiltered, NO_FILTERS, route } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { Chips } from "../parts/chips.tsx";
import { Icon } from "../parts/icon.tsx";
import { Tabs } from "./tabs.tsx";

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
