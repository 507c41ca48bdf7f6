// How an attempt ends, for whatever keeps a claim: `run`, the hooks or a dispatched job.
import { createHash } from "node:crypto";
import type { Item } from "../../core/model/item.ts";
import type { Task } from "../../core/model/task.ts";
import { asUserError } from "../../core/model/user-error.ts";
import type { ClaimContent, RecordKind, Spent } from "../../core/graph/record/entry.ts";
import { leaseEnd } from "../../core/graph/record/ledger.ts";
import { checkoutDigest } from "../../adapters/host/git/checkout.ts";
import { SECOND } from "../../core/model/time.ts";
import { withTaskSession, type TaskSession, type TaskView } from "../session/task-session.ts";
import type { Context } from "../session/context.ts";
import { addRecord } from "./post-record.ts";
import { authorAt } from "./author.ts";
import { claimStatus, type ClaimEnd } from "./claim-status.ts";
import { readTaskAndThread, afterWrite, taskOf } from "./refresh-task.ts";
import type { KeptClaim } from "./keeper.ts";
import type { Thread } from "./thread.ts";
import { keepingText } from "../session/unsent-text.ts";

/** Only `failed` and `timed-out` count against `claims.attempts`. */
export type AttemptEnding = "finished" | "handed-off" | "asked" | "limited" | "held" | "lost" | "timed-out" | "failed";

export const isFailed = (ending: AttemptEnding): boolean => ending === "failed" || ending === "timed-out";

/**
 * Why the agent stopped. `interrupted` is by anything but its own choice or fault, and `limit` is its client's. A
 * `broken` client could not begin work. A dispatched job's post step cannot tell, so there it is `unknown`.
 */
export type AgentExit = "success" | "error" | "timeout" | "interrupted" | "limit" | "broken" | "unknown";

interface AttemptFacts {
  /** Null while the agent holds the claim and may go on, or if GitHub could not be asked. */
  claimEnd: Pick<ClaimEnd, "how" | "failed" | "asked"> | null;
  exit: AgentExit;
  /** False only if the attempt is known to have changed nothing. */
  changed: boolean;
  /** The task has become blocked or was split up, so the agent could not have finished it. */
  waits?: boolean;
}

/** What became of the claim comes first: an agent that was stopped for it exits with an error too. */
export function attemptEnding({ claimEnd, exit, changed, waits }: AttemptFacts): AttemptEnding {
  if (claimEnd && claimEnd.how !== "given-up") return claimEnd.how;
  if (claimEnd?.asked) return "asked";
  if (claimEnd?.failed) return exit === "timeout" ? "timed-out" : "failed";
  if (exit === "limit") return "limited";
  if (claimEnd || exit === "interrupted" || exit === "broken") return "handed-off";
  if (exit === "timeout") return "timed-out";
  if (exit === "unknown") return waits ? "handed-off" : "failed";
  return exit === "error" || !changed ? "failed" : "handed-off";
}

/** Digests of what an attempt started from. `checkout` is undefined outside a clone. */
export interface Baseline {
  checkout: string | undefined;
  body: string;
}

export function bodyDigest({ body }: Item): string {
  return createHash("sha256").update(body).digest("hex");
}

export interface AttemptEnd extends KeptClaim {
  exit: AgentExit;
  /** The handoff, in readyq's own words. */
  text: (ending: AttemptEnding) => string;
  /** Without it, the attempt is taken to have changed something. */
  baseline?: Baseline;
  /** The agent may have opened a pull request a moment ago, so one is waited for. */
  expectsPull?: boolean;
  /** For the record in the claim. Without it, that has the time for which the claim stood, and its session's client. */
  spent?: Spent;
}

export interface AttemptResult {
  ending: AttemptEnding;
  /** `finished` is closed or in review. `ended` means that the claim was over already, so nothing was posted. */
  outcome: "finished" | "ended" | "handed-off";
  task: Task;
}

/** A pull request that the agent opened as its last act may take this long to reach GitHub's lists. */
const LISTING_TIME = 6 * SECOND;
/** An edit is dated when it reaches GitHub. */
const EDIT_SECONDS = 10;

/** Looks at the claim a last time for an agent that has gone, and hands off if the agent still has it. */
export async function endAttempt(context: Context, leaving: AttemptEnd): Promise<AttemptResult> {
  const over = leaving.expectsPull
    ? await withTaskSession(context, (session) => overOrWait(session, leaving), "work")
    : null;
  // A new session, since one that has just synced would not look for a new pull request again.
  return over ?? withTaskSession(context, (session) => handOffIfHolding(session, leaving));
}

