// After an outsider edits an accepted item, the text that was accepted goes on holding back what it held back.
import { textAt } from "../../../adapters/github/github.ts";
import type { Facts, Origin } from "../../../core/graph/facts.ts";
import { idsOf, type Id } from "../../../core/model/id.ts";
import { hasLabel, type Comment, type History, type Item, type Time } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { MOST_UNTRUSTED_REFERENCES, readTexts, withLinksTo } from "../interpret/read-texts.ts";
import type { ItemReader } from "../interpret/readings.ts";
import type { Engine } from "../engine.ts";

const ACCEPTED: Origin = { in: "accepted-text" };

/**
 * Reads the item as it was until an outsider's edit at `until`, or as it is if that is Infinity. Where `isOffered`, as when the settings require no
 * acceptance, the blockers in its new text count too, or it would be ready against its author's word.
 */
export function readAcceptedText(
  item: Item,
  { until, isOffered }: { until: Time; isOffered: boolean },
  comments: readonly Comment[],
  read: ItemReader,
): Pick<Facts, "reading" | "origins" | "accepted"> {
  const past = item.history?.accepted?.until === until ? item.history.accepted : undefined;
  const { title = "", body = null } = until === Infinity ? item : (past ?? {});
  const { reading, origins } = readTexts({ ...item, title, body: body ?? "" }, true, comments, read);
  const placed = (origin: Origin | undefined): Origin => (origin?.in === "comment" ? origin : ACCEPTED);
  const linked = [...reading.links.blockedBy, ...reading.links.blocks, ...reading.stackedOn];
  const texts = {
    reading: { ...reading, steps: [], named: reading.named.map((link) => ({ ...link, origin: placed(link.origin) })) },
    origins: Object.fromEntries(linked.map((id) => [id, placed(origins?.[id])])),
    accepted: { until, title, ...(body === null && { lost: true as const }) },
  };
  const stated = isOffered ? read(item).links.blockedBy.slice(0, MOST_UNTRUSTED_REFERENCES) : [];
  return withLinksTo(texts, "blockedBy", stated, undefined);
}

/**
 * An author can delete a revision from the edit history, but not the trace that its references left on other items. So
 * a lost text blocks whatever it may have referred to, unless that has the ready label and so was not held back.
 */
export function withLostTexts(all: readonly Facts[], settings: Settings): readonly Facts[] {
  if (!all.some(({ accepted }) => accepted?.lost)) return all;
  const suspects = all.filter((facts) => mayBeHeldBack(facts, settings)).map(({ item }) => item);
  return all.map((facts) => {
    const { item, accepted } = facts;
    if (!accepted?.lost) return facts;
    const mentioned = suspects.filter(({ history }) =>
      history?.mentions?.some(({ id, at }) => id === item.id && at < accepted.until),
    );
    return withLinksTo(facts, "blocks", idsOf(mentioned), ACCEPTED);
  });
}

function mayBeHeldBack({ item, local, isQueue }: Facts, settings: Settings): boolean {
  return local && !isQueue && item.status === "open" && !hasLabel(item, settings.labels.ready);
}

/** Reads the accepted texts that the queue lacks, and then what the lost ones referred to. True if it read any. */
export async function lookUpAcceptedTexts(
  engine: Engine,
  queue: Queue,
  lookUpHistories: (ids: Id[]) => Promise<boolean>,
): Promise<boolean> {
  const edited = queue.verdicts.flatMap(({ facts }) => (Number.isFinite(facts.accepted?.until) ? [facts] : []));
  const unread = edited.filter(({ item, accepted }) => item.history?.accepted?.until !== accepted!.until);
  if (unread.length > 0) {
    const pasts = await engine.github.pasts(unread.map(({ item }) => item.id));
    for (const { item, accepted } of unread) {
      const { titles = [], bodies = [] } = pasts.get(item.id) ?? {};
      const { until } = accepted!;
      // An item may be opened, accepted and edited within one second.
      const before = (versions: typeof titles): string | null =>
        textAt(versions, until - 1) ?? (versions[0]?.at === until ? versions[0].text : null);
      addToHistory(engine, item.id, { accepted: { until, title: before(titles) ?? "", body: before(bodies) } });
    }
    return true;
  }

  if (!edited.some(({ accepted }) => accepted!.lost)) return false;
  const suspects = queue.verdicts
    .filter(({ facts }) => mayBeHeldBack(facts, queue.snapshot.settings) && !facts.item.history?.mentions)
    .filter(({ state, facts }) => state !== "triage" || facts.item.native.children.length > 0)
    .map(({ id }) => id);
  if (suspects.length === 0) return false;
  await lookUpHistories(suspects);
  const pasts = await engine.github.pasts(suspects);
  for (const id of suspects) {
    addToHistory(engine, id, { mentions: pasts.get(id)?.mentions.map((one) => ({ id: one.id, at: one.at })) ?? [] });
  }
  return true;
}

/** The item's history must have been looked up. What is added goes with it when the item changes. */
export function addToHistory({ mirror }: Engine, id: Id, more: Partial<History>): void {
  const item = mirror.items.get(id)!;
  mirror.record({ items: [{ ...item, history: { ...item.history!, ...more } }] });
}
