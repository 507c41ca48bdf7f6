// Words the events of GitHub's timeline for a task's history.
import type { TimelineEvent } from "../../adapters/github/github.ts";
import { UNNAMED } from "../../core/graph/reasons/disclose.ts";
import { isIn, shortId } from "../../core/model/id.ts";
import type { History, Item, Login } from "../../core/model/item.ts";
import type { Snapshot } from "../../core/graph/snapshot.ts";
import { OUTSIDER } from "../../engine/session/actor-names.ts";
import type { HistoryEvent } from "./event.ts";

/** `%` stands for the label, the assignee or the other item. Entries of other types say nothing about a queue. */
const WORDING: Partial<Record<string, [HistoryEvent["kind"], string]>> = {
  closed: ["closed", "closed it"],
  merged: ["closed", "merged it"],
  reopened: ["reopened", "reopened it"],
  renamed: ["edit", "changed the title"],
  labeled: ["label", "added the label %"],
  unlabeled: ["label", "removed the label %"],
  assigned: ["assignee", "assigned %"],
  unassigned: ["assignee", "unassigned %"],
  commented: ["comment", "commented"],
  blocked_by_added: ["link", "added the blocker %"],
  blocked_by_removed: ["link", "removed the blocker %"],
  blocking_added: ["link", "made it block %"],
  blocking_removed: ["link", "stopped it blocking %"],
  parent_issue_added: ["link", "put it under %"],
  parent_issue_removed: ["link", "took it from under %"],
  sub_issue_added: ["link", "added the sub-issue %"],
  sub_issue_removed: ["link", "removed the sub-issue %"],
  "cross-referenced": ["link", "referred to it in %"],
  connected: ["link", "linked it with a pull request or an issue"],
  disconnected: ["link", "unlinked it from a pull request or an issue"],
  marked_as_duplicate: ["link", "marked it as a duplicate"],
  unmarked_as_duplicate: ["link", "unmarked it as a duplicate"],
  ready_for_review: ["other", "marked it ready for review"],
  convert_to_draft: ["other", "made it a draft"],
  transferred: ["other", "transferred it here"],
  locked: ["other", "locked it"],
  unlocked: ["other", "unlocked it"],
};

export function timelineEvents(
  timeline: readonly TimelineEvent[],
  home: Pick<Snapshot, "repo" | "private">,
  nameActor: (login: Login | null) => string,
): HistoryEvent[] {
  // A repository's name is its owner's words, and a private one's must stay out of a public queue.
  const nameOther = ({ other }: TimelineEvent, actor: string): string => {
    if (!other) return UNNAMED;
    const mayName = isIn(home.repo, other.id) || (actor !== OUTSIDER && (home.private || !other.private));
    return mayName ? shortId(home.repo, other.id) : UNNAMED;
  };
  return timeline.flatMap((event): HistoryEvent[] => {
    const { type, at, by, label, assignee, reason } = event;
    const [kind, wording] = WORDING[type] ?? [];
    if (!kind || !wording) return [];
    const actor = nameActor(by);
    const object =
      kind === "link" ? nameOther(event, actor) : kind === "assignee" ? nameActor(assignee ?? null) : label?.name;
    const how = type === "closed" && reason ? ` as ${reason.replace("_", " ")}` : "";
    return [{ at, kind, actor, summary: wording.replace("%", () => object ?? "") + how, source: "github" }];
  });
}

/** `edited` also has the body's first version and the changes of title, which the timeline gives already. */
export function bodyEdits(
  item: Item,
  edited: History["edited"],
  timeline: readonly TimelineEvent[],
  nameActor: (login: Login | null) => string,
): HistoryEvent[] {
  const accountedFor = [item.createdAt, ...timeline.filter(({ type }) => type === "renamed").map(({ at }) => at)];
  return edited.flatMap(({ at, by }): HistoryEvent[] => {
    if (!accountedFor.includes(at))
      return [{ at, kind: "edit", actor: nameActor(by), summary: "edited the body", source: "github" }];
    accountedFor.splice(accountedFor.indexOf(at), 1);
    return [];
  });
}
