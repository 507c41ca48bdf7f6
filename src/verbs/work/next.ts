import { UserError } from "../../core/model/user-error.ts";
import { unlessFailure } from "../../adapters/github/github.ts";
import { splitId, type Id } from "../../core/model/id.ts";
import { lacksNeedsHuman, type Queue } from "../../core/graph/queue.ts";
import type { Task } from "../../core/model/task.ts";
import { SECOND } from "../../core/model/time.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { isLive, type Context } from "../../engine/session/context.ts";
import { warnOfOverlaps } from "../../engine/session/work-under-way.ts";
import { keepApart } from "../planning/keep-apart.ts";
import { withTaskSession, type TaskSession, type TaskView } from "../../engine/session/task-session.ts";
import type { Offer } from "../../engine/session/task-reader.ts";
import { isFiltered, type Filter } from "../../engine/session/task-filter.ts";
import { verb } from "../declare/verb.ts";
import { whoAmI, type Author } from "../../engine/claims/author.ts";
import { Candidates } from "../../engine/claims/candidates.ts";
import { crowdAround, jump, noContest, readContest, stagger, type Contest } from "../../engine/claims/contest.ts";
import { readTaskAndThread, afterWrite, taskOf, withAuthor } from "../../engine/claims/refresh-task.ts";
import { moveOwnLabels } from "../../engine/claims/own-labels.ts";
import { bid } from "../../engine/claims/protocol.ts";
import { pauseBefore, seenTaken, type RivalReservation } from "../../engine/claims/reservation.ts";
import { withView } from "../../engine/session/with-view.ts";
import { selectOffered } from "../../engine/session/select.ts";
import { flag, agentField, filterFields, SOURCES, described } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";
import { call, say, type Text } from "../../core/model/message.ts";
import { whereTheRestAre } from "../../core/briefing/state-counts.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import { counted, dated, listed } from "../../core/model/wording.ts";

const MOST_FLAGGED = 5;

export const next = verb({
  summary: "find the best ready task, or claim it",
  effect: "adds",
  preapproved: true,
  sources: SOURCES,
  severalRepos: true,
  tools: ["claim"],
  needsAgent: true,
  input: { claim: described(flag, "claim it: no other agent gets the same one"), agent: agentField, ...filterFields },
  output: out.task,
  run: async (context, { claim, agent, ...filter }) => {
    if (claim) {
      return withAuthor(
        context,
        agent,
        async (session, author) => {
          const view = await claimBest(session, filter, author);
          // With the whole queue, the choice of the task has seen to that.
          if (session.isNearby) await warnOfOverlaps(session, view);
          return taskOf(view);
        },
        "claim",
      );
    }
    const name = (): string => whoAmI(context, agent).agent;
    return isLive(context)
      ? withTaskSession(context, (session) => firstReady(session, filter, name))
      : firstStored(context, filter, name);
  },
});

/** Gives those of the tasks on offer that a caller would take. */
export type Narrow = (offer: Offer, session: TaskSession) => Promise<Id[]>;

/** Claims the best ready task that fits the filter. */
export async function claimBest(
  session: TaskSession,
  filter: Filter,
  author: Author,
  narrow?: Narrow,
): Promise<TaskView> {
  const offered = await session.offered(filter);
  const { ids, queue, priorities } = offered;
  await flagExhausted(session, queue);
  const offer = { ...offered, ids: narrow ? await narrow(offered, session) : ids };
  const candidates = new Candidates(offer, () => author.agent);
  const view = await claimAmong(session, offer, candidates, author);
  if (view) return view;
  if (!priorities) throw nothingReady(filter, queue, candidates);
  // A task may have become ready since the queue was published.
  session.widen();
  return claimBest(session, filter, author, narrow);
}

async function firstReady(session: TaskSession, filter: Filter, agent: () => string): Promise<Task> {
  const offer = await session.offered(filter);
  const arrange = await keepApart(offer, session);
  const candidates = new Candidates(offer, agent);
  for (;;) {
    const order = arrange(candidates.choices());
    const [id] = order.ids;
    if (id === undefined) throw nothingReady(filter, offer.queue, candidates);
    candidates.remove(id);
    const view = await unlessGone(session.readTask(id));
    if (!view || !candidates.admits(view)) continue;
    order.warn(id, session.notice);
    return taskOf(view);
  }
}

function firstStored(context: Context, filter: Filter, agent: () => string): Promise<Task> {
  return withView(context, [], async (view) => {
    const offer = { ids: selectOffered(view, filter), queue: view.queue };
    const candidates = new Candidates(offer, agent);
    const order = (await keepApart(offer))(candidates.choices());
    const [id] = order.ids;
    if (id === undefined) throw nothingReady(filter, view.queue, candidates);
    order.warn(id, context.notice);
    return toTask(view.queue, id);
  });
}

/**
 * Claims the first task on offer that is still free, and clear of work under way if any is. With `enough` it looks at
 * others' new claims before each try, and gives up once that says so.
 */
export function claimNext(
  session: TaskSession,
  offer: Offer,
  author: Author,
  enough?: (contest: Contest) => boolean,
): Promise<TaskView | undefined> {
  return claimAmong(session, offer, new Candidates(offer, () => author.agent), author, enough);
}

