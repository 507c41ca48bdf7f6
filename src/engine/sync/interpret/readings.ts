import type { Reading } from "../../../core/graph/facts.ts";
import { splitId } from "../../../core/model/id.ts";
import type { Comment, Item } from "../../../core/model/item.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { createBodyReader, EMPTY_READING } from "../../../core/text/read-body.ts";

/** Reads one text of an item. */
export type ItemReader = (
  item: Pick<Item, "id" | "kind" | "title" | "body">,
  part?: "body" | "title" | Comment,
) => Reading;

/** Parses each text once, however often a run evaluates. */
export class Readings {
  #grammar = "";
  #read: ReturnType<typeof createBodyReader> | undefined;
  readonly #cached = {
    body: new Map<string, Cached>(),
    title: new Map<string, Cached>(),
    comment: new Map<string, Cached>(),
  };

  reader(phrases: Settings["phrases"], host: string): ItemReader {
    const grammar = JSON.stringify([phrases, host]);
    if (grammar !== this.#grammar) {
      this.#grammar = grammar;
      this.#read = createBodyReader({ phrases, host });
      for (const cached of Object.values(this.#cached)) cached.clear();
    }
    return (item, which = "body") => {
      const [part, key, text] =
        typeof which === "string"
          ? [which, item.id, item[which]]
          : (["comment", `${item.id} ${which.id}`, which.body] as const);
      const cached = this.#cached[part].get(key);
      if (cached?.text === text) return cached.reading;
      // In another tracker's text, "#12" is none of its items.
      const self = text === "" ? null : splitId(item.id);
      if (!self) return EMPTY_READING;
      const reading = this.#read!(text, { ...self, pullRequest: item.kind === "pr", part });
      this.#cached[part].set(key, { text, reading });
      return reading;
    };
  }
}

interface Cached {
  text: string;
  reading: Reading;
}
