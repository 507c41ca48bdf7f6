import { resolve } from "node:path";
import { r as findAgent, t as SESSION_VARIABLES } from "./agent.js";
import { c as stateDirOf, f as variable, t as GITHUB } from "./context.js";
import { t as AgentMemory } from "./agent-memory.js";
// src/doors/hooks/session.ts
/** Puts `id` in the client's session variable, so that a hook gets the same agent name as the session's commands. */
function sessionOf(base, client, id, cwd = base.cwd) {
	const name = SESSION_VARIABLES[client.name];
	const env = id === void 0 || name === void 0 ? base.env : {
		...base.env,
		[name]: id
	};
	const stateDir = stateDirOf(base);
	const context = {
		env,
		clock: base.clock,
		source: GITHUB,
		cwd: resolve(base.cwd, cwd),
		repo: base.repo,
		stateDir
	};
	const { agent } = findAgent(void 0, env, context.cwd, stateDir);
	return {
		client,
		id,
		context,
		agent,
		named: variable(env, "READYQ_AGENT") !== void 0,
		memory: new AgentMemory(stateDir, agent)
	};
}
export { sessionOf as t };
