import * as z from "zod/mini";
import { field, say } from "../../core/model/message.ts";
import { dot, mermaid } from "../../core/briefing/graph-source.ts";
import { graphTree } from "../../core/briefing/graph-tree.ts";
import { around } from "../../core/graph/planning/branches.ts";
import { criticalPathAmong } from "../../core/graph/planning/critical-path.ts";
import { drawQueue, type Drawing } from "../../core/graph/planning/drawing.ts";
import type { Id } from "../../core/model/id.ts";
import { numbersOf, taskName } from "../../engine/session/task-name.ts";
import { flag, verb } from "../declare/verb.ts";
import { findIn } from "../../engine/session/with-task.ts";
import { withView } from "../../engine/session/with-view.ts";

export interface Drawn extends Drawing {
  root: Id | null;
  /** The longest chain of open tasks in the drawing, first to last. With a root, the longest that passes through it. */
  criticalPath: Id[];
  /** The drawing in the format asked for, unless that is JSON. */
  text?: string;
  syncedAt: string;
}

const WRITERS = { tree: graphTree, mermaid, dot };
const FORMATS = ["tree", "mermaid", "dot", "json"] as const;

const formatName = z.pipe(
  z.pipe(
    z.string("a format"),
    z.transform((name) => name.trim().toLowerCase()),
  ),
  z.enum(FORMATS, `one of: ${FORMATS.join(", ")}`),
);

const MERMAID_LINKS = 500;
const MERMAID_LENGTH = 50_000;
const TOO_LARGE = say`Mermaid draws at most ${MERMAID_LINKS} links and ${MERMAID_LENGTH} characters by default, and this is larger. Name a task to draw only its surroundings, or use ${field("format", "dot")}.`;

export const graph = verb(
  z.object({ task: z.optional(taskName), format: z._default(formatName, "json"), resolved: flag }),
  (context, { task, format, resolved }) =>
    withView(context, numbersOf(task), ({ queue, syncedAt }): Drawn => {
      const root = task === undefined ? null : findIn(context, queue, task).id;
      const whole = drawQueue(queue, { root: root ?? undefined, resolved });
      const drawing = root === null ? whole : around(whole, root);
      const text = format === "json" ? undefined : WRITERS[format](drawing, root);
      if (format === "mermaid" && (drawing.links.length > MERMAID_LINKS || text!.length > MERMAID_LENGTH)) {
        context.notice?.(TOO_LARGE);
      }
      const criticalPath = criticalPathAmong(queue, new Set(drawing.nodes.map(({ id }) => id)), root);
      return { root, ...drawing, criticalPath, text, syncedAt: new Date(syncedAt).toISOString() };
    }),
);
