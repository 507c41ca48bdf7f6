// Joins what an item's body, its title and its insiders' comments say into one reading.
import type { Facts, NamedLink, Origin, Reading } from "../../../core/graph/facts.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Comment, Item } from "../../../core/model/item.ts";
import { keyOfName } from "../../../core/text/issue-names.ts";
import { EMPTY_READING } from "../../../core/text/read-body.ts";
import type { ItemReader } from "./readings.ts";

/** Every run reads each blocker in another repository, so a stranger may not name many. */
export const MOST_UNTRUSTED_REFERENCES = 20;

type Texts = Pick<Facts, "reading" | "origins">;

/** `comments` are those whose words count, oldest first. */
export function readTexts(item: Item, trusted: boolean, comments: readonly Comment[], read: ItemReader): Texts {
  const own = withLinks({ reading: read(item, "body") }, read(item, "title"), { in: "title" });
  let texts: Texts = trusted || isBounded(own.reading) ? own : { reading: OVER_LIMIT };
  if (comments.length === 0) return texts;

  const stated: { origin: Origin; reading: Reading }[] = [];
  for (const comment of comments) {
    const reading = read(item, comment);
    for (const earlier of stated) earlier.reading = lifted(earlier.reading, reading);
    if (statesLinks(reading)) stated.push({ origin: { in: "comment", commentId: comment.id }, reading });
  }
  for (const { origin, reading } of stated) texts = withLinks(texts, reading, origin);
  return texts;
}

const OVER_LIMIT: Reading = { ...EMPTY_READING, overLimit: MOST_UNTRUSTED_REFERENCES };

function isBounded({ links, closes, stackedOn }: Reading): boolean {
  return Math.max(links.blockedBy.length + stackedOn.length, closes.length) <= MOST_UNTRUSTED_REFERENCES;
}

function statesLinks({ links, named, stackedOn }: Reading): boolean {
  return links.blockedBy.length + links.blocks.length + named.length + stackedOn.length > 0;
}

function lifted(reading: Reading, { lifts, liftedNames }: Reading): Reading {
  if (lifts !== "all" && lifts.length === 0 && !liftedNames) return reading;
  const keys = new Set(liftedNames?.map(keyOfName));
  const stays = (id: Id): boolean => lifts !== "all" && !lifts.includes(id);
  return {
    ...reading,
    links: { ...reading.links, blockedBy: reading.links.blockedBy.filter(stays) },
    stackedOn: reading.stackedOn.filter(stays),
    named: reading.named.filter(
      ({ type, name }) => type === "blocks" || (lifts !== "all" && !(name && keys.has(keyOfName(name)))),
    ),
  };
}

function withLinks(texts: Texts, more: Reading, origin: Origin): Texts {
  if (!statesLinks(more)) return texts;
  const blocked = withLinksTo(texts, "blockedBy", more.links.blockedBy, origin);
  const { reading, origins } = withLinksTo(blocked, "blocks", more.links.blocks, origin);
  const stackedOn = more.stackedOn.filter((id) => !reading.stackedOn.includes(id));
  return {
    reading: {
      ...reading,
      named: [...reading.named, ...more.named.map((link): NamedLink => ({ ...link, origin }))],
      stackedOn: [...reading.stackedOn, ...stackedOn],
    },
    origins: { ...Object.fromEntries(stackedOn.map((id) => [id, origin])), ...origins },
  };
}

/** Adds the links that are not there yet, and notes where they were written. */
export function withLinksTo<T extends Texts>(
  texts: T,
  type: NamedLink["type"],
  ids: readonly Id[],
  origin: Origin | undefined,
): T {
  const { reading, origins } = texts;
  const added = ids.filter((id) => !reading.links[type].includes(id));
  if (added.length === 0) return texts;
  return {
    ...texts,
    reading: { ...reading, links: { ...reading.links, [type]: [...reading.links[type], ...added] } },
    origins: origin ? { ...origins, ...Object.fromEntries(added.map((id) => [id, origin])) } : origins,
  };
}
