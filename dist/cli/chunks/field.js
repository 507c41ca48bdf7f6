import { m as betweenCommas, t as UserError } from "./user-error.js";
// src/verbs/declare/field.ts
/** A value from JSON, in the form that the verb takes. A text that holds no value is left for the verb to judge. */
function fromJson(name, { list, lines }, value) {
	if (lines && Array.isArray(value)) {
		if (value.every((line) => typeof line === "string")) return value.join("\n");
		const message = `${name} holds something that is not text. Give each step as a string.`;
		throw new UserError("bad-usage", message, { field: name });
	}
	if (!list || typeof value !== "string") return value;
	const values = list === "commas" ? betweenCommas(value) : [];
	return values.length > 0 ? values : [value];
}
export { fromJson as t };
