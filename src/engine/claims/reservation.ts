// The test-and-set in front of a claim. GitHub answers an account's first reaction of a kind with 201 and every other
// with 200, so of the agents on one login only one goes on to post, however late comments are listed.
import { asUserError } from "../../core/model/user-error.ts";
import { isFailure, type ReactionSubject } from "../../adapters/github/github.ts";
import type { Time } from "../../core/model/item.ts";
import { MINUTE, SECOND } from "../../core/model/time.ts";
import type { TaskSession } from "../session/task-session.ts";
import type { Thread } from "./thread.ts";

/** The reactions that read as no opinion, in the order in which they are tried. */
const KINDS = ["eyes", "rocket", "hooray"] as const;
/** A reaction with no claim after this long is a person's, or that of an agent that was killed. */
export const ORPHAN_TIME = 2 * MINUTE;
/** A post that begins within this time of its reaction has landed, and is listed, before `ORPHAN_TIME` is over. */
const POSTING_TIME = 30 * SECOND;
/** Near `ORPHAN_TIME` a rival may have passed the reaction over, and taking it back would let a third agent in. */
const CANCELLING_TIME = 100 * SECOND;

type Reservation =
  /** The claim must be sent by `postBy`. `passedOver` says that an older reaction was in the way. */
  | { is: "ours"; postBy: Time; passedOver: boolean; cancel: () => Promise<void> }
  | RivalReservation
  /** The issue is locked, reactions are refused, or the kinds have run out. The order of comments alone decides. */
  | { is: "unavailable" };

/**
 * Another agent on this login reacted at `since`, or may have while a rate limit kept this one waiting. If no claim
 * shows, the task can be tried again at `until`.
 */
export interface RivalReservation {
  is: "taken";
  since: Time;
  until: Time;
}

/** Reserves the next claim on a thread: by a reaction on the last claim's comment, or on the issue if it has none. */
export async function reserve(session: TaskSession, thread: Thread): Promise<Reservation> {
  if (thread.item.locked) return { is: "unavailable" };
  const subject = subjectOf(thread);
  try {
    for (const kind of KINDS) {
      const { id, at, isNew } = await session.rest.addReaction(subject, kind);
      const cancel = (): Promise<void> => takeBack(session, subject, id, at);
      if (isNew)
        return { is: "ours", postBy: session.rest.now() + POSTING_TIME, passedOver: kind !== KINDS[0], cancel };
      // The reaction is an orphan only if the thread was read after `ORPHAN_TIME` and showed no claim.
      if (thread.readAt < at + ORPHAN_TIME) return { is: "taken", since: at, until: at + ORPHAN_TIME };
    }
  } catch (error) {
    if (isFailure(error, "limited") && (await session.rest.waitOut(error))) {
      return { is: "taken", since: thread.readAt, until: session.rest.now() };
    }
    if (!isFailure(error, "forbidden", "refused", "not-found")) throw error;
    // The last claim's comment may just have been deleted.
    await thread.read();
    if (subjectOf(thread).comment !== subject.comment) return reserve(session, thread);
  }
  return { is: "unavailable" };
}

/** Looks for a rival's reaction with a read. In a crowd that saves writes, of which GitHub allows only 80 a minute. */
export async function seenTaken(session: TaskSession, thread: Thread): Promise<RivalReservation | null> {
  const reactions = await session.rest.reactions(subjectOf(thread), KINDS[0]).catch((error: unknown) => {
    if (!isFailure(error, "forbidden", "refused", "not-found")) throw error;
    return [];
  });
  const rival = reactions.find(({ by, at }) => thread.readAt < at + ORPHAN_TIME && thread.isInsider(by));
  return rival ? { is: "taken", since: rival.at, until: rival.at + ORPHAN_TIME } : null;
}

/** Reads the thread until it shows a new claim, or until the reaction counts as an orphan. */
export async function awaitRival(session: TaskSession, thread: Thread, { until }: RivalReservation): Promise<void> {
  const last = thread.ledger.turns.at(-1)?.id;
  session.progress(`Waiting to see whether another agent has claimed #${thread.item.number}`);
  for (let waits = 0; thread.readAt < until && thread.ledger.turns.at(-1)?.id === last; waits++) {
    await session.sleep(pauseBefore(session, until, waits));
    await thread.read();
  }
}

/** The pause after `waits` looks for a rival's claim. It grows, and ends no later than `until`. */
export function pauseBefore(session: TaskSession, until: Time, waits: number): number {
  return Math.max(SECOND, Math.min(2 ** waits * SECOND, 15 * SECOND, until - session.rest.now()));
}

function subjectOf({ item, ledger }: Thread): ReactionSubject {
  return { issue: item.id, comment: ledger.turns.findLast(({ claim }) => claim)?.id };
}

/** Removes the reaction, which only spares the next agent a wait, so it may fail. */
async function takeBack(session: TaskSession, subject: ReactionSubject, id: number, at: Time): Promise<void> {
  if (session.rest.now() > at + CANCELLING_TIME) return;
  await session.rest.removeReaction(subject, id).catch(asUserError);
}
