import type { Id } from "../../../core/model/id.ts";
import type { Context } from "../../../engine/session/context.ts";
import type { View } from "../../../engine/sync/view.ts";

export interface RepoStatus {
  repo: string;
  /** Null until the first sync has ended. */
  syncedAt: string | null;
  /** When the sync that is under way began. One that waits on GitHub has no `problem` until it gives up. */
  syncingSince: string | null;
  /** Why the server leaves labels and briefings to another account, if it does. */
  withheld: string | null;
  /** Why the latest sync failed, if it did. The tasks are then as of `syncedAt`. */
  problem: string | null;
  pendingDeliveries: number;
  pendingWrites: number;
}

/** A task as a request names it: by number, id, URL or content key. `repo` says whose number or key is meant. */
export interface Target {
  task?: string;
  repo?: string;
}

/** One repository, ready for a verb that talks to GitHub. */
export interface VerbScope {
  context: Context;
  /** The target's id, if one was named. */
  task: Id | undefined;
  /** The id of another task that the request names, in any repository. */
  idOf: (name: string) => Promise<Id>;
}

/** `links` is a write that may add or remove a link. */
export type Effect = "reads" | "writes" | "links";

/** What a server serves: repositories that it keeps current, or an export. */
export interface Served {
  readonly readOnly: boolean;
  /** Rejects if the first sync shows that the server was started wrongly. */
  readonly started: Promise<void>;
  health(): "starting" | "ok" | "degraded";
  repos(): RepoStatus[];
  /** Every repository as one queue. It is the same object until a sync changes something. */
  view(): Promise<View>;
  /** Runs a reading verb, from memory wherever that holds the task. */
  read<T>(target: Target, use: (context: Context, task: Id | undefined) => Promise<T>): Promise<T>;
  /** Runs a verb against GitHub. After one that writes, reads show what it did. */
  act<T>(target: Target, effect: Effect, use: (verb: VerbScope) => Promise<T>): Promise<T>;
  /** The delivery is on disk when this returns `stored`. */
  receive(deliveryId: string, event: string, payload: object): "stored" | "repeated" | "ignored";
  /** Calls `listener` after each sync with the tasks that changed, until the function that it returns is called. */
  subscribe(listener: (changed: readonly Id[]) => void): () => void;
  close(): Promise<void>;
}
