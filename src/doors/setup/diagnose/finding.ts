export const CHECKS = [
  "token",
  "permissions",
  "settings",
  "workflow",
  "stale",
  "bots",
  "blockers",
  "graph",
  "agents",
] as const;
export type Check = (typeof CHECKS)[number];

export interface Finding {
  check: Check;
  /** A problem makes readyq fail or give a wrong answer now. A warning may be meant, or may never come to matter. */
  level: "problem" | "warning";
  message: string;
  remedy: string;
}

export function problem(check: Check, message: string, remedy: string): Finding {
  return { check, level: "problem", message, remedy };
}

export function warning(check: Check, message: string, remedy: string): Finding {
  return { check, level: "warning", message, remedy };
}

const MOST_NAMED = 10;

/** As in "#1, #2 and 3 more". */
export function listed(numbers: readonly number[]): string {
  const named = numbers.slice(0, MOST_NAMED).map((number) => `#${number}`);
  return named.join(", ") + (numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : "");
}
