import { call, say } from "../../core/model/message.ts";
import { UserError, asUserError } from "../../core/model/user-error.ts";
import { isFailure, type PostedComment } from "../../adapters/github/github.ts";
import type { ClaimContent, ClaimEntry } from "../../core/graph/record/entry.ts";
import { hasLabel } from "../../core/model/item.ts";
import { leaseEnd, claimsToDelete } from "../../core/graph/record/ledger.ts";
import { SECOND } from "../../core/model/time.ts";
import { digestOf } from "../sync/trust/vouching.ts";
import type { TaskSession, TaskView } from "../session/task-session.ts";
import type { Author } from "./author.ts";
import { ownershipOf, notYours } from "./claim-status.ts";
import { awaitRival, reserve, type RivalReservation } from "./reservation.ts";
import { PostTooLate, type Thread } from "./thread.ts";
import { STATE } from "../../core/model/states.ts";
import { lastRejection } from "../../core/graph/record/work.ts";

/** How many times the usual lag to wait if one's own comment was listed late. Six seconds have been reported. */
const SLOW_LISTS = 2.4;

/** After `lost` the thread shows the winner. After `taken` nothing was posted, and the rival may not be listed yet. */
type Bid = { is: "won" | "lost" } | RivalReservation;

/** GitHub failed at a moment when the claim could be neither read back nor withdrawn, so it may stand. */
export class UnconfirmedClaim extends UserError {
  readonly number: number;
  readonly agent: string;

  constructor(number: number, agent: string, cause: UserError) {
    const advice = say`Your claim on #${number} may stand all the same: ${call("claim", { task: number })} goes on with it.`;
    super(cause.code, cause.text, { cause, advice });
    this.number = number;
    this.agent = agent;
  }
}

/** Reserves the claim among the agents on this login, posts it, and reads who won. The thread must be fresh. */
export async function bid(session: TaskSession, thread: Thread, view: TaskView, author: Author): Promise<Bid> {
  const number = thread.item.number!;
  session.progress(`Claiming #${number}`);
  await thread.requireInsider();
  session.rest.waitLonger();
  const reservation = await reserve(session, thread);
  if (reservation.is === "taken") return reservation;
  const reserved = reservation.is === "ours" ? reservation : null;

  const content = claimOf(thread, view, author);
  let posted: PostedComment;
  const startedAt = session.rest.now();
  try {
    if (await wasJustRenewed(thread)) {
      await reserved?.cancel();
      return { is: "lost" };
    }
    posted = await thread.postClaim(content, reserved?.postBy ?? Infinity).catch((error: unknown) => {
      throw isFailure(error, "transient") ? new UnconfirmedClaim(number, author.agent, error) : error;
    });
  } catch (error) {
    if (!(error instanceof UnconfirmedClaim)) await reserved?.cancel();
    if (error instanceof PostTooLate) return { is: "taken", since: startedAt, until: session.rest.now() };
    throw error;
  }

  const { comment } = posted;
  // Agents that see different threads react in different places, and a repeated post may have a double.
  const isAlone = reserved !== null && !reserved.passedOver && session.rest.now() < startedAt + thread.usualLag;
  try {
    await readBack(session, thread, posted, author, reserved === null ? "nothing" : isAlone ? "reaction" : "reply");
  } catch (error) {
    // Deleting a claim that may have won would let a loser's take its place.
    await thread.withdraw(comment.id, content).catch(() => {
      throw error instanceof UserError ? new UnconfirmedClaim(number, author.agent, error) : error;
    });
    throw error;
  }
  if (!isWinning(thread, author)) {
    await discard(session, comment.id);
    thread.comments = thread.comments.filter(({ id }) => id !== comment.id);
    return { is: "lost" };
  }
  thread.localClaims.add(thread.ledger.turns.at(-1)!.claim!);
  await deleteLostClaims(session, thread, author.nonce);
  return { is: "won" };
}

function claimOf(thread: Thread, { verdict, queue }: TaskView, author: Author): ClaimContent {
  const { claims, labels } = queue.snapshot.settings;
  const { item, trusted } = verdict.facts;
  return {
    ...author,
    kind: "claim",
    // Whatever is checked out now is not yet this task's work.
    git: undefined,
    after: thread.ledger.turns.at(-1)?.id ?? null,
    lease: claims.lease,
    renewals: 0,
    ...(STATE[verdict.state].delivered && { duringReview: true }),
    // A claim that is forced on rework which needs a person is a round too, with its branch and its briefing.
    rework: STATE[verdict.state].delivered ? verdict.facts.rework?.round : undefined,
    ...((verdict.state === "held" || queue.isHeld(verdict.id)) && !verdict.settling && { duringHold: true }),
    base: queue.base(verdict.id) ?? undefined,
    ...(lastRejection(thread.ledger) && { afterRejection: true }),
    ...(hasLabel(item, labels.ready) && { labelled: true }),
    ...(trusted && !thread.isInsider(item.author) && { vouches: digestOf(item) }),
  };
}

