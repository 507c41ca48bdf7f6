import * as z from "zod/mini";
import { UserError } from "../../core/model/user-error.ts";
import type { Time } from "../../core/model/item.ts";
import { freshView, withEngine } from "../../engine/session/open-engine.ts";
import { isLive, type Context } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { compareLists, compareQueues, compareSettings, listChange, taskChange } from "./compare.ts";
import { describeAge, Journal, pastMeta, viewOf } from "../../engine/session/past/past-view.ts";
import * as out from "../declare/outputs.ts";
import { writeTime } from "../../engine/session/past/typed-time.ts";
import { described } from "../declare/inputs.ts";

const moment = z.object({ at: out.time, syncedAt: out.time });

const difference = out.object("Diff", {
  from: moment,
  to: moment,
  tasks: z.array(taskChange),
  settings: out.noted(out.texts, "The names of the settings that differ."),
  insiders: listChange,
});
export type Diff = z.output<typeof difference>;

const time = z.string('a time, such as 2:30 or "3h ago"');

export const diff = verb({
  summary: "show how the queue changed between two times",
  effect: "reads",
  sources: { offline: { type: "flag", about: "do not sync first" } },
  absentFrom: ["mcp", "http"],
  input: {
    from: described(time, 'a time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601', { positional: true }),
    to: described(z.optional(time), "a later one (default: now)", { positional: true }),
  },
  output: difference,
  run: async (context, typed): Promise<Diff> => {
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
  },
});

function syncNow(context: Context): Promise<Time> {
  return withEngine(context, async (engine) => (await freshView(engine)).queue.snapshot.now);
}
