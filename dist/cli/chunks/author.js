import { randomBytes } from "node:crypto";
import { n as agentName, r as findAgent } from "./agent.js";
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { r as digest } from "./value-files.js";
import { n as git } from "./git.js";
import { c as stateDirOf } from "./context.js";
// src/adapters/host/git/checkout.ts
/** Undefined outside a clone. */
function readCheckout(env, cwd) {
	return readStatus(env, cwd)?.checkout;
}
/** A digest that changes with any commit, push or edit of a file that git does not ignore. Undefined outside a clone. */
function checkoutDigest(env, cwd) {
	const root = git(["rev-parse", "--show-toplevel"], env, cwd);
	const status = root !== null && readStatus(env, cwd, "--untracked-files=all");
	if (!status) return void 0;
	const times = status.paths.map((path) => lstatSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs);
	return digest(JSON.stringify([status, times]), 64);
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
export { readCheckout as a, checkoutDigest as i, newNonce as n, whoAmI as r, authorAt as t };
