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
  readonly #kept = { body: new Map<string, Kept>(), title: new Map<string, Kept>(), comment: new Map<string, Kept>() };

  reader(phrases: Settings["phrases"], host: string): ItemReader {
    const grammar = JSON.stringify([phrases, host]);
    if (grammar !== this.#grammar) {
      this.#grammar = grammar;
      this.#read = createBodyReader({ phrases, host });
      for (const kept of Object.values(this.#kept)) kept.clear();
    }
    return (item, which = "body") => {
      const [part, key, text] =
        typeof which === "string"
          ? [which, item.id, item[which]]
          : (["comment", `${item.id} ${which.id}`, which.body] as const);
      const kept = this.#kept[part].get(key);
      if (kept?.text === text) return kept.reading;
      // In another tracker's text, "#12" is none of its items.
      const self = text === "" ? null : splitId(item.id);
      if (!self) return EMPTY_READING;
      const reading = this.#read!(text, { ...self, pullRequest: item.kind === "pr", part });
      this.#kept[part].set(key, { text, reading });
      return reading;
    };
  }
}

interface Kept {
  text: string;
  reading: Reading;
}
