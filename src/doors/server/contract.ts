// The shapes that the HTTP API answers with. The board imports these, and nothing else of the server's.
import type * as z from "zod/mini";
import type { change, failure, queue, taskPage } from "./replies.ts";

export type { Arrow, Box } from "../../core/graph/planning/drawing.ts";
export type { Task } from "../../core/model/task.ts";
export type { State } from "../../core/model/states.ts";
export type { Unaccepted } from "../../verbs/edit/accept.ts";
export type { Edited } from "../../verbs/edit/write/sync-labels.ts";
export type { Created } from "../../verbs/edit/create/create-all.ts";
export type { TaskHistory } from "../../verbs/history/history.ts";
export type { Briefing } from "../../verbs/read/prime.ts";
export type { Drawn as TaskGraph } from "../../verbs/planning/graph.ts";
export type { Closed } from "../../verbs/work/close.ts";
export type { ExplainedTask, ShownTask } from "../../verbs/read/show.ts";
export type { Report as NightReport } from "../../verbs/report/schema.ts";
export type { Need, NeedsPage } from "./needs.ts";

export type TaskPage = z.output<typeof taskPage>;
export type QueuePage = z.output<typeof queue>;
export type ChangeEvent = z.output<typeof change>;
export type ErrorReply = z.output<typeof failure>;
