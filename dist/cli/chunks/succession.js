import { join } from "node:path";
import { a as readValue, c as writeValue, r as digest, s as removeValue } from "./value-files.js";
// src/doors/hooks/succession.ts
function awaitSuccessor(stateDir, project, sessionId, now) {
	writeValue(pathOf(stateDir, "ended", project), {
		sessionId,
		at: now
	});
}
/** Makes this session the successor of one that has just ended in the project, and gives that one's id. */
function succeed(stateDir, project, sessionId, now) {
	removeValue(pathOf(stateDir, "after", sessionId));
	const path = pathOf(stateDir, "ended", project);
	const ended = readValue(path);
	if (!ended || !removeValue(path) || ended.at < now - 6e4 || ended.sessionId === sessionId) return void 0;
	writeValue(pathOf(stateDir, "after", ended.sessionId), sessionId);
	return ended.sessionId;
}
/** The session that a client has come to since `sessionId`, for a process that it started back then. */
function presentSession(stateDir, sessionId) {
	const chain = /* @__PURE__ */ new Set([sessionId]);
	for (const id of chain) chain.add(readValue(pathOf(stateDir, "after", id)) ?? id);
	return [...chain].at(-1);
}
function pathOf(stateDir, kind, key) {
	return join(stateDir, "hooks", `${kind}-${digest(key)}`);
}
export { presentSession as n, succeed as r, awaitSuccessor as t };
