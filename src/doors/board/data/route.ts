import { Store, useStore } from "./store.ts";
import { useLayoutEffect, useState } from "preact/hooks";

export const VIEWS = ["board", "held", "triage", "epics", "attention"] as const;
export type View = (typeof VIEWS)[number];

export interface Filters {
  search: string;
  label: string[];
  project: string;
  assignee: string;
  repo: string;
}

/** All that the address holds. Empty text is "none". */
export interface Route extends Filters {
  view: View;
  task: string;
  graph: boolean;
}

export const NO_FILTERS: Filters = { search: "", label: [], project: "", assignee: "", repo: "" };

export const route = new Store<Route>({ ...NO_FILTERS, view: "board", task: "", graph: false });

export function followHistory(): void {
  const read = (): void => route.set(readRoute(new URLSearchParams(location.search)));
  addEventListener("popstate", read);
  read();
}

function readRoute(query: URLSearchParams): Route {
  const text = (name: string): string => query.get(name) ?? "";
  return {
    view: VIEWS.find((view) => view === text("view")) ?? "board",
    search: text("search"),
    label: query.getAll("label").filter(Boolean),
    project: text("project"),
    assignee: text("assignee"),
    repo: text("repo"),
    task: text("task"),
    graph: query.has("graph"),
  };
}

/** The address and the API spell filters alike. */
export function filterQuery({ search, label, project, assignee, repo }: Filters): URLSearchParams {
  const pairs = [...Object.entries({ search, project, assignee, repo }), ...label.map((name) => ["label", name])];
  return new URLSearchParams(pairs.filter(([, value]) => value !== ""));
}

export function isFiltered(filters: Filters): boolean {
  return filterQuery(filters).size > 0;
}

function addressOf(change: Partial<Route>): string {
  const next = { ...route.value, ...change };
  const query = filterQuery(next);
  if (next.view !== "board") query.set("view", next.view);
  if (next.task !== "") query.set("task", next.task);
  if (next.task !== "" && next.graph) query.set("graph", "1");
  return query.size > 0 ? `?${query.toString()}` : "./";
}

/** A run of `typing` makes one entry in the history, so that Back leads to what was there before it. */
export function go(change: Partial<Route>, how: "step" | "typing" = "step"): void {
  const address = addressOf(change);
  const continues = how === "typing" && history.state === how;
  if (address !== addressOf({})) history[continues ? "replaceState" : "pushState"](how, "", address);
  route.set({ ...route.value, ...change });
}

/** What makes an `<a>` go there without a page load, yet still open in a new tab when asked. */
export function linkTo(change: Partial<Route>): { href: string; onClick: (event: MouseEvent) => void } {
  return {
    href: addressOf(change),
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      go(change);
    },
  };
}

const TYPING_PAUSE = 150;

/** The filters to read with. A search waits for a pause in the typing, since each list is a request of its own. */
export function useFilters(): Filters {
  const place = useStore(route);
  const [search, setSearch] = useState(place.search);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSearch(place.search), place.search === "" ? 0 : TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [place.search]);
  return { ...place, search };
}
