import { Hono } from "hono";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Served } from "./live/served.ts";
import { answer, explain } from "./answer.ts";
import { BOARD_FILES, boardFile } from "./board-files.ts";
import { events } from "./events.ts";
import { refuse } from "./failure.ts";
import { atMost, localOnly, needsToken } from "./guards.ts";
import { NEEDS_ROUTE } from "./needs.ts";
import { openApiDocument } from "./openapi.ts";
import { ROUTES } from "./routes.ts";
import { unaccepted } from "./unaccepted.ts";
import { webhook } from "./webhook.ts";

const MOST_API_MEGABYTES = 1;
/** GitHub's own limit. */
const MOST_DELIVERY_MEGABYTES = 25;

export interface AppOptions {
  version: string;
  token: string | undefined;
  secret: string | undefined;
  closing: AbortSignal;
  log: (text: string) => void;
}

/** The order matters: each guard covers what is added after it. */
export function createApp(served: Served, { version, token, secret, closing, log }: AppOptions): Hono {
  const app = new Hono();
  app.use((http, next) => {
    http.header("cache-control", "no-store");
    http.header("x-content-type-options", "nosniff");
    return next();
  });
  app.post("/webhook", atMost(MOST_DELIVERY_MEGABYTES), webhook(served, secret));

  if (token === undefined) app.use(localOnly);
  app.get("/health", (http) => http.json({ status: served.health(), version }));
  for (const [path, [name, type]] of Object.entries(BOARD_FILES)) app.get(path, boardFile(name, type));

  if (token !== undefined) app.use(needsToken(token));
  app.post("*", atMost(MOST_API_MEGABYTES));
  app.get("/openapi.json", (http) => http.json(openApiDocument(version)));
  app.get("/events", events(served, closing));
  app.get("/board/unaccepted/:id", unaccepted(served));
  for (const route of [...ROUTES, NEEDS_ROUTE])
    app.on(route.method, route.path.replace("{id}", ":id"), (http) => answer(http, served, route));

  app.notFound((http) => {
    const asked = `${http.req.method} ${http.req.path.slice(0, 100)}`;
    return refuse(http, "not-found", `There is no route ${asked}. \`GET /openapi.json\` lists them.`);
  });
  app.onError((thrown, http) => {
    const error = explainStorage(thrown);
    if (error instanceof UserError) return explain(http, error);
    log(`${http.req.method} ${http.req.path} failed. ${error.stack}`);
    return refuse(http, "internal", "The server failed. Its log has the cause.");
  });
  return app;
}
