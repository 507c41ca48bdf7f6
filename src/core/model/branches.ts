/** The branches on which work counts as landed: the default branch, and those that `done-branches` names. */
export interface Trunks {
  /** Undefined where it is not known, as in an export. */
  default: string | undefined;
  done: readonly string[];
}

export function isTrunk(trunks: Trunks, branch: string): boolean {
  return branch === trunks.default || trunks.done.some((pattern) => fits(pattern, branch));
}

/** As in a workflow's branch filter, `*` stays within one name and `**` crosses slashes. */
function fits(pattern: string, branch: string): boolean {
  const parts = pattern.split(/(\*\*?)/).map((part) => WILDCARDS[part] ?? part.replaceAll(/[^\w/]/gu, escaped));
  return new RegExp(`^${parts.join("")}$`, "u").test(branch);
}

const WILDCARDS: Record<string, string> = { "*": "[^/]*", "**": ".*" };
const escaped = (character: string): string => `\\u{${character.codePointAt(0)!.toString(16)}}`;