async function overOrWait(session: TaskSession, leaving: AttemptEnd): Promise<AttemptResult | null> {
  const { left, thread } = await judge(session, leaving);
  if (left.outcome !== "handed-off") return recordAttempt(session, thread, leaving, left).then(() => left);
  await session.sleep(LISTING_TIME);
  return null;
}

async function handOffIfHolding(session: TaskSession, leaving: AttemptEnd): Promise<AttemptResult> {
  const { left, thread } = await judge(session, leaving);
  // First, so that whoever sees the handoff can tell whether the attempt was cut short.
  await recordAttempt(session, thread, leaving, left);
  if (left.outcome !== "handed-off") return left;
  const text = session.rest.secrets.mask(leaving.text(left.ending));
  // A release leaves the last handoff standing.
  const kind: RecordKind = leaving.exit === "broken" ? "release" : "handoff";
  const handoff = { kind, text, automatic: true as const, ...(isFailed(left.ending) && { failed: true as const }) };
  await keepingText(session.context, `${leaving.task}-handoff`, text, () =>
    addRecord(session, thread, authorAt(session.context, leaving.agent), handoff),
  );
  return { ...left, task: taskOf(await afterWrite(session, thread)) };
}

/** A failure is only a notice, since the record decides nothing about the claim. */
async function recordAttempt(
  session: TaskSession,
  thread: Thread,
  { agent, exit, spent }: AttemptEnd,
  { ending }: AttemptResult,
): Promise<void> {
  const turn = thread.ledger.turns.findLast(({ claim }) => claim?.agent === agent);
  const isOutdone = thread.ledger.voided.some((claim) => claim.agent === agent && claim.id > (turn?.id ?? 0));
  if (!turn?.claim || isOutdone || turn.claim.attempt) return;
  const isOpen = !turn.ending || turn.ending.how === "lapsed";
  // The edit would date a lapse that stands anew, and the rest after it too.
  if (isOpen && ending === "lost") return;
  const wasCutShort = exit === "interrupted" || exit === "limit" || exit === "broken";
  const stood = (isOpen ? session.rest.now() : turn.ending!.at) - turn.claim.at;
  const known = spent ?? { client: turn.claim.session?.client, seconds: Math.max(0, Math.round(stood / SECOND)) };
  const changes: Partial<ClaimContent> = {
    attempt: { ending, ...(wasCutShort && { interrupted: true }), ...known },
    // A lease counts from the last edit, so it is cut to what was left of it.
    lease: Math.max(1, Math.floor((leaseEnd(turn.claim) - session.rest.now()) / SECOND) - EDIT_SECONDS) * SECOND,
    ...(isOpen && ending === "finished" && { ended: "review" }),
  };
  await thread.reviseClaim(turn.id, changes).catch((error: unknown) => {
    session.notice(`The attempt could not be recorded on #${thread.item.number}. ${asUserError(error).message}`);
  });
}

async function judge(
  session: TaskSession,
  { task, agent, exit, baseline }: AttemptEnd,
): Promise<{ thread: Thread; left: AttemptResult }> {
  const { thread, ...view } = await readTaskAndThread(session, task);
  const status = claimStatus(view, thread.ledger, agent);
  const changed = status.how !== "holding" || !baseline || hasChanged(session.context, view, status.claim.id, baseline);
  const { verdict, queue } = view;
  const waits =
    verdict.state === "blocked" || queue.children(verdict.id).some((id) => queue.facts(id)?.item.status === "open");
  const ending = attemptEnding({ claimEnd: status.how === "holding" ? null : status, exit, changed, waits });
  const holds = status.how === "holding" || status.how === "held";
  const outcome = holds ? "handed-off" : ending === "finished" ? "finished" : "ended";
  return { thread, left: { ending, outcome, task: taskOf(view) } };
}

/** A record, a draft pull request, a new blocker or child, an edit of the description, or any work in git. */
function hasChanged({ env, cwd }: Context, { verdict, queue }: TaskView, claim: number, baseline: Baseline): boolean {
  const { item, work } = verdict.facts;
  const since = work.ledger.turns.at(-1)!.claim!.at;
  return (
    work.ledger.records.some((record) => record.claim === claim) ||
    queue.closers(verdict.id).some(({ id }) => queue.facts(id)!.item.updatedAt >= since) ||
    verdict.state === "blocked" ||
    queue.children(verdict.id).some((id) => (queue.facts(id)?.item.createdAt ?? 0) >= since) ||
    bodyDigest(item) !== baseline.body ||
    baseline.checkout === undefined ||
    checkoutDigest(env, cwd) !== baseline.checkout
  );
}
