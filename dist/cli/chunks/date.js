import { i as SECOND, n as HOUR, r as MINUTE, t as DAY } from "./time.js";
// src/core/text/date.ts
const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "sun mon tue wed thu fri sat".split(" ");
const NEAR_DAYS = [
	"yesterday",
	"today",
	"tomorrow"
];
const WEEKDAY = String.raw`(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?`;
const WEEKDAY_FIRST = new RegExp(String.raw`^${WEEKDAY}\.?,? `);
const DAY_WORD = new RegExp(String.raw`^(?:(${NEAR_DAYS.join("|")})|(?:(last|next) )?(${WEEKDAY}))(?![a-z])`);
const YEAR_FIRST = /^(\d{4})(?:[-/.]|年 ?)(\d\d?)(?:[-/.]|月 ?)(\d\d?)(?!\d)日?/;
const MONTH_FIRST = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?(?:, ?| )(\d{4})(?!\d)/;
const DAY_FIRST = /^(\d\d?)(?:st|nd|rd|th|\.)?[ -](?:of )?([a-z]{3,9})\.?,?[ -](\d{4})(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)/;
/** A bare number could as well be a task or a count of hours. */
const CLOCK = /^(?:t|,? )?(?:at )?(\d\d?)(?=:| ?[ap]m\b)(?::(\d\d)(?::(\d\d(?:[.,]\d+)?))?)?(?: ?([ap])m\b)?/;
const ZONE = /^ ?(z|utc|gmt)?(?:([+-])(\d\d?)(?::?(\d\d))?)?(?![a-z\d])/;
/** What may follow a date in a body: nothing, or a remark that is set off from it. */
const REMARK = /^(?:$|[.,;!](?! ?(?:at )?\d)| ?[(|·)]| - (?!\d)| (?:when|because|after|once|so|to allow|for)\b)/;
const AMOUNT = /(\d+(?:\.\d+)?) ?([a-z]+),? ?(?:and )?/g;
const UNITS = [
	[/^(?:s|secs?|seconds?)$/, SECOND],
	[/^(?:m|mins?|minutes?)$/, MINUTE],
	[/^(?:h|hrs?|hours?)$/, HOUR],
	[/^(?:d|days?)$/, DAY],
	[/^(?:w|weeks?)$/, 7 * DAY]
];
/** The moment that `text` names. Where it names no zone, that is the typist's, or with no typist UTC. */
function readDate(text, typist) {
	const plain = tidied(text);
	const time = (typist && readSpan(plain, typist)) ?? readCalendar(plain, typist);
	if (typeof time === "string") return time;
	return Number.isNaN(new Date(time).getTime()) ? "unreadable" : Math.round(time);
}
function tidied(text) {
	return text.normalize("NFKC").toLowerCase().replace(/[\u2010-\u2015\u2212]/g, "-").replace(/\s+/g, " ").trim().replace(/(?<![a-z])([ap])\.m\.?/, "$1m").replace(/\bnoon\b/, "12:00").replace(/\bmidnight\b/, "0:00");
}
function readSpan(text, { now, looks }) {
	if (text === "now") return now;
	const span = text.replace(/^in | ?ago$/, "").replace(/^an? /, "1 ");
	if (span === "" || span.replace(AMOUNT, "") !== "") return void 0;
	let length = 0;
	for (const [, amount, name] of span.matchAll(AMOUNT)) {
		const unit = UNITS.find(([pattern]) => pattern.test(name));
		if (!unit) return void 0;
		length += Number(amount) * unit[1];
	}
	return text.startsWith("in ") || looks === "ahead" && !text.endsWith("ago") ? now + length : now - length;
}
/** A day is reckoned as the UTC midnight of the same date, which no change of the clocks disturbs. */
function readCalendar(given, typist) {
	const text = typist ? given.replace(/^(.+?) (yesterday|today|tomorrow)$/, "$2 $1") : given;
	const dated = text.replace(WEEKDAY_FIRST, "");
	const date = readDay(dated);
	if (typeof date === "string" && (date === "ambiguous" || !typist)) return date;
	const word = typeof date === "string" ? DAY_WORD.exec(text) : null;
	const clock = readClock(typeof date === "string" ? text.slice(word?.[0].length ?? 0) : dated.slice(date.length));
	if (!clock || (typist ? clock.rest !== "" : !REMARK.test(clock.rest))) return "unreadable";
	if (typeof date === "string" && !word && clock.time === null) return "unreadable";
	const offsetAt = (time) => clock.zone ?? typist?.offsetAt(time) ?? 0;
	const on = (day) => fromWallClock(day + (clock.time ?? 0), offsetAt);
	const day = typeof date === "string" ? dayNamed(word, typist, offsetAt(typist.now), on) : date.time;
	const time = on(day);
	return clock.time !== null && time + offsetAt(time) !== day + clock.time ? "skipped" : time;
}
function readDay(text) {
	let match;
	let parts;
	if (match = YEAR_FIRST.exec(text)) parts = [
		Number(match[1]),
		Number(match[2]),
		Number(match[3])
	];
	else if (match = MONTH_FIRST.exec(text)) parts = [
		Number(match[3]),
		monthOf(match[1]),
		Number(match[2])
	];
	else if (match = DAY_FIRST.exec(text)) parts = [
		Number(match[3]),
		monthOf(match[2]),
		Number(match[1])
	];
	else if (match = YEAR_LAST.exec(text)) {
		const [first, second] = [Number(match[1]), Number(match[2])];
		if (first !== second && first <= 12 && second <= 12) return "ambiguous";
		parts = [
			Number(match[3]),
			Math.min(first, second),
			Math.max(first, second)
		];
	} else return "unreadable";
	const [year, month, day] = parts;
	const date = new Date(Date.UTC(year, month - 1, day));
	return date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? {
		time: date.getTime(),
		length: match[0].length
	} : "unreadable";
}
function monthOf(name) {
	return MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}
