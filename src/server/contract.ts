// The shapes that the HTTP API answers with. The board imports these, and nothing else of the server's.
import type { Id } from "../graph/id.ts";
import type { Drawn } from "../work/ahead/graph.ts";
import type { TaskList } from "../work/list.ts";
import type { RepoStatus } from "../work/live/served.ts";
import type { Overview } from "../work/overview.ts";

export type { Arrow, Box } from "../graph/drawing.ts";
export type { Task } from "../graph/task.ts";
export type { State } from "../settings/settings.ts";
export type { Unaccepted } from "../work/edit/accept.ts";
export type { Edited } from "../work/edit/aftermath.ts";
export type { Created } from "../work/edit/build.ts";
export type { TaskHistory } from "../work/past/history.ts";
export type { Briefing } from "../work/prime.ts";
export type { Closed } from "../work/record/close.ts";
export type { ExplainedTask, ShownTask } from "../work/show.ts";

export interface TaskPage extends TaskList {
  /** The `offset` of the next page, or null on the last. */
  nextOffset: number | null;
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
  error: { code: string; message: string; field?: string };
}
