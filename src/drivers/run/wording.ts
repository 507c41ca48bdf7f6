import type { AttemptEnding } from "../../engine/claims/end-attempt.ts";
import type { CommandEnd } from "./supervise.ts";

/** The handoff's text. It names neither the command nor its output, either of which may hold a secret. */
export function handoffText({ code, signal, stopped }: CommandEnd, ending: AttemptEnding): string {
  const status = statusOf(code, signal);
  if (stopped === "held") return `The task was put on hold, so readyq stopped the agent's command, which ${status}.`;
  if (stopped === "interrupted") return `The run was interrupted, and its command ${status}.`;
  if (ending === "held") return `The task was put on hold, and the agent's command ${status}.`;
  if (ending === "failed" && code === 0) return `The agent's command ${status}, having changed and recorded nothing.`;
  if (ending === "limited") return `The agent's client reached a rate or billing limit, and its command ${status}.`;
  return `The agent's command ${status}, with the task neither closed nor in review.`;
}

/** The end of the briefing, for an agent that has never heard of readyq. It states facts and gives no orders. */
export function aboutThisRun(number: number, agent: string, worktreeNotes: readonly string[]): string {
  return [
    "## This run",
    "",
    `#${number} is claimed for you, \`${agent}\`, for as long as this command runs. ` +
      `\`readyq show ${number}\` prints its whole text, and \`readyq note ${number} --body TEXT\` records progress. ` +
      `A pull request that says "Closes #${number}" finishes it, as does \`readyq close ${number} --body TEXT\`. ` +
      `Otherwise it goes to the next agent, who sees pushed commits and \`readyq handoff ${number} --body TEXT\`.`,
    ...worktreeNotes,
  ].join("\n");
}

export function statusOf(code: number | null, signal: string | null): string {
  return signal ? `was ended by ${signal}` : `exited with status ${code}`;
}
