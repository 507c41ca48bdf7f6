import { o as termsOf } from "./priority.js";
// src/core/text/size.ts
const KEY = "(?:(?:t ?)?shirt(?: size)?|size|sized|effort|estimate|complexity)";
const KEYED = new RegExp(`^${KEY} (.+)$|^(.+) ${KEY}$`);
const NAMES = [
	["XS", [
		"xs",
		"xxs",
		"x small",
		"xsmall",
		"extra small",
		"very small",
		"tiny",
		"trivial"
	]],
	["S", [
		"s",
		"sm",
		"small",
		"low"
	]],
	["M", [
		"m",
		"md",
		"med",
		"medium",
		"moderate"
	]],
	["L", [
		"l",
		"lg",
		"large",
		"big",
		"high"
	]],
	["XL", [
		"xl",
		"xxl",
		"xxxl",
		"x large",
		"xlarge",
		"extra large",
		"very large",
		"very high",
		"huge"
	]]
];
/** `size/L`, `size: XS`, `effort: small`, `low-effort` and their kin. A bare `small` or `L` may be about anything. */
function sizeOfLabel(name) {
	const match = KEYED.exec(termsOf(name).join(" "));
	return match ? sizeOfValue(match[1] ?? match[2]) : null;
}
/** A value that is already known to be a size, such as what follows `Size:` in a body. */
function sizeOfValue(value) {
	const name = termsOf(value).join(" ");
	return NAMES.find(([, names]) => names.includes(name))?.[0] ?? null;
}
export { sizeOfValue as n, sizeOfLabel as t };
