import { stripVTControlCharacters } from "node:util";
import { c as ifOffered, d as say, n as UserError, s as field } from "./user-error.js";
import { Jn as string, Rn as pipe, tr as transform, vt as _default } from "./schemas.js";
// src/verbs/edit/write/record-text.ts
/** Markdown, with plain line ends, no terminal's colour codes and no blank lines around it. */
const recordText = pipe(_default(string("text"), ""), transform((text) => stripVTControlCharacters(text).replace(/^\ufeff/, "").replace(/\r\n?/g, "\n").replace(/^(?:[^\S\n]*\n)+/, "").trimEnd()));
const BODY_FLAGS = {
	short: "b",
	file: { short: "F" }
};
function requireText(text, what) {
	if (text !== "") return;
	const advice = say`Give its text with ${field("body")}${ifOffered(say` or ${field("bodyFile")}`)}.`;
	throw new UserError("bad-usage", `The ${what} is empty.`, {
		field: "body",
		advice
	});
}
export { recordText as n, requireText as r, BODY_FLAGS as t };
