import { join } from "node:path";
import { c as writeValue, i as listValues, o as removeOlder, r as digest, s as removeValue } from "./value-files.js";
import { t as DAY } from "./time.js";
import { c as stateDirOf, i as locate } from "./context.js";
// src/engine/session/nearby/unmirrored-claims.ts
function folderOf(context) {
	return join(stateDirOf(context), "unmirrored-claims", digest(locate(context).mirrorPath));
}
function unmirroredClaims(context) {
	return listValues(folderOf(context)).map(({ value }) => value);
}
/** With no claim, the task's note is removed. */
function noteUnmirroredClaim(context, { number, claim }) {
	const path = join(folderOf(context), String(number));
	if (!claim) return void removeValue(path);
	try {
		writeValue(path, {
			number,
			claim
		});
		removeOlder(folderOf(context), Date.now() - DAY);
	} catch {}
}
export { unmirroredClaims as n, noteUnmirroredClaim as t };
