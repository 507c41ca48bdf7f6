import { t as require_fastest_levenshtein } from "./fastest-levenshtein.js";
// src/core/model/nearest.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
/** Which of `names`, at least one, was most likely meant. */
function nearest(typed, names) {
	const bare = (name) => name.toLowerCase().replace(/[-_\s]/g, "");
	const weight = (name) => name.startsWith(bare(typed)) ? 100 : name.includes(bare(typed)) ? 10 : 1;
	const cost = (name) => (0, import_fastest_levenshtein.distance)(bare(typed), bare(name)) / weight(bare(name));
	return names.reduce((best, name) => cost(name) < cost(best) ? name : best);
}
export { nearest as t };
