// The hooks have no lasting process, so their jobs call the steps of the keeper in `claims/keeper.ts`.
import { asUserError, UserError } from "../../core/model/user-error.ts";
import { MINUTE } from "../../core/model/time.ts";
import type { ClaimCheck } from "../../engine/claims/keeper.ts";
import type { IssueRead } from "../../engine/claims/task-news.ts";
import { renewalPause } from "../../engine/claims/renewal-pause.ts";
import { isClaimed, mayBeClaimed, contextOfClaim, withKnownClaims } from "./known-claims.ts";
import { RETRY_PAUSE, type KnownClaim } from "../../adapters/host/agent-memory.ts";
import type { HookSession } from "./session.ts";

/** How often the mirror is searched for a claim that no tool call hinted at. */
const SEARCH_PAUSE = 5 * MINUTE;
/** How often a claimed task is looked at for news, while the agent is active. */
const NEWS_PAUSE = 2 * MINUTE;

/** Renews the claims that are due, and stays for the early looks at any that was just taken. */
export async function keepClaims(session: HookSession): Promise<void> {
  await renewClaims(session, "due");
  const young: { known: KnownClaim; takenAt: number }[] = [];
  await withKnownClaims(session, async (claims) => {
    for (const known of claims) {
      if (known.takenAt !== undefined) young.push({ known, takenAt: known.takenAt });
      delete known.takenAt;
    }
  });
  await Promise.all(young.map(({ known, takenAt }) => takeEarlyLooks(session, known, takenAt)));
}

/** Renews the agent's claims, leaves it any news of them, and says when to come again. */
export function renewClaims(session: HookSession, which: "due" | "all"): Promise<void> {
  const { clock } = session.context;
  return withKnownClaims(session, async (claims) => {
    const reads = new Map<KnownClaim, IssueRead | undefined>();
    for (const known of claims.filter(mayBeClaimed)) {
      if (which === "all" || known.dueAt <= clock.now())
        reads.set(known, await checkKnown(session, known, "renewKept"));
    }
    if (which === "due") await findNews(session, claims.filter(isClaimed), reads);
    const dues = claims.filter(mayBeClaimed).map(({ dueAt }) => dueAt);
    session.memory.set("dueAt", Math.min(clock.now() + (claims.some(isClaimed) ? NEWS_PAUSE : SEARCH_PAUSE), ...dues));
  });
}

async function findNews(
  session: HookSession,
  claims: readonly KnownClaim[],
  reads: ReadonlyMap<KnownClaim, IssueRead | undefined>,
): Promise<void> {
  const { agent, memory } = session;
  if (claims.length === 0) return memory.forget("replies");
  const { lookForNews } = await import("../../engine/claims/task-news.ts");
  const replies = new Map(memory.get("replies"));
  // A renewal that failed, or found the task on hold, gave no issue. News that is not read now is found by the next look.
  for (const known of claims.filter((one) => !reads.has(one) || reads.get(one))) {
    const context = { ...contextOfClaim(session, known), replies };
    await lookForNews(context, { task: String(known.number), agent }, reads.get(known)).catch(asUserError);
  }
  memory.set("replies", [...replies]);
}

/** Takes one step of the keeper, notes the result in `known`, and leaves the agent any news. Gives the issue if it read that. */
export async function checkKnown(
  session: HookSession,
  known: KnownClaim,
  step: "renewKept" | "lookAtKept",
): Promise<IssueRead | undefined> {
  const keeper = await import("../../engine/claims/keeper.ts");
  const { clock } = session.context;
  const kept = { task: String(known.number), agent: session.agent };
  try {
    const found = await keeper[step](contextOfClaim(session, known), kept);
    if (!found) return undefined;
    const { news, ...changes } = updateOf(found, known, clock.now());
    // News is of a change, so each piece is told once.
    if (news && changes.standing !== known.standing) session.memory.addNews(`readyq: ${news}`);
    Object.assign(known, changes);
    return found.how === "holding" ? found.issue : undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The number was no task's. Any other failure is no news, as the lease has time to spare.
    if (error.code === "bad-usage") known.standing = "ended";
    else known.dueAt = Math.min(known.dueAt > clock.now() ? known.dueAt : Infinity, clock.now() + RETRY_PAUSE);
    return undefined;
  }
}

async function takeEarlyLooks(session: HookSession, { repo, number }: KnownClaim, takenAt: number): Promise<void> {
  const { EARLY_LOOKS } = await import("../../engine/claims/keeper.ts");
  const { clock } = session.context;
  for (const time of EARLY_LOOKS.map((after) => takenAt + after).filter((at) => at > clock.now())) {
    await clock.sleep(time - clock.now());
    await withKnownClaims(session, async (claims) => {
      const known = claims.find((one) => one.repo === repo && one.number === number);
      if (known && mayBeClaimed(known)) await checkKnown(session, known, "lookAtKept");
    });
  }
}

/** What has become of a claim, and what its agent should hear of that. */
type ClaimUpdate = Pick<KnownClaim, "standing"> & Partial<KnownClaim> & { news?: string };

function updateOf(found: ClaimCheck, known: KnownClaim, now: number): ClaimUpdate {
  // An agent needs no telling of what its own command did.
  const tell = (news: string | null): Pick<ClaimUpdate, "news"> =>
    news && known.standing !== "unsure" ? { news } : {};
  switch (found.how) {
    case "holding": {
      const { claim, age, sinceRenewal, blocked } = found;
      const taken = claim.id !== known.claim && { takenAt: now - age };
      const dueAt = now + Math.min(renewalPause(claim.lease), claim.lease / 2 - sinceRenewal);
      const kept = { claim: claim.id, dueAt, ...taken };
      return { ...kept, standing: blocked ? "blocked" : "held", ...tell(blocked) };
    }
    case "held":
      return { standing: "on-hold", dueAt: now + SEARCH_PAUSE, ...tell(String(found.message)) };
    case "lost":
      // A command that named the task may have been refused it.
      if (known.standing === "unsure" && !found.claim) return { standing: "ended" };
      return { standing: "lost", claim: found.claim ?? known.claim, lostAt: now, news: String(found.message) };
    case "finished":
      return { standing: "ended", ...tell(found.closed ? String(found.message) : null) };
    case "given-up":
      return { standing: "ended" };
  }
}
