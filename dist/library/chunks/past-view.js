import { d as say, n as UserError, o as call } from "./user-error.js";
import { I as assessOffline, N as Mirror, q as Readings, ur as counted } from "./store.js";
import { i as readPast, t as findJournalFiles } from "./past.js";
import { Z as DEFAULT_SETTINGS, at as HOUR, it as DAY, ot as MINUTE, st as SECOND } from "./outputs.js";
import { D as locate } from "./schemas.js";
import { a as readDate } from "./read-body.js";
// src/engine/session/past/typed-time.ts
const EXAMPLES = {
	back: "2:30, 2pm, \"yesterday 14:00\", \"monday 9:00 UTC\", \"3h ago\" or 2026-03-01T14:00:00Z",
	ahead: "2031-03-14, \"2031-03-14 09:00 UTC\", \"tomorrow 9am\", friday or \"in 3 days\""
};
/** A time as people type it. Without a zone it is in this machine's. */
function readTime(typed, now, field, looks = "back") {
	const text = typed.slice(0, 100);
	const time = readDate(text, {
		now,
		looks,
		offsetAt
	});
	if (typeof time === "number") return time;
	const message = time === "skipped" ? `The clocks skipped ${JSON.stringify(text)} in this machine's time zone. Give another time, or add a zone such as UTC.` : `${JSON.stringify(text)} is not a time that readyq can read${time === "ambiguous" ? " (day or month first?)" : ""}. Give one such as ${EXAMPLES[looks]}.`;
	throw new UserError("bad-usage", message, { field });
}
function offsetAt(time) {
	return -new Date(time).getTimezoneOffset() * MINUTE;
}
/** In this machine's zone, which it names, and in a form that `readTime` takes back. */
function writeTime(time) {
	const offset = offsetAt(time);
	const wall = new Date(time + offset).toISOString().replace("T", " ").slice(0, -5);
	const zone = new Date(Math.abs(offset)).toISOString().slice(11, 16);
	return `${wall} UTC${offset === 0 ? "" : `${offset < 0 ? "-" : "+"}${zone}`}`;
}
function writeSpan(span) {
	if (span >= 1728e5) return counted(Math.floor(span / DAY), "day");
	if (span >= 72e5) return counted(Math.floor(span / HOUR), "hour");
	if (span >= 12e4) return counted(Math.floor(span / MINUTE), "minute");
	return counted(Math.floor(span / SECOND), "second");
}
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
export { writeTime as a, viewOf as i, describeAge as n, pastMeta as r, Journal as t, viewAsOf };
