import { isBot } from "../../core/model/item.ts";
import { withEngine } from "../../engine/session/open-engine.ts";
import type { Context } from "../../engine/session/context.ts";

/** Dependabot's runs get none of the repository's secrets. */
export const DEPENDABOT = "dependabot[bot]";

/** Each job of such a run is a check of a commit, which would pass or fail with somebody else's task. */
const CHECKS_A_COMMIT = /^(?:pull_request|merge_group$|push$)/;

/** Why a run of this event must start no agent, or null. That the sender is an insider is checked later. */
export async function whyNoDispatch(
  context: Context,
  event: string,
  sender: string | undefined,
  role: "triage" | "write",
): Promise<string | null> {
  if (CHECKS_A_COMMIT.test(event)) return `Agents' jobs would become checks of this ${event} event's commit.`;
  // Agents' own Actions, such as claude-code-action, fail on an event that they do not know.
  if (event === "label") return "A change of the repository's labels starts no agent.";
  if (sender === DEPENDABOT) return "Dependabot's runs get no secrets.";
  if (role === "triage" || !sender || isBot(sender)) return null;
  const writes = await withEngine(context, ({ github }) => github.rest.mayPush(sender));
  return writes ? null : "Whoever caused this run lacks the write role, which claim-role asks for.";
}
