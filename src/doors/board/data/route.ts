import { Store, useStore } from "./store.ts";
import { useLayoutEffect, useState } from "preact/hooks";

export const VIEWS = ["needs", "board", "timeline", "held", "triage", "epics", "attention"] as const;
export type View = (typeof VIEWS)[number];

export interface Filters {
  search: string;
  label: string[];
  project: string;
  assignee: string;
  repo: string;
  /** An epic's id. */
  parent: string;
  milestone: string;
}

/** All that the address holds. Empty text is "none". */
export interface Route extends Filters {
  view: View;
  task: string;
  graph: boolean;
  /** How far back the timeline goes. */
  since: string;
}

export const NO_FILTERS: Filters = {
  search: "",
  label: [],
  project: "",
  assignee: "",
  repo: "",
  parent: "",
  milestone: "",
};

export const route = new Store<Route>({ ...NO_FILTERS, view: "board", task: "", graph: false, since: "" });

export function followHistory(): void {
  const read = (): void => route.set(readRoute(new URLSearchParams(location.search)));
  addEventListener("popstate", read);
  read();
}

let hasOpened = false;

/** An address that names nothing leaves the first view to the queue. After that, only the person changes the view. */
export function openFirstView(needsPerson: boolean): void {
  if (hasOpened) return;
  hasOpened = true;
  if (!needsPerson || location.search !== "") return;
  history.replaceState(null, "", addressOf({ view: "needs" }));
  route.set({ ...route.value, view: "needs" });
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
    parent: text("parent"),
    milestone: text("milestone"),
    since: text("since"),
    task: text("task"),
    graph: query.has("graph"),
  };
}

/** The address and the API spell filters alike. */
export function filterQuery({ search, label, project, assignee, repo, parent, milestone }: Filters): URLSearchParams {
  const single = { search, project, assignee, repo, parent, milestone };
  const pairs = [...Object.entries(single), ...label.map((name) => ["label", name])];
  return new URLSearchParams(pairs.filter(([, value]) => value !== ""));
}

export function isFiltered(filters: Filters): boolean {
  return filterQuery(filters).size > 0;
}

function addressOf(change: Partial<Route>): string {
  const next = { ...route.value, ...change };
  const query = filterQuery(next);
  if (next.view !== "board") query.set("view", next.view);
  if (next.view === "timeline" && next.since !== "") query.set("since", next.since);
  if (next.task !== "") query.set("task", next.task);
  if (next.task !== "" && next.graph) query.set("graph", "1");
  // A bare address would not come back to the Board.
  return `?${query.toString() || "view=board"}`;
}

/** A run of `typing` makes one entry in the history, so that Back leads to what was there before it. */
export function go(change: Partial<Route>, how: "step" | "typing" = "step"): void {
  const address = addressOf(change);
  const continues = how === "typing" && history.state === how;
  if (address === addressOf({})) history.replaceState(history.state, "", address);
  else history[continues ? "replaceState" : "pushState"](how, "", address);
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
