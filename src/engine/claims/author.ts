import { randomBytes } from "node:crypto";
import * as z from "zod/mini";
import type { Agent, ClaimContent } from "../../core/graph/record/entry.ts";
import { agentName, findAgent } from "../../adapters/host/agent.ts";
import { readCheckout } from "../../adapters/host/git/git.ts";
import { stateDirOf, type Where } from "../session/context.ts";

export const agentField = z.optional(z.string("an agent's name"));

/** Who runs one command, and from where. Every comment that the command posts carries this. */
export type Author = Agent & Pick<ClaimContent, "nonce" | "git" | "answers" | "dispatched" | "nameless">;

/** A remote caller that gives no name. */
export const NAMELESS = "api";

export function whoAmI(where: Where, given: string | undefined): Agent {
  if (where.remote) return { agent: agentName(given ?? NAMELESS, "agent") };
  return findAgent(given, where.env, where.cwd, stateDirOf(where));
}

export function authorAt(where: Where, given: string | undefined): Author {
  return {
    ...whoAmI(where, given),
    nonce: newNonce(),
    git: where.remote ? undefined : readCheckout(where.env, where.cwd),
  };
}

export function newNonce(): string {
  return randomBytes(6).toString("hex");
}
