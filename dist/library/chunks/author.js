import { randomBytes } from "node:crypto";
import { i as git, n as agentName, r as findAgent } from "./agent.js";
import { Sr as stateDirOf } from "./schemas.js";
// src/adapters/host/git/checkout.ts
/** Undefined outside a clone. */
function readCheckout(env, cwd) {
	return readStatus(env, cwd)?.checkout;
}
/** In the status, a changed, an unmerged or an untracked file. A rename is followed by the former path. */
const ENTRY = /(?:1(?: \S+){7}|u(?: \S+){9}|\?) ([^\0]+)\0|2(?: \S+){8} ([^\0]+)\0[^\0]+\0|# [^\0]+\0/gy;
function readStatus(env, cwd, ...flags) {
	const ask = (...args) => git(args, env, cwd);
	const status = ask("status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", ...flags);
	if (status === null) return void 0;
	const [, head = null, name] = /^# branch\.oid (?:(\w+)|\(initial\))\0# branch\.head ([^\0]+)/.exec(status) ?? [];
	const branch = name === void 0 || name === "(detached)" ? null : name;
	const entries = [...status.matchAll(ENTRY)].filter(([entry]) => !entry.startsWith("#"));
	const unpushedCommits = Number(ask("rev-list", "--count", "HEAD", "--not", "--remotes", "--") ?? 0);
	return {
		checkout: {
			branch,
			pushed: branch && ask("for-each-ref", "--sort=-committerdate", "--count=1", "--format=%(objectname)", `refs/remotes/*/${branch}`) || (branch === null && unpushedCommits === 0 ? head : null),
			unpushedCommits,
			uncommittedFiles: entries.length
		},
		head,
		entries: entries.map(([entry]) => entry),
		paths: entries.map(([, path, renamed]) => path ?? renamed)
	};
}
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
