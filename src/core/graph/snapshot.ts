import { type Id, isIn, repoOf } from "../model/id.ts";
import { labelsAmong, type Absence, type Item, type Label, type Milestone, type Time } from "../model/item.ts";
import type { Settings } from "../settings/settings.ts";
import type { Facts } from "./facts.ts";
import type { Trunks } from "../model/branches.ts";

/** Everything that `evaluate` looks at. */
export interface Snapshot {
  /** `owner/repo` in lower case; empty for an export from another tracker. Joined, it lists them all. */
  repo: string;
  /** Only when several repositories are joined: each one's own snapshot, by its name. */
  members?: ReadonlyMap<string, Snapshot>;
  private: boolean;
  /** Undefined in an export, and in a repository with no commits. */
  defaultBranch?: string;
  /** In any order: the answer does not depend on it. */
  facts: readonly Facts[];
  /** An id that is neither here nor among the facts counts as missing too. */
  absences: readonly Absence[];
  /** The repository's, with those that no item has. */
  labels?: readonly Label[];
  milestones?: readonly Milestone[];
  /** The number of its latest issue, open or closed. */
  highestIssue?: number;
  settings: Settings;
  now: Time;
}

/** Whose settings and clock judge an item: in a joined snapshot, its own repository's. */
export function snapshotFor(snapshot: Snapshot, id: Id): Snapshot {
  return snapshot.members?.get(repoOf(id)) ?? snapshot;
}

/** Whether the id belongs to the queue's repository, or to one of those joined in it. */
export function isLocalId({ repo, members }: Snapshot, id: Id): boolean {
  return members ? members.has(repoOf(id)) : isIn(repo, id);
}

export function trunksOf({ defaultBranch, settings }: Pick<Snapshot, "defaultBranch" | "settings">): Trunks {
  return { default: defaultBranch, done: settings.doneBranches };
}

/** The label that keeps agents from taking the task, if it has one. */
export function skipLabelOn(snapshot: Snapshot, item: Item): string | undefined {
  return labelsAmong(item, snapshotFor(snapshot, item.id).settings.claims.skipLabels)[0]?.name;
}
