import { isTrustedReading, type Facts, type Reading } from "../../../core/graph/facts.ts";
import { repoOf, idsOf, type Id } from "../../../core/model/id.ts";
import type { Absence, Item } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { append } from "../../../core/graph/structures/append.ts";

/** A link in the text of `writer` that leaves no trace on `target`. */
export interface Mention {
  writer: Id;
  type: "blocks" | "children" | "parent";
  target: Id;
}

/** An item's text, as its own repository read and trusted it. */
export interface VouchedText {
  /** Null if an outsider has changed the text, so that only the links of the accepted one count. */
  title: string | null;
  reading: Reading;
  unlinked: Facts["unlinked"];
}

export function linksSeenOnlyFrom({ graph }: Queue, facts: Facts): Mention[] {
  const { item, local, reading } = facts;
  if (!local || !isTrustedReading(facts) || item.status !== "open") return [];
  const { blocks, children, parent } = reading.links;
  const as = (type: Mention["type"], ids: readonly Id[]): Mention[] =>
    ids.map((id) => ({ writer: item.id, type, target: graph.nodes.finalId(id) }));
  if (item.kind === "pr") return as("blocks", blocks);
  const named = item.native.parent === null ? parent.slice(0, 1) : [];
  return [...as("blocks", blocks), ...as("children", children), ...as("parent", named)];
}

interface Index {
  /** By their targets, which are in `repos`. */
  mentions: Map<Id, Mention[]>;
  repos: Set<string>;
  absent: Set<Id>;
}

/** Cached, since a neighbour's queue is consulted far more often than it changes. */
const indexes = new WeakMap<Queue, Index>();

function indexOf(queue: Queue): Index {
  if (!indexes.has(queue)) {
    const mentions = new Map<Id, Mention[]>();
    for (const mention of queue.snapshot.facts.flatMap((facts) => linksSeenOnlyFrom(queue, facts)))
      append(mentions, mention.target, mention);
    const repos = new Set([...mentions.keys()].map(repoOf));
    indexes.set(queue, { mentions, repos, absent: new Set(idsOf(queue.snapshot.absences)) });
  }
  return indexes.get(queue)!;
}

/** The queues of the other served repositories. Only plain data is handed out, so no view keeps an older one alive. */
export class Neighbours {
  readonly #queues: Map<string, Queue>;
  readonly #mentioning = new Map<string, Map<Id, Mention[]>[]>();

  constructor(own: string, queues: readonly Queue[]) {
    this.#queues = new Map(queues.map((queue) => [queue.snapshot.repo, queue]));
    this.#queues.delete(own);
    for (const { repos, mentions } of [...this.#queues.values()].map(indexOf))
      for (const repo of repos) append(this.#mentioning, repo, mentions);
  }

  get isEmpty(): boolean {
    return this.#queues.size === 0;
  }

  mentionsOf(id: Id): Mention[] {
    return this.#mentioning.get(repoOf(id))?.flatMap((mentions) => mentions.get(id) ?? []) ?? [];
  }

  vouchedText(id: Id): VouchedText | undefined {
    const home = this.#queues.get(repoOf(id));
    const facts = home?.facts(id);
    if (!home || facts?.item.id !== id || !isTrustedReading(facts) || facts.item.status !== "open") return undefined;
    const { links } = facts.reading;
    // Only the item's own mirror has followed its links through transfers and renames.
    const followed = (ids: Id[]): Id[] => ids.map((far) => home.graph.nodes.finalId(far));
    const ends = { blocks: followed(links.blocks), children: followed(links.children), parent: followed(links.parent) };
    return {
      title: facts.trusted ? facts.item.title : null,
      unlinked: facts.unlinked,
      reading: { ...facts.reading, links: { ...links, ...ends } },
    };
  }

  /** The item as its own repository has it. */
  original(id: Id): Item | undefined {
    const item = this.#queues.get(repoOf(id))?.facts(id)?.item;
    return item?.id === id ? item : undefined;
  }

  /** Every neighbour's copy of the item, but for copies that were borrowed in turn, which could outlive the item. */
  copies(id: Id): (Item | Absence)[] {
    return [...this.#queues.values()].flatMap((queue): (Item | Absence)[] => {
      const movedTo = queue.graph.nodes.finalId(id);
      if (movedTo !== id) return [{ id, movedTo }];
      return indexOf(queue).absent.has(id) ? [] : [queue.facts(id)?.item ?? []].flat();
    });
  }
}
