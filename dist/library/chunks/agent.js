import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, realpathSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { d as say, n as UserError, s as field, u as named } from "./user-error.js";
import { P as variable } from "./schemas.js";
import { spawnSync } from "node:child_process";
import { X as digest } from "./store.js";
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
const SESSION_VARIABLES = {
	claude: "CLAUDE_CODE_SESSION_ID",
	codex: "CODEX_THREAD_ID"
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
export { readCheckout as i, agentName as n, findAgent as r, SESSION_VARIABLES as t };
