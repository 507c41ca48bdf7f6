import { o as readTaskName } from "./task-name.js";
import { a as tryLocate, i as mayBeClaimed, n as isClaimed, o as withKnownClaims, r as knownClaims } from "./known-claims.js";
import { f as variable } from "./context.js";
import { resolve } from "node:path";
import { t as require_shell_quote } from "./shell-quote.js";
import { n as HOUR } from "./time.js";
import { t as checkKnown } from "./renew-claims2.js";
// src/doors/hooks/shell.ts
var import_shell_quote = require_shell_quote();
const HERE_DOCUMENT = /(?<!<)<<-?[ \t]*\\?(['"]?)([\w-]+)\1(.*)\n(?:.*\n)*?[ \t]*\2[ \t]*$/gm;
/** An escape, a quoted string, a comment, any other `#`, or a line break. `#12` is taken as it was meant. */
const PIECE = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<![^\s;&|(])#(?!\d).*|#|\n/g;
/** Words that may stand before the program that really runs. */
const WRAPPERS = /^(?:[{!]|if|then|elif|else|while|until|do|export|env|command|exec|sudo|time|timeout|nohup|nice)$/;
const WRAPPER_OPTION = /^(?:-.*|\d+[smh]?)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** What a script would start, through chains, loops, wrappers and `sh -c`. */
function callsIn(script, startEnv, startCwd) {
	const calls = [];
	let [env, cwd] = [startEnv, startCwd];
	for (const words of simpleCommands(script)) {
		const { program, args, assigned } = unwrap(words.map((word) => word.replace(/\$\{(\w+)\}/g, (whole, name) => env[name] ?? whole)));
		const own = {
			...env,
			...assigned
		};
		const inner = /^(?:ba|z|da)?sh$/.test(program) ? args[args.findIndex((arg) => /^-\w*c$/.test(arg)) + 1] : void 0;
		if (program === "") env = own;
		else if (program === "for") env = {
			...env,
			[args[0] ?? ""]: args.slice(2).join(" ")
		};
		else if (program === "cd") cwd = resolve(cwd, (args[0] ?? "~").replace(/^~/, env.HOME ?? "~"));
		else if (inner === void 0) calls.push({
			program,
			args,
			env: own,
			cwd
		});
		else calls.push(...callsIn(inner, own, cwd));
	}
	return calls;
}
function unwrap(words) {
	const found = words.findIndex((word) => ![
		WRAPPERS,
		WRAPPER_OPTION,
		ASSIGNMENT
	].some((kind) => kind.test(word)));
	const start = found < 0 ? words.length : found;
	const assignments = words.slice(0, start).flatMap((word) => {
		const match = ASSIGNMENT.exec(word);
		return match ? [[match[1], match[2]]] : [];
	});
	return {
		program: (words[start] ?? "").replace(/^.*[\\/]|\.exe$/g, ""),
		args: words.slice(start + 1),
		assigned: Object.fromEntries(assignments)
	};
}
/** The words of each simple command in a shell script. Variables stay as `${name}`, and redirections are dropped. */
function simpleCommands(script) {
	const commands = [[]];
	let redirected = false;
	for (const entry of (0, import_shell_quote.parse)(onOneLine(script), (name) => `\${${name}}`)) if (typeof entry === "string" || "pattern" in entry) {
		if (!redirected) commands.at(-1).push(typeof entry === "string" ? entry : entry.pattern);
		redirected = false;
	} else if ("op" in entry && /^&?[<>](?!\()/.test(entry.op)) redirected = true;
	else commands.push([]);
	return commands.filter((words) => words.length > 0);
}
/** shell-quote knows no here-documents, takes a line break for a space, and ends the whole script at any `#`. */
function onOneLine(script) {
	return script.replaceAll("\r\n", "\n").replace(HERE_DOCUMENT, "$3").replace(PIECE, (piece) => {
		if (piece === "\n") return " ; ";
		if (piece === "#") return "'#'";
		return piece === "\\\n" || piece.startsWith("#") ? "" : piece;
	});
}
// src/doors/hooks/guards.ts
const ALLOW_CLOSE = "READYQ_ALLOW_CLOSE";
const FLAGS_WITH_VALUE = [
	"-R",
	"--repo",
	"-c",
	"--comment",
	"-r",
	"--reason",
	"--duplicate-of"
];
/** Why a shell command should not run, or null if it closes no task of this agent's. It makes no request. */
function objectionTo(session, command) {
	const { context } = session;
	const closings = closingsIn(command, context.env, context.cwd);
	const claimed = closings.length > 0 ? knownClaims(session).filter(isClaimed) : [];
	for (const { issue, repo: given, cwd } of closings) {
		const named = readTaskName(issue);
		const candidates = claimed.filter(({ number }) => number === named?.number);
		if (!named || candidates.length === 0) continue;
		const repo = named.repo ?? tryLocate({
			...context,
			cwd,
			repo: given ?? context.repo
		})?.repo;
		if (candidates.some((known) => known.repo === repo)) return objection(named.number);
	}
	return null;
}
function objection(number) {
	return `You hold #${number} in readyq, and \`gh issue close\` would leave no summary for the tasks that wait on it. \`readyq close ${number} --body "what was built"\` posts one, closes the task and lists what became ready (add \`--reason not-planned\` to drop it). To close it with gh all the same, put \`${ALLOW_CLOSE}=1\` before \`gh\`.`;
}
/** The issues that a script would close with gh, but for those that have `ALLOW_CLOSE` set. */
function closingsIn(script, startEnv, startCwd) {
	return callsIn(script, startEnv, startCwd).flatMap(({ program, args, env, cwd }) => program === "gh" && (variable(env, ALLOW_CLOSE) ?? "0") === "0" ? ghClosings(args, env, cwd) : []);
}
function ghClosings(args, env, cwd) {
	const operands = [];
	let repo = variable(env, "GH_REPO");
	for (let at = 0; at < args.length; at++) {
		const arg = args[at];
		if (arg === "--help" || arg === "-h") return [];
		if (arg === "-R" || arg === "--repo") repo = args[at + 1];
		else repo = /^(?:-R=?|--repo=)(.+)/.exec(arg)?.[1] ?? repo;
		if (FLAGS_WITH_VALUE.includes(arg)) at++;
		else if (!arg.startsWith("-")) operands.push(arg);
	}
	const [group, verb, issues = ""] = operands;
	return group === "issue" && verb === "close" ? issues.split(" ").map((issue) => ({
		issue,
		repo,
		cwd
	})) : [];
}
const ALLOW_PUSH = "READYQ_ALLOW_PUSH";
/** After this long, a session that has claimed nothing else is taken to have turned to other work. */
const REFUSAL_TIME = HOUR;
/** Looks at the agent's claims again if the command would deliver work. Gives why it should not run, or null. */
async function objectionToDelivery(session, command) {
	const { context } = session;
	const repos = callsIn(command, context.env, context.cwd).filter((call) => delivers(call) && (variable(call.env, ALLOW_PUSH) ?? "0") === "0").map(({ cwd }) => tryLocate({
		...context,
		cwd
	})?.repo);
	if (repos.length === 0) return null;
	let lost;
	await withKnownClaims(session, async (claims) => {
		const here = claims.filter(({ repo }) => repos.includes(repo));
		for (const known of here.filter(mayBeClaimed)) await checkKnown(session, known, "lookAtKept");
		if (here.some(mayBeClaimed)) return;
		const latest = here.toSorted((a, b) => (a.claim ?? 0) - (b.claim ?? 0)).at(-1);
		if (latest?.standing === "lost" && latest.lostAt > context.clock.now() - REFUSAL_TIME) lost = latest.number;
	});
	if (lost === void 0) return null;
	return `Your claim on #${lost} is lost, and another agent may have the task, so this work should not be delivered. \`readyq note ${lost}\` can say what you did, and \`readyq next --claim\` takes another task. If the command is for other work, put \`${ALLOW_PUSH}=1\` before it.`;
}
function delivers({ program, args }) {
	const [first, second] = args.filter((arg, at) => !arg.startsWith("-") && ![
		"-C",
		"-c",
		"-R",
		"--repo"
	].includes(args[at - 1] ?? ""));
	if (program === "git") return first === "push";
	if (program !== "gh") return false;
	return first === "pr" ? [
		"create",
		"new",
		"ready",
		"merge"
	].includes(second ?? "") : first === "issue" && second === "close";
}
export { objectionTo, objectionToDelivery };
