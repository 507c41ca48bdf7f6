import * as z from "zod/mini";
import { UserError } from "../../core/model/user-error.ts";
import type { Login, Time } from "../../core/model/item.ts";
import { freshView, withEngine } from "../../engine/session/open-engine.ts";
import { isLive, type Context } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { compareLists, compareQueues, compareSettings, type TaskChange } from "./compare.ts";
import { describeAge, Journal, pastMeta, viewOf } from "../../engine/session/past/past-view.ts";
import { writeTime } from "../../engine/session/past/write-time.ts";

export interface Diff {
  from: { at: string; syncedAt: string };
  to: Diff["from"];
  tasks: TaskChange[];
  /** The names of the settings that differ. */
  settings: string[];
  insiders: { added: Login[]; removed: Login[] };
}

const time = z.string('a time, such as 2:30 or "3h ago"');

export const diff = verb(z.object({ from: time, to: z.optional(time) }), async (context, typed): Promise<Diff> => {
  let journal = new Journal(context);
  const from = journal.timeOf(typed.from);
  const earlier = journal.at(from);
  let to = typed.to === undefined ? journal.now : journal.timeOf(typed.to);
  if (to < from) {
    throw new UserError("bad-usage", `${writeTime(to)} is before ${writeTime(from)}. Give the earlier time first.`);
  }
  if (typed.to === undefined && isLive(context)) {
    const now = await syncNow(context);
    journal = new Journal(context);
    // By GitHub's clock, as leases are, but never short of what this very sync recorded.
    to = Math.max(now, from, ...journal.files.map(({ ends }) => ends));
  }
  const later = journal.at(to, from);
  context.notice?.(`From ${describeAge(earlier.moment, from)}`);
  context.notice?.(`To ${describeAge(later.moment, to)}`);

  const [before, after] = [viewOf(earlier, from), viewOf(later, to)];
  const { departed } = later.rows;
  const withDeparted = departed.size > 0 ? viewOf(later, to, departed.values()) : after;
  const [old, now] = [pastMeta(earlier, from), pastMeta(later, to)];
  return {
    from: { at: new Date(from).toISOString(), syncedAt: new Date(before.syncedAt).toISOString() },
    to: { at: new Date(to).toISOString(), syncedAt: new Date(after.syncedAt).toISOString() },
    tasks: compareQueues(before.queue, after.queue, withDeparted.queue),
    settings: compareSettings(old.settings, now.settings),
    // A token that may not list them tells nothing of who came or went.
    insiders: old.insiders && now.insiders ? compareLists(old.insiders, now.insiders) : { added: [], removed: [] },
  };
});

function syncNow(context: Context): Promise<Time> {
  return withEngine(context, async (engine) => (await freshView(engine)).queue.snapshot.now);
}
