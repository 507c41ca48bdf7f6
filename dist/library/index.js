import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { m as betweenCommas, n as UserError, t as EXIT_CODES } from "./chunks/user-error.js";
import { br as needsOneRepo, xr as sourceOf } from "./chunks/schemas.js";
import { n as requireKnown } from "./chunks/verb.js";
// src/adapters/host/clock.ts
const SYSTEM_CLOCK = {
	now: () => Date.now(),
	sleep: (ms, signal) => setTimeout$1(ms, void 0, { signal }).catch(() => {}),
	after(ms, callback) {
		const timer = setTimeout(callback, ms);
		return () => clearTimeout(timer);
	}
};
// src/core/model/storage-errors.ts
const FULL = "Free some space and try again.";
const FOLDER = "If that is readyq's state folder, name another as READYQ_STATE_DIR or the Action's `state-dir`.";
/** The system's and SQLite's codes for a file that cannot be used, with the cause and the remedy. */
const FAULTS = [
	[
		/^(?:ENOSPC|SQLITE_FULL)/,
		"the disk is full",
		FULL
	],
	[
		/^(?:EDQUOT|EFBIG)/,
		"a limit on this account's disk space or file size was reached",
		FULL
	],
	[
		/^(?:EROFS|SQLITE_READONLY)/,
		"it is read-only",
		"Make it writable."
	],
	[
		/^(?:EACCES|EPERM|SQLITE_PERM)/,
		"permission was denied",
		"Check its owner and mode."
	],
	[
		/^(?:ENOTDIR|EEXIST|EISDIR)/,
		"a file and a folder have each other's place",
		"Move that one away."
	],
	[
		/^ENOENT mkdir/,
		"the folder cannot be made",
		"Check that the disk can be written."
	],
	[
		/^SQLITE_CANTOPEN/,
		"it cannot be opened",
		"Check that its folder can be written and the disk has room."
	],
	[
		/^SQLITE_BUSY/,
		"another process keeps it locked",
		"End that process, or wait for it."
	],
	[
		/^(?:EIO|SQLITE_IOERR)/,
		"the disk reported an error",
		"Check the disk, and that it has room."
	]
];
/** Each door passes its errors through this, so that a fault of the machine's disk never reads as a fault of readyq's. */
function explainStorage(error) {
	if (!(error instanceof Error) || error instanceof UserError) return error;
	const { code = "", syscall = "", path } = error;
	if (/^(?:listen|bind|connect|spawn|kill)/.test(syscall)) return error;
	const [, cause, remedy] = FAULTS.find(([pattern]) => pattern.test(`${code} ${syscall}`)) ?? [];
	if (cause === void 0) return error;
	return new UserError("storage-failed", `Cannot use ${path ?? "a file"}: ${cause} (${code}).`, {
		advice: `${remedy} ${FOLDER}`,
		cause: error
	});
}
const CATALOG = Object.assign({}, ...Object.values({
	Read: {
		ready: async () => (await import("./chunks/list.js")).ready,
		blocked: async () => (await import("./chunks/list.js")).blocked,
		list: async () => (await import("./chunks/list.js")).list,
		show: async () => (await import("./chunks/show.js")).show,
		why: async () => (await import("./chunks/show.js")).why,
		prime: async () => (await import("./chunks/prime.js")).prime,
		parse: async () => (await import("./chunks/parse.js")).parse,
		overview: async () => (await import("./chunks/overview.js")).overview
	},
	Work: {
		next: async () => (await import("./chunks/next.js")).next,
		claim: async () => (await import("./chunks/claim.js")).claim,
		attach: async () => (await import("./chunks/claim.js")).attach,
		renew: async () => (await import("./chunks/claim.js")).renew,
		release: async () => (await import("./chunks/release.js")).release,
		plan: async () => (await import("./chunks/records.js")).plan,
		check: async () => (await import("./chunks/check.js")).check,
		note: async () => (await import("./chunks/records.js")).note,
		handoff: async () => (await import("./chunks/records.js")).handoff,
		ask: async () => (await import("./chunks/ask.js")).ask,
		answer: async () => (await import("./chunks/ask.js")).answer,
		summarize: async () => (await import("./chunks/records.js")).summarize,
		close: async () => (await import("./chunks/close.js")).close
	},
	Edit: {
		create: async () => (await import("./chunks/create.js")).create,
		createMany: async () => (await import("./chunks/create.js")).createMany,
		update: async () => (await import("./chunks/update.js")).update,
		link: async () => (await import("./chunks/link.js").then((n) => n.t)).link,
		unlink: async () => (await import("./chunks/link.js").then((n) => n.t)).unlink,
		triage: async () => (await import("./chunks/triage.js")).triage,
		accept: async () => (await import("./chunks/accept.js")).accept
	},
	"Look ahead and back": {
		waves: async () => (await import("./chunks/waves.js")).waves,
		whatIf: async () => (await import("./chunks/what-if.js")).whatIf,
		graph: async () => (await import("./chunks/graph.js")).graph,
		report: async () => (await import("./chunks/report.js")).report,
		history: async () => (await import("./chunks/history.js")).history,
		diff: async () => (await import("./chunks/diff.js")).diff,
		sql: async () => (await import("./chunks/sql.js")).sql,
		rebuild: async () => (await import("./chunks/rebuild.js")).rebuild,
		export: async () => (await import("./chunks/export.js")).exportTasks,
		import: async () => (await import("./chunks/import.js")).importTasks
	},
	Reconcile: { sync: async () => (await import("./chunks/sync.js")).sync }
}));
// src/verbs/declare/field.ts
/** A value from JSON, in the form that the verb takes. A text that holds no value is left for the verb to judge. */
function fromJson(name, { list, lines }, value) {
	if (lines && Array.isArray(value)) {
		if (value.every((line) => typeof line === "string")) return value.join("\n");
		const message = `${name} holds something that is not text. Give each step as a string.`;
		throw new UserError("bad-usage", message, { field: name });
	}
	if (!list || typeof value !== "string") return value;
	const values = list === "commas" ? betweenCommas(value) : [];
	return values.length > 0 ? values : [value];
}
// src/doors/library/queue.ts
const OPTIONS = {
	repo: "string",
	token: "string",
	apiUrl: "string",
	cwd: "string",
	env: "object",
	stateDir: "string",
	onNotice: "function"
};
/** Opens nothing yet: each call opens the mirror and closes it again, so there is nothing to close. */
function createQueue(options, clock) {
	for (const [name, value] of Object.entries(requireObject(options, "openQueue"))) {
		requireKnown(name, OPTIONS, "openQueue has no option");
		for (const one of name === "repo" ? [value].flat() : [value]) requireType(name, one, OPTIONS[name]);
	}
	const methodFor = (name) => (input) => callVerb(name, options, clock, input).catch((error) => Promise.reject(explainStorage(error)));
	return Object.fromEntries(Object.keys(CATALOG).map((name) => [name, methodFor(name)]));
}
async function callVerb(name, options, clock, given = {}) {
	const { fields, sources = {}, severalRepos, untyped } = await CATALOG[name]();
	const input = {};
	const source = {};
	for (const [key, value] of Object.entries(requireObject(given, name))) {
		requireKnown(key, {
			...fields,
			...sources
		}, `${name} has no field`);
		if (value === void 0) continue;
		if (key in fields) input[key] = fromJson(key, fields[key], value);
		else source[key] = requireType(key, value, sources[key].type === "flag" ? "boolean" : "string");
	}
	const repos = [...new Set([options.repo ?? []].flat())];
	if (repos.length > 1 && !severalRepos) throw needsOneRepo(name, repos);
	const result = await untyped({
		...contextOf(options, repos),
		clock,
		source: sourceOf({
			repos,
			...source
		})
	}, input);
	return JSON.parse(JSON.stringify(result));
}
function contextOf(options, repos) {
	const { token, apiUrl, stateDir, onNotice, env = process.env, cwd = process.cwd() } = options;
	const addresses = apiUrl !== void 0 && {
		GITHUB_API_URL: apiUrl,
		GITHUB_GRAPHQL_URL: "",
		GITHUB_SERVER_URL: ""
	};
	return {
		env: {
			...env,
			...addresses
		},
		cwd,
		token,
		stateDir,
		repo: repos.length === 1 ? repos[0] : void 0,
		notice: (text) => onNotice?.(String(text)),
		stdin() {
			throw new UserError("bad-usage", "The library does not read standard input. Give the text, or a file's path.");
		}
	};
}
function requireObject(value, taker) {
	if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
	throw new UserError("bad-usage", `${taker} takes one object of named values.`);
}
/** An empty text is refused, since an unset variable must not pick another token, server or repository. */
function requireType(field, value, type) {
	if (value === void 0 || typeof value === type && value !== "" && value !== null) return value;
	throw new UserError("bad-usage", `${field} is empty or no ${type}. Give one, or leave it out.`, { field });
}
// src/doors/library/index.ts
const ERROR_CODES = Object.keys(EXIT_CODES);
function openQueue(options = {}) {
	return createQueue(options, SYSTEM_CLOCK);
}
export { ERROR_CODES, UserError, openQueue };
