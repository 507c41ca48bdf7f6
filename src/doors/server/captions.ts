// A reason is a sentence, and a card on the board has room for a few words.
import type { Id } from "../../core/model/id.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { lineOf, plainNamer } from "../../core/graph/reasons/disclose.ts";
import { counted, listed } from "../../core/model/wording.ts";

/** Only for the tasks whose deciding reason has a short form. An empty caption means that the state says it all. */
export function captionsOf(queue: Queue, ids: readonly Id[]): Record<Id, string> | undefined {
  const captions = ids.flatMap((id) => {
    const verdict = queue.verdict(id);
    const caption = verdict && captionOf(queue, verdict);
    return caption === undefined ? [] : [[id, caption] as const];
  });
  return captions.length > 0 ? Object.fromEntries(captions) : undefined;
}

function captionOf(queue: Queue, { id, state, facts }: Verdict): string | undefined {
  const names = (lead: string, ids: Id[]): string | undefined =>
    ids.length > 0 ? `${lead} ${listed(ids, (other) => plainNamer(queue)(other))}` : undefined;
  switch (state) {
    case "closed":
      return facts.item.status === "completed" ? "" : undefined;
    case "epic": {
      const open = queue.children(id).filter((child) => queue.facts(child)?.item.status === "open");
      return names(`${counted(open.length, "open child", "open children")}:`, open);
    }
    case "blocked": {
      const [unlinked] = facts.unlinked ?? [];
      const line = unlinked && !unlinked.candidates ? lineOf(queue.snapshot, facts, unlinked) : null;
      return line === null ? undefined : `“${line}”`;
    }
    default:
      return undefined;
  }
}
