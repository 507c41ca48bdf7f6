import type { Reading } from "../graph/facts.ts";
import type { Id } from "../graph/id.ts";
import type { LinkType } from "../settings/settings.ts";

/** The most references that one body may hold in its links. */
export const REFERENCE_LIMIT = 500;

export const HINT_LIMIT = 20;
export const HINT_LENGTH = 160;

/** The issues that a piece of text is about. Null is the issue whose body it is. */
export type Subject = Id[] | null;

const INVERSES: Partial<Record<LinkType, LinkType>> = {
  blockedBy: "blocks",
  blocks: "blockedBy",
  parent: "children",
  children: "parent",
  related: "related",
};

export function emptyReading(): Reading {
  return {
    links: { blockedBy: [], blocks: [], parent: [], children: [], related: [], duplicateOf: [], discoveredFrom: [] },
    closes: [],
    named: [],
    stackedOn: [],
    order: [],
    lifts: [],
    hints: [],
    steps: [],
    priority: null,
    size: null,
    deferredUntil: null,
    overLimit: null,
  };
}

/** A reading in the making. It keeps out repeats and the issue's own id, and holds the limits. */
export class Findings {
  readonly reading: Reading = emptyReading();
  readonly self: Id;
  readonly #seen = new Map<Id[], Set<Id>>();
  readonly #strays = new Map<string, Id[]>();
  #count = 0;

  constructor(self: Id) {
    this.self = self;
  }

  isOwn(subject: Subject): boolean {
    return subject === null || subject.includes(this.self);
  }

  /** Records "subject `type` objects" if this issue is on one side of it, and says whether it was. */
  relate(subject: Subject, type: LinkType, objects: Id[]): boolean {
    const inverse = INVERSES[type];
    if (this.isOwn(subject)) this.#add(this.reading.links[type], objects);
    else if (inverse && objects.includes(this.self)) this.#add(this.reading.links[inverse], subject!);
    else return false;
    return true;
  }

  close(id: Id): void {
    this.#add(this.reading.closes, [id]);
  }

  hint(text: string, always = false): void {
    const { hints } = this.reading;
    if (hints.length >= HINT_LIMIT && !always) return;
    const line = text
      .slice(0, HINT_LENGTH * 4)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
    const short = line.length > HINT_LENGTH ? `${line.slice(0, HINT_LENGTH - 1).replace(/\p{Cs}$/u, "")}…` : line;
    if (!short || hints.includes(short)) return;
    hints[Math.min(hints.length, HINT_LIMIT - 1)] = short;
  }

  /** A hint about `ids`, to be given unless each of them has a link that affects state, or a hint already. */
  hintUnlessLinked(text: string, ids: Id[]): void {
    if (ids.length > 0) this.#strays.set(text, ids);
  }

  /** The reading, once the whole body has been seen. */
  finish(): Reading {
    if (this.#strays.size === 0) return this.reading;
    const { links, closes } = this.reading;
    const known = new Set([this.self, links.blockedBy, links.blocks, links.parent, links.children, closes].flat());
    for (const [text, ids] of this.#strays) {
      if (ids.some((id) => !known.has(id))) this.hint(text);
      for (const id of ids) known.add(id);
    }
    return this.reading;
  }

  #add(list: Id[], ids: Id[]): void {
    const seen = this.#seen.get(list) ?? new Set([this.self]);
    this.#seen.set(list, seen);
    for (const id of ids) {
      if (seen.has(id)) continue;
      if (this.#count === REFERENCE_LIMIT) {
        this.reading.overLimit = REFERENCE_LIMIT;
        return;
      }
      this.#count++;
      seen.add(id);
      list.push(id);
    }
  }
}
