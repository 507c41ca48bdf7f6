import { existsSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { f as MINUTE, g as UserError, p as SECOND } from "./chunks/settings.js";
import { E as readLedger, N as plainReasons } from "./chunks/marker.js";
import { l as toId } from "./chunks/id.js";
import { D as digest, E as createValue, M as writeValue, O as listValues, Pt as readEntry, T as addValue, Wt as visibleText, i as locate, j as removeValue, k as readValue, o as stateDirOf } from "./chunks/context.js";
import { H as livingProcesses, I as authorAt, M as ownershipOf, P as readDiscussion, V as environments, X as withTaskSession, a as contextOf, g as isRenewalDue, h as extend, i as briefingFileOf, it as numbersOf, k as claimStatus, l as afterWrite, n as readInputs, s as stopNoteOf, u as readTaskAndThread, v as LocalClaims, y as descriptionDigest } from "./chunks/inputs.js";
import { join } from "node:path";
import { tt as verbatim } from "./chunks/open-engine.js";
import { sr as counted } from "./chunks/api.js";
// src/adapters/host/agent-memory.ts
/** How many bytes of such news one answer of each door can hold, within what clients take. */
const NEWS_ROOM = {
	hook: 8e3,
	mcp: 6e4
};
/** A session that has been silent for longer is taken to be dead. */
const PRESENCE = 15 * MINUTE;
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
// src/engine/claims/task-news.ts
/**
* `read` is a read of the issue that the caller has just made. Nothing more is read unless the issue has changed, and
* no role is asked for unless the description or a comment other than a record has.
*/
function lookForNews(context, { task, agent }, read) {
	const memory = new AgentMemory(stateDirOf(context), agent);
	const number = numbersOf(task)[0];
	const id = toId(locate(context).repo, number);
	async function look(session) {
		const issue = read ?? await session.rest.glance(id);
		if (!issue) return;
		const last = memory.lastLook(id);
		const activity = digest(`${issue.updatedAt} ${issue.body}`);
		if (activity === last?.activity && (issue.commentCount ?? last.commentCount) === last.commentCount) return;
		const thread = await session.rest.thread(id);
		const said = thread.filter((comment) => !readEntry(comment, number)).map(({ id: comment, body }) => [comment, body]);
		const words = digest(JSON.stringify([descriptionDigest(issue.body), said]));
		if (words !== last?.words) {
			const { item, work, trusted } = (await session.readTask(task)).verdict.facts;
			const ownership = ownershipOf(work.ledger, agent);
			if (ownership.is !== "holder" && ownership.is !== "lapsed") return;
			if (trusted) tellOfDescription(context, memory, item, ownership.claim);
			if (said.length > 0) await tellOfComments(session, memory, item, ownership.claim);
			if (item.body !== issue.body) return;
		}
		const isListed = thread.length === issue.commentCount || issue.updatedAt < session.rest.now() - 6e4;
		memory.noteLook(id, {
			words,
			activity: isListed ? activity : null,
			commentCount: thread.length
		});
	}
	return withTaskSession(context, look, "work");
}
function tellOfDescription(context, memory, item, claim) {
	const claims = new LocalClaims(context, item);
	claims.add(claim);
	const [known, present] = [claims.descriptionKnownTo(claim.agent), descriptionDigest(item.body)];
	if (known === present) return;
	if (known !== void 0) {
		const news = worded(item, `The description of #${item.number} was edited. It now reads:`, visibleText(item.body));
		memory.addTaskNews(`${item.id} ${known} ${present} ${item.updatedAt}`, news);
	}
	claims.noteDescription(claim.agent, item.body);
}
async function tellOfComments(session, memory, item, claim) {
	for (const { id, author, body, createdAt, updatedAt } of (await readDiscussion(session, item)).comments) {
		if (id < claim.id && updatedAt <= claim.at) continue;
		const lead = `${author} ${updatedAt > createdAt ? "edited a comment" : "commented"} on your task #${item.number}:`;
		memory.addTaskNews(`${id} ${body}`, worded(item, lead, body));
	}
}
function worded({ number }, lead, text) {
	const within = (room, command) => {
		const fits = (message) => Buffer.byteLength(message) <= room;
		let message = `${lead}\n${verbatim(text)}`;
		for (let end = Math.min(text.length, room); !fits(message); end = Math.floor(end * .95)) {
			const kept = text.slice(0, end).replace(/\p{Cs}$/u, "");
			const missing = counted(text.length - kept.length, "more character");
			message = `${lead}\n${verbatim(kept)}\n(Cut here, before ${missing}. ${command} gives it whole.)`;
		}
		return message;
	};
	return {
		hook: within(NEWS_ROOM.hook, `\`readyq show ${number}\``),
		mcp: within(NEWS_ROOM.mcp, `\`readyq show ${number}\` in a shell`)
	};
}
// src/engine/claims/renewal-pause.ts
/** Often enough to notice a lost claim soon and to record a new push, whatever the lease. */
const LONGEST_PAUSE = 10 * MINUTE;
/** How long to wait before the next full check of a claim that has `life` milliseconds left. */
function renewalPause(life) {
	return Math.min(life / 3, LONGEST_PAUSE);
}
// src/engine/claims/keeper.ts
/** How long after taking a claim it is looked at again, for an earlier claim of another login that was listed late. */
const EARLY_LOOKS = [10 * SECOND, 60 * SECOND];
/** Later checks find a hold, or a claim that was deleted or released by force. They cost quota only if they do. */
const LOOK_PAUSE = 60 * SECOND;
const LONGEST_RETRY_PAUSE = 30 * SECOND;
/**
* Reads the task afresh, and renews the claim if that is due and the agent may go on. `overdue` is a count of renewals
* that the keeper has seen stand for half a lease. Throws only if GitHub cannot tell.
*/
function renewKept(context, kept, overdue) {
	const isDue = (session, claim, { git }) => claim.renewals === overdue || isRenewalDue(session, claim, {}) || Boolean(git?.pushed) && (git.branch !== claim.git?.branch || !claim.git.pushed);
	return withTaskSession(context, (session) => check(session, kept, isDue), "work");
}
/**
* Says why the agent must stop, or null. It writes nothing, and takes one request while the claim has no rival. With
* `last` it reads the issue too, and so sees a hold.
*/
function lookAtKept(context, kept, last) {
	return withTaskSession(context, async (session) => {
		const { isUnrivalled, overrulesHold, ...read } = await quickCheck(session, kept, last !== void 0);
		const found = read.issue?.fingerprint === last?.issue?.fingerprint && read.issue !== null && (isUnrivalled || read.comments === last?.comments) ? null : await check(session, kept, () => false);
		if (last) Object.assign(last, read);
		return found?.how === "holding" || found?.how === "held" && overrulesHold ? null : found;
	}, "work");
}
/**
* Looks at a claim each minute and renews it whenever half its lease is gone, until the claim ends, which it gives. Null once `signal` aborts, or if
* there was no claim to keep. It never fails: a lease that runs out meanwhile is the agent's until somebody takes over.
*/
async function keepClaim(context, { signal, lease, outlastsHandoff, findsNews, ...kept }) {
	const pause = async (ms) => {
		await context.clock.sleep(ms, signal);
		return !signal.aborted;
	};
	const failed = (error) => {
		const { message } = error;
		context.notice?.(`The claim on ${kept.task} could not be renewed, and will be tried again. ${message}`);
	};
	let start = lease === void 0 ? void 0 : {
		lease,
		age: 0,
		sinceRenewal: 0,
		renewals: 0
	};
	while (start === void 0) {
		start = await findClaim(context, kept).catch(failed);
		if (start === void 0 && !await pause(LONGEST_RETRY_PAUSE)) return null;
	}
	if (!start) return null;
	const regular = renewalPause(start.lease);
	const takenAt = context.clock.now() - start.age;
	const replies = /* @__PURE__ */ new Map();
	const last = {};
	let now = start.age;
	let { renewals } = start;
	let halfway = now + start.lease / 2 - start.sinceRenewal;
	let checkAt = Math.max(now, Math.min(now + regular - start.sinceRenewal, halfway));
	for (;;) {
		const due = Math.min(checkAt, now + LOOK_PAUSE, ...EARLY_LOOKS.filter((at) => at > now));
		if (!await pause(due - now)) return null;
		now = Math.max(due, context.clock.now() - takenAt);
		const checks = now >= checkAt;
		const found = await (checks ? renewKept(context, kept, now >= halfway ? renewals : void 0) : lookAtKept({
			...context,
			replies
		}, kept, now < LOOK_PAUSE ? void 0 : last)).catch(failed);
		if (found && found.how !== "holding" && !(found.how === "given-up" && outlastsHandoff)) return found;
		const issue = found?.how === "holding" ? found.issue : found === null && last.issue;
		if (findsNews && issue) await lookForNews({
			...context,
			replies
		}, kept, issue).catch(() => {});
		if (found?.how === "holding" && found.blocked) context.notice?.(found.blocked);
		if (found?.how === "holding" && found.claim.renewals !== renewals) {
			({renewals} = found.claim);
			halfway = now + start.lease / 2 - found.sinceRenewal;
		}
		if (found === void 0) checkAt = now + Math.min(regular / 3, LONGEST_RETRY_PAUSE);
		else if (checks) checkAt = Math.min(now + regular, halfway > now ? halfway : 1e400);
	}
}
async function check(session, { task, agent }, isDue) {
	try {
		const { thread, ...view } = await readTaskAndThread(session, task);
		const status = claimStatus(view, thread.ledger, agent);
		if (status.how !== "holding") return status;
		const author = authorAt(session.context, agent);
		if (isDue(session, status.claim, author)) {
			await extend(session, thread, status.claim, author);
			await afterWrite(session, thread);
		}
		const claim = thread.ledger.turns.at(-1).claim;
		const { verdict, queue } = view;
		const why = verdict.state === "blocked" && plainReasons(queue, verdict.id);
		return {
			how: "holding",
			claim,
			issue: thread.item,
			age: session.rest.now() - claim.at,
			sinceRenewal: session.rest.now() - claim.editedAt,
			blocked: why ? `#${thread.item.number} has become blocked. ${why}` : null
		};
	} catch (error) {
		if (!(error instanceof UserError && (error.code === "not-found" || error.code === "not-your-claim"))) throw error;
		return {
			how: "lost",
			message: error.text
		};
	}
}
/** Reads the claims with no check of their authors, which saves requests. Any doubt leads to a full `check`. */
async function quickCheck(session, { task, agent }, withIssue) {
	const number = numbersOf(task)[0];
	const id = toId(locate(session.context).repo, number);
	const comments = await session.rest.comments(id).catch((error) => {
		if (!(error instanceof UserError) || error.code !== "no-repository") throw error;
		return [];
	});
	const entries = comments.flatMap((comment) => readEntry(comment, number) ?? []);
	const ledger = readLedger(entries, [], session.rest.now());
	const ownership = ownershipOf(ledger, agent);
	return {
		isUnrivalled: ownership.is === "holder" && ledger.voided.length === 0,
		overrulesHold: ownership.is === "holder" && ownership.claim.duringHold === true,
		comments: JSON.stringify(comments),
		issue: withIssue ? await session.rest.glance(id) : void 0
	};
}
function findClaim(context, { task, agent }) {
	return withTaskSession(context, async (session) => {
		const ownership = ownershipOf((await session.readComments(task)).work.ledger, agent);
		if (ownership.is !== "holder") return null;
		const { lease, at, editedAt, renewals } = ownership.claim;
		return {
			lease,
			renewals,
			age: session.rest.now() - at,
			sinceRenewal: session.rest.now() - editedAt
		};
	}, "work");
}
// src/adapters/host/processes/process-tree.ts
/**
* The living processes among `known`, those in the process group, and all their descendants. The group alone would
* not do: agents start their shell commands in groups of their own.
*/
function treeOf(known, group) {
	const living = livingProcesses();
	const tree = new Set(living.filter((one) => known.includes(one.pid) || one.group === group).map(({ pid }) => pid));
	for (const member of tree) for (const { pid, parent } of living) if (parent === member) tree.add(pid);
	return [...tree];
}
// src/drivers/dispatch/kill-steps.ts
/** Only the post step has this, and it must be left to hand off. */
const POST_STEP = "STATE_job=";
/** Kills each process that has `variable`, a `NAME=value` which only this job's steps get, and all that those started. */
function killSteps(variable) {
	const marked = environments().filter(([, environment]) => environment.includes(variable) && !environment.includes(POST_STEP)).map(([pid]) => pid);
	if (marked.length === 0) return;
	for (const pid of treeOf(marked, null).filter((one) => one !== process.pid)) try {
		process.kill(pid, "SIGKILL");
	} catch {}
}
// src/doors/action/keeper.ts
const { folder, ...claim } = JSON.parse(process.argv[2]);
const jobEnd = new AbortController();
const watch = setInterval(() => existsSync(folder) || jobEnd.abort(), 500);
const end = await keepClaim(contextOf(readInputs()), {
	...claim,
	signal: jobEnd.signal
});
clearInterval(watch);
if ((end?.how === "lost" || end?.how === "held") && existsSync(folder)) {
	writeFileSync(stopNoteOf(folder), String(end.message));
	for (; existsSync(folder); await setTimeout(50)) killSteps(`READYQ_BRIEFING_FILE=${briefingFileOf(folder)}`);
}
export {};
