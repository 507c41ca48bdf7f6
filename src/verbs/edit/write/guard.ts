import { field, ifOffered, say, withForce } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { shortId, type Id } from "../../../core/model/id.ts";
import { liveClaim, type Queue } from "../../../core/graph/queue.ts";
import { quoted } from "../../../core/model/wording.ts";
import { flag, agentField, described } from "../../declare/inputs.ts";

/** Who edits. `force` goes ahead despite another agent's claim and, unless `keepHolds` is set, despite a hold. */
export interface Actor {
  agent: string;
  force: boolean;
  keepHolds?: boolean;
  /** The hold labels that this agent is shown to have put on, and so may take off. */
  ownHold?: readonly string[];
}

/** `keepHolds` is for a door whose calls may be approved in advance, and is no input of the user's. */
export const actorFields = {
  agent: agentField,
  force: described(flag, "go ahead despite another agent's claim, or even if it lifts a hold"),
  keepHolds: flag,
};

export function refuseClaimed(queue: Queue, ids: Iterable<Id>, { agent, force }: Actor): void {
  if (force) return;
  for (const id of ids) {
    const verdict = queue.verdict(id);
    const claim = verdict ? liveClaim(verdict) : queue.facts(id)?.work.claim;
    if (!claim || claim.agent === agent) continue;
    const forced = say`; ${withForce()} edits the task all the same`;
    throw new UserError(
      "not-your-claim",
      `${shortId(queue.snapshot.repo, id)} is claimed by ${quoted(claim.agent)}, and you are ${quoted(agent)}. Nothing was changed.`,
      { advice: say`If that is you under another name, give it with ${field("agent")}${ifOffered(forced)}.` },
    );
  }
}
