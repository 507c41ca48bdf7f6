import { t as SESSION_VARIABLES } from "./agent.js";
import { r as recallShown, t as keepShown } from "./saved-texts.js";
import { Sr as stateDirOf } from "./schemas.js";
// src/engine/session/last-shown.ts
function noteShown(context, item, text) {
	if (!context.sendsBase) keepShown(stateDirOf(context), keyOf(context, item), text);
}
function lastShown(context, item) {
	return recallShown(stateDirOf(context), keyOf(context, item));
}
/** `show` takes no agent's name, so callers are told apart by their environment. A server's callers count as one. */
function keyOf({ env, remote }, { url }) {
	const caller = remote ? null : ["READYQ_AGENT", ...Object.values(SESSION_VARIABLES)].map((name) => env[name] ?? "");
	return JSON.stringify([url, caller]);
}
export { noteShown as n, lastShown as t };
