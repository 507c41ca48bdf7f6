import type { Facts } from "../../../core/graph/facts.ts";
import type { Comment, Item, Time } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { readCommand, readReply, type Command } from "../../../core/text/record/commands.ts";
import { readEntry } from "../../../core/text/record/comments.ts";
import { labelsToCreate } from "./labels.ts";
import { isMadeByReadyq, postedBriefings, queueIssues } from "../../sync/interpret/queue-issue.ts";
import type { Repository } from "../../sync/engine.ts";
import { DAY } from "../../../core/model/time.ts";
import type { InsiderTest } from "../../sync/trust/trust.ts";
import { isMadeLabel } from "../../sync/interpret/made-labels.ts";

export interface DueCommand {
  facts: Facts;
  comment: Comment;
  command: Command;
}

/** The insiders' commands that have no answer yet, oldest first. `waking` is the comment that started this run. */
export function commandsDue(
  queue: Queue,
  labels: Repository["labels"],
  isInsider: InsiderTest,
  waking?: number,
): DueCommand[] {
  const { settings, now } = queue.snapshot;
  const due = queue.verdicts.flatMap(({ facts }) =>
    facts.item.comments.flatMap((comment) => {
      const command =
        comment.createdAt > now - DAY && isInsider(comment.author, facts.item) ? readCommand(comment.body) : null;
      return command && !isAnswered(facts.item, comment.id, settings) ? [{ facts, comment, command }] : [];
    }),
  );
  const isSinceInstallation = installationTest(queue, labels);
  return due
    .filter(({ comment }) => comment.id === waking || isSinceInstallation(comment))
    .sort((a, b) => a.comment.id - b.comment.id);
}

/** Whether a reply, claim or record answers the command. A claim that lost, or was withdrawn, answers nothing. */
export function isAnswered(
  { comments, number }: Pick<Item, "comments" | "number">,
  commandId: number,
  settings: Settings,
): boolean {
  const ours = comments.filter(({ author }) => settings.runsAs.includes(author ?? ""));
  if (ours.some((comment) => readReply(comment)?.answers === commandId)) return true;
  return ours.some((comment) => {
    const entry = readEntry(comment, number!);
    return entry?.answers === commandId && !(entry.kind === "claim" && entry.ended === "withdrawn");
  });
}

/** Tests whether a comment came after readyq's installation, which is dated by the oldest thing that a run made. */
function installationTest(queue: Queue, labels: Repository["labels"]): (comment: Comment) => boolean {
  const { settings } = queue.snapshot;
  const issues = queueIssues(queue);
  const briefings = issues.flatMap((issue) => postedBriefings(issue, "queue", settings));
  const made: { createdAt: Time }[] = [
    ...labels.filter(isMadeLabel),
    ...issues.filter((issue) => isMadeByReadyq(issue, settings)),
    ...briefings,
  ];
  if (made.length === 0) {
    const leavesNoDate = settings.briefing.issue === "off" && labelsToCreate(settings, labels, []).length === 0;
    return () => leavesNoDate;
  }
  const installedAt = Math.min(...made.map(({ createdAt }) => createdAt));
  // Times are whole seconds. Within the same one, the ids of comments give the order.
  return ({ id, createdAt }) => createdAt > installedAt || (createdAt === installedAt && id > (briefings[0]?.id ?? 0));
}
