import type { NamedLink, Reading } from "../../graph/facts.ts";
import type { Id } from "../../model/id.ts";
import type { LinkType } from "../../settings/settings.ts";

/** The most references that one body may hold in its links. */
export const REFERENCE_LIMIT = 500;

/** The most names that block only if an issue has that title or id. Names that always block have `REFERENCE_LIMIT`. */
const LOOSE_NAME_LIMIT = 50;
const LINE_LENGTH = 160;
/** GitHub's limit for a title. */
const NAME_LENGTH = 256;
const ORDER_LIMIT = 2000;
const LONG_RANGE_LIMIT = 20;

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
    steps: [],
    priority: null,
    size: null,
    deferredUntil: null,
    overLimit: null,
  };
}

/** Collects the `Reading` of one text. It keeps out repeats and the issue's own id, and holds the limits. */
export class Findings {
  readonly reading: Reading = emptyReading();
  readonly self: Id;
  readonly #seen = new Map<Id[], Set<Id>>();
  /** The ids that a phrase took as its direct object, as opposed to those inferred from prose. */
  readonly #plain = new Set<string>();
  readonly #names = new Map<string, NamedLink>();
  readonly #order = new Map<string, Reading["order"][number] & { isArrow: boolean }>();
  readonly #parts = new Set<string>();
  #count = 0;
  #bindingNames = 0;
  #longRanges = 0;
  #pairsTried = 0;

  constructor(self: Id) {
    this.self = self;
  }

  isOwn(subject: Subject): boolean {
    return subject === null || subject.includes(this.self);
  }

  /** Records "subject `type` objects" if this issue is on one side of it, and says whether it was. */
  relate(subject: Subject, type: LinkType, objects: Id[], how: "plain" | "inferred" = "plain"): boolean {
    const inverse = INVERSES[type];
    if (this.isOwn(subject)) this.#link(type, objects, how);
    else if (inverse && objects.includes(this.self)) this.#link(inverse, subject!, how);
    else {
      if (type === "blockedBy") this.#pair(subject!, objects, false);
      if (type === "blocks") this.#pair(objects, subject!, false);
      return false;
    }
    return true;
  }

  /** "#2 → #3", which is an order only among children. */
  arrow(earlier: Id[], later: Id[]): void {
    this.#pair(later, earlier, true);
  }

  /** The latest date counts. */
  defer(until: number): void {
    this.reading.deferredUntil = Math.max(this.reading.deferredUntil ?? until, until);
  }

  close(id: Id): void {
    this.#add(this.reading.closes, [id]);
  }

  stackOn(ids: Id[]): void {
    this.#add(this.reading.stackedOn, ids);
  }

  lift(ids: Id[] | "all"): void {
    if (ids === "all") this.reading.lifts = ids;
    else if (this.reading.lifts !== "all") this.#add(this.reading.lifts, ids);
  }

  liftName({ kind, text }: NonNullable<NamedLink["name"]>): void {
    const names = (this.reading.liftedNames ??= []);
    if (names.length < LOOSE_NAME_LIMIT) names.push({ kind, text: shortened(text, NAME_LENGTH) });
  }

  /** Notes an id that the body gives to a part of its own plan, as the heading "Task 3: Screen" does. */
  definePart(id: string): void {
    this.#parts.add(`blockedBy ${id.toLowerCase()}`);
  }

  takeLongRange(): boolean {
    return this.#longRanges++ < LONG_RANGE_LIMIT;
  }

  name({ type, name, line, binding }: NamedLink): void {
    const text = name && shortened(name.text, NAME_LENGTH);
    const key = `${type} ${text?.toLowerCase() ?? line.slice(0, LINE_LENGTH)}`;
    const known = this.#names.get(key);
    if (known && (known.binding || !binding)) return;
    if (!binding && this.#names.size - this.#bindingNames >= LOOSE_NAME_LIMIT) return;
    const link = { type, name: name && { kind: name.kind, text: text! }, line: shortened(line, LINE_LENGTH), binding };
    if (binding && this.#bindingNames++ >= REFERENCE_LIMIT) this.reading.overLimit = REFERENCE_LIMIT;
    else this.#names.set(key, link);
  }

  /** The reading, once the whole body has been seen. */
  finish(pullRequest: boolean): Reading {
    const { reading } = this;
    const { links, closes } = reading;
    // In a plan whose parts are "Issue 1:", "Issue 2:" and so on, those words mean the parts.
    const numbersParts = this.#parts.has(`blockedBy ${this.self.replace(/\d+$/, "1")}`);
    // What prose seems to say gives way to what the body says plainly: no task waits for its own parent.
    for (const type of ["blockedBy", "blocks"] as const) {
      if (links[type].length === 0) continue;
      const others = new Set([...links.parent, ...links.children, ...(pullRequest ? closes : [])]);
      const isPart = (id: Id): boolean => numbersParts && this.#parts.has(`blockedBy ${id}`);
      const isOverruled = (id: Id): boolean =>
        others.has(id) || this.#plain.has(`${INVERSES[type]} ${id}`) || isPart(id);
      links[type] = links[type].filter((id) => this.#plain.has(`${type} ${id}`) || !isOverruled(id));
    }

    if (pullRequest) reading.stackedOn = reading.stackedOn.filter((id) => !links.blockedBy.includes(id));

    // A plan does not wait for its own parts.
    if (this.#parts.size > 1) for (const key of this.#parts) this.#names.delete(key);
    const names = [...this.#names.values()];
    // A bare "Status: Blocked" only sums up the blockers that the body names. A hold is a statement of its own.
    const isExplained = links.blockedBy.length > 0 || names.some(({ name, binding }) => name && binding);
    reading.named = names.filter(({ name, line }) => name || !isExplained || /hold|paus/i.test(line));

    const children = new Set(this.#order.size > 0 ? links.children : []);
    for (const { blocked, blocker, isArrow } of this.#order.values()) {
      if (!isArrow || (children.has(blocked) && children.has(blocker))) reading.order.push({ blocked, blocker });
    }
    return reading;
  }

  #link(type: LinkType, ids: Id[], how: "plain" | "inferred"): void {
    this.#add(this.reading.links[type], ids);
    if (how === "plain" && (type === "blockedBy" || type === "blocks"))
      for (const id of ids) this.#plain.add(`${type} ${id}`);
  }

  #pair(waiting: Id[], blockers: Id[], isArrow: boolean): void {
    for (const blocked of waiting) {
      for (const blocker of blockers) {
        if (this.#pairsTried++ >= 4 * ORDER_LIMIT || this.#order.size >= ORDER_LIMIT) return;
        const key = `${blocked} ${blocker}`;
        if (blocked !== blocker && !(isArrow && this.#order.has(key)))
          this.#order.set(key, { blocked, blocker, isArrow });
      }
    }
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

/** The text on one line, with no control character. */
function shortened(text: string, length: number): string {
  const line = text
    .slice(0, length * 4)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return line.length > length ? `${line.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : line;
}