/** The time since midnight and the zone's offset, where `text` begins with them. Null if either is out of range. */
function readClock(text) {
	const [clock = "", hour, minute = "0", second = "0", half] = CLOCK.exec(text) ?? [];
	const [hours, minutes, seconds] = [
		Number(hour ?? 0),
		Number(minute),
		Number(second.replace(",", "."))
	];
	if (hours > (half ? 12 : 23) || minutes > 59 || seconds >= 60) return null;
	const sinceMidnight = half ? hours % 12 + (half === "p" ? 12 : 0) : hours;
	const time = clock ? sinceMidnight * HOUR + minutes * MINUTE + Math.round(seconds * SECOND) : null;
	const rest = text.slice(clock.length);
	const [zone = "", utc, sign, zoneHour = "0", zoneMinute] = ZONE.exec(rest) ?? [];
	if (!utc && !(sign && (clock || zoneMinute || sign === "+"))) return {
		time,
		zone: null,
		rest
	};
	const offset = Number(zoneHour) * HOUR + Number(zoneMinute ?? 0) * MINUTE;
	return offset > 504e5 ? null : {
		time,
		zone: sign === "-" ? -offset : offset,
		rest: rest.slice(zone.length)
	};
}
/** With no word, it is the nearest day on which the time of day lies the way that the typist looks. */
function dayNamed(word, { now, looks }, offset, on) {
	const today = Math.floor((now + offset) / DAY) * DAY;
	const [, near, lastOrNext, weekday] = word ?? [];
	if (near) return today + (NEAR_DAYS.indexOf(near) - 1) * DAY;
	const step = (lastOrNext ? lastOrNext === "next" : looks === "ahead") ? DAY : -DAY;
	let day = lastOrNext || on(today) > now !== step > 0 ? today + step : today;
	while (weekday && WEEKDAYS[new Date(day).getUTCDay()] !== weekday.slice(0, 3)) day += step;
	return day;
}
/** The time at which the zone's clocks show what `wall` shows in UTC. Of an hour that is repeated, the first. */
function fromWallClock(wall, offsetAt) {
	const [before, after] = [wall - offsetAt(wall - DAY), wall - offsetAt(wall + DAY)];
	return [before, after].find((time) => time + offsetAt(time) === wall) ?? before;
}
export { readDate as t };
