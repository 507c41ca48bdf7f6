import { $ as watchedAround, At as isIndexed, Ft as namesOf, It as since, J as lookUpHistories, Jt as referenced, Kt as metaOf, Lt as tieReader, Nt as itemsUnder, Ot as UNWATCHED, Pt as keysOf, Q as lookUpStandings, Rt as titleKey, Tt as updateClosedTitles, Vn as evaluate, X as rootsOf, Y as readLacking, Yt as interpret, Z as worldOf, dr as idAt, gt as questionsAbout, jt as isName, kt as fromKey, pt as answerQuestions, rn as insiderTest, tn as LONGEST_SETTLE, wn as mayHaveBeenTrusted, wt as lookUpClosedTitles, zt as toKey } from "./store.js";
import { isDeepStrictEqual } from "node:util";
import { i as isIn } from "./id.js";
import { _ as append } from "./read-body.js";
// src/engine/sync/near/surroundings.ts
/** Past this many items, loading them all at once is quicker. */
const MOST_ITEMS = 3e3;
/** The surroundings of the `tasks`, and of whatever has changed since the last commit. Null if they are too large. */
function surroundingsOf(engine, tasks, now) {
	const { mirror } = engine;
	const { repository, settings, insiders } = metaOf(engine);
	const changes = mirror.changes();
	if (changes.size > MOST_ITEMS) return null;
	const { ends, outgoing, incoming, tiesOf } = tieFinder(engine, [...changes.keys()]);
	const members = /* @__PURE__ */ new Set();
	const [decided, weighed, counted] = [
		/* @__PURE__ */ new Set(),
		/* @__PURE__ */ new Set(),
		/* @__PURE__ */ new Set()
	];
	const steps = [];
	const once = (done, step) => (end) => {
		for (const id of ends(end)) if (!done.has(id) && done.add(id)) steps.push(() => step(id));
	};
	/** A closed or foreign item is in the tree only while an open task lies below it. */
	const needsTaskBelow = (id) => mirror.items.get(id)?.status !== "open" || !isIn(repository.repo, id);
	/** A task can then be ready on its blockers' pull requests, and so turns on the states of those blockers. */
	const stacks = settings.pullRequests.stack > 0;
	const isInPull = (id) => mirror.items.get(id)?.kind === "pr" || outgoing(id).some(({ kind }) => kind === "closed");
	/** Enough to tell whether it still blocks, and what it is a part of. */
	const know = once(/* @__PURE__ */ new Set(), (id) => {
		const item = mirror.items.get(id);
		members.add(id);
		for (const { kind, to, writer } of outgoing(id)) {
			members.add(writer);
			if (kind === "part" || to === item?.native.duplicateOf) know(to);
		}
		if (item && needsTaskBelow(id)) count(id);
	});
	const count = once(counted, (id) => incoming(id, "part").forEach(({ from }) => know(from)));
	/** Its blockers and holds are its own and its ancestors'. */
	const decide = once(decided, (id) => {
		know(id);
		for (const { kind, from, to, writer } of outgoing(id)) {
			for (const end of [
				from,
				to,
				writer
			]) know(end);
			if (kind === "part" || stacks && ends(to).some(isInPull)) decide(to);
		}
		if (stacks) for (const { from } of incoming(id, "closed")) decide(from);
	});
	/** Its priority and its cycles come from all that waits on it or on an ancestor. */
	const weigh = once(weighed, (id) => {
		decide(id);
		for (const { kind, to } of outgoing(id)) if (kind === "part") weigh(to);
		for (const { from } of incoming(id, "waits")) follow(from);
	});
	/** A briefing gives the states of what a task and its ancestors wait on, and of their duplicates' originals. */
	const brief = once(/* @__PURE__ */ new Set(), (id) => {
		for (const { kind, to } of outgoing(id)) {
			for (const step of kind === "part" ? [brief] : [decide, count]) step(to);
			for (const other of ends(to)) if (mirror.items.get(other)?.status === "duplicate") brief(other);
		}
	});
	/** What reaches it reaches its descendants too. */
	const follow = once(/* @__PURE__ */ new Set(), (id) => {
		weigh(id);
		count(id);
		for (const { from } of incoming(id, "part")) follow(from);
		if (stacks) for (const { from } of incoming(id, "closed")) follow(from);
		for (const { from } of outgoing(id)) if (isName(from)) follow(from);
	});
	/** It may have gained or lost an open child, and with that its place in the tree. */
	const recount = once(/* @__PURE__ */ new Set(), (id) => {
		weigh(id);
		count(id);
		if (needsTaskBelow(id)) {
			for (const { kind, to } of outgoing(id)) if (kind === "part") recount(to);
		}
	});
	tasks.forEach(brief);
	const isInsider = insiderTest(insiders ?? "unknown", settings);
	for (const id of /* @__PURE__ */ new Set([...tasks, ...changes.keys()])) {
		const [before, after] = [changes.get(id), mirror.items.get(id)];
		const [old, present] = [before, after].map((item) => item ? tiesOf(item) : []);
		follow(id);
		for (const { from } of [...old, ...present]) follow(from);
		for (const name of before ? namesOf(before) : []) {
			for (const { from } of incoming(name, "waits")) follow(from);
			if (outgoing(name).length > 0) follow(name);
		}
		const isAsBefore = before && before.status === after?.status && before.kind === after.kind && isInsider(before.author, before) && isDeepStrictEqual(old, present);
		if (!changes.has(id) || isAsBefore) continue;
		const parts = [
			...old,
			...present,
			...incoming(id, "part")
		].filter(({ kind }) => kind === "part");
		for (const { kind, to } of [...parts, ...[id, ...parts.flatMap(({ from }) => ends(from))].flatMap(outgoing)]) if (kind === "part") recount(to);
	}
	for (let step = steps.pop(); step; step = steps.pop()) {
		step();
		if (members.size > MOST_ITEMS) return null;
	}
	for (const { id } of itemsUnder(engine, [UNWATCHED], since("open-issue", now - LONGEST_SETTLE))) members.add(id);
	return {
		items: [...members].flatMap((id) => mirror.items.get(id) ?? []),
		exact: new Set([...weighed].filter((id) => counted.has(id))),
		decided
	};
}
/** The file's index lacks the present ties of the items that have `changed`. */
function tieFinder(engine, changed) {
	const { mirror } = engine;
	const read = tieReader(engine);
	const ties = /* @__PURE__ */ new Map();
	const tiesOf = (item) => ties.get(item) ?? ties.set(item, read(item)).get(item);
	const unsaved = /* @__PURE__ */ new Map();
	for (const item of changed.flatMap((id) => mirror.items.get(id) ?? [])) for (const key of keysOf(metaOf(engine).repository.repo, item, tiesOf(item))) append(unsaved, key, item.id);
	const looked = /* @__PURE__ */ new Map();
	const tied = (key) => looked.get(key) ?? looked.set(key, [...mirror.tied(key), ...unsaved.get(key) ?? []]).get(key);
	function movesOf(start) {
		const path = /* @__PURE__ */ new Set([start]);
		for (const id of path) path.add(mirror.absences.get(id)?.movedTo ?? id);
		return [...path];
	}
	const formerIds = /* @__PURE__ */ new Map();
	for (const id of mirror.absences.keys()) for (const later of movesOf(id)) append(formerIds, later, id);
	function find(end, side, keyOf) {
		const item = isName(end) ? void 0 : mirror.items.get(end);
		const aliases = [
			end,
			...formerIds.get(end) ?? [],
			...item ? namesOf(item) : []
		];
		const others = aliases.flatMap((alias) => tied(keyOf(alias))).flatMap((id) => mirror.items.get(id) ?? []);
		return [.../* @__PURE__ */ new Set([...item ? [item] : [], ...others])].flatMap((writer) => tiesOf(writer).flatMap((tie) => aliases.includes(tie[side]) ? {
			...tie,
			writer: writer.id
		} : []));
	}
	return {
		tiesOf,
		ends: (end) => isName(end) ? tied(titleKey(end)) : movesOf(end),
		outgoing: (end) => find(end, "from", fromKey),
		incoming: (end, kind) => find(end, "to", (alias) => toKey(kind, alias)).filter((tie) => tie.kind === kind)
	};
}
// src/engine/sync/near/assess-near.ts
/** After a sync, asks what an assessment would ask even so. True if the stored verdicts rest on what GitHub has now. */
async function isAsAssessed(engine) {
	const isUnchanged = () => isIndexed(engine) && !engine.mirror.hasChanged();
	if (!isUnchanged()) return false;
	const { questions, unchecked, pulls } = engine.mirror.assessment;
	await readLacking(engine, new Map(unchecked));
	await answerQuestions(engine, questions);
	await lookUpStandings(engine, pulls);
	return isUnchanged();
}
/** As `assess`, for the surroundings of these tasks. Null if their verdicts take the whole mirror. */
async function assessNear(engine, tasks) {
	for (;;) {
		const near = evaluateNear(engine, tasks, engine.github.now());
		if (!near) return null;
		const { mirror } = engine;
		const { items, snapshot, decided, queue } = near;
		const { questions } = mirror.assessment;
		if (near.branchesWanted.some((branch) => !mirror.meta.searchedBranches?.includes(branch))) return null;
		if (near.wantsClosedTitles && await lookUpClosedTitles(engine)) continue;
		if (await readLacking(engine, referenced(snapshot, rootsOf(engine, tasks)))) continue;
		if (await answerQuestions(engine, [...questions, ...questionsAbout(engine, items, near.titleAuthors)])) continue;
		if (await lookUpStandings(engine, watchedAround(queue, tasks))) continue;
		const { nodes, links, holds } = queue.graph;
		const kept = [...holds.keptLabels].flatMap(([node, labels]) => decided.has(idAt(nodes, node)) ? labels : []);
		const wanted = new Set([...links.dropped, ...kept.flatMap((label) => label.wanted)].map((node) => idAt(nodes, node)));
		if (await lookUpHistories(engine, [...near.historyWanted, ...queue.historyWanted.filter((id) => wanted.has(id))])) continue;
		if (kept.some(({ question }) => question)) return null;
		updateClosedTitles(engine, items);
		return isIndexed(engine) ? near : null;
	}
}
/** The same with no network. */
function evaluateNear(engine, tasks, now) {
	const surroundings = isIndexed(engine) && metaOf(engine).insiders ? surroundingsOf(engine, tasks, now) : null;
	if (!surroundings) return null;
	const interpreted = interpret(worldOf(engine, now, surroundings.items), engine.readings);
	const { facts, settings } = interpreted.snapshot;
	if (mayHaveBeenTrusted(facts).length > 0 || facts.some(({ accepted, item }) => accepted && item.history?.accepted?.until !== accepted.until) || facts.some(({ accepted }) => accepted?.inferred ?? accepted?.lost) || facts.some(({ reading }) => reading.named.some(({ name }) => /^Task \d+$/.test(name?.text ?? "")))) return null;
	const queue = evaluate(interpreted.snapshot);
	return settings.readyLimit > 0 && tasks.some((id) => queue.verdict(id)?.state === "ready") ? null : {
		...surroundings,
		...interpreted,
		queue
	};
}
export { evaluateNear as n, isAsAssessed as r, assessNear as t };
