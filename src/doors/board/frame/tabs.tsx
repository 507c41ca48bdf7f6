import type { VNode } from "preact";
import type { State } from "../../server/contract.ts";
import { loadFirst } from "../data/pages.ts";
import { useQueue } from "../data/queue.ts";
import { filterQuery, isFiltered, linkTo, route, VIEWS, type Filters } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { useFilters } from "../data/use-filters.ts";
import { useLoaded } from "../data/use-loaded.ts";
import { Icon } from "../parts/icon.tsx";

const NAMES = { board: "Board", held: "Held", triage: "Triage", epics: "Epics", attention: "Needs attention" };

/** The counts follow the filters, so a search shows that its match is in another view. */
export function Tabs(): VNode {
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
