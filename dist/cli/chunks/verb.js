import { t as require_fastest_levenshtein } from "./fastest-levenshtein.js";
import { aa as safeParse } from "./api.js";
import { n as refuseDeepNesting } from "./deep-nesting.js";
import { d as say, t as UserError, u as named } from "./user-error.js";
import { Mn as object } from "./schemas2.js";
import { o as fieldsOf } from "./inputs.js";
// src/verbs/declare/verb.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
/** Something that a user can ask for, declared once for every door. The compiler holds `run` to `output`. */
function verb(declaration) {
	return Object.assign(command(declaration), { output: declaration.output });
}
/** The same for a command that only the CLI has, and that lives on a floor above the verbs. */
function command(declaration) {
	return Object.assign(operation(declaration.input, declaration.run), declaration);
}
function operation(input, run) {
	const untyped = async (context, given = {}) => {
		for (const [name, value] of Object.entries(given)) {
			if (value !== void 0) requireKnown(name, input, "This verb has no field");
			refuseDeepNesting(value, name, name);
		}
		const parsed = safeParse(object(input), given, { reportInput: true });
		if (parsed.success) return run(context, parsed.data);
		const { path, input: value, message } = parsed.error.issues[0];
		const field = String(path[0]);
		const found = value === void 0 ? "is missing" : `is ${JSON.stringify(value).slice(0, 100)}`;
		throw new UserError("bad-usage", say`${named(field)} ${found}. Give ${message}.`, { field });
	};
	return Object.assign(untyped, {
		untyped,
		input,
		fields: fieldsOf(input)
	});
}
/** Refuses a misspelt key, whose value would otherwise be lost in silence. */
function requireKnown(key, known, complaint) {
	if (Object.hasOwn(known, key)) return;
	const [names, field] = [Object.keys(known), key.slice(0, 100)];
	const near = names.filter((name) => (0, import_fastest_levenshtein.distance)(field, name) < Math.max(field.length, name.length) / 2);
	const guess = near.length > 0 ? ` The nearest is ${(0, import_fastest_levenshtein.closest)(field, near)}.` : "";
	const advice = names.length > 0 ? `It takes: ${names.join(", ")}.${guess}` : "It takes none.";
	throw new UserError("bad-usage", `${complaint} ${JSON.stringify(field)}. ${advice}`, { field });
}
export { verb as i, operation as n, requireKnown as r, command as t };
