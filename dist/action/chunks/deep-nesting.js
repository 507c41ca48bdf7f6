import { g as UserError } from "./settings.js";
// src/core/model/deep-nesting.ts
const DEEPEST = 100;
/** `JSON.parse` reads any depth, but `JSON.stringify` and most other code that walks a value would overflow the stack. */
function refuseDeepNesting(value, name, field) {
	let level = [value];
	for (let depth = 0; level.length > 0; depth++) {
		if (depth > DEEPEST) throw new UserError("bad-usage", `${name} is nested more than ${DEEPEST} levels deep. Give a flatter value.`, { field });
		level = level.flatMap((one) => typeof one === "object" && one !== null ? Object.values(one) : []);
	}
}
/** The same for a file's text, before the time and memory are spent on parsing it. */
function refuseDeepJson(text, name) {
	let depth = 0;
	let inString = false;
	for (let at = 0; at < text.length; at++) {
		const character = text[at];
		if (character === "\\") at++;
		else if (character === "\"") inString = !inString;
		else if (inString) continue;
		else if (character === "]" || character === "}") depth--;
		else if ((character === "[" || character === "{") && ++depth > DEEPEST) throw new UserError("bad-input", `${name} is nested more than ${DEEPEST} levels deep, which no plan is. Check the file.`);
	}
}
export { refuseDeepNesting as n, refuseDeepJson as t };
