import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { d as say, s as field, t as UserError, u as named } from "./user-error.js";
import { f as variable } from "./context.js";
import { n as git } from "./git.js";
import { i as isLiving, o as terminalProcess } from "./list.js";
import { r as digest } from "./value-files.js";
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
export { agentName as n, findAgent as r, SESSION_VARIABLES as t };
