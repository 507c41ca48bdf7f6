import { plainNamer } from "../../../core/graph/reasons/disclose.ts";
import { shortId } from "../../../core/model/id.ts";
import { isLabelIn } from "../../../core/model/item.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import type { Change, Stages } from "./change.ts";
import { planItemComment } from "./comments.ts";
import { isPastLimit, labelDifference } from "./labels.ts";

/** Adds one item's comment and label changes to their stages. Returns a warning if one cannot be made. */
export function planItem(queue: Queue, verdict: Verdict, stages: Stages): string | null {
  const { write, tidy } = planItemComment(queue, verdict);
  const barred = write?.kind === "post" && verdict.facts.item.locked;
  const comment = write && verdict.state === "ready" ? { ...write, offers: true as const } : write;
  planCommentAndLabels(queue, verdict, barred ? undefined : comment, stages);
  stages.tidy.push(...tidy);
  if (!barred) return null;
  return `${shortId(queue.snapshot.repo, verdict.id)} is locked, so it gets no comment. Unlock it if it should.`;
}

function planCommentAndLabels(queue: Queue, verdict: Verdict, comment: Change | undefined, stages: Stages): void {
  const { id, state, facts } = verdict;
  const { add, remove } = labelDifference(verdict, queue.snapshot);
  if (!comment && add.length + remove.length === 0) return;
  const isReadyLabel = (label: string): boolean => isLabelIn(label, queue.snapshot.settings.labels.ready);
  const offered = state === "ready" && add.length > 0;

  // Labels wait for the comment if changing them would hide from a later run that it is still due: a blocked label
  // shows that a task was just freed, and any label change overwrites a pull request's time of last activity.
  const waits = state === "ready" || (facts.item.kind === "pr" && comment?.kind === "post");
  const after = waits ? comment : undefined;
  if (comment) (offered ? stages.offer : waits ? stages.unlabel : stages.rest).push(comment);

  const why = whyLabelled(queue, verdict);
  for (const label of add) {
    const change: Change = { kind: "add-label", id, label, why, after };
    (offered ? stages.offer : stages.rest).push(isReadyLabel(label) ? { ...change, offers: true } : change);
  }
  for (const label of remove) {
    const change: Change = { kind: "remove-label", id, label, why };
    if (!isReadyLabel(label)) stages.unlabel.push({ ...change, after });
    else if (state === "closed" || state === "ready") stages.takeBackHarmless.push(change);
    else stages.takeBack.push({ ...change, urgent: true });
  }
}

function whyLabelled(queue: Queue, verdict: Verdict): string {
  const { settings } = queue.snapshot;
  return isPastLimit(verdict, settings)
    ? `It is ready, but not among the first ${settings.readyLimit} (ready-limit).`
    : queue.reasons(verdict.id, plainNamer(queue))[0]!;
}
