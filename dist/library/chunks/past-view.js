import { d as say, n as UserError, o as call } from "./user-error.js";
import { K as assessOffline, U as Mirror, at as Readings } from "./store.js";
import { i as readPast, t as findJournalFiles } from "./past.js";
import { $ as DEFAULT_SETTINGS, dt as SECOND } from "./outputs.js";
import { vr as locate } from "./schemas.js";
import { i as writeTime, r as writeSpan, t as readTime } from "./typed-time.js";
// src/engine/session/past/past-view.ts
/** A repository's journal on this machine. */
var Journal = class {
	files;
	/** The journal goes by GitHub's clock, which may be ahead of this machine's. */
	now;
	#repo;
	constructor(context) {
		const { repo, mirrorPath } = locate(context);
		this.#repo = repo;
		this.files = findJournalFiles(mirrorPath);
		this.now = Math.max(context.clock.now(), ...this.files.map(({ ends }) => ends));
	}
	/** Reads a time as it was typed, and refuses one that is yet to come. */
	timeOf(typed, field) {
		const time = readTime(typed, this.now, field);
		if (time <= this.now) return time;
		throw new UserError("bad-usage", `"${typed}" is ${writeTime(time)}, which is in the future: it is now ${writeTime(this.now)}. Give an earlier time.`, { field });
	}
	/** `closedAfter` asks for the items closed since then that the mirror had let go of. */
	at(time, closedAfter) {
		const past = readPast(this.files, time, closedAfter);
		if (past) return past;
		const [first] = this.files;
		const trouble = first ? `The journal of ${this.#repo} on this machine begins at ${writeTime(Math.ceil(first.begins / SECOND) * SECOND)}, so it cannot answer for ${writeTime(time)}.` : say`There is no journal of ${this.#repo} on this machine. One begins with the first ${call("sync")}.`;
		throw new UserError("no-journal", say`${trouble} ${call("history", { task: null })} reads one task's past from GitHub.`);
	}
};
/** The queue as it would have been answered at that time. Its first notice says when that was, and how old its data. */
function viewAsOf(context, typed) {
	const journal = new Journal(context);
	const time = journal.timeOf(typed, "asOf");
	const past = journal.at(time);
	const view = viewOf(past, time);
	return {
		...view,
		notices: [`As of ${describeAge(past.moment, time)}`, ...view.notices]
	};
}
function pastMeta({ moment, rows }, time) {
	const meta = Object.fromEntries(rows.meta);
	const at = moment.confirmedAt <= time ? moment.confirmedAt : moment.syncedAt;
	return {
		...meta,
		repository: {
			...meta.repository,
			at
		},
		settings: {
			...DEFAULT_SETTINGS,
			...meta.settings
		}
	};
}
/** Evaluates with the clock at `time`, so leases and deferrals stand as they did then. */
function viewOf(past, time, also = []) {
	const { items, absences } = past.rows;
	const mirror = Mirror.holding({
		items: [...also, ...items.values()],
		absences: absences.values(),
		meta: pastMeta(past, time)
	});
	return assessOffline({
		mirror,
		readings: new Readings()
	}, time);
}
/** A sync that changes nothing leaves only its time, and the next such sync replaces that. */
function describeAge({ syncedAt, confirmedAt }, time) {
	const before = (sync) => `${writeSpan(Math.max(0, time - sync))} before`;
	return confirmedAt <= time ? `${writeTime(time)}. The mirror had last synced ${before(confirmedAt)}, at ${writeTime(confirmedAt)}.` : `${writeTime(time)}. The mirror had synced at most ${before(syncedAt)}, and a sync at ${writeTime(confirmedAt)} still found no change.`;
}
export { viewOf as i, describeAge as n, pastMeta as r, Journal as t, viewAsOf };
