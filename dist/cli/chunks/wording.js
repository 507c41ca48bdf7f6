// src/core/model/wording.ts
/** With thousands separators, whatever the machine's locale. */
function figure(count) {
	return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function counted(count, one, many = `${one}s`) {
	return `${figure(count)} ${count === 1 ? one : many}`;
}
/** `a, b and c`, or `a, b and 7 more` when there are more than `most`. */
function series(items, word, most = 3) {
	const words = items.slice(0, most).map((item) => word(item));
	if (items.length > most) words.push(`${figure(items.length - most)} more`);
	return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");
}
/** A series as long as a reason has room for. */
function listed(values, word) {
	return series(values, word, 5);
}
/** A label's or an agent's name as code, so that it can hold no markup, mention or second line. */
function quoted(name) {
	return `\`${name.replaceAll(/[`\p{Cc}\u2028\u2029]/gu, "").replaceAll("@", "(at)")}\``;
}
/** As much of a bad value as an error message quotes. */
function shorten(text) {
	return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}
/** Null for a time that is no date. */
function dated(time) {
	const date = new Date(time);
	if (Number.isNaN(date.getTime())) return null;
	const [day, clock] = date.toISOString().split("T");
	return clock.startsWith("00:00:00") ? day : `${day} ${clock.slice(0, 5)} UTC`;
}
/** `40s`, `12m`, `3h 5m` or `4d 2h`. Up to three days are given in hours, as a night's agents add up to that. */
function spanInWords(seconds) {
	const [minutes, hours] = [Math.round(seconds / 60), Math.round(seconds / 3600)];
	const pair = (count, size, large, small) => `${figure(Math.floor(count / size))}${large}${count % size > 0 ? ` ${count % size}${small}` : ""}`;
	if (Math.round(seconds) < 60) return `${Math.round(seconds)}s`;
	if (minutes < 60) return `${minutes}m`;
	return hours < 72 ? pair(minutes, 60, "h", "m") : pair(hours, 24, "d", "h");
}
/** The parts that are there, one a line. */
function lines(...parts) {
	return parts.filter(Boolean).join("\n");
}
function paragraphs(...parts) {
	return parts.filter(Boolean).join("\n\n");
}
export { listed as a, series as c, lines as i, shorten as l, dated as n, paragraphs as o, figure as r, quoted as s, counted as t, spanInWords as u };