/** Whether the holder of a lapsed claim renewed it between the read of the thread and the reservation. */
async function wasJustRenewed(thread: Thread): Promise<boolean> {
  const last = thread.ledger.turns.at(-1);
  if (last?.ending?.how !== "lapsed") return false;
  await thread.readOne(last.id);
  return thread.ledger.turns.at(-1)?.ending === null;
}

/** A post that was repeated after a lost reply is there twice, and either may have won. */
function isWinning(thread: Thread, { nonce }: Author): boolean {
  return thread.ledger.turns.at(-1)?.claim?.nonce === nonce;
}

/**
 * Waits until an earlier claim has shown, or until the new one is listed and an earlier one would have been. `trusts`
 * is what rules out a rival on this login: the reaction, only a reply that has the thread, or nothing but time.
 */
async function readBack(
  session: TaskSession,
  thread: Thread,
  { comment, newest }: PostedComment,
  author: Author,
  trusts: "reaction" | "reply" | "nothing",
): Promise<void> {
  const postedAt = session.rest.now();
  await thread.include([...newest, comment]);
  if (!isWinning(thread, author)) return;

  const hasThread = newest.some(({ id }) => id === comment.id);
  if (hasThread) await session.sleep(thread.usualLag);
  const delay = await thread.waitFor(comment);
  if (delay === null)
    throw new UserError("github-failed", "GitHub took the claim but does not list it. Try again later.");

  const untilSure = postedAt + thread.longestLag - session.rest.now();
  const usual = hasThread ? 0 : delay === 0 ? thread.usualLag : Math.max(SLOW_LISTS * thread.usualLag, delay);
  const isGuarded = trusts === "reaction" || (trusts === "reply" && hasThread);
  const wait = isGuarded ? Math.min(usual, Math.max(untilSure, thread.usualLag)) : untilSure;
  if (wait <= 0 || !isWinning(thread, author)) return;
  if (!isGuarded)
    session.progress(`Waiting ${Math.round(wait / SECOND)} s for any earlier claim on #${thread.item.number}`);
  await session.sleep(wait);
  await thread.read();
}

/** Extends the lease. Near or past its end someone may be taking over, so the claim is first reserved against that. */
export async function extend(session: TaskSession, thread: Thread, claim: ClaimEntry, author: Author): Promise<void> {
  const contested = session.rest.now() > leaseEnd(claim) - 2 * thread.usualLag;
  const requireHolder = (): void => {
    const ownership = ownershipOf(thread.ledger, author.agent);
    if (ownership.is !== "holder" && ownership.is !== "lapsed")
      throw notYours(thread.item.number!, author.agent, ownership);
  };
  if (contested) await thread.read().then(requireHolder);
  let reservation = contested ? await reserve(session, thread) : null;
  while (reservation?.is === "taken") {
    await awaitRival(session, thread, reservation);
    requireHolder();
    reservation = await reserve(session, thread);
  }

  const { session: clientSession = claim.session, git = claim.git } = author;
  try {
    await thread.reviseClaim(claim.id, { session: clientSession, git, renewals: claim.renewals + 1 });
  } finally {
    if (reservation?.is === "ours") await reservation.cancel();
  }
  if (contested) {
    // Another login's takeover shows only in the comments.
    await session.sleep(thread.usualLag);
    await thread.read();
  }
  requireHolder();
  await deleteLostClaims(session, thread);
}

/** A claim is renewed in passing once half its lease is gone, or to record a new branch or push. */
export function isRenewalDue(session: TaskSession, claim: ClaimEntry, { git }: Pick<Author, "git">): boolean {
  const moved = git !== undefined && (git.branch !== claim.git?.branch || git.pushed !== claim.git.pushed);
  return moved || session.rest.now() > claim.editedAt + claim.lease / 2;
}

/** Deletes the lost claims of agents that were killed before they could. They have no effect, so this may fail. */
async function deleteLostClaims(session: TaskSession, thread: Thread, nonce?: string): Promise<void> {
  const { ledger } = thread;
  const doubles = ledger.voided.filter((claim) => claim.nonce === nonce);
  for (const { id } of [...doubles, ...claimsToDelete(ledger, session.rest.now())]) await discard(session, id);
}

async function discard(session: TaskSession, commentId: number): Promise<void> {
  const failure = await session.rest.deleteComment(commentId).catch(asUserError);
  const note = "A claim that lost could not be deleted. It has no effect, and readyq's next run removes it.";
  if (failure instanceof UserError) session.notice(`${note} ${failure.message}`);
}
