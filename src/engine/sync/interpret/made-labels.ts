import { sameLabel } from "../../../core/model/item.ts";
import { STATES, type State } from "../../../core/model/states.ts";
import type { Settings } from "../../../core/settings/settings.ts";

/** Ends the description of every label that readyq creates, which shows later that nobody used it before. */
export const LABEL_SIGNATURE = "(readyq)";

export const LOOKS: Record<State, [color: string, description: string]> = {
  ready: ["0e8a16", "Nothing blocks this and nobody is on it"],
  blocked: ["b60205", "Waits on something that is not done"],
  rework: ["e99695", "Its pull request needs more work"],
  "in-progress": ["fbca04", "Somebody is on it"],
  "in-review": ["1d76db", "A pull request is open"],
  held: ["d93f0b", "On hold or deferred"],
  triage: ["d4c5f9", "Awaits acceptance"],
  epic: ["5319e7", "Its work is in its children"],
  ignored: ["ededed", "Not part of the queue"],
  closed: ["cccccc", "Closed"],
};

/** The labels that readyq made for a state and moves no longer. A stale `blocked` among them must hold nothing. */
export function labelsLeftBehind(
  settings: Settings,
  existing: readonly { name: string; description?: string }[],
): { name: string; madeFor: State }[] {
  const named = [Object.values(settings.labels), settings.holdLabels, settings.epicLabels].flat(2);
  return existing.flatMap(({ name, description }) => {
    const madeFor = STATES.find((state) => description === `${LOOKS[state][1]} ${LABEL_SIGNATURE}`);
    return madeFor && !named.some((other) => sameLabel(name, other)) ? [{ name, madeFor }] : [];
  });
}

export function isMadeLabel({ description }: { description: string }): boolean {
  return description.endsWith(LABEL_SIGNATURE);
}
