import { i as __toESM, t as __commonJSMin } from "./rolldown-runtime.js";
import { randomBytes } from "node:crypto";
import { accessSync, appendFileSync, closeSync, constants, cpSync, existsSync, fstatSync, lstatSync, mkdirSync, mkdtempSync, openSync, readFileSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { t as Secrets } from "./secrets.js";
import { i as SECOND, n as HOUR, o as readSpan, r as MINUTE, t as DAY } from "./time.js";
import { d as say, n as asUserError, s as field, t as UserError } from "./user-error.js";
import { c as stateDirOf, f as variable, i as locate } from "./context.js";
import { a as runGit, c as unseal, i as requireGit, n as git, o as gitDirAt, r as oneAtATime, s as seal, t as askGit } from "./git.js";
import { c as writeValue, i as listValues, o as removeOlder, r as digest, s as removeValue } from "./value-files.js";
import { a as noteAgentProcess, c as ProcessTree, i as forgetAgentProcess, n as agentProcessIn, r as agentProcessOf, s as stopAgentProcess, t as Watchdog } from "./orphans.js";
import { constants as constants$1, tmpdir } from "node:os";
import { isatty } from "node:tty";
import { a as readCheckout, i as checkoutDigest, r as whoAmI } from "./author.js";
import { a as writeSpan, o as writeTime, r as readTime, t as clockTime } from "./typed-time2.js";
import { c as flag, l as optionalTaskField, p as words, s as filterFields } from "./inputs.js";
import { n as operation } from "./verb.js";
import { c as splitId } from "./id.js";
import { a as standingOf, d as trunksOf, s as turnBehind } from "./rework.js";
import { _ as latestGit, s as titleOf } from "./disclose.js";
import { S as idAt, c as isTrunk } from "./waits.js";
import { n as claim, r as claimTask } from "./claim2.js";
import { i as isFailed, n as bodyDigest, r as endAttempt, t as attemptEnding } from "./end-attempt2.js";
import { i as withAuthor, n as readTaskAndThread, r as taskOf } from "./refresh-task.js";
import { i as keepApart, t as claimBest } from "./next.js";
import { t as brief } from "./prime.js";
import { t as isFiltered } from "./task-filter.js";
import { a as listed, c as series, t as counted } from "./wording.js";
import { c as SETTINGS_PATH, o as OTHER_SETTINGS_PATH, t as DEFAULT_SETTINGS } from "./settings.js";
import { Jn as string, Pn as optional, Rn as pipe, Un as refine, tr as transform } from "./schemas2.js";
import { once } from "node:events";
import cp from "child_process";
import path$1 from "path";
import fs from "fs";
import url from "url";
import { r as hasDied, s as thisProcess, t as WINDOWS } from "./list.js";
import { i as Json, s as UNATTENDED, t as CLIENTS } from "./clients.js";
import { n as append } from "./markdown-it.js";
import { t as explainStorage } from "./storage-errors.js";
import { r as openTasksIn, t as Childless } from "./select.js";
import { n as cutBriefing, t as MOST_ARGUMENT_BYTES } from "./cut.js";
import { a as wasCutOff } from "./agent-memory.js";
import { n as withTaskSession } from "./task-session.js";
import { r as isFailure } from "./failure.js";
import { stripVTControlCharacters } from "node:util";
import { i as renewKept, n as keepClaim } from "./keeper2.js";
import { n as STATE } from "./states.js";
import { setImmediate } from "node:timers/promises";
import { a as oneLine$1, r as echo } from "./pull-words.js";
import { t as CLOSES } from "./closing.js";
import { n as rewriteText } from "./rewrite.js";
import { a as claimStatus } from "./local-claims.js";
import { i as withEngine } from "./open-engine.js";
import { a as liveClaim, t as areReviewsFull } from "./queue.js";
import { n as restsUntil, r as whyWithheld } from "./candidates.js";
// src/adapters/host/git/commits.ts
const HOOK_TIME = 6e5;
const paths = (listing) => (listing ?? "").split("\0").filter(Boolean);
function commitOf(clone, ref) {
	return askGit(clone, "rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
}
/** Null on a detached head. */
async function currentBranch(clone) {
	return /^ref: refs\/heads\/([^.].*)\n$/.exec(plainCheckout(clone)?.head ?? "")?.[1] ?? (await askGit(clone, "branch", "--show-current") || null);
}
async function contains(clone, tip, commit) {
	return tip === commit || await askGit(clone, "merge-base", "--is-ancestor", commit, tip) !== null;
}
async function isDirty(clone) {
	return await askGit(clone, "status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=dirty") !== "";
}
/** Whether a pull request from `tip` to `base` would change any file. */
async function changesFiles(clone, base, tip) {
	return await askGit(clone, "diff", "--quiet", "--no-ext-diff", `${base}...${tip}`, "--") === null;
}
/** The commits that a ref has pointed at in this clone. */
async function formerTips(clone, ref) {
	return new Set((await askGit(clone, "rev-list", "--walk-reflogs", ref, "--"))?.split("\n"));
}
async function gitDirOf(clone) {
	return plainCheckout(clone)?.gitDir ?? requireGit(clone, "rev-parse", "--absolute-git-dir");
}
/** At the top of a working tree, two files tell what would take a start of git, a dozen times for each task. */
function plainCheckout({ env, cwd }) {
	if (env.GIT_DIR) return null;
	try {
		const gitDir = realpathSync(gitDirAt(cwd));
		return {
			gitDir,
			head: readFileSync(join(gitDir, "HEAD"), "utf8")
		};
	} catch {
		return null;
	}
}
/** A merge or a cherry-pick ends with a plain commit. A rebase has more commits to go. */
async function halfDone(clone) {
	const gitDir = await gitDirOf(clone);
	const has = (...names) => names.some((name) => existsSync(join(gitDir, name)));
	if (has("rebase-merge", "rebase-apply")) return "rebase";
	return has("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD") ? "merge" : null;
}
/**
* Readies a working tree in which no agent runs any more: its top folder, an identity if git has none, no lock of a git
* that was killed, and hooks if the user has asked for them.
*/
async function takeOver({ env, cwd: given }) {
	const cwd = await requireGit({
		env,
		cwd: given
	}, "rev-parse", "--show-toplevel");
	const lock = join(await gitDirOf({
		env,
		cwd
	}), "index.lock");
	const lockedAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
	if (lockedAt !== void 0) await runGit({
		env,
		cwd
	}, ["update-index", "--force-write-index"]);
	if (lockedAt !== void 0 && statSync(lock, { throwIfNoEntry: false })?.mtimeMs === lockedAt) rmSync(lock);
	const named = { ...env };
	for (const role of ["AUTHOR", "COMMITTER"]) if (await askGit({
		env,
		cwd
	}, "var", `GIT_${role}_IDENT`) === null) Object.assign(named, {
		[`GIT_${role}_NAME`]: "readyq",
		[`GIT_${role}_EMAIL`]: "readyq@noreply.invalid"
	});
	return {
		env: named,
		cwd,
		runsHooks: await askGit({
			env,
			cwd
		}, "config", "--type=bool", "readyq.hooks") === "true"
	};
}
/** Commits all that git does not ignore, which ends a merge too. Gives the complaint of git or a hook, or null. */
async function commitAll(clone, message) {
	const attempt = async () => {
		const added = await runGit(clone, ["add", "--all"]);
		if (!added.ok) return added.text;
		if (await askGit(clone, "diff", "--cached", "--quiet") !== null && await halfDone(clone) === null) return null;
		const { ok, text } = await runGit(clone, [
			"commit",
			"--allow-empty",
			"--message",
			message
		], HOOK_TIME);
		return ok ? null : text;
	};
	const complaint = await attempt();
	return complaint !== null && await askGit(clone, "diff", "--quiet") === null ? attempt() : complaint;
}
/** A commit of the working tree as it is, on no branch. The index and any rebase are left alone. */
async function snapshot(clone, message) {
	const gitDir = await gitDirOf(clone);
	const index = join(gitDir, "readyq-index");
	const apart = {
		...clone,
		env: {
			...clone.env,
			GIT_INDEX_FILE: index
		}
	};
	rmSync(`${index}.lock`, { force: true });
	cpSync(join(gitDir, "index"), index, { preserveTimestamps: true });
	await requireGit(apart, "add", "--all");
	const date = await requireGit(clone, "log", "-1", "--no-show-signature", "--format=%cI");
	const dated = {
		...clone,
		env: {
			...clone.env,
			GIT_AUTHOR_DATE: date,
			GIT_COMMITTER_DATE: date
		}
	};
	return requireGit(dated, "commit-tree", "-p", "HEAD", "-m", message, await requireGit(apart, "write-tree"));
}
/** Puts the branch at `commit`, and checks it out. Without the flag, git would overwrite an ignored file. */
async function checkOut(clone, branch, commit) {
	return await askGit(clone, "checkout", "--no-overwrite-ignore", "--no-track", "-B", branch, commit, "--") !== null;
}
/** With `keepFiles`, the commit only joins the history, for when the head is a rewriting of it. */
async function merge(clone, commit, name, keepFiles = false) {
	if (await contains(clone, "HEAD", commit)) return "done";
	if (await halfDone(clone)) return "refused";
	const added = await askGit(clone, "diff", "--name-only", "-z", "--no-renames", "--diff-filter=A", "HEAD", commit, "--");
	const isInTheWay = (path) => existsSync(join(clone.cwd, path)) && lstatSync(join(clone.cwd, path)).isFile();
	if (!keepFiles && paths(added).some(isInTheWay)) return "refused";
	const flags = [
		"--ff",
		"--commit",
		"--no-squash",
		"--no-verify",
		"--no-autostash",
		...keepFiles ? ["--strategy=ours"] : []
	];
	if (await askGit(clone, "merge", ...flags, "--message", `Merge ${name}`, commit) !== null) return "done";
	return await halfDone(clone) ? "conflicts" : "refused";
}
async function unmergedFiles(clone) {
	return paths(await askGit(clone, "diff", "--name-only", "-z", "--diff-filter=U"));
}
/** The files in which `tip` has conflict markers that `base` lacks. */
async function markedFiles(clone, base, tip) {
	const marker = "^(<<<<<<<|>>>>>>>) ";
	const changed = paths(await askGit(clone, "diff", "--name-only", "-z", `-G${marker}`, `${base}...${tip}`, "--"));
	if (changed.length === 0) return [];
	const found = await askGit(clone, "--literal-pathspecs", "grep", "-lzE", marker, tip, "--", ...changed);
	return paths(found).map((path) => path.slice(tip.length + 1));
}
// src/adapters/host/git/worktree.ts
/** The folder for this clone's worktrees of one repository's tasks. Refuses a folder that can have none. */
function worktreeHome({ env, cwd }, stateDir, repo) {
	const gitDir = git(["rev-parse", "--git-common-dir"], env, cwd);
	if (gitDir === null || git([
		"rev-parse",
		"--verify",
		"--quiet",
		"HEAD"
	], env, cwd) === null) throw new UserError("bad-usage", `--worktree needs a git clone with a commit, and ${cwd} is not in one.`);
	const clone = digest(realpathSync(resolve(cwd, gitDir)), 8);
	return join(stateDir, "worktrees", `${repo.replace("/", "+")}-${clone}`);
}
/** Makes a worktree with no branch, unless an earlier run left one. True if it is new. */
function ensureWorktree(clone, path, commit) {
	return oneAtATime(async () => {
		if (existsSync(join(path, ".git"))) {
			const gitDir = await gitDirOf({
				...clone,
				cwd: path
			});
			if (existsSync(join(gitDir, "index")) || !existsSync(join(gitDir, "locked"))) return false;
			await requireGit(clone, "worktree", "remove", "--force", "--force", path);
		}
		await runGit(clone, [
			"worktree",
			"remove",
			path
		]);
		mkdirSync(dirname(path), { recursive: true });
		unseal(path);
		await requireGit({
			...clone,
			runsHooks: true
		}, "worktree", "add", "--detach", path, commit);
		return true;
	});
}
/** Moves a worktree out of the way with all that is in it, and gives its new folder. */
async function setWorktreeAside(clone, path) {
	const folder = savedFolder(path);
	await oneAtATime(() => requireGit(clone, "worktree", "move", path, folder));
	return folder;
}
function savedFolder(path) {
	return `${path}-saved-${(/* @__PURE__ */ new Date()).toISOString().replace(/[-:]|\..*/g, "")}`;
}
/** Whether a folder other than `path` has the branch checked out. */
async function isCheckedOutElsewhere(clone, branch, path) {
	const folder = await askGit(clone, "for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`);
	if (!folder || !existsSync(folder)) return false;
	return !existsSync(path) || realpathSync(folder) !== realpathSync(path);
}
/**
* Removes the worktree if all of its work is pushed. Its branch stays, and ignored files that cannot be made again are
* moved to a folder beside it, `savedIn`. Null if the worktree stays.
*/
async function removeWorktree(clone, path) {
	const inside = {
		env: clone.env,
		cwd: path
	};
	const ignored = await hasUnpushedWork(inside) ? null : await ignoredToKeep(inside);
	if (!ignored) return null;
	const folder = savedFolder(path);
	const remove = [
		"-c",
		"status.showUntrackedFiles=normal",
		"worktree",
		"remove",
		path
	];
	if (moveAll(ignored, path, folder) && (await oneAtATime(() => runGit(clone, remove))).ok) return { savedIn: ignored.length > 0 ? folder : null };
	moveAll(ignored, folder, path);
	return null;
}
async function hasUnpushedWork(clone) {
	return await isDirty(clone) || await askGit(clone, "rev-list", "-1", "HEAD", "--not", "--remotes", "--") !== "";
}
/** What a package manager or a compiler makes again. `build` and `dist` are not here, as results are put there too. */
const REMADE = /^(?:node_modules|__pycache__|\.(?:gradle|next|nuxt|parcel-cache|tox|turbo|eslintcache|DS_Store)|.+\.(?:pyc|tsbuildinfo))$/;
/** A folder with one of these calls itself a cache or a Python environment. */
const REMADE_TAGS = ["CACHEDIR.TAG", "pyvenv.cfg"];
/** The ignored files and folders of a worktree that cannot be made again. Null if git cannot tell. */
async function ignoredToKeep(clone) {
	const { cwd } = clone;
	const status = await askGit(clone, "status", "--porcelain", "-z", "--ignored=matching", "--untracked-files=all");
	const tracked = await askGit(clone, "ls-files", "-v", "-z");
	if (status === null || tracked === null) return null;
	const unwatched = tracked.split("\0").flatMap((line) => /^[a-zS] /.test(line) && existsSync(join(cwd, line.slice(2))) ? line.slice(2) : []);
	return [...status.split("\0").flatMap((line) => line.startsWith("!! ") ? line.slice(3).replace(/\/$/, "") : []).filter((path) => !path.split("/").some((part) => REMADE.test(part))).filter((path) => ![path, dirname(path)].some((folder) => isTagged(cwd, folder))), ...unwatched];
}
/** A cache that ignores itself with `*` is listed file by file. */
function isTagged(root, folder) {
	return basename(folder) !== "." && REMADE_TAGS.some((tag) => existsSync(join(root, folder, tag)));
}
/** Moves each of `paths` that is in one folder to the same place in another. False if one could not be moved. */
function moveAll(paths, from, to) {
	try {
		for (const path of paths.filter((one) => lstatSync(join(from, one), { throwIfNoEntry: false }))) {
			mkdirSync(dirname(join(to, path)), {
				recursive: true,
				mode: 448
			});
			renameSync(join(from, path), join(to, path));
		}
		return true;
	} catch {
		return false;
	}
}
// src/adapters/host/processes/signals.ts
const SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGQUIT"
];
/** npx and its like pass on a signal that the terminal has delivered already. */
const ECHO_TIME = 500;
function exitCodeFor(signal) {
	return 128 + constants$1.signals[signal];
}
/** Catches the signals that would end this process, until `close`, so that it can put things in order first. */
var Interrupts = class {
	first = null;
	/** One for each command that runs. They take the signals. */
	relays = /* @__PURE__ */ new Set();
	#first = new AbortController();
	/** Aborts at the first signal. */
	signal = this.#first.signal;
	#notice;
	#ignoresHangUp;
	#lastAt = -1e400;
	#warned = false;
	/** `outlivesTerminal` makes `nohup` work, whose ignoring of SIGHUP Node undoes as it starts. */
	constructor(notice, outlivesTerminal = false) {
		this.#ignoresHangUp = outlivesTerminal && writesToFile();
		this.#notice = notice;
		for (const signal of SIGNALS) process.on(signal, this.#receive);
	}
	close() {
		for (const signal of SIGNALS) process.off(signal, this.#receive);
	}
	#receive = (signal) => {
		if (signal === "SIGHUP" && this.#ignoresHangUp) return;
		if (performance.now() < this.#lastAt + ECHO_TIME) return;
		this.#lastAt = performance.now();
		this.first ??= signal;
		this.#first.abort();
		if (this.relays.size > 0) return this.relays.forEach((relay) => relay(signal));
		if (this.#warned) process.exit(exitCodeFor(signal));
		this.#warned = true;
		this.#notice("Stopping once GitHub is up to date. Another signal quits at once, and leaves any claim to the next run.");
	};
};
function writesToFile() {
	const errors = fstatSync(2);
	return !isatty(2) && (errors.isFile() || errors.isCharacterDevice());
}
// src/core/graph/record/start.ts
function startOf(queue, { id, facts: { item, work } }) {
	const base = queue.base(id);
	const round = work.ledger.turns.at(-1)?.claim?.rework;
	const mended = queue.closers(id).map((closer) => queue.facts(closer.id).item).find(({ number }) => number === round?.pull)?.pull;
	const rejected = work.ledger.rejections?.at(-1);
	const own = `readyq/${item.number}`;
	return {
		own: rejected ? branchAfter(own, splitId(rejected.pull).number) : own,
		branch: mended?.branch ?? latestGit(work.ledger)?.git.branch ?? null,
		isRework: mended !== void 0,
		base,
		formerBases: [...new Set(work.ledger.turns.flatMap(({ claim }) => claim?.base ?? []))].filter((one) => one !== base),
		needsBase: round ? round.causes.includes("conflict") : base !== null || hasLandedBlocker(queue, id),
		needsDefault: base !== null && !round && hasLandedBlocker(queue, id, stackCutAt(queue, id)),
		trunks: trunksOf(queue.snapshot)
	};
}
function hasLandedBlocker(queue, task, since = 0) {
	const isNew = ({ resolved, standsFor }) => resolved && (queue.facts(standsFor)?.item.closedAt ?? 1e400) >= since;
	for (let id = task; id; id = queue.verdict(id)?.parent) if (queue.blockers(id).some(isNew)) return true;
	return false;
}
/** When the lowest task of the stack was first claimed. 0 if that does not tell what its branch was cut from. */
function stackCutAt(queue, task) {
	const { nodes, stacks } = queue.graph;
	const [lowest] = queue.closes(idAt(nodes, stacks.get(nodes.find(task)).chain.at(-1)));
	const first = lowest === void 0 ? void 0 : queue.facts(lowest).work.ledger.turns[0]?.claim;
	return first && first.base === void 0 ? first.at : 0;
}
/** The task's own branch once a pull request has been closed. The earlier one keeps its commits. */
function branchAfter(own, pull) {
	return `${own.replace(/-after-\d+$/, "")}-after-${pull}`;
}
/** The pull request that `branchAfter` named the branch for, or 0. */
function followedPull(branch) {
	return Number(/-after-(\d+)$/.exec(branch)?.[1] ?? 0);
}
/** Where work is pushed that cannot go on `branch` yet. The next agent's worktree takes it in. */
function unfinishedBranch(branch) {
	return `${branch}-unfinished`;
}
// src/verbs/work/take.ts
const takeFields = {
	...claim.input,
	task: optionalTaskField,
	...filterFields
};
const take = operation(takeFields, (context, { task, agent, force, ...filter }) => takeTask(context, {
	task,
	agent,
	force,
	filter
}));
/** Claims the named task, or else the best that can be handed out. */
async function takeTask(context, { task, agent, force, filter, narrow, whole }) {
	if (task !== void 0 && isFiltered(filter)) throw new UserError("bad-usage", "Both a task and a filter were given. Name a task, or filter for the next one.");
	if (task === void 0 && force) throw new UserError("bad-usage", say`${field("force")} is for a task that is named. Name one, or leave it out.`);
	return withAuthor(context, agent, async (session, author) => {
		const view = await (task === void 0 ? claimBest(session, filter, author, narrow) : claimTask(session, task, author, force));
		const { queue, verdict } = view;
		return {
			task: taskOf(view),
			claim: verdict.facts.work.ledger.turns.at(-1).id,
			briefing: (await brief(context, queue, verdict.id, { session })).text,
			lease: queue.snapshot.settings.claims.lease,
			start: startOf(queue, verdict),
			bodyDigest: bodyDigest(verdict.facts.item)
		};
	}, whole ? "queue" : "claim");
}
// node_modules/path-key/index.js
function pathKey(options = {}) {
	const { env = process.env, platform = process.platform } = options;
	if (platform !== "win32") return "PATH";
	return Object.keys(env).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
}
// node_modules/cross-spawn/src/util/command.js
const isWin$1 = process.platform === "win32";
const pathSeparatorRegExp = isWin$1 ? /[\\/]/ : /\//;
const defaultPathExt = ".EXE;.CMD;.BAT;.COM";
function isUrl(value) {
	return value != null && typeof value === "object" && typeof value.href === "string" && typeof value.protocol === "string";
}
function getCwd(options) {
	if (isUrl(options.cwd)) return options.cwd.protocol === "file:" ? url.fileURLToPath(options.cwd.href) : null;
	return options.cwd ?? process.cwd();
}
function getSearchDirs(command, cwd, env) {
	if (pathSeparatorRegExp.test(command)) return [""];
	const pathEntries = (env[pathKey({ env })] || process.env[pathKey()] || "").split(path$1.delimiter);
	return isWin$1 ? [cwd, ...pathEntries] : pathEntries;
}
function getPathExt(env) {
	const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
	return (key && env[key] || process.env.PATHEXT || defaultPathExt).split(path$1.delimiter);
}
function getExtensions(command, pathExt, withoutPathExt) {
	if (!isWin$1 || withoutPathExt) return [""];
	return path$1.basename(command).includes(".") && pathExt[0] !== "" ? ["", ...pathExt] : pathExt;
}
function isExecutable$1(file, pathExt, withoutPathExt) {
	const stat = fs.statSync(file, { throwIfNoEntry: false });
	if (!stat || !stat.isFile()) return false;
	if (!isWin$1) try {
		fs.accessSync(file, fs.constants.X_OK);
		return true;
	} catch {
		return false;
	}
	return withoutPathExt || pathExt.some((ext) => ext === "" || file.toLowerCase().endsWith(ext.toLowerCase()));
}
function resolveCommandAttempt(parsed, withoutPathExt) {
	const cwd = getCwd(parsed.options);
	if (cwd == null) return;
	const env = parsed.options.env || process.env;
	const pathExt = getPathExt(env);
	const extensions = getExtensions(parsed.command, pathExt, withoutPathExt);
	for (const dir of getSearchDirs(parsed.command, cwd, env)) {
		const base = path$1.resolve(cwd, dir.replace(/^"(.*)"$/, "$1"), parsed.command);
		const file = extensions.map((ext) => base + ext).find((candidate) => isExecutable$1(candidate, pathExt, withoutPathExt));
		if (file) return file;
	}
}
function resolveCommand(parsed) {
	return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
}
// node_modules/cross-spawn/src/util/escape.js
const metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
function escapePercent(arg) {
	return arg.replace(/%/g, "%%cd:~,%");
}
function quoteArgument(arg, escapedQuote) {
	let quoted = "\"";
	let backslashes = 0;
	for (const char of arg) {
		if (char === "\\") {
			backslashes += 1;
			continue;
		}
		if (char === "\"") quoted += "\\".repeat(backslashes * 2) + escapedQuote;
		else quoted += "\\".repeat(backslashes) + char;
		backslashes = 0;
	}
	return `${quoted}${"\\".repeat(backslashes * 2)}"`;
}
function escapeCommand(arg) {
	return `"${arg}"`;
}
function escapeArgument(arg) {
	arg = `${arg}`;
	arg = quoteArgument(arg, "\\\"");
	arg = arg.replace(metaCharsRegExp, "^$1");
	arg = escapePercent(arg);
	return arg;
}
function escapeBatchArgument(arg) {
	arg = `${arg}`;
	arg = quoteArgument(arg, "\"\"");
	arg = escapePercent(arg);
	return arg;
}
// node_modules/cross-spawn/src/util/validate.js
const lineBreakRegExp = /[\r\n]/;
const doubleQuoteRegExp = /"/;
const caretOrPercentRegExp = /[\^%]/;
const trailingDotOrWhitespaceRegExp = /[.\s]$/;
function createInvalidValueError(message) {
	return Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_VALUE" });
}
function assertValidCommand(command) {
	if (lineBreakRegExp.test(command)) throw createInvalidValueError("The command cannot contain line breaks on Windows");
	if (doubleQuoteRegExp.test(command)) throw createInvalidValueError("The command cannot contain double quotes on Windows, pass its path without quotes");
	if (caretOrPercentRegExp.test(command)) throw createInvalidValueError("The command and the file it resolves to cannot contain ^ or % on Windows");
	if (trailingDotOrWhitespaceRegExp.test(command)) throw createInvalidValueError("The command cannot end with a dot or whitespace on Windows");
}
function assertValidArgument(arg) {
	if (lineBreakRegExp.test(`${arg}`)) throw createInvalidValueError("Arguments cannot contain line breaks when executed through cmd.exe");
}
// node_modules/shebang-regex/index.js
var require_shebang_regex = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	module.exports = /^#!(.*)/;
}));
// node_modules/cross-spawn/src/util/shebang.js
var import_shebang_command = /* @__PURE__ */ __toESM((/* @__PURE__ */ __commonJSMin(((exports, module) => {
	const shebangRegex = require_shebang_regex();
	module.exports = (string = "") => {
		const match = string.match(shebangRegex);
		if (!match) return null;
		const [path, argument] = match[0].replace(/#! ?/, "").split(" ");
		const binary = path.split("/").pop();
		if (binary === "env") return argument;
		return argument ? `${binary} ${argument}` : binary;
	};
})))(), 1);
function readShebang(command) {
	const size = 150;
	const buffer = Buffer.alloc(size);
	let fd;
	let bytesRead = 0;
	try {
		fd = fs.openSync(command, "r");
		bytesRead = fs.readSync(fd, buffer, 0, size, 0);
	} catch (e) {} finally {
		if (fd !== void 0) try {
			fs.closeSync(fd);
		} catch (e) {}
	}
	return (0, import_shebang_command.default)(buffer.subarray(0, bytesRead).toString());
}
// node_modules/cross-spawn/src/parse.js
const isWin = process.platform === "win32";
const isExecutableRegExp = /\.(?:com|exe)$/i;
const isBatchFileRegExp = /\.(?:bat|cmd)$/i;
function resolveFiles(parsed) {
	parsed.commandFile = resolveCommand(parsed);
	parsed.executableFile = parsed.commandFile;
	const shebang = parsed.commandFile && readShebang(parsed.commandFile);
	if (shebang) {
		parsed.args.unshift(parsed.commandFile);
		parsed.command = shebang;
		parsed.executableFile = resolveCommand(parsed);
	}
}
function isBatchFile(file) {
	return Boolean(file) && isBatchFileRegExp.test(file);
}
function parseNonShell(parsed) {
	if (!isWin) return parsed;
	assertValidCommand(parsed.command);
	resolveFiles(parsed);
	if (!parsed.commandFile) return parsed;
	[
		parsed.command,
		parsed.commandFile,
		parsed.executableFile
	].filter(Boolean).forEach((file) => assertValidCommand(file));
	const needsShell = !isExecutableRegExp.test(parsed.executableFile);
	if (parsed.options.forceShell || needsShell) {
		parsed.command = path$1.normalize(parsed.command);
		parsed.args.forEach((arg) => assertValidArgument(arg));
		if (isBatchFile(parsed.executableFile)) {
			parsed.command = escapeCommand(parsed.executableFile);
			parsed.args = parsed.args.map((arg) => escapeBatchArgument(arg));
		} else {
			parsed.command = escapeCommand(parsed.command);
			parsed.args = parsed.args.map((arg) => escapeArgument(arg));
		}
		parsed.args = [
			"/d",
			"/q",
			"/e:on",
			"/v:off",
			"/s",
			"/c",
			`"${[parsed.command].concat(parsed.args).join(" ")}"`
		];
		parsed.command = process.env.comspec || "cmd.exe";
		parsed.options.windowsVerbatimArguments = true;
	}
	return parsed;
}
function parse(command, args, options) {
	if (args && !Array.isArray(args)) {
		options = args;
		args = null;
	}
	args = args ? args.slice(0) : [];
	options = Object.assign({}, options);
	const parsed = {
		command,
		args,
		options,
		commandFile: void 0,
		executableFile: void 0,
		original: {
			command,
			args
		}
	};
	return options.shell ? parsed : parseNonShell(parsed);
}
// node_modules/cross-spawn/src/index.js
function spawn(command, args, options) {
	const parsed = parse(command, args, options);
	return cp.spawn(parsed.command, parsed.args, parsed.options);
}
// src/adapters/host/processes/child.ts
/** A process that has left the command's tree may hold its pipes open for good. */
const LAST_OUTPUT_TIME = 2e3;
/** A command, with whatever it starts in turn. */
var Child = class Child {
	exited;
	/** An interactive command must stay in the terminal's process group, where the keyboard's signals reach it directly. */
	sharesTerminal;
	root;
	#tree;
	#process;
	#closed;
	static async start([program, ...args], { cwd, env, input, output }) {
		const sharesTerminal = WINDOWS || input === "shared" && isatty(0);
		const stdin = input === "shared" ? 0 : input === "none" ? "ignore" : openSync(input.file, "r");
		const outputs = output === "shared" ? [1, 2] : output === "diverted" ? [2, 2] : ["pipe", "pipe"];
		try {
			const started = spawn(program, args, {
				cwd,
				env,
				stdio: [stdin, ...outputs],
				detached: !sharesTerminal
			});
			await once(started, "spawn");
			if (typeof output === "function") for (const stream of ["stdout", "stderr"]) started[stream].setEncoding("utf8").on("data", (text) => output(text, stream));
			return new Child(started, sharesTerminal);
		} catch (error) {
			const { code, message } = error;
			throw new UserError("bad-usage", `Cannot start ${program}: ${{
				ENOENT: "it is missing, or the interpreter on its #! line is (a Windows line end there has that effect)",
				E2BIG: "its arguments are too long for this system"
			}[code ?? ""] ?? message}.`, { cause: error });
		} finally {
			if (typeof input === "object") closeSync(stdin);
		}
	}
	constructor(started, sharesTerminal) {
		this.sharesTerminal = sharesTerminal;
		this.root = {
			pid: started.pid,
			group: sharesTerminal ? null : started.pid
		};
		this.#tree = new ProcessTree(this.root);
		this.#process = started;
		this.#closed = new Promise((resolve) => started.once("close", resolve));
		started.once("exit", () => this.#tree.forgetRoot());
		this.exited = new Promise((resolve) => started.once("exit", (code, signal) => resolve({
			code,
			signal
		})));
	}
	/** Sends the signal to the command and its descendants, and kills those that are left after `grace` milliseconds. */
	async stop(signal, grace) {
		await this.#tree.stop(signal, grace);
		await this.exited;
		const closePipes = () => [this.#process.stdout, this.#process.stderr].forEach((pipe) => pipe?.destroy());
		const timer = setTimeout(closePipes, LAST_OUTPUT_TIME);
		await this.#closed;
		clearTimeout(timer);
	}
	kill() {
		this.#tree.send("SIGKILL");
	}
};
/** The command that has this system's shell run a script. */
function shellCommand(script, env) {
	return WINDOWS ? [
		env.ComSpec ?? "cmd.exe",
		"/d",
		"/s",
		"/c",
		script
	] : [
		"/bin/sh",
		"-c",
		script
	];
}
/** Refuses a program that could not be started from `cwd`. Gives a name that starts it from any folder. */
function findProgram(name, env, cwd) {
	const isPath = name.includes("/") || WINDOWS && name.includes("\\");
	const folders = isPath ? [cwd] : [...WINDOWS ? [cwd] : [], ...(env.PATH ?? "/usr/bin:/bin").split(delimiter)];
	const endings = WINDOWS ? ["", ...(env.PATHEXT ?? ".EXE;.CMD;.BAT;.COM").split(";")] : [""];
	const files = folders.flatMap((folder) => endings.map((ending) => resolve(cwd, folder, name + ending)));
	if (files.some(isExecutable)) return isPath ? resolve(cwd, name) : name;
	const present = files.find((file) => existsSync(file) && statSync(file).isFile());
	const trouble = present ? `${present} is not executable. Use chmod +x, or put its interpreter first.` : /[\s=]/.test(name) ? "there is no such program. No shell reads the command, so give each word as an argument of its own, and variables before readyq." : `there is no such program${isPath ? "" : " on PATH, and a shell's aliases do not count"}. Check the name.`;
	throw new UserError("bad-usage", `Cannot start ${JSON.stringify(name.slice(0, 100))}: ${trouble}`);
}
function isExecutable(file) {
	try {
		accessSync(file, constants.X_OK);
		return statSync(file).isFile();
	} catch {
		return false;
	}
}
// src/drivers/clients/command.ts
/** Enough to look, commit and resolve a conflict. `run` pushes. */
const GIT = "status diff log show add rm mv restore commit fetch merge".split(" ").map((name) => `git ${name}`);
/** The files that show how a project is built and tested, and the commands for that. */
const TOOLCHAINS = [
	[/^package\.json$/, [
		"npm test",
		"npm run",
		"npm ci"
	]],
	[/^pnpm-lock\.yaml$/, [
		"pnpm test",
		"pnpm run",
		"pnpm install"
	]],
	[/^yarn\.lock$/, [
		"yarn test",
		"yarn run",
		"yarn install"
	]],
	[/^bun\.lockb?$/, [
		"bun test",
		"bun run",
		"bun install"
	]],
	[/^deno\.jsonc?$/, ["deno test", "deno task"]],
	[/^(pyproject\.toml|setup\.(py|cfg)|pytest\.ini|requirements.*\.txt)$/, [
		"pytest",
		"python -m pytest",
		"python3 -m pytest"
	]],
	[/^uv\.lock$/, ["uv run"]],
	[/^poetry\.lock$/, ["poetry run"]],
	[/^tox\.ini$/, ["tox"]],
	[/^Cargo\.toml$/, [
		"cargo test",
		"cargo build",
		"cargo check",
		"cargo clippy",
		"cargo fmt"
	]],
	[/^go\.(mod|work)$/, [
		"go test",
		"go build",
		"go vet",
		"go fmt"
	]],
	[/^Gemfile$/, ["bundle exec"]],
	[/^composer\.json$/, [
		"composer test",
		"composer run",
		"vendor/bin/phpunit"
	]],
	[/^pom\.xml$/, ["mvn test", "mvn verify"]],
	[/^mvnw$/, ["./mvnw test", "./mvnw verify"]],
	[/^gradlew$/, [
		"./gradlew test",
		"./gradlew check",
		"./gradlew build"
	]],
	[/\.(slnx?|csproj)$/, ["dotnet test", "dotnet build"]],
	[/^mix\.exs$/, ["mix test", "mix compile"]],
	[/^Package\.swift$/, ["swift test", "swift build"]],
	[/^CMakeLists\.txt$/, ["cmake", "ctest"]],
	[/^(GNUm|M|m)akefile$/, ["make"]],
	[/^[Jj]ustfile$/, ["just"]]
];
/** The client with the least permission that can edit the project in `cwd`, run its tests and commit. */
function unattendedCommand(client, cwd, env, usageFile) {
	const ask = (what) => resolve(cwd, git(["rev-parse", what], env, cwd) ?? ".");
	const files = new Set([cwd, ask("--show-toplevel")].flatMap((folder) => readdirSync(folder)));
	const tests = TOOLCHAINS.flatMap(([file, commands]) => [...files].some((name) => file.test(name)) ? commands : []);
	const [own, common] = [ask("--git-dir"), ask("--git-common-dir")];
	const gitFolders = own === common ? [] : [own, ...[
		"objects",
		"refs",
		"logs"
	].map((name) => join(common, name))];
	const allowed = {
		commands: [
			...tests,
			...GIT,
			"readyq"
		],
		gitFolders: gitFolders.filter(existsSync),
		usageFile
	};
	const launch = client.unattended.launch(allowed);
	return {
		client,
		command: [client.name, ...launch.args],
		env: {
			...client.unattended.variables?.(env),
			...launch.env,
			[UNATTENDED]: "1"
		},
		input: "briefing",
		note: client.sandboxVariable ? "Commands run in a sandbox with no network. Where it stops a `readyq` command, readyq's MCP tools do the same work." : `Nobody is here to approve a command. These are approved: ${allowed.commands.map((one) => `\`${one}\``).join(", ")}. A redirection may be refused.`
	};
}
/** Null unless the program is a known client. */
function recogniseCommand([program = "", ...args], given = {}) {
	const name = program.replace(/^.*[/\\]|\.(exe|cmd)$/gi, "").toLowerCase();
	const client = CLIENTS.find((one) => one.name === name);
	if (!client) return null;
	const { unattended } = client;
	const command = [program, ...unattended.adapt?.(args) ?? args];
	const env = unattended.variables?.(given) ?? {};
	if (!unattended.isHeadless(args)) return {
		client,
		command,
		env,
		input: "terminal"
	};
	return {
		client,
		command,
		env,
		input: args.some((arg) => /\{briefing([-_]file)?\}|\s/.test(arg)) ? "none" : "briefing"
	};
}
// src/drivers/run/placeholders.ts
/** `${task}` belongs to a shell script. */
const PLACEHOLDER = /(?<!\$)\{(briefing|briefing[-_]file|task|agent)\}/g;
const BRIEFING = /(?<!\$)\{briefing\}/;
/** In one pass, so that a placeholder in the briefing stays text. */
function fillIn(args, values) {
	return args.map((arg) => arg.replace(PLACEHOLDER, (_, name) => values[name.replace("_", "-")]));
}
function namesBriefing(args) {
	return args.some((arg) => /(?<!\$)\{briefing(?:[-_]file)?\}/.test(arg));
}
/** These run the argument after -c. */
const SHELL = /(?:^|[/\\])(?:(?:a|ba|da|k|z|c|tc|fi)?sh|su)(?:\.exe)?$/i;
/** These join all their arguments into a script. */
const JOINER = /(?:^|[/\\])(?:ssh|cmd|powershell|pwsh)(?:\.exe)?$/i;
/** A briefing quotes titles between backticks, which a shell would run. */
function refuseBriefingAsScript(command) {
	const shell = command.find((word, at) => {
		const rest = command.slice(at + 1);
		return (JOINER.test(word) ? rest : SHELL.test(word) ? scriptAmong(rest) : []).some((script) => BRIEFING.test(script));
	});
	if (shell === void 0) return;
	throw new UserError("bad-usage", `{briefing} would become part of a script for ${shell}, which would run text from the issue. Have the script read the file that READYQ_BRIEFING_FILE names.`);
}
function scriptAmong(args) {
	const flag = args.findIndex((arg) => /^(?:-[a-z]*c[a-z]*$|--command)/.test(arg));
	if (flag < 0) return [];
	const script = args.findIndex((arg, at) => at > flag && !/^[-+]/.test(arg) && !/^[-+][a-z]*o$/i.test(args[at - 1]));
	return args.slice(flag, script < 0 ? void 0 : script + 1);
}
// src/drivers/run/runners.ts
function typedRunner({ env, cwd }, typed, name) {
	refuseBriefingAsScript(typed);
	const unknown = {
		command: typed,
		client: null,
		env: {},
		input: "terminal"
	};
	const { command, client, ...rest } = recogniseCommand(typed, env) ?? unknown;
	const publicName = name ?? client?.name ?? null;
	const program = findProgram(command[0], env, cwd);
	return {
		name: publicName ?? basename(program),
		publicName,
		client,
		isHeadless: rest.input !== "terminal",
		commandIn: () => ({
			...rest,
			command: [program, ...command.slice(1)]
		})
	};
}
async function namedRunners(context, names) {
	const { env, cwd } = context;
	const root = git(["rev-parse", "--show-toplevel"], env, cwd) ?? cwd;
	const agents = await localAgents(root);
	return [...new Set(names)].map((name) => {
		if (Object.hasOwn(agents, name)) return typedRunner({
			...context,
			cwd: root
		}, agents[name], name);
		const client = CLIENTS.find((known) => known.name === name);
		if (!client) {
			const known = series([.../* @__PURE__ */ new Set([...CLIENTS.map((one) => one.name), ...Object.keys(agents)])], String, 1e400);
			throw new UserError("bad-usage", `--with names ${JSON.stringify(name)}, and the agents are ${known}. Add others under \`agents\` in this checkout's ${SETTINGS_PATH}.`);
		}
		findProgram(name, env, cwd);
		const commandIn = (folder, usageFile) => unattendedCommand(client, folder, env, usageFile);
		return {
			name,
			publicName: name,
			client,
			isHeadless: true,
			commandIn
		};
	});
}
/** Never GitHub's copy, or whoever can change that could run a program on this machine. */
async function localAgents(root) {
	const file = [SETTINGS_PATH, OTHER_SETTINGS_PATH].map((path) => join(root, path)).find((path) => existsSync(path));
	if (!file) return {};
	const { parseSettings } = await import("./parse-settings2.js");
	return parseSettings(readFileSync(file, "utf8")).agents;
}
// src/adapters/host/git/remote.ts
const NETWORK_TIME = 3e5;
/** Null if the clone has no remote. A name among `branches` may end in `*`. */
async function fetchRemotes(clone, branches) {
	const names = (await askGit(clone, "remote") ?? "").split("\n").filter(Boolean);
	const name = names.includes("origin") ? "origin" : names[0];
	if (name === void 0) return null;
	const target = await fetchBranches(clone, name, branches);
	return {
		target,
		source: name !== "upstream" && names.includes("upstream") ? await fetchBranches(clone, "upstream", branches) : target
	};
}
/** The branches are named one by one, since a CI checkout follows only one. */
async function fetchBranches(clone, name, branches) {
	const tracking = `refs/remotes/${name}/`;
	const patterns = branches.map((branch) => `refs/heads/${branch}`);
	const known = headsIn(await askGit(clone, "for-each-ref", "--format=%(objectname)%09%(refname)", tracking) ?? "", tracking);
	const listing = await runGit(clone, [
		"ls-remote",
		"--symref",
		"--",
		name,
		"HEAD",
		...patterns
	], NETWORK_TIME);
	const lastSeen = async (failure, defaultBranch) => {
		defaultBranch ??= (await askGit(clone, "symbolic-ref", "--quiet", `${tracking}HEAD`))?.slice(tracking.length);
		return {
			name,
			defaultBranch,
			heads: known,
			failure
		};
	};
	if (!listing.ok) return lastSeen(listing.text);
	const defaultBranch = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing.text)?.[1];
	const heads = headsIn(listing.text.replace(/\tHEAD$/gm, `\trefs/heads/${defaultBranch}`), "refs/heads/");
	const moved = [...heads].filter(([branch, commit]) => known.get(branch) !== commit).map(([branch]) => branch);
	const fetched = await oneAtATime(async () => {
		const deepens = heads.size > 1 && await askGit(clone, "rev-parse", "--is-shallow-repository") === "true";
		const specs = (deepens ? [...heads.keys()] : moved).map((branch) => `+refs/heads/${branch}:${tracking}${branch}`);
		const flags = [
			"--no-tags",
			"--no-auto-gc",
			...deepens ? ["--unshallow"] : []
		];
		return specs.length > 0 ? runGit(clone, [
			"fetch",
			...flags,
			"--",
			name,
			...specs
		], NETWORK_TIME) : null;
	});
	return fetched?.ok === false ? lastSeen(fetched.text, defaultBranch) : {
		name,
		defaultBranch,
		heads,
		failure: null
	};
}
function headsIn(lines, prefix) {
	const rows = Array.from(lines.matchAll(/^([\da-f]+)\t(.+)$/gm)).filter(([, , ref]) => ref.startsWith(prefix));
	return new Map(rows.map(([, commit, ref]) => [ref.slice(prefix.length), commit]));
}
/** Gives git's complaint, or null. The remote refuses unless `commit` contains all that the branch has. */
async function push(clone, remote, commit, branch) {
	const large = await pushLargeFiles(clone, remote, commit);
	if (large !== null) return large;
	const { ok, text } = await runGit(clone, [
		"push",
		...["--no-follow-tags", "--recurse-submodules=check"],
		"--",
		remote.name,
		`${commit}:refs/heads/${branch}`
	], NETWORK_TIME);
	if (!ok) return text;
	await runGit(clone, [
		"update-ref",
		`refs/remotes/${remote.name}/${branch}`,
		commit
	]);
	remote.heads.set(branch, commit);
	return null;
}
/** Git LFS uploads its files from a hook. Without this, the commit would arrive with pointers to nothing. */
async function pushLargeFiles(clone, { name }, commit) {
	const result = !clone.runsHooks && await askGit(clone, "config", "filter.lfs.clean") !== null && await askGit(clone, "grep", "-qF", "filter=lfs", commit, "--", "*.gitattributes") !== null ? await runGit(clone, [
		"lfs",
		"push",
		name,
		commit
	], NETWORK_TIME) : null;
	return result?.ok === false ? result.text : null;
}
/** Deletes the branch, unless somebody has pushed to it since it was fetched. */
async function deleteBranch(clone, { name, heads }, branch) {
	const lease = `--force-with-lease=refs/heads/${branch}:${heads.get(branch)}`;
	await runGit(clone, [
		"push",
		lease,
		"--",
		name,
		`:refs/heads/${branch}`
	], NETWORK_TIME);
}
/** The account that has the fork to which work is pushed. Null if it goes to the repository itself. */
async function forkOwner(clone, { target, source }) {
	const url = target === source ? null : await askGit(clone, "config", `remote.${target.name}.url`);
	return /([\w-]+)\/[^/]+\/?$/.exec(url ?? "")?.[1] ?? null;
}
// src/drivers/delivery/branches.ts
/** The patterns to fetch. `*` takes in the unfinished work beside a branch, and the branches after a rejection. */
function branchesToFetch({ own, base }, ...others) {
	const first = own.replace(/-after-\d+$/, "");
	return [...[.../* @__PURE__ */ new Set([first, ...others])].filter((branch) => branch !== null).flatMap((branch) => [branch, `${branch}-*`]), ...base ? [base] : []];
}
/** Whether the branch is never the task's to push to. */
function isShared(branch, start, remotes) {
	return isTrunk(start.trunks, branch) || [
		remotes?.source.defaultBranch,
		remotes?.target.defaultBranch,
		start.base,
		...start.formerBases
	].includes(branch);
}
/** The branch that the work is to be merged into. The one below in a stack may have been merged and deleted since. */
function baseOf({ base }, { source }) {
	const name = base !== null && source.heads.has(base) ? base : source.defaultBranch;
	const commit = name === void 0 ? void 0 : source.heads.get(name);
	return commit === void 0 ? null : {
		name,
		commit
	};
}
/** Whether `tip` is only the work below it in a stack, which after a squash looks like a change of its own. */
async function isOnFormerBase(tree, { formerBases }, { source }, tip) {
	for (const base of formerBases) if (await contains(tree, `refs/remotes/${source.name}/${base}`, tip)) return true;
	return false;
}
/** The open pull request from a branch, or else the last that was closed. */
async function pullFrom(context, remotes, branch) {
	const owner = await forkOwner(context, remotes);
	const home = {
		repo: locate(context).repo,
		private: true
	};
	const pulls = await withTaskSession(context, ({ rest }) => rest.pullsFrom(home, branch, owner), "work");
	return pulls.find(({ status }) => status === "open") ?? pulls[0];
}
// src/drivers/delivery/problem.ts
/** A problem that ends the delivery. */
var Stop = class extends Error {
	problem;
	constructor(problem) {
		super(problem.text);
		this.problem = problem;
	}
};
function problemOf(thrown) {
	if (thrown instanceof Stop) return thrown.problem;
	const { code, message } = asUserError(thrown);
	if (code === "storage-failed") return {
		text: "git failed, so the work is only where the agent ran.",
		output: message
	};
	return {
		text: message,
		passing: isFailure(thrown, "transient", "limited")
	};
}
/** A hook may print the very secret that it objects to, and a job's log can be public. */
function inFull(problems, secrets) {
	return problems.map(({ text, output }) => output ? `${text}\n${secrets.mask(output).slice(-2e3)}` : text).join("\n");
}
const noteOf = async (tree) => join(await gitDirOf(tree), "readyq-problems");
async function noteProblems(tree, text) {
	if (text === "") rmSync(await noteOf(tree), { force: true });
	else writeFileSync(await noteOf(tree), text);
}
async function notedProblems(tree) {
	const file = await noteOf(tree);
	return existsSync(file) ? readFileSync(file, "utf8") : null;
}
// src/drivers/delivery/prepare.ts
/** `path` is the task's worktree, which is made if it is missing, or the top of a checkout that serves this task alone. */
async function prepareWork(context, start, path) {
	const recorded = await validName(context, start.branch);
	const remotes = await fetchRemotes(context, branchesToFetch(start, recorded));
	const notes = [.../* @__PURE__ */ new Set([remotes?.target, remotes?.source])].flatMap((remote) => remote?.failure ? `Could not fetch from ${remote.name}, so the work starts from what is here.` : []);
	if (remotes?.target.failure) context.notice?.(remotes.target.failure);
	const preparing = {
		context,
		start,
		path,
		remotes,
		notes
	};
	const base = remotes && baseOf(start, remotes);
	const { branch, continues } = await chooseBranch(preparing, recorded);
	const tip = await tipOf(preparing, branch) ?? await tipOf(preparing, continues);
	const first = tip ?? base?.commit ?? await commitOf(context, "HEAD");
	const left = {
		env: context.env,
		cwd: path
	};
	if (tip === null && followedPull(branch) > 0 && existsSync(join(path, ".git")) && path !== context.cwd && await hasUnpushedWork(left)) notes.push(`The unpushed work from before is kept in ${await setWorktreeAside(context, path)}.`);
	const created = await ensureWorktree(context, path, first);
	const tree = await takeOver(left);
	if (await currentBranch(tree) !== branch) {
		if (!(await contains(tree, first, "HEAD") && !await halfDone(tree) || path === context.cwd || !await hasUnpushedWork(tree)) || !await checkOut(tree, branch, first)) notes.push(`${path} holds unpushed work, so it is not switched to ${branch}.`);
	}
	if (await currentBranch(tree) === branch) await bringUpToDate(preparing, tree, continues);
	notes.push(...await describeLeftovers(tree, base?.commit));
	return {
		branch,
		notes,
		created
	};
}
/** The name comes from a comment, and must not pass for an option, a pattern or a revision. */
async function validName(clone, branch) {
	if (branch === null || branch.startsWith("-") || branch === "HEAD") return null;
	return await askGit(clone, "check-ref-format", `refs/heads/${branch}`) === null ? null : branch;
}
async function tipOf({ context, remotes }, branch) {
	const pushed = remotes?.target.heads;
	return await commitOf(context, `refs/heads/${branch}`) ?? pushed?.get(branch) ?? pushed?.get(unfinishedBranch(branch)) ?? null;
}
/** `continues` is the branch whose work goes on, which differs only if another folder has that one checked out. */
async function chooseBranch(preparing, recorded) {
	const { context, start, path, remotes, notes } = preparing;
	let continues = recorded === null || isShared(recorded, start, remotes) ? start.own : recorded;
	if (continues !== start.own && await tipOf(preparing, continues) === null) {
		notes.push(`The recorded branch ${continues} is neither here nor on the remote, so the work goes on ${start.own}.`);
		continues = start.own;
	}
	if (remotes && !start.isRework) continues = await pastClosedPulls(preparing, remotes, continues);
	if (!await isCheckedOutElsewhere(context, continues, path)) return {
		branch: continues,
		continues
	};
	const branch = continues === start.own ? `${start.own}-run` : start.own;
	notes.push(`The branch ${continues} is checked out in another folder, so the work goes on ${branch}.`);
	return {
		branch,
		continues
	};
}
/** A branch takes no more work once its pull request is closed, or the one that it was stacked on is rejected. */
async function pastClosedPulls(preparing, remotes, branch) {
	const { context, start, notes } = preparing;
	const own = await pullFrom(context, remotes, branch);
	if (own) return own.status === "open" ? branch : pastClosedPulls(preparing, remotes, branchAfter(start.own, own.number));
	for (const base of start.formerBases) {
		const below = await pullFrom(context, remotes, base);
		if (below?.status !== "unmerged" || below.number <= followedPull(branch)) continue;
		notes.push(`The earlier work on ${branch} was stacked on #${below.number}, which was rejected, so this starts over.`);
		return pastClosedPulls(preparing, remotes, branchAfter(start.own, below.number));
	}
	return branch;
}
/** Merges what others have pushed, and the base if the work needs it. A conflict is left in the files. */
async function bringUpToDate({ start, remotes, notes }, tree, continues) {
	if (!remotes) return;
	const { name: remote, heads } = remotes.target;
	const head = await commitOf(tree, "HEAD");
	const pushed = heads.get(continues);
	if (pushed && pushed !== head && (await formerTips(tree, `refs/remotes/${remote}/${continues}`)).has(head)) await checkOut(tree, await currentBranch(tree), pushed);
	const wanted = [continues, unfinishedBranch(continues)].flatMap((name) => heads.has(name) ? {
		name,
		commit: heads.get(name)
	} : []);
	const base = baseOf(start, remotes);
	const hasNoCommits = base && wanted.length === 0 && await contains(tree, base.commit, head);
	if (base && (start.needsBase || hasNoCommits)) wanted.push(base);
	const trunk = start.needsDefault ? baseOf({
		...start,
		base: null
	}, remotes) : null;
	for (const { name, commit } of trunk ? [...wanted, trunk] : wanted) {
		const merged = await merge(tree, commit, name);
		if (merged === "done" && name === unfinishedBranch(continues)) notes.push(`This branch has the last attempt's unfinished work, which ${continues} on the remote lacks.`);
		if (merged === "conflicts") notes.push(`readyq began to merge ${name} from the remote into this branch.`);
		if (merged === "refused") notes.push(`The work here lacks what the remote has on ${name}. The two need merging.`);
	}
}
async function describeLeftovers(tree, base) {
	const halfDone$1 = await halfDone(tree);
	const marked = base ? await markedFiles(tree, base, "HEAD") : [];
	const conflicting = [.../* @__PURE__ */ new Set([...await unmergedFiles(tree), ...marked])];
	const problems = await notedProblems(tree);
	return [
		halfDone$1 && `A ${halfDone$1} is half done here.`,
		conflicting.length > 0 && `Conflicts must be resolved in ${listed(conflicting, (file) => JSON.stringify(file))}.`,
		problems && `The last attempt's work is here, and was not delivered in full. ${problems}`
	].filter((note) => typeof note === "string");
}
// src/drivers/run/open-attempts.ts
/** This file says that `--setup` has succeeded in the worktree. */
const setUpMarkOf = (worktree) => `${worktree}.set-up`;
var OpenAttempt = class OpenAttempt {
	#path;
	#owner = thisProcess();
	note;
	constructor(folder, note) {
		this.#path = join(folder, digest(JSON.stringify([
			this.#owner,
			note.agent,
			note.notedAt
		])));
		this.note = note;
		this.add({});
	}
	/** Takes over the notes of runs that have died. Of several runs that look at once, one gets each. */
	static abandonedIn(folder) {
		return listValues(folder).flatMap(({ path, value: { owner, note } }) => {
			if (!hasDied(owner)) return [];
			const taken = new OpenAttempt(folder, note);
			if (removeValue(path)) return [taken];
			taken.close();
			return [];
		});
	}
	add(news) {
		this.note = {
			...this.note,
			...news
		};
		try {
			writeValue(this.#path, {
				owner: this.#owner,
				note: this.note
			});
		} catch {}
	}
	close() {
		removeValue(this.#path);
	}
};
// src/drivers/clients/output.ts
const LONGEST = 300;
var OutputReader = class {
	#client;
	#seen = {
		step: null,
		session: null,
		usage: null
	};
	#failure = null;
	#allowed = false;
	#denied = false;
	constructor(client) {
		this.#client = client;
	}
	/** Takes a line of standard output or of standard error. */
	read(line, now) {
		const event = parseObject(line);
		const { unattended } = this.#client;
		const facts = event ? unattended.readEvent(event, now) : unattended.readText(line, now);
		if (!event && line.trim() !== "" && facts.length === 0 && !this.#failure?.isEvent && !this.#failure?.retrying) this.#failure = null;
		for (const fact of facts) this.#take(fact, event !== null);
	}
	/** `limit` is set only while the client is waiting for one to pass. */
	get soFar() {
		const failure = this.#failure;
		const [limit, error] = [failure?.retrying ? failure.limit : null, failure && oneLine(failure.error)];
		return {
			...this.#seen,
			limit,
			error,
			refused: null
		};
	}
	/** `exitCode` is null for a client that a signal ended. */
	finish(exitCode) {
		if (exitCode === null) return this.soFar;
		if (exitCode !== 0) return {
			...this.soFar,
			limit: this.#failure?.limit ?? null
		};
		const refused = this.#denied && !this.#allowed ? `${this.#client.title} exited with 0, but was not allowed to edit a file or run a command.` : null;
		return {
			...this.soFar,
			error: null,
			refused
		};
	}
	#take(fact, isEvent) {
		const seen = this.#seen;
		if ("session" in fact) seen.session ??= fact.session || null;
		if ("usage" in fact) seen.usage = added(seen.usage, fact.usage);
		if ("allowed" in fact) this.#allowed = true;
		if ("denied" in fact) this.#denied = true;
		if ("step" in fact && fact.step.trim() !== "") [seen.step, this.#failure] = [oneLine(fact.step), null];
		if ("error" in fact && (isEvent || !this.#failure?.isEvent)) {
			const earlier = this.#failure?.limit?.resetsAt ?? null;
			this.#failure = {
				...fact,
				isEvent,
				limit: fact.limit && { resetsAt: earlier ?? fact.limit.resetsAt }
			};
		}
	}
};
function parseObject(line) {
	try {
		return line.startsWith("{") ? new Json(JSON.parse(line)) : null;
	} catch {
		return null;
	}
}
function added(a, b) {
	if (!a) return b;
	return {
		inputTokens: a.inputTokens + b.inputTokens,
		outputTokens: a.outputTokens + b.outputTokens,
		cost: a.cost === null && b.cost === null ? null : (a.cost ?? 0) + (b.cost ?? 0)
	};
}
/** Safe to draw on a terminal. */
function oneLine(text) {
	return text.trim().slice(0, LONGEST).replace(/[\s\p{Cc}\p{Cf}]+/gu, " ");
}
// src/drivers/run/transcript.ts
/** A line can hold a whole file that the agent read. One that is longer than this says nothing that readyq needs. */
const LONGEST_LINE = 2 ** 22;
const LONGEST_STEP = 300;
const NOTHING_SAID = {
	step: null,
	session: null,
	usage: null,
	limit: null,
	refused: null,
	error: null
};
/** One attempt's output: it goes to a log file, and is read for what the agent is doing and what it has used. */
var Transcript = class {
	path;
	#clock;
	#partLines = {
		stdout: "",
		stderr: ""
	};
	#reader = null;
	#lastLine = null;
	constructor(path, clock) {
		this.path = path;
		this.#clock = clock;
		mkdirSync(dirname(path), {
			recursive: true,
			mode: 448
		});
		appendFileSync(path, "", { mode: 384 });
	}
	/** What follows is this client's output. */
	readAs(client) {
		this.#reader = client && new OutputReader(client);
		this.#lastLine = null;
		Object.assign(this.#partLines, {
			stdout: "",
			stderr: ""
		});
	}
	write = (text, stream) => {
		try {
			appendFileSync(this.path, text, { mode: 384 });
		} catch {}
		const lines = (this.#partLines[stream] + text).split(/\r\n?|\n/);
		const rest = lines.pop();
		this.#partLines[stream] = rest.length > LONGEST_LINE ? "" : rest;
		for (const line of lines) this.#read(line);
	};
	get soFar() {
		return this.#reader?.soFar ?? {
			...NOTHING_SAID,
			step: this.#lastLine
		};
	}
	/** `exitCode` is null for a command that was stopped. */
	finish(exitCode, usageFile) {
		for (const line of Object.values(this.#partLines)) this.#read(line);
		if (existsSync(usageFile)) this.#reader?.read(readFileSync(usageFile, "utf8"), this.#clock.now());
		return this.#reader?.finish(exitCode) ?? {
			...this.soFar,
			error: exitCode === 0 ? null : this.#lastLine
		};
	}
	#read(line) {
		if (line.trim() === "") return;
		if (this.#reader) this.#reader.read(line, this.#clock.now());
		else this.#lastLine = stripVTControlCharacters(line.trim().slice(0, LONGEST_STEP));
	}
};
/** What a log says of an attempt that no run saw end. Null if it cannot be read. */
function readLog(path, client) {
	try {
		const [text, endedAt] = [readFileSync(path, "utf8"), statSync(path).mtimeMs];
		const reader = client && new OutputReader(client);
		for (const line of text.split(/\r\n?|\n/)) reader?.read(line, endedAt);
		return {
			...reader?.soFar ?? NOTHING_SAID,
			endedAt
		};
	} catch {
		return null;
	}
}
// src/drivers/run/watch.ts
/** Keeps the claim, and gives the reason as soon as the work must stop. Null if it never must. */
async function keepUntilStopped(context, keeping) {
	const end = await keepClaim(context, {
		...keeping,
		outlastsHandoff: true
	});
	return end?.how === "finished" ? null : end;
}
/** Waits until the command and all that it started have ended. */
async function watch(child, given) {
	const { keeping, stalled, interrupts, grace, timeout, clock, notice } = given;
	let stopped = null;
	let stopping;
	const stop = (why, message) => {
		if (stopping) return;
		if (message) notice(`Stopping the command. ${message}`);
		stopped = why;
		stopping = child.stop("SIGTERM", grace);
	};
	const relay = (signal) => {
		const fromKeyboard = child.sharesTerminal && (signal === "SIGINT" || signal === "SIGQUIT");
		if (stopping) return child.kill();
		stopped = "interrupted";
		if (!fromKeyboard) stopping = child.stop(signal, grace);
	};
	interrupts.relays.add(relay);
	if (interrupts.first) stop("interrupted");
	keeping.then((end) => end && stop(end.how === "held" ? "held" : "lost", String(end.message)));
	stalled?.then(() => stop("limited"));
	const callOff = timeout > 0 ? clock.after(timeout, () => stop("timed-out")) : void 0;
	const exit = await child.exited;
	callOff?.();
	await (stopping ??= child.stop("SIGTERM", grace));
	interrupts.relays.delete(relay);
	return {
		...exit,
		stopped
	};
}
function statusOf({ code, signal }) {
	return signal ? `was ended by ${signal}` : `exited with status ${code}`;
}
// src/drivers/run/attempt.ts
/** EX_TEMPFAIL, by which any command can say that it is at a limit. */
const AT_LIMIT = 75;
/** No agent has given a task a real try in less. */
const AT_ONCE = 20 * SECOND;
/** A client that has reported its limit and still runs after this is waiting it out. */
const STALL_TIME = 60 * SECOND;
/** Windows takes 32,767 characters for a whole command line. */
const WINDOWS_ARGUMENT_BYTES = 24e3;
/** Does the work, and notes it in `job.open`. It has no `end` there if the command never began. */
async function attempt(launch, job) {
	const { context, interrupts, grace, timeout } = launch;
	const { taken, runner, open } = job;
	const number = taken.task.number;
	const { agent } = open.note;
	const cwd = launch.worktrees ? join(launch.worktrees, String(number)) : context.cwd;
	const folder = mkdtempSync(join(tmpdir(), "readyq-run-"));
	const done = new AbortController();
	const keeping = keepUntilStopped({
		...context,
		cwd,
		progress: void 0
	}, {
		task: `#${number}`,
		agent,
		lease: taken.lease,
		signal: done.signal
	});
	const notice = (text) => launch.tell(launch.isUnattended ? `#${number}: ${text}` : text);
	const place = {
		launch,
		job,
		cwd,
		env: {
			...context.env,
			...launch.worktrees && { PWD: cwd },
			READYQ_AGENT: agent,
			READYQ_TASK: String(number),
			READYQ_TASK_URL: taken.task.url
		},
		folder,
		watch: {
			keeping,
			interrupts,
			grace,
			timeout,
			notice,
			clock: context.clock
		}
	};
	try {
		if (launch.isUnattended || runner.isHeadless) {
			const time = new Date(job.since).toISOString().replace(/[-:]|\..*/g, "");
			job.transcript = new Transcript(join(launch.logs, `${time}-task-${number}-${taken.claim}.log`), context.clock);
		}
		const prepared = launch.worktrees && !interrupts.first ? await prepare(place) : {
			branch: null,
			notes: []
		};
		if (prepared && !interrupts.first) await runAgent(place, prepared);
	} finally {
		done.abort();
		await keeping;
		rmSync(folder, {
			recursive: true,
			force: true
		});
	}
}
/** Null if the claim or a signal stopped the setup. */
async function prepare(place) {
	const { launch, job, cwd, env } = place;
	const { notice } = place.watch;
	await stopAgentProcess(agentProcessIn(cwd), cwd, launch.grace, notice);
	const { created, ...prepared } = await prepareWork(launch.context, job.taken.start, cwd);
	for (const note of prepared.notes) notice(note);
	if (created) rmSync(setUpMarkOf(cwd), { force: true });
	if (launch.setup === void 0 || existsSync(setUpMarkOf(cwd)) || launch.interrupts.first) return prepared;
	job.stage = "running --setup";
	unseal(cwd);
	const uncommitted = () => readCheckout(env, cwd)?.uncommittedFiles ?? 0;
	const before = uncommitted();
	const output = launch.isUnattended ? job.transcript.write : "diverted";
	const end = await runCommand(place, shellCommand(launch.setup, env), {
		input: "none",
		output
	});
	if (end.stopped !== null && end.stopped !== "timed-out") return null;
	if (end.code !== 0 || end.stopped) {
		const log = launch.isUnattended ? ` Its output is in ${job.transcript.path}` : "";
		const how = end.stopped ? "took longer than --timeout" : statusOf(end);
		throw new UserError("bad-input", `--setup ${how} in ${cwd}.${log}`);
	}
	writeFileSync(setUpMarkOf(cwd), "");
	const left = uncommitted() - before;
	if (left > 0 && launch.delivers) notice(`--setup changed ${counted(left, "file")} that git does not ignore, which --pr commits with the work.`);
	return prepared;
}
async function runAgent(place, { branch, notes }) {
	const { launch, job, cwd, folder } = place;
	const { context, isUnattended } = launch;
	const { taken, runner, open, transcript } = job;
	const [number, { agent }] = [taken.task.number, open.note];
	const [file, usageFile] = [join(folder, "briefing.md"), join(folder, "usage.json")];
	const { input, note, ...asked } = runner.commandIn(cwd, usageFile);
	const about = aboutThisRun(number, agent, launch.delivers !== null, note ? [...notes, note] : notes);
	writeFileSync(file, `${taken.briefing}\n\n${about}\n`);
	const room = (WINDOWS ? WINDOWS_ARGUMENT_BYTES : MOST_ARGUMENT_BYTES) - about.length;
	const briefing = `${cutBriefing(taken.briefing, room, "The file that READYQ_BRIEFING_FILE names has the whole.")}\n\n${about}`;
	const [program, ...args] = asked.command;
	const command = [program, ...fillIn(args, {
		briefing,
		"briefing-file": file,
		task: String(number),
		agent
	})];
	const isBriefed = input === "briefing" || namesBriefing(args);
	const env = {
		...place.env,
		...asked.env,
		READYQ_BRIEFING_FILE: file,
		READYQ_BRIEFED: isBriefed ? "1" : void 0
	};
	const stall = stallTimer(context);
	transcript?.readAs(runner.client);
	const listen = (text, stream) => {
		transcript.write(text, stream);
		if (!isUnattended) launch.echo(text, stream);
		stall.set(transcript.soFar.limit !== null);
	};
	const streams = {
		input: input === "briefing" ? { file } : transcript ? "none" : "shared",
		output: transcript ? listen : launch.divertOutput ? "diverted" : "shared"
	};
	const where = isUnattended ? ` with ${runner.name}` : launch.worktrees ? ` in ${cwd}` : "";
	launch.tell(`Running #${number} as ${agent}${where}.`);
	if (launch.worktrees) seal(cwd);
	const baseline = {
		checkout: checkoutDigest(context.env, cwd),
		body: taken.bodyDigest
	};
	const { delivers, worktrees } = launch;
	const startedAt = context.clock.now();
	const log = transcript?.path ?? null;
	const names = {
		client: runner.publicName,
		readAs: runner.client?.name
	};
	const work = {
		cwd,
		isWorktree: worktrees !== null,
		branch,
		delivers,
		...names,
		baseline,
		log,
		startedAt
	};
	job.stage = null;
	const end = await runCommand({
		...place,
		env,
		watch: {
			...place.watch,
			stalled: stall.reached
		}
	}, command, streams, work).finally(() => stall.set(false));
	const output = transcript?.finish(end.stopped ? null : end.code, usageFile);
	const took = context.clock.now() - startedAt;
	const changed = baseline.checkout === void 0 || checkoutDigest(context.env, cwd) !== baseline.checkout;
	const wasLimited = wasCutOff(stateDirOf(context), agent, startedAt);
	const { usage = null, limit, refused, error = null, session = null } = output ?? {};
	const told = {
		...end,
		exit: exitOf(job, {
			...end,
			output,
			took,
			changed,
			wasLimited
		}),
		changed,
		seconds: Math.round(took / SECOND),
		usage,
		session,
		resetsAt: limit?.resetsAt ?? null,
		complaint: refused ?? error
	};
	open.add({ end: told });
}
async function runCommand({ launch, job, cwd, env, folder, watch: watching }, command, streams, work) {
	const child = await Child.start(command, {
		cwd,
		env,
		...streams
	});
	const callOff = launch.watchdog.guard({
		...child.root,
		grace: launch.grace,
		folder,
		log: work?.log
	});
	try {
		job.open.add({
			agentProcess: agentProcessOf(child.root),
			work
		});
		if (launch.worktrees) noteAgentProcess(cwd, child.root);
		return await watch(child, watching);
	} catch (error) {
		await child.stop("SIGTERM", launch.grace);
		throw error;
	} finally {
		callOff();
	}
}
function exitOf({ runner, doubtsCommand }, { code, stopped, output, took, changed, wasLimited }) {
	if (stopped === "limited" || stopped === "timed-out" && output?.limit) return "limit";
	if (stopped) return stopped === "timed-out" ? "timeout" : "interrupted";
	if (code === AT_LIMIT || wasLimited || output?.limit) return "limit";
	if (code === 0) return output?.refused && !changed ? "broken" : "success";
	if (changed || (output?.usage?.outputTokens ?? 0) > 0) return "error";
	if (runner.client && output?.error && output.step === null) return "broken";
	return took < AT_ONCE && (doubtsCommand || runner.client && output) ? "broken" : "error";
}
function stallTimer({ clock }) {
	let reach = () => {};
	let callOff;
	return {
		reached: new Promise((resolve) => reach = resolve),
		set(isLimited) {
			if (!isLimited) callOff?.();
			callOff = isLimited ? callOff ?? clock.after(STALL_TIME, reach) : void 0;
		}
	};
}
/** The end of the briefing, for an agent that has never heard of readyq. It states facts and gives no orders. */
function aboutThisRun(number, agent, delivers, worktreeNotes) {
	const ending = delivers ? `When the command exits with 0, readyq commits what is left in this folder, pushes it, and opens or updates the pull request that closes #${number}. Work that is not done stays a draft after \`readyq handoff ${number} --body TEXT\`, which the next agent reads.` : `A pull request that says "Closes #${number}" finishes it. \`readyq close ${number} --body TEXT\` is for work that needs no merge. Otherwise it goes to the next agent, who sees pushed commits and \`readyq handoff ${number} --body TEXT\`.`;
	return [
		"## This run",
		"",
		`#${number} is claimed for you, \`${agent}\`, for as long as this command runs. \`readyq note ${number} --body TEXT\` records progress, and \`readyq ask ${number} --body QUESTION\` leaves the task until a person has answered. ` + ending,
		...worktreeNotes
	].join("\n");
}
// src/drivers/run/budget.ts
/** `--max-cost`, which can count only what clients report. A run in which it could count nothing must not go on. */
var Budget = class {
	#most;
	#runners;
	#uncounted = /* @__PURE__ */ new Set();
	#notice;
	constructor(most, runners, notice) {
		[this.#most, this.#runners, this.#notice] = [
			most,
			runners,
			notice
		];
		this.gaveNoCost(...runners.filter(({ client, isHeadless }) => !isHeadless || !client?.unattended.givesCost));
	}
	isSpent(cost) {
		return cost >= this.#most;
	}
	/** Throws once that is true of every runner. */
	gaveNoCost(...runners) {
		if (this.#most === 1e400) return;
		for (const runner of runners) this.#uncounted.add(runner);
		if (this.#uncounted.size === this.#runners.length) {
			const names = series(this.#runners, ({ name }) => name);
			throw new UserError("bad-usage", `--max-cost would never be reached, since no cost is reported by ${names}.`, { advice: "Limit the run with --max-tasks or --until, or use a client that reports one, as in --with claude." });
		}
		for (const { name } of runners) this.#notice(`${name} reports no cost, so --max-cost does not count its work.`);
	}
};
const FIRST_REST = 10 * MINUTE;
const LONGEST_REST = 2 * HOUR;
/** What has worked before gets this many rests, as its failures may be an outage of its vendor. */
const MOST_RESTS = 4;
/** After a rest whose end was guessed, one attempt goes first by this time, so that not every agent meets the same end. */
const TRIAL = 2 * MINUTE;
/** Whether a client, or the setting up of worktrees, can be used now. It decides from the times that it is given. */
var Health = class {
	rest = null;
	/** It keeps failing, and gets no more tasks in this run. */
	isGivenUp = false;
	hasWorked = false;
	#mayRest;
	/** The tasks of the failures in a row. */
	#failures = [];
	#guessedRests = 0;
	#needsTrial = false;
	/** Attempts that began before this met what has been answered with a rest already. */
	#restedAt = -1e400;
	/** `mayRest` is for a run that waits, and so can try again later. */
	constructor(mayRest) {
		this.#mayRest = mayRest;
	}
	isUsable(now) {
		return !this.isGivenUp && (this.rest?.until ?? now) <= now;
	}
	began(now) {
		if (this.#needsTrial) this.rest = {
			why: "trial",
			until: now + TRIAL
		};
		this.#needsTrial = false;
	}
	worked(startedAt) {
		this.hasWorked = true;
		if (startedAt < this.#restedAt) return;
		this.#failures = [];
		this.#guessedRests = 0;
		if (this.rest?.why === "trial") this.rest = null;
	}
	limited(resetsAt, startedAt, now) {
		if (resetsAt !== null && resetsAt > now) {
			this.rest = {
				why: "limit",
				until: resetsAt
			};
			[this.#restedAt, this.#needsTrial] = [now, false];
		} else if (startedAt >= this.#restedAt) this.#guessRest("limit", now);
	}
	/** `isBusy` means that it is at work on another task meanwhile. */
	failed(task, startedAt, now, isBusy = false) {
		if (startedAt < this.#restedAt) return;
		this.#failures.push(task);
		if ((this.hasWorked || isBusy ? new Set(this.#failures).size : this.#failures.length) < 3) return;
		if (this.#mayRest && this.hasWorked && this.#guessedRests < MOST_RESTS) this.#guessRest("failures", now);
		else this.isGivenUp = true;
	}
	#guessRest(why, now) {
		this.rest = {
			why,
			until: now + Math.min(FIRST_REST * 2 ** this.#guessedRests++, LONGEST_REST)
		};
		[this.#restedAt, this.#needsTrial] = [now, true];
	}
};
// src/drivers/delivery/gather.ts
async function gather(gathering) {
	const { tree, given, branch, message, fleeting } = gathering;
	const givenTip = await commitOf(tree, `refs/heads/${given}`);
	const head = () => requireGit(tree, "rev-parse", "HEAD");
	if (await halfDone(tree) === "rebase") return {
		tip: givenTip ?? await head(),
		strays: [await snapshot(tree, message)],
		problem: { text: "A rebase was left half done." },
		isClean: false
	};
	if (![given, branch].includes(await currentBranch(tree) ?? given)) await requireGit(tree, "update-ref", "--no-deref", "HEAD", "HEAD");
	const problem = await commitLeftovers(gathering);
	const merged = givenTip === null || (problem ? await contains(tree, "HEAD", givenTip) : await takeIn(tree, givenTip, given));
	const strays = [...merged ? [] : [await head()], ...problem && fleeting ? [await snapshot(tree, message)] : []];
	if (!merged) {
		const text = `The agent left its branch, and its work elsewhere conflicts with ${given}.`;
		return {
			tip: givenTip,
			strays,
			problem: problem ?? { text },
			isClean: false
		};
	}
	const tip = await head();
	const mayMove = await contains(tree, tip, await commitOf(tree, `refs/heads/${branch}`) ?? tip) && !await isCheckedOutElsewhere(tree, branch, tree.cwd);
	if (!problem && await currentBranch(tree) !== branch) await checkOut(tree, mayMove ? branch : given, tip);
	return {
		tip,
		strays,
		problem,
		isClean: !problem
	};
}
async function commitLeftovers({ tree, message, scan }) {
	if (!await isDirty(tree) && await halfDone(tree) === null) return null;
	if (await halfDone(tree) === null) await scan(await snapshot(tree, message), "the uncommitted work");
	const output = await commitAll(tree, message);
	return output === null ? null : {
		text: "git or one of its hooks refused to commit what the agent left.",
		output
	};
}
/** Merges into a clean working tree. False, with nothing changed, if that needs an agent. */
async function takeIn(tree, commit, name) {
	const merged = await merge(tree, commit, name);
	if (merged === "conflicts") await requireGit(tree, "merge", "--abort");
	return merged === "done";
}
/**
* Makes the head contain the branch as the remote has it. What the agent itself has rebased or amended joins only the
* history, and what others have pushed is merged.
*/
async function takeInPushed(tree, pushed, branch) {
	const current = await currentBranch(tree);
	const seen = current === null ? /* @__PURE__ */ new Set() : await formerTips(tree, `refs/heads/${current}`);
	const rewritten = ((await askGit(tree, "rev-list", "--topo-order", `HEAD..${pushed}`, "--"))?.split("\n") ?? []).find((commit) => seen.has(commit));
	if (rewritten) await merge(tree, rewritten, `${branch} as it was before it was rewritten`, true);
	return takeIn(tree, pushed, branch);
}
// src/adapters/host/git/outgoing.ts
/** The commits of `tip` that neither remote is known to have, oldest first. */
async function outgoing(clone, { target, source }, tip) {
	const known = [`--remotes=${target.name}`, `--remotes=${source.name}`];
	return (await requireGit(clone, "rev-list", "--reverse", "--topo-order", tip, "--not", ...known, "--")).split("\n").filter(Boolean);
}
/** None of the user's settings may hide a change. For a merge, `-c` shows what it has that no parent had. */
const WHOLE_PATCH = [
	"-p",
	"-c",
	"--root",
	"--text",
	"--find-renames",
	"--unified=0",
	"--no-textconv",
	"--no-ext-diff",
	"--no-commit-id"
];
/** Throws at the first secret in the commit's message, its files' names or the lines that it adds. */
async function refuseSecretsIn(clone, commit, secrets, name = `commit ${commit.slice(0, 7)}`) {
	const object = await requireGit(clone, "cat-file", "commit", commit);
	secrets.refuse(object.slice(object.indexOf("\n\n") + 2), `the message of ${name}`);
	const patch = await requireGit(clone, "-c", "core.quotePath=false", "diff-tree", ...WHOLE_PATCH, commit);
	for (const file of patch.split(/(?:^|\n)diff --/).slice(1)) {
		const [header = "", ...hunks] = file.split(/\n(?=@@)/);
		secrets.refuse(header, `a file's name in ${name}`);
		const { added, removed } = linesOf(hunks);
		secrets.allow(removed);
		secrets.refuse(added, `${/^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(header)?.[1]} in ${name}`);
		await setImmediate();
	}
}
/** Each added line is at its own number, so that a refusal names the file's line. */
function linesOf(hunks) {
	const added = [];
	const removed = [];
	for (const hunk of hunks) {
		const [range = "", ...lines] = hunk.split("\n");
		const [, signs = "@@", start = "1"] = /^(@+) [^+]*\+(\d+)/.exec(range) ?? [];
		const parents = signs.length - 1;
		let at = Number(start) - 1;
		for (const line of lines.filter((one) => !one.startsWith("\\"))) {
			const marks = line.slice(0, parents);
			if (marks.includes("-")) removed.push(line.slice(parents));
			else if (marks === "+".repeat(parents)) added[at++] = line.slice(parents);
			else at++;
		}
	}
	return {
		added: added.join("\n"),
		removed: removed.join("\n")
	};
}
// src/drivers/delivery/outbox.ts
const HOLDS_SECRET = "The work holds a secret, so none of it was pushed. It must be taken out of the files, and of any commit that has it.";
const REFUSED = "The push was refused, so the work is only where the agent ran.";
const PUSH_TRIES = 3;
/** The only way by which a delivery's commits leave the machine: each is scanned for secrets first. */
var Outbox = class Outbox {
	remotes;
	#tree;
	#branches;
	#secrets;
	#scanned = /* @__PURE__ */ new Set();
	/** `branches` are the patterns to fetch. */
	static async open(tree, branches, secrets) {
		return new Outbox(tree, branches, secrets, await fetchOrStop(tree, branches));
	}
	constructor(tree, branches, secrets, remotes) {
		this.#tree = tree;
		this.#branches = branches;
		this.#secrets = secrets;
		this.remotes = remotes;
	}
	/** Whether the remote has the commit, on whichever branch. */
	async isPushed(commit) {
		return (await outgoing(this.#tree, this.remotes, commit)).length === 0;
	}
	/** Stops at a secret in `tip` or in an unpushed commit before it. `name` is what the message calls `tip`. */
	async scan(tip, name) {
		for (const commit of await outgoing(this.#tree, this.remotes, tip)) {
			if (this.#scanned.has(commit)) continue;
			await refuseSecretsIn(this.#tree, commit, this.#secrets, commit === tip ? name : void 0).catch((error) => {
				const { code, message } = asUserError(error);
				throw code === "bad-input" ? new Stop({
					text: HOLDS_SECRET,
					output: message
				}) : error;
			});
			this.#scanned.add(commit);
		}
	}
	/**
	* Moves the remote's branch to `tip`. If others have pushed, and `mayMerge` says that the working tree is clean and at
	* `tip`, their commits are merged first. False if that cannot be done without an agent.
	*/
	async advance(branch, tip, mayMerge) {
		for (let tries = 1, head = tip;; tries++) {
			const pushed = this.remotes.target.heads.get(branch);
			if (pushed && !await contains(this.#tree, head, pushed)) {
				if (!mayMerge || !await takeInPushed(this.#tree, pushed, branch)) return false;
				head = await commitOf(this.#tree, "HEAD");
			}
			const output = await this.#push(branch, head);
			if (output === null) return this.#dropUnfinished(branch, head).then(() => true);
			this.remotes = await fetchOrStop(this.#tree, this.#branches);
			if (this.remotes.target.heads.get(branch) === pushed || tries === PUSH_TRIES) throw new Stop({
				text: REFUSED,
				output
			});
		}
	}
	/** Pushes work that cannot go on `branch` to where the next agent's worktree finds it, and gives that branch. */
	async setAside(branch, tip) {
		const there = this.remotes.target.heads.get(unfinishedBranch(branch));
		if (there && !await contains(this.#tree, tip, there)) return this.save(branch, tip);
		return this.#pushOrStop(unfinishedBranch(branch), tip);
	}
	/** Pushes a commit to a branch of its own, which no worktree takes in by itself, and gives that branch. */
	save(branch, commit) {
		return this.#pushOrStop(`${unfinishedBranch(branch)}-${commit.slice(0, 7)}`, commit);
	}
	async #pushOrStop(branch, commit) {
		const output = await this.#push(branch, commit);
		if (output !== null) throw new Stop({
			text: REFUSED,
			output
		});
		return branch;
	}
	async #push(branch, commit) {
		if (this.remotes.target.heads.get(branch) === commit) return null;
		await this.scan(commit);
		return push(this.#tree, this.remotes.target, commit, branch);
	}
	async #dropUnfinished(branch, tip) {
		const aside = this.remotes.target.heads.get(unfinishedBranch(branch));
		if (aside && await contains(this.#tree, tip, aside)) await deleteBranch(this.#tree, this.remotes.target, unfinishedBranch(branch));
	}
};
async function fetchOrStop(tree, branches) {
	const remotes = await fetchRemotes(tree, branches);
	if (!remotes) throw new Stop({ text: "The clone has no remote, so nothing was pushed." });
	const output = remotes.target.failure ?? remotes.source.failure;
	if (output === null) return remotes;
	throw new Stop({
		text: "The git remote is out of reach, so nothing was pushed.",
		output,
		passing: true
	});
}
// src/drivers/delivery/pull-request.ts
/** A task's title as a subject line. A commit's subject has no code spans, so nothing live may stay in it. */
function inertTitle(title, task) {
	return oneLine$1(title ?? "", 200).replace(/(?<![\p{L}\p{N}])@(?=\w)/gu, "＠").replace(/(?:#|\bgh-|\/(?:issues|pull|discussions)\/)(?=\d)/gi, " no. ").replace(/\[((?:skip|no) ci|(?:ci|actions) skip|skip actions)\]/gi, "($1)").replace(/ +/g, " ").trim() || `Work on issue ${task}`;
}
/** `known` is the branch's open pull request, if there is one. A draft may become ready, but never the other way. */
async function offerPull(session, offer, known) {
	const pull = known ?? await openPull(session, offer);
	const closing = new RegExp(String.raw`\b${CLOSES}:? +(?:[\w.-]+/[\w.-]+#|#|\S+/issues/)${offer.task}\b`, "i");
	const change = (body) => closing.test(body) ? body : `Closes #${offer.task}\n\n${body}`.trimEnd();
	if (change(pull.body) !== pull.body) await rewriteText(session, session.rest.itemText(pull, "body"), {
		name: `the body of #${pull.number}`,
		change
	});
	const base = offer.isStacked ? offer.base : pull.pull.base;
	if (base !== pull.pull.base) await session.rest.setBase(pull, offer.base);
	const draft = pull.pull.draft && !offer.ready;
	if (draft !== pull.pull.draft) await session.rest.markReady(pull);
	return {
		...pull,
		pull: {
			...pull.pull,
			base,
			draft
		}
	};
}
const LISTING_PAUSES = [
	1,
	3,
	6
].map((seconds) => seconds * SECOND);
/** GitHub refuses a second pull request for a branch, so a try whose reply was lost does no harm. */
async function openPull(session, { task, agent, title, branch, owner, base, ready }) {
	const home = {
		repo: locate(session.context).repo,
		private: true
	};
	const wanted = {
		title,
		body: `Closes #${task}\n\nreadyq opened this for the agent ${echo(agent)}. The issue's comments have the record of the work.`,
		head: owner ? `${owner}:${branch}` : branch,
		base,
		draft: !ready
	};
	for (let tries = 0;; tries++) {
		try {
			return await session.rest.postPull(home, wanted);
		} catch (error) {
			if (isFailure(error, "forbidden")) throw new UserError(error.code, error.trouble, { advice: MAY_NOT_OPEN });
			if (!(isFailure(error, "transient") || /already exists/.test(asUserError(error).message)) || tries === LISTING_PAUSES.length) throw error;
		}
		await session.sleep(LISTING_PAUSES[tries]);
		const listed = (await session.rest.pullsFrom(home, branch, owner)).find(({ status }) => status === "open");
		if (listed) return listed;
	}
}
const MAY_NOT_OPEN = "The token needs write access to pull requests. A workflow's token also needs the repository's setting that lets Actions create them.";
/** If it cannot be turned on, a notice says why. The work is delivered either way. */
async function turnOnAutoMerge(session, pull, defaultBranch, stacks) {
	const { base } = pull.pull;
	const stayOff = (why) => session.notice(`Auto-merge is not on for #${pull.number}. ${why}`);
	if (base !== defaultBranch) return stayOff(`It would merge into ${base}, which is not the default branch.`);
	try {
		await session.rest.enableAutoMerge(pull, stacks ? "MERGE" : "SQUASH");
	} catch (error) {
		if (isFailure(error, "transient", "limited")) throw error;
		const { message } = asUserError(error);
		stayOff(AUTO_MERGE_REMEDIES.find(([refusal]) => refusal.test(message))?.[1] ?? message);
	}
}
const AUTO_MERGE_REMEDIES = [[/(?:clean|unstable) status/i, "No required check or review is pending, and readyq merges nothing itself. Require one for the default branch."], [/not allowed for this repo/i, "Allow auto-merge in the repository's settings."]];
// src/drivers/delivery/target.ts
/** Stops the delivery if the task is somebody else's by now. */
function readOwnTask(context, kept) {
	return withTaskSession(context, (session) => readIn(session, kept), "work");
}
async function readIn(session, { task, agent }) {
	const { thread, queue, verdict } = await readTaskAndThread(session, task);
	const { how } = claimStatus({
		queue,
		verdict
	}, thread.ledger, agent);
	const turns = thread.ledger.turns.filter(({ ending }) => ending?.how !== "withdrawn");
	const own = turns.findLast((turn) => turn.claim?.agent === agent);
	const [claim, isFollowed] = [own?.claim, own !== turns.at(-1)];
	if (how === "lost" || !claim || isFollowed && own.ending?.how !== "handed-off") throw new Stop({ text: "The claim is no longer this agent's, so nothing was pushed. The work is where the agent ran." });
	const { item } = verdict.facts;
	const { secrets } = session.rest;
	const goesOn = how === "holding" && verdict.state !== "blocked";
	const hasLostBase = verdict.state === "blocked" && claim.base !== void 0;
	const offers = how === "finished" ? "update" : goesOn ? "ready" : "draft";
	const closers = queue.closers(verdict.id).map(({ id }) => queue.facts(id).item);
	return {
		number: item.number,
		title: secrets.mask(inertTitle(titleOf(queue, verdict.id), item.number)),
		start: startOf(queue, verdict),
		allows: isFollowed ? "save" : verdict.state === "closed" || hasLostBase ? "push" : offers,
		claimedAt: claim.at,
		pulls: closers.flatMap((one) => one.pull?.fork === false && turnBehind(one, item, thread.ledger) ? one.pull : []),
		isForeign: ({ id }) => queue.closes(id).length > 0 && !queue.closes(id).includes(verdict.id),
		stacks: queue.snapshot.settings.pullRequests.stack > 0,
		secrets
	};
}
/**
* The work goes on the branch that the agent was `given`, unless it already has a pull request from another: the one
* under rework, or one that an agent has opened. Any other branch that the agent has moved to may be somebody else's.
*/
async function chooseTarget(context, { start, pulls, claimedAt, isForeign }, remotes, { given, current }) {
	const offered = start.isRework ? [start.branch] : [];
	for (const { branch, head } of pulls) if (await contains(context, "HEAD", head)) offered.push(branch);
	const movedTo = current !== null && remotes.target.heads.has(current) ? [current] : [];
	for (const branch of /* @__PURE__ */ new Set([
		...offered,
		...movedTo,
		given,
		start.own
	])) {
		if (isShared(branch, start, remotes)) continue;
		const last = await pullFrom(context, remotes, branch);
		const pull = (last?.closedAt ?? 1e400) >= claimedAt ? last : void 0;
		if (pull && isForeign(pull) && branch !== start.own) continue;
		if ([
			...offered,
			given,
			start.own
		].includes(branch) || pull && pull.createdAt >= claimedAt) return {
			branch,
			pull
		};
	}
	throw new Stop({ text: `${start.own} is a branch that readyq never pushes to, so nothing was pushed.` });
}
/** Whether finished work may be up for review. */
function mayBeReady({ allows, start }, pull) {
	if (start.isRework && pull?.pull.draft) return false;
	return allows === "ready" || allows === "update" && pull !== void 0;
}
// src/drivers/delivery/deliver.ts
/** What a handoff says of a delivery. Nothing else tells a person of work that was set aside. */
function deliveryInWords({ pushed, problem }) {
	return [problem, pushed?.endsWith(unfinishedBranch("")) && !problem?.includes(pushed) && `The unfinished work is on the branch ${pushed}.`].filter(Boolean).join(" ") || null;
}
/** `context.cwd` is the working tree. Whatever is not pushed stays there, and the result says why. */
async function deliver(context, request) {
	const progress = { problems: [] };
	const { problems } = progress;
	const note = (error) => void problems.push(problemOf(error));
	const secrets = new Secrets(context.env, context.token);
	const tree = await takeOver(context).catch(note);
	if (tree) {
		await pushAndOffer(context, request, tree, progress).catch(note);
		await noteProblems(tree, inFull(problems, secrets)).catch(note);
	}
	if (problems.length > 0) context.notice?.(`${request.task} is not delivered in full. ${inFull(problems, secrets)}`);
	const { pushed = null, pull } = progress;
	return {
		pushed,
		pull: pull ? {
			number: pull.number,
			url: pull.url,
			draft: pull.pull.draft
		} : null,
		problem: problems.map(({ text }) => text).join(" ") || null,
		passing: problems.some(({ passing }) => passing)
	};
}
async function pushAndOffer(context, request, tree, progress) {
	const { problems } = progress;
	const task = await readOwnTask(context, request);
	const { start, number, title } = task;
	const [given, current] = [request.branch, await currentBranch(tree)];
	const others = [
		given,
		current,
		start.isRework ? start.branch : null,
		...task.pulls.map((pull) => pull.branch)
	];
	const outbox = await Outbox.open(tree, branchesToFetch(start, ...others), task.secrets);
	const base = baseOf(start, outbox.remotes);
	if (!base) throw new Stop({ text: "The remote has no default branch, so nothing was pushed." });
	const { branch, pull } = await chooseTarget(context, task, outbox.remotes, {
		given,
		current
	});
	const { tip, strays, isClean, problem } = await gather({
		tree,
		given,
		branch,
		message: request.finished ? title : `Unfinished: ${title}`,
		fleeting: context.fleeting ?? false,
		scan: (commit, name) => outbox.scan(commit, name)
	});
	if (problem) problems.push(problem);
	const hasChanges = await changesFiles(tree, base.commit, tip) && !await isOnFormerBase(tree, start, outbox.remotes, tip);
	const hasWork = hasChanges || !await outbox.isPushed(tip);
	if (!hasWork && strays.length === 0) return;
	const marked = await markedFiles(tree, base.commit, tip);
	if (marked.length > 0) problems.push({
		text: "Conflict markers are left.",
		output: `They are in ${listed(marked, String)}.`
	});
	for (const commit of [tip, ...strays]) await outbox.scan(commit);
	const latest = await readOwnTask(context, request);
	for (const stray of strays) problems.push({ text: `That work is on the branch ${await outbox.save(branch, stray)}.` });
	if (!hasWork) return;
	if (latest.allows === "save") {
		if (await outbox.isPushed(tip)) return;
		progress.pushed = await outbox.save(branch, tip);
		throw new Stop({ text: `Another agent took the task after the handoff, so this work is on ${progress.pushed}.` });
	}
	const ready = request.finished && problems.length === 0 && mayBeReady(latest, pull);
	if (pull?.status === "open") progress.pull = pull;
	if (pull && (pull.status !== "open" || !pull.pull.draft && !ready)) return pushBeside(tree, outbox, {
		branch,
		pull
	}, tip, progress);
	if (!await outbox.advance(branch, tip, isClean)) {
		progress.pushed = await outbox.setAside(branch, tip);
		throw new Stop({ text: `Somebody else's commits on ${branch} need merging with this work, which is on ${progress.pushed}.` });
	}
	progress.pushed = branch;
	if (latest.allows === "push" || !hasChanges) return;
	const { defaultBranch } = outbox.remotes.source;
	const owner = await forkOwner(tree, outbox.remotes);
	const offer = {
		task: number,
		agent: request.agent,
		title,
		branch,
		owner,
		base: base.name,
		isStacked: base.name !== defaultBranch,
		ready
	};
	await withTaskSession(context, async (session) => {
		progress.pull = await offerPull(session, offer, pull);
		if (request.autoMerge && ready && !start.isRework) await turnOnAutoMerge(session, progress.pull, defaultBranch, task.stacks);
	}, "work");
}
/** For work that must not go on its pull request's branch. */
async function pushBeside(tree, outbox, { branch, pull }, tip, progress) {
	const isThere = await contains(tree, outbox.remotes.target.heads.get(branch) ?? pull.pull.head, tip);
	progress.pushed = isThere ? branch : await outbox.setAside(branch, tip);
	if (!isThere && pull.status !== "open") progress.problems.push({ text: `Pull request #${pull.number} was closed, so the later work is on the branch ${progress.pushed}.` });
}
// src/drivers/run/outage.ts
const FIRST_PAUSE = 15 * SECOND;
const LONGEST_PAUSE = 5 * MINUTE;
/** Whether the same request may well succeed later. */
function isPassing(error) {
	return error instanceof UserError && (error.code === "github-failed" || error.code === "rate-limited") && !isFailure(error, "refused");
}
/** The tries that follow one failure of GitHub, at growing intervals. */
var Outage = class {
	#clock;
	#givesUpAt;
	#tries = 0;
	/** `patience` is in milliseconds. */
	constructor(clock, patience) {
		this.#clock = clock;
		this.#givesUpAt = clock.now() + patience;
	}
	/** How long to wait before the next try. Null if there is to be none. */
	nextPause() {
		return this.#clock.now() < this.#givesUpAt ? Math.min(FIRST_PAUSE * 2 ** this.#tries++, LONGEST_PAUSE) : null;
	}
};
// src/drivers/run/leave.ts
/** `open` must have its `work` and `end`. `task` is as it was last seen. */
async function leave(leaving, open, task) {
	const { agent } = open.note;
	const [work, end] = [open.note.work, open.note.end];
	const { code, signal, stopped, seconds, usage, session } = end;
	const context = {
		...leaving.context,
		cwd: work.cwd
	};
	const name = `#${task.number}`;
	const delivery = open.note.delivery ?? await deliverWork(leaving, name, agent, work, end);
	if (delivery && !delivery.passing) open.add({ delivery });
	const isUndelivered = end.exit === "success" && Boolean(delivery?.problem);
	const exit = !isUndelivered ? end.exit : delivery.passing ? "interrupted" : "error";
	const left = await throughOutage(leaving, () => endAttempt(context, {
		task: name,
		agent,
		exit,
		text: (ending) => [handoffText(end, ending), delivery && deliveryInWords(delivery)].filter(Boolean).join(" "),
		baseline: work.baseline,
		expectsPull: work.delivers && !delivery?.problem ? delivery?.pull?.draft === false : code === 0,
		spent: {
			client: work.client ?? void 0,
			seconds: seconds ?? void 0,
			...usage,
			cost: usage?.cost ?? void 0
		}
	})).catch((thrown) => {
		const error = asUserError(thrown);
		if (error.code === "not-found") return {
			ending: "lost",
			outcome: "ended",
			task
		};
		context.notice(`No handoff could be posted on ${name}. ${UNENDED} ${error.message}`);
		return {
			ending: attemptEnding({
				claimEnd: stopped === "lost" || stopped === "held" ? { how: stopped } : null,
				exit,
				changed: true
			}),
			outcome: "unknown",
			task
		};
	});
	if (left.outcome !== "unknown") open.close();
	const removed = work.isWorktree && left.ending === "finished" ? await removeWorktree(leaving.context, work.cwd) : null;
	if (removed) {
		forgetAgentProcess(work.cwd);
		unseal(work.cwd);
		rmSync(setUpMarkOf(work.cwd), { force: true });
	}
	const isFruitless = work.delivers !== null && exit === "success" && !delivery?.pushed && left.task.state === "ready";
	const wentWrong = isUndelivered || isFruitless || exit === "error" || exit === "broken";
	return {
		...left,
		agent,
		client: work.client,
		exitCode: code,
		signal,
		stopped,
		limited: exit === "limit",
		failed: isFailed(left.ending) || left.ending === "handed-off" && wentWrong,
		seconds,
		usage,
		session,
		pullRequest: delivery?.pull ?? null,
		log: work.log,
		worktree: work.isWorktree && !removed ? work.cwd : null,
		savedFiles: removed?.savedIn ?? null
	};
}
const UNENDED = "Its claim is left to lapse, unless another run on this machine ends it first.";
/** For a claim under which no work began. A release leaves the last handoff standing, and spends no attempt. */
async function giveBack(leaving, open) {
	const { agent, claim } = open.note;
	const task = `#${claim.task}`;
	try {
		const text = () => "The run gave the task back before any work began.";
		await throughOutage(leaving, () => endAttempt(leaving.context, {
			task,
			agent,
			exit: "broken",
			text,
			spent: {}
		}));
	} catch (error) {
		const { code, message } = asUserError(error);
		if (code !== "not-your-claim" && code !== "not-found") return leaving.context.notice(`${task} could not be released. ${UNENDED} ${message}`);
	}
	open.close();
}
/** A remote that stays out of reach while GitHub answers has more likely refused the credentials. */
const GIT_TRIES = 6;
async function deliverWork(leaving, task, agent, { cwd, branch, delivers }, { exit, changed, usage }) {
	const context = {
		...leaving.context,
		cwd
	};
	if (!delivers || branch === null || !existsSync(cwd)) return null;
	const finished = exit === "success" && (changed || (usage?.outputTokens ?? 0) > 0);
	const checkout = changed ? void 0 : readCheckout(context.env, cwd);
	if (!changed && !checkout?.unpushedCommits && !(finished && checkout?.pushed)) return null;
	const request = {
		task,
		agent,
		branch,
		finished,
		autoMerge: delivers.autoMerge && changed
	};
	let delivery;
	let triesLeft = GIT_TRIES;
	await throughOutage(leaving, async () => {
		if (delivery) await renewKept(context, {
			task,
			agent
		});
		delivery = await deliver(context, request);
		if (delivery.passing && --triesLeft > 0) throw new UserError("github-failed", delivery.problem);
	}).catch(asUserError);
	return delivery ?? null;
}
async function throughOutage({ context, interrupts, patience }, step) {
	const outage = new Outage(context.clock, patience());
	for (;;) try {
		return await step();
	} catch (error) {
		const pause = isPassing(error) && !interrupts.first ? outage.nextPause() : null;
		if (pause === null) throw error;
		await context.clock.sleep(pause, interrupts.signal);
	}
}
/** The run that started the command was killed, so nobody saw how it ended. */
const wasKilled = ({ code, signal }) => code === null && signal === null;
/** The handoff's text. It names neither the command nor its output, either of which may hold a secret. */
function handoffText(end, ending) {
	const { code, stopped, exit, changed } = end;
	const status = statusOf(end);
	if (wasKilled(end)) return "The run was killed, and the next one on its machine ended this attempt.";
	if (stopped === "held") return `The task was put on hold, so readyq stopped the agent's command, which ${status}.`;
	if (stopped === "interrupted") return `The run was interrupted, and its command ${status}.`;
	if (ending === "held") return `The task was put on hold, and the agent's command ${status}.`;
	if (ending === "limited") return `The agent's client reached a rate or billing limit, and its command ${status}.`;
	if (ending === "timed-out") return "The agent's command took longer than the run allows, so readyq stopped it.";
	if (exit === "broken") return `The agent's command ${status} before it could begin work, so no attempt is counted.`;
	if (ending === "failed" && code === 0 && !changed) return `The agent's command ${status}, having changed and recorded nothing.`;
	return `The agent's command ${status}, with the task neither closed nor in review.`;
}
/** `brief` is for a run of many attempts, which names only the files that someone may need. */
function describeAttempt(run, end, brief) {
	const { exit, complaint } = end;
	const { task, outcome, exitCode, signal, ending, worktree, savedFiles, pullRequest, failed, log } = run;
	const how = exit === "broken" ? "given back, with no attempt counted" : "handed off";
	const counted = isFailed(ending) ? " as a failed attempt" : "";
	const fate = {
		finished: task.state === "closed" ? "is closed" : "is in review",
		"handed-off": `is ${how}${counted}, and is now ${STATE[task.state].words}`,
		ended: ending === "asked" ? "has a question, and waits for the answer" : ending === "lost" ? "is no longer this run's" : "needed no handoff, as its claim had ended",
		unknown: "could not be handed off"
	}[outcome];
	const cause = {
		limit: "reached a limit, and ",
		timeout: "took longer than --timeout, and "
	}[exit] ?? "";
	const hasStatus = !wasKilled(end) && !(brief && exitCode === 0 && !failed);
	return [
		`#${task.number} ${fate}.`,
		hasStatus && `The command ${cause}${statusOf({
			code: exitCode,
			signal
		})}.`,
		failed && complaint && `It said: "${complaint.replace(/\s+/g, " ").slice(0, 300)}".`,
		pullRequest && `${pullRequest.draft ? "Draft" : "Pull request"}: ${pullRequest.url}`,
		failed && log && `Log: ${log}`,
		worktree && !brief && `Its worktree is kept: ${worktree}`,
		savedFiles && `Its worktree is removed, and the files that git ignores are kept in ${savedFiles}`
	].filter(Boolean).join(" ");
}
// src/drivers/run/change-detector.ts
const MOST_REPLIES = 500;
/** Tells whether the repository may have changed. Its requests are conditional, so they cost no quota while it has not. */
var ChangeDetector = class {
	#context;
	#replies = /* @__PURE__ */ new Map();
	#activity;
	#checks = /* @__PURE__ */ new Map();
	constructor(context) {
		this.#context = {
			...context,
			replies: this.#replies
		};
	}
	/** Checks move no timestamp, so those of `heads` are asked for one by one. */
	seesChange(heads) {
		if (this.#replies.size > MOST_REPLIES) this.#replies.clear();
		return withEngine(this.#context, async ({ github: { rest } }) => {
			const activity = await rest.activity();
			const checks = /* @__PURE__ */ new Map();
			for (const head of heads) checks.set(head, (await rest.checks(head)).checks);
			const isChanged = [...checks].some(([head, word]) => (word === "passing" || word === "failing") && word !== this.#checks.get(head)) || activity !== this.#activity;
			[this.#activity, this.#checks] = [activity, checks];
			return isChanged;
		}, { partial: true });
	}
};
// src/drivers/run/outlook.ts
/** A pull request that has not changed for this long waits for a person, and work on its files goes ahead. */
const MERGE_TIME = 30 * MINUTE;
/** Checks that have not ended by then are left to the next full look. */
const CHECKS_TIME = 2 * HOUR;
const MOST_WATCHED = 20;
const UNKNOWN = {
	hasWork: null,
	waits: [],
	isSettling: false,
	changesIn: 1e400,
	heads: []
};
/** `rivals` are the tasks under way that share its files. A run that waits lets their pull requests merge first. */
function passForOverlap(queue, id, rivals, waits) {
	const others = rivals.map((rival) => queue.verdict(rival));
	if (others.some(liveClaim)) return {
		why: "overlap",
		lasts: 1e400
	};
	if (!waits || STATE[queue.verdict(id).state].delivered) return null;
	const below = new Set(queue.blockers(id).map((blocker) => blocker.id));
	const pulls = others.filter((rival) => STATE[rival.state].delivered && !below.has(rival.id)).flatMap((rival) => pullsOf(queue, rival));
	const lasts = Math.max(0, ...pulls.map(({ updatedAt }) => updatedAt + MERGE_TIME - queue.snapshot.now));
	return lasts > 0 ? {
		why: "overlap",
		lasts
	} : null;
}
/** `open` are the open tasks in scope, and `own` the tasks that this run's agents have. */
function outlookOf(queue, open, passes, own) {
	const { now } = queue.snapshot;
	const reviewsAreFull = areReviewsFull(queue);
	const waiting = /* @__PURE__ */ new Map();
	for (const verdict of open) {
		const wait = own.has(verdict.id) ? null : waitOf(verdict, queue, passes.get(verdict.id), reviewsAreFull);
		if (wait) append(waiting, wait, verdict);
	}
	const name = ({ facts }) => `#${facts.item.number}`;
	const spans = [...[queue.changesAt ?? 1e400, ...open.map((one) => restsUntil(one, queue) ?? 1e400)].map((time) => time - now), ...Array.from(passes.values(), ({ lasts }) => lasts)];
	return {
		hasWork: open.length > 0,
		waits: WAITS.flatMap((wait) => waiting.has(wait) ? `${wait} (${series(waiting.get(wait), name)})` : []),
		isSettling: waiting.has("new tasks to settle"),
		changesIn: spans.reduce((soonest, span) => Math.min(soonest, span)),
		heads: open.filter(({ state }) => STATE[state].delivered).flatMap((verdict) => pullsOf(queue, verdict)).filter((pull) => pull.updatedAt > now - CHECKS_TIME && ["pending", "none"].includes(standingOf(pull)?.checks ?? "")).sort((a, b) => b.updatedAt - a.updatedAt).slice(0, MOST_WATCHED).map(({ pull }) => pull.head)
	};
}
/** Each follows "Waiting for". */
const WAITS = [
	"merges",
	"answers",
	"a person",
	"cool-downs",
	"new tasks to settle",
	"work on the same files",
	"fewer open reviews",
	"other agents",
	"holds",
	"blockers"
];
/** Null if it can be taken. */
function waitOf(verdict, queue, pass, reviewsAreFull) {
	const { id, state, settling, facts } = verdict;
	if (STATE[state].claimable) {
		const withheld = whyWithheld(verdict, queue, reviewsAreFull);
		if (withheld) return withheld === "review-limit" ? "fewer open reviews" : "a person";
		if (restsUntil(verdict, queue) !== null) return "cool-downs";
		if (!pass) return null;
		return pass.why === "overlap" ? "work on the same files" : pass.lasts === 1e400 ? "a person" : "cool-downs";
	}
	if (settling) return "new tasks to settle";
	if (facts.work.question?.isOpen) return "answers";
	if (facts.work.exhausted || facts.rework?.stuck || state === "triage") return "a person";
	if (STATE[state].begun) return STATE[state].delivered && !liveClaim(verdict) ? "merges" : "other agents";
	return queue.isHeld(id) || state === "held" ? "holds" : "blockers";
}
function pullsOf(queue, { id }) {
	return queue.closers(id).flatMap((closer) => closer.counts ? queue.facts(closer.id).item : []);
}
// src/drivers/run/recover.ts
/** A claim that was on its way to GitHub is listed within this time, and was made within it of its note. */
const CLAIM_TIME = 2 * MINUTE;
function killedEnd({ log, readAs, startedAt }) {
	const said = log === null ? null : readLog(log, CLIENTS.find(({ name }) => name === readAs) ?? null);
	return {
		code: null,
		signal: null,
		stopped: "interrupted",
		exit: "interrupted",
		changed: true,
		seconds: said && Math.max(0, Math.round((said.endedAt - startedAt) / 1e3)),
		usage: said?.usage ?? null,
		session: said?.session ?? null,
		resetsAt: null,
		complaint: null
	};
}
/** Takes out of `strays` each that is dealt with. One whose claim may still show stays. `kept` are the claims at work. */
async function recover(launch, leaving, strays, kept) {
	const { context, grace, tell } = launch;
	await Promise.all(Array.from(strays, ({ note }) => stopAgentProcess(note.agentProcess, note.work?.cwd ?? "its worktree", grace, tell)));
	for (const open of strays) {
		const found = await withTaskSession(context, (session) => claimedTask(session, open.note, kept), "work");
		if (!found && !open.note.claim && context.clock.now() < open.note.notedAt + CLAIM_TIME) continue;
		strays.delete(open);
		if (!found) open.close();
		else if (open.note.work) {
			open.add({ end: open.note.end ?? killedEnd(open.note.work) });
			tell(`An earlier run was cut off. ${describeAttempt(await leave(leaving, open, found.task), open.note.end, true)}`);
		} else {
			open.add({ claim: {
				task: found.task.number,
				id: found.claim
			} });
			await giveBack(leaving, open);
		}
	}
}
/** Null if the noted claim was never made, or another has followed it. */
async function claimedTask(session, note, kept) {
	const { agent, claim, notedAt } = note;
	if (claim) {
		const view = await session.readTask(`#${claim.task}`).catch((error) => {
			if (!(error instanceof UserError) || error.code !== "not-found") throw error;
		});
		return view?.verdict.facts.work.ledger.turns.at(-1)?.id === claim.id ? {
			task: taskOf(view),
			claim: claim.id
		} : null;
	}
	session.widen();
	const queue = await session.wholeQueue();
	const ahead = session.rest.now() - session.context.clock.now();
	const verdict = queue?.verdicts.find((one) => {
		const live = liveClaim(one);
		return live?.agent === agent && !kept.includes(live.id) && Math.abs(live.since - ahead - notedAt) < CLAIM_TIME;
	});
	return verdict ? {
		task: taskOf({
			verdict,
			queue
		}),
		claim: liveClaim(verdict).id
	} : null;
}
// src/drivers/run/result.ts
function totalsOf(runs, underWay) {
	const usages = [...runs.map(({ usage }) => usage), ...underWay].flatMap((usage) => usage ?? []);
	const count = (ending) => runs.filter((run) => run.ending === ending).length;
	return {
		finished: count("finished"),
		failed: runs.filter(({ failed }) => failed).length,
		limited: count("limited"),
		asked: count("asked"),
		tokens: usages.reduce((sum, { inputTokens, outputTokens }) => sum + inputTokens + outputTokens, 0),
		cost: usages.reduce((sum, { cost }) => sum + Math.round((cost ?? 0) * 1e6), 0) / 1e6
	};
}
/** The command's own status is not passed on, since its 2 or 3 would read as readyq's. */
function exitCodeOf(ended, runs, delivers) {
	if (ended === "done") {
		const last = runs.at(-1);
		if (!last || last.ending === "lost" || last.stopped === "lost" || last.stopped === "held") return 3;
		const isUndelivered = last.failed && delivers;
		return last.exitCode === 0 && last.stopped === null && last.outcome !== "unknown" && !isUndelivered ? 0 : 1;
	}
	const didNothing = runs.length > 0 && runs.every(({ ending }) => ending === "limited");
	if (ended === "failures" || ended === "limit" || didNothing) return 1;
	return [...new Map(runs.filter(({ limited }) => !limited).map((run) => [run.task.id, run])).values()].some(({ failed }) => failed) || runs.some(({ outcome }) => outcome === "unknown") ? 1 : 0;
}
// src/drivers/run/turns.ts
/** A client or a worktree that failed before any work is tried again after this long. */
const RETRY_PAUSE = MINUTE;
/** Each try posts two comments, so the pauses grow steeply. They never end, since the cause may be a vendor's outage. */
const RETRY_GROWTH = 4;
function turnOf({ ending, task }, isBroken) {
	if (isBroken) return "broken";
	if (isFailed(ending)) return "failed";
	if (task.state === "blocked") return "blocked";
	return ending === "handed-off" || ending === "lost" || task.state === "closed" ? "unfinished" : "passed";
}
/** Infinity is never. */
function nextTurnAt(turns, { waits, usable, claims }) {
	const last = turns.at(-1);
	if (!last || last.how === "passed") return 0;
	const count = (how) => turns.filter((turn) => turn.how === how).length;
	if (last.how === "broken" && last.runner !== null && untried(turns, usable).length > 0) return 0;
	if (!waits) return last.how === "blocked" && count("blocked") === 1 ? 0 : 1e400;
	if (last.how === "failed") return 0;
	if (last.how === "broken") return last.at + RETRY_PAUSE * RETRY_GROWTH ** (count("broken") - 1);
	if (count(last.how) >= Math.max(claims.attempts, 2)) return 1e400;
	return last.how === "blocked" ? last.at : last.at + Math.max(claims.coolDown, RETRY_PAUSE);
}
/** Those of the clients that have not failed at this task. */
function untried(turns, runners) {
	return runners.filter((name) => !turns.some(({ how, runner }) => runner === name && /failed|broken/.test(how)));
}
// src/drivers/run/supervisor.ts
/** A full look finds what moves no timestamp, such as a conflict after a push to the default branch. */
const FULL_LOOK_PAUSE = 20 * MINUTE;
/** How long a run that does not `--wait` bears with an outage of GitHub, and any run with another fault. */
const PATIENCE = 30 * MINUTE;
var Supervisor = class {
	#launch;
	#options;
	#leaving;
	#changeDetector;
	#budget;
	#health;
	#worktreeHealth;
	#jobs = /* @__PURE__ */ new Set();
	#strays = /* @__PURE__ */ new Set();
	#runs = [];
	#turns = /* @__PURE__ */ new Map();
	/** Every task that was claimed, for `--max-tasks`. */
	#taken = /* @__PURE__ */ new Set();
	#outlook = UNKNOWN;
	/** When the queue is next read, whatever the change detector sees. */
	#lookAt = 0;
	/** GitHub's lists trail, and it works conflicts out late, so a change is looked at twice. */
	#looksAgain = false;
	#hasReachedGitHub = false;
	/** Why the last look at the queue failed, while it is being tried again. */
	#trouble = null;
	/** What keeps the run from taking more. An error that is not the user's is thrown once the agents have ended. */
	#error = null;
	/** Why a task's worktree or command could not be started, while that stands. */
	#startErrors = /* @__PURE__ */ new Map();
	#nothingReady = "";
	#saidWaits = "";
	#alarm = new AbortController();
	constructor(launch, options) {
		const { context, interrupts, isUnattended } = launch;
		this.#launch = launch;
		this.#options = options;
		const patience = () => !isUnattended ? 0 : Math.max(PATIENCE, options.waits ? options.until - context.clock.now() : 0);
		this.#leaving = {
			context,
			interrupts,
			patience
		};
		this.#changeDetector = new ChangeDetector(context);
		this.#budget = new Budget(options.maxCost, options.runners, context.notice);
		this.#health = new Map(options.runners.map((runner) => [runner, new Health(options.waits)]));
		this.#worktreeHealth = new Health(options.waits);
		interrupts.signal.addEventListener("abort", () => this.#alarm.abort());
	}
	async run() {
		const { clock } = this.#launch.context;
		for (;;) {
			this.#alarm = new AbortController();
			const ended = this.#whyEnded();
			if (ended && this.#jobs.size === 0) return this.#result(ended);
			const hasRoom = !ended && this.#jobs.size < this.#options.jobs && this.#usable().length > 0;
			const pause = hasRoom ? await this.#tryToStart() : 1e400;
			if (pause === 0 || this.#alarm.signal.aborted) continue;
			if (this.#jobs.size === 0 && hasRoom && !this.#trouble && !this.#goesOnWaiting) return this.#result(this.#isAtMaxTasks ? "max-tasks" : "nothing-ready");
			if (!ended) this.#sayWaits();
			const now = clock.now();
			const ahead = [this.#options.until, ...this.#healths.map(({ rest }) => rest?.until ?? 0)].filter((at) => at > now);
			await clock.sleep(Math.min(pause, 10 * MINUTE, ...ahead.map((at) => at - now)), this.#alarm.signal);
			if (!hasRoom || ahead.some((at) => at <= clock.now())) this.#lookAt = 0;
		}
	}
	status(secrets) {
		return {
			agents: Array.from(this.#jobs, ({ taken, runner, since, stage, transcript }) => ({
				task: taken.task,
				client: runner.name,
				since,
				step: stage ?? secrets.mask(transcript?.soFar.step ?? "starting")
			})),
			jobs: this.#options.jobs,
			waits: this.#waits(),
			totals: this.#totals()
		};
	}
	get #healths() {
		return [...this.#health.values(), this.#worktreeHealth];
	}
	get #isAtMaxTasks() {
		return this.#taken.size >= this.#options.maxTasks;
	}
	get #waitsForWork() {
		return this.#options.waits && !this.#isAtMaxTasks;
	}
	get #goesOnWaiting() {
		const { hasWork, isSettling } = this.#outlook;
		return this.#waitsForWork ? hasWork !== false : isSettling && this.#options.loops && !this.#isAtMaxTasks;
	}
	#usable() {
		const now = this.#launch.context.clock.now();
		if (!this.#worktreeHealth.isUsable(now)) return [];
		return this.#options.runners.filter((runner) => this.#health.get(runner).isUsable(now));
	}
	#totals() {
		const underWay = Array.from(this.#jobs, ({ open, transcript }) => open.note.end?.usage ?? transcript?.soFar.usage);
		return totalsOf(this.#runs, underWay);
	}
	/** Why no task may be taken now. Agents that are at work go on. */
	#whyEnded() {
		const { loops, until } = this.#options;
		if (this.#launch.interrupts.first) return "interrupted";
		if (this.#error) return "error";
		if (!loops) return this.#taken.size > 0 && this.#taskToRetry() === void 0 ? "done" : null;
		if ([...this.#health.values()].every(({ isGivenUp }) => isGivenUp)) return "failures";
		if (this.#launch.context.clock.now() >= until) return "until";
		if (this.#budget.isSpent(this.#totals().cost)) return "max-cost";
		return this.#usable().length === 0 && !this.#waitsForWork ? "limit" : null;
	}
	/** A single run's task goes to the next client, if the last was limited or broken. */
	#taskToRetry() {
		const last = this.#runs.at(-1);
		const turns = (last && this.#turns.get(last.task.id)) ?? [];
		const wasCutShort = last?.ending === "limited" || turns.at(-1)?.how === "broken";
		const isLeft = this.#usable().some(({ name }) => !turns.some(({ runner }) => runner === name));
		return wasCutShort && isLeft && last?.outcome === "handed-off" ? String(last.task.number) : void 0;
	}
	/** Starts an agent if a task can be had. Gives how long to pause before the next try. */
	async #tryToStart() {
		const { context, tell } = this.#launch;
		const { poll } = this.#options;
		try {
			const isDue = context.clock.now() >= this.#lookAt || this.#trouble !== null;
			const isChanged = !isDue && await this.#changeDetector.seesChange(this.#outlook.heads);
			if (isDue || isChanged || this.#looksAgain) {
				this.#looksAgain = isChanged;
				await this.#look();
			}
			if (this.#trouble) tell(isPassing(this.#trouble.error) ? "GitHub answers again." : "The queue can be read again.");
			this.#trouble = null;
			return Math.max(0, Math.min(poll, this.#lookAt - context.clock.now()));
		} catch (error) {
			return this.#bearWith(explainStorage(error));
		}
	}
	/** Gives the pause before the next try. Broken settings, a full disk or a refusal may be over in minutes too. */
	#bearWith(error) {
		const { context, tell, isUnattended } = this.#launch;
		const isOutage = Boolean(isPassing(error));
		if (error instanceof UserError && this.#hasReachedGitHub && (isOutage || isUnattended && this.#options.loops)) {
			const known = this.#trouble && isPassing(this.#trouble.error) === isOutage ? this.#trouble.outage : null;
			const outage = known ?? new Outage(context.clock, isOutage ? this.#leaving.patience() : PATIENCE);
			const pause = outage.nextPause();
			const news = isOutage ? `GitHub has failed, and will be tried again. ${error.trouble}` : `No task can be taken, and the run ends unless that is mended within ${writeSpan(PATIENCE)}. ${error.message}`;
			if (pause !== null && !known) tell(news);
			this.#trouble = {
				error,
				outage
			};
			if (pause !== null) return pause;
		}
		this.#error = error;
		return 0;
	}
	async #look() {
		const { context, isUnattended } = this.#launch;
		const { loops, filter, force, notes, nameAgent } = this.#options;
		this.#lookAt = 1e400;
		for (const open of OpenAttempt.abandonedIn(notes)) this.#strays.add(open);
		const kept = Array.from(this.#jobs, ({ taken }) => taken.claim);
		await recover(this.#launch, this.#leaving, this.#strays, kept);
		if (this.#launch.interrupts.first) return void (this.#lookAt = 0);
		const agent = nameAgent(Array.from(this.#jobs, ({ open }) => open.note.agent));
		const open = new OpenAttempt(notes, {
			agent,
			notedAt: context.clock.now()
		});
		const again = loops ? void 0 : this.#taskToRetry();
		const wanted = again ? {
			task: again,
			filter: { label: [] }
		} : {
			task: this.#options.task,
			filter
		};
		const narrow = (offer, session) => this.#narrow(offer, session);
		const taken = await takeTask(context, {
			...wanted,
			agent,
			force,
			narrow,
			whole: loops && isUnattended
		}).catch((error) => this.#noteNoTask(error, open));
		this.#hasReachedGitHub = true;
		if (taken) this.#start(taken, open);
		const pause = taken ? 0 : Math.min(this.#outlook.changesIn + SECOND, this.#strays.size > 0 ? MINUTE : FULL_LOOK_PAUSE);
		this.#lookAt = Math.min(this.#lookAt, context.clock.now() + pause);
	}
	/** Throws again unless the error only says that a loop has nothing to take. */
	#noteNoTask(error, open) {
		const isUnderWay = this.#options.loops && this.#hasReachedGitHub;
		const { code, message } = error;
		const isFinished = isUnderWay && error instanceof Childless;
		const isIdle = isFinished || this.#options.loops && code === "nothing-ready";
		if (isPassing(error) || isUnderWay && !isIdle) this.#strays.add(open);
		else open.close();
		if (!isIdle) throw error;
		if (isFinished) this.#outlook = {
			...UNKNOWN,
			hasWork: false
		};
		this.#nothingReady = message;
	}
	/** The tasks on offer that this run may take now. */
	async #narrow(offer, session) {
		const { context, isUnattended } = this.#launch;
		const { queue } = offer;
		const own = new Set(Array.from(this.#jobs, ({ taken }) => taken.task.id));
		const ids = offer.ids.filter((id) => !own.has(id) && (!this.#isAtMaxTasks || this.#taken.has(id)));
		const { claims } = queue?.snapshot.settings ?? DEFAULT_SETTINGS;
		const prospects = {
			waits: this.#waitsForWork,
			usable: this.#usable().map(({ name }) => name),
			claims
		};
		const apart = queue && isUnattended && this.#options.loops ? (await keepApart({
			ids,
			queue
		}, session))(ids) : null;
		const passes = /* @__PURE__ */ new Map();
		for (const id of ids) {
			const lasts = nextTurnAt(this.#turns.get(id) ?? [], prospects) - context.clock.now();
			const overlap = apart && passForOverlap(queue, id, apart.rivals(id), prospects.waits);
			if (lasts > 0 || overlap) passes.set(id, lasts > 0 ? {
				why: "turn",
				lasts
			} : overlap);
		}
		if (queue && isUnattended) {
			const open = openTasksIn({
				queue,
				viewer: (await session.repoInfo()).viewer
			}, this.#options.filter);
			this.#outlook = outlookOf(queue, open, passes, own);
		} else {
			const mayBeOver = prospects.waits && offer.ids.length + own.size === 0;
			this.#outlook = {
				...UNKNOWN,
				hasWork: (mayBeOver ? await offer.hasOpenTasks?.() : null) ?? null
			};
		}
		return ids.filter((id) => !passes.has(id));
	}
	#start(taken, open) {
		const { id, number } = taken.task;
		const since = this.#launch.context.clock.now();
		open.add({ claim: {
			task: number,
			id: taken.claim
		} });
		const [turns, usable] = [this.#turns.get(id) ?? [], this.#usable()];
		const [fresh] = untried(turns, usable.map(({ name }) => name));
		const runner = usable.find(({ name }) => name === fresh) ?? usable[0] ?? this.#options.runners[0];
		const health = this.#health.get(runner);
		const job = {
			taken,
			runner,
			open,
			since,
			doubtsCommand: this.#options.areNamed || !health.hasWorked && turns.some(({ how }) => how !== "passed"),
			stage: "preparing",
			transcript: null
		};
		this.#taken.add(id);
		this.#outlook = {
			...this.#outlook,
			waits: []
		};
		this.#jobs.add(job);
		for (const one of [health, this.#worktreeHealth]) one.began(since);
		(usable.length > 0 ? this.#work(job) : giveBack(this.#leaving, open)).catch((error) => void (this.#error ??= explainStorage(error))).finally(() => {
			this.#jobs.delete(job);
			this.#lookAt = 0;
			this.#alarm.abort();
		});
	}
	async #work(job) {
		const { context, tell, isUnattended } = this.#launch;
		const { taken, runner, open, since } = job;
		const { id } = taken.task;
		const failure = await attempt(this.#launch, job).catch((error) => explainStorage(error));
		const { end } = open.note;
		job.stage = this.#launch.delivers ? "delivering" : "ending";
		if (!end) {
			if (failure) this.#noteFailedStart(job, failure);
			else append(this.#turns, id, {
				how: "unfinished",
				runner: null,
				at: context.clock.now()
			});
			return giveBack(this.#leaving, open);
		}
		this.#worktreeHealth.worked(since);
		this.#startErrors.delete(id);
		const health = this.#health.get(runner);
		if (end.exit === "limit") health.limited(end.resetsAt, since, context.clock.now());
		const run = await leave(this.#leaving, open, taken.task);
		const now = context.clock.now();
		this.#runs.push(run);
		append(this.#turns, id, {
			how: turnOf(run, run.failed && end.exit === "broken"),
			runner: runner.name,
			at: now
		});
		tell(describeAttempt(run, end, isUnattended));
		if (run.outcome !== "unknown" && isPassing(this.#trouble?.error)) this.#trouble = null;
		const isBusy = [...this.#jobs].some((other) => other !== job && other.runner === runner);
		if (run.failed) health.failed(id, since, now, isBusy);
		else if (!run.limited && run.ending !== "lost" && run.ending !== "held") health.worked(since);
		if (health.isGivenUp && this.#options.runners.length > 1) context.notice(`${runner.name} keeps failing, so it gets no more tasks in this run.`);
		if (end.exit === "success" && (run.usage?.cost ?? null) === null) this.#budget.gaveNoCost(runner);
	}
	#noteFailedStart({ taken: { task }, since }, failure) {
		const { context, tell, isUnattended } = this.#launch;
		const at = context.clock.now();
		append(this.#turns, task.id, {
			how: "broken",
			runner: null,
			at
		});
		this.#worktreeHealth.failed(task.id, since, at, this.#jobs.size > 1);
		if (!(failure instanceof UserError) || !isUnattended || !this.#options.loops || this.#worktreeHealth.isGivenUp) return void (this.#error ??= failure);
		this.#startErrors.set(task.id, failure);
		tell(`#${task.number} is given back, with no attempt counted. ${failure.message}`);
	}
	#waits() {
		if (this.#trouble) return [isPassing(this.#trouble.error) ? "GitHub to answer again" : "a fault to be mended"];
		const now = this.#launch.context.clock.now();
		const resting = (name, { rest, isGivenUp }) => {
			if (!rest || rest.until <= now || isGivenUp || rest.why === "trial") return [];
			return [`${name}${rest.why === "limit" ? "'s limit" : ", which keeps failing"} (next try at ${clockTime(rest.until, now)})`];
		};
		const rests = [...this.#health].flatMap(([{ name }, health]) => resting(name, health));
		const isIdle = this.#jobs.size < this.#options.jobs && this.#usable().length > 0 && !this.#whyEnded();
		return [
			...rests,
			...resting("the setup", this.#worktreeHealth),
			...isIdle ? this.#outlook.waits : []
		];
	}
	#sayWaits() {
		const waits = this.#trouble || !this.#launch.isUnattended ? "" : this.#waits().join("; ");
		if (waits !== "" && waits !== this.#saidWaits) this.#launch.tellWaits(`Waiting for ${waits}.`);
		this.#saidWaits = waits;
	}
	#result(ended) {
		const { interrupts, context } = this.#launch;
		const [runs, totals] = [this.#runs, this.#totals()];
		const error = this.#error ?? this.#trouble?.error ?? [...this.#startErrors.values()].at(-1);
		if (error && !(error instanceof UserError)) throw error;
		if (interrupts.first) return {
			runs,
			totals,
			ended: "interrupted",
			exitCode: exitCodeFor(interrupts.first)
		};
		if (error && runs.length === 0) throw error;
		if (error) return {
			runs,
			totals,
			ended: "error",
			error: error.toData(),
			exitCode: error.exitCode
		};
		if (ended === "nothing-ready" && runs.length === 0) context.notice(this.#nothingReady);
		const { waits } = this.#outlook;
		if (ended === "until" && runs.length === 0 && waits.length > 0) context.notice(`No task could be taken. The run waited for ${waits.join("; ")}.`);
		if (ended === "nothing-ready" && waits.length > 0) context.notice(`What is left waits for ${waits.join("; ")}. --wait goes on meanwhile.`);
		return {
			runs,
			totals,
			ended,
			exitCode: exitCodeOf(ended, runs, this.#launch.delivers !== null)
		};
	}
};
// src/drivers/run/launch.ts
const LOGS_KEPT_FOR = 30 * DAY;
function amount(expected, read, least, most = 1e400) {
	const fits = refine((text) => read(text) >= least && read(text) <= most, expected);
	return optional(pipe(string(expected).check(fits), transform(read)));
}
const whole = (text) => /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
const fields = {
	...takeFields,
	command: words,
	with: words,
	worktree: flag,
	loop: flag,
	wait: flag,
	pr: flag,
	autoMerge: flag,
	setup: optional(string("a command")),
	until: optional(string("a time")),
	jobs: amount("a whole number from 1 to 64", whole, 1, 64),
	maxTasks: amount("a whole number from 1 up", whole, 1),
	maxCost: amount("an amount of US dollars, such as 25 or 7.50", (text) => Number(text.replace(/^\$/, "")), 1e-6),
	poll: amount("a time with its unit, such as 30s or 5m, from 1s to 1h", readSpan, SECOND, HOUR),
	timeout: amount("a time with its unit, such as 45m or 2h, up to 7d, or 0 for none", readSpan, 0, 7 * DAY),
	grace: amount("a whole number from 0 up", whole, 0),
	/** Keeps standard output free for the caller. */
	divertOutput: flag
};
function launch(context, given, screen) {
	return operation(fields, (_, input) => run(context, input, screen)).untyped(context, given);
}
async function run(given, input, { follow, ...screen }) {
	const options = await runOptionsOf(given, input);
	const context = {
		...given,
		repo: void 0,
		env: pinnedEnv(given),
		notice: withoutRepeats(given.notice)
	};
	const { repo, mirrorPath } = locate(context);
	const folderFor = (kind) => join(stateDirOf(context), kind, basename(mirrorPath, ".sqlite"));
	const { jobs, setup, divertOutput, autoMerge } = input;
	const isUnattended = jobs !== void 0 || options.waits || options.areNamed;
	const delivers = input.pr || autoMerge || options.areNamed ? { autoMerge } : null;
	const worktrees = input.worktree || jobs !== void 0 || delivers !== null || setup !== void 0 ? worktreeHome(context, stateDirOf(context), repo) : null;
	const logs = folderFor("logs");
	if (existsSync(logs)) removeOlder(logs, Date.now() - LOGS_KEPT_FOR);
	const secrets = new Secrets(given.env, given.token);
	const tell = (text) => given.notice?.(secrets.mask(text));
	const [interrupts, watchdog] = [new Interrupts(context.notice, isUnattended), new Watchdog()];
	try {
		const supervisor = new Supervisor({
			...screen,
			context: isUnattended ? {
				...context,
				progress: void 0
			} : context,
			tell,
			worktrees,
			logs,
			setup,
			delivers,
			isUnattended,
			divertOutput,
			interrupts,
			watchdog,
			grace: (input.grace ?? 10) * SECOND,
			timeout: input.timeout ?? (isUnattended ? 72e5 : 0)
		}, {
			...options,
			notes: folderFor("runs")
		});
		if (options.until < 1e400) tell(`No task is taken after ${writeTime(options.until)}.`);
		if (isUnattended) tell(`Each attempt's output goes to a file in ${logs}`);
		if (isUnattended) follow(() => supervisor.status(secrets));
		return await supervisor.run();
	} finally {
		interrupts.close();
		watchdog.close();
	}
}
const LOOP_FLAGS = {
	loop: "--loop",
	jobs: "--jobs",
	wait: "--wait",
	until: "--until",
	maxTasks: "--max-tasks",
	maxCost: "--max-cost"
};
async function runOptionsOf(context, input) {
	const { task, force, command, label, project, assignee, parent, milestone, excludeLabel } = input;
	const areNamed = input.with.length > 0;
	if (areNamed === command.length > 0) throw new UserError("bad-usage", areNamed ? "Both --with and a command were given. Leave one out." : "No command was given. Put it after --, as in `readyq run -- claude {briefing}`, or name a client, as in --with claude.");
	const looping = Object.entries(LOOP_FLAGS).find(([name]) => input[name])?.[1];
	if (looping && task !== void 0) throw new UserError("bad-usage", `${looping} is for taking one task after another. Leave out the task, or ${looping}.`);
	const now = context.clock.now();
	const until = input.until === void 0 ? 1e400 : readTime(input.until, now, "until", "ahead");
	if (until <= now) throw new UserError("bad-usage", `--until is ${writeTime(until)}, which has passed. Give a later time.`);
	return {
		task,
		force,
		filter: {
			label,
			project,
			assignee,
			parent,
			milestone,
			excludeLabel
		},
		runners: areNamed ? await namedRunners(context, input.with) : [typedRunner(context, command)],
		areNamed,
		loops: looping !== void 0,
		waits: input.wait,
		jobs: input.jobs ?? 1,
		poll: input.poll ?? 3e4,
		until,
		maxTasks: input.maxTasks ?? 1e400,
		maxCost: input.maxCost ?? 1e400,
		nameAgent: agentNamer(context, input.agent, input.jobs ?? 1)
	};
}
/** Two agents under one name would both hold the same claim. So a name that an outer run has set does not count. */
function agentNamer(context, given, jobs) {
	const chosen = variable(context.env, "READYQ_AGENT") && !variable(context.env, "READYQ_BRIEFING_FILE");
	if (given === void 0 && !chosen) return () => `run-${randomBytes(4).toString("hex")}`;
	const { agent } = whoAmI(context, given);
	const names = jobs === 1 ? [agent] : Array.from({ length: jobs }, (_, at) => `${agent}-${at + 1}`);
	return (inUse) => names.find((name) => !inUse.includes(name));
}
/** Every renewal gives the queue's notices again, and they would land in the middle of the command's screen. */
function withoutRepeats(notice) {
	const said = /* @__PURE__ */ new Set();
	return (text) => {
		if (!said.has(String(text))) notice?.(text);
		said.add(String(text));
	};
}
/** The environment in which any readyq command, from any folder, means this queue and this mirror. */
function pinnedEnv(context) {
	const { repo, host, apiUrl } = locate(context);
	const named = variable(context.env, "GITHUB_REPOSITORY");
	const env = {
		...context.env,
		GITHUB_REPOSITORY: named?.toLowerCase() === repo ? named : repo,
		READYQ_STATE_DIR: stateDirOf(context)
	};
	return locate({
		...context,
		env,
		repo: void 0
	}).apiUrl === apiUrl ? env : {
		...env,
		GH_HOST: host
	};
}
export { pinnedEnv as n, take as r, launch as t };
