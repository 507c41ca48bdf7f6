import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../core/model/user-error.ts";
import { withMirrorLock } from "../../adapters/mirror/lock.ts";
import { readSomeVerdicts } from "../../adapters/mirror/verdicts.ts";
import { renewalPause } from "../../engine/claims/renewal-pause.ts";
import { locate, type RepoLocation, type Context } from "../../engine/session/context.ts";
import { unmirroredClaims } from "../../engine/session/nearby/unmirrored-claims.ts";
import type { KnownClaim } from "../../adapters/host/agent-memory.ts";
import type { HookSession } from "./session.ts";

export function isClaimed({ standing }: KnownClaim): boolean {
  return standing === "held" || standing === "blocked" || standing === "on-hold";
}

export function mayBeClaimed(known: KnownClaim): boolean {
  return isClaimed(known) || known.standing === "unsure";
}

/** Null in a folder that belongs to no repository on GitHub. */
export function tryLocate(context: Context): RepoLocation | null {
  try {
    return locate(context);
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

/** The agent may have moved to another repository, whose branch must not be posted on this one's task. */
export function contextOfClaim({ context, memory }: HookSession, { repo, cwd }: KnownClaim): Context {
  const named = memory.get("folder");
  return { ...context, repo, cwd: named?.repo === repo && existsSync(named.path) ? named.path : cwd };
}

/** The agent's claims as this machine knows them, newest last: from its memory, its tool calls and the mirror. */
export function knownClaims({ context, agent, memory }: HookSession, claimHints = memory.claimHints()): KnownClaim[] {
  const remembered = memory.get("claims") ?? [];
  const place = tryLocate(context);
  if (!place) return remembered;
  const { repo, mirrorPath } = place;
  const [{ cwd }, now] = [context, context.clock.now()];
  const here = new Map(remembered.filter((known) => known.repo === repo).map((known) => [known.number, known]));

  for (const { number } of claimHints)
    here.set(number, { repo, number, cwd, claim: null, standing: "unsure", dueAt: 0 });
  const stored = readSomeVerdicts(mirrorPath, () => []);
  for (const { number, claim } of [...unmirroredClaims(context), ...(stored?.claimed ?? [])]) {
    if (number === null || claim?.agent !== agent || here.get(number)?.claim === claim.id) continue;
    const dueAt = now + renewalPause(Date.parse(claim.until) - now);
    const isNew = !remembered.some((known) => known.claim === claim.id);
    const takenAt = isNew ? Math.min(Date.parse(claim.since), now) : undefined;
    here.set(number, { repo, number, cwd, claim: claim.id, standing: "held", dueAt, takenAt });
  }
  const elsewhere = remembered.filter((known) => known.repo !== repo);
  return [...elsewhere, ...Array.from(here.values(), (known) => ({ ...known, cwd }))];
}

/** Lets `work` change the known claims, and keeps the result. One agent's jobs take turns, so no renewal crosses a handoff. */
export function withKnownClaims(session: HookSession, work: (claims: KnownClaim[]) => Promise<void>): Promise<void> {
  const { memory } = session;
  mkdirSync(memory.folder, { recursive: true, mode: 0o700 });
  return withMirrorLock(join(memory.folder, "jobs"), async () => {
    const claimHints = memory.claimHints();
    const claims = knownClaims(session, claimHints);
    memory.set("claims", claims);
    for (const hint of claimHints) hint.forget();
    try {
      await work(claims);
    } finally {
      memory.set("claims", claims);
    }
  });
}
