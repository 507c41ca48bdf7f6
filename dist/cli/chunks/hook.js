import { n as cutBriefing } from "./cut.js";
import { c as stateDirOf, f as variable } from "./context.js";
import { t as UserError } from "./user-error.js";
import { a as HOOK_EVENTS, o as LIMIT_ERRORS, r as clientNamed, t as CLIENTS } from "./clients.js";
import { n as startDetached, t as askDetached } from "./detach.js";
import { r as RETRY_PAUSE } from "./agent-memory.js";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { t as sessionOf } from "./session.js";
import { r as succeed, t as awaitSuccessor } from "./succession.js";
// src/doors/hooks/event.ts
/** `given` is the event's name from the command line. Null for an event that needs nothing done, such as `Stop`. */
function readEvent(input, given, { events, shellTool }) {
	const fields = input.trim() === "" && given !== void 0 ? {} : parseObject(input);
	const named = text(fields.hook_event_name) ?? given;
	if (named === void 0) throw new UserError("bad-input", "The hook's input has no hook_event_name.");
	const wanted = named.replace(/[-_]/g, "").toLowerCase();
	const name = HOOK_EVENTS.find((event) => [event, events[event]].some((one) => one?.toLowerCase() === wanted));
	if (name === void 0) return null;
	const cause = text(fields.source ?? fields.reason ?? fields.error_type ?? fields.error);
	const tool = text(fields.tool_name) ?? "";
	const command = fields.tool_input?.command;
	return {
		name,
		sessionId: text(fields.session_id),
		subagentId: text(fields.agent_id),
		cwd: text(fields.cwd),
		cause: cause === "new" ? "startup" : cause,
		tool,
		command: tool === shellTool && text(command) || "",
		response: fields.tool_response ?? fields.tool_result
	};
}
function parseObject(input) {
	try {
		const value = JSON.parse(input.trim());
		if (typeof value === "object" && value !== null) return value;
	} catch {}
	throw new UserError("bad-input", "Expected a client's event as a JSON object on standard input. To see a briefing, try `readyq hook SessionStart`.");
}
function text(value) {
	return typeof value === "string" && value.trim() !== "" ? value : void 0;
}
/** A client writes its input at once. One that leaves the pipe open must not be waited for. */
const LONGEST_WAIT = 2e3;
/** What a client has written to a hook's standard input. */
function readHookInput(stdin) {
	if (stdin.isTTY) return Promise.resolve("");
	return new Promise((resolve) => {
		let text = "";
		const finish = () => {
			clearTimeout(timer);
			stdin.destroy();
			resolve(text);
		};
		const timer = setTimeout(() => setImmediate(finish), LONGEST_WAIT);
		stdin.setEncoding("utf8").on("data", (part) => text += part);
		stdin.on("end", finish).on("error", finish);
	});
}
const COMMAND = /\breadyq\b[^\n;|&]{0,200}? (?:(?:claim|attach|close|handoff|ask|release)\b|next\b[^\n;|&]{0,200}--claim)(.{0,200})/;
const MCP_TOOL = /readyq.*(?:claim|attach|next|close|hand|_ask|release)/;
/**
* Null unless the tool call may have begun or ended a claim. Then, the task's number if it shows. Where GraphQL is
* refused there is no mirror to find claims in, so this is all that the hooks have to go by.
*/
function claimHintIn({ tool, command, response }) {
	const rest = COMMAND.exec(command)?.[1];
	if (rest === void 0 && !MCP_TOOL.test(tool)) return null;
	const typed = /^ +["']?#?([1-9]\d{0,8})(?![\d>])/.exec(rest ?? "");
	const printed = JSON.stringify(response) ?? "";
	const found = typed ?? /Claimed #([1-9]\d{0,8})\b/.exec(printed) ?? /#([1-9]\d{0,8})\b/.exec(printed);
	return found ? { number: Number(found[1]) } : {};
}
// src/doors/hooks/job.ts
const ARGUMENTS = ["hook", "--job"];
const DETACHED_JOBS = {
	start: (request, env) => startDetached(ARGUMENTS, env, JSON.stringify(request)),
	ask: async (request, env, wait) => JSON.parse(await askDetached(ARGUMENTS, env, JSON.stringify(request), wait) || "null")
};
const DEFAULT_TIMEOUT = 8;
const LONGEST_TIMEOUT = 600;
function startJob(session, job) {
	session.jobs.start(requestFor(session, job), session.context.env);
}
/** Waits for a job, though not for long. One that makes no request gets half the time. */
async function askJob(session, job) {
	const { env } = session.context;
	const given = Number.parseFloat(variable(env, "READYQ_HOOK_TIMEOUT") ?? "");
	const timeout = given > 0 ? Math.min(given, LONGEST_TIMEOUT) : DEFAULT_TIMEOUT;
	const online = job.kind === "delivery" || job.kind === "brief" && !job.offline;
	return await session.jobs.ask(requestFor(session, job), env, timeout * 1e3 * (online ? 1 : .5)) ?? { trouble: online ? "GitHub was not read in time." : "The mirror was not read in time." };
}
function requestFor({ client, id, context: { cwd, repo, stateDir } }, job) {
	return {
		job,
		client: client.name,
		id,
		cwd,
		repo,
		stateDir
	};
}
// src/doors/hooks/sender.ts
/** A repository that uses readyq has one of these. */
const SIGNS = [
	".github/readyq",
	".github/readyq.yml",
	".github/readyq.yaml",
	".github/workflows/readyq.yml"
];
/** The client that is running a hook which was written for `named`. Null if this hook is not the one to answer. */
function senderOf(named, fromPlugin, env, cwd) {
	const borrower = CLIENTS.find(({ hooks, projectVariable }) => hooks?.alsoRunsThoseOf === named.name && variable(env, projectVariable));
	const client = borrower ?? named;
	if (!borrower && !fromPlugin) return client;
	const project = variable(env, client.projectVariable) ?? cwd;
	const own = join(project, client.hooks.file);
	if (existsSync(own) && /\breadyq\S* hook\b/.test(readFileSync(own, "utf8"))) return null;
	return !fromPlugin || variable(env, "READYQ_TASK") || usesReadyq(project) ? client : null;
}
function usesReadyq(folder) {
	const has = (path) => existsSync(join(folder, path));
	return SIGNS.some(has) || !has(".git") && dirname(folder) !== folder && usesReadyq(dirname(folder));
}
// src/doors/hooks/hook.ts
const FORKED = "This session is a fork, which is a new agent to readyq. The original session's claims are not its own.";
/** Answers the event on standard input. Null if there is nothing to tell the client. */
async function hook(context, given, jobs = DETACHED_JOBS) {
	const input = await readHookInput(context.stdin());
	const client = senderOf(clientNamed(given.client), given.plugin === true, context.env, context.cwd);
	const event = client && readEvent(input, given.event, client.hooks);
	if (!event) return null;
	const id = (client.subagentsHaveSessions ? event.subagentId : void 0) ?? event.sessionId;
	const answer = await answerTo(event, {
		...sessionOf(context, client, id, event.cwd),
		jobs
	});
	return answer && client.hooks.reply(event.name, answer);
}
function answerTo(event, session) {
	switch (event.name) {
		case "SessionStart": return onStart(event, session);
		case "PreToolUse": return beforeTool(event, session);
		case "UserPromptSubmit":
		case "PostToolUse": return onActivity(event, session);
		case "StopFailure":
		case "SessionEnd":
			onDeparture(event, session);
			return null;
	}
}
async function onStart({ cause, sessionId }, session) {
	const { memory, named, context } = session;
	memory.arrive(sessionId, context.clock.now());
	if (cause === "startup") memory.forget("folder");
	if (cause === "startup" && variable(context.env, "READYQ_BRIEFED")) return asAnswer(memory.takeNews());
	const before = (cause === "clear" || cause === "resume" || cause === "fork") && sessionId ? succeed(stateDirOf(context), projectOf(session), sessionId, context.clock.now()) : void 0;
	const paragraphs = await briefing(session, cause === "clear" && !named ? before : void 0);
	if (cause === "fork" && !named && paragraphs.length > 0) paragraphs.unshift(FORKED);
	return asAnswer([...memory.takeNews(), ...paragraphs]);
}
async function briefing(session, cleared) {
	const online = await askJob(session, {
		kind: "brief",
		offline: false,
		cleared
	});
	if ("text" in online) return online.text === null ? [] : [online.text];
	const offline = await askJob(session, {
		kind: "brief",
		offline: true,
		cleared
	});
	if ("trouble" in offline) return [`readyq has no briefing for this session. ${[.../* @__PURE__ */ new Set([online.trouble, offline.trouble])].join(" ")} \`readyq prime\` tries again.`];
	if (offline.text === null) return [];
	return [`readyq could not bring its briefing up to date. ${online.trouble}`, offline.text];
}
async function beforeTool({ command }, session) {
	const has = (...words) => words.every((word) => word.test(command));
	const closes = has(/\bgh\b/, /\bissue\b/, /\bclose\b/);
	const delivers = closes || has(/\bgit\b/, /\bpush\b/) || has(/\bgh\b/, /\bpr\b/);
	const [reason] = (await Promise.all([delivers && session.memory.knowsOfClaims() ? askJob(session, {
		kind: "delivery",
		command
	}) : null, closes ? askJob(session, {
		kind: "guard",
		command
	}) : null])).flatMap((outcome) => outcome && "text" in outcome ? outcome.text ?? [] : []);
	return reason === void 0 ? null : {
		permissionDecision: "deny",
		permissionDecisionReason: reason
	};
}
function onActivity(event, session) {
	const [{ memory }, now] = [session, session.context.clock.now()];
	const speaksForAgent = event.subagentId === void 0 || session.client.subagentsHaveSessions && !session.named;
	if (speaksForAgent) memory.arrive(event.sessionId, now);
	const news = speaksForAgent ? [...memory.takeNews(), ...memory.takeTaskNews("hook").map((text) => `readyq: ${text}`)] : [];
	const hint = claimHintIn(event);
	if (hint?.number !== void 0) memory.addClaimHint(hint.number);
	if (hint || now >= (memory.get("dueAt") ?? 0)) {
		memory.set("dueAt", now + RETRY_PAUSE);
		startJob(session, { kind: "renew" });
	}
	return asAnswer(news);
}
function onDeparture({ name, cause = "", sessionId, subagentId }, session) {
	const { memory, named, context } = session;
	if (subagentId !== void 0 || name === "StopFailure" && !LIMIT_ERRORS.includes(cause)) return;
	const gone = memory.depart(sessionId, context.clock.now());
	const goesOn = cause === "clear" || cause === "resume";
	if (goesOn && sessionId) awaitSuccessor(stateDirOf(context), projectOf(session), sessionId, context.clock.now());
	if (!gone || named && goesOn) return;
	const limited = name === "StopFailure" || memory.get("departure")?.why === "limit";
	memory.set("departure", {
		why: limited ? "limit" : cause === "clear" ? "clear" : "end",
		at: context.clock.now()
	});
	startJob(session, { kind: "hand-off" });
}
function projectOf({ context, client }) {
	return (client.projectVariable && variable(context.env, client.projectVariable)) ?? context.cwd;
}
function asAnswer(paragraphs) {
	return paragraphs.length > 0 ? { additionalContext: fitContext(paragraphs) } : null;
}
/** Claude Code takes 10,000 characters. Codex takes 2,500 tokens, which it counts as four bytes each. */
const MOST_BYTES = 9800;
/** Joins paragraphs into context that no client will cut. */
function fitContext(paragraphs) {
	const whole = paragraphs.join("\n\n");
	const task = /^# (?:Task|Pull request) #(\d+) /m.exec(whole)?.[1];
	return cutBriefing(whole, MOST_BYTES, `\`readyq prime${task ? ` ${task}` : ""}\` prints a whole briefing.`);
}
export { hook };
