import * as z from "zod/mini";
import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { runQuery, type QueryScope } from "../../adapters/mirror/query.ts";
import type { Context } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { Journal } from "../../engine/session/past/past-view.ts";
import { withView } from "../../engine/session/with-view.ts";
import { count, described, READS_ANY_QUEUE } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

const queried = out.object("Queried", {
  columns: out.texts,
  rows: z.array(z.array(z.unknown())),
  truncated: out.noted(out.bool, "There were more than the limit."),
  syncedAt: out.time,
});
export type Queried = z.output<typeof queried>;

export const sql = verb({
  summary: "run a read-only query on the documented views",
  ...READS_ANY_QUEUE,
  absentFrom: ["mcp", "http"],
  input: {
    query: described(
      z.string("a SELECT statement"),
      "one SELECT on ready, tasks, labels, assignees, blockers, changes or states",
      { positional: true },
    ),
    limit: described(count(1000), "the most rows to list; 0 is all (default: 1000)", { short: "L" }),
    timeout: described(count(10), "stop the query after this many seconds; 0 is never (default: 10)", {
      value: "seconds",
    }),
  },
  output: queried,
  run: (context, { query, limit, timeout }): Promise<Queried> =>
    withView(context, [], async ({ queue, syncedAt }) => ({
      ...(await runQuery(
        query,
        { tasks: tasksOf(queue), journal: () => journalOf(context, queue) },
        { rows: limit || Infinity, seconds: timeout },
      )),
      syncedAt: new Date(syncedAt).toISOString(),
    })),
});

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
