import type { IconName } from "../parts/icon.tsx";
import type { Attempt } from "./lanes.ts";

/** What a bar looks like. Each has a shape and a pattern as well as a colour. */
export const OUTCOMES = {
  finished: { words: "Finished", icon: "tick" },
  running: { words: "Running", icon: "in-progress" },
  stopped: { words: "Stopped", icon: "onward" },
  failed: { words: "Failed", icon: "cross" },
} satisfies Record<string, { words: string; icon: IconName }>;
export type Outcome = keyof typeof OUTCOMES;

const ENDINGS: Record<NonNullable<Attempt["ending"]>, [words: string, outcome: Outcome]> = {
  finished: ["Finished", "finished"],
  "handed-off": ["Handed off", "stopped"],
  asked: ["Asked a question", "stopped"],
  limited: ["Reached a limit", "stopped"],
  held: ["Put on hold", "stopped"],
  lost: ["Lost its claim", "stopped"],
  released: ["Released", "stopped"],
  "timed-out": ["Timed out", "failed"],
  failed: ["Failed", "failed"],
  lapsed: ["Lapsed", "failed"],
  rejected: ["Rejected", "failed"],
};

export function endingOf({ ending, rework }: Attempt): { words: string; outcome: Outcome } {
  const [words, outcome] = ending === null ? (["Running", "running"] as const) : ENDINGS[ending];
  return { words: rework.length > 0 ? `${words} (rework)` : words, outcome };
}
