import type { Id } from "./id.ts";
import type { Standing } from "./pull.ts";

/** Milliseconds since the epoch, by GitHub's clock. */
export type Time = number;

/** In lower case. A bot's ends in `[bot]`. A deleted account is null wherever a login is expected. */
export type Login = string;

export type Status = "open" | "completed" | "not-planned" | "duplicate" | "merged" | "unmerged";

export interface Label {
  id: string;
  name: string;
}

export interface Milestone {
  number: number;
  title: string;
}

export interface Comment {
  id: number;
  nodeId: string;
  author: Login | null;
  body: string;
  createdAt: Time;
  updatedAt: Time;
}

/** What an item's timeline says about who did what. Each list is oldest first. */
export interface History {
  labelled: { labelId: string; by: Login | null; at: Time }[];
  unlabelled: History["labelled"];
  /** Changes of the title or the body. */
  edited: { by: Login | null; at: Time }[];
  toggled: { open: boolean; at: Time; by?: Login | null }[];
  /** For a pull request: when its base branch was last deleted. */
  baseDeletedAt?: Time;
  /** REST shows only the changes of the title. */
  lacksBodyEdits?: true;

  // The rest take requests of their own, and are there only once a verdict has turned on them.
  /** The text before an outsider's edit at `until`. The body is null if the edit history has lost it. */
  accepted?: { until: Time; title: string; body: string | null };
  /** The items of its repository that have ever referred to it. */
  mentions?: { id: Id; at: Time }[];
  /** By the time at which it got a blocked label: whether it had a blocker then that it has lost since. */
  hadBlocker?: Record<Time, boolean>;
}

export interface NativeLinks {
  blockedBy: Id[];
  parent: Id | null;
  children: Id[];
  related: Id[];
  duplicateOf: Id | null;
  discoveredFrom: Id[];
  /** For a pull request: the issues that GitHub says it closes. */
  closes: Id[];
  /** Blockers that GitHub admits to but will not show to this token. */
  hiddenBlockers: number;
  /** Open children that GitHub counts but will not show to this token. */
  hiddenChildren: number;
}

/** An issue or pull request as its tracker gave it, before any judgement. */
export interface Item {
  id: Id;
  /** Null for an item from a tracker that has no numbers. */
  number: number | null;
  nodeId: string;
  kind: "issue" | "pr";
  title: string;
  url: string;
  status: Status;
  /** It is open, and was closed before. */
  reopened?: true;
  /** Whether its repository is private. */
  private: boolean;
  author: Login | null;
  createdAt: Time;
  updatedAt: Time;
  closedAt: Time | null;
  /** True when only its outline was read: the body, labels, assignees and lists of links are then empty. */
  outline: boolean;
  body: string;
  labels: Label[];
  assignees: Login[];
  /** Those of them who have commented, which lets an outsider be assigned in a public repository. */
  assigneesWhoCommented?: Login[];
  milestone?: Milestone;
  /** The name of its issue type. */
  type: string | null;
  /** The value of the Priority issue field, or an export's own priority, such as `High` or `P1`. */
  priorityField: string | null;
  locked: boolean;
  pinned: boolean;
  native: NativeLinks;
  /** `base` is the branch that it targets, and `editedAt` the last edit of its body. */
  pull: {
    draft: boolean;
    branch: string;
    fork: boolean;
    head: string;
    base?: string;
    editedAt?: Time;
    /** Read only while it is open and closes a task. */
    standing?: Standing;
  } | null;
  /** Only its `keptComments`, oldest first. */
  comments: Comment[];
  /** Null until it is looked up, which happens only when a verdict turns on it. */
  history: History | null;
  /**
   * Set when an export says that the item is taken, held or not work. `name` is its status or type there, and `why`
   * stands in where that is not the cause.
   */
  exported?: { state: "in-progress" | "held" | "ignored"; name: string; until?: Time; why?: string };
}

/** An id that leads to no item of its own: nothing readable is there, or it was transferred or renamed. */
export interface Absence {
  id: Id;
  movedTo: Id | null;
}

export function isBot(login: Login | null): boolean {
  return login?.endsWith("[bot]") ?? false;
}

/** The item's labels that are among `names`, without regard to letter case. */
export function labelsAmong(item: Item, names: readonly string[]): Label[] {
  return item.labels.filter(({ name }) => isLabelIn(name, names));
}

export function hasLabel(item: Item, names: readonly string[]): boolean {
  return item.labels.some(({ name }) => isLabelIn(name, names));
}

export function isLabelIn(name: string, names: readonly string[]): boolean {
  return names.some((other) => sameLabel(other, name));
}

export function sameLabel(a: string, b: string): boolean {
  return a === b || (a.length === b.length && a.toLowerCase() === b.toLowerCase());
}

const MARKER_OR_COMMAND = /<!-- readyq:|^\s*\/[a-z]/i;
/** A reference, a plan's id, or a word for blocking or holding in any of the languages that links are read in. */
const MAY_STATE_LINK =
  /[#＃][\d０-９]|(?:issues?|pull|prs?|task)[/ ]\d|\b[a-z]{1,10}-?\d\d|\b[a-z]-?\d|block|blo[qc]|hold|d[eé]pend|espera|attente|warte|блок|ожида|завис|阻[塞擋挡]|依[赖賴存]|ブロック|保留|待ち|차단|블[로록]|보류|의존/i;

/** Whether a comment is worth keeping: it has a marker of readyq's, or may be a command, or may state or end a link. */
export function concernsReadyq(body: string): boolean {
  return MARKER_OR_COMMAND.test(body) || MAY_STATE_LINK.test(body);
}

const QUESTION_MARKER = /<!-- readyq:handoff [^>]*"asks":true/;

/** Of a thread, oldest first: what `concernsReadyq`, and all that follows a question, since any words may answer it. */
export function keptComments<Kept extends { body: string }>(thread: readonly Kept[]): Kept[] {
  const askedAt = thread.findIndex(({ body }) => QUESTION_MARKER.test(body));
  return thread.filter(({ body }, at) => (askedAt >= 0 && at > askedAt) || concernsReadyq(body));
}

/** An open issue about which nothing else is known. */
export function blankItem(id: string): Item {
  return {
    id,
    number: null,
    nodeId: id,
    kind: "issue",
    title: "",
    url: "",
    status: "open",
    private: false,
    author: null,
    createdAt: 0,
    updatedAt: 0,
    closedAt: null,
    outline: false,
    body: "",
    labels: [],
    assignees: [],
    type: null,
    priorityField: null,
    locked: false,
    pinned: false,
    native: {
      blockedBy: [],
      parent: null,
      children: [],
      related: [],
      duplicateOf: null,
      discoveredFrom: [],
      closes: [],
      hiddenBlockers: 0,
      hiddenChildren: 0,
    },
    pull: null,
    comments: [],
    history: null,
  };
}
