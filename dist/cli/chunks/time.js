// src/core/model/time.ts
const SECOND = 1e3;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const SPAN = /^(\d+(?:\.\d+)?) ?(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)$/;
const UNITS = {
	ms: 1,
	s: SECOND,
	m: MINUTE,
	h: HOUR,
	d: DAY
};
/** A length of time as people type it, such as 30s or 2h, in milliseconds. NaN if it is none. */
function readSpan(text) {
	if (text === "0") return 0;
	const match = SPAN.exec(text.trim().toLowerCase());
	if (!match) return NaN;
	const unit = match[2] === "ms" ? "ms" : match[2][0];
	return Math.round(Number(match[1]) * UNITS[unit]);
}
export { SPAN as a, SECOND as i, HOUR as n, readSpan as o, MINUTE as r, DAY as t };
