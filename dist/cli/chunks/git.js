import { execFile, spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { t as UserError } from "./user-error.js";
import { a as readValue, c as writeValue, r as digest } from "./value-files.js";
// src/adapters/host/git/seal.ts
/** Beside the worktree, where no sandbox lets an agent write. */
const sealOf = (worktree) => `${worktree}.git-seal`;
function textOf(file) {
	try {
		return readFileSync(file, "utf8");
	} catch {
		return "";
	}
}
/** git's folder for the working tree whose top is `top`. A linked worktree's `.git` is a file that names it. */
function gitDirAt(top) {
	return resolve(top, /^gitdir: (.+)/.exec(textOf(join(top, ".git")))?.[1] ?? ".git");
}
/** What `git sparse-checkout` writes, which names no program. */
const SPARSE = /^\s*(?:\[(?:core|index)\]|sparse\w*\s*=\s*\w+)?\s*$/i;
function linksOf(worktree) {
	const gitDir = gitDirAt(worktree);
	const own = textOf(join(gitDir, "config.worktree")).split("\n");
	const links = [
		gitDir,
		textOf(join(gitDir, "commondir")),
		own.filter((line) => !SPARSE.test(line))
	];
	return digest(JSON.stringify(links), 64);
}
function seal(worktree) {
	writeValue(sealOf(worktree), linksOf(worktree));
}
function unseal(worktree) {
	rmSync(sealOf(worktree), { force: true });
}
/** Why git must not run in this folder, or null. */
function brokenSeal(folder) {
	const sealed = readValue(sealOf(folder));
	if (sealed === null) return existsSync(join(folder, ".git")) || dirname(folder) === folder ? null : brokenSeal(dirname(folder));
	if (sealed === linksOf(folder)) return null;
	return `The link from ${folder} to its clone, or its own git configuration, has changed since an agent began there. If that change is yours, delete ${sealOf(folder)}. Otherwise save the files and delete the folder.`;
}
// src/adapters/host/git/git.ts
const MOST_OUTPUT = 256 * 2 ** 20;
/** What git prints, or null if it fails, as it does outside a clone. */
function git(args, env, cwd) {
	if (!env.GIT_DIR && !(existsSync(cwd) && mayBeInRepository(realpathSync(cwd)))) return null;
	if (brokenSeal(cwd)) return null;
	const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], {
		cwd,
		env,
		encoding: "utf8",
		maxBuffer: MOST_OUTPUT
	});
	return status === 0 ? stdout.trimEnd() : null;
}
/** A working tree has `.git` at its top, and a bare repository has `HEAD`. */
function mayBeInRepository(folder) {
	if ([".git", "HEAD"].some((name) => existsSync(join(folder, name)))) return true;
	return dirname(folder) !== folder && mayBeInRepository(dirname(folder));
}
/** Another process, such as an agent's own git or another supervisor, has a lock that it will soon give up. */
const LOCKED = /Unable to create '.*\.lock'|cannot lock ref .*(?:but expected|File exists)|could not lock config/i;
const LOCK_PAUSES = [
	100,
	300,
	1e3,
	3e3
];
/** Like `git`, but it gives git's complaint, waits for locks, and lets timers run during a long fetch or checkout. */
async function runGit(clone, args, timeout = 0) {
	const refusal = brokenSeal(clone.cwd);
	if (refusal) return {
		ok: false,
		text: refusal
	};
	for (let tries = 0;; tries++) {
		const result = await runOnce(clone, args, timeout);
		if (result.ok || tries === LOCK_PAUSES.length || !LOCKED.test(result.text)) return result;
		await setTimeout(LOCK_PAUSES[tries]);
	}
}
function runOnce({ env, cwd, runsHooks }, args, timeout) {
	const options = {
		cwd,
		env: {
			...env,
			GIT_TERMINAL_PROMPT: "0",
			LANGUAGE: "en"
		},
		timeout,
		maxBuffer: MOST_OUTPUT
	};
	const hooks = runsHooks ? [] : ["-c", "core.hooksPath=/dev/null"];
	return new Promise((resolve) => {
		execFile("git", [...hooks, ...args], options, (error, stdout, stderr) => {
			const complaint = stderr.replace(/^(?:hint:|To |From ).*\n?/gm, "").trim();
			resolve({
				ok: error === null,
				text: (error ? complaint || error.message : stdout).trim()
			});
		}).stdin?.end();
	});
}
/** What git prints, or null if it fails. */
async function askGit(clone, ...args) {
	const { ok, text } = await runGit(clone, args);
	return ok ? text : null;
}
async function requireGit(clone, ...args) {
	const { ok, text } = await runGit(clone, args);
	if (ok) return text;
	throw new UserError("storage-failed", `git ${args[0]} failed in ${clone.cwd}: ${text}`);
}
let turn = Promise.resolve();
/** Fetches and changes of the list of worktrees go one at a time, since git fails on a worktree that is half made. */
function oneAtATime(work) {
	const result = turn.then(work);
	turn = result.catch(() => {});
	return result;
}
export { runGit as a, unseal as c, requireGit as i, git as n, gitDirAt as o, oneAtATime as r, seal as s, askGit as t };
