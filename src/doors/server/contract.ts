// The shapes that the HTTP API answers with. The board imports these, and nothing else of the server's.
import type { Remedy } from "../../core/model/message.ts";
import type { Id } from "../../core/model/id.ts";
import type { Drawn } from "../../verbs/planning/graph.ts";
import type { TaskList } from "../../verbs/read/list.ts";
import type { RepoStatus } from "./live/served.ts";
import type { Overview } from "../../verbs/read/overview.ts";

export type { Arrow, Box } from "../../core/graph/planning/drawing.ts";
export type { Task } from "../../core/model/task.ts";
export type { State } from "../../core/model/states.ts";
export type { Unaccepted } from "../../verbs/edit/accept.ts";
export type { Edited } from "../../verbs/edit/write/sync-labels.ts";
export type { Created } from "../../verbs/edit/create/build.ts";
export type { TaskHistory } from "../../verbs/history/history.ts";
export type { Briefing } from "../../verbs/read/prime.ts";
export type { Closed } from "../../verbs/work/close.ts";
export type { ExplainedTask, ShownTask } from "../../verbs/read/show.ts";

export interface TaskPage extends TaskList {
  /** The `offset` of the next page, or null on the last. */
  nextOffset: number | null;
  /** By id, a few words in place of the first reason, for the tasks that have them. */
  captions?: Record<Id, string>;
}

export interface TaskGraph extends Drawn {
  /** The longest chain of open tasks in the drawing, first to last. With a root, the longest that passes through it. */
  criticalPath: string[];
}

export interface QueuePage extends Overview {
  /** True for an export, which refuses every write and has no history. */
  readOnly: boolean;
  repos: RepoStatus[];
}

/** The data of a `change` event. The stream sends one on connecting, and one after each sync. */
export interface ChangeEvent {
  /** The tasks that changed. Null means that any may have, as on connecting. */
  ids: Id[] | null;
  syncedAt: string | null;
}

export interface ErrorReply {
  /** `field` names the part of the request that was wrong, where one was. */
  error: { code: string; message: string; field?: string; remedy?: Remedy[] };
}
