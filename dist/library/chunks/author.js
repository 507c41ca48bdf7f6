import { randomBytes } from "node:crypto";
import { i as readCheckout, n as agentName, r as findAgent } from "./agent.js";
import { j as stateDirOf } from "./schemas.js";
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
export { whoAmI as n, authorAt as t };
