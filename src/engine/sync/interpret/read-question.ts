// Whether a task waits for the answer to an agent's question, and whose its `needs-answer` label is.
import type { RecordEntry } from "../../../core/graph/record/entry.ts";
import type { Ledger } from "../../../core/graph/record/ledger.ts";
import type { Work } from "../../../core/graph/record/work.ts";
import {
  isBot,
  labelsAmong,
  sameLabel,
  type Comment,
  type History,
  type Item,
  type Label,
} from "../../../core/model/item.ts";
import { MINUTE } from "../../../core/model/time.ts";
import { NEEDS_ANSWER } from "../../../core/settings/settings.ts";
import { couldAnswer } from "../../../core/text/record/question.ts";
import type { InsiderTest, RoleInfo } from "../trust/trust.ts";

/** `ask` puts the label on within this time of its question, even if the answer comes sooner. */
const LABELLING_TIME = MINUTE;

interface QuestionReading extends Pick<Work, "question" | "hasSpentLabel"> {
  /** The item's history could show that the label was taken off, or that it was put on for a question. */
  turnsOnHistory: boolean;
}

export type QuestionReader = (item: Item, ledger: Ledger) => QuestionReading | null;

export function questionReader(
  { roles, settings, labels = [] }: RoleInfo & { labels?: readonly Label[] },
  isInsider: InsiderTest,
): QuestionReader {
  const labelId = labels.find(({ name }) => sameLabel(name, NEEDS_ANSWER))?.id;

  // Not even a trusted bot answers, since an agent that works as one posts its progress in plain comments.
  const answerTo = (question: RecordEntry, item: Item): Comment | undefined =>
    item.comments.find(
      ({ id, author, body }) => id > question.id && !isBot(author) && isInsider(author, item) && couldAnswer(body),
    );

  /**
   * A person who takes the label off means the work to go on. readyq's run takes it off after an answer, so that counts
   * only where the answer's author cannot be checked, or if the work has gone on and the answer was deleted since.
   */
  function wasWaived(question: RecordEntry, { history }: Item, { turns, records }: Ledger): boolean {
    const since = (events: History["labelled"] = []): History["labelled"] =>
      events.filter((event) => event.labelId === labelId && event.at >= question.at);
    // Times are whole seconds. A removal in the question's own could be of an earlier question's label.
    const isFirst = records.find(({ asks }) => asks) === question && since(history?.labelled).length > 0;
    const removals = since(history?.unlabelled).filter(({ at }) => isFirst || at > question.at);
    const trustsRun = roles === "unknown" || turns.some(({ id }) => id > question.id);
    return removals.some(({ by }) => !isBot(by) || (trustsRun && settings.runsAs.includes(by!)));
  }

  /** Agents share logins with people, so the time tells: one application for each question, while it was open. */
  function wasAppliedFor(questions: readonly RecordEntry[], item: Item, label: Label): boolean {
    const events = item.history?.labelled.filter((event) => event.labelId === label.id) ?? [];
    const last = events.at(-1);
    return questions.some((question) => {
      if (!last || last.at < question.at) return false;
      if (isBot(last.by) && settings.runsAs.includes(last.by!)) return true;
      const countSince = (all: readonly { at: number }[]): number => all.filter(({ at }) => at >= question.at).length;
      const until = Math.max(answerTo(question, item)?.createdAt ?? Infinity, question.at + LABELLING_TIME);
      return last.at <= until && countSince(events) <= countSince(questions);
    });
  }

  return (item, ledger) => {
    const questions = ledger.records.filter(({ asks }) => asks);
    const entry = questions.at(-1);
    if (!entry) return null;
    const answer = answerTo(entry, item) ?? null;
    const [label] = labelsAmong(item, [NEEDS_ANSWER]);
    if (answer) {
      const isSpent = label !== undefined && wasAppliedFor(questions, item, label);
      const question = { entry, answer, isOpen: false };
      return { question, ...(isSpent && { hasSpentLabel: true }), turnsOnHistory: label !== undefined };
    }
    const isOpen = label !== undefined || !wasWaived(entry, item, ledger);
    return { question: { entry, answer, isOpen }, turnsOnHistory: !label && labelId !== undefined };
  };
}
