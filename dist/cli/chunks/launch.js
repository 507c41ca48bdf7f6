import { i as __toESM, t as __commonJSMin } from "./rolldown-runtime.js";
import { randomBytes } from "node:crypto";
import { d as say, s as field, t as UserError } from "./user-error.js";
import { accessSync, constants, existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { once } from "node:events";
import { isatty } from "node:tty";
import cp from "child_process";
import path$1 from "path";
import fs from "fs";
import url from "url";
import { a as stopOccupant, i as startWatchdog, n as noteOccupant, o as ProcessTree, t as forgetOccupant } from "./orphans.js";
import { t as WINDOWS } from "./list.js";
import { constants as constants$1, tmpdir } from "node:os";
import { c as stateDirOf, d as variable, i as locate } from "./context.js";
import { a as runGit, i as readCheckout, n as fetchBranches, r as git, t as checkoutDigest } from "./git.js";
import { n as digest } from "./value-files.js";
import { i as SECOND } from "./time.js";
import { r as whoAmI } from "./author.js";
import { n as operation } from "./verb.js";
import { t as explainStorage } from "./storage-errors.js";
import { n as bodyDigest, r as endAttempt, t as attemptEnding } from "./end-attempt2.js";
import { t as release } from "./release2.js";
import { i as wasCutOff } from "./agent-memory.js";
import { n as keepClaim } from "./keeper2.js";
import { n as STATE } from "./states.js";
import { x as latestGit } from "./lazy.js";
import { n as claim, r as claimTask } from "./claim2.js";
import { i as withAuthor, r as taskOf } from "./refresh-task.js";
import { t as claimBest } from "./next.js";
import { t as brief } from "./prime2.js";
import { t as isFiltered } from "./task-filter.js";
import { c as flag, i as count, l as optionalTaskField, p as words, s as filterFields } from "./inputs.js";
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
/** A command that runs on this process's standard streams, with whatever it starts in turn. */
var Child = class Child {
	exited;
	/** An interactive command must stay in the terminal's process group, where the keyboard's signals reach it directly. */
	sharesTerminal;
	root;
	#tree;
	static async start([program, ...args], { cwd, env, divertOutput }) {
		const sharesTerminal = WINDOWS || isatty(0);
		try {
			const started = spawn(program, args, {
				cwd,
				env,
				stdio: [
					0,
					divertOutput ? 2 : 1,
					2
				],
				detached: !sharesTerminal
			});
			await once(started, "spawn");
			return new Child(started, sharesTerminal);
		} catch (error) {
			const { code, message } = error;
			throw new UserError("bad-usage", `Cannot start ${program}: ${{
				ENOENT: "it is missing, or the interpreter on its #! line is (a Windows line end there has that effect)",
				E2BIG: "its arguments are too long for this system"
			}[code ?? ""] ?? message}.`, { cause: error });
		}
	}
	constructor(started, sharesTerminal) {
		this.sharesTerminal = sharesTerminal;
		this.root = {
			pid: started.pid,
			group: sharesTerminal ? null : started.pid
		};
		this.#tree = new ProcessTree(this.root);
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
	}
	kill() {
		this.#tree.send("SIGKILL");
	}
};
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
	/** Takes the signals while a command runs. */
	relay = null;
	#notice;
	#lastAt = -1e400;
	#warned = false;
	constructor(notice) {
		this.#notice = notice;
		for (const signal of SIGNALS) process.on(signal, this.#receive);
	}
	close() {
		for (const signal of SIGNALS) process.off(signal, this.#receive);
	}
	#receive = (signal) => {
		if (performance.now() < this.#lastAt + ECHO_TIME) return;
		this.#lastAt = performance.now();
		this.first ??= signal;
		if (this.relay) return this.relay(signal);
		if (this.#warned) process.exit(exitCodeFor(signal));
		this.#warned = true;
		this.#notice("Stopping once GitHub is up to date. Another signal quits at once, and leaves any claim to lapse.");
	};
};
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
/** Without this flag, git overwrites an ignored file if the other commit has one of that name. */
const KEEP_IGNORED = "--no-overwrite-ignore";
/** Makes the worktree, or brings the one that an earlier run left up to date. It discards nothing. */
async function openWorktree(clone, request, notice) {
	const { path } = request;
	const inside = {
		env: clone.env,
		cwd: path
	};
	const reused = existsSync(join(path, ".git"));
	if (!existsSync(path)) await runGit(clone, [
		"worktree",
		"remove",
		path
	]);
	const current = reused ? readCheckout(clone.env, path)?.branch : void 0;
	const { branch, exists, start, pushed } = await chooseBranch(clone, request, current, notice);
	const creation = [
		"--no-track",
		"-b",
		branch
	];
	if (!reused) {
		mkdirSync(dirname(path), { recursive: true });
		await runGitOrThrow(clone, [
			"worktree",
			"add",
			...exists ? [path, branch] : [
				...creation,
				path,
				start
			]
		]);
	} else if (current !== branch) {
		if (hasUnpushedWork(inside)) return notice(`${path} holds unpushed work, so it is not switched to ${branch}.`);
		await runGitOrThrow(inside, [
			"checkout",
			KEEP_IGNORED,
			...exists ? [branch] : [...creation, start],
			"--"
		]);
	}
	if (pushed && !(await runGit(inside, [
		"merge",
		"--ff-only",
		KEEP_IGNORED,
		pushed
	])).ok) notice(`The work in ${path} is not in line with ${pushed}, so it is left as it is. The two need merging.`);
}
async function chooseBranch(clone, { own, recorded: given }, current, notice) {
	const ask = (...args) => git(args, clone.env, clone.cwd);
	const found = (ref) => ask("show-ref", "--verify", ref) === null ? void 0 : ref;
	const recorded = given && !given.startsWith("-") && ask("check-ref-format", `refs/heads/${given}`) !== null ? given : own;
	const remotes = (ask("remote") ?? "").split("\n").filter(Boolean);
	const remote = remotes.includes("origin") ? "origin" : remotes[0];
	const source = remotes.includes("upstream") ? "upstream" : remote;
	let main = remote && await fetchBranches(clone, remote, [recorded, own], notice);
	if (source !== remote) main = await fetchBranches(clone, source, [], notice);
	const local = (branch) => found(`refs/heads/${branch}`);
	const pushed = (branch) => remote && found(`refs/remotes/${remote}/${branch}`);
	const base = main && found(`refs/remotes/${source}/${main}`) || ask("rev-parse", "HEAD");
	const choose = (branch, start) => ({
		branch,
		exists: local(branch) !== void 0,
		start: pushed(branch) ?? start,
		pushed: pushed(branch)
	});
	if (recorded === own || recorded === main) return choose(own, base);
	const tip = local(recorded) ?? pushed(recorded);
	if (!tip) {
		notice(`The recorded branch ${recorded} is neither here nor on the remote, so the work goes on ${own}.`);
		return choose(own, base);
	}
	if (!ask("worktree", "list", "--porcelain")?.split("\n").includes(`branch refs/heads/${recorded}`) || current === recorded) return choose(recorded, tip);
	notice(`The recorded branch ${recorded} is checked out in another folder, so the work goes on ${own}.`);
	return choose(own, pushed(recorded) && ask("merge-base", "--is-ancestor", tip, pushed(recorded)) !== null ? pushed(recorded) : tip);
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
	const ignored = hasUnpushedWork(inside) ? null : ignoredToKeep(inside);
	if (!ignored) return null;
	const folder = `${path}-saved-${(/* @__PURE__ */ new Date()).toISOString().replace(/[-:]|\..*/g, "")}`;
	const remove = [
		"-c",
		"status.showUntrackedFiles=normal",
		"worktree",
		"remove",
		path
	];
	if (moveAll(ignored, path, folder) && (await runGit(clone, remove)).ok) return { savedIn: ignored.length > 0 ? folder : null };
	moveAll(ignored, folder, path);
	return null;
}
function hasUnpushedWork({ env, cwd }) {
	const checkout = readCheckout(env, cwd);
	return !checkout || checkout.unpushedCommits + checkout.uncommittedFiles > 0;
}
async function runGitOrThrow(clone, args) {
	const { ok, text } = await runGit(clone, args);
	if (!ok) throw new UserError("bad-input", `The worktree could not be set up. git says: ${text}`);
}
/** What a package manager or a compiler makes again. `build` and `dist` are not here, as results are put there too. */
const REMADE = /^(?:node_modules|__pycache__|\.(?:gradle|next|nuxt|parcel-cache|tox|turbo|eslintcache|DS_Store)|.+\.(?:pyc|tsbuildinfo))$/;
/** A folder with one of these calls itself a cache or a Python environment. */
const REMADE_TAGS = ["CACHEDIR.TAG", "pyvenv.cfg"];
/** The ignored files and folders of a worktree that cannot be made again. Null if git cannot tell. */
function ignoredToKeep({ env, cwd }) {
	const status = git([
		"status",
		"--porcelain",
		"-z",
		"--ignored=matching",
		"--untracked-files=all"
	], env, cwd);
	const tracked = git([
		"ls-files",
		"-v",
		"-z"
	], env, cwd);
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
// src/drivers/run/placeholders.ts
/** `${task}` belongs to a shell script. */
const PLACEHOLDER = /(?<!\$)\{(briefing|briefing[-_]file|task|agent)\}/g;
const BRIEFING = /(?<!\$)\{briefing\}/;
/** In one pass, so that a placeholder in the briefing stays text. */
function fillIn(args, values) {
	return args.map((arg) => arg.replace(PLACEHOLDER, (_, name) => values[name.replace("_", "-")]));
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
// src/drivers/run/supervise.ts
/** Keeps the claim, and gives the reason as soon as the work must stop. Null if it never must. */
async function keepUntilStopped(context, keeping) {
	const end = await keepClaim(context, {
		...keeping,
		outlastsHandoff: true
	});
	return end?.how === "finished" ? null : end;
}
/** Waits until the command and all that it started have ended, and ends them if the claim or a signal says so. */
async function supervise(child, { keeping, interrupts, grace, notice }) {
	let stopped = null;
	let stopping;
	interrupts.relay = (signal) => {
		const fromKeyboard = child.sharesTerminal && (signal === "SIGINT" || signal === "SIGQUIT");
		if (stopping) return child.kill();
		stopped = "interrupted";
		if (!fromKeyboard) stopping = child.stop(signal, grace);
	};
	keeping.then((end) => {
		if (!end || stopping) return;
		notice(`Stopping the command. ${String(end.message)}`);
		stopped = end.how === "held" ? "held" : "lost";
		stopping = child.stop("SIGTERM", grace);
	});
	const exit = await child.exited;
	await (stopping ??= child.stop("SIGTERM", grace));
	interrupts.relay = null;
	return {
		...exit,
		stopped
	};
}
// src/drivers/run/attempt.ts
/** Runs the command on a claimed task, and leaves the task in order. Null if a signal came before the command began. */
async function attempt(launch, taken, agent) {
	const task = `#${taken.task.number}`;
	const worktree = launch.worktrees && join(launch.worktrees, String(taken.task.number));
	const context = {
		...launch.context,
		cwd: worktree ?? launch.context.cwd
	};
	const startedAt = context.clock.now();
	let end = null;
	try {
		end = await runCommand(launch, context, taken, agent);
	} finally {
		if (!end) await release(launch.context, {
			task,
			agent
		}).catch((error) => context.notice(`The claim on ${task} could not be released, so it is left to lapse. ${error.message}`));
	}
	if (!end) return null;
	const { code, signal, stopped, checkout } = end;
	const limited = wasCutOff(stateDirOf(context), agent, startedAt);
	const exit = stopped ? "interrupted" : limited ? "limit" : code === 0 ? "success" : "error";
	const left = await endAttempt(context, {
		task,
		agent,
		exit,
		text: (ending) => handoffText(end, ending),
		baseline: {
			checkout,
			body: taken.bodyDigest
		},
		expectsPull: code === 0
	}).catch((error) => {
		if (!(error instanceof UserError)) throw error;
		if (error.code === "not-found") return {
			ending: "lost",
			outcome: "ended",
			task: taken.task
		};
		context.notice(`No handoff could be posted on ${task}, so its claim is left to lapse. ${error.message}`);
		return {
			ending: attemptEnding({
				claimEnd: stopped === "lost" || stopped === "held" ? { how: stopped } : null,
				exit,
				changed: true
			}),
			outcome: "unknown",
			task: taken.task
		};
	});
	const removed = worktree !== null && left.ending === "finished" ? await removeWorktree(launch.context, worktree) : null;
	if (removed) forgetOccupant(worktree);
	return {
		...left,
		agent,
		exitCode: code,
		signal,
		stopped,
		limited,
		failed: left.ending === "failed" || left.ending === "handed-off" && exit === "error",
		worktree: removed ? null : worktree,
		savedFiles: removed?.savedIn ?? null
	};
}
async function runCommand(launch, context, taken, agent) {
	const { interrupts, grace, divertOutput } = launch;
	const number = taken.task.number;
	const folder = mkdtempSync(join(tmpdir(), "readyq-run-"));
	const done = new AbortController();
	const keeping = keepUntilStopped({
		...context,
		progress: void 0
	}, {
		task: `#${number}`,
		agent,
		lease: taken.lease,
		signal: done.signal
	});
	let child;
	let callOffWatchdog;
	try {
		const notes = [];
		if (launch.worktrees && !interrupts.first) {
			await stopOccupant(context.cwd, grace, context.notice);
			const wanted = {
				path: context.cwd,
				own: `readyq/${number}`,
				recorded: taken.branch
			};
			await openWorktree(launch.context, wanted, (text) => notes.push(text));
			for (const note of notes) context.notice(note);
		}
		if (interrupts.first) return null;
		const briefing = `${taken.briefing}\n\n${aboutThisRun(number, agent, notes)}`;
		const file = join(folder, "briefing.md");
		writeFileSync(file, `${briefing}\n`);
		const [program, ...args] = launch.command;
		const values = {
			briefing,
			"briefing-file": file,
			task: String(number),
			agent
		};
		const env = {
			...context.env,
			...launch.worktrees && { PWD: context.cwd },
			READYQ_AGENT: agent,
			READYQ_TASK: String(number),
			READYQ_TASK_URL: taken.task.url,
			READYQ_BRIEFING_FILE: file
		};
		context.notice(`Running #${number} as ${agent}${launch.worktrees ? ` in ${context.cwd}` : ""}.`);
		const checkout = checkoutDigest(context.env, context.cwd);
		child = await Child.start([program, ...fillIn(args, values)], {
			cwd: context.cwd,
			env,
			divertOutput
		});
		callOffWatchdog = startWatchdog({
			...child.root,
			grace,
			folder
		});
		if (launch.worktrees) noteOccupant(context.cwd, child.root);
		return {
			...await supervise(child, {
				keeping,
				interrupts,
				grace,
				notice: context.notice
			}),
			checkout
		};
	} catch (error) {
		await child?.stop("SIGTERM", grace);
		throw explainStorage(error);
	} finally {
		callOffWatchdog?.();
		done.abort();
		await keeping;
		rmSync(folder, {
			recursive: true,
			force: true
		});
	}
}
function describeAttempt({ task, outcome, exitCode, signal, ending, worktree, savedFiles }) {
	const fate = {
		finished: task.state === "closed" ? "is closed" : "is in review",
		"handed-off": `is handed off${ending === "failed" ? " as a failed attempt" : ""}, and is now ${STATE[task.state].words}`,
		ended: ending === "lost" ? "is no longer this run's" : "needed no handoff, as its claim had ended",
		unknown: "could not be handed off"
	}[outcome];
	const saved = savedFiles ? ` Its worktree is removed, and the files that git ignores are kept in ${savedFiles}` : "";
	const files = worktree ? ` Its worktree is kept: ${worktree}` : saved;
	return `#${task.number} ${fate}. The command ${statusOf(exitCode, signal)}.${files}`;
}
/** The handoff's text. It names neither the command nor its output, either of which may hold a secret. */
function handoffText({ code, signal, stopped }, ending) {
	const status = statusOf(code, signal);
	if (stopped === "held") return `The task was put on hold, so readyq stopped the agent's command, which ${status}.`;
	if (stopped === "interrupted") return `The run was interrupted, and its command ${status}.`;
	if (ending === "held") return `The task was put on hold, and the agent's command ${status}.`;
	if (ending === "failed" && code === 0) return `The agent's command ${status}, having changed and recorded nothing.`;
	if (ending === "limited") return `The agent's client reached a rate or billing limit, and its command ${status}.`;
	return `The agent's command ${status}, with the task neither closed nor in review.`;
}
/** The end of the briefing, for an agent that has never heard of readyq. It states facts and gives no orders. */
function aboutThisRun(number, agent, worktreeNotes) {
	return [
		"## This run",
		"",
		`#${number} is claimed for you, \`${agent}\`, for as long as this command runs. \`readyq show ${number}\` prints its whole text, and \`readyq note ${number} --body TEXT\` records progress. A pull request that says "Closes #${number}" finishes it, as does \`readyq close ${number} --body TEXT\`. Otherwise it goes to the next agent, who sees pushed commits and \`readyq handoff ${number} --body TEXT\`.`,
		...worktreeNotes
	].join("\n");
}
function statusOf(code, signal) {
	return signal ? `was ended by ${signal}` : `exited with status ${code}`;
}
// src/verbs/work/take.ts
const takeFields = {
	...claim.input,
	task: optionalTaskField,
	...filterFields
};
/** Claims the named task, or else the best ready one whose id is not in `except`. */
const take = operation({
	...takeFields,
	except: words
}, (context, { task, agent, force, except, ...filter }) => {
	if (task !== void 0 && isFiltered(filter)) throw new UserError("bad-usage", "Both a task and a filter were given. Name a task, or filter for the next one.");
	if (task === void 0 && force) throw new UserError("bad-usage", say`${field("force")} is for a task that is named. Name one, or leave it out.`);
	return withAuthor(context, agent, async (session, author) => {
		const view = await (task === void 0 ? claimBest(session, filter, author, except) : claimTask(session, task, author, force));
		const { queue, verdict } = view;
		return {
			task: taskOf(view),
			briefing: (await brief(queue, verdict.id, { session })).text,
			lease: queue.snapshot.settings.claims.lease,
			branch: latestGit(verdict.facts.work.ledger)?.git.branch ?? null,
			bodyDigest: bodyDigest(verdict.facts.item)
		};
	}, "claim");
});
// src/drivers/run/launch.ts
const fields = {
	...takeFields,
	command: words,
	worktree: flag,
	loop: flag,
	/** Seconds. */
	grace: count(10),
	/** Keeps standard output free for the caller. */
	divertOutput: flag
};
/** `readyq run`. Whatever can be refused is refused before a claim is made. */
const launch = operation(fields, async (given, input) => {
	const [program, ...args] = input.command;
	if (!program) throw new UserError("bad-usage", "No command was given. Put it after --, as in: readyq run -- claude {briefing}");
	if (input.loop && input.task !== void 0) throw new UserError("bad-usage", "--loop takes one ready task after another. Leave out the task, or --loop.");
	refuseBriefingAsScript(input.command);
	const command = [findProgram(program, given.env, given.cwd), ...args];
	const context = {
		...given,
		repo: void 0,
		env: pinnedEnv(given),
		notice: withoutRepeats(given.notice)
	};
	const worktrees = input.worktree ? worktreeHome(context, stateDirOf(context), locate(context).repo) : null;
	const interrupts = new Interrupts(context.notice);
	try {
		const { divertOutput, grace } = input;
		return await runTasks({
			context,
			command,
			worktrees,
			grace: grace * SECOND,
			divertOutput,
			interrupts
		}, input);
	} finally {
		interrupts.close();
	}
});
async function runTasks(launching, input) {
	const { context, interrupts } = launching;
	const runs = [];
	try {
		for (;;) {
			const agent = nameFor(context, input.agent);
			const { task, force, label, project, assignee } = input;
			const run = await attempt(launching, await take(context, {
				task,
				force,
				label,
				project,
				assignee,
				agent,
				except: spentTasks(runs)
			}), agent);
			if (run) {
				runs.push(run);
				context.notice(describeAttempt(run));
			}
			if (interrupts.first) return {
				runs,
				ended: "interrupted",
				exitCode: exitCodeFor(interrupts.first)
			};
			if (!input.loop) return {
				runs,
				ended: "done",
				exitCode: exitCodeOf(run)
			};
			if (run.limited) return {
				runs,
				ended: "limit",
				exitCode: 1
			};
			if (keepsFailing(runs)) return {
				runs,
				ended: "failures",
				exitCode: 1
			};
		}
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		if (interrupts.first) return {
			runs,
			ended: "interrupted",
			exitCode: exitCodeFor(interrupts.first)
		};
		if (input.loop && error.code === "nothing-ready") {
			if (runs.length === 0) context.notice(error.message);
			return {
				runs,
				ended: "nothing-ready",
				exitCode: runs.some(({ failed, outcome }) => failed || outcome === "unknown") ? 1 : 0
			};
		}
		if (runs.length === 0) throw error;
		return {
			runs,
			ended: "error",
			error: error.toData(),
			exitCode: error.exitCode
		};
	}
}
/** The command's own status is not passed on, since its 2 or 3 would read as readyq's. */
function exitCodeOf({ stopped, ending, exitCode, outcome }) {
	if (stopped !== null || ending === "lost") return 3;
	return exitCode === 0 && outcome !== "unknown" ? 0 : 1;
}
/** Two runs under one name would both hold the same claim. So a name that an outer run has set does not count. */
function nameFor(context, given) {
	const chosen = variable(context.env, "READYQ_AGENT") && !variable(context.env, "READYQ_BRIEFING_FILE");
	return given !== void 0 || chosen ? whoAmI(context, given).agent : `run-${randomBytes(4).toString("hex")}`;
}
/** Every renewal gives the queue's notices again, and they would land in the middle of the command's screen. */
function withoutRepeats(notice) {
	const said = /* @__PURE__ */ new Set();
	return (text) => {
		if (!said.has(String(text))) notice?.(text);
		said.add(String(text));
	};
}
const MOST_FAILURES = 3;
/** A task that was taken away or put on hold says nothing about the command, so it neither counts nor resets. */
function keepsFailing(runs) {
	const last = runs.filter(({ ending }) => ending !== "lost" && ending !== "held").slice(-3);
	return last.length === MOST_FAILURES && last.every(({ failed }) => failed);
}
/**
* The tasks that this loop has had its turn at. Handed-off work ranks first, so it would otherwise come straight back.
* A task that was left blocked gets one more turn, for when the loop has cleared the blocker.
*/
function spentTasks(runs) {
	const seen = /* @__PURE__ */ new Set();
	return runs.flatMap(({ task: { id, state } }) => {
		const spent = state !== "blocked" || seen.has(id);
		seen.add(id);
		return spent ? [id] : [];
	});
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
