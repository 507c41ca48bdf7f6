import { isBot, hasLabel, type Comment, type Item } from "../../../core/model/item.ts";
import { QUEUE_LABEL, SETTINGS_PATH, type Settings } from "../../../core/settings/settings.ts";
import { readMarker, withMarker } from "../../../core/text/marker.ts";
import type { InsiderTest } from "../trust/trust.ts";
import type { Queue } from "../../../core/graph/queue.ts";

export const QUEUE_TITLE = "Ready queue";

export const QUEUE_BODY = withMarker(
  "queue-issue",
  "readyq keeps one comment below up to date with what can be started now, what is under way and what is blocked. " +
    "This issue is not a task.\n\n" +
    `Closing it does not stop the comment. \`briefing: { issue: off }\` in \`${SETTINGS_PATH}\` does.`,
);

/** If a person has removed the marker from the body, the issue's author and its briefing still identify it. */
export function isMadeByReadyq(item: Item, settings: Settings): boolean {
  if (hasMarker(item)) return true;
  return (
    isLabelled(item) &&
    settings.runsAs.includes(item.author ?? "") &&
    postedBriefings(item, "queue", settings).length > 0
  );
}

/** Where readyq writes as a person, an issue without the marker may be that person's own. */
export function isSurelyMadeByReadyq(item: Item, settings: Settings): boolean {
  return hasMarker(item) || (isBot(item.author) && isMadeByReadyq(item, settings));
}

function hasMarker(item: Item): boolean {
  return readMarker(item.body)?.kind === "queue-issue";
}

function isLabelled(item: Item): boolean {
  return hasLabel(item, [QUEUE_LABEL]);
}

/** The label alone is not enough, since people also put it on issues about readyq. */
export function isQueueIssue(item: Item, isInsider: InsiderTest, settings: Settings): boolean {
  if (item.kind !== "issue") return false;
  if (item.number === settings.briefing.issue) return true;
  const labelled = isLabelled(item);
  // A closed queue issue can be found again only by its label.
  const looksIt = isMadeByReadyq(item, settings)
    ? labelled || item.status === "open"
    : labelled && item.title === QUEUE_TITLE;
  return looksIt && isInsider(item.author, item);
}

export type BriefingKind = "queue" | "task" | "pull";

/** readyq's briefing comments of one kind, oldest first. Two runs at once can leave more than one. */
export function postedBriefings(item: Item, kind: BriefingKind, settings: Settings): Comment[] {
  return item.comments.filter(
    ({ author, body }) => author !== null && settings.runsAs.includes(author) && readMarker(body)?.kind === kind,
  );
}

/** Every issue that holds the queue briefing or once did, oldest first. */
export function queueIssues(queue: Queue): Item[] {
  return queue.verdicts.filter(({ facts }) => facts.isQueue).map(({ facts }) => facts.item);
}

/** The issue that the briefing belongs on. Runs that overlap agree on it, since the oldest wins. */
export function chosenQueueIssue(queue: Queue): Item | undefined {
  const { issue } = queue.snapshot.settings.briefing;
  return queueIssues(queue).find(({ number }) => issue === "auto" || number === issue);
}
