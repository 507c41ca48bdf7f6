import { o as needsOneRepo, s as sourceOf } from "./context.js";
// src/doors/cli/invocation.ts
const invocations = /* @__PURE__ */ new WeakMap();
function invocationOf(command) {
	return command.parent ? invocationOf(command.parent) : invocations.get(command);
}
function terminalOf(command) {
	return invocationOf(command).terminal;
}
function contextOf(command, { severalRepos } = {}) {
	const { repo: named = [], offline, from, asOf, agent } = command.optsWithGlobals();
	const repos = [...new Set(named)];
	if (repos.length > 1 && !severalRepos) throw needsOneRepo(`\`readyq ${command.name()}\``, repos);
	const { streams, clock, terminal } = invocationOf(command);
	return {
		env: agent && !command.options.some(({ long }) => long === "--agent") ? {
			...streams.env,
			READYQ_AGENT: agent
		} : streams.env,
		cwd: streams.cwd(),
		stdin: () => streams.stdin,
		clock,
		source: sourceOf({
			repos,
			offline,
			from,
			asOf
		}),
		repo: repos.length === 1 ? repos[0] : void 0,
		progress: terminal.progress,
		notice: (text) => terminal.warn(String(text))
	};
}
function wantsJson(command) {
	return command.optsWithGlobals().json === true;
}
const LAST_WRITES = 5e3;
/** Gives the writes under way time to finish. A request that hangs must not keep a server alive. */
function exitSoon(streams) {
	setTimeout(() => streams.exit(), LAST_WRITES).unref();
}
export { terminalOf as a, invocations as i, exitSoon as n, wantsJson as o, invocationOf as r, contextOf as t };
