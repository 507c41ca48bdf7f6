import type { Facts, Priority, Size } from "../../../src/core/graph/facts.ts";
import { type Id, toId } from "../../../src/core/model/id.ts";
import type { History, Item, Login, Status, Time } from "../../../src/core/model/item.ts";
import type { Snapshot } from "../../../src/core/graph/snapshot.ts";
import { NO_WORK, type Work } from "../../../src/core/graph/record/work.ts";
import { DEFAULT_SETTINGS, type LinkType, type Settings } from "../../../src/core/settings/settings.ts";

export const REPO = "acme/app";
export const DAY = 86_400_000;
export const NOW: Time = Date.UTC(2026, 5, 1);

/** A number stands for that item of `acme/app`. */
export type Ref = number | Id;

/** An item in as few words as possible. Left alone, it is an open, trusted issue of `acme/app`, 60 days old. */
export interface Sketch {
  number: number;
  repo?: string;
  kind?: "issue" | "pr";
  title?: string;
  /** Anything but `open` was closed 10 days ago unless `closedAt` says otherwise. */
  status?: Status;
  private?: boolean;
  author?: Login | null;
  createdAt?: Time;
  closedAt?: Time;
  labels?: string[];
  assignees?: Login[];
  type?: string;
  draft?: boolean;
  fork?: boolean;
  history?: Partial<History>;
  exported?: Item["exported"];

  /** Native links. */
  blockedBy?: Ref[];
  parent?: Ref;
  children?: Ref[];
  duplicateOf?: Ref;
  closes?: Ref[];
  hiddenBlockers?: number;
  hiddenChildren?: number;

  /** What the body says. */
  text?: Partial<Record<LinkType | "closes", Ref[]>>;
  deferredUntil?: Time;
  overLimit?: number;

  trusted?: boolean;
  unaccepted?: Facts["unaccepted"];
  isQueue?: boolean;
  priority?: Priority;
  size?: Size;
  settlesAt?: Time;
  work?: Partial<Work>;
}

export function idOf(ref: Ref): Id {
  return typeof ref === "number" ? toId(REPO, ref) : ref;
}

export function labelId(name: string): string {
  return `LA_${name.toLowerCase()}`;
}

function idsOf(refs: Ref[] = []): Id[] {
  return refs.map(idOf);
}

export function buildItem(sketch: Sketch): Item {
  const { number, repo = REPO, kind = "issue", status = "open", createdAt = NOW - 60 * DAY } = sketch;
  const closedAt = status === "open" ? null : (sketch.closedAt ?? NOW - 10 * DAY);
  return {
    id: toId(repo, number),
    number,
    nodeId: `I_${repo}_${number}`,
    kind,
    title: sketch.title ?? `Task ${number}`,
    url: `https://github.com/${repo}/${kind === "pr" ? "pull" : "issues"}/${number}`,
    status,
    private: sketch.private ?? false,
    author: sketch.author === undefined ? (sketch.trusted === false ? "visitor" : "maintainer") : sketch.author,
    createdAt,
    updatedAt: closedAt ?? createdAt,
    closedAt,
    outline: false,
    body: "",
    labels: (sketch.labels ?? []).map((name) => ({ id: labelId(name), name })),
    assignees: sketch.assignees ?? [],
    type: sketch.type ?? null,
    priorityField: null,
    locked: false,
    pinned: false,
    native: {
      blockedBy: idsOf(sketch.blockedBy),
      parent: sketch.parent === undefined ? null : idOf(sketch.parent),
      children: idsOf(sketch.children),
      related: [],
      duplicateOf: sketch.duplicateOf === undefined ? null : idOf(sketch.duplicateOf),
      discoveredFrom: [],
      closes: idsOf(sketch.closes),
      hiddenBlockers: sketch.hiddenBlockers ?? 0,
      hiddenChildren: sketch.hiddenChildren ?? 0,
    },
    pull:
      kind === "pr"
        ? { draft: sketch.draft ?? false, branch: `branch-${number}`, fork: sketch.fork ?? false, head: "0".repeat(40) }
        : null,
    comments: [],
    history: sketch.history ? { labelled: [], unlabelled: [], edited: [], toggled: [], ...sketch.history } : null,
    ...(sketch.exported && { exported: sketch.exported }),
  };
}

export function buildFacts(sketch: Sketch): Facts {
  const { text = {} } = sketch;
  return {
    item: buildItem(sketch),
    local: (sketch.repo ?? REPO) === REPO,
    trusted: sketch.trusted ?? true,
    unaccepted: sketch.unaccepted ?? null,
    isQueue: sketch.isQueue ?? false,
    reading: {
      links: {
        blockedBy: idsOf(text.blockedBy),
        blocks: idsOf(text.blocks),
        parent: idsOf(text.parent),
        children: idsOf(text.children),
        related: idsOf(text.related),
        duplicateOf: idsOf(text.duplicateOf),
        discoveredFrom: idsOf(text.discoveredFrom),
      },
      closes: idsOf(text.closes),
      named: [],
      stackedOn: [],
      order: [],
      lifts: [],
      steps: [],
      priority: null,
      size: null,
      deferredUntil: sketch.deferredUntil ?? null,
      overLimit: sketch.overLimit ?? null,
    },
    priority: sketch.priority ?? null,
    size: sketch.size ?? null,
    settlesAt: sketch.settlesAt ?? null,
    work: { ...NO_WORK, ...sketch.work },
  };
}

export type SnapshotOptions = Partial<Omit<Snapshot, "facts" | "settings">> & { settings?: Partial<Settings> };

/** As on GitHub, a sketch's native `parent` also shows among that parent's native children. */
export function buildSnapshot(sketches: readonly (Sketch | Facts)[], options: SnapshotOptions = {}): Snapshot {
  const facts = sketches.map((sketch) => ("item" in sketch ? sketch : buildFacts(sketch)));
  const sketched = new Map(facts.filter((one, at) => one !== sketches[at]).map(({ item }) => [item.id, item]));
  const listed = new Set(facts.flatMap(({ item }) => item.native.children.map((child) => `${item.id} ${child}`)));
  for (const { item } of facts) {
    const parent = item.native.parent === null ? undefined : sketched.get(item.native.parent);
    if (parent && !listed.has(`${parent.id} ${item.id}`)) parent.native.children.push(item.id);
  }
  const settings = { ...DEFAULT_SETTINGS, ...options.settings };
  return { repo: REPO, private: false, absences: [], now: NOW, ...options, facts, settings };
}
