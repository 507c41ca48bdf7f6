import { randomBytes } from "node:crypto";
import { n as agentName, r as findAgent } from "./agent.js";
import { i as readCheckout } from "./git.js";
import { c as stateDirOf } from "./context.js";
function whoAmI(context, given) {
	if (context.remote) return { agent: agentName(given ?? "api", "agent") };
	return findAgent(given, context.env, context.cwd, stateDirOf(context));
}
function authorAt(context, given) {
	return {
		...whoAmI(context, given),
		nonce: newNonce(),
		git: context.remote ? void 0 : readCheckout(context.env, context.cwd)
	};
}
function newNonce() {
	return randomBytes(6).toString("hex");
}
export { newNonce as n, whoAmI as r, authorAt as t };
