// Keeps an agent from closing its task with gh, which would leave no summary, and from delivering work on a lost claim.
import { readTaskName } from "../../engine/session/task-name.ts";
import { isClaimed, knownClaims, tryLocate, mayBeClaimed, withKnownClaims } from "./known-claims.ts";
import type { HookSession } from "./session.ts";
import { variable, type Env } from "../../adapters/host/env.ts";
import { callsIn, type Call } from "./shell.ts";
import { HOUR } from "../../core/model/time.ts";
import { checkKnown } from "./renew-claims.ts";

const ALLOW_CLOSE = "READYQ_ALLOW_CLOSE";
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
    `(add \`--reason not-planned\` to drop it). To close it with gh all the same, put \`${ALLOW_CLOSE}=1\` before \`gh\`.`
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

/** The issues that a script would close with gh, but for those that have `ALLOW_CLOSE` set. */
export function closingsIn(script: string, startEnv: Env, startCwd: string): Closing[] {
  return callsIn(script, startEnv, startCwd).flatMap(({ program, args, env, cwd }) =>
    program === "gh" && (variable(env, ALLOW_CLOSE) ?? "0") === "0" ? ghClosings(args, env, cwd) : [],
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

const ALLOW_PUSH = "READYQ_ALLOW_PUSH";
/** After this long, a session that has claimed nothing else is taken to have turned to other work. */
const REFUSAL_TIME = HOUR;

/** Looks at the agent's claims again if the command would deliver work. Gives why it should not run, or null. */
export async function objectionToDelivery(session: HookSession, command: string): Promise<string | null> {
  const { context } = session;
  const repos = callsIn(command, context.env, context.cwd)
    .filter((call) => delivers(call) && (variable(call.env, ALLOW_PUSH) ?? "0") === "0")
    .map(({ cwd }) => tryLocate({ ...context, cwd })?.repo);
  if (repos.length === 0) return null;

  let lost: number | undefined;
  await withKnownClaims(session, async (claims) => {
    const here = claims.filter(({ repo }) => repos.includes(repo));
    for (const known of here.filter(mayBeClaimed)) await checkKnown(session, known, "lookAtKept");
    if (here.some(mayBeClaimed)) return;
    // Only the latest claim says what the work is for.
    const latest = here.toSorted((a, b) => (a.claim ?? 0) - (b.claim ?? 0)).at(-1);
    if (latest?.standing === "lost" && latest.lostAt! > context.clock.now() - REFUSAL_TIME) lost = latest.number;
  });
  if (lost === undefined) return null;
  return (
    `Your claim on #${lost} is lost, and another agent may have the task, so this work should not be delivered. ` +
    `\`readyq note ${lost}\` can say what you did, and \`readyq next --claim\` takes another task. ` +
    `If the command is for other work, put \`${ALLOW_PUSH}=1\` before it.`
  );
}

function delivers({ program, args }: Call): boolean {
  // These flags may stand before the subcommand, each with a value.
  const [first, second] = args.filter(
    (arg, at) => !arg.startsWith("-") && !["-C", "-c", "-R", "--repo"].includes(args[at - 1] ?? ""),
  );
  if (program === "git") return first === "push";
  if (program !== "gh") return false;
  return first === "pr"
    ? ["create", "new", "ready", "merge"].includes(second ?? "")
    : first === "issue" && second === "close";
}
