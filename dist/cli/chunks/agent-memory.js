import { join } from "node:path";
import { a as readValue, c as writeValue, i as listValues, n as createValue, o as removeOlder, r as digest, s as removeValue, t as addValue } from "./value-files.js";
import { r as MINUTE, t as DAY } from "./time.js";
// src/adapters/host/agent-memory.ts
/** How soon a renewal is started again if it failed, or its job has said nothing. */
const RETRY_PAUSE = 2 * MINUTE;
/** How many bytes of such news one answer of each door can hold, within what clients take. */
const NEWS_ROOM = {
	hook: 8e3,
	mcp: 6e4
};
/** A session that has been silent for longer is taken to be dead. */
const PRESENCE = 15 * MINUTE;
const KEPT_FOR = 30 * DAY;
/** What one agent's hooks pass on to each other. It lets most of them finish with no mirror and no request. */
var AgentMemory = class {
	folder;
	constructor(stateDir, agent) {
		this.folder = join(stateDir, "hooks", digest(agent));
	}
	get(key) {
		return readValue(join(this.folder, key));
	}
	set(key, value) {
		writeValue(join(this.folder, key), value);
	}
	forget(key) {
		removeValue(join(this.folder, key));
	}
	/** Why the agent has gone, if it went at or after `time`. A name can outlast the session that left. */
	goneSince(time) {
		const departure = this.get("departure");
		return departure && departure.at >= time ? departure.why : null;
	}
	/** Whether the agent may hold a claim, or has lost one. */
	knowsOfClaims() {
		return (this.get("claims") ?? []).some(({ standing }) => standing !== "ended" && standing !== "handed-off") || this.claimHints().length > 0;
	}
	addNews(text) {
		addValue(join(this.folder, "news"), text);
	}
	/** Each piece is given once, even to hooks that run together. */
	takeNews() {
		return listValues(join(this.folder, "news")).flatMap(({ path, value }) => removeValue(path) ? value : []);
	}
	lastLook(task) {
		return readValue(join(this.folder, "looks", digest(task)));
	}
	noteLook(task, look) {
		writeValue(join(this.folder, "looks", digest(task)), look);
	}
	/** News with the same `key` is added once, though the hooks and the MCP server may both find it. */
	addTaskNews(key, news) {
		if (createValue(join(this.folder, "told", digest(key)))) addValue(join(this.folder, "task-news"), news);
	}
	/** The oldest pieces that fit in one answer. The rest wait for the next. */
	takeTaskNews(door) {
		let room = NEWS_ROOM[door];
		return listValues(join(this.folder, "task-news")).flatMap(({ path, value }) => (room -= Buffer.byteLength(value[door])) >= 0 && removeValue(path) ? value[door] : []);
	}
	/** Notes a task that a tool call may just have claimed or given up. */
	addClaimHint(number) {
		addValue(join(this.folder, "clues"), number);
	}
	claimHints() {
		return listValues(join(this.folder, "clues")).map(({ path, value }) => ({
			number: value,
			forget: () => removeValue(path)
		}));
	}
	/** An event with no session is someone trying the hook by hand, and no end will follow it. */
	arrive(sessionId, now) {
		if (sessionId === void 0) return;
		this.forget("departure");
		writeValue(join(this.folder, "sessions", digest(sessionId)), now);
	}
	/** Gives whether the agent has gone, which it has not while another session works under its name. */
	depart(sessionId, now) {
		removeValue(join(this.folder, "sessions", digest(sessionId ?? "")));
		return listValues(join(this.folder, "sessions")).every(({ value }) => value < now - PRESENCE);
	}
};
/** Whether a turn since that time ended on a rate or billing limit of the client, which is no failed attempt. */
function wasCutOff(stateDir, agent, since) {
	return new AgentMemory(stateDir, agent).goneSince(since) === "limit";
}
function forgetOldAgents(stateDir) {
	removeOlder(join(stateDir, "hooks"), Date.now() - KEPT_FOR);
}
export { wasCutOff as a, forgetOldAgents as i, NEWS_ROOM as n, RETRY_PAUSE as r, AgentMemory as t };
