import { t as UserError } from "./user-error.js";
import { i as withEngine, t as freshView } from "./open-engine.js";
import { r as isLive } from "./context.js";
import { Dt as array, Jn as string, Mn as object, Pn as optional } from "./schemas2.js";
import { i as verb } from "./verb.js";
import { a as taskChange, i as listChange, n as compareQueues, r as compareSettings, t as compareLists } from "./compare.js";
import { a as viewOf, n as describeAge, r as pastMeta, t as Journal } from "./past-view2.js";
import { g as time$1, h as texts, o as noted, s as object$1 } from "./outputs.js";
import { o as writeTime } from "./typed-time2.js";
import { a as described } from "./inputs.js";
// src/verbs/history/diff.ts
const moment = object({
	at: time$1,
	syncedAt: time$1
});
const difference = object$1("Diff", {
	from: moment,
	to: moment,
	tasks: array(taskChange),
	settings: noted(texts, "The names of the settings that differ."),
	insiders: listChange
});
const time = string("a time, such as 2:30 or \"3h ago\"");
const diff = verb({
	summary: "show how the queue changed between two times",
	effect: "reads",
	sources: { offline: {
		type: "flag",
		about: "do not sync first"
	} },
	absentFrom: ["mcp", "http"],
	input: {
		from: described(time, "a time: 2:30, \"yesterday 14:00\", \"3h ago\" or ISO 8601", { positional: true }),
		to: described(optional(time), "a later one (default: now)", { positional: true })
	},
	output: difference,
	run: async (context, typed) => {
		let journal = new Journal(context);
		const from = journal.timeOf(typed.from);
		const earlier = journal.at(from);
		let to = typed.to === void 0 ? journal.now : journal.timeOf(typed.to);
		if (to < from) throw new UserError("bad-usage", `${writeTime(to)} is before ${writeTime(from)}. Give the earlier time first.`);
		if (typed.to === void 0 && isLive(context)) {
			const now = await syncNow(context);
			journal = new Journal(context);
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
			from: {
				at: new Date(from).toISOString(),
				syncedAt: new Date(before.syncedAt).toISOString()
			},
			to: {
				at: new Date(to).toISOString(),
				syncedAt: new Date(after.syncedAt).toISOString()
			},
			tasks: compareQueues(before.queue, after.queue, withDeparted.queue),
			settings: compareSettings(old.settings, now.settings),
			insiders: old.insiders && now.insiders ? compareLists(old.insiders, now.insiders) : {
				added: [],
				removed: []
			}
		};
	}
});
function syncNow(context) {
	return withEngine(context, async (engine) => (await freshView(engine)).queue.snapshot.now);
}
export { diff };
