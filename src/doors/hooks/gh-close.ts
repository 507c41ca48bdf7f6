import { variable, type Env } from "../../adapters/host/env.ts";
import { callsIn } from "./shell.ts";

/** One `gh issue close` in a script. */
export interface Closing {
  /** As it was typed: a number or a URL. */
  issue: string;
  /** From `-R` or `GH_REPO`. Without it, gh goes by `cwd`. */
  repo: string | undefined;
  cwd: string;
}

export const WAY_ROUND = "READYQ_ALLOW_CLOSE";

const FLAGS_WITH_VALUE = ["-R", "--repo", "-c", "--comment", "-r", "--reason", "--duplicate-of"];

/** The issues that a script would close with gh, but for those that have `WAY_ROUND` set. */
export function closingsIn(script: string, startEnv: Env, startCwd: string): Closing[] {
  return callsIn(script, startEnv, startCwd).flatMap(({ program, args, env, cwd }) =>
    program === "gh" && (variable(env, WAY_ROUND) ?? "0") === "0" ? ghClosings(args, env, cwd) : [],
  );
}

function ghClosings(args: readonly string[], env: Env, cwd: string): Closing[] {
  const operands: string[] = [];
  let repo = variable(env, "GH_REPO");
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!;
    if (arg === "--help" || arg === "-h") return [];
    if (arg === "-R" || arg === "--repo") repo = args[at + 1];
    else repo = /^(?:-R=?|--repo=)(.+)/.exec(arg)?.[1] ?? repo;
    if (FLAGS_WITH_VALUE.includes(arg)) at++;
    else if (!arg.startsWith("-")) operands.push(arg);
  }
  // gh takes one issue, which in a loop stands for each of the loop's values.
  const [group, verb, issues = ""] = operands;
  return group === "issue" && verb === "close" ? issues.split(" ").map((issue) => ({ issue, repo, cwd })) : [];
}
