import type { Id } from "../../core/model/id.ts";
import type { Login, Time } from "../../core/model/item.ts";
import type { Queue } from "../../core/graph/queue.ts";

/** How many recently closed issues a view names. */
export const CLOSED_SHOWN = 5;

/** An evaluated queue, with what a briefing needs besides. */
export interface View {
  queue: Queue;
  closed: { ids: Id[]; total: number };
  syncedAt: Time;
  /** Whose token read it. Null for an export. */
  viewer: Login | null;
  notices: string[];
}
