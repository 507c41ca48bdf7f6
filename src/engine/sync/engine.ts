import type { GitHub, Overview } from "../../adapters/github/github.ts";
import type { Id } from "../../core/model/id.ts";
import type { Login, Time } from "../../core/model/item.ts";
import type { Mirror } from "../../adapters/mirror/mirror.ts";
import type { Settings } from "../../core/settings/settings.ts";
import type { Access } from "./trust/access.ts";
import type { Readings } from "./interpret/readings.ts";
import type { ClosedTitle } from "./interpret/resolve-names.ts";
import type { WriteLog } from "./write-log.ts";
import type { View } from "./view.ts";
import type { Standing } from "../../core/model/pull.ts";

/** Raise this when verdicts come to need a field of an item that earlier releases did not store. */
export const ITEM_FORMAT = 2;

export type Repository = Omit<Overview, "settingsFile" | "changes">;

/** How far the mirror has followed GitHub. */
export interface Cursor {
  /** Everything that changed before this second has been read. */
  since: Time;
  /** The newest event seen, and the recent ones that were acted on: a late event can have a lower id. */
  lastEvent: number;
  handledEvents: number[];
  /** The count of all issues and the highest number among them, from which a deletion shows. */
  issues: number;
  highestIssue: number;
}

/** A listing of all open items that has not ended yet. */
export interface Sweep {
  startedAt: Time;
  kind: "pr" | "issue";
  after: string | null;
  seen: Id[];
}

/** What the mirror keeps beside its items. */
export interface Meta {
  repository: Repository;
  settings: Settings;
  /** The logins in `access` that have the triage role or higher. Null if the token may not ask for roles. */
  insiders: Login[] | null;
  /** Whether each account has any role. It repeats `access` without the times, which would fill the journal. */
  members: Record<Login, boolean>;
  access: Access[];
  cursor: Cursor;
  sweep: Sweep;
  /** When the last finished sweep began. Without it the mirror is incomplete, and no verdict may rest on it. */
  sweptAt: Time;
  /** The ids of the state labels that closed items were last searched for. */
  searchedLabels: string[];
  /** The `ITEM_FORMAT` in which the last finished sweep read the items. */
  itemFormat: number;
  /** The default branch at the last search for pull requests that were merged into another. */
  searchedMerges: string;
  /** Which of the claimed issues' closed pull requests were last searched for. */
  searchedClosers: "unmerged" | "all";
  /** The branches of stacks whose closed pull requests the mirror has. */
  searchedBranches: string[];
  /** Listed only once a text names a blocker by a plan's id or a title. */
  closedTitles: Record<Id, ClosedTitle>;
  /** Items to read again, whatever the lists say. */
  stale: Id[];
  /** Who changed native links lately, and when. */
  linking: { by: Login; at: Time }[];
  writes: WriteLog;
}

/** One repository's GitHub client and mirror, with what this process has read of them so far. */
export interface Engine {
  github: GitHub;
  mirror: Mirror<Meta>;
  sleep: (ms: number) => Promise<void>;
  progress: Progress;
  readings: Readings;
  /** The ids asked of GitHub since the latest sync began. */
  fresh: Set<Id>;
  /** The standings asked of GitHub since then. Null for a pull request that turned out to be closed. */
  standings: Map<Id, Standing | null>;
  /** The second in which each item's history was looked up. */
  lookedUp: Map<Id, Time>;
  /** Who caused the events that this process has seen, and when last. */
  actors: Map<Login, Time>;
  /** How many missing issues have been checked for a transfer. */
  transferChecks: number;
  /** The mirror ends with the process, so no verdicts are stored in it. */
  fleeting?: boolean;
  /** The latest views of the repositories served with this one, whose text may link to it. Its own is ignored. */
  neighbours?: () => readonly View[];
}

/** Says what is being done. A text that counts steps, as in "3 of 40", is worth a line in a log. */
export type Progress = (text: string, options?: { counts: true }) => void;

/** The mirror's metadata, with the keys that are always there once the repository's overview has been read. */
export function metaOf(engine: Pick<Engine, "mirror">): Partial<Meta> & Pick<Meta, "repository" | "settings"> {
  return engine.mirror.meta as Meta;
}
