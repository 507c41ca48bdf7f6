import type { Comment, Item } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { withMarker } from "../../../core/text/marker.ts";
import type { Change } from "./change.ts";
import { planBriefingComment } from "./comments.ts";
import { isSurelyMadeByReadyq, postedBriefings, chosenQueueIssue } from "../../sync/interpret/queue-issue.ts";
import { queueNotesOf, readQueueNotes, toMarkerData } from "../../sync/interpret/queue-notes.ts";

export function planQueueIssue(queue: Queue, briefing: string): { writes: Change[]; tidy: Change[] } {
  const { settings } = queue.snapshot;
  const issue = chosenQueueIssue(queue);
  if (settings.briefing.issue === "off") {
    return { writes: [], tidy: retireOthers(queue, undefined, "The queue briefing is turned off.") };
  }
  if (!issue) {
    const create: Change = { kind: "create-queue", id: null, why: "It will hold the queue briefing." };
    return { writes: settings.briefing.issue === "auto" ? [create] : [], tidy: [] };
  }

  const body = briefingComment(queue, briefing, postedBriefings(issue, "queue", settings)[0]);
  const { write, tidy } = planBriefingComment(
    issue,
    "queue",
    settings,
    "The queue issue has no briefing yet.",
    () => body,
  );
  const writes = write ? [write] : [];
  // Only before the first briefing, so that unpinning it is respected.
  if (write?.kind === "post" && isSurelyMadeByReadyq(issue, settings) && issue.status === "open" && !issue.pinned) {
    writes.unshift({ kind: "pin-queue", id: issue.id, why: "Pinned, it is the first thing people see." });
  }

  return { writes, tidy: [...retireOthers(queue, issue, `The briefing is on #${issue.number}.`), ...tidy] };
}

function briefingComment(queue: Queue, briefing: string, posted: Comment | undefined): string {
  const before = readQueueNotes(posted);
  const notes = queueNotesOf(queue, before);
  // The marker names the ready labels, which tells later runs that they are readyq's.
  const render = (blocked: number[]): string =>
    withMarker("queue", briefing, {
      ready: queue.snapshot.settings.labels.ready,
      ...toMarkerData({ ...notes, blocked }),
    });
  // The comment is not edited again just because a blocked label has come off.
  const noted = new Set(before.blocked);
  const unchanged = notes.blocked.every((number) => noted.has(number)) ? render(before.blocked) : null;
  return posted && unchanged?.trimEnd() === posted.body.trimEnd() ? unchanged : render(notes.blocked);
}

/** Left alone, a former queue issue would go on calling tasks ready, and take up one of the three pins. */
function retireOthers(queue: Queue, chosen: Item | undefined, why: string): Change[] {
  return queue.verdicts.flatMap(({ facts: { item, isQueue } }) => {
    // Closed issues other than queue issues are skipped, since only some mirrors hold them.
    if (item === chosen || !(isQueue || item.status === "open")) return [];
    const { id } = item;
    const changes = postedBriefings(item, "queue", queue.snapshot.settings).map((comment): Change => ({
      kind: "delete",
      id,
      topic: "queue",
      comment,
      why,
    }));
    // An issue that a person opened is theirs to unpin and close.
    if (!isQueue || !isSurelyMadeByReadyq(item, queue.snapshot.settings)) return changes;
    if (item.pinned) changes.push({ kind: "unpin-queue", id, why });
    if (item.status === "open") changes.push({ kind: "close-queue", id, why });
    return changes;
  });
}
