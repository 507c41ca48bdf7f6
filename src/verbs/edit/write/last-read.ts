import { toId } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import { DAY } from "../../../core/model/time.ts";
import { TaskSession } from "../../../engine/session/task-session.ts";
import { withEngine } from "../../../engine/session/open-engine.ts";
import type { Context } from "../../../engine/session/context.ts";
import { numbersOf } from "../../../engine/session/task-name.ts";

/**
 * Opens a session, and gives the named tasks as the mirror had them before it synced, which is the newest text that a
 * caller can have seen here. A mirror that is over a day old gives none, since nobody has read it lately.
 */
export function withLastRead<T>(
  context: Context,
  names: readonly string[],
  use: (session: TaskSession, lastRead: readonly Item[]) => Promise<T>,
): Promise<T> {
  return withEngine(context, (engine) => {
    const { items, meta } = engine.mirror;
    const repo = meta.repository && meta.repository.at > context.clock.now() - DAY ? meta.repository.repo : null;
    const copies = repo === null ? [] : names.flatMap(numbersOf).map((number) => items.get(toId(repo, number)));
    return use(
      new TaskSession(context, engine),
      copies.filter((item): item is Item => item !== undefined && !item.outline),
    );
  });
}
