import * as z from "zod/mini";
import { describeAttention } from "../../core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { Id } from "../../core/model/id.ts";
import type { Queue } from "../../core/graph/queue.ts";
import type { Task } from "../../core/model/task.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { numbersOf } from "../../engine/session/task-name.ts";
import { verb } from "../declare/verb.ts";
import { predictOffline, predictOnline } from "./predict.ts";
import { namesIn, readAsked, resolveAsked } from "./supposition.ts";
import { withView } from "../../engine/session/with-view.ts";
import { select } from "../../engine/session/select.ts";
import { count, words, filterFields, taskNames, SOURCES, described } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

/** The ready list as it would be. The differences are never cut short by the limit. */
const prediction = out.object("Prediction", {
  ...out.taskList.shape,
  newlyReady: out.tasks,
  noLongerReady: out.noted(out.tasks, "As they would then be."),
  moved: out.noted(
    z.array(z.object({ id: out.text, from: out.int, to: out.int })),
    "Tasks in both lists whose order among those changes, with their places in each.",
  ),
  attention: out.noted(out.texts, "What would newly need attention, such as a cycle."),
});
export type Prediction = z.output<typeof prediction>;

export const whatIf = verb({
  summary: "predict the ready list that some changes would lead to, without making them",
  effect: "reads",
  sources: SOURCES,
  absentFrom: ["mcp", "http"],
  input: {
    close: described(taskNames, "as if these were completed or merged"),
    reopen: described(taskNames, "as if these were open again"),
    link: described(words, "as if 5 were blocked by 3, given as 5:3; also 3:blocks:5 and 5:parent:3", {
      value: "links",
    }),
    unlink: described(words, "as if these links were removed", { value: "links" }),
    ...filterFields,
    limit: described(count(20), "the most tasks of the ready list to list; 0 is all (default: 20)", { short: "L" }),
  },
  output: prediction,
  run: (context, { close, reopen, link, unlink, limit, ...filter }) => {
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
});

function locateAll(ids: readonly Id[]): Map<Id, number> {
  return new Map(ids.map((id, at) => [id, at + 1]));
}

function attentionIn(queue: Queue): string[] {
  return queue.attention().map((entry) => describeAttention(queue, entry, plainNamer(queue)));
}
