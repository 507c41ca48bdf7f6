import { execFile, spawnSync } from "node:child_process";
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { n as digest } from "./value-files.js";
// src/adapters/host/git/git.ts
/** What git prints, or null if it fails, as it does outside a clone. */
function git(args, env, cwd) {
	if (!env.GIT_DIR && !(existsSync(cwd) && mayBeInRepository(realpathSync(cwd)))) return null;
	const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], {
		cwd,
		env,
		encoding: "utf8",
		maxBuffer: 256 * 2 ** 20
	});
	return status === 0 ? stdout.trimEnd() : null;
}
/** A working tree has `.git` at its top, and a bare repository has `HEAD`. */
function mayBeInRepository(folder) {
	if ([".git", "HEAD"].some((name) => existsSync(join(folder, name)))) return true;
	return dirname(folder) !== folder && mayBeInRepository(dirname(folder));
}
/** Where the work in this folder stands, as far as git knows without the network. Undefined outside a clone. */
function readCheckout(env, cwd) {
	const ask = (...args) => git(args, env, cwd);
	const changes = ask("status", "--porcelain");
	if (changes === null) return void 0;
	const branch = ask("symbolic-ref", "--quiet", "--short", "HEAD");
	const unpushedCommits = Number(ask("rev-list", "--count", "HEAD", "--not", "--remotes", "--") ?? 0);
	return {
		branch,
		pushed: branch && ask("for-each-ref", "--sort=-committerdate", "--count=1", "--format=%(objectname)", `refs/remotes/*/${branch}`) || (branch === null && unpushedCommits === 0 ? ask("rev-parse", "HEAD") : null),
		unpushedCommits,
		uncommittedFiles: changes === "" ? 0 : changes.split("\n").length
	};
}
/** A digest that changes with any commit, push or edit of a file that git does not ignore. Undefined outside a clone. */
function checkoutDigest(env, cwd) {
	const root = git(["rev-parse", "--show-toplevel"], env, cwd);
	if (root === null) return void 0;
	const times = (git([
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		"--untracked-files=all"
	], env, cwd) ?? "").split("\0").filter(Boolean).map((line) => [line, lstatSync(join(root, line.slice(3)), { throwIfNoEntry: false })?.mtimeMs]);
	const facts = [
		git(["rev-parse", "HEAD"], env, cwd),
		readCheckout(env, cwd),
		times
	];
	return digest(JSON.stringify(facts), 64);
}
/** Like `git`, but it gives git's complaint, and lets timers run during a long fetch or checkout. */
function runGit({ env, cwd }, args, timeout = 0) {
	const options = {
		cwd,
		env: {
			...env,
			GIT_TERMINAL_PROMPT: "0"
		},
		timeout
	};
	return new Promise((resolve) => {
		execFile("git", args, options, (error, stdout, stderr) => {
			const complaint = stderr.match(/^(?:fatal|error): .*/m)?.[0] ?? stderr;
			resolve({
				ok: error === null,
				text: (error ? complaint || error.message : stdout).trim()
			});
		});
	});
}
const NETWORK_TIME = 3e5;
/**
* Fetches the remote's default branch and those of `branches` that it has. They are named one by one, since a CI
* checkout follows only one branch. Gives the default branch's name, as last known if the remote is out of reach.
*/
async function fetchBranches(clone, remote, branches, notice) {
	let answer = await runGit(clone, [
		"ls-remote",
		"--symref",
		"--",
		remote,
		"HEAD",
		...branches.map((branch) => `refs/heads/${branch}`)
	], NETWORK_TIME);
	let main;
	if (answer.ok) {
		main = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(answer.text)?.[1];
		const listed = answer.text.split(/\s+/);
		const wanted = [...main ? [main] : [], ...branches.filter((branch) => listed.includes(`refs/heads/${branch}`))];
		const specs = [...new Set(wanted)].map((branch) => `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`);
		if (specs.length > 0) answer = await runGit(clone, [
			"fetch",
			"--no-tags",
			"--",
			remote,
			...specs
		], NETWORK_TIME);
	}
	if (!answer.ok) notice(`Could not fetch from ${remote}, so the worktree starts from what is here. ${answer.text}`);
	if (main) return main;
	const known = await runGit(clone, [
		"symbolic-ref",
		"--quiet",
		`refs/remotes/${remote}/HEAD`
	]);
	return known.ok ? known.text.slice(`refs/remotes/${remote}/`.length) : void 0;
}
export { runGit as a, readCheckout as i, fetchBranches as n, git as r, checkoutDigest as t };