/** Agents that arrive together all try the same task, and those that lose it jump down the list. */
async function claimAmong(
  session: TaskSession,
  offer: Offer,
  candidates: Candidates,
  author: Author,
  enough?: (contest: Contest) => boolean,
): Promise<TaskView | undefined> {
  const arrange = await keepApart(offer, session);
  const numberOf = (id: Id): number => splitId(id)!.number;
  /** Another agent on this login has reserved these, and its claims have yet to show. */
  const reserved = new Map<Id, RivalReservation>();
  const crowdNow = (): number => (enough ? 0 : crowdAround(session));
  // Writes are scarce, so a crowd spreads out in time, and each of them looks before it reacts.
  if (crowdNow() > 0) await session.sleep(stagger(crowdNow()));
  for (let tries = 0, losses = 0, waits = 0; candidates.choices().length + reserved.size > 0;) {
    const crowd = crowdNow();
    // An offer has just been read, so the first try needs no look at newer claims.
    const contest = tries > 0 || crowd > 0 || enough ? await readContest(session, offer.queue) : noContest();
    for (const [id, { since, until }] of reserved) {
      if (until <= session.rest.now() || (contest.claimedAt.get(numberOf(id)) ?? 0) >= since) {
        reserved.delete(id);
        candidates.restore(id);
      } else contest.taken.set(numberOf(id), { dispatched: author.dispatched });
    }
    if (enough?.(contest)) return undefined;
    const free = candidates.choices((id) => !contest.taken.has(numberOf(id)));
    const order = arrange(free, [...contest.taken.keys()]);
    if (order.ids.length === 0) {
      if (reserved.size === 0) return undefined;
      session.progress("Waiting for other agents to finish claiming");
      const soonest = Math.min(...Array.from(reserved.values(), ({ until }) => until));
      await session.sleep(pauseBefore(session, soonest, waits++));
      continue;
    }

    // With `enough`, rivals must try the same task, or each could take one when only one more claim is wanted.
    const isBeaten = crowd > 0 && contest.taken.size > 0;
    const id = jump(order.ids, enough ? 0 : losses + Number(isBeaten), crowd, offer);
    candidates.remove(id);
    tries++;
    const view = await unlessGone(readTaskAndThread(session, id));
    if (!view || !candidates.admits(view)) continue;
    const taken = losses + crowdNow() > 0 ? await seenTaken(session, view.thread) : null;
    // A locked task that this token may not comment on must not hide the ones behind it.
    const tolerated = view.thread.item.locked ? (["forbidden"] as const) : [];
    const outcome = taken ?? (await unlessFailure(bid(session, view.thread, view, author), ...tolerated));
    if (outcome?.is === "won") {
      order.warn(id, session.notice);
      return afterWrite(session, view.thread);
    }
    if (!outcome) continue;
    if (outcome.is === "taken") reserved.set(id, outcome);
    losses++;
    await session.sleep(stagger(crowdNow()));
  }
  return undefined;
}

/** Labels tasks whose attempts are used up. A lapse is no event, so the label would else wait for a scheduled run. */
async function flagExhausted(session: TaskSession, queue: Queue | null): Promise<void> {
  for (const verdict of queue?.verdicts.filter(lacksNeedsHuman).slice(0, MOST_FLAGGED) ?? []) {
    await moveOwnLabels(session, { verdict, queue: queue! });
  }
}

async function unlessGone<T>(reading: Promise<T>): Promise<T | null> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof UserError && error.code === "not-found") return null;
    throw error;
  }
}

const SEE_PRIME = say`${call("prime")} says what the rest wait on.`;

/** `queue` is null where tasks were found by their labels alone. */
function nothingReady(filter: Filter, queue: Queue | null, { resting, withheld }: Candidates): UserError {
  const namesOf = (ids: Id[]): string => listed(ids, (id) => (queue ? plainNamer(queue)(id) : id));
  if (resting.size > 0) {
    const names = namesOf([...resting.keys()]);
    const until = dated([...resting.values()].reduce((soonest, time) => Math.min(soonest, time)));
    const rests =
      resting.size === 1 ? `rests after a failed attempt, until` : `rest after failed attempts, the first until`;
    return new UserError(
      "nothing-ready",
      `No task can be handed out now. ${names} ${rests} ${until} (claims.cool-down).`,
    );
  }
  if (withheld.size > 0) {
    const why = [...withheld.values()].includes("review-limit")
      ? "As many tasks await review as review-limit allows. Review one, or claim a task by its number."
      : `What is ready is for a person (claims.skip-labels): ${namesOf([...withheld.keys()])}.`;
    return new UserError("nothing-ready", `No task can be handed out now. ${why}`);
  }
  const message = isFiltered(filter)
    ? say`No task that fits these filters is ready. ${SEE_PRIME}`
    : say`No task is ready. ${explain(queue)}`;
  return new UserError("nothing-ready", message);
}

function explain(queue: Queue | null): Text {
  // What was ready when the queue was read has gone to other agents since, so its counts are out of date.
  if (!queue || queue.ready.length > 0) return SEE_PRIME;
  const fresh = queue.verdicts.filter(({ settling }) => settling);
  if (fresh.length > 0) {
    const first = fresh.reduce((soonest, { facts }) => Math.min(soonest, facts.settlesAt!), Infinity);
    const wait = counted(Math.ceil((first - queue.snapshot.now) / SECOND), "second");
    const names = listed(fresh, ({ id }) => plainNamer(queue)(id));
    return `${names} ${fresh.length === 1 ? "is" : "are"} new, and links may still be coming. Try again in ${wait}.`;
  }
  const rest = whereTheRestAre(queue);
  return rest === null ? "There is no open task." : say`${rest} ${call("prime")} says what they wait on.`;
}
