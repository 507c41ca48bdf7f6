import * as z from "zod/mini";
import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { runQuery, type Rows, type QueryScope } from "../../adapters/mirror/query.ts";
import type { Context } from "../../engine/session/context.ts";
import { count, verb } from "../declare/verb.ts";
import { Journal } from "../../engine/session/past/past-view.ts";
import { withView } from "../../engine/session/with-view.ts";

export interface Queried extends Rows {
  syncedAt: string;
}

export const sql = verb(
  z.object({
    query: z.string("a SELECT statement"),
    /** 0 is all. */
    limit: count(1000),
    /** In seconds. 0 is never. */
    timeout: count(10),
  }),
  (context, { query, limit, timeout }): Promise<Queried> =>
    withView(context, [], async ({ queue, syncedAt }) => ({
      ...(await runQuery(
        query,
        { tasks: tasksOf(queue), journal: () => journalOf(context, queue) },
        { rows: limit || Infinity, seconds: timeout },
      )),
      syncedAt: new Date(syncedAt).toISOString(),
    })),
);

function* tasksOf(queue: Queue): QueryScope["tasks"] {
  for (const { id, rank } of queue.verdicts) yield { task: toTask(queue, id), position: rank ?? 0 };
}

function journalOf(context: Context, queue: Queue): ReturnType<QueryScope["journal"]> {
  if (context.source.kind === "export") {
    throw new UserError(
      "bad-usage",
      say`An export has no journal, which \`changes\` and \`states\` need. Leave out ${field("from")}.`,
    );
  }
  return {
    files: new Journal(context).files,
    until: context.source.kind === "journal" ? queue.snapshot.now : Infinity,
  };
}
