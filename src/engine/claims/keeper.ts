// The one keeper of claims, behind `run`, the MCP server, the hooks and a dispatched job.
import { UserError } from "../../core/model/user-error.ts";
import type { IssueGlance, Replies } from "../../adapters/github/github.ts";
import { plainReasons } from "../../core/graph/reasons/disclose.ts";
import type { ClaimEntry } from "../../core/graph/record/entry.ts";
import { toId } from "../../core/model/id.ts";
import { readLedger } from "../../core/graph/record/ledger.ts";
import { SECOND } from "../../core/model/time.ts";
import { readEntry } from "../../core/text/record/comments.ts";
import { withTaskSession, type TaskSession } from "../session/task-session.ts";
import { locate, type Context } from "../session/context.ts";
import { numbersOf } from "../session/task-name.ts";
import { authorAt, type Author } from "./author.ts";
import { claimStatus, ownershipOf, type ClaimEnd } from "./claim-status.ts";
import { readTaskAndThread, afterWrite } from "./refresh-task.ts";
import { extend, isRenewalDue } from "./protocol.ts";
import { lookForNews, type IssueRead } from "./task-news.ts";
import { renewalPause } from "./renewal-pause.ts";

/** How long after taking a claim it is looked at again, for an earlier claim of another login that was listed late. */
export const EARLY_LOOKS = [10 * SECOND, 60 * SECOND];
/** Later checks find a hold, or a claim that was deleted or released by force. They cost quota only if they do. */
const LOOK_PAUSE = 60 * SECOND;
const LONGEST_RETRY_PAUSE = 30 * SECOND;

export interface KeptClaim {
  task: string;
  agent: string;
}

export type ClaimCheck =
  | ClaimEnd
  /** `age` and `sinceRenewal` are in milliseconds. `blocked` says why, if the task has become blocked. */
  | { how: "holding"; claim: ClaimEntry; age: number; sinceRenewal: number; blocked: string | null; issue: IssueRead };

/**
 * Reads the task afresh, and renews the claim if that is due and the agent may go on. `overdue` is a count of renewals
 * that the keeper has seen stand for half a lease. Throws only if GitHub cannot tell.
 */
export function renewKept(context: Context, kept: KeptClaim, overdue?: number): Promise<ClaimCheck> {
  const isDue = (session: TaskSession, claim: ClaimEntry, { git }: Author): boolean =>
    claim.renewals === overdue ||
    isRenewalDue(session, claim, {}) ||
    // A successor must learn of a pushed branch, but finds later pushes to it by itself.
    (Boolean(git?.pushed) && (git!.branch !== claim.git?.branch || !claim.git.pushed));
  return withTaskSession(context, (session) => check(session, kept, isDue), "work");
}

/** What a keeper's last look read, so that the next can tell whether anything has changed. */
interface LastLook {
  issue?: IssueGlance | null;
  comments?: string;
}

/**
 * Says why the agent must stop, or null. It writes nothing, and takes one request while the claim has no rival. With
 * `last` it reads the issue too, and so sees a hold.
 */
export function lookAtKept(context: Context, kept: KeptClaim, last?: LastLook): Promise<ClaimEnd | null> {
  return withTaskSession(
    context,
    async (session) => {
      const { isUnrivalled, overrulesHold, ...read } = await quickCheck(session, kept, last !== undefined);
      const isQuiet =
        read.issue?.fingerprint === last?.issue?.fingerprint &&
        read.issue !== null &&
        (isUnrivalled || read.comments === last?.comments);
      const found = isQuiet ? null : await check(session, kept, () => false);
      if (last) Object.assign(last, read);
      return found?.how === "holding" || (found?.how === "held" && overrulesHold) ? null : found;
    },
    "work",
  );
}

export interface Keeping extends KeptClaim {
  /** In milliseconds. Without it, the claim was made elsewhere, and is looked for first. */
  lease?: number;
  /** It goes on after the agent's own handoff or release, since the agent may claim the task again. */
  outlastsHandoff?: boolean;
  /** It also leaves the agent what insiders say on the task meanwhile. */
  findsNews?: boolean;
  signal: AbortSignal;
}

/**
 * Looks at a claim each minute and renews it whenever half its lease is gone, until the claim ends, which it gives. Null once `signal` aborts, or if
 * there was no claim to keep. It never fails: a lease that runs out meanwhile is the agent's until somebody takes over.
 */
