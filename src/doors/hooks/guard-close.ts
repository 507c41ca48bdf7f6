import { readTaskName } from "../../engine/session/task-name.ts";
import { closingsIn, WAY_ROUND } from "./gh-close.ts";
import { isClaimed, knownClaims, tryLocate } from "./known-claims.ts";
import type { HookSession } from "./session.ts";

/** Why a shell command should not run, or null if it closes no task of this agent's. It makes no request. */
export function objectionTo(session: HookSession, command: string): string | null {
  const { context } = session;
  const closings = closingsIn(command, context.env, context.cwd);
  const held = closings.length > 0 ? knownClaims(session).filter(isClaimed) : [];
  for (const { issue, repo: given, cwd } of closings) {
    const named = readTaskName(issue);
    const candidates = held.filter(({ number }) => number === named?.number);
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
    `(add \`--reason not-planned\` to drop it). To close it with gh all the same, put \`${WAY_ROUND}=1\` before \`gh\`.`
  );
}
