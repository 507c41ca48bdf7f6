import type { State } from "./states.ts";
import type { Id } from "./id.ts";
import type { PullRequest, ReworkCause } from "./pull.ts";

/** A task as every door hands it out. These field names are a public contract. */
export interface Task {
  id: Id;
  number: number | null;
  kind: "issue" | "pr";
  title: string;
  url: string;
  state: State;
  priority: number;
  labels: string[];
  assignees: string[];
  parent: Id | null;
  /** Its title. */
  milestone: string | null;
  claim: { id: number; agent: string; since: string; until: string } | null;
  /** The question that it waits to have answered. */
  question: { text: string; agent: string; since: string; url: string } | null;
  reasons: string[];
  metadata: Record<string, unknown>;
  /** `id` is null when it would repeat untrusted text, when GitHub hides the blocker, or when the text names no issue. */
  blockedBy: { id: Id | null; resolved: boolean; source: "native" | "text" }[];
  blocks: Id[];
  /** The open pull requests that close it, less those of outsiders. */
  pullRequests: PullRequest[];
  /** The branch to start from and to target, while the task is stacked on a blocker's open pull request. */
  base: string | null;
  /** Empty unless its state is `rework`. */
  rework: ReworkCause[];
}
