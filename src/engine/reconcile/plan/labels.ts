import { labelsAmong, sameLabel, hasLabel, isLabelIn, type Label } from "../../../core/model/item.ts";
import type { Snapshot } from "../../../core/graph/snapshot.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import { STATES, type State } from "../../../core/model/states.ts";
import {
  NEEDS_ANSWER,
  NEEDS_HUMAN,
  QUEUE_LABEL,
  SETTINGS_PATH,
  type Settings,
} from "../../../core/settings/settings.ts";
import type { Change } from "./change.ts";
import { TIDY_WINDOW } from "../../sync/fetch/sweep.ts";
import { LABEL_SIGNATURE, LOOKS, labelsLeftBehind } from "../../sync/interpret/made-labels.ts";

const OTHER_LOOKS: Record<string, [color: string, description: string]> = {
  [QUEUE_LABEL]: ["0052cc", "Holds the queue briefing"],
  [NEEDS_HUMAN]: ["d93f0b", "Agents have failed at this; remove it to let them try again"],
  [NEEDS_ANSWER]: ["d876e3", "An agent has asked a question; answer it in a comment"],
};

/** The missing state labels, and those of `others` that are missing. */
export function labelsToCreate(
  settings: Settings,
  existing: readonly Label[],
  others: readonly string[],
  hasRework = false,
): Change[] {
  // Many teams never have rework, so its label is made when it is first needed.
  const isWanted = (state: State): boolean => state !== "rework" || hasRework;
  const wanted = STATES.filter(isWanted).flatMap((state) =>
    settings.labels[state].map((label) => ({ label, looks: LOOKS[state] })),
  );
  wanted.push(...others.map((label) => ({ label, looks: OTHER_LOOKS[label]! })));
  return wanted
    .filter(({ label }, index) => wanted.findIndex((other) => sameLabel(other.label, label)) === index)
    .filter(({ label }) => !existing.some(({ name }) => sameLabel(name, label)))
    .map(({ label, looks: [color, description] }) => ({
      kind: "create-label",
      id: null,
      label,
      color,
      description: `${description} ${LABEL_SIGNATURE}`,
      why: "The repository does not have it.",
    }));
}

/** A warning for each label that readyq made for a state and moves no longer, while open items still carry it. */
export function abandonedLabels(queue: Queue, existing: readonly (Label & { description: string })[]): string[] {
  return labelsLeftBehind(queue.snapshot.settings, existing).flatMap(({ name, madeFor }) => {
    const carrier = queue.verdicts.find(({ state, facts }) => state !== "closed" && hasLabel(facts.item, [name]));
    if (!carrier) return [];
    return (
      `readyq made the label "${name}" and no longer moves it, so it goes stale (on #${carrier.facts.item.number}, for one). ` +
      `Delete it, name it under labels.${madeFor} in ${SETTINGS_PATH}, or change its description to keep it as your own.`
    );
  });
}

export function isPastLimit({ rank }: Verdict, { readyLimit }: Settings): boolean {
  return readyLimit > 0 && rank !== null && rank > readyLimit;
}

/** The state labels that an item lacks, and those that it should not have. */
export function labelDifference(verdict: Verdict, { settings, now }: Snapshot): { add: string[]; remove: string[] } {
  const { item } = verdict.facts;
  if (verdict.state === "closed" && (item.outline || (item.closedAt ?? 0) <= now - TIDY_WINDOW))
    return { add: [], remove: [] };
  const due = verdict.settling || isPastLimit(verdict, settings) ? [] : settings.labels[verdict.state];
  const stateLabels = STATES.flatMap((state) => settings.labels[state]);
  const kept = [
    ...due,
    ...(verdict.keepsBlockedLabel ? settings.labels.blocked : []),
    ...(verdict.facts.keepsReworkLabel ? settings.labels.rework : []),
  ];
  return {
    add: due.filter((name) => !hasLabel(item, [name])),
    remove: labelsAmong(item, stateLabels)
      .map(({ name }) => name)
      .filter((name) => !isLabelIn(name, kept)),
  };
}

/** The same for the label of a question. One that a person applied stays. */
export function questionLabelDifference({ facts: { item, work } }: Verdict): { add: string[]; remove: string[] } {
  const carried = labelsAmong(item, [NEEDS_ANSWER]).map(({ name }) => name);
  return {
    add: work.question?.isOpen && carried.length === 0 ? [NEEDS_ANSWER] : [],
    remove: work.hasSpentLabel ? carried : [],
  };
}
