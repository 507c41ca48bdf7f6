// What a delivery needs to know from GitHub: whether the task is still the agent's, and which branch its work goes on.
import { contains } from "../../adapters/host/git/commits.ts";
import type { Remotes } from "../../adapters/host/git/remote.ts";
import { titleOf } from "../../core/graph/reasons/disclose.ts";
import { startOf, type Start } from "../../core/graph/record/start.ts";
import { turnBehind } from "../../core/graph/states/rework.ts";
import type { Item, Time } from "../../core/model/item.ts";
import type { Secrets } from "../../core/model/secrets.ts";
import { claimStatus } from "../../engine/claims/claim-status.ts";
import type { KeptClaim } from "../../engine/claims/keeper.ts";
import { readTaskAndThread } from "../../engine/claims/refresh-task.ts";
import type { Context } from "../../engine/session/context.ts";
import { withTaskSession, type TaskSession } from "../../engine/session/task-session.ts";
import { isShared, pullFrom } from "./branches.ts";
import { Stop } from "./problem.ts";
import { inertTitle } from "./pull-request.ts";

export interface OwnTask {
  number: number;
  title: string;
  start: Start;
  /**
   * The most that may come of the work. A task that is in review gets an update of its pull request, one that is on hold
   * or handed off a draft, and a closed one a push. If another agent has taken it since the handoff, the work is saved.
   */
  allows: "ready" | "update" | "draft" | "push" | "save";
  claimedAt: Time;
  /** The open pull requests that agents have opened for it. */
  pulls: NonNullable<Item["pull"]>[];
  /** Whether a pull request is known to be another task's. */
  isForeign: (pull: Item) => boolean;
  stacks: boolean;
  secrets: Secrets;
}

/** Stops the delivery if the task is somebody else's by now. */
export function readOwnTask(context: Context, kept: KeptClaim): Promise<OwnTask> {
  return withTaskSession(context, (session) => readIn(session, kept), "work");
}

async function readIn(session: TaskSession, { task, agent }: KeptClaim): Promise<OwnTask> {
  const { thread, queue, verdict } = await readTaskAndThread(session, task);
  const { how } = claimStatus({ queue, verdict }, thread.ledger, agent);
  const turns = thread.ledger.turns.filter(({ ending }) => ending?.how !== "withdrawn");
  const own = turns.findLast((turn) => turn.claim?.agent === agent);
  const [claim, isFollowed] = [own?.claim, own !== turns.at(-1)];
  // An agent's own handoff frees the task before its command has ended, and so before its work is pushed.
  if (how === "lost" || !claim || (isFollowed && own!.ending?.how !== "handed-off"))
    throw new Stop({
      text: "The claim is no longer this agent's, so nothing was pushed. The work is where the agent ran.",
    });

  const { item } = verdict.facts;
  const { secrets } = session.rest;
  const goesOn = how === "holding" && verdict.state !== "blocked";
  // A pull request to the default branch would offer the work below it too.
  const hasLostBase = verdict.state === "blocked" && claim.base !== undefined;
  const offers = how === "finished" ? "update" : goesOn ? "ready" : "draft";
  const closers = queue.closers(verdict.id).map(({ id }) => queue.facts(id)!.item);
  return {
    number: item.number!,
    title: secrets.mask(inertTitle(titleOf(queue, verdict.id), item.number!)),
    start: startOf(queue, verdict),
    allows: isFollowed ? "save" : verdict.state === "closed" || hasLostBase ? "push" : offers,
    claimedAt: claim.at,
    pulls: closers.flatMap((one) => (one.pull?.fork === false && turnBehind(one, item, thread.ledger) ? one.pull : [])),
    isForeign: ({ id }) => queue.closes(id).length > 0 && !queue.closes(id).includes(verdict.id),
    stacks: queue.snapshot.settings.pullRequests.stack > 0,
    secrets,
  };
}

export interface Target {
  branch: string;
  /** Its pull request, if that is open or was closed during this claim. */
  pull?: Item;
}

/**
 * The work goes on the branch that the agent was `given`, unless it already has a pull request from another: the one
 * under rework, or one that an agent has opened. Any other branch that the agent has moved to may be somebody else's.
 */
export async function chooseTarget(
  context: Context,
  { start, pulls, claimedAt, isForeign }: OwnTask,
  remotes: Remotes,
  { given, current }: { given: string; current: string | null },
): Promise<Target> {
  const offered = start.isRework ? [start.branch!] : [];
  for (const { branch, head } of pulls) if (await contains(context, "HEAD", head)) offered.push(branch);
  const movedTo = current !== null && remotes.target.heads.has(current) ? [current] : [];

  for (const branch of new Set([...offered, ...movedTo, given, start.own])) {
    if (isShared(branch, start, remotes)) continue;
    const last = await pullFrom(context, remotes, branch);
    const pull = (last?.closedAt ?? Infinity) >= claimedAt ? last : undefined;
    if (pull && isForeign(pull) && branch !== start.own) continue;
    if ([...offered, given, start.own].includes(branch) || (pull && pull.createdAt >= claimedAt))
      return { branch, pull };
  }
  throw new Stop({ text: `${start.own} is a branch that readyq never pushes to, so nothing was pushed.` });
}

/** Whether finished work may be up for review. */
export function mayBeReady({ allows, start }: OwnTask, pull: Item | undefined): boolean {
  // Rework begins only on a pull request that is ready, so somebody has made this one a draft to hold it back.
  if (start.isRework && pull?.pull!.draft) return false;
  return allows === "ready" || (allows === "update" && pull !== undefined);
}
