import * as z from "zod/mini";
import { describeAttention } from "../../core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { Id } from "../../core/model/id.ts";
import type { Queue } from "../../core/graph/queue.ts";
import type { Task } from "../../core/model/task.ts";
import { toTask } from "../../core/graph/to-task.ts";
import type { TaskList } from "../read/list.ts";
import { filterFields } from "../../engine/session/task-filter.ts";
import { numbersOf, taskName } from "../../engine/session/task-name.ts";
import { count, verb, words } from "../declare/verb.ts";
import { predictOffline, predictOnline } from "./predict.ts";
import { namesIn, readAsked, resolveAsked } from "./supposition.ts";
import { withView } from "../../engine/session/with-view.ts";
import { select } from "../../engine/session/select.ts";

/** The ready list as it would be. The differences are never cut short by the limit. */
export interface Prediction extends TaskList {
  newlyReady: Task[];
  /** As they would then be. */
  noLongerReady: Task[];
  /** Tasks in both lists whose order among those changes, with their places in each. */
  moved: { id: Id; from: number; to: number }[];
  /** What would newly need attention, such as a cycle. */
  attention: string[];
}

const tasks = z._default(z.array(taskName, "a list of issues"), []);

export const whatIf = verb(
  z.object({ close: tasks, reopen: tasks, link: words, unlink: words, ...filterFields, limit: count(20) }),
  (context, { close, reopen, link, unlink, limit, ...filter }) => {
    const asked = readAsked({ close, reopen, link, unlink });
    return withView(
      context,
      [...new Set(namesIn(asked).flatMap(numbersOf))],
      async (view, engine): Promise<Prediction> => {
        const today = view.queue;
        const changes = resolveAsked(context, today, asked);
        const queue = engine
          ? await predictOnline(engine, today, changes)
          : predictOffline(today, changes, context.notice);

        const readyIn = (one: Queue): Id[] => select({ ...view, queue: one }, ["ready"], filter).map(({ id }) => id);
        const [before, after] = [readyIn(today), readyIn(queue)];
        const [was, is] = [locateAll(before), locateAll(after)];
        const staying = before.filter((id) => is.has(id));
        const known = new Set(attentionIn(today));
        const shown = (ids: Id[]): Task[] => ids.map((id) => toTask(queue, id));
        return {
          tasks: shown(after.slice(0, limit || Infinity)),
          total: after.length,
          syncedAt: new Date(view.syncedAt).toISOString(),
          newlyReady: shown(after.filter((id) => !was.has(id))),
          noLongerReady: shown(before.filter((id) => !is.has(id))),
          moved: after
            .filter((id) => was.has(id))
            .filter((id, at) => id !== staying[at])
            .map((id) => ({ id, from: was.get(id)!, to: is.get(id)! })),
          attention: attentionIn(queue).filter((line) => !known.has(line)),
        };
      },
    );
  },
);

function locateAll(ids: readonly Id[]): Map<Id, number> {
  return new Map(ids.map((id, at) => [id, at + 1]));
}

function attentionIn(queue: Queue): string[] {
  return queue.attention().map((entry) => describeAttention(queue, entry, plainNamer(queue)));
}
