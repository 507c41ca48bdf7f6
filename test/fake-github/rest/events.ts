import { listedComments } from "../world/comments.ts";
import { eventsOf, mentionsOf } from "../world/history.ts";
import { type Key, sortedBy } from "../world/paging.ts";
import type { Item, ItemEvent } from "../world/records.ts";
import { implementsOnly } from "../world/refusal.ts";
import { timestamp, wholeSeconds } from "../world/time.ts";
import { nodeId } from "../world/world.ts";
import { type Call, itemOf, requireItemAccess, type Routes } from "./call.ts";
import { paged } from "./pages.ts";
import { commentShape, issueShape, linkedIssueShape, repoShape, userShape } from "./shapes.ts";

function isShown({ caller, world }: Call, { item, other }: ItemEvent): boolean {
  return caller.readsItem(item) && (!other || (!world.ghes && caller.readsItem(other)));
}

/** The far end of a link has no id here. */
function referenceShape(call: Call, item: Item) {
  const { number, title, open, reason } = item;
  return {
    number,
    title,
    state: open ? "open" : "closed",
    state_reason: reason,
    repository: repoShape(call, item.repo),
  };
}

function eventShape(call: Call, event: ItemEvent) {
  const { label, assignee, rename, reason, other } = event;
  return {
    id: event.id,
    node_id: nodeId("E", event.id),
    event: event.event,
    actor: event.by && userShape(event.by),
    created_at: timestamp(event.at),
    commit_id: null,
    label: label && { name: event.labelName, color: label.color },
    assignee: assignee && userShape(assignee),
    rename,
    state_reason: reason,
    ...(other && { [event.event.replace(/_(added|removed)$/, "")]: referenceShape(call, other) }),
  };
}

function timelineOf(call: Call, item: Item): { key: Key; shape: () => object }[] {
  const events = eventsOf(item)
    .filter((event) => isShown(call, event))
    .map((event) => ({ key: [wholeSeconds(event.at), event.id] as const, shape: () => eventShape(call, event) }));
  const comments = listedComments(item, call.caller).map((comment) => ({
    key: [comment.createdAt, comment.id] as const,
    shape: () => ({ event: "commented", actor: userShape(comment.author), ...commentShape(call, comment) }),
  }));
  const mentions = mentionsOf(item)
    .filter(([source]) => call.caller.readsItem(source))
    .map(([source, { by, at }]) => ({
      key: [wholeSeconds(at), source.id] as const,
      shape: () => ({
        event: "cross-referenced",
        actor: userShape(by),
        created_at: timestamp(at),
        updated_at: timestamp(at),
        source: { type: "issue", issue: linkedIssueShape(call, source) },
      }),
    }));
  return sortedBy([...events, ...comments, ...mentions], (entry) => entry.key);
}

export const EVENT_ROUTES: Routes = {
  "GET /issues/events"(call) {
    requireItemAccess(call);
    const now = call.world.clock.now();
    const rows = eventsOf(call.repo).filter(
      (event) => event.listedAt <= now && event.item.repo === event.repo && isShown(call, event),
    );
    return paged(call, rows.reverse(), (event) => ({
      ...eventShape(call, event),
      issue: issueShape(call, event.item),
    }));
  },
  "GET /issues/{issue_number}/events"(call) {
    const rows = eventsOf(itemOf(call)).filter((event) => isShown(call, event));
    return paged(call, rows, (event) => eventShape(call, event));
  },
  "GET /issues/{issue_number}/timeline"(call) {
    implementsOnly("the timeline", call.query, ["per_page", "page"]);
    return paged(call, timelineOf(call, itemOf(call)), (entry) => entry.shape());
  },
};
