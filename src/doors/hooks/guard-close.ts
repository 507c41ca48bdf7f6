// Keeps an agent from closing its task with gh, which would leave no summary.
import { readTaskName } from "../../engine/session/task-name.ts";
import { isClaimed, knownClaims, tryLocate } from "./known-claims.ts";
import type { HookSession } from "./session.ts";
import { variable, type Env } from "../../adapters/host/env.ts";
import { callsIn } from "./shell.ts";

const OVERRIDE = "READYQ_ALLOW_CLOSE";
const FLAGS_WITH_VALUE = ["-R", "--repo", "-c", "--comment", "-r", "--reason", "--duplicate-of"];

/** Why a shell command should not run, or null if it closes no task of this agent's. It makes no request. */
export function objectionTo(session: HookSession, command: string): string | null {
  const { context } = session;
  const closings = closingsIn(command, context.env, context.cwd);
  const claimed = closings.length > 0 ? knownClaims(session).filter(isClaimed) : [];
  for (const { issue, repo: given, cwd } of closings) {
    const named = readTaskName(issue);
    const candidates = claimed.filter(({ number }) => number === named?.number);
    if (!named || candidates.length === 0) continue;
    const repo = named.repo ?? tryLocate({ ...context, cwd, repo: given ?? context.repo })?.repo;
    if (candidates.some((known) => known.repo === repo)) return objection(named.number);
  }
  return null;
}

function objection(number: number): string {
  return (
    `You hold #${number} in readyq, and \`gh issue close\` would leave no summary for the tasks that wait on it. ` +
    `\`readyq close ${number} --body "what was built"\` posts one, closes the task and lists what became ready ` +
    `(add \`--reason not-planned\` to drop it). To close it with gh all the same, put \`${OVERRIDE}=1\` before \`gh\`.`
  );
}

/** One `gh issue close` in a script. */
interface Closing {
  /** As it was typed: a number or a URL. */
  issue: string;
  /** From `-R` or `GH_REPO`. Without it, gh goes by `cwd`. */
  repo: string | undefined;
  cwd: string;
}

/** The issues that a script would close with gh, but for those that have `OVERRIDE` set. */
export function closingsIn(script: string, startEnv: Env, startCwd: string): Closing[] {
  return callsIn(script, startEnv, startCwd).flatMap(({ program, args, env, cwd }) =>
    program === "gh" && (variable(env, OVERRIDE) ?? "0") === "0" ? ghClosings(args, env, cwd) : [],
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
