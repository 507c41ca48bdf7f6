import { l as inOneLine, t as UserError } from "./user-error.js";
import { G as reread, H as readInFull, K as RESERVE, St as queueIssues, U as readNewest, X as metaOf, Xt as readCommand, Y as spare, Zt as readReply, _t as QUEUE_TITLE, b as toMarkerData, bt as isSurelyMadeByReadyq, dt as readEntry, ft as writeEntry, gt as QUEUE_BODY, i as lookUpHistories, it as isMadeLabel, ot as LONGEST_SETTLE, st as nextToSettle, t as assess, v as queueNotesOf, vt as chosenQueueIssue, xt as postedBriefings, y as readQueueNotes, yt as isMadeByReadyq } from "./assess.js";
import { A as fit, _ as stepSections, b as references, d as itemLine, g as stateInWords, j as section, m as pullBelow, p as openBlockers, r as queueBriefing, t as store, u as blockerLine, x as titled, y as reference } from "./store.js";
import { i as isUnbatched } from "./github.js";
import { r as idsOf, s as shortId } from "./id.js";
import { a as isLabelIn, c as sameLabel, i as isBot, r as hasLabel, s as labelsAmong } from "./item.js";
import { a as NEEDS_HUMAN, c as SETTINGS_PATH, s as QUEUE_LABEL } from "./settings.js";
import { _ as withTraces, c as sync, d as countEarlierWrites, f as EMPTY_LOG, g as otherKey, h as labelKey, m as itemWrites, p as commentKey } from "./open-engine.js";
import { i as SECOND, r as MINUTE, t as DAY } from "./time.js";
import { a as writerOf, i as shareWrites, r as reserveBatch, t as keptBack } from "./write-pacer.js";
import { a as plainNamer, u as withMarker } from "./disclose.js";
import { c as series, i as lines, t as counted } from "./wording.js";
import { n as standingWords, s as prose } from "./pull-words.js";
import { r as ownSummarySections, t as taskBriefing } from "./task-briefing.js";
import { _ as claimsToDelete, m as textSource, o as toPullRequest } from "./rework.js";
import { t as Secrets } from "./secrets.js";
import { n as STATE, r as STATES } from "./states.js";
import { a as questionLabelDifference, i as labelsToCreate, n as isPastLimit, r as labelDifference, t as abandonedLabels } from "./labels.js";
import { r as lacksNeedsHuman, s as verdictInputs } from "./queue.js";
import { n as whyNotAdopted, r as whyNotWriter, t as adoptionSamples } from "./writer.js";
// src/engine/reconcile/plan/change.ts
const COMMENT_NAMES = {
	queue: "queue briefing",
	task: "task briefing",
	pull: "handoff comment",
	claim: "claim",
	reply: "reply"
};
function describe(change) {
	switch (change.kind) {
		case "create-label": return `create the label "${change.label}"`;
		case "create-queue": return "open the queue issue";
		case "add-label": return `add "${change.label}"`;
		case "remove-label": return `remove "${change.label}"`;
		case "pin-queue": return "pin the queue issue";
		case "unpin-queue": return "unpin a second queue issue";
		case "close-queue": return "close a second queue issue";
		case "close-task": return "close it as completed";
		case "retarget": return `change the base to "${change.base}"`;
		case "post":
		case "edit": return `${change.kind} the ${COMMENT_NAMES[change.topic]}`;
		case "delete": return `delete a second ${COMMENT_NAMES[change.topic]}`;
		case "status": return `set the commit status to ${change.status.state}`;
	}
}
function describeWithItem(repo, change) {
	return change.id === null ? describe(change) : `${describe(change)} on ${shortId(repo, change.id)}`;
}
// src/engine/reconcile/apply/write-tries.ts
/** A repeatable write is tried this often in one run, whether it fails or something keeps undoing it. */
const MOST_TRIES = 3;
/** What a run has tried, so that planning afresh after each round neither repeats a post nor loops for ever. */
var WriteTries = class {
	done = [];
	#made = /* @__PURE__ */ new Set();
	#tries = /* @__PURE__ */ new Map();
	/** The changes that were refused or posted. A new comment can be missing from the next read, and be planned again. */
	#closed = /* @__PURE__ */ new Set();
	#unconfirmed = /* @__PURE__ */ new Map();
	/** The changes that were sent and may or may not have happened. */
	get unconfirmed() {
		return [...this.#unconfirmed.values()];
	}
	/** Counts a try. A write that a rate limit turned away is none. */
	tried(change) {
		this.#tries.set(keyOf(change), this.#triesOf(change) + 1);
	}
	succeeded(change) {
		this.done.push(change);
		this.#made.add(change);
		this.#unconfirmed.delete(keyOf(change));
		if (!isRepeatable(change)) this.#closed.add(keyOf(change));
	}
	wentUnanswered(change) {
		this.#unconfirmed.set(keyOf(change), change);
	}
	wasRefused(change) {
		this.#closed.add(keyOf(change));
		this.#unconfirmed.delete(keyOf(change));
	}
	/** An unanswered write did happen if a plan from a later sync no longer has it. */
	confirmBy(plan) {
		if (this.#unconfirmed.size === 0) return;
		const planned = new Set(plan.map(keyOf));
		for (const [key, change] of this.#unconfirmed) if (!planned.has(key)) this.succeeded(change);
	}
	/** Whether the change was made or refused for good. It is then not pending, and no other change waits for it. */
	isOver(change) {
		return this.#made.has(change) || this.#closed.has(keyOf(change));
	}
	mayTry(change) {
		const most = isRepeatable(change) ? MOST_TRIES : 1;
		if (this.isOver(change) || this.#triesOf(change) >= most) return false;
		return !change.after || this.isOver(change.after) || this.mayTry(change.after);
	}
	#triesOf(change) {
		return this.#tries.get(keyOf(change)) ?? 0;
	}
};
/** A post that answered 502 may yet show up, and a second would double it. */
function isRepeatable({ kind }) {
	return kind !== "post" && kind !== "create-queue";
}
/** Identifies a change from one plan to the next. */
function keyOf(change) {
	const detail = change.kind === "edit" ? change.body : change.kind === "delete" ? change.comment.id : "";
	return `${change.id} ${describe(change)} ${detail}`;
}
// src/engine/reconcile/apply/batch.ts
/** A post is not sent twice in a run, so it stays out of the large requests that may time out. */
const MOST_WITH_A_POST = 10;
/**
* The changes to send in the next request. GitHub goes on with a batch after one of its writes fails, so a change
* never shares a request with the one it waits for. Later changes that are waited for go along early instead, so that
* many briefings take one request and their labels the next.
*/
function nextBatch(changes, size) {
	if (goesAlone(changes[0])) return [changes[0]];
	const candidates = upTo(changes.slice(0, 2 * size), goesAlone);
	const free = upTo(candidates, ({ after }) => after !== void 0 && candidates.includes(after));
	const awaited = new Set(candidates.map(({ after }) => after));
	const early = candidates.slice(free.length).filter((change) => awaited.has(change));
	const batch = [...free, ...early].slice(0, size);
	return batch.some(({ kind }) => kind === "post") ? batch.slice(0, MOST_WITH_A_POST) : batch;
}
function goesAlone(change) {
	return isUnbatched(change) || change.kind === "create-queue";
}
function upTo(changes, isEnd) {
	const end = changes.findIndex(isEnd);
	return end < 0 ? changes : changes.slice(0, end);
}
// src/engine/reconcile/apply/diagnose.ts
const LACKS_PERMISSION = /not accessible|permission|scope|access/i;
/** What a failed write says about itself and about the writes still to come. */
function diagnose(change, item, { kind, message }) {
	if (kind === "limited") return "limited";
	if (kind === "transient") return "unanswered";
	if (isUnbatched(change) && (kind === "forbidden" || kind === "not-found")) return "denied";
	if (kind === "not-found" || /already.exists/.test(message)) return "outdated";
	const special = [
		"pin-queue",
		"unpin-queue",
		"retarget"
	].includes(change.kind) || "topic" in change && item?.locked;
	return kind === "forbidden" && !special && LACKS_PERMISSION.test(message) ? "denied" : "refused";
}
function permissionFor(change, item) {
	if (change.kind === "status") return "statuses";
	return item?.kind === "pr" ? "pull-requests" : "issues";
}
function explainDenial(permission) {
	return `The token lacks \`${permission}: write\`, so those changes are only reported. Add it to the workflow's \`permissions\`, or use a token with write access. (A run for a pull request from a fork never has it; the next run makes the changes.)`;
}
// src/engine/reconcile/apply/effects.ts
function labelId(engine, name) {
	return metaOf(engine).repository.labels.find((label) => sameLabel(label.name, name))?.id;
}
/** Null if the change needs a label that could not be created. */
function toWrite(engine, change) {
	const item = change.id === null ? void 0 : engine.mirror.items.get(change.id);
	switch (change.kind) {
		case "create-label": return {
			kind: "create-label",
			name: change.label,
			color: change.color,
			description: change.description
		};
		case "create-queue": {
			const id = labelId(engine, QUEUE_LABEL);
			const on = metaOf(engine).repository.nodeId;
			return id ? {
				kind: "create-issue",
				on,
				title: QUEUE_TITLE,
				body: QUEUE_BODY,
				labelIds: [id]
			} : null;
		}
		case "add-label":
		case "remove-label": {
			const id = item.labels.find(({ name }) => name === change.label)?.id ?? labelId(engine, change.label);
			return id ? {
				kind: change.kind,
				on: item.nodeId,
				labelId: id
			} : null;
		}
		case "pin-queue": return {
			kind: "pin",
			on: item.nodeId
		};
		case "unpin-queue": return {
			kind: "unpin",
			on: item.nodeId
		};
		case "close-queue": return {
			kind: "close",
			on: item.nodeId
		};
		case "close-task": return {
			kind: "complete",
			on: item.nodeId
		};
		case "retarget": return {
			kind: "retarget",
			on: item.nodeId,
			base: change.base
		};
		case "post": return {
			kind: "add-comment",
			on: item.nodeId,
			body: change.body
		};
		case "edit": return {
			kind: "edit-comment",
			on: change.comment.nodeId,
			body: change.body
		};
		case "delete": return {
			kind: "delete-comment",
			on: change.comment.nodeId
		};
		case "status": return {
			kind: "status",
			head: change.head,
			status: change.status
		};
	}
}
/** Notes in the mirror what one request did, and what it may have done. */
function recordOutcomes(engine, sent) {
	const { writes = EMPTY_LOG, stale = [] } = engine.mirror.meta;
	const written = [];
	const doubtful = [];
	for (const { change, outcome } of sent) {
		const fault = outcome.failure?.kind;
		if (!outcome.failure) recordEffect(engine, change, outcome);
		if (!fault || fault === "transient") written.push([writeKey(change, outcome), engine.github.now()]);
		if (change.id !== null && (fault === "transient" || fault === "not-found")) doubtful.push(change.id);
	}
	engine.mirror.record({ meta: {
		writes: {
			...writes,
			written: [...writes.written, ...written]
		},
		stale: [...stale, ...doubtful]
	} });
}
/** The key under which this write would show in the write log if it were seen on GitHub. */
function writeKey(change, outcome) {
	if (change.kind === "add-label" || change.kind === "remove-label") return labelKey(change.id, change.label, change.kind === "add-label");
	if (!outcome.failure && outcome.comment) return commentKey(outcome.comment.id);
	return otherKey(change.kind, change.kind === "create-label" ? change.label : change.id);
}
/**
* Notes a write in the mirror, so that the next plan lacks it. `updatedAt` is left as it was read: the next catch-up
* must read the item again, or it would miss what somebody else changed meanwhile.
*/
function recordEffect(engine, change, outcome) {
	const { repository } = metaOf(engine);
	if (change.kind === "create-label") {
		const labels = [...repository.labels, {
			...outcome.label,
			description: change.description,
			createdAt: engine.github.now()
		}];
		engine.mirror.record({ meta: { repository: {
			...repository,
			labels
		} } });
	} else if (change.id !== null) {
		const item = engine.mirror.items.get(change.id);
		engine.mirror.record({ items: [{
			...item,
			...effectOn(engine, item, change, outcome)
		}] });
	}
}
function effectOn(engine, item, change, { comment }) {
	switch (change.kind) {
		case "add-label": {
			const { viewer, labels } = metaOf(engine).repository;
			const { id, name } = labels.find((label) => sameLabel(label.name, change.label));
			const event = {
				labelId: id,
				by: viewer,
				at: engine.github.now()
			};
			const history = item.history && {
				...item.history,
				labelled: [...item.history.labelled, event]
			};
			return {
				labels: [...item.labels, {
					id,
					name
				}],
				history
			};
		}
		case "remove-label": return { labels: item.labels.filter(({ name }) => name !== change.label) };
		case "pin-queue": return { pinned: true };
		case "unpin-queue": return { pinned: false };
		case "close-queue": return {
			status: "not-planned",
			closedAt: engine.github.now()
		};
		case "close-task": return {
			status: "completed",
			closedAt: engine.github.now()
		};
		case "retarget": return { pull: {
			...item.pull,
			base: change.base
		} };
		case "post": return { comments: comment ? [...item.comments, comment] : item.comments };
		case "edit": return { comments: item.comments.map((old) => old.id === change.comment.id ? comment ?? old : old) };
		case "delete": return { comments: item.comments.filter(({ id }) => id !== change.comment.id) };
		default: return {};
	}
}
// src/engine/reconcile/apply/apply.ts
const BATCH = 25;
const MOST_FAULTS_IN_A_ROW = 5;
/** The length of two timeouts. The reads between failed writes may succeed, so the transport would never give up. */
const MOST_TIME_LOST = 50 * SECOND;
/** Makes a run's writes, round after round, and remembers how they went. */
var Applier = class {
	warnings = /* @__PURE__ */ new Set();
	attempts = new WriteTries();
	#engine;
	#paced;
	#denied = /* @__PURE__ */ new Set();
	#archivedLabels = /* @__PURE__ */ new Set();
	#batchSize = BATCH;
	#faultsInARow = 0;
	/** The time that the writes since the last success have taken. */
	#timeLost = 0;
	#lastSent = 0;
	constructor(engine, paced) {
		this.#engine = engine;
		this.#paced = paced;
	}
	isPossible(change) {
		if (change.kind === "add-label" && this.#archivedLabels.has(change.label)) return false;
		return this.attempts.mayTry(change) && !this.#denied.has(permissionFor(change, this.#itemOf(change)));
	}
	/** Sends the changes in order, until they are done, something calls for a new plan, or they rest on old data. */
	async apply(changes, freshUntil) {
		let left = changes;
		while (left.length > 0) {
			const batch = this.#affordable(nextBatch(left, this.#batchSize));
			if (batch.length === 0) return this.#halt(`The last ${RESERVE * 100}% of this hour's API quota is left to other workflows.`);
			const interruption = await this.#applyBatch(batch);
			if (interruption) return interruption;
			if (this.#engine.github.now() > freshUntil) return "sync";
			const sent = new Set(batch);
			left = left.filter((change) => !sent.has(change));
		}
		return "plan";
	}
	allWarnings() {
		const [first, ...others] = this.attempts.unconfirmed;
		if (!first) return [...this.warnings];
		const more = others.length > 0 ? `, nor ${others.length} more` : "";
		return [...this.warnings, `GitHub did not confirm the request to ${this.#describe(first)}${more}. The next run checks, and writes what is missing.`];
	}
	#affordable(batch) {
		return spare(this.#engine.github, isUnbatched(batch[0]) ? "core" : "graphql") >= 1 ? batch : batch.filter((change) => change.urgent);
	}
	/** Sends one batch. Gives what the run must do next, or null if the rest of the plan still holds. */
	async #applyBatch(batch) {
		const sent = await this.#send(batch);
		recordOutcomes(this.#engine, sent);
		const failures = /* @__PURE__ */ new Map();
		for (const { change, outcome } of sent) if (outcome.failure) failures.set(this.#noteFailure(change, outcome.failure), outcome.failure);
		else {
			this.attempts.tried(change);
			this.attempts.succeeded(change);
			this.#faultsInARow = this.#timeLost = 0;
		}
		if (failures.size > 0) return this.#recover(failures);
		const opened = sent.flatMap(({ outcome }) => !outcome.failure && outcome.issue || []);
		if (opened.length === 0) return null;
		await readInFull(this.#engine, opened);
		return "plan";
	}
	async #send(batch) {
		const { github } = this.#engine;
		const writes = /* @__PURE__ */ new Map();
		for (const change of batch) {
			const write = toWrite(this.#engine, change);
			if (write) writes.set(change, write);
			else this.attempts.tried(change);
		}
		if (writes.size === 0) return [];
		const pause = this.#lastSent + SECOND - github.now();
		if (this.#paced && pause > 0) await this.#engine.sleep(pause);
		this.#engine.progress(`Writing: ${this.attempts.done.length} changes made`);
		const sentAt = github.now();
		const outcomes = await github.write([...writes.values()]);
		this.#lastSent = github.now();
		this.#timeLost += this.#lastSent - sentAt;
		return [...writes.keys()].map((change, index) => ({
			change,
			outcome: outcomes[index]
		}));
	}
	#noteFailure(change, failure) {
		const item = this.#itemOf(change);
		const diagnosis = diagnose(change, item, failure);
		if (diagnosis !== "limited") this.attempts.tried(change);
		if (diagnosis === "unanswered") this.attempts.wentUnanswered(change);
		if (diagnosis === "denied") {
			const permission = permissionFor(change, item);
			this.#denied.add(permission);
			this.warnings.add(explainDenial(permission));
		}
		if (diagnosis === "refused") {
			this.attempts.wasRefused(change);
			if (change.kind === "add-label" && /archived/i.test(failure.message)) {
				this.#archivedLabels.add(change.label);
				this.warnings.add(`The label "${change.label}" is archived, so it cannot be applied. Unarchive it under Issues → Labels.`);
				return diagnosis;
			}
			const cause = "topic" in change && item?.locked ? "The thread is locked. Unlock it." : failure.message;
			this.warnings.add(`Could not ${this.#describe(change)}. ${cause}`);
		}
		return diagnosis;
	}
	async #recover(failures) {
		if (this.#denied.has("issues")) return "halt";
		const limit = failures.get("limited");
		if (limit) return await this.#engine.github.waitOut(limit) ? "sync" : this.#halt(limit.message);
		const fault = failures.get("unanswered");
		if (!fault) return failures.has("outdated") ? "sync" : "plan";
		if (++this.#faultsInARow >= MOST_FAULTS_IN_A_ROW || this.#timeLost > MOST_TIME_LOST) return this.#halt(`Writes keep failing. ${fault.message}`);
		this.#batchSize = Math.ceil(this.#batchSize / 2);
		await this.#engine.sleep(SECOND);
		return "sync";
	}
	#halt(why) {
		this.warnings.add(`${why} The next run goes on.`);
		return "halt";
	}
	#itemOf({ id }) {
		return id === null ? void 0 : this.#engine.mirror.items.get(id);
	}
	#describe(change) {
		return describeWithItem(metaOf(this.#engine).repository.repo, change);
	}
};
// src/engine/reconcile/apply/budget.ts
/** How long a run keeps waiting for the hour's budget to come free. The default budget takes six minutes to spend. */
const LONGEST_FOLLOWING = 8 * MINUTE;
/** Between two batches of a paced run lie a minute and a sync. */
const LONGEST_GAP = 1.5 * MINUTE;
/** Keeps a run to `max-writes` and `writes-per-minute`, counting earlier runs and the account's other repositories. */
var Budget = class {
	#engine;
	#options;
	#warnings;
	#firstAsked;
	constructor(engine, options, warnings) {
		this.#warnings = warnings;
		this.#engine = engine;
		this.#options = options;
	}
	/** How many of the writes may be made now. If none may, it waits or is put off, or else warns and gives 0. */
	async roomFor(demand, statuses) {
		const { perHour, perMinute } = this.#options.limits;
		const { wanted } = demand;
		await countEarlierWrites(this.#engine, perHour, wanted + keptBack(perHour));
		const now = this.#engine.github.now();
		this.#firstAsked ??= now;
		const made = timesIn(this.#updateLog(statuses, now));
		const { allowed, isShared } = reserveBatch(this.#writer(), made, this.#options.limits, demand, now);
		if (allowed.kind === "room") return allowed.room;
		if (allowed.kind === "pause") return this.#wait("writes-per-minute", wanted, allowed.until - now);
		if (allowed.until !== null && allowed.until <= now + LONGEST_GAP && perMinute > 0 && now < this.#firstAsked + LONGEST_FOLLOWING) return this.#wait("max-writes", wanted, MINUTE);
		const remedy = allowed.until === null ? "Raise it to make the pending writes." : `A run after ${new Date(allowed.until + MINUTE).toISOString().slice(11, 16)} UTC goes on.`;
		const shared = isShared ? ", with this account's writes to other repositories" : "";
		const kept = demand.urgent === 0 && perHour > 1 ? " A tenth is kept for removing wrong ready labels." : "";
		this.#warnings.add(`The hour's write budget (max-writes: ${perHour}) is spent${shared}.${kept} ${remedy}`);
		return 0;
	}
	/** Gives back to the account's other repositories what was reserved and not used. */
	release() {
		if (this.#firstAsked === void 0) return;
		const own = timesIn(this.#engine.mirror.meta.writes ?? EMPTY_LOG);
		shareWrites(this.#writer(), this.#engine.github.now(), () => ({ own }));
	}
	#writer() {
		const { viewer, url, repo, nodeId } = metaOf(this.#engine).repository;
		return writerOf(this.#options.accountWritesPath, {
			host: new URL(url).host,
			viewer,
			repo
		}, nodeId);
	}
	async #wait(input, wanted, ms) {
		if (this.#options.putOff) {
			this.#options.putOff(this.#engine.github.now() + ms);
			return 0;
		}
		this.#engine.progress(`Keeping to ${input}, with ${wanted} to go`);
		await this.#engine.sleep(ms);
		return "waited";
	}
	#updateLog(statuses, now) {
		const { mirror } = this.#engine;
		const { repository, settings, writes = EMPTY_LOG } = metaOf(this.#engine);
		const labelsCreated = repository.labels.filter(isMadeLabel).map(({ name, createdAt }) => [otherKey("create-label", name), createdAt]);
		const statusesSet = [...statuses].flatMap(([id, { postedAt }]) => postedAt === null ? [] : [[otherKey("status", id), postedAt]]);
		const traces = [
			...itemWrites(mirror.items.values(), settings, now),
			...labelsCreated,
			...statusesSet
		];
		const log = withTraces(writes, traces, now);
		mirror.record({ meta: { writes: log } });
		return log;
	}
};
function timesIn({ written }) {
	return written.map(([, at]) => at);
}
// src/core/briefing/handoff-briefing.ts
/** The comment on a pull request, for whoever reviews it or takes it over. */
function handoffBriefing(queue, pullRequestId) {
	const heading = `## Handoff for pull request ${reference(queue, pullRequestId)}`;
	const status = queue.facts(pullRequestId)?.item.status ?? "missing";
	if (status !== "open") return `${heading}\n\nIt is ${stateInWords(queue, pullRequestId, status)}.`;
	const tasks = queue.closes(pullRequestId);
	const blockers = blockersSection(queue, pullRequestId, tasks);
	const freed = queue.frees(pullRequestId);
	const standing = standingWords(toPullRequest(queue.facts(pullRequestId)));
	const above = queue.dependents(pullRequestId).filter((id) => pullBelow(queue, id) === pullRequestId);
	const named = tasks.length === 1 ? titled(queue, tasks[0]) : `${references(queue, tasks)}.`;
	const completes = tasks.length > 0 && `Merging it completes ${named}`;
	const overview = [
		tasks.length === 0 ? "It completes no task." : "",
		standing.length > 0 ? `How it stands: ${standing.join(", ")}.` : "",
		blockage(queue, pullRequestId, blockers.total),
		above.length > 0 ? `Stacked on it, and next to merge: ${references(queue, above)}.` : "",
		tasks.length > 0 && freed.length + above.length === 0 ? "The merge makes no other task ready." : ""
	];
	const outline = {
		opening: [heading, lines(completes, overview.filter(Boolean).join(" "))],
		modest: true,
		sections: [
			section("Tasks", tasks.length > 1 ? tasks : [], (id) => ({ line: itemLine(queue, id) })),
			blockers,
			...stepSections(queue, tasks),
			...ownSummarySections(queue, tasks),
			section("Ready once it merges", freed, (id) => ({ line: titled(queue, id) }))
		]
	};
	return fit(outline, queue.snapshot.settings.briefing.tokens).text;
}
function blockage(queue, pull, listed) {
	if (queue.verdict(pull)?.state !== "blocked") return listed > 0 ? "The pull request has no open blocker, but a task that it completes does." : "Nothing blocks it.";
	const below = pullBelow(queue, pull);
	if (below) return `It is stacked on ${reference(queue, below)}, so merge that first.`;
	return openBlockers(queue, pull).length > 0 ? "It is blocked." : prose(queue.reasons(pull, plainNamer(queue))[0]);
}
function blockersSection(queue, pull, tasks) {
	const closedByMerge = /* @__PURE__ */ new Set([pull, ...tasks]);
	const below = new Set(openBlockers(queue, pull).flatMap(({ blocker }) => queue.closes(blocker.standsFor)));
	const waits = [pull, ...tasks.filter((id) => queue.verdict(id)?.state !== "closed")].flatMap((id) => openBlockers(queue, id).filter(({ blocker }) => id === pull || !closedByMerge.has(blocker.standsFor)).filter(({ blocker }) => !below.has(blocker.standsFor)).map((obstacle) => ({
		...obstacle,
		id
	})));
	return section("Still blocked by", waits, ({ id, blocker, through }) => {
		const target = id === pull ? "this pull request" : reference(queue, id);
		const route = through ? ` through ${reference(queue, through)}` : "";
		return { line: blockerLine(queue, blocker, `blocks ${target}${route}`) };
	});
}
// src/engine/reconcile/plan/comments.ts
/** A first comment on a pull request notifies people, so an abandoned one gets none. */
const ACTIVE_WITHIN = 14 * DAY;
/** The limit keeps a first run from commenting on tasks that were freed long ago. */
const FREED_WITHIN = 14 * DAY;
const NOTHING = { tidy: [] };
/** Keeps one comment of a kind equal to `compose()`. It posts a first one only if `whyPost` gives a reason. */
function planBriefingComment(item, topic, settings, whyPost, compose) {
	const { id } = item;
	const render = () => new Secrets().mask(compose());
	const [comment, ...doubles] = postedBriefings(item, topic, settings);
	if (!comment) return whyPost === null ? NOTHING : {
		write: {
			kind: "post",
			id,
			topic,
			body: render(),
			why: whyPost
		},
		tidy: []
	};
	const tidy = doubles.map((double) => ({
		kind: "delete",
		id,
		topic,
		comment: double,
		why: "Two runs posted one each."
	}));
	const body = render();
	if (comment.body.replaceAll("\r\n", "\n").trimEnd() === body.trimEnd()) return { tidy };
	return {
		write: {
			kind: "edit",
			id,
			topic,
			body,
			comment,
			why: "What it says has changed."
		},
		tidy
	};
}
/**
* A task's briefing, or a pull request's handoff. Turning either off stops new ones only: one that was left as it is
* would go on calling blocked work ready.
*/
function planItemComment(queue, verdict) {
	const { settings, now } = queue.snapshot;
	const { id, state, facts } = verdict;
	const { item } = facts;
	if (state === "closed" || facts.isQueue) return NOTHING;
	if (item.kind === "pr") return planBriefingComment(item, "pull", settings, settings.pullRequests.handoff && wantsHandoff(queue, verdict) && isActive(item, settings, now) ? state === "blocked" ? "It is blocked." : "It closes a task." : null, () => withMarker("pull", handoffBriefing(queue, id)));
	const render = () => withMarker("task", taskBriefing(queue, id, { posted: true }));
	return planBriefingComment(item, "task", settings, whyBriefTask(queue, verdict), render);
}
function whyBriefTask(queue, verdict) {
	const { id, state, facts, parent } = verdict;
	const { settings } = queue.snapshot;
	if (settings.comments === "none") return null;
	if (state === "blocked" && settings.comments === "all") return "It is blocked.";
	if (state !== "ready" || isPastLimit(verdict, settings)) return null;
	const isShared = (name) => STATES.some((other) => other !== "blocked" && isLabelIn(name, settings.labels[other]));
	const hasLinks = () => parent !== null || queue.blockers(id).length > 0;
	return labelsAmong(facts.item, settings.labels.blocked).some(({ name }) => !isShared(name) || hasLinks()) || wasFreedPastLimit(queue, verdict) ? "It went from blocked to ready." : null;
}
/** A task past `ready-limit` lost its blocked label in an earlier run, so only a lately closed blocker shows it. */
function wasFreedPastLimit(queue, verdict) {
	const { settings, now } = queue.snapshot;
	if (settings.readyLimit === 0 || labelDifference(verdict, queue.snapshot).add.length === 0) return false;
	return [verdict.id, verdict.parent].flatMap((id) => id === null ? [] : queue.blockers(id)).some(({ standsFor }) => (queue.facts(standsFor)?.item.closedAt ?? 0) > now - FREED_WITHIN);
}
function wantsHandoff(queue, { id, state }) {
	return state === "blocked" || state === "in-review" && queue.closes(id).some((task) => (queue.verdict(task)?.state ?? "closed") !== "closed");
}
/** readyq's own labels move `updatedAt` too, and are no sign of life. */
function isActive(item, settings, now) {
	if (item.createdAt > now - ACTIVE_WITHIN) return true;
	if (item.updatedAt <= now - ACTIVE_WITHIN || !item.history) return false;
	return ![...item.history.labelled, ...item.history.unlabelled].some(({ by, at }) => by !== null && settings.runsAs.includes(by) && Math.abs(at - item.updatedAt) <= 2e3);
}
/** The pull requests whose history would tell whether they are due a first comment. */
function possiblyActive(queue) {
	const { settings, now } = queue.snapshot;
	if (!settings.pullRequests.handoff) return [];
	return queue.verdicts.filter((verdict) => verdict.facts.item.kind === "pr" && wantsHandoff(queue, verdict)).map((verdict) => verdict.facts.item).filter((item) => item.createdAt <= now - ACTIVE_WITHIN && item.updatedAt > now - ACTIVE_WITHIN && postedBriefings(item, "pull", settings).length === 0);
}
// src/engine/reconcile/plan/commands-due.ts
/** The insiders' commands that have no answer yet, oldest first. `waking` is the comment that started this run. */
function commandsDue(queue, labels, isInsider, waking) {
	const { settings, now } = queue.snapshot;
	const due = queue.verdicts.flatMap(({ facts }) => facts.item.comments.flatMap((comment) => {
		const command = comment.createdAt > now - 864e5 && isInsider(comment.author, facts.item) ? readCommand(comment.body) : null;
		return command && !isAnswered(facts.item, comment.id, settings) ? [{
			facts,
			comment,
			command
		}] : [];
	}));
	const isSinceInstallation = installationTest(queue, labels);
	return due.filter(({ comment }) => comment.id === waking || isSinceInstallation(comment)).sort((a, b) => a.comment.id - b.comment.id);
}
/** Whether a reply, claim or record answers the command. A claim that lost, or was withdrawn, answers nothing. */
function isAnswered({ comments, number }, commandId, settings) {
	const ours = comments.filter(({ author }) => settings.runsAs.includes(author ?? ""));
	if (ours.some((comment) => readReply(comment)?.answers === commandId)) return true;
	return ours.some((comment) => {
		const entry = readEntry(comment, number);
		return entry?.answers === commandId && !(entry.kind === "claim" && entry.ended === "withdrawn");
	});
}
/** Tests whether a comment came after readyq's installation, which is dated by the oldest thing that a run made. */
function installationTest(queue, labels) {
	const { settings } = queue.snapshot;
	const issues = queueIssues(queue);
	const briefings = issues.flatMap((issue) => postedBriefings(issue, "queue", settings));
	const made = [
		...labels.filter(isMadeLabel),
		...issues.filter((issue) => isMadeByReadyq(issue, settings)),
		...briefings
	];
	if (made.length === 0) {
		const leavesNoDate = settings.briefing.issue === "off" && labelsToCreate(settings, labels, []).length === 0;
		return () => leavesNoDate;
	}
	const installedAt = Math.min(...made.map(({ createdAt }) => createdAt));
	return ({ id, createdAt }) => createdAt > installedAt || createdAt === installedAt && id > (briefings[0]?.id ?? 0);
}
// src/engine/reconcile/plan/claims.ts
/** Tidies up for agents that have gone: their labels, claims ended by review, lost claims and doubled replies. */
function planClaimUpkeep(queue) {
	return queue.verdicts.filter(({ state, facts }) => state !== "closed" && facts.item.comments.length > 0).flatMap((verdict) => [
		...callForHelp(queue, verdict),
		...callForAnswer(verdict),
		...notifyOwnLogin(queue, verdict),
		...endByReview(verdict),
		...tidy(queue, verdict)
	]);
}
function callForHelp({ snapshot }, verdict) {
	const why = `Its attempts are used up (claims.attempts: ${snapshot.settings.claims.attempts}).`;
	return lacksNeedsHuman(verdict) ? [{
		kind: "add-label",
		id: verdict.id,
		label: NEEDS_HUMAN,
		why
	}] : [];
}
function callForAnswer(verdict) {
	const { id } = verdict;
	const { add, remove } = questionLabelDifference(verdict);
	return [...add.map((label) => ({
		kind: "add-label",
		id,
		label,
		why: "An agent has asked a question."
	})), ...remove.map((label) => ({
		kind: "remove-label",
		id,
		label,
		why: "Its question is answered."
	}))];
}
/**
* GitHub notifies nobody of a comment on their own login, whatever it mentions. So where a question names no other
* insider, the run mentions the person whose login the agent used.
*/
function notifyOwnLogin({ snapshot: { settings } }, { id, facts: { item, work } }) {
	if (!work.question?.isOpen || item.locked || settings.comments === "none") return [];
	const { entry } = work.question;
	const login = item.comments.find((comment) => comment.id === entry.id)?.author;
	if (!login || isBot(login) || settings.runsAs.includes(login) || isAnswered(item, entry.id, settings)) return [];
	const mayNameOutsider = hasLabel(item, settings.accept.labels);
	if (entry.to !== void 0 && entry.to !== login && !mayNameOutsider) return [];
	const text = `@${login}, an agent on your login has [a question](${item.url}#issuecomment-${entry.id}). A comment here answers it.`;
	return [{
		kind: "post",
		id,
		topic: "reply",
		body: withMarker("reply", text, { answers: entry.id }),
		why: "GitHub tells nobody of a question on their own login."
	}];
}
/** The claim records its end, or it would revive or lapse if the pull request were closed unmerged. */
function endByReview({ id, state, facts: { item, work } }) {
	const { claim, ending } = work.ledger.turns.at(-1) ?? {};
	if (!claim || claim.ended) return [];
	if (!(STATE[state].delivered && !claim.duringReview && (!ending || ending.how === "lapsed")) && ending?.how !== "review") return [];
	return [{
		kind: "edit",
		id,
		topic: "claim",
		comment: item.comments.find((one) => one.id === claim.id),
		body: writeEntry({
			...claim,
			ended: "review"
		}, item.number),
		why: "Review has ended it."
	}];
}
function tidy({ snapshot: { settings, now } }, { id, facts: { item, work } }) {
	const lost = new Set(claimsToDelete(work.ledger, now).map((claim) => claim.id));
	const answered = /* @__PURE__ */ new Set();
	return item.comments.flatMap((comment) => {
		if (lost.has(comment.id)) return [{
			kind: "delete",
			id,
			topic: "claim",
			comment,
			why: "It lost to an earlier one."
		}];
		const reply = settings.runsAs.includes(comment.author ?? "") ? readReply(comment) : null;
		if (reply && answered.has(reply.answers)) return [{
			kind: "delete",
			id,
			topic: "reply",
			comment,
			why: "Two runs posted one each."
		}];
		if (reply) answered.add(reply.answers);
		return [];
	});
}
// src/engine/reconcile/plan/item.ts
/** Adds one item's comment and label changes to their stages. Returns a warning if one cannot be made. */
function planItem(queue, verdict, stages) {
	const { write, tidy } = planItemComment(queue, verdict);
	const barred = write?.kind === "post" && verdict.facts.item.locked;
	const comment = write && verdict.state === "ready" ? {
		...write,
		offers: true
	} : write;
	planCommentAndLabels(queue, verdict, barred ? void 0 : comment, stages);
	stages.tidy.push(...tidy);
	if (!barred) return null;
	return `${shortId(queue.snapshot.repo, verdict.id)} is locked, so it gets no comment. Unlock it if it should.`;
}
function planCommentAndLabels(queue, verdict, comment, stages) {
	const { id, state, facts } = verdict;
	const { add, remove } = labelDifference(verdict, queue.snapshot);
	if (!comment && add.length + remove.length === 0) return;
	const isReadyLabel = (label) => isLabelIn(label, queue.snapshot.settings.labels.ready);
	const offered = state === "ready" && add.length > 0;
	const waits = state === "ready" || facts.item.kind === "pr" && comment?.kind === "post";
	const after = waits ? comment : void 0;
	if (comment) (offered ? stages.offer : waits ? stages.unlabel : stages.rest).push(comment);
	const why = whyLabelled(queue, verdict);
	for (const label of add) {
		const change = {
			kind: "add-label",
			id,
			label,
			why,
			after
		};
		(offered ? stages.offer : stages.rest).push(isReadyLabel(label) ? {
			...change,
			offers: true
		} : change);
	}
	for (const label of remove) {
		const change = {
			kind: "remove-label",
			id,
			label,
			why
		};
		if (!isReadyLabel(label)) stages.unlabel.push({
			...change,
			after
		});
		else if (state === "closed" || state === "ready") stages.takeBackHarmless.push(change);
		else stages.takeBack.push({
			...change,
			urgent: true
		});
	}
}
function whyLabelled(queue, verdict) {
	const { settings } = queue.snapshot;
	return isPastLimit(verdict, settings) ? `It is ready, but not among the first ${settings.readyLimit} (ready-limit).` : queue.reasons(verdict.id, plainNamer(queue))[0];
}
// src/engine/reconcile/plan/queue.ts
function planQueueIssue(queue, briefing) {
	const { settings } = queue.snapshot;
	const issue = chosenQueueIssue(queue);
	if (settings.briefing.issue === "off") return {
		writes: [],
		tidy: retireOthers(queue, void 0, "The queue briefing is turned off.")
	};
	if (!issue) return {
		writes: settings.briefing.issue === "auto" ? [{
			kind: "create-queue",
			id: null,
			why: "It will hold the queue briefing."
		}] : [],
		tidy: []
	};
	const body = briefingComment(queue, briefing, postedBriefings(issue, "queue", settings)[0]);
	const { write, tidy } = planBriefingComment(issue, "queue", settings, "The queue issue has no briefing yet.", () => body);
	const writes = write ? [write] : [];
	if (write?.kind === "post" && isSurelyMadeByReadyq(issue, settings) && issue.status === "open" && !issue.pinned) writes.unshift({
		kind: "pin-queue",
		id: issue.id,
		why: "Pinned, it is the first thing people see."
	});
	return {
		writes,
		tidy: [...retireOthers(queue, issue, `The briefing is on #${issue.number}.`), ...tidy]
	};
}
function briefingComment(queue, briefing, posted) {
	const before = readQueueNotes(posted);
	const notes = queueNotesOf(queue, before);
	const render = (blocked) => withMarker("queue", briefing, {
		ready: queue.snapshot.settings.labels.ready,
		...toMarkerData({
			...notes,
			blocked
		})
	});
	const noted = new Set(before.blocked);
	const unchanged = notes.blocked.every((number) => noted.has(number)) ? render(before.blocked) : null;
	return posted && unchanged?.trimEnd() === posted.body.trimEnd() ? unchanged : render(notes.blocked);
}
/** Left alone, a former queue issue would go on calling tasks ready, and take up one of the three pins. */
function retireOthers(queue, chosen, why) {
	return queue.verdicts.flatMap(({ facts: { item, isQueue } }) => {
		if (item === chosen || !(isQueue || item.status === "open")) return [];
		const { id } = item;
		const changes = postedBriefings(item, "queue", queue.snapshot.settings).map((comment) => ({
			kind: "delete",
			id,
			topic: "queue",
			comment,
			why
		}));
		if (!isQueue || !isSurelyMadeByReadyq(item, queue.snapshot.settings)) return changes;
		if (item.pinned) changes.push({
			kind: "unpin-queue",
			id,
			why
		});
		if (item.status === "open") changes.push({
			kind: "close-queue",
			id,
			why
		});
		return changes;
	});
}
// src/core/briefing/commit-status.ts
/** GitHub refuses a longer description. */
const LONGEST = 140;
/** Pending while the pull request itself is blocked. The description is plain text. */
function commitStatus(queue, pullRequestId) {
	if (queue.verdict(pullRequestId)?.state !== "blocked") return {
		state: "success",
		description: "Nothing blocks this pull request"
	};
	const name = plainNamer(queue);
	const blockers = openBlockers(queue, pullRequestId).map(({ blocker }) => blocker);
	for (let most = Math.min(blockers.length, 10); most > 0; most--) {
		const description = `Blocked by ${series(blockers, (blocker) => name(blocker.standsFor, textSource(blocker)), most)}`;
		if (description.length <= LONGEST) return {
			state: "pending",
			description
		};
	}
	return {
		state: "pending",
		description: `Blocked by ${blockers.length > 0 ? counted(blockers.length, "item") : "items that cannot be listed"}`
	};
}
// src/engine/reconcile/plan/statuses.ts
/** The commit statuses that differ from the verdicts. */
function statusChanges(queue, statuses) {
	return onePullPerHead(queue, statuses).flatMap((id) => {
		const { head, status: posted } = statuses.get(id);
		const status = commitStatus(queue, id);
		if (posted?.state === status.state && posted.description === status.description) return [];
		const change = {
			kind: "status",
			id,
			head,
			status,
			why: `${status.description}.`
		};
		return [status.state === "success" ? {
			...change,
			offers: true
		} : change];
	});
}
/**
* One open pull request for each head commit. A status belongs to the commit, so when one branch is offered to two
* bases, a blocked pull request speaks for both. An outsider's does not, as anyone can open one from any commit.
*/
function onePullPerHead(queue, statuses) {
	const byHead = /* @__PURE__ */ new Map();
	for (const [id, { head }] of statuses) {
		const verdict = queue.verdict(id);
		if (!verdict || verdict.state === "closed") continue;
		const weight = (verdict.facts.trusted ? 2 : 0) + (verdict.state === "blocked" ? 1 : 0);
		if (weight > (byHead.get(head)?.weight ?? -1)) byHead.set(head, {
			id,
			weight
		});
	}
	return [...byHead.values()].map(({ id }) => id);
}
// src/engine/reconcile/plan/stacks.ts
function planStackUpkeep(queue) {
	return queue.verdicts.flatMap((verdict) => [...retarget(verdict), ...closeLanded(queue, verdict)]);
}
/** GitHub does this only if the merged branch is deleted. Otherwise the next merge would go into a dead branch. */
function retarget({ id, facts: { item, stacked } }) {
	if (!stacked || stacked.base === item.pull.base) return [];
	return [{
		kind: "retarget",
		id,
		base: stacked.base,
		why: "The pull request that it was stacked on is merged.",
		offers: true
	}];
}
function closeLanded(queue, { id, state, facts: { merged } }) {
	if (!merged?.isUnlinked || state !== "in-review" || queue.closers(id).some(({ counts }) => counts)) return [];
	return [{
		kind: "close-task",
		id,
		why: `Its pull request ${shortId(queue.snapshot.repo, merged.pull)} has reached the default branch.`,
		offers: true
	}];
}
// src/engine/reconcile/plan/plan.ts
/** The difference between the verdicts and what GitHub shows, in the order in which a short budget should be spent. */
function plan(queue, briefing, labels, statuses) {
	const stages = {
		takeBack: [],
		takeBackHarmless: [],
		offer: [],
		unlabel: [],
		rest: [],
		tidy: []
	};
	const warnings = [...queue.ready, ...queue.verdicts.filter(({ rank }) => rank === null)].flatMap((verdict) => planItem(queue, verdict, stages) ?? []);
	const queueIssue = planQueueIssue(queue, briefing);
	const opensQueue = queueIssue.writes.some(({ kind }) => kind === "create-queue");
	const upkeep = planClaimUpkeep(queue);
	const callsForHelp = upkeep.flatMap((change) => change.kind === "add-label" ? change.label : []);
	const others = [...opensQueue ? [QUEUE_LABEL] : [], ...callsForHelp];
	return {
		changes: [
			stages.takeBack,
			planStackUpkeep(queue),
			stages.takeBackHarmless,
			labelsToCreate(queue.snapshot.settings, labels, others, queue.claimable.length > queue.ready.length),
			queueIssue.writes,
			stages.offer,
			stages.unlabel,
			statusChanges(queue, statuses),
			upkeep,
			stages.rest,
			queueIssue.tidy,
			stages.tidy
		].flat(),
		warnings: [...warnings, ...abandonedLabels(queue, labels)]
	};
}
// src/engine/reconcile/plan/prepare.ts
/** Evaluates and plans, reading the evidence that the plan turns on. */
async function prepare(engine, statuses) {
	let view = await assess(engine);
	const { repository, settings, insiders } = metaOf(engine);
	const samples = [...adoptionSamples(view.queue, repository), ...possiblyActive(view.queue)];
	if (await lookUpHistories(engine, idsOf(samples))) view = await assess(engine);
	const { queue, closed } = view;
	if (typeof settings.briefing.issue === "number" && !chosenQueueIssue(queue)) throw new UserError("bad-settings", `${SETTINGS_PATH}: briefing.issue is ${settings.briefing.issue}, but ${repository.repo} has no such issue. Give the number of one, or auto or off.`);
	const adoption = whyNotAdopted(queue, repository);
	const briefing = queueBriefing(queue, {
		closed,
		posted: true
	}).text;
	return {
		view,
		briefing,
		withheld: whyNotWriter(repository, settings, insiders !== null) ?? (adoption && inOneLine(adoption)),
		...plan(queue, briefing, repository.labels, statuses)
	};
}
// src/engine/reconcile/apply/check-inputs.ts
/** Reading the inputs of more offers at once could take so long that the first were stale again. */
const OFFERS_AT_ONCE = 100;
function checkInputs(queue, changes, fresh) {
	const walked = /* @__PURE__ */ new Set();
	const unread = /* @__PURE__ */ new Set();
	let offers = 0;
	let end = changes.length;
	for (const [index, change] of changes.entries()) {
		if (!change.offers || change.id === null) continue;
		const stale = verdictInputs(queue, change.id, walked).filter((id) => !fresh.has(id));
		if (stale.length > 0) end = Math.min(end, index);
		if (++offers <= OFFERS_AT_ONCE) for (const id of stale) unread.add(id);
		else if (end < changes.length) break;
	}
	return {
		verified: changes.slice(0, end),
		unread: [...unread]
	};
}
// src/engine/reconcile/reconcile.ts
/** No write rests on a sync older than this. */
const SHELF_LIFE = MINUTE;
/** If every sync takes longer than `SHELF_LIFE`, the run writes anyway after this many. */
const MOST_SYNCS_FOR_ONE_WRITE = 3;
/** After this many writes, a run reads them back itself, so that the runs that restore its mirror need not. */
const MANY_WRITES = 50;
/** Reads, decides and writes the difference, in rounds, until nothing is left that this run may do. */
async function reconcile(engine, options) {
	const rounds = new Rounds(engine, options);
	await rounds.sync();
	if (rounds.isStale()) await rounds.sync();
	const first = await rounds.prepare();
	store(engine, first.view);
	if (options.dryRun || first.withheld) return rounds.result(first);
	let prepared = first;
	const goOn = async (start) => {
		let next = start;
		while (next === "plan" || next === "sync") {
			if (next === "sync") await rounds.sync();
			prepared = await rounds.prepare();
			next = prepared.withheld ? "halt" : await rounds.step(prepared);
		}
		return next;
	};
	try {
		let next = await goOn(await options.steps?.before(first.view, rounds) ? "sync" : await rounds.step(first));
		if (next === "finish" && await options.steps?.after(prepared.view, rounds)) next = await goOn("sync");
		if (next === "finish" && options.lasting && prepared !== first) await rounds.leaveMirrorCurrent(prepared.view);
	} catch (error) {
		if (!isPassing(error)) throw error;
		rounds.warn(`${error.message} The next run goes on.`);
		return {
			...rounds.result(prepared),
			interrupted: error
		};
	} finally {
		rounds.budget.release();
	}
	return rounds.result(prepared);
}
/** Plans a run and writes nothing to GitHub. */
function planDryRun(engine) {
	return reconcile(engine, {
		dryRun: true,
		lasting: true,
		yields: false,
		limits: {
			perHour: 0,
			perMinute: 0
		}
	});
}
function isPassing(error) {
	return error instanceof UserError && (error.code === "rate-limited" || error.code === "github-failed");
}
/** The steps of one reconcile's rounds of sync, plan and write, and what must be remembered between rounds. */
var Rounds = class {
	#engine;
	#options;
	#applier;
	budget;
	#reread = /* @__PURE__ */ new Set();
	#statuses = /* @__PURE__ */ new Map();
	#freshUntil = 0;
	#syncsSinceWriting = 0;
	#doneBeforeSync = 0;
	#lookedForQueue = false;
	#settlingSince;
	constructor(engine, options) {
		this.#engine = engine;
		this.#options = options;
		this.#applier = new Applier(engine, options.limits.perMinute > 0);
		this.budget = new Budget(engine, options, this.#applier.warnings);
	}
	warn(text) {
		this.#applier.warnings.add(text);
	}
	isStale() {
		return this.#engine.github.now() > this.#freshUntil;
	}
	async sync() {
		await sync(this.#engine, this.#options);
		this.#statuses = await this.#readStatuses();
		this.#freshUntil = metaOf(this.#engine).repository.at + SHELF_LIFE;
		this.#syncsSinceWriting++;
		this.#doneBeforeSync = this.#applier.attempts.done.length;
		this.#lookedForQueue = false;
	}
	async prepare() {
		const statuses = new Map(this.#statuses);
		for (const change of this.#doneSinceSync()) {
			const read = change.kind === "status" && statuses.get(change.id);
			if (read) statuses.set(change.id, {
				...read,
				status: change.status
			});
		}
		const prepared = await prepare(this.#engine, statuses);
		this.#applier.attempts.confirmBy(prepared.changes);
		for (const warning of prepared.warnings) this.warn(warning);
		return prepared;
	}
	/** Does the next thing that the plan calls for: waits, reads again what a write would rest on, or writes. */
	async step({ view: { queue }, changes }) {
		const possible = changes.filter((change) => this.#applier.isPossible(change));
		if (possible.every((change) => change.kind === "edit" && change.topic === "queue") && await this.#waitForSettling(queue)) return "sync";
		if (possible.length === 0) return "finish";
		const demand = {
			wanted: possible.length,
			urgent: possible.filter(({ urgent }) => urgent).length
		};
		const room = await this.budget.roomFor(demand, this.#statuses);
		if (room === "waited") return "sync";
		return room === 0 ? "finish" : this.#verifyAndWrite(queue, possible.slice(0, room));
	}
	/** How many of `wanted` writes outside the plan the budget allows, after any wait that helps. */
	async roomFor(wanted, urgent = 0) {
		for (;;) {
			const room = await this.budget.roomFor({
				wanted,
				urgent
			}, this.#statuses);
			if (room !== "waited") return room;
		}
	}
	async leaveMirrorCurrent(view) {
		if (this.#doneSinceSync().length < MANY_WRITES) return store(this.#engine, view);
		await this.#engine.sleep(SECOND);
		await sync(this.#engine, {
			lasting: true,
			yields: false
		});
		store(this.#engine, await assess(this.#engine));
	}
	result({ changes, ...prepared }) {
		const { attempts } = this.#applier;
		const { done, unconfirmed } = attempts;
		return {
			...prepared,
			warnings: this.#applier.allWarnings(),
			done,
			pending: changes.filter((change) => !attempts.isOver(change)),
			offered: new Set([...done, ...unconfirmed].flatMap((one) => one.kind === "add-label" && one.offers ? one.id : []))
		};
	}
	async #verifyAndWrite(queue, due) {
		const engine = this.#engine;
		if (this.isStale() && this.#syncsSinceWriting < MOST_SYNCS_FOR_ONE_WRITE) return "sync";
		const { verified, unread } = checkInputs(queue, due, engine.fresh);
		if (unread.length > 0) {
			await reread(engine, unread);
			return "plan";
		}
		if (!this.#lookedForQueue && verified.some(({ kind }) => kind === "create-queue")) {
			this.#lookedForQueue = true;
			await readNewest(engine);
			return "plan";
		}
		const contested = verified.flatMap((change) => change.kind === "post" && change.topic === "pull" && this.#mayBeContested(change.id) ? [change.id] : []);
		if (contested.length > 0) {
			for (const id of contested) this.#reread.add(id);
			await reread(engine, contested);
			return "plan";
		}
		this.#syncsSinceWriting = 0;
		try {
			return await this.#applier.apply(verified, this.#freshUntil);
		} finally {
			engine.mirror.commit();
		}
	}
	#mayBeContested(id) {
		const { mirror, github } = this.#engine;
		return !this.#reread.has(id) && mirror.items.get(id).updatedAt > github.now() - 3e5;
	}
	/** False if nothing is settling, or new issues have kept coming for too long. */
	async #waitForSettling(queue) {
		const settlesAt = nextToSettle(queue);
		if (settlesAt === null) return false;
		if (this.#options.putOff) {
			this.#options.putOff(settlesAt);
			return false;
		}
		const now = this.#engine.github.now();
		this.#settlingSince ??= now;
		if (settlesAt > this.#settlingSince + LONGEST_SETTLE) return false;
		this.#engine.progress("Letting new issues settle, since their links may still be on the way");
		await this.#engine.sleep(Math.max(0, settlesAt - now) + SECOND / 10);
		return true;
	}
	async #readStatuses() {
		if (!metaOf(this.#engine).settings.pullRequests.status) return /* @__PURE__ */ new Map();
		const statuses = await this.#engine.github.statuses();
		if (statuses) return statuses;
		this.warn("`pull-requests.status` is on, but the token may not read statuses. Add `statuses: write` to the workflow's `permissions`.");
		return /* @__PURE__ */ new Map();
	}
	#doneSinceSync() {
		return this.#applier.attempts.done.slice(this.#doneBeforeSync);
	}
};
export { describe as a, isAnswered as i, reconcile as n, describeWithItem as o, commandsDue as r, planDryRun as t };
