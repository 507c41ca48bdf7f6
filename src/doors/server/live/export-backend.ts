import { UserError } from "../../../core/model/user-error.ts";
import type { Context } from "../../../engine/session/context.ts";
import type { Served } from "./served.ts";
import { withView } from "../../../engine/session/with-view.ts";

/** An export, read once. */
export async function serveExport(context: Context): Promise<Served> {
  const view = await withView(context, [], (read) => read);
  const syncedAt = new Date(view.syncedAt).toISOString();
  const { repo } = view.queue.snapshot;
  const refuse = (): never => {
    throw new UserError("read-only", "This server shows an export, and this needs GitHub. Start it without --from.");
  };
  return {
    readOnly: true,
    started: Promise.resolve(),
    health: () => "ok",
    repos: () => [{ repo, syncedAt, withheld: null, problem: null, pendingDeliveries: 0, pendingWrites: 0 }],
    view: async () => view,
    read: ({ task }, use) => use({ ...context, source: { kind: "view", view: { ...view, notices: [] } } }, task),
    act: refuse,
    receive: refuse,
    subscribe: () => () => {},
    close: async () => {},
  };
}
