import type { Item, ItemEvent, Repo, Stamp } from "./records.ts";
import { wholeSeconds } from "./time.ts";

type EventDetails = Pick<ItemEvent, "label" | "labelName" | "assignee" | "rename" | "reason" | "other">;

export function touch(item: Item, at: number): void {
  const lag = item.repo.world.lag("updates");
  if (lag > 0) (item.lateUpdates ??= []).push({ updatedAt: item.updatedAt, until: at + lag });
  item.updatedAt = Math.max(item.updatedAt, wholeSeconds(at));
  if (item.repo.orders.size > 0) item.repo.orders.clear();
}

/** Leaves `updatedAt` alone. */
export function recordEvent(item: Item, event: string, { by, at }: Stamp, details: EventDetails = {}): void {
  const { repo } = item;
  const id = repo.world.idAt(at);
  const record = { id, event, item, repo, by, at, listedAt: at + repo.world.lag("events"), ...details };
  item.events.push(record);
  repo.events.push(record);
}

export function recordChange(item: Item, event: string, stamp: Stamp, details?: EventDetails): void {
  recordEvent(item, event, stamp, details);
  touch(item, stamp.at);
}

/** Oldest first. */
export const eventsOf = (owner: Item | Repo): ItemEvent[] => owner.events.sort((a, b) => a.id - b.id);

const CODE_OR_REFERENCE = /```[^]*?```|`[^`\n]*`|(?<![\w/.-])([\w.-]+\/[\w.-]+)?#(\d+)\b/g;

/** A reference leaves a backlink on its target, which stays when the text is edited. */
export function recordMentions(source: Item, text: string, stamp: Stamp): void {
  if (!text.includes("#")) return;
  const { mentions } = source.repo.world;
  for (const [, repo = source.repo.fullName, number] of text.matchAll(CODE_OR_REFERENCE)) {
    if (!number) continue;
    const key = `${repo}#${number}`.toLowerCase();
    const sources = mentions.get(key) ?? new Map<Item, Stamp>();
    if (!sources.has(source)) mentions.set(key, sources.set(source, stamp));
  }
}

export function mentionsOf(item: Item): [source: Item, stamp: Stamp][] {
  const sources = item.repo.world.mentions.get(`${item.repo.fullName}#${item.number}`.toLowerCase());
  return [...(sources ?? [])].filter(([source]) => source !== item);
}
