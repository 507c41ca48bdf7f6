import { randomBytes } from "node:crypto";
import type { Agent, ClaimContent } from "../../core/graph/record/entry.ts";
import { agentName, findAgent } from "../../adapters/host/agent.ts";
import { readCheckout } from "../../adapters/host/git/checkout.ts";
import { stateDirOf, type Context } from "../session/context.ts";

/** The agent behind one command, and its checkout. Every comment that the command posts carries this. */
export type Author = Agent & Pick<ClaimContent, "nonce" | "git" | "answers" | "dispatched" | "nameless">;

/** The agent name of a remote caller that gives none. */
export const NAMELESS = "api";

export function whoAmI(context: Context, given: string | undefined): Agent {
  if (context.remote) return { agent: agentName(given ?? NAMELESS, "agent") };
  return findAgent(given, context.env, context.cwd, stateDirOf(context));
}

export function authorAt(context: Context, given: string | undefined): Author {
  return {
    ...whoAmI(context, given),
    nonce: newNonce(),
    git: context.remote ? undefined : readCheckout(context.env, context.cwd),
  };
}

export function newNonce(): string {
  return randomBytes(6).toString("hex");
}
