// Steers agents that look for work at the same moment apart. Who holds a task is decided by that task's own thread.
import { randomInt } from "node:crypto";
import type { ClaimEntry, LedgerEntry } from "../../core/graph/record/entry.ts";
import { toId, type Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import { SECOND } from "../../core/model/time.ts";
import { readLedger } from "../../core/graph/record/ledger.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { entryReader } from "../sync/interpret/read-work.ts";
import { readEntry } from "../../core/text/record/comments.ts";
import type { TaskSession } from "../session/task-session.ts";
import type { Offer } from "../session/task-reader.ts";
import { ORPHAN_TIME } from "./reservation.ts";
import { append } from "../../core/graph/structures/append.ts";

export interface Contest {
  /** The claims that were just made or renewed, by their tasks' numbers. */
  taken: Map<number, Pick<ClaimEntry, "dispatched">>;
  /** When each task was last claimed, if that was a moment ago, whether or not that claim has ended. */
  claimedAt: Map<number, Time>;
}

export const noContest = (): Contest => ({ taken: new Map(), claimedAt: new Map() });

/** One request, for the repository's newest comments. */
export async function readContest(session: TaskSession, queue: Queue | null): Promise<Contest> {
  const recent = await session.rest.recentComments(session.rest.now() - ORPHAN_TIME);
  const marked = recent.filter(({ number, comment }) => readEntry(comment, number) !== null);
  const repoInfo = await session.repoInfo(marked.map(({ comment }) => comment));
  const entryOf = entryReader(repoInfo);
  const byTask = new Map<number, LedgerEntry[]>();
  for (const { number, comment } of marked) {
    const entry = entryOf(comment, { number, private: repoInfo.private });
    if (entry) append(byTask, number, entry);
  }

  const contest = noContest();
  for (const [number, entries] of byTask) {
    const { claim, ending } = readLedger(entries, [], session.rest.now()).turns.at(-1) ?? {};
    if (!claim) continue;
    contest.claimedAt.set(number, claim.at);
    // The queue is believed about a claim that it knows, since closing and review end a claim without a comment.
    const known = queue?.facts(toId(repoInfo.repo, number))?.work.ledger.turns.some(({ id }) => id === claim.id);
    if (!ending && !known) contest.taken.set(number, claim);
  }
  return contest;
}

/** Each loss makes the stretch of the list that a loser picks from this many times as long. */
const SPREAD = 4;
/** Others that spend this much of the login's quota between two requests are taken for a crowd of claimants. */
const CROWD = 8;
const WIDEST_CROWD = 128;

/** About how many agents are looking for work on this login at the same moment. 0 if they are few. */
export function crowdAround({ rest }: TaskSession): number {
  return rest.spentByOthers() < CROWD ? 0 : Math.min(rest.spentByOthers(), WIDEST_CROWD);
}

/** A random pause, so that those who arrived or lost together do not all choose at once. */
export function stagger(crowd: number): number {
  return randomInt(Math.min(2 + crowd, 20) * SECOND);
}

/** The best task, or after `losses` a random one near the top. It never passes over a task of higher priority. */
export function jump(free: readonly Id[], losses: number, crowd: number, { queue, priorities }: Offer): Id {
  const priority = (id: Id): number | undefined => queue?.verdict(id)?.priority ?? priorities?.get(id);
  const width = losses === 0 ? 1 : Math.max(SPREAD ** losses, SPREAD * crowd);
  const near = free.slice(0, width).filter((id) => priority(id) === priority(free[0]!));
  return near[randomInt(near.length)]!;
}
