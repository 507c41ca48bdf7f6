import type { Assessment } from "../../adapters/mirror/derived.ts";
import type { Relevance } from "./fetch/referenced.ts";
import type { Question } from "./trust/access.ts";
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
  /** Set if all that the verdicts need has been read, with the mirror's `revision` at that time. */
  assessed?: { revision: number; assessment: Assessed };
}

/** What a later run needs to go on from an assessment without loading every item. */
export interface Assessed extends Assessment {
  /** An answer about a role expires, so these are asked again when it does. */
  questions: Question[];
  /** The ids that led nowhere, and could not be checked for a transfer yet. */
  unchecked: [Id, Relevance][];
  /** The pull requests whose standing is read again in each run. */
  pulls: Id[];
}
