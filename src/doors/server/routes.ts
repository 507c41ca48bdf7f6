import { EDGE_ROUTES } from "./edge-routes.ts";
import { EDIT_ROUTES } from "./edit-routes.ts";
import { READ_ROUTES } from "./read-routes.ts";
import type { Route } from "./route.ts";
import { WORK_ROUTES } from "./work-routes.ts";

/** In the order of matching: `/tasks/next` before `/tasks/{id}`. */
export const ROUTES: readonly Route[] = [...READ_ROUTES, ...WORK_ROUTES, ...EDIT_ROUTES, ...EDGE_ROUTES];