export async function keepClaim(
  context: Context,
  { signal, lease, outlastsHandoff, findsNews, ...kept }: Keeping,
): Promise<ClaimEnd | null> {
  const pause = async (ms: number): Promise<boolean> => {
    await context.clock.sleep(ms, signal);
    return !signal.aborted;
  };
  const failed = (error: unknown): undefined => {
    const { message } = error as Error;
    context.notice?.(`The claim on ${kept.task} could not be renewed, and will be tried again. ${message}`);
  };

  let start: Schedule | null | undefined =
    lease === undefined ? undefined : { lease, age: 0, sinceRenewal: 0, renewals: 0 };
  while (start === undefined) {
    start = await findClaim(context, kept).catch(failed);
    if (start === undefined && !(await pause(LONGEST_RETRY_PAUSE))) return null;
  }
  if (!start) return null;

  const regular = renewalPause(start.lease);
  const takenAt = context.clock.now() - start.age;
  const replies: Replies = new Map();
  const last: LastLook = {};
  // Both count from when the claim was taken.
  let now = start.age;
  let { renewals } = start;
  let halfway = now + start.lease / 2 - start.sinceRenewal;
  let checkAt = Math.max(now, Math.min(now + regular - start.sinceRenewal, halfway));
  for (;;) {
    const due = Math.min(checkAt, now + LOOK_PAUSE, ...EARLY_LOOKS.filter((at) => at > now));
    if (!(await pause(due - now))) return null;
    // Timers stand still while a laptop sleeps, and the lease does not.
    now = Math.max(due, context.clock.now() - takenAt);
    const checks = now >= checkAt;
    const step = checks
      ? renewKept(context, kept, now >= halfway ? renewals : undefined)
      : lookAtKept({ ...context, replies }, kept, now < LOOK_PAUSE ? undefined : last);
    const found = await step.catch(failed);
    if (found && found.how !== "holding" && !(found.how === "given-up" && outlastsHandoff)) return found;
    // News that could not be read is found by the next look.
    const issue = found?.how === "holding" ? found.issue : found === null && last.issue;
    if (findsNews && issue) await lookForNews({ ...context, replies }, kept, issue).catch(() => {});
    if (found?.how === "holding" && found.blocked) context.notice?.(found.blocked);
    if (found?.how === "holding" && found.claim.renewals !== renewals) {
      ({ renewals } = found.claim);
      halfway = now + start.lease / 2 - found.sinceRenewal;
    }
    if (found === undefined) checkAt = now + Math.min(regular / 3, LONGEST_RETRY_PAUSE);
    else if (checks) checkAt = Math.min(now + regular, halfway > now ? halfway : Infinity);
  }
}

async function check(
  session: TaskSession,
  { task, agent }: KeptClaim,
  isDue: (session: TaskSession, claim: ClaimEntry, author: Author) => boolean,
): Promise<ClaimCheck> {
  try {
    const { thread, ...view } = await readTaskAndThread(session, task);
    const status = claimStatus(view, thread.ledger, agent);
    if (status.how !== "holding") return status;
    const author = authorAt(session.context, agent);
    if (isDue(session, status.claim, author)) {
      await extend(session, thread, status.claim, author);
      await afterWrite(session, thread);
    }
    const claim = thread.ledger.turns.at(-1)!.claim!;
    const { verdict, queue } = view;
    const why = verdict.state === "blocked" && plainReasons(queue, verdict.id);
    return {
      how: "holding",
      claim,
      issue: thread.item,
      age: session.rest.now() - claim.at,
      sinceRenewal: session.rest.now() - claim.editedAt,
      blocked: why ? `#${thread.item.number} has become blocked. ${why}` : null,
    };
  } catch (error) {
    // The issue was deleted or transferred, or a takeover crossed the renewal.
    const lost = error instanceof UserError && (error.code === "not-found" || error.code === "not-your-claim");
    if (!lost) throw error;
    return { how: "lost", message: error.text };
  }
}

/** Reads the claims with no check of their authors, which saves requests. Any doubt leads to a full `check`. */
async function quickCheck(
  session: TaskSession,
  { task, agent }: KeptClaim,
  withIssue: boolean,
): Promise<LastLook & { isUnrivalled: boolean; overrulesHold: boolean }> {
  const number = numbersOf(task)[0]!;
  const id = toId(locate(session.context).repo, number);
  const comments = await session.rest.comments(id).catch((error: unknown) => {
    if (!(error instanceof UserError) || error.code !== "no-repository") throw error;
    return [];
  });
  const entries = comments.flatMap((comment) => readEntry(comment, number) ?? []);
  const ledger = readLedger(entries, [], session.rest.now());
  const ownership = ownershipOf(ledger, agent);
  return {
    isUnrivalled: ownership.is === "holder" && ledger.voided.length === 0,
    // A claim that was forced on a held task lasts until its renewal is due.
    overrulesHold: ownership.is === "holder" && ownership.claim.duringHold === true,
    comments: JSON.stringify(comments),
    issue: withIssue ? await session.rest.glance(id) : undefined,
  };
}

/** Times are in milliseconds. */
interface Schedule {
  renewals: number;
  lease: number;
  age: number;
  sinceRenewal: number;
}

function findClaim(context: Context, { task, agent }: KeptClaim): Promise<Schedule | null> {
  return withTaskSession(
    context,
    async (session) => {
      const ownership = ownershipOf((await session.readComments(task)).work.ledger, agent);
      if (ownership.is !== "holder") return null;
      const { lease, at, editedAt, renewals } = ownership.claim;
      return { lease, renewals, age: session.rest.now() - at, sinceRenewal: session.rest.now() - editedAt };
    },
    "work",
  );
}
