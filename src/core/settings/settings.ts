import type { State } from "../model/states.ts";
import { HOUR, MINUTE, SECOND } from "../model/time.ts";

export const LINK_TYPES = [
  "blockedBy",
  "blocks",
  "parent",
  "children",
  "related",
  "duplicateOf",
  "discoveredFrom",
] as const;
export type LinkType = (typeof LINK_TYPES)[number];

/** GitHub's limit. */
export const MAX_LABEL_LENGTH = 50;
export const SETTINGS_PATH = ".github/readyq.yml";
/** Read when there is nothing at `SETTINGS_PATH`. */
export const OTHER_SETTINGS_PATH = ".github/readyq.yaml";

export const MAX_SETTINGS_BYTES = 64 * 1024;

/** The label on the issue that holds the queue briefing. */
export const QUEUE_LABEL = "readyq";

/** The label on a task whose attempts are used up. */
export const NEEDS_HUMAN = "needs-human";

/** The label on a task that waits for the answer to an agent's question. */
export const NEEDS_ANSWER = "needs-answer";

/**
 * `.github/readyq.yml` with its defaults filled in. Durations are milliseconds. Logins are in lower case and a bot's
 * ends in `[bot]`. Labels keep the user's spelling, so compare them without regard to case.
 */
export interface Settings {
  labels: Record<State, string[]>;
  adopt: boolean;
  accept: { labels: string[]; requiredFor: "outsiders" | "agents" | "everyone" | "nobody" };
  trusted: string[];
  /** The writer, then any former writers. Never empty. */
  runsAs: string[];
  holdLabels: string[];
  ignoreLabels: string[];
  epicLabels: string[];
  plainLabels: string[];
  doneBranches: string[];
  unlinkedBlockers: "block" | "hint";
  assigned: "in-progress" | "ready";
  notPlanned: "clears" | "blocks";
  phrases: Partial<Record<LinkType, string[]>>;
  readyLimit: number;
  reviewLimit: number;
  settle: number;
  briefing: { issue: "auto" | "off" | number; tokens: number };
  comments: "unblocked" | "all" | "none";
  pullRequests: { handoff: boolean; status: boolean; rework: boolean; stack: number };
  claims: { lease: number; attempts: number; coolDown: number; skipLabels: string[] };
  projects: Record<string, { label: string; paths: string[] }>;
  /** Commands for `run --with`, each a program and its arguments. Only the local checkout's are ever run. */
  agents: Record<string, string[]>;
}

export const DEFAULT_SETTINGS: Settings = {
  labels: {
    ready: ["ready"],
    rework: ["rework"],
    blocked: ["blocked"],
    "in-progress": [],
    "in-review": [],
    held: [],
    triage: [],
    epic: [],
    ignored: [],
    closed: [],
  },
  adopt: false,
  accept: { labels: ["accepted", "ready-for-agent"], requiredFor: "outsiders" },
  trusted: [],
  runsAs: ["github-actions[bot]"],
  holdLabels: ["on-hold", "needs-human", "needs-info", "needs-triage", "wontfix"],
  ignoreLabels: [],
  epicLabels: ["epic"],
  plainLabels: [],
  doneBranches: [],
  unlinkedBlockers: "block",
  assigned: "in-progress",
  notPlanned: "clears",
  phrases: {},
  readyLimit: 0,
  reviewLimit: 0,
  settle: 30 * SECOND,
  briefing: { issue: "auto", tokens: 1500 },
  comments: "unblocked",
  pullRequests: { handoff: true, status: false, rework: true, stack: 0 },
  claims: {
    lease: HOUR,
    attempts: 3,
    coolDown: 30 * MINUTE,
    skipLabels: ["human-only", "ready-for-human", "no-agent"],
  },
  projects: {},
  agents: {},
};

/** Settings that an earlier release stored lack the keys added since, inside their sections too. */
export function withDefaults(stored: Settings): Settings {
  const isSection = (value: unknown): value is object => typeof value === "object" && !Array.isArray(value);
  const filled = Object.entries(DEFAULT_SETTINGS).map(([name, fallback]: [string, unknown]) => {
    const value = stored[name as keyof Settings] ?? fallback;
    return [name, isSection(fallback) ? { ...fallback, ...(value as object) } : value];
  });
  return Object.fromEntries(filled) as Settings;
}
