import { asUserError } from "../../core/model/user-error.ts";
import { sameLabel, hasLabel, isLabelIn, type Label } from "../../core/model/item.ts";
import { lacksNeedsHuman } from "../../core/graph/queue.ts";
import { labelDifference, questionLabelDifference } from "../reconcile/plan/labels.ts";
import { NEEDS_HUMAN, QUEUE_LABEL } from "../../core/settings/settings.ts";
import type { TaskSession, TaskView } from "../session/task-session.ts";
import { isMadeLabel } from "../sync/interpret/made-labels.ts";

/**
 * Moves the labels that a claim or a question changes, since a comment of readyq's starts no run that would. The rest, `blocked`
 * above all, are left to the one writer. A failure is only a notice: the comments hold the truth.
 */
export async function moveOwnLabels(session: TaskSession, view: TaskView): Promise<TaskView> {
  const { verdict, queue } = view;
  const { id, facts } = verdict;
  const { labels } = queue.snapshot.settings;
  const isMoved = (name: string): boolean => isLabelIn(name, [...labels.ready, ...labels["in-progress"]]);
  const difference = labelDifference(verdict, queue.snapshot);
  const question = questionLabelDifference(verdict);
  const due = difference.add.filter(isMoved);
  // Only the one writer puts that label on, which is how it is told from a person's.
  const isTakenOff = (name: string): boolean => isMoved(name) || isLabelIn(name, labels.rework);
  // A run posts the task's briefing before it swaps `blocked` for `ready`.
  const waitsForRun = verdict.state === "ready" && hasLabel(facts.item, labels.blocked);

  let carried = facts.item.labels;
  try {
    for (const name of [...difference.remove.filter(isTakenOff), ...question.remove]) {
      await session.rest.removeLabel(id, name);
      carried = carried.filter((label) => !sameLabel(label.name, name));
    }
    const added = due.length > 0 && !waitsForRun ? await ourLabels(session, view, due) : [];
    if (lacksNeedsHuman(verdict)) added.push({ id: NEEDS_HUMAN, name: NEEDS_HUMAN });
    added.push(...question.add.map((name) => ({ id: name, name })));
    const names = added.map(({ name }) => name);
    if (names.length > 0) await session.rest.addLabels(id, names);
    carried = [...carried, ...added];
  } catch (error) {
    const { message } = asUserError(error);
    session.notice(
      `The labels of #${facts.item.number} could not be moved, so readyq's next run will do it. ${message}`,
    );
  }
  const same =
    carried.length === facts.item.labels.length && carried.every((label) => facts.item.labels.includes(label));
  // What REST alone can verify rests on the ready label, so the verdict is kept as it was reached.
  return same
    ? view
    : { queue, verdict: { ...verdict, facts: { ...facts, item: { ...facts.item, labels: carried } } } };
}

/** Those of `names` that readyq owns. Applying one before a run has adopted it would look like a person's use. */
async function ourLabels(
  session: TaskSession,
  { verdict, queue }: TaskView,
  names: readonly string[],
): Promise<Label[]> {
  const existing = await session.labels();
  const adopted =
    queue.snapshot.settings.adopt ||
    existing.some(({ name }) => sameLabel(name, QUEUE_LABEL)) ||
    verdict.facts.work.ledger.turns.some(({ claim }) => claim?.labelled);
  return existing
    .filter(({ name, description }) => isLabelIn(name, names) && (adopted || isMadeLabel({ description })))
    .map(({ id, name }) => ({ id, name }));
}
