import { listedComments } from "../world/comments.ts";
import { eventsOf, mentionsOf } from "../world/history.ts";
import { type Key, sortedBy } from "../world/paging.ts";
import type { Item, ItemEvent } from "../world/records.ts";
import { Unimplemented } from "../world/refusal.ts";
import { timestamp, wholeSeconds } from "../world/time.ts";
import { nodeId } from "../world/world.ts";
import { connection, type PageArgs } from "./connection.ts";
import type { Context } from "./context.ts";

/** From this many issues in one request, GitHub drops timeline entries and says nothing. */
const LOSSY_ITEMS = 50;

/** REST's event names, and GraphQL's item types where the name does not give them. */
const EVENT_TYPES = new Map(
  [
    "labeled",
    "unlabeled",
    "closed",
    "reopened",
    "assigned",
    "unassigned",
    "locked",
    "unlocked",
    "merged",
    "pinned",
    "unpinned",
    "transferred",
    "ready_for_review",
    "convert_to_draft",
    "base_ref_deleted",
    ...["blocked_by", "blocking", "sub_issue", "parent_issue"].flatMap((link) => [`${link}_added`, `${link}_removed`]),
  ].map((event) => [event, `${event.toUpperCase()}_EVENT`]),
).set("renamed", "RENAMED_TITLE_EVENT");

const ITEM_TYPES = new Set([...EVENT_TYPES.values(), "ISSUE_COMMENT", "CROSS_REFERENCED_EVENT"]);

interface Entry {
  type: string;
  key: Key;
  node: () => object;
}

const typeName = (type: string) =>
  type.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());

function eventNode(event: ItemEvent, type: string): object {
  const { other } = event;
  return {
    __typename: typeName(type),
    id: nodeId("E", event.id),
    actor: event.by,
    createdAt: timestamp(event.at),
    label: event.label,
    assignee: event.assignee,
    previousTitle: event.rename?.from,
    currentTitle: event.rename?.to,
    stateReason: event.reason?.toUpperCase() ?? null,
    ...(other && { blockingIssue: other, blockedIssue: other, subIssue: other, parent: other }),
  };
}

function entriesOf(item: Item, { caller }: Context): Entry[] {
  const events = eventsOf(item).flatMap((event): Entry[] => {
    const type = EVENT_TYPES.get(event.event);
    if (!type || event.label?.deleted || (event.other && !caller.readsItem(event.other))) return [];
    return [{ type, key: [wholeSeconds(event.at), event.id], node: () => eventNode(event, type) }];
  });
  const comments = listedComments(item, caller).map((comment): Entry => ({
    type: "ISSUE_COMMENT",
    key: [comment.createdAt, comment.id],
    node: () => comment,
  }));
  const mentions = mentionsOf(item)
    .filter(([source]) => caller.readsItem(source))
    .map(([source, { by, at }]): Entry => {
      const node = () => ({
        __typename: "CrossReferencedEvent",
        actor: by,
        createdAt: timestamp(at),
        source,
        target: item,
        isCrossRepository: source.repo !== item.repo,
        willCloseTarget: source.closing.has(item),
      });
      return { type: "CROSS_REFERENCED_EVENT", key: [wholeSeconds(at), source.id], node };
    });
  return sortedBy([...events, ...comments, ...mentions], (entry) => entry.key);
}

interface TimelineArgs extends PageArgs {
  itemTypes?: string[] | null;
  since?: string | null;
  skip?: number | null;
}

export function timelineItems(item: Item, args: TimelineArgs, context: Context) {
  const { itemTypes } = args;
  if (!itemTypes || args.skip != null) throw new Unimplemented("timelineItems with skip or without itemTypes");
  const unknown = itemTypes.find((type) => !ITEM_TYPES.has(type));
  if (unknown) throw new Unimplemented(`the timeline item type ${unknown}`);

  const since = args.since == null ? -Infinity : Date.parse(args.since);
  const all = entriesOf(item, context);
  const rows = all.filter(({ type, key }) => itemTypes.includes(type) && key[0] >= since);
  if (context.cost.items >= LOSSY_ITEMS) rows.pop();
  const page = connection({ rows, key: (entry) => entry.key }, args, (entry) => entry.node());
  // `totalCount` ignores the filters; `filteredCount` is the one that obeys them.
  return { ...page, totalCount: all.length, filteredCount: rows.length, pageCount: () => page.nodes().length };
}
