// src/doors/setup/diagnose/finding.ts
const CHECKS = [
	"token",
	"permissions",
	"settings",
	"workflow",
	"stale",
	"bots",
	"blockers",
	"graph",
	"agents"
];
function problem(check, message, remedy) {
	return {
		check,
		level: "problem",
		message,
		remedy
	};
}
function warning(check, message, remedy) {
	return {
		check,
		level: "warning",
		message,
		remedy
	};
}
const MOST_NAMED = 10;
/** As in "#1, #2 and 3 more". */
function listed(numbers) {
	return numbers.slice(0, MOST_NAMED).map((number) => `#${number}`).join(", ") + (numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : "");
}
export { warning as i, listed as n, problem as r, CHECKS as t };
