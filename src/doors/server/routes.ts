import { loadVerbs } from "../../verbs/catalog/catalog.ts";
import { EDGE_ROUTES } from "./edge-routes.ts";
import { READ_ROUTES } from "./read-routes.ts";
import { routeOf, type Route } from "./route.ts";
import { WRITE_ROUTES } from "./write-routes.ts";

/** In the order of matching: `/tasks/next` before `/tasks/{id}`. */
const ADAPTED = [...READ_ROUTES, ...WRITE_ROUTES, ...EDGE_ROUTES];

const USUAL = [...(await loadVerbs())]
  .filter(([, verb]) => !verb.absentFrom?.includes("http") && !ADAPTED.some((route) => route.verb === verb))
  .map(([name, verb]) => routeOf(name, verb));

export const ROUTES: readonly Route[] = [...ADAPTED, ...USUAL];
