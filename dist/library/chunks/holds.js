import { c as ifOffered, d as say, f as withForce, n as UserError, s as field } from "./user-error.js";
import { gr as accountWritesPathOf } from "./schemas.js";
import { F as isUnwritable, P as isUnusable, lt as HOUR, q as openSqlite, ut as MINUTE } from "./outputs.js";
import { c as splitId, l as toId, s as shortId } from "./id.js";
import { a as numbersOf } from "./task-name.js";
import { a as described, c as flag, r as agentField } from "./inputs.js";
import { s as labelsAmong } from "./item.js";
import { Cr as plainNamer, Hn as evaluateIf, Jr as liveClaim, Yt as interpret, at as Readings, br as UNNAMED, dr as idAt, hi as labelNamed, kr as isTrustedReading, pi as historyOf, si as quoted } from "./store.js";
import { n as createBodyReader } from "./read-body.js";
import { i as withEngine } from "./open-engine.js";
import { n as whoAmI } from "./author.js";
import { t as TaskSession } from "./task-session.js";
import { c as descriptionDigest, g as rewriteText, s as LocalClaims } from "./refresh-task.js";
import { randomUUID } from "node:crypto";
// src/adapters/mirror/account-writes.ts
/** GitHub counts a user's writes together and an App's for each owner. Null for a workflow's token, which shares none. */
function writerOf(path, { host, viewer, repo }, name) {
	if (path === void 0 || viewer === null || viewer === "github-actions[bot]") return null;
	return {
		path,
		name,
		account: `${host} ${viewer} ${viewer.endsWith("[bot]") ? repo.split("/")[0] : ""}`
	};
}
/** For the files that could not be written. A server's repositories still share one budget then. */
const inMemory = /* @__PURE__ */ new Map();
/**
* Gives `decide` the times of the account's other writes in the last hour, and stores the `own` times that it returns
* in place of this writer's. No other writer gets in between.
*/
function shareWrites(writer, now, decide) {
	if (!writer) return decide([]);
	const { path } = writer;
	if (!inMemory.has(path)) {
		let db;
		try {
			return exchange(db = openSqlite(path), writer, now, decide);
		} catch (error) {
			if (!isUnwritable(error) && !isUnusable(error)) throw error;
			inMemory.set(path, openSqlite(":memory:"));
		} finally {
			db?.close();
		}
	}
	return exchange(inMemory.get(path), writer, now, decide);
}
function exchange(db, { account, name }, now, decide) {
	return db.transaction(() => {
		db.exec("CREATE TABLE IF NOT EXISTS writes (account TEXT, writer TEXT, at REAL)");
		db.prepare("DELETE FROM writes WHERE account = ? AND (writer = ? OR at <= ?)").run(account, name, now - HOUR);
		const decision = decide(db.prepare("SELECT at FROM writes WHERE account = ?").pluck().all(account));
		db.prepare("INSERT INTO writes SELECT ?, ?, value FROM json_each(?)").run(account, name, JSON.stringify(decision.own));
		return decision;
	}).immediate();
}
// src/engine/sync/write-pacer.ts
/** The part of the hour's budget that only urgent writes may use. */
function keptBack(perHour) {
	return perHour > 1 ? Math.ceil(perHour / 10) : 0;
}
/** `times` are those of the earlier writes, each of which counts against `perMinute` for the length of `minute`. */
function allowance(times, limits, { wanted, urgent }, now, minute) {
	const lastHour = times.filter((at) => at + HOUR > now).toSorted((a, b) => b - a);
	const ordinary = limits.perHour - keptBack(limits.perHour);
	const room = Math.max(Math.min(wanted, ordinary - lastHour.length), Math.min(urgent, limits.perHour - lastHour.length));
	if (room <= 0) {
		const most = urgent > 0 ? limits.perHour : ordinary;
		return {
			kind: "spent",
			until: most === 0 ? null : lastHour[most - 1] + HOUR
		};
	}
	if (limits.perMinute === 0) return {
		kind: "room",
		room
	};
	const lastMinute = lastHour.filter((at) => at + minute > now);
	const roomThisMinute = limits.perMinute - lastMinute.length;
	if (roomThisMinute > 0) return {
		kind: "room",
		room: Math.min(room, roomThisMinute)
	};
	return {
		kind: "pause",
		until: lastMinute[Math.max(0, limits.perMinute - room)] + minute
	};
}
/** GitHub allows an account 80 writes a minute and 500 an hour. The rest is left for its other work. */
const COMMAND_LIMITS = {
	perHour: 450,
	perMinute: 60
};
/** Up to this many writes, a command takes no notice of the account's other work, and so never waits. */
const SHORT_COMMAND = 20;
/** Gives a function that a command awaits before each write. `path` is the file of `shareWrites`. */
function paceCommand(path, account, { now: clock, sleep, notice }) {
	const writer = writerOf(path, account, randomUUID());
	const made = [];
	return async () => {
		const now = Math.max(clock(), made.at(-1) ?? 0);
		const { due } = shareWrites(made.length < SHORT_COMMAND ? null : writer, now, (others) => {
			for (let at = now;;) {
				const allowed = allowance([...made, ...others], COMMAND_LIMITS, {
					wanted: 1,
					urgent: 1
				}, at, MINUTE);
				if (allowed.kind === "room") return {
					due: at,
					own: [...made, at]
				};
				at = allowed.until;
			}
		});
		if (due - now > 12e4) notice(`Waiting ${Math.ceil((due - now) / MINUTE)} minutes for GitHub's hourly limit on writes. It is safe to stop now and run the same command later.`);
		if (due > now) await sleep(due - now);
		made.push(due);
	};
}
// src/verbs/edit/write/editor.ts
/** A session, with what one command needs to edit issues: the body reader, and one pace for all its writes. */
var Editor = class Editor {
	session;
	repoInfo;
	/** To be awaited before each write. */
	pace;
	/** Where messages are posted in public, the items that they may name. */
	mayName = () => true;
	#read;
	#databaseIds = /* @__PURE__ */ new Map();
	static async at(session) {
		return new Editor(session, await session.repoInfo());
	}
	constructor(session, repoInfo) {
		this.session = session;
		this.repoInfo = repoInfo;
		const { context, rest, sleep, notice } = session;
		this.pace = paceCommand(accountWritesPathOf(context), repoInfo, {
			now: () => rest.now(),
			sleep,
			notice
		});
		this.#read = createBodyReader({
			phrases: repoInfo.settings.phrases,
			host: repoInfo.host
		});
	}
	/** To be called after reading more items, whose authors' roles the session has then learnt. */
	async learnRoles() {
		this.repoInfo = await this.session.repoInfo();
	}
	name(id) {
		return this.mayName(id) ? shortId(this.repoInfo.repo, id) : UNNAMED;
	}
	/** A bare id stands for an issue. */
	page(item, part = "body") {
		const { id, kind } = typeof item === "string" ? {
			id: item,
			kind: "issue"
		} : item;
		const text = typeof part === "string" ? part : "comment";
		const self = {
			...splitId(id),
			pullRequest: kind === "pr",
			part: text
		};
		return {
			repo: self.repo,
			read: (text) => this.#read(text, self)
		};
	}
	nameOfText({ id }, part) {
		return `${typeof part === "string" ? `the ${part} of` : "a comment on"} ${this.name(id)}`;
	}
	/** What each of these items says by itself. */
	judge(items, roles = this.repoInfo.roles) {
		const world = {
			...this.repoInfo,
			roles,
			items,
			absences: [],
			linking: [],
			now: this.session.rest.now()
		};
		return interpret(world, new Readings()).snapshot.facts;
	}
	/** Makes one write, when the pace allows. */
	async write(send) {
		await this.pace();
		return send(this.session.rest);
	}
	async databaseId(id) {
		if (!this.#databaseIds.has(id)) this.#databaseIds.set(id, await this.session.rest.databaseId(id));
		return this.#databaseIds.get(id);
	}
	/** `item` is as the command last read it. Says whether the text changed. */
	async rewrite(item, change, part = "body") {
		const remote = typeof part === "string" ? this.session.rest.itemText(item, part) : this.session.rest.commentText(part);
		let before = item.body;
		const rewrite = {
			name: this.nameOfText(item, part),
			change: (text) => change(before = text)
		};
		const { text, changed } = await rewriteText(this.session, remote, {
			...rewrite,
			pace: this.pace
		});
		if (changed && part === "body") this.noteOwnEdit(item, before, text);
		return changed;
	}
	/** An agent's own edit of its task is no news to it, unless the text that it edited was. */
	noteOwnEdit(item, before, after) {
		const { context } = this.session;
		const claims = new LocalClaims(context, item);
		if (claims.isEmpty) return;
		const { agent } = whoAmI(context, void 0);
		if (claims.descriptionKnownTo(agent) === descriptionDigest(before)) claims.noteDescription(agent, after);
	}
};
/**
* Opens a session, and gives the named tasks as the mirror had them before it synced, which is the newest text that a
* caller can have seen here. A mirror that is over a day old gives none, since nobody has read it lately.
*/
function withLastRead(context, names, use, scope) {
	return withEngine(context, (engine) => {
		const { items, meta } = engine.mirror;
		const repo = meta.repository && meta.repository.at > context.clock.now() - 864e5 ? meta.repository.repo : null;
		const lastRead = (repo === null ? [] : names.flatMap(numbersOf).map((number) => items.get(toId(repo, number)))).filter((item) => item !== void 0 && !item.outline);
		return use(new TaskSession(context, engine, false, scope), lastRead);
	}, { partial: true });
}
// src/core/graph/states/lifted.ts
/** Whether anything holds it, failed attempts included, even if an earlier rule in `stateIf` decides its state. */
function isOnHold(queue, id) {
	const verdict = queue.verdict(id);
	return verdict?.state === "held" ? !verdict.settling : verdict?.state !== "closed" && queue.isHeld(id);
}
/** One of several holds counts too, since the task would be free early when the others end. */
function findLifted(before, after) {
	return before.verdicts.flatMap((was) => {
		const { id } = was;
		const is = after.verdict(id);
		if (!is || was.state === "closed" || is.state === "closed") return [];
		if (losesHold(before, after, was, is)) return [{
			id,
			what: "hold"
		}];
		if (was.facts.unaccepted !== null && is.facts.unaccepted === null) return [{
			id,
			what: "acceptance"
		}];
		return losesBlocker(before, after, was, is) ? [{
			id,
			what: "blocker"
		}] : [];
	});
}
function losesHold(before, after, was, is) {
	const [old, present] = [ownHolds(before, was.id), ownHolds(after, was.id)];
	const explained = is.state === "blocked" && is.facts.item.labels.length >= was.facts.item.labels.length;
	if (old & ~present & -17 & ~(explained ? 8 : 0)) return true;
	if (old & 2 && is.facts.reading.deferredUntil < was.facts.reading.deferredUntil) return true;
	const holders = holdingAncestors(after, was.id);
	const hasLeft = (ancestor) => !holders.includes(ancestor) && ownHolds(after, ancestor) !== 0;
	return holdingAncestors(before, was.id).some(hasLeft);
}
function losesBlocker(before, after, was, is) {
	const kept = after.blockers(was.id).map(({ id }) => id);
	const old = before.blockers(was.id);
	if (old.some(({ id, resolved }) => !resolved && !kept.includes(id))) return true;
	const ancestors = ancestorsOf(after, was.id);
	if (ancestorsOf(before, was.id).some((id) => !ancestors.includes(id) && waitsUnlinked(after, id))) return true;
	const gained = kept.filter((id) => !old.some((blocker) => blocker.id === id)).length;
	return (is.facts.unlinked?.length ?? 0) + gained < (was.facts.unlinked?.length ?? 0);
}
function waitsUnlinked(queue, id) {
	const facts = queue.facts(id);
	return facts?.item.status === "open" && isTrustedReading(facts) && (facts.unlinked?.length ?? 0) > 0;
}
function ancestorsOf(queue, id) {
	const found = /* @__PURE__ */ new Set();
	for (let up = queue.verdict(id)?.parent; up && !found.has(up); up = queue.verdict(up)?.parent) found.add(up);
	return [...found];
}
function ownHolds({ graph }, id) {
	return graph.holds.own[graph.nodes.find(id)] ?? 0;
}
function holdingAncestors({ graph: { nodes, holds } }, id) {
	const found = /* @__PURE__ */ new Set();
	let node = holds.holdingAncestor[nodes.find(id)];
	for (; node !== -1 && !found.has(node); node = holds.holdingAncestor[node]) found.add(node);
	return Array.from(found, (ancestor) => idAt(nodes, ancestor));
}
// src/verbs/edit/write/holds.ts
/** `keepHolds` is for a door whose calls may be approved in advance, and is no input of the user's. */
const actorFields = {
	agent: agentField,
	force: described(flag, "go ahead despite another agent's claim, or even if it lifts a hold"),
	keepHolds: flag
};
function refuseClaimed(queue, ids, { agent, force }) {
	if (force) return;
	for (const id of ids) {
		const verdict = queue.verdict(id);
		const claim = verdict ? liveClaim(verdict) : queue.facts(id)?.work.claim;
		if (!claim || claim.agent === agent) continue;
		const forced = say`; ${withForce()} edits the task all the same`;
		throw new UserError("not-your-claim", `${shortId(queue.snapshot.repo, id)} is claimed by ${quoted(claim.agent)}, and you are ${quoted(agent)}. Nothing was changed.`, { advice: say`If that is you under another name, give it with ${field("agent")}${ifOffered(forced)}.` });
	}
}
const EFFECTS = {
	closed: (task) => `${task} is on hold, and that would close it`,
	hold: (task) => `That would lift a hold on ${task}`,
	blocker: (task) => `That would drop a blocker of ${task}`,
	acceptance: (task) => `That would accept ${task}`
};
const FORCED = {
	closed: (task) => `${task} is on hold, and is closed by force.`,
	hold: (task) => `A hold on ${task} is lifted by force.`,
	blocker: (task) => `A blocker of ${task} is dropped by force.`,
	acceptance: (task) => `${task} is accepted by force.`
};
/** Refuses a write that would lift a hold, drop a blocker or accept a task as a side effect, or close a held task. */
function refuseLifting(editor, queue, actor, write) {
	const { touched, link, unlink, added = [], name = (id) => editor.name(id) } = write;
	const { change = (item) => item, intended = (item) => item } = write;
	const items = itemsAround(queue, touched);
	const { labels: accepting } = editor.repoInfo.settings.accept;
	const unaccepted = added.map((item) => withLabels(editor, item, [], accepting));
	const unlinks = unlink?.some(({ type }) => type === "blockedBy");
	const disowned = (unlink ?? []).filter(({ type, owner }) => type === "discoveredFrom" && queue.facts(owner)?.unaccepted === "discovered");
	const [lifted] = possibleRoles(editor).flatMap((roles) => {
		const before = evaluateItems(editor, queue, [...items.map(intended), ...unaccepted], roles);
		const after = evaluateItems(editor, queue, [...items, ...added].map(change), roles, {
			link,
			unlink
		});
		const isHeld = (id) => isOnHold(queue, id) || roles !== editor.repoInfo.roles && isOnHold(before, id);
		return [
			...touched.filter((id) => after.verdict(id)?.state === "closed" && isHeld(id)).map((id) => ({
				id,
				what: "closed"
			})),
			...disowned.map(({ owner: id }) => ({
				id,
				what: "acceptance"
			})),
			...findLifted(before, after).filter(({ what }) => what !== "blocker" || !unlinks)
		];
	});
	if (!lifted) return;
	const { id, what } = lifted;
	const reasons = queue.verdict(id) ? queue.reasons(id, plainNamer(queue)) : [];
	if (actor.force && !actor.keepHolds) return editor.session.notice([FORCED[what](name(id)), ...reasons].join(" "));
	const overrules = EFFECTS[what](name(id));
	const personOnly = "Only a person can decide that.";
	const meant = say`A person who means that can add ${withForce({
		needsPerson: true,
		overrules
	})}.`;
	const trouble = [
		`${overrules}.`,
		...reasons,
		"Nothing was changed."
	].join(" ");
	const advice = actor.keepHolds && !actor.force ? personOnly : say`${ifOffered(meant, personOnly)}`;
	throw new UserError("on-hold", trouble, { advice });
}
/** A token that may not ask for roles must do no harm, whether or not the other members are insiders. */
function possibleRoles({ repoInfo: { roles, viewer, unproven = [] } }) {
	if (roles !== "unknown") return [roles];
	const own = viewer === null ? [] : [viewer];
	return [own, [...own, ...unproven]];
}
/** To be called after closing a task. Reopens it if a hold went on between the last look at it and the closing. */
async function reopenIfHeld(editor, queue, id, actor, asClosed) {
	if (actor.force && !actor.keepHolds) return;
	const { session, repoInfo } = editor;
	const read = queue.facts(id).item;
	const now = asClosed ?? await session.rest.issue(repoInfo, id).then((item) => item?.id === id ? item : null);
	if (!now) return;
	const added = now.labels.filter(({ name }) => labelsAmong(read, [name]).length === 0);
	if (added.length === 0 && now.body === read.body) return;
	const asOpen = {
		...read,
		body: now.body,
		labels: [...read.labels, ...added]
	};
	const items = itemsAround(queue, [id]).map((item) => item.id === id ? asOpen : item);
	if (!possibleRoles(editor).some((roles) => isOnHold(evaluateItems(editor, queue, items, roles), id))) return;
	await session.rest.setStatus(id, "open");
	throw new UserError("on-hold", `${editor.name(id)} was put on hold just as it was closed, so it is open again.`);
}
/** The item as if an insider had just moved these labels. */
function withLabels(editor, item, add, remove) {
	const { settings, viewer } = editor.repoInfo;
	const gone = labelsAmong(item, remove);
	const added = add.map(labelNamed);
	const labels = [...item.labels.filter((label) => !gone.includes(label)), ...added];
	if (added.length === 0) return {
		...item,
		labels
	};
	const history = item.history ?? historyOf([]);
	const [by, at] = [settings.runsAs[0] ?? viewer, editor.session.rest.now()];
	const labelled = [...history.labelled, ...added.map(({ id }) => ({
		labelId: id,
		by,
		at
	}))];
	const accepts = labelsAmong({
		...item,
		labels: added
	}, settings.accept.labels).length > 0;
	return {
		...item,
		labels,
		history: {
			...history,
			labelled,
			...accepts && { lacksBodyEdits: void 0 }
		}
	};
}
/** The touched items and their descendants, dependents, ancestors and blockers. A whole backlog would be slow. */
function itemsAround(queue, touched) {
	const ids = new Set(touched);
	for (const id of ids) for (const child of queue.children(id)) ids.add(child);
	for (const dependent of [...ids].flatMap((id) => queue.dependents(id))) ids.add(dependent);
	const unproven = queue.snapshot.facts.filter(({ trusted, reading }) => !trusted && reading.links.children.length > 0);
	for (const id of ids) {
		const listing = unproven.filter(({ reading }) => reading.links.children.includes(id)).map(({ item }) => item.id);
		const written = queue.facts(id)?.reading.links.parent[0];
		for (const parent of [
			queue.verdict(id)?.parent,
			written,
			...listing
		]) if (parent) ids.add(parent);
	}
	const blockers = [...ids].flatMap((id) => queue.blockers(id));
	const all = [...ids, ...blockers.flatMap(({ id, standsFor, writtenOn }) => [
		id,
		standsFor,
		writtenOn
	])];
	return [...new Set(all.flatMap((id) => queue.facts(id)?.item ?? []))].map((item) => item.status === "open" ? item : {
		...item,
		history: item.history ?? historyOf([])
	});
}
function evaluateItems(editor, queue, items, roles, changes) {
	const interpret = (changed) => ({
		...queue.snapshot,
		facts: editor.judge(changed, roles)
	});
	return evaluateIf(queue, {
		...changes,
		reread: {
			items,
			interpret
		}
	});
}
export { withLabels as a, reopenIfHeld as i, refuseClaimed as n, Editor as o, refuseLifting as r, withLastRead as s, actorFields as t };
