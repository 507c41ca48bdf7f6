// Which tasks each view shows.
import type { State } from "../../server/contract.ts";
import { get } from "./api.ts";
import { filterQuery, isFiltered, route, useFilters, VIEWS, type View } from "./route.ts";
import { useStore } from "./store.ts";
import { useLoaded } from "./use-loaded.ts";

export const VIEW_NAMES: Record<View, string> = {
  needs: "Needs you",
  board: "Board",
  timeline: "Timeline",
  held: "Held",
  triage: "Triage",
  epics: "Epics",
  attention: "Needs attention",
};

/** The view that has each state's column. A view's columns are in this order. */
const VIEW_OF: Record<State, View | null> = {
  ready: "board",
  "in-progress": "board",
  "in-review": "board",
  rework: "board",
  blocked: "board",
  closed: "board",
  held: "held",
  triage: "triage",
  epic: "epics",
  ignored: null,
};

export const COLUMNS = new Map(
  VIEWS.map((view) => [view, (Object.keys(VIEW_OF) as State[]).filter((state) => VIEW_OF[state] === view)]),
);

export type Matches = Partial<Record<View, number>>;

/** How many tasks of each view pass the filters, if any are set. The Board in view has counts of its own. */
export function useMatches(): Matches {
  const filters = useFilters();
  const isOnBoard = useStore(route).view === "board";
  const views = VIEWS.filter(
    (view) => view === "needs" || (COLUMNS.get(view)!.length > 0 && !(view === "board" && isOnBoard)),
  );
  const query = filterQuery({ ...filters, search: filters.search.trim() }).toString();

  const { data, error } = useLoaded(`matches ${isOnBoard} ${query}`, async (signal) => {
    const count = async (view: View): Promise<[View, number]> => {
      const list = view === "needs" ? "board/needs?" : `tasks?state=${COLUMNS.get(view)!.join()}&`;
      return [view, (await get<{ total: number }>(`${list}${query}&limit=1`, signal)).total];
    };
    return isFiltered(filters) ? Object.fromEntries(await Promise.all(views.map(count))) : {};
  });
  return (isFiltered(filters) && !error && data) || {};
}
