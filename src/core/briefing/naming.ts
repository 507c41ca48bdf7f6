// How a briefing names an item: by its reference, and by its title where that is trusted.
import { mayName, plainNamer, titleOf } from "../graph/reasons/disclose.ts";
import type { Id } from "../model/id.ts";
import type { Queue } from "../graph/queue.ts";
import { plain, prose } from "./echo.ts";
import { series } from "../model/wording.ts";

/** `#12` for a local item. Another repository's item comes out in a code span, which leaves no backlink there. */
export function reference(queue: Queue, id: Id, from?: Id): string {
  return prose(plainNamer(queue)(id, from));
}

export function references(queue: Queue, ids: readonly Id[], most?: number): string {
  return series(ids, (id) => reference(queue, id), most);
}

/**
 * The reference with its title, to begin a plain line. It must not go in a list item, where GitHub would add the title
 * itself, trusted or not.
 */
export function titled(queue: Queue, id: Id, from?: Id, length?: number): string {
  const title = mayName(queue, id, from) ? titleOf(queue, id) : null;
  if (title !== null) return `${reference(queue, id, from)} ${plain(title, length)}`;
  return `${reference(queue, id, from)}${queue.facts(id)?.local ? " (untrusted title withheld)" : ""}`;
}

/** `subject — first; second`, without the notes that are missing. */
export function noted(subject: string, notes: readonly (string | false | null | undefined)[]): string {
  const present = notes.filter(Boolean);
  return present.length > 0 ? `${subject} — ${present.join("; ")}` : subject;
}
