import { d as say, s as field } from "./user-error.js";
import { n as label } from "./diagram.js";
import { n as STATE, r as STATES } from "./states.js";
import { i as mayName, s as titleOf, t as UNNAMED } from "./disclose.js";
import { i as isIn, s as shortId } from "./id.js";
import "./to-task.js";
import { Dt as array, Jn as string, Mn as object, Pn as optional, Rn as pipe, kn as nullable, or as union, tr as transform, vt as _default, yt as _enum } from "./schemas2.js";
import { a as oneLine } from "./pull-words.js";
import { t as criticalPathAmong } from "./critical-path.js";
import { a as numbersOf } from "./task-name.js";
import { i as verb } from "./verb.js";
import { t as findIn } from "./with-task.js";
import { t as withView } from "./with-view.js";
import { a as described, c as flag, l as optionalTaskField, t as READS_ANY_QUEUE } from "./inputs.js";
import { g as time, h as texts, i as linkSource, m as text, n as bool, o as noted, s as object$1 } from "./outputs.js";
// src/core/graph/planning/drawing.ts
/** The open issues with their blockers and ancestors. `root` is drawn whatever its state. */
function drawQueue(queue, options) {
	const { repo } = queue.snapshot;
	const boxes = /* @__PURE__ */ new Map();
	const links = [];
	const drawn = /* @__PURE__ */ new Set();
	let withheld = 0;
	/** `from` is the item whose words gave the id. */
	function boxOf(id, from) {
		const facts = queue.facts(id);
		const isNamed = facts?.local || mayName(queue, id, from);
		const key = `${isNamed} ${id}`;
		if (!boxes.has(key)) {
			const state = queue.verdict(id)?.state ?? (!facts ? "missing" : facts.item.status === "open" ? "open" : "closed");
			const title = titleOf(queue, id) ?? (facts?.local ? "(untrusted title withheld)" : null);
			boxes.set(key, isNamed ? {
				id,
				name: shortId(repo, id),
				title,
				state
			} : unnamed(state));
		}
		if (isNamed && facts?.item.status === "open") drawn.add(id);
		return boxes.get(key).id;
	}
	function unnamed(state) {
		return {
			id: `withheld-${++withheld}`,
			name: UNNAMED,
			title: null,
			state
		};
	}
	function drawBlockers(id) {
		const seen = /* @__PURE__ */ new Set([id]);
		for (const { standsFor, source, writtenOn, resolved } of queue.blockers(id)) {
			if (resolved && !options.resolved && standsFor !== options.root || seen.has(standsFor)) continue;
			seen.add(standsFor);
			const blocker = boxOf(standsFor, source === "text" ? writtenOn : void 0);
			links.push({
				type: "blockedBy",
				blocker,
				blocked: id,
				source,
				resolved
			});
		}
		for (let hidden = queue.facts(id).item.native.hiddenBlockers; hidden > 0; hidden--) {
			const box = unnamed("missing");
			boxes.set(box.id, box);
			links.push({
				type: "blockedBy",
				blocker: box.id,
				blocked: id,
				source: "native",
				resolved: false
			});
		}
	}
	function drawParent(id) {
		const { nodes, tree } = queue.graph;
		const parent = nodes.facts[tree.parent[nodes.find(id)]]?.item.id;
		if (parent === void 0) return;
		links.push({
			type: "parent",
			parent: boxOf(parent),
			child: id
		});
		if (repo === "" || isIn(repo, parent) || mayName(queue, parent)) drawn.add(parent);
	}
	for (const { id, state, facts } of queue.verdicts) {
		const isTask = STATE[state].inQueue;
		const waits = facts.item.kind === "issue" || state === "blocked";
		if (isTask && waits || id === options.root) boxOf(id);
		if (id === options.root) drawn.add(id);
	}
	for (const id of drawn) {
		if (id === options.root || queue.facts(id).item.status === "open") drawBlockers(id);
		drawParent(id);
	}
	return {
		nodes: [...boxes.values()],
		links
	};
}
/** Every link from both of its ends. */
function branchesOf({ nodes, links }) {
	const branches = new Map(nodes.map(({ id }) => [id, []]));
	for (const link of links) if (link.type === "blockedBy") {
		branches.get(link.blocked).push({
			to: link.blocker,
			how: "blocked by",
			link
		});
		branches.get(link.blocker).push({
			to: link.blocked,
			how: "blocks",
			link
		});
	} else {
		branches.get(link.child).push({
			to: link.parent,
			how: "part of",
			link
		});
		branches.get(link.parent).push({
			to: link.child,
			how: "child",
			link
		});
	}
	return branches;
}
/** What a task waits on, or what waits on it. Having gone up to a parent, neither goes down to its other children. */
function walk(all, root, direction) {
	const taken = /* @__PURE__ */ new Map();
	const reached = {
		directly: /* @__PURE__ */ new Set([root]),
		fromChild: /* @__PURE__ */ new Set()
	};
	const pending = [{
		id: root,
		came: null
	}];
	const used = /* @__PURE__ */ new Set();
	for (const { id, came } of pending) {
		if (!taken.has(id)) taken.set(id, []);
		for (const branch of all.get(id)) {
			if (!leadsOn(direction, came, branch.how) || used.has(branch.link)) continue;
			used.add(branch.link);
			taken.get(id).push(branch);
			const seen = branch.how === "part of" ? reached.fromChild : reached.directly;
			if (!seen.has(branch.to)) pending.push({
				id: branch.to,
				came: branch.how
			});
			seen.add(branch.to);
		}
	}
	return taken;
}
function leadsOn(direction, came, how) {
	if (how === "child") return came !== "part of" && (direction === "blocked by" || came !== null);
	return how === direction || how === "part of";
}
/** The part of a drawing that bears on one task, or that it bears on. */
function around(drawing, root) {
	const all = branchesOf(drawing);
	const branches = [...walk(all, root, "blocked by").values(), ...walk(all, root, "blocks").values()].flat();
	const ids = /* @__PURE__ */ new Set([root, ...branches.map(({ to }) => to)]);
	const links = new Set(branches.map(({ link }) => link));
	return {
		nodes: drawing.nodes.filter(({ id }) => ids.has(id)),
		links: drawing.links.filter((link) => links.has(link))
	};
}
// src/core/briefing/graph-tree.ts
/** Deeper branches start again at the margin, so that a long chain stays on the screen. */
const DEEPEST = 10;
function boxText({ name, title }, length) {
	return `${oneLine(name, 200)} ${oneLine(title ?? "", length)}`.trim();
}
/** The whole drawing from its unblocked ends down, or both directions from `root`. */
function graphTree(drawing, root) {
	const boxes = new Map(drawing.nodes.map((box) => [box.id, box]));
	const all = branchesOf(drawing);
	if (root !== null) {
		const [before, after] = ["blocked by", "blocks"].map((direction) => trees(boxes, walk(all, root, direction), [root]));
		const section = (heading, lines) => lines.length > 1 ? [`${heading}:`, ...lines.slice(1)].join("\n") : `${heading}: nothing.`;
		return [
			before[0],
			section("It waits on", before),
			section("Waiting on it", after)
		].join("\n\n");
	}
	const isDownward = ({ how }) => how === "blocks" || how === "child";
	return trees(boxes, new Map([...all].map(([id, branches]) => [id, branches.filter(isDownward)])), [...[...all].filter(([, branches]) => branches.every(isDownward)).map(([id]) => id), ...all.keys()]).join("\n") || "There are no open tasks.";
}
function trees(boxes, branches, tops) {
	const lines = [];
	const shown = /* @__PURE__ */ new Set();
	const describe = (id) => `${boxText(boxes.get(id), 80)} [${boxes.get(id).state}]`;
	for (const top of tops) {
		if (shown.has(top)) continue;
		shown.add(top);
		const starts = [top];
		for (const start of starts) {
			lines.push(start === top ? describe(top) : `${boxes.get(start).name}, continued`);
			const path = [{
				id: start,
				indent: "",
				next: 0
			}];
			while (path.length > 0) {
				const at = path.at(-1);
				const own = branches.get(at.id);
				const branch = own[at.next++];
				if (!branch) {
					path.pop();
					continue;
				}
				const { to, how } = branch;
				const isLast = at.next === own.length;
				const line = `${at.indent}${isLast ? "└─" : "├─"} ${how} `;
				if (shown.has(to)) {
					lines.push(`${line}${boxes.get(to).name} (see above)`);
					continue;
				}
				shown.add(to);
				const tooDeep = path.length >= DEEPEST && branches.get(to).length > 0;
				lines.push(`${line}${describe(to)}${tooDeep ? " (continued below)" : ""}`);
				if (tooDeep) starts.push(to);
				else path.push({
					id: to,
					indent: at.indent + (isLast ? "   " : "│  "),
					next: 0
				});
			}
		}
	}
	return lines;
}
// src/core/briefing/graph-source.ts
const TITLE_LENGTH = 60;
const COLOURS = {
	ready: "#2da44e",
	"in-progress": "#bf8700",
	rework: "#bc4c00",
	"in-review": "#8250df",
	missing: "#cf222e",
	blocked: null,
	held: null,
	triage: null,
	epic: null,
	ignored: null,
	closed: null,
	open: null
};
/** Boxes go by their places, so that no id has to be a valid name in either language. */
function namer({ nodes }) {
	const names = new Map(nodes.map(({ id }, at) => [id, `n${at}`]));
	const of = (id) => names.get(id);
	return {
		of,
		ends: (link) => link.type === "parent" ? [of(link.parent), of(link.child)] : [of(link.blocker), of(link.blocked)]
	};
}
function mermaid(drawing, root) {
	const name = namer(drawing);
	const boxes = drawing.nodes.map((box) => `${name.of(box.id)}["${label(boxText(box, TITLE_LENGTH))}<br>${box.state}"]`);
	const arrows = drawing.links.map((link) => name.ends(link).join(link.type === "parent" ? " -.->|child| " : link.resolved ? " -->|resolved| " : " --> "));
	const styles = Object.entries(COLOURS).filter(([, colour]) => colour).flatMap(([state, colour], at) => {
		const members = drawing.nodes.filter((box) => box.state === state).map(({ id }) => name.of(id));
		return members.length > 0 ? [`classDef s${at} stroke:${colour}`, `class ${members.join(",")} s${at}`] : [];
	});
	const marked = root === null ? [] : [`style ${name.of(root)} stroke-width:4px`];
	return [
		"flowchart LR",
		...boxes,
		...arrows,
		...styles,
		...marked
	].join("\n  ");
}
/** Graphviz reads backslash escapes and HTML entities inside a quoted label. */
function dotText(text) {
	return text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
}
function dot(drawing, root) {
	const name = namer(drawing);
	const boxes = drawing.nodes.map((box) => {
		const colour = COLOURS[box.state] ? `, color="${COLOURS[box.state]}"` : "";
		const marked = box.id === root ? ", penwidth=3" : "";
		return `${name.of(box.id)} [label="${dotText(boxText(box, TITLE_LENGTH))}\\n${box.state}"${colour}${marked}];`;
	});
	const arrows = drawing.links.map((link) => {
		const style = link.type === "parent" ? " [style=dashed, label=\"child\"]" : link.resolved ? " [label=\"resolved\"]" : "";
		return `${name.ends(link).join(" -> ")}${style};`;
	});
	return `${[
		"digraph readyq {",
		"rankdir=LR;",
		"node [shape=box];",
		...boxes,
		...arrows
	].join("\n  ")}\n}`;
}
// src/verbs/planning/graph.ts
const node = object({
	id: text,
	name: text,
	title: nullable(text),
	state: _enum([
		...STATES,
		"open",
		"missing"
	])
});
const link = union([object({
	type: _enum(["blockedBy"]),
	blocker: text,
	blocked: text,
	source: linkSource,
	resolved: bool
}), object({
	type: _enum(["parent"]),
	parent: text,
	child: text
})]);
const drawn = object$1("Graph", {
	root: nullable(text),
	nodes: array(node),
	links: array(link),
	criticalPath: noted(texts, "The longest chain of open tasks, first to last. With a root, the longest through it."),
	text: noted(optional(text), "The drawing in the format asked for, unless that is JSON."),
	syncedAt: time
});
const WRITERS = {
	tree: graphTree,
	mermaid,
	dot
};
const FORMATS = [
	"tree",
	"mermaid",
	"dot",
	"json"
];
const formatName = pipe(pipe(string("a format"), transform((name) => name.trim().toLowerCase())), _enum(FORMATS, `one of: ${FORMATS.join(", ")}`));
const MERMAID_LINKS = 500;
const MERMAID_LENGTH = 5e4;
const TOO_LARGE = say`Mermaid draws at most ${MERMAID_LINKS} links and ${MERMAID_LENGTH} characters by default, and this is larger. Name a task to draw only its surroundings, or use ${field("format", "dot")}.`;
const graph = verb({
	summary: "draw the open tasks and their links, or those around one task",
	...READS_ANY_QUEUE,
	absentFrom: ["mcp"],
	input: {
		task: optionalTaskField,
		format: described(_default(formatName, "json"), "tree (the CLI's default), mermaid, dot or json", {
			short: "f",
			value: "name"
		}),
		resolved: described(flag, "also draw blockers that are resolved")
	},
	output: drawn,
	run: (context, { task, format, resolved }) => withView(context, numbersOf(task), ({ queue, syncedAt }) => {
		const root = task === void 0 ? null : findIn(context, queue, task).id;
		const whole = drawQueue(queue, {
			root: root ?? void 0,
			resolved
		});
		const drawing = root === null ? whole : around(whole, root);
		const text = format === "json" ? void 0 : WRITERS[format](drawing, root);
		if (format === "mermaid" && (drawing.links.length > MERMAID_LINKS || text.length > MERMAID_LENGTH)) context.notice?.(TOO_LARGE);
		const criticalPath = criticalPathAmong(queue, new Set(drawing.nodes.map(({ id }) => id)), root);
		return {
			root,
			...drawing,
			criticalPath,
			text,
			syncedAt: new Date(syncedAt).toISOString()
		};
	})
});
export { graph as t };
