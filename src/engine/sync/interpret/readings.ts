import { BUILD } from "../../../adapters/host/build.ts";
import type { Meanings } from "../../../adapters/mirror/derived.ts";
import type { Mirror } from "../../../adapters/mirror/mirror.ts";
import type { Reading } from "../../../core/graph/facts.ts";
import { splitId, type Id } from "../../../core/model/id.ts";
import type { Comment, Item } from "../../../core/model/item.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { createBodyReader, EMPTY_READING } from "../../../core/text/read-body.ts";

/** Reads one text of an item. */
export type ItemReader = (
  item: Pick<Item, "id" | "kind" | "title" | "body">,
  part?: "body" | "title" | Comment,
) => Reading;

/** By the text that was read: `body`, `title`, or a comment's id. */
type Cached = Record<string, { text: string; reading: Reading }>;

/** Parses each text once, however often a run evaluates, and not at all if the mirror has what it means. */
export class Readings {
  readonly #mirror: Pick<Mirror<object>, "meaningOf"> | undefined;
  readonly #cached = new Map<Id, Cached>();
  #grammar = "";
  #read: ReturnType<typeof createBodyReader> | undefined;

  constructor(mirror?: Pick<Mirror<object>, "meaningOf">) {
    this.#mirror = mirror;
  }

  reader(phrases: Settings["phrases"], host: string): ItemReader {
    const grammar = JSON.stringify([BUILD, phrases, host]);
    if (grammar !== this.#grammar) {
      this.#grammar = grammar;
      this.#read = undefined;
      this.#cached.clear();
    }
    return (item, which = "body") => {
      const [part, key, text] =
        typeof which === "string" ? [which, which, item[which]] : (["comment", which.id, which.body] as const);
      const cached = this.#cachedFor(item.id);
      if (cached[key]?.text === text) return cached[key].reading;
      // In another tracker's text, "#12" is none of its items.
      const self = text === "" ? null : splitId(item.id);
      if (!self) return EMPTY_READING;
      this.#read ??= createBodyReader({ phrases, host });
      const reading = this.#read(text, { ...self, pullRequest: item.kind === "pr", part });
      cached[key] = { text, reading };
      return reading;
    };
  }

  /** What has been read of each item's present texts, for the mirror to keep. */
  get meanings(): Meanings {
    const of = (item: Item): string => {
      const current = Object.entries(this.#cachedFor(item.id)).filter(([key, { text }]) => textOf(item, key) === text);
      return JSON.stringify(Object.fromEntries(current.map(([key, { reading }]) => [key, packed(reading)])));
    };
    return { grammar: this.#grammar, of };
  }

  #cachedFor(id: Id): Cached {
    let cached = this.#cached.get(id);
    if (cached) return cached;
    this.#cached.set(id, (cached = {}));
    const stored = this.#mirror?.meaningOf(id, this.#grammar);
    const readings = stored ? (JSON.parse(stored.meaning) as Record<string, Partial<Reading>>) : {};
    for (const key in readings) cached[key] = { text: textOf(stored!.item, key)!, reading: unpacked(readings[key]!) };
    return cached;
  }
}

function textOf(item: Item, key: string): string | undefined {
  return key === "body" || key === "title" ? item[key] : item.comments.find(({ id }) => String(id) === key)?.body;
}

/** Without what is empty, which is most of most readings. */
function packed({ links, deferredUntil, ...rest }: Reading): object {
  const filled = (fields: object): [string, unknown][] =>
    Object.entries(fields).filter(
      ([name, value]) => value !== null && !(Array.isArray(value) && value.length === 0 && name !== "liftedNames"),
    );
  const linked = filled(links);
  // A date that cannot be read defers until Infinity, which JSON would turn into null.
  const until = deferredUntil === null ? null : String(deferredUntil);
  return {
    ...Object.fromEntries(filled({ ...rest, deferredUntil: until })),
    ...(linked.length > 0 && { links: Object.fromEntries(linked) }),
  };
}

function unpacked(reading: Partial<Reading>): Reading {
  if (Object.keys(reading).length === 0) return EMPTY_READING;
  const links = reading.links ? { ...EMPTY_READING.links, ...reading.links } : EMPTY_READING.links;
  const deferredUntil = reading.deferredUntil === undefined ? null : Number(reading.deferredUntil);
  return { ...EMPTY_READING, ...reading, links, deferredUntil };
}
