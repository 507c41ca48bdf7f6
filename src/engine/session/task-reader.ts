import type { Id } from "../../core/model/id.ts";
import type { Comment, Item, Label, Login } from "../../core/model/item.ts";
import type { Queue } from "../../core/graph/queue.ts";
import type { RoleInfo } from "../sync/trust/trust.ts";
import type { Filter } from "./task-filter.ts";

/** What holds for every task of the repository. */
export interface RepoInfo extends RoleInfo {
  repo: string;
  host: string;
  private: boolean;
  /** Null if GitHub will not say. */
  viewer: Login | null;
}

/** What a command does with its one task, if it can do that without a mirror. */
export type Purpose = "claim" | "work" | "close";

export interface Offer {
  /** The ready tasks, best first. Each must still be looked at before it is taken. */
  ids: Id[];
  /** The whole queue, unless the tasks were found by their labels or in the queue briefing. */
  queue: Queue | null;
  /** Each task's priority, if the offer comes from the queue briefing. The whole queue may then hold more. */
  priorities?: ReadonlyMap<Id, number>;
  /** Where there is no `queue` to ask: whether `review-limit` is reached. */
  reviewsAreFull?: boolean;
  /** Likewise: whether a task that fits the filter is open. It lists every open issue. */
  hasOpenTasks?: () => Promise<boolean>;
}

/** Where verdicts come from: the mirror, one task's surroundings, or REST alone. */
export interface TaskReader {
  /** Its roles cover the items that have been read, and the authors of `comments`. */
  repoInfo(comments?: readonly Comment[]): Promise<RepoInfo>;
  labels(): Promise<(Label & { description: string })[]>;
  /** Null where there is no mirror. */
  wholeQueue(): Promise<Queue | null>;
  offered(filter: Filter): Promise<Offer>;
  /** Reads these tasks afresh, with all that their states rest on. */
  readTasks(numbers: readonly number[]): Promise<Queue>;
  /** Evaluates again with what the caller has just written or read. */
  amend(id: Id, changes: Partial<Item>): Promise<Queue>;
}
