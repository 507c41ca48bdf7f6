import { n as UserError } from "./user-error.js";
import { ct as DAY, dt as SECOND, lt as HOUR, ut as MINUTE } from "./outputs.js";
import { a as readDate } from "./read-body.js";
import { ti as counted } from "./store.js";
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
/** On this machine's clock: `14:05` today, `Tue 14:05` within the week, and else the date. */
function timeNear(time, now) {
	const [day, clock] = writeTime(time).split(" ");
	if (writeTime(now).startsWith(day)) return clock.slice(0, 5);
	return Math.abs(time - now) < 5184e5 ? `${new Date(day).toUTCString().slice(0, 3)} ${clock.slice(0, 5)}` : day;
}
function writeSpan(span) {
	if (span >= 1728e5) return counted(Math.floor(span / DAY), "day");
	if (span >= 72e5) return counted(Math.floor(span / HOUR), "hour");
	if (span >= 12e4) return counted(Math.floor(span / MINUTE), "minute");
	return counted(Math.floor(span / SECOND), "second");
}
export { writeTime as i, timeNear as n, writeSpan as r, readTime as t };
