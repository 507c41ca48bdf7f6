import { UserError, asUserError } from "../../core/model/user-error.ts";
import { variable } from "../../adapters/host/env.ts";
import { readTaskName } from "../../engine/session/task-name.ts";
import { mayBeClaimed, contextOfClaim, withKnownClaims } from "./known-claims.ts";
import type { Departure } from "../../adapters/host/agent-memory.ts";
import type { HookSession } from "./session.ts";

/** All that a handoff says of the session. None of the client's words go into it. */
const REASONS: Record<Departure, string> = {
  end: "the session ended",
  clear: "the session was cleared",
  limit: "the client reached a usage limit",
};

/** Hands off the agent's claims, unless it has come back meanwhile. None of them counts as a failed attempt. */
export function handOffClaims(session: HookSession): Promise<void> {
  const { agent, memory } = session;
  return withKnownClaims(session, async (claims) => {
    for (const known of claims.filter(mayBeClaimed)) {
      const departure = memory.get("departure")?.why;
      if (departure === undefined || known.number === launchedTask(session)) continue;
      const { endAttempt } = await import("../../engine/claims/end-attempt.ts");
      const task = String(known.number);
      const text = `readyq's hook wrote this handoff because ${REASONS[departure]} before the task was finished.`;
      const exit = departure === "limit" ? "limit" : "interrupted";
      // If the handoff fails, the lease frees the task in the end.
      const left = await endAttempt(contextOfClaim(session, known), { task, agent, exit, text: () => text }).catch(
        asUserError,
      );
      // A claim that was lost stays known, so that the agent hears of it on its return.
      if (left instanceof UserError || left.outcome !== "handed-off") continue;
      known.standing = "handed-off";
      memory.addNews(
        `readyq handed off #${task} because ${REASONS[departure]}, so you no longer hold it. ` +
          `\`readyq attach ${task}\` claims it again if it is still ready.`,
      );
    }
  });
}

/** The task of a launcher that names both task and agent, as `readyq run` does. The launcher hands that one off. */
function launchedTask({ context, named }: HookSession): number | undefined {
  return named ? readTaskName(variable(context.env, "READYQ_TASK") ?? "")?.number : undefined;
}
