import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, realpathSync, truncateSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { d as say, n as UserError, s as field, u as named } from "./user-error.js";
import { Er as variable } from "./schemas.js";
import { execFile, spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { ct as digest, lt as readValue } from "./store.js";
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
Promise.resolve();
// src/adapters/host/processes/list.ts
const WINDOWS = process.platform === "win32";
const LINUX = process.platform === "linux";
function findProcess(pid) {
	return LINUX ? fromProc(pid) : fromPs(["-p", String(pid)])[0];
}
function isLiving({ pid, started }) {
	return findProcess(pid)?.started === started;
}
/**
* The first process of the terminal that this one was started from, if there is one. An agent may run each command
* with no terminal or in a new one, so it is the top of the nearest unbroken line of ancestors that have a terminal.
*/
function terminalProcess() {
	let top;
	for (let one = findProcess(process.pid); one; one = one.parent > 0 ? findProcess(one.parent) : void 0) if (one.hasTerminal) top = one;
	else if (top) break;
	return top && {
		pid: top.pid,
		started: top.started
	};
}
let bootId;
/** Small containers have no ps. */
function fromProc(pid) {
	const stat = readProc(`${pid}/stat`);
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	const [state, parent, group, , terminal] = fields;
	if (stat === "" || state === "Z") return void 0;
	bootId ??= readProc("sys/kernel/random/boot_id").slice(0, 8);
	const started = `${bootId}+${fields[19]}`;
	return {
		pid,
		parent: Number(parent),
		group: Number(group),
		hasTerminal: terminal !== "0",
		started
	};
}
/** Empty for a process that has ended. */
function readProc(path) {
	try {
		return readFileSync(`/proc/${path}`, "utf8");
	} catch {
		return "";
	}
}
function fromPs(selection) {
	if (WINDOWS) return [];
	const columns = [
		"pid=",
		"ppid=",
		"pgid=",
		"stat=",
		"tty=",
		"lstart="
	].flatMap((column) => ["-o", column]);
	const { stdout } = spawnSync("/bin/ps", [...selection, ...columns], {
		encoding: "utf8",
		env: {
			LC_ALL: "C",
			TZ: "UTC"
		}
	});
	return [...(stdout || "").matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s+[^Z\s]\S*\s+(\S+)\s+(.*\S)/gm)].map(([, pid, parent, group, terminal, started]) => ({
		pid: Number(pid),
		parent: Number(parent),
		group: Number(group),
		hasTerminal: !/^[?-]/.test(terminal),
		started
	}));
}
// src/adapters/host/agent.ts
/** For each client that tells its shell commands their session, the variable in which it does. */
const SESSION_VARIABLES = {
	claude: "CLAUDE_CODE_SESSION_ID",
	codex: "CODEX_THREAD_ID",
	copilot: "COPILOT_AGENT_SESSION_ID"
};
const LONGEST_NAME = 64;
/** The name that was given, else `READYQ_AGENT`, else one made from the client's session, else the terminal's in this worktree. */
function findAgent(given, env, cwd, stateDir) {
	const sessions = Object.entries(SESSION_VARIABLES).flatMap(([client, name]) => {
		const id = variable(env, name);
		return id === void 0 ? [] : [{
			client,
			id: id.slice(0, 200)
		}];
	});
	const session = sessions.at(-1);
	const named = given ?? variable(env, "READYQ_AGENT");
	if (named !== void 0) return {
		agent: agentName(named, given === void 0 ? "READYQ_AGENT" : "agent"),
		session
	};
	if (session) return {
		agent: `${session.client}-${digest(sessions.map(({ id }) => id).join(" "), 8)}`,
		session
	};
	return { agent: storedName(env, cwd, stateDir) };
}
function agentName(text, source) {
	const name = text.trim().normalize();
	if (name !== "" && name.length <= LONGEST_NAME && !/[`\p{Cc}\p{Cf}\u2028\u2029]/u.test(name)) return name;
	throw new UserError("bad-usage", say`${named(source)} is ${JSON.stringify(text.slice(0, 100))}. Give a name of 1 to ${LONGEST_NAME} characters on one line, with no backtick.`, { field: source });
}
/** The name is random, since a user or host name would be posted for all to read. */
function storedName(env, cwd, stateDir) {
	const gitDir = git(["rev-parse", "--absolute-git-dir"], env, cwd);
	const file = gitDir ? join(gitDir, "readyq-agent") : join(stateDir, "agents", digest(cwd, 8));
	if (linesOf(file).length === 0) try {
		appendLine(file, `agent-${randomBytes(4).toString("hex")}`);
	} catch (error) {
		const { code } = error;
		const cause = code === "ENOSPC" ? "the disk is full" : `it cannot be written (${code})`;
		const advice = say`${gitDir ? "Mend that" : "Set READYQ_STATE_DIR to another folder"}, or give a name with ${field("agent")} or READYQ_AGENT.`;
		throw new UserError("bad-input", `This agent's name cannot be kept in ${file}: ${cause}.`, {
			advice,
			cause: error
		});
	}
	const name = agentName(linesOf(file)[0], file);
	const place = terminalPlace(`${file}-terminals`);
	return place === 1 ? name : `${name.slice(0, 60)}-${place}`;
}
/** Past this many lines, those of terminals that have closed are cleared away. */
const MOST_TERMINALS = 50;
/**
* This terminal's place, from 1, among those that are open in one worktree. It keeps its place while it lives, and a
* new one takes the first that is free, so that work goes on under the same name after a terminal is closed.
*/
function terminalPlace(file) {
	const own = terminalProcess();
	if (!own) return 1;
	for (;;) {
		const lines = linesOf(file);
		const owners = /* @__PURE__ */ new Map();
		for (const line of lines) {
			const [, place, pid, started] = /^(\d+) (\d+) (.+)$/.exec(line) ?? [];
			if (started && !owners.has(Number(place)) && isLiving({
				pid: Number(pid),
				started
			})) owners.set(Number(place), Number(pid));
		}
		let place = 1;
		while (owners.has(place)) place++;
		const [held] = [...owners].findLast(([, pid]) => pid === own.pid) ?? [];
		if (held !== void 0 || !isLiving(own)) return held ?? place;
		try {
			if (owners.size === 0 && lines.length > MOST_TERMINALS) truncateSync(file);
			appendLine(file, `${place} ${own.pid} ${own.started}`);
		} catch {
			return place;
		}
	}
}
/** Without the empty lines that a full disk can leave. */
function linesOf(file) {
	return (existsSync(file) ? readFileSync(file, "utf8").split("\n") : []).filter((line) => line.trim() !== "");
}
function appendLine(file, line) {
	mkdirSync(dirname(file), { recursive: true });
	appendFileSync(file, `${line}\n`);
}
export { runGit as a, git as i, agentName as n, findAgent as r, SESSION_VARIABLES as t };
