import { ar as closerKind, dr as idAt } from "./store.js";
import { _ as append } from "./read-body.js";
// src/core/graph/planning/globs.ts
const ANY_DEPTH = "**";
const MOST_ALTERNATIVES = 32;
const BRACES = /\{([^{}]*,[^{}]*)\}/;
function isWild(name) {
	return name.includes("*") || name.includes("?");
}
/** One for each alternative in braces. Case is ignored, as some file systems do. Square brackets are plain text. */
function toGlobs(path) {
	return alternatives(path.toLowerCase()).map((text) => {
		const names = text.split("/").filter(Boolean);
		if (names.length === 1 && isWild(text)) names.unshift(ANY_DEPTH);
		return {
			names,
			isFile: /[^/]\.[a-z\d]+$/.test(text)
		};
	});
}
function alternatives(path) {
	const texts = [path];
	for (let at = 0; at < texts.length;) {
		const text = texts[at];
		const braces = BRACES.exec(text);
		if (!braces) at++;
		else texts.splice(at, 1, ...braces[1].split(",").map((choice) => text.replace(BRACES, () => choice)));
		if (texts.length > MOST_ALTERNATIVES) return [`${path.slice(0, path.indexOf("{"))}*`];
	}
	return texts;
}
/** Whether some file could lie under both. */
function globsMeet(a, b) {
	return canAlign(a.names, b.names, ANY_DEPTH, namesMeet, (i, j, paired) => {
		const [ended, other] = i === a.names.length ? [a, b.names[j - 1]] : [b, a.names[i - 1]];
		return !ended.isFile || paired && !isWild(other);
	});
}
function namesMeet(a, b) {
	if (!isWild(a) && !isWild(b)) return a === b;
	const lettersMeet = (x, y) => x === y || x === "?" || y === "?";
	return canAlign(a, b, "*", lettersMeet, () => false);
}
/**
* Whether two patterns can match the same sequence, where `star` stands for any run. It tries each pair of places at
* most twice, so no pattern makes it slow. `mayStop` is asked when only one has ended.
*/
function canAlign(a, b, star, meet, mayStop) {
	const tried = /* @__PURE__ */ new Set();
	const pending = [[
		0,
		0,
		false
	]];
	while (pending.length > 0) {
		const [i, j, paired] = pending.pop();
		const [x, y] = [a[i], b[j]];
		if (x === void 0 && y === void 0) return true;
		if ((x === void 0 || y === void 0) && mayStop(i, j, paired)) return true;
		if (tried.has(i * (b.length + 1) + j)) continue;
		tried.add(i * (b.length + 1) + j);
		if (x === star || y === star) {
			if (x !== void 0) pending.push([
				i + 1,
				j,
				false
			]);
			if (y !== void 0) pending.push([
				i,
				j + 1,
				false
			]);
		} else if (x !== void 0 && y !== void 0 && meet(x, y)) pending.push([
			i + 1,
			j + 1,
			true
		]);
	}
	return false;
}
// src/core/graph/planning/footprints.ts
/** The pull requests whose files count as a task's. An outsider's fork could otherwise hold up any work. */
function pullsOf({ nodes, closers }, task) {
	return (closers.pulls.get(task) ?? []).filter((pull) => closerKind(nodes, pull) !== 4).map((pull) => idAt(nodes, pull));
}
function findFootprints(graph, tasks, pullFiles) {
	const places = /* @__PURE__ */ new Map();
	const of = /* @__PURE__ */ new Map();
	function placeOf(path) {
		if (!places.has(path)) places.set(path, places.size);
		return places.get(path);
	}
	for (const task of tasks) {
		const declared = graph.nodes.facts[task].files;
		if (!declared && !graph.closers.kinds[task]) continue;
		const files = [...declared ?? [], ...pullsOf(graph, task).flatMap((pull) => pullFiles.get(pull) ?? [])];
		if (files.length > 0) of.set(task, [...new Set(files.map(placeOf))]);
	}
	const paths = [...places.keys()];
	const within = findWithin(paths);
	const overlapping = within.map((inner) => [...inner]);
	within.forEach((inner, outer) => inner.forEach((path) => overlapping[path].push(outer)));
	return {
		paths,
		of,
		overlapping,
		within
	};
}
/** Two globs can meet only if the fixed start of one leads to the other's, so only those pairs are compared. */
function findWithin(paths) {
	const globs = paths.flatMap((text, path) => toGlobs(text).map((glob) => ({
		glob,
		path,
		starts: startsOf(glob)
	})));
	const byStart = /* @__PURE__ */ new Map();
	const within = paths.map(() => /* @__PURE__ */ new Set());
	const isFixed = ({ glob, starts }) => Number(starts.length > glob.names.length);
	for (const inner of globs.sort((a, b) => a.starts.length - b.starts.length || isFixed(b) - isFixed(a))) {
		for (const outer of inner.starts.flatMap((start) => byStart.get(start) ?? [])) {
			if (outer.path === inner.path || within[inner.path].has(outer.path)) continue;
			if (globsMeet(outer.glob, inner.glob)) within[outer.path].add(inner.path);
		}
		const start = inner.starts.at(-1);
		append(byStart, start, inner);
	}
	return within.map((inner) => [...inner]);
}
/** The root, and each longer run of names before the first wildcard. */
function startsOf({ names }) {
	const starts = [""];
	for (const name of names) {
		if (isWild(name)) break;
		starts.push(`${starts.at(-1)}/${name}`);
	}
	return starts;
}
/** The paths that running tasks touch. */
var Occupancy = class {
	#footprints;
	#users;
	constructor(footprints) {
		this.#footprints = footprints;
		this.#users = new Int32Array(footprints.paths.length);
	}
	isFree(path) {
		return this.#users[path] === 0;
	}
	/** One of the task's paths that is in use, if any is. */
	clash(task) {
		return this.#footprints.of.get(task)?.find((path) => !this.isFree(path));
	}
	enter(task) {
		for (const path of this.#reach(task)) this.#users[path]++;
	}
	/** Gives the paths that are free again. */
	leave(task) {
		return this.#reach(task).filter((path) => --this.#users[path] === 0);
	}
	#reach(task) {
		const { of, overlapping } = this.#footprints;
		return of.get(task)?.flatMap((path) => [path, ...overlapping[path]]) ?? [];
	}
};
export { findFootprints as n, pullsOf as r, Occupancy as t };
