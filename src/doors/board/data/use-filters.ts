import { useLayoutEffect, useState } from "preact/hooks";
import { route, type Filters } from "./route.ts";
import { useStore } from "./store.ts";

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
