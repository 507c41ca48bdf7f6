import { handoffBriefing } from "../../../core/briefing/handoff-briefing.ts";
import { taskBriefing } from "../../../core/briefing/task-briefing.ts";
import { Secrets } from "../../../core/model/secrets.ts";
import { labelsAmong, isLabelIn, type Item, type Time } from "../../../core/model/item.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import { STATES } from "../../../core/model/states.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { withMarker } from "../../../core/text/marker.ts";
import type { Change } from "./change.ts";
import { isPastLimit, labelDifference } from "./labels.ts";
import { postedBriefings, type BriefingKind } from "../../sync/interpret/queue-issue.ts";
import { DAY, SECOND } from "../../../core/model/time.ts";

/** A first comment on a pull request notifies people, so an abandoned one gets none. */
const ACTIVE_WITHIN = 14 * DAY;
/** The limit keeps a first run from commenting on tasks that were freed long ago. */
const FREED_WITHIN = 14 * DAY;

interface CommentPlan {
  write?: Change;
  tidy: Change[];
}

const NOTHING: CommentPlan = { tidy: [] };

/** Keeps one comment of a kind equal to `compose()`. It posts a first one only if `whyPost` gives a reason. */
export function planBriefingComment(
  item: Item,
  topic: BriefingKind,
  settings: Settings,
  whyPost: string | null,
  compose: () => string,
): CommentPlan {
  const { id } = item;
  // A key in a title or a record would have the whole briefing refused.
  const render = (): string => new Secrets().mask(compose());
  const [comment, ...doubles] = postedBriefings(item, topic, settings);
  if (!comment) {
    return whyPost === null ? NOTHING : { write: { kind: "post", id, topic, body: render(), why: whyPost }, tidy: [] };
  }
  const tidy = doubles.map((double): Change => ({
    kind: "delete",
    id,
    topic,
    comment: double,
    why: "Two runs posted one each.",
  }));
  const body = render();
  if (comment.body.replaceAll("\r\n", "\n").trimEnd() === body.trimEnd()) return { tidy };
  return { write: { kind: "edit", id, topic, body, comment, why: "What it says has changed." }, tidy };
}

/**
 * A task's briefing, or a pull request's handoff. Turning either off stops new ones only: one that was left as it is
 * would go on calling blocked work ready.
 */
export function planItemComment(queue: Queue, verdict: Verdict): CommentPlan {
  const { settings, now } = queue.snapshot;
  const { id, state, facts } = verdict;
  const { item } = facts;
  if (state === "closed" || facts.isQueue) return NOTHING;
  if (item.kind === "pr") {
    const due = settings.pullRequests.handoff && wantsHandoff(queue, verdict) && isActive(item, settings, now);
    const why = state === "blocked" ? "It is blocked." : "It closes a task.";
    return planBriefingComment(item, "pull", settings, due ? why : null, () =>
      withMarker("pull", handoffBriefing(queue, id)),
    );
  }
  const render = (): string => withMarker("task", taskBriefing(queue, id, { posted: true }));
  return planBriefingComment(item, "task", settings, whyBriefTask(queue, verdict), render);
}

function whyBriefTask(queue: Queue, verdict: Verdict): string | null {
  const { id, state, facts, parent } = verdict;
  const { settings } = queue.snapshot;
  if (settings.comments === "none") return null;
  if (state === "blocked" && settings.comments === "all") return "It is blocked.";
  if (state !== "ready" || isPastLimit(verdict, settings)) return null;
  // A label that another state shares is no sign of a blocker on a task that has nothing to wait for.
  const isShared = (name: string): boolean =>
    STATES.some((other) => other !== "blocked" && isLabelIn(name, settings.labels[other]));
  const hasLinks = (): boolean => parent !== null || queue.blockers(id).length > 0;
  const freed = labelsAmong(facts.item, settings.labels.blocked).some(({ name }) => !isShared(name) || hasLinks());
  return freed || wasFreedPastLimit(queue, verdict) ? "It went from blocked to ready." : null;
}

/** A task past `ready-limit` lost its blocked label in an earlier run, so only a lately closed blocker shows it. */
function wasFreedPastLimit(queue: Queue, verdict: Verdict): boolean {
  const { settings, now } = queue.snapshot;
  if (settings.readyLimit === 0 || labelDifference(verdict, queue.snapshot).add.length === 0) return false;
  return [verdict.id, verdict.parent]
    .flatMap((id) => (id === null ? [] : queue.blockers(id)))
    .some(({ standsFor }) => (queue.facts(standsFor)?.item.closedAt ?? 0) > now - FREED_WITHIN);
}

function wantsHandoff(queue: Queue, { id, state }: Verdict): boolean {
  return (
    state === "blocked" ||
    (state === "in-review" && queue.closes(id).some((task) => (queue.verdict(task)?.state ?? "closed") !== "closed"))
  );
}

/** readyq's own labels move `updatedAt` too, and are no sign of life. */
function isActive(item: Item, settings: Settings, now: Time): boolean {
  if (item.createdAt > now - ACTIVE_WITHIN) return true;
  if (item.updatedAt <= now - ACTIVE_WITHIN || !item.history) return false;
  const events = [...item.history.labelled, ...item.history.unlabelled];
  return !events.some(
    ({ by, at }) => by !== null && settings.runsAs.includes(by) && Math.abs(at - item.updatedAt) <= 2 * SECOND,
  );
}

/** The pull requests whose history would tell whether they are due a first comment. */
export function possiblyActive(queue: Queue): Item[] {
  const { settings, now } = queue.snapshot;
  if (!settings.pullRequests.handoff) return [];
  return queue.verdicts
    .filter((verdict) => verdict.facts.item.kind === "pr" && wantsHandoff(queue, verdict))
    .map((verdict) => verdict.facts.item)
    .filter(
      (item) =>
        item.createdAt <= now - ACTIVE_WITHIN &&
        item.updatedAt > now - ACTIVE_WITHIN &&
        postedBriefings(item, "pull", settings).length === 0,
    );
}
