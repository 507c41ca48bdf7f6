import { existsSync, mkdirSync, readFileSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { d as say, n as UserError, s as field } from "./user-error.js";
import { Jn as string, Mn as object, Pn as optional, kn as nullable, vt as _default, yt as _enum } from "./schemas.js";
import { jt as _regex } from "./api.js";
import { d as beadsIdOfKey, i as foldName, l as nameSome, r as readSeal, t as WRITERS } from "./formats.js";
import { In as readIssueData, Sr as mayName, Tr as titleOf, ti as counted } from "./store.js";
import { c as splitId, i as isIn } from "./id.js";
import { n as textOf } from "./details.js";
import { n as createBodyReader, t as EMPTY_READING } from "./read-body.js";
import { t as freshView } from "./open-engine.js";
import { r as verb } from "./verb.js";
import { randomUUID } from "node:crypto";
import { t as withView } from "./with-view.js";
import { a as described, c as flag, n as SOURCES } from "./inputs.js";
import { a as noted, f as text, n as int, o as object$1, p as texts } from "./outputs.js";
// src/core/formats/outgoing.ts
/** The queue's own issues, lowest number first. */
function outgoingTasks(queue) {
	const issues = queue.verdicts.filter(({ facts }) => facts.item.kind === "issue" && !facts.isQueue);
	const host = /\/\/([^/]+)/.exec(issues[0]?.facts.item.url ?? "")?.[1] ?? "github.com";
	const read = createBodyReader({
		phrases: queue.snapshot.settings.phrases,
		host
	});
	const written = new Map(issues.map((verdict) => [verdict.id, writtenLinks(queue, verdict, read)]));
	const tasks = new Map(issues.map((verdict) => [verdict.id, toOutgoing(queue, verdict, written.get(verdict.id))]));
	for (const [id, { blocks, children }] of written) {
		const isPast = (other) => other !== void 0 && [other, tasks.get(id)].some(({ verdict }) => verdict.state === "closed");
		for (const blocked of blocks.map((other) => tasks.get(other)).filter(isPast)) blocked.pastBlockers.push(id);
		for (const child of children.map((other) => tasks.get(other)).filter(isPast)) child.parent ??= id;
	}
	return tasks;
}
/** What a trusted body says. The queue skips a closed issue's, which bears on no state but is still part of the plan. */
function writtenLinks(queue, { id, facts }, read) {
	if (titleOf(queue, id) === null) return EMPTY_READING.links;
	const self = splitId(id);
	const { links } = facts.item.status !== "open" && self ? read(facts.item.body, self) : facts.reading;
	const present = (ids) => ids.map((other) => queue.graph.nodes.finalId(other)).filter((other) => other !== id && mayName(queue, other));
	return Object.fromEntries(Object.entries(links).map(([type, ids]) => [type, present(ids)]));
}
function toOutgoing(queue, verdict, written) {
	const { item, work } = verdict.facts;
	const title = titleOf(queue, item.id);
	const withheld = title === null;
	const body = withheld ? "" : item.body;
	const isClosed = verdict.state === "closed";
	const namedParent = written.parent.find((id) => queue.facts(id)?.item.kind !== "pr");
	const linked = (type) => [.../* @__PURE__ */ new Set([...item.native[type], ...written[type]])].filter((id) => mayName(queue, id));
	return {
		verdict,
		withheld,
		title: title ?? "(untrusted title withheld)",
		body: textOf(body).replace(/\r\n?/g, "\n").replace(/^\s*\n/, "").trimEnd(),
		beadsId: item.number === null ? item.id : beadsIdOfKey(readIssueData(body).key),
		parent: isClosed && item.native.parent === null ? namedParent ?? verdict.parent : verdict.parent,
		pastBlockers: isClosed ? [...written.blockedBy] : [],
		related: linked("related"),
		discoveredFrom: linked("discoveredFrom"),
		records: work.ledger.records.filter(({ kind }) => kind !== "release")
	};
}
// src/verbs/transfer/files.ts
const CAUSES = {
	ENOENT: "its folder does not exist. Make it first",
	ENOTDIR: "a file is where a folder is needed. Choose another path",
	EEXIST: "a file is where a folder is needed. Choose another path",
	EISDIR: say`it is a folder. Name a file, or add ${field("format", "markdown")} for a vault`,
	EACCES: "permission is denied. Choose another path",
	ENOSPC: "the disk is full"
};
/** Runs `work` on the file or folder at `path`, and says in plain words why the system refused it. */
function writing(path, work) {
	try {
		return work();
	} catch (cause) {
		const { code, syscall, message } = cause;
		if (syscall === void 0) throw cause;
		throw new UserError("bad-input", say`Cannot write ${path}: ${CAUSES[code ?? ""] ?? message}.`, { cause });
	}
}
/** A crash leaves the old text or the new, never a part. */
function replaceFile(path, text) {
	const draft = join(dirname(path), `.readyq-${randomUUID()}.tmp`);
	try {
		const mode = statSync(path, { throwIfNoEntry: false })?.mode;
		writeFileSync(draft, text, {
			flag: "wx",
			mode
		});
		renameSync(draft, path);
	} finally {
		rmSync(draft, { force: true });
	}
}
/** No page of readyq's comes near it. */
const MAX_PAGE_BYTES = 67108864;
function readVaultFolder(folder) {
	if (!existsSync(folder)) return [];
	return writing(folder, () => readdirSync(folder, { withFileTypes: true }).map((entry) => {
		const { name } = entry;
		const path = join(folder, name);
		return {
			name,
			seal: entry.isFile() && name.endsWith(".md") && statSync(path).size <= MAX_PAGE_BYTES ? readSeal(name, readFileSync(path, "utf8")) : null
		};
	}));
}
/**
* Writes `pages`, and removes the intact pages that they replace: those of the tasks that this export `covers`. `taken`
* are the names that other tasks' pages have already.
*/
function updateVaultFolder(folder, pages, covers) {
	const taken = [];
	const changes = {
		written: 0,
		unchanged: 0,
		removed: 0,
		leftAlone: []
	};
	const wanted = new Set([...pages.keys()].map(foldName));
	const blocked = /* @__PURE__ */ new Set();
	const present = /* @__PURE__ */ new Set();
	return writing(folder, () => {
		mkdirSync(folder, { recursive: true });
		for (const { name, seal } of readVaultFolder(folder)) {
			const isOurs = seal !== null && covers(seal.task);
			if (!isOurs || !seal.intact) {
				blocked.add(foldName(name));
				if (isOurs || wanted.has(foldName(name))) (seal && !isOurs ? taken : changes.leftAlone).push(name);
			} else if (pages.has(name.normalize("NFC"))) present.add(name.normalize("NFC"));
			else {
				rmSync(join(folder, name));
				changes.removed++;
			}
		}
		for (const [name, text] of pages) {
			const path = join(folder, name);
			if (blocked.has(foldName(name))) continue;
			if (present.has(name) && existsSync(path) && readFileSync(path, "utf8").replaceAll("\r\n", "\n") === text) changes.unchanged++;
			else {
				replaceFile(path, text);
				changes.written++;
			}
		}
		return {
			changes,
			taken
		};
	});
}
// src/verbs/transfer/export.ts
const FORMAT_NAMES = [...WRITERS.keys()];
const formatName = _enum(FORMAT_NAMES, FORMAT_NAMES.join(" or "));
const exported = object$1("Exported", {
	format: formatName,
	path: noted(nullable(text), "Null if the lines are in `text` instead."),
	text: optional(text),
	open: int,
	closed: int,
	leftOut: noted(texts, "What the export does not hold, in sentences."),
	files: optional(object({
		written: int,
		unchanged: int,
		removed: int,
		leftAlone: texts
	}))
});
const PREFIX = "a prefix for ids, of letters, digits and hyphens, such as app";
const PATH = "the path of a file, or of a folder for a vault";
const exportTasks = verb({
	summary: "write the tasks as beads JSONL, or as a Markdown vault",
	effect: "reads",
	sources: SOURCES,
	absentFrom: ["mcp", "http"],
	input: {
		format: described(_default(formatName, "beads"), "beads (the default) or markdown", { value: "format" }),
		output: described(optional(string(PATH).check(_regex(/\S/, PATH))), "the file, or the vault's folder (default: standard output, or the result's text)", {
			short: "o",
			value: "path"
		}),
		all: described(flag, "read every closed issue from GitHub too"),
		prefix: described(optional(string(PREFIX).check(_regex(/^[a-z][a-z\d-]{0,39}$/i, PREFIX))), "what beads ids begin with (default: the repository's name)", { value: "prefix" })
	},
	output: exported,
	run: (context, { format, output, all, prefix }) => {
		const path = output === void 0 || output === "-" ? null : resolve(context.cwd, output);
		const writer = WRITERS.get(format);
		if (writer.makes === "folder" && path === null) throw new UserError("bad-usage", say`A vault is a folder of files. Name it, as in ${field("output", "vault")}.`);
		const { kind } = context.source;
		if (all && (kind === "mirror" || kind === "journal")) throw new UserError("bad-usage", say`${field("all")} reads closed issues from GitHub, so it cannot go with ${field(kind === "mirror" ? "offline" : "asOf")}.`);
		const paged = writer.makes === "folder" ? readVaultFolder(path).flatMap(({ seal }) => seal?.task ?? []) : [];
		return withView(context, [], async (first, engine) => {
			const present = engine ? await engine.github.rest.followRenames(first.queue.snapshot.repo, paged) : (id) => id;
			const view = engine ? await withClosed(engine, first, all, paged.map(present)) : first;
			const { queue } = view;
			const { repo } = queue.snapshot;
			const tasks = outgoingTasks(queue);
			const closed = [...tasks.values()].filter(({ verdict }) => verdict.state === "closed").length;
			const result = {
				format,
				path,
				open: tasks.size - closed,
				closed,
				leftOut: omissions(context, view, tasks, closed)
			};
			if (writer.makes === "folder") {
				const covers = (id) => tasks.has(id) || engine !== void 0 && isIn(repo, present(id));
				const uncovered = new Set(paged.filter((id) => !covers(id)));
				if (uncovered.size > 0) result.leftOut.push(`The pages of ${nameSome(uncovered)} stay as they were: this export lacks those tasks.`);
				const { changes, taken } = updateVaultFolder(path, writer.write(queue, tasks), covers);
				if (taken.length > 0) result.leftOut.push(`Not written, since another task's page has the name: ${nameSome(taken)}. Give each repository a folder of its own.`);
				return {
					...result,
					files: changes
				};
			}
			const text = writer.write(queue, tasks, prefix ?? prefixOf(repo));
			if (path === null) return {
				...result,
				text
			};
			writing(path, () => replaceFile(targetOf(path), text));
			return result;
		});
	}
});
/** The mirror has closed issues in outline or not at all. `paged` are those that a vault holds and must keep current. */
async function withClosed(engine, view, all, paged) {
	const { queue } = view;
	const { repo } = queue.snapshot;
	const home = {
		repo,
		host: "",
		private: queue.snapshot.private
	};
	if (all) engine.progress("Listing closed issues");
	const closed = [...all ? await engine.github.rest.listIssues(home, {
		state: "closed",
		pages: 1e400
	}) : [], ...queue.verdicts.map(({ facts }) => facts.item)].filter(({ kind, status }) => kind === "issue" && status !== "open").map(({ id }) => id);
	const numbers = [...new Set([...closed, ...paged.filter((id) => !queue.verdict(id))].filter((id) => isIn(repo, id)))].flatMap((id) => splitId(id)?.number ?? []);
	return numbers.length > 0 ? freshView(engine, numbers) : view;
}
function omissions(context, view, tasks, closed) {
	const { queue } = view;
	const all = [...tasks.values()];
	const missing = view.closed.total - closed;
	const withheld = all.filter((task) => task.withheld).length;
	const outlines = all.filter(({ verdict }) => verdict.facts.item.outline).length;
	const outside = all.filter(({ verdict: { id, state } }) => state === "blocked" && queue.blockers(id).some(({ resolved, standsFor }) => !resolved && !tasks.has(standsFor))).length;
	return [
		missing > 0 && `Left out: ${counted(missing, "closed issue")} that the mirror does not hold. --all reads every one from GitHub.`,
		outlines > 0 && `Left out: the body, labels and beads id of ${counted(outlines, "closed issue")}, which the mirror holds in outline.`,
		withheld > 0 && `Left out: the title and body of ${counted(withheld, "issue")} by outsiders.`,
		outside > 0 && `Left out: blockers of ${counted(outside, "task")} that are pull requests, in other repositories or missing. Such a task is still not ready.`
	].filter((sentence) => sentence !== false);
}
function prefixOf(repo) {
	return repo.slice(repo.indexOf("/") + 1).replace(/[^a-z\d]+/g, "-").replace(/^[^a-z]+|-$/g, "") || "gh";
}
/** A rename would put a plain file in the place of a symbolic link or a device. */
function targetOf(path) {
	if (!existsSync(path)) return path;
	const stats = statSync(path);
	if (stats.isFile() || stats.isDirectory()) return realpathSync(path);
	throw new UserError("bad-usage", say`${path} is not a plain file. Leave out ${field("output")} to write to standard output.`);
}
export { exportTasks };
