import "./store.js";
import "./outputs.js";
// src/core/briefing/diagram.ts
/** Mermaid has many special characters and few rules for them, so all but plain ones are written as numbers. */
function label(text) {
	return text.replace(/[^\p{L}\p{M}\p{N} ,-]|(?<=direction) /giu, (character) => `#${character.codePointAt(0)};`);
}
export { label as t };
