import * as z from "zod/mini";
import { field, say } from "../../core/model/message.ts";
import { dot, mermaid } from "../../core/briefing/graph-source.ts";
import { graphTree } from "../../core/briefing/graph-tree.ts";
import { around, drawQueue } from "../../core/graph/planning/drawing.ts";
import { criticalPathAmong } from "../../core/graph/planning/critical-path.ts";
import { numbersOf } from "../../engine/session/task-name.ts";
import { verb } from "../declare/verb.ts";
import { findIn } from "../../engine/session/with-task.ts";
import { withView } from "../../engine/session/with-view.ts";
import { STATES } from "../../core/model/states.ts";
import { flag, optionalTaskField, described, READS_ANY_QUEUE } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

const node = z.object({
  id: out.text,
  name: out.text,
  title: z.nullable(out.text),
  state: z.enum([...STATES, "open", "missing"]),
});
const link = z.union([
  z.object({
    type: z.enum(["blockedBy"]),
    blocker: out.text,
    blocked: out.text,
    source: out.linkSource,
    resolved: out.bool,
  }),
  z.object({ type: z.enum(["parent"]), parent: out.text, child: out.text }),
]);

const drawn = out.object("Graph", {
  root: z.nullable(out.text),
  nodes: z.array(node),
  links: z.array(link),
  criticalPath: out.noted(
    out.texts,
    "The longest chain of open tasks, first to last. With a root, the longest through it.",
  ),
  text: out.noted(z.optional(out.text), "The drawing in the format asked for, unless that is JSON."),
  syncedAt: out.time,
});
export type Drawn = z.output<typeof drawn>;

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

export const graph = verb({
  summary: "draw the open tasks and their links, or those around one task",
  ...READS_ANY_QUEUE,
  absentFrom: ["mcp"],
  input: {
    task: optionalTaskField,
    format: described(z._default(formatName, "json"), "tree (the CLI's default), mermaid, dot or json", {
      short: "f",
      value: "name",
    }),
    resolved: described(flag, "also draw blockers that are resolved"),
  },
  output: drawn,
  run: (context, { task, format, resolved }) =>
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
});
