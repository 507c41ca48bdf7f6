import { n as toTask } from "./to-task.js";
import { n as withTaskSession } from "./task-session.js";
import { n as asUserError, t as UserError } from "./user-error.js";
import { a as isLabelIn, c as sameLabel, o as keptComments, r as hasLabel } from "./item.js";
import { r as lacksNeedsHuman } from "./queue.js";
import { a as questionLabelDifference, r as labelDifference } from "./labels.js";
import { a as NEEDS_HUMAN, c as SETTINGS_PATH } from "./settings.js";
import { ct as entryReader, dt as readEntry, ft as writeEntry, it as isMadeLabel, lt as MAX_COMMENT_LENGTH, qt as insiderTest } from "./assess.js";
import { r as isFailure, t as GitHubFailure } from "./failure.js";
import { b as withRejections, y as readLedger } from "./rework.js";
import { i as SECOND } from "./time.js";
import { _ as hasHiddenText } from "./private-blocker.js";
import { n as rewriteText } from "./rewrite.js";
import { c as ownershipOf, o as notYours, t as LocalClaims } from "./local-claims.js";
import { t as authorAt } from "./author.js";
// src/engine/claims/own-labels.ts
/**
* Moves the labels that a claim or a question changes, since a comment of readyq's starts no run that would. The rest, `blocked`
* above all, are left to the one writer. A failure is only a notice: the comments hold the truth.
*/
async function moveOwnLabels(session, view) {
	const { verdict, queue } = view;
	const { id, facts } = verdict;
	const { labels } = queue.snapshot.settings;
	const isMoved = (name) => isLabelIn(name, [...labels.ready, ...labels["in-progress"]]);
	const difference = labelDifference(verdict, queue.snapshot);
	const question = questionLabelDifference(verdict);
	const due = difference.add.filter(isMoved);
	const isTakenOff = (name) => isMoved(name) || isLabelIn(name, labels.rework);
	const waitsForRun = verdict.state === "ready" && hasLabel(facts.item, labels.blocked);
	let carried = facts.item.labels;
	try {
		for (const name of [...difference.remove.filter(isTakenOff), ...question.remove]) {
			await session.rest.removeLabel(id, name);
			carried = carried.filter((label) => !sameLabel(label.name, name));
		}
		const added = due.length > 0 && !waitsForRun ? await ourLabels(session, view, due) : [];
		if (lacksNeedsHuman(verdict)) added.push({
			id: NEEDS_HUMAN,
			name: NEEDS_HUMAN
		});
		added.push(...question.add.map((name) => ({
			id: name,
			name
		})));
		const names = added.map(({ name }) => name);
		if (names.length > 0) await session.rest.addLabels(id, names);
		carried = [...carried, ...added];
	} catch (error) {
		const { message } = asUserError(error);
		session.notice(`The labels of #${facts.item.number} could not be moved, so readyq's next run will do it. ${message}`);
	}
	return carried.length === facts.item.labels.length && carried.every((label) => facts.item.labels.includes(label)) ? view : {
		queue,
		verdict: {
			...verdict,
			facts: {
				...facts,
				item: {
					...facts.item,
					labels: carried
				}
			}
		}
	};
}
/** Those of `names` that readyq owns. Applying one before a run has adopted it would look like a person's use. */
async function ourLabels(session, { verdict, queue }, names) {
	const existing = await session.labels();
	const adopted = queue.snapshot.settings.adopt || existing.some(({ name }) => sameLabel(name, "readyq")) || verdict.facts.work.ledger.turns.some(({ claim }) => claim?.labelled);
	return existing.filter(({ name, description }) => isLabelIn(name, names) && (adopted || isMadeLabel({ description }))).map(({ id, name }) => ({
		id,
		name
	}));
}
// src/engine/claims/thread.ts
/** GitHub usually lists a new comment within this time of its making. */
const LISTING_TIME = 2.5 * SECOND;
/** GitHub is assumed always to list a new comment within this time. */
const LONGEST_LAG = 60 * SECOND;
/** The pauses between looks for one's own comment, which add up to more than `LONGEST_LAG`. */
const PAUSES = [
	.5,
	1,
	1,
	2,
	4,
	8,
	15,
	15,
	20
].map((seconds) => seconds * SECOND);
/** Comments that were asked for within this time are not read again before a write. */
const FRESH_TIME = 5 * SECOND;
const POST_TRIES = 3;
/** The pauses between looks for a post whose reply was lost. Posting again too soon would double it. */
const PAUSES_AFTER_FAULT = [
	LISTING_TIME,
	LISTING_TIME,
	2 * LISTING_TIME
];
/** A claim that could not be sent in the time that its reservation allows. Nothing was posted. */
var PostTooLate = class extends Error {};
/** One task's comments on GitHub, as a ledger to read and add to. */
var Thread = class Thread {
	item;
	comments;
	/** When the request for `comments` began. */
	readAt;
	localClaims;
	/** From the task's verdict, since the comments do not show them. */
	rejections;
	#session;
	#repoInfo;
	/** A thread that starts from the comments of the item that the session read last, without listing them again. */
	static async of(session, item) {
		if (item.kind === "pr") throw new UserError("bad-usage", `#${item.number} is a pull request. Give the number of the issue that it closes.`);
		const thread = new Thread(session, await session.repoInfo(item.comments), item);
		await thread.#checkLocalClaims();
		return thread;
	}
	constructor(session, repoInfo, item) {
		this.item = item;
		this.comments = item.comments;
		this.readAt = session.readAt;
		this.#session = session;
		this.#repoInfo = repoInfo;
		this.localClaims = new LocalClaims(session.context, item);
	}
	get settings() {
		return this.#repoInfo.settings;
	}
	get isFresh() {
		return this.#session.rest.now() < this.readAt + FRESH_TIME;
	}
	/** How long a rival's comment usually takes to show. A lease of seconds, which suits only trials, shortens it. */
	get usualLag() {
		return Math.min(LISTING_TIME, this.settings.claims.lease / 3);
	}
	/** How long a rival's comment takes to show at worst. */
	get longestLag() {
		return Math.min(LONGEST_LAG, this.settings.claims.lease / 3);
	}
	get ledger() {
		const { status, closedAt, history } = this.item;
		const closings = history?.toggled.filter(({ open }) => !open).map(({ at }) => at) ?? [];
		const now = this.#session.rest.now();
		const entryOf = entryReader(this.#repoInfo);
		const entries = this.comments.flatMap((comment) => entryOf(comment, this.item) ?? []);
		const ledger = readLedger(entries, status === "open" ? closings : [...closings, closedAt ?? now], now);
		return {
			...withRejections(ledger, this.rejections),
			deleted: this.localClaims.deleted
		};
	}
	async read() {
		const startedAt = this.#session.rest.now();
		this.comments = await this.#session.rest.comments(this.item.id);
		this.readAt = startedAt;
		this.#repoInfo = await this.#session.repoInfo(this.comments);
		await this.#checkLocalClaims();
	}
	/** Reads one comment by its id, which does not trail as lists do. Null if it was deleted. */
	async readOne(id) {
		const comment = await this.#session.rest.comment(id);
		this.comments = this.comments.filter((other) => other.id !== id);
		if (comment) await this.include([comment]);
		return comment;
	}
	/** Adds comments that came some other way than by the list, until the next `read`. */
	async include(comments) {
		const others = this.comments.filter(({ id }) => !comments.some((comment) => comment.id === id));
		this.comments = keptComments([...others, ...comments].sort((a, b) => a.id - b.id));
		this.#repoInfo = await this.#session.repoInfo(this.comments);
	}
	/** If the last claim is so young that an earlier one may still show, waits that out and reads again. */
	async waitUntilDecided() {
		const left = (this.ledger.turns.at(-1)?.claim?.at ?? -1e400) + SECOND + this.usualLag - this.#session.rest.now();
		if (left <= 0) return;
		await this.#session.sleep(Math.min(left, this.usualLag));
		await this.read();
	}
	isInsider(login) {
		return insiderTest(this.#repoInfo.roles, this.settings)(login, this.item);
	}
	/** The comment's text. One too long for GitHub is refused here, before anything has changed. */
	render(content) {
		const { git } = content;
		const branch = git?.branch && this.#session.rest.secrets.mask(git.branch);
		const body = writeEntry(branch ? {
			...content,
			git: {
				...git,
				branch
			}
		} : content, this.item.number);
		if (body.length <= 65536) return body;
		throw new UserError("bad-input", `The ${content.kind} would be a comment of ${body.length} characters, and GitHub's limit is ${MAX_COMMENT_LENGTH}. Shorten it, or put the long part in a file on the branch.`);
	}
	/** Posts a record and waits until it is listed, so that the next command sees it. Gives the comment's id. */
	async add(record) {
		const comment = await this.post(record);
		if (hasHiddenText(record.text)) this.#session.notice("HTML comments were left out, since nobody would see them. Put in code any that matter.");
		if (await this.waitFor(comment).catch((error) => {
			if (!(error instanceof GitHubFailure)) throw error;
			return null;
		}) === null) this.comments = [...this.comments, comment];
		await this.#checkLocalClaims();
		const ownership = ownershipOf(this.ledger, record.agent);
		if (ownership.is === "replaced" && ownership.deleted && record.kind === "note") this.#session.notice(notYours(this.item.number, record.agent, ownership).text);
		return comment.id;
	}
	async post(record) {
		const send = async (body) => ({
			comment: await this.#session.rest.postComment(this.item.id, body),
			newest: []
		});
		return (await this.#post(record, send)).comment;
	}
	/** Throws `PostTooLate` if a rate limit keeps it from being sent by `postBy`. */
	postClaim(claim, postBy) {
		const { rest, hasMirror } = this.#session;
		return this.#post(claim, async (body) => {
			for (let at = rest.now(); at <= postBy;) try {
				return await rest.postClaim(this.item.id, hasMirror ? this.item.nodeId : null, body);
			} catch (error) {
				if (!isFailure(error, "limited") || !await rest.waitOut(error)) throw error;
				at = Math.max(rest.now(), error.retryAt ?? 0);
			}
			throw new PostTooLate();
		});
	}
	/** Refuses an account whose comments would not count, as far as that can be known before it posts. */
	requireInsider() {
		return this.#refuseOutsider(this.#repoInfo.viewer);
	}
	/** Reads the thread until the comment shows. Gives how long that took, or null if it never did. */
	async waitFor(comment) {
		let delay = 0;
		for (const pause of [0, ...PAUSES]) {
			if (pause > 0) await this.#session.sleep(pause);
			delay += pause;
			await this.read();
			if (this.comments.some(({ id }) => id === comment.id)) return delay;
		}
		return null;
	}
	/** Changes a claim's marker and readyq's own line. What people have typed into its comment stays. */
	async reviseClaim(id, changes) {
		const comment = this.comments.find((one) => one.id === id);
		const remote = this.#session.rest.commentText(comment);
		let written;
		const write = async (text) => written = await remote.write(text);
		const change = (body) => {
			const claim = readEntry({
				...comment,
				body,
				updatedAt: 1e400
			}, this.item.number);
			return claim?.kind === "claim" ? this.render({
				...claim,
				...changes
			}) : body;
		};
		const rewrite = {
			name: `the claim on #${this.item.number}`,
			change,
			isFresh: this.isFresh
		};
		const left = await rewriteText(this.#session, {
			...remote,
			write
		}, rewrite).catch((error) => {
			if (!(error instanceof UserError) || error.code !== "not-found") throw error;
		});
		if (written && written.text === left?.text) await this.include([{
			...comment,
			body: left.text,
			updatedAt: written.at
		}]);
		else await this.readOne(id).then(() => this.#checkLocalClaims());
	}
	/** Ends a claim that was just posted and could not be read back. It makes no read itself. */
	async withdraw(id, claim) {
		await this.#session.rest.editComment(id, this.render({
			...claim,
			ended: "withdrawn"
		}));
	}
	async #post(content, send) {
		const body = this.render(content);
		if (content.kind !== "claim") await this.requireInsider();
		const posted = await this.#sendOnce(body, send);
		if (this.#repoInfo.viewer === null) await this.#refuseOutsider(posted.comment.author).catch(async (error) => {
			await this.#session.rest.deleteComment(posted.comment.id);
			throw error;
		});
		return posted;
	}
	/** A write can succeed and still answer 502. Its nonce makes the body unique, so a look tells. */
	async #sendOnce(body, send) {
		let fault;
		for (let tries = 1;; tries++) try {
			return await send(body);
		} catch (error) {
			if (!isFailure(error, "transient")) throw error instanceof PostTooLate ? fault ?? error : error;
			fault = error;
			const made = await this.#findPost(body).catch(() => Promise.reject(error));
			if (made) return {
				comment: made,
				newest: []
			};
			if (tries === POST_TRIES) throw error;
		}
	}
	async #checkLocalClaims() {
		if (this.localClaims.isEmpty) return;
		const unlisted = await this.localClaims.findUnlisted(this.comments, (id) => this.#session.rest.comment(id));
		if (unlisted.length > 0) await this.include(unlisted);
		this.localClaims.forgetEnded(this.ledger);
	}
	async #findPost(body) {
		const [marker] = body.split("\n");
		for (const pause of PAUSES_AFTER_FAULT) {
			await this.#session.sleep(pause);
			await this.read();
			const made = this.comments.find((comment) => comment.body.split("\n")[0] === marker);
			if (made) return made;
		}
		return null;
	}
	async #refuseOutsider(login) {
		const { roles, repo } = this.#repoInfo;
		if (login === null || this.isInsider(login)) return;
		if (roles === "unknown" && (await this.#session.rest.repository()).mayTriage) return;
		throw new UserError("no-permission", `Claims and records count only from insiders, and ${login} is not one in ${repo}. Give it the triage role, or add it under \`trusted\` in ${SETTINGS_PATH}.`);
	}
};
// src/engine/claims/refresh-task.ts
/** The task as verbs return it, with the labels that the verb has just moved. */
function taskOf({ verdict, queue }) {
	return {
		...toTask(queue, verdict.id),
		labels: verdict.facts.item.labels.map(({ name }) => name)
	};
}
/** The task and its thread as they are now, in agreement. */
async function readTaskAndThread(session, name) {
	const view = await session.readTask(name);
	const thread = await Thread.of(session, view.verdict.facts.item);
	if (!thread.isFresh) await thread.read();
	const agreed = JSON.stringify(thread.comments) === JSON.stringify(thread.item.comments) ? view : await session.amend(thread.item.id, { comments: thread.comments });
	thread.rejections = agreed.verdict.facts.work.ledger.rejections;
	return {
		...agreed,
		thread
	};
}
/** Evaluates the task again after a write to its thread, and moves its labels to match. */
async function afterWrite(session, thread) {
	return moveOwnLabels(session, await session.amend(thread.item.id, { comments: thread.comments }));
}
/** Opens a session for a command that posts as this agent. A bad name is refused before GitHub is asked anything. */
async function withAuthor(context, agent, use, scope) {
	const author = authorAt(context, agent);
	return withTaskSession(context, (session) => use(session, author), scope);
}
export { PostTooLate as a, withAuthor as i, readTaskAndThread as n, Thread as o, taskOf as r, moveOwnLabels as s, afterWrite as t };
