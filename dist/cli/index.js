#!/usr/bin/env node
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { c as Option, i as readUtf8, o as Command, r as readInput, s as CommanderError, t as addFields } from "./chunks/flags.js";
import { t as explainStorage } from "./chunks/storage-errors.js";
import { _ as kebabCase, t as UserError } from "./chunks/user-error.js";
import { i as refuseUnattended, n as placeOfCommand, r as refuseUnaskedForce, t as placeForce } from "./chunks/force-first.js";
import { t as GROUPS } from "./chunks/catalog.js";
import { once } from "node:events";
import { a as terminalOf, i as invocations, n as exitSoon, o as wantsJson, r as invocationOf, t as contextOf } from "./chunks/invocation.js";
import { n as HOOKED_CLIENTS, t as CLIENTS } from "./chunks/clients.js";
import { f as variable } from "./chunks/context.js";
import { t as Terminal } from "./chunks/terminal.js";
// src/adapters/host/clock.ts
const SYSTEM_CLOCK = {
	now: () => Date.now(),
	sleep: (ms, signal) => setTimeout$1(ms, void 0, { signal }).catch(() => {}),
	after(ms, callback) {
		const timer = setTimeout(callback, ms);
		return () => clearTimeout(timer);
	}
};
// src/adapters/host/heap.ts
/**
* On a machine with much memory, V8 lets its space for new objects grow past 130 MB while a large repository is read.
* Keeping that small costs about a twentieth more CPU. An Action cannot give Node a flag, so it is set from here.
*/
function keepHeapSmall() {
	setFlagsFromString("--semi-space-growth-factor=1");
}
// src/doors/cli/dashed-values.ts
/**
* Joins each value that begins with a dash to its subcommand's option, as in `--body=-Refactored`. The root command
* reads the arguments first, and would take such a value for a flag of its own.
*/
function joinDashedValues(program, args) {
	const joined = [];
	const options = [...program.options];
	let command = program;
	for (let at = 0; at < args.length; at++) {
		const arg = args[at];
		if (arg === "--") return [...joined, ...args.slice(at)];
		const option = options.find(({ required, long, short }) => required && (arg === long || arg === short));
		if (option && at + 1 < args.length) {
			const value = args[++at];
			joined.push(...value.startsWith("-") ? [`${option.long}=${value}`] : [arg, value]);
			continue;
		}
		const subcommand = command.commands.find((each) => each.name() === arg || each.aliases().includes(arg));
		if (subcommand) {
			command = subcommand;
			options.push(...subcommand.options);
		}
		joined.push(arg);
	}
	return joined;
}
// package.json
var version = "0.1.0";
// src/doors/cli/declared-command.ts
/** Adds a verb's command: its flags come from its fields, and its result is printed by `print`. */
async function addDeclared(program, name, verb) {
	const command = program.command(kebabCase(name)).description(verb.summary);
	addFields(addFields(command, verb.fields), verb.sources ?? {});
	const usual = async (context, input) => print(command, name, await verb.untyped(context, input));
	const action = await ADAPTED[name]?.(command, usual) ?? usual;
	command.action(async () => {
		refuseUnattended(command, verb.preapproved === true);
		if (verb.preapproved) refuseUnaskedForce(command);
		const context = contextOf(command, verb);
		await action(context, await readInput(command, verb.fields, context));
	});
}
/** As it is for programs, or rendered for people. */
async function print(command, name, result) {
	const terminal = terminalOf(command);
	if (wantsJson(command)) return terminal.printJson(result);
	const { render } = await import("./chunks/renderers.js");
	terminal.print(render(name, result, {
		options: command.optsWithGlobals(),
		width: terminal.width
	}));
}
const LOG_INTERVAL = 1e4;
/** The commands that do more than call their verb and print its result. */
const ADAPTED = {
	async create(command, usual) {
		command.description("create a task, or a file of tasks; safe to repeat");
		const { createMany } = await import("./chunks/create.js");
		const ofOneTask = command.options.map((one) => one.attributeName()).filter((name) => !(name in createMany.fields));
		command.addOption(new Option("-f, --file <file>", "tasks in YAML or JSON; - is standard input").conflicts(ofOneTask)).option("--dry-run", `with --file: ${createMany.fields.dryRun.about}`);
		return async (context, input) => {
			const { file, dryRun } = command.opts();
			if (file === void 0 && dryRun) throw new UserError("bad-usage", "--dry-run is for --file. Leave it out, or put the task in a file.");
			if (file === void 0) return usual(context, input);
			const [text, source] = [await readUtf8(context, file), file === "-" ? "Standard input" : file];
			return print(command, "createMany", await createMany.untyped(context, {
				...input,
				text,
				source,
				dryRun
			}));
		};
	},
	async triage(command, usual) {
		command.description(`${command.description()}, or accept issues`);
		const { accept } = await import("./chunks/accept.js");
		const { tasks, ...actor } = accept.fields;
		addFields(command, {
			accept: {
				...tasks,
				conflicts: ["needs", "limit"]
			},
			...actor
		});
		return async (context, input) => {
			const { accept: tasks, agent, force } = command.opts();
			if (tasks === void 0) return usual(context, input);
			return print(command, "accept", await accept.untyped(context, {
				tasks,
				agent,
				force
			}));
		};
	},
	async graph(command) {
		const { graph } = await import("./chunks/graph2.js");
		return async (context, input) => {
			const drawn = await graph.untyped(context, {
				format: wantsJson(command) ? "json" : "tree",
				...input
			});
			return drawn.text === void 0 ? terminalOf(command).printJson(drawn) : print(command, "graph", drawn);
		};
	},
	async report(command, usual) {
		const { report } = await import("./chunks/report2.js");
		return async (context, input) => input.format === "json" ? terminalOf(command).printJson(await report.untyped(context, input)) : usual(context, input);
	},
	async export(command) {
		const { exportTasks } = await import("./chunks/export.js");
		return async (context, input) => {
			const result = await exportTasks.untyped(context, input);
			if (wantsJson(command) || result.text !== "") await print(command, "export", result);
			if (!wantsJson(command) && result.text !== void 0) result.leftOut.forEach(terminalOf(command).warn);
		};
	},
	/** An import can take hours, and a log has no status line. */
	import: async (command, usual) => (context, input) => {
		let due = 0;
		const progress = (text, options) => {
			if (context.clock.now() < due || !options?.counts) return;
			due = context.clock.now() + LOG_INTERVAL;
			terminalOf(command).warn(text);
		};
		return usual(input.yes && !invocationOf(command).streams.stderr.isTTY ? {
			...context,
			progress
		} : context, input);
	},
	async reconcile(command) {
		const { reconcile } = await import("./chunks/reconcile3.js");
		return async (context, input) => {
			const { report } = await reconcile.untyped(context, input);
			report.warnings.forEach(terminalOf(command).warn);
			return print(command, "reconcile", report);
		};
	},
	async serve(command) {
		const { serve } = await import("./chunks/server2.js");
		return async (context, input) => {
			const { url, repos, started, close } = await serve.untyped(context, {
				...input,
				version: command.parent.version()
			});
			const { streams } = invocationOf(command);
			const stopped = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(streams, signal)));
			const ending = Promise.race([stopped, started.then(() => stopped)]).finally(() => exitSoon(streams));
			const closed = ending.catch(() => {}).then(close);
			await print(command, "serve", {
				url,
				repos
			});
			await Promise.all([ending, closed]);
		};
	},
	async doctor(command) {
		const { doctor } = await import("./chunks/doctor.js");
		return async (context) => {
			const report = await doctor(context, {});
			if (!report.ok) invocationOf(command).exitCode = 1;
			return print(command, "doctor", report);
		};
	}
};
// src/doors/cli/hook-command.ts
function addHookCommand(program) {
	program.command("hook").description("answer an agent client's hook, whose event is on standard input").argument("[event]", "such as SessionStart (default: the input's hook_event_name)").option("--client [name]", HOOKED_CLIENTS.map(({ name }, at) => at === 0 ? `${name} (the default)` : name).join(", ")).option("--plugin", "do nothing where the project has hooks of its own, or does not use readyq").addOption(new Option("--job").hideHelp()).allowUnknownOption().allowExcessArguments().action(async (event, { job, ...given }, command) => {
		try {
			const unknown = command.args.find((arg) => arg.startsWith("-"));
			if (unknown) throw new Error(`Unknown option ${unknown} (--help shows the usage).`);
			const context = contextOf(command);
			const reply = job ? await (await import("./chunks/run-job.js")).runJob(context) : await (await import("./chunks/hook.js")).hook(context, {
				event,
				...given
			});
			if (reply) terminalOf(command).printJson(reply);
		} catch (error) {
			terminalOf(command).warn(`The hook did nothing. ${error.message}`);
		}
	});
}
// src/doors/cli/program.ts
/** The commands that are not in the catalog, under the same headings. */
const OTHERS = {
	Work: { run: async () => (await import("./chunks/run-command.js")).addRunCommand },
	Reconcile: { reconcile: async () => (await import("./chunks/reconcile3.js")).reconcile },
	"Set up": {
		init: async () => (await import("./chunks/init.js")).init,
		doctor: async () => (await import("./chunks/doctor.js")).doctor,
		uninstall: async () => (await import("./chunks/uninstall.js")).uninstall,
		mcp: async () => (await import("./chunks/mcp-command.js")).addMcpCommand,
		serve: async () => (await import("./chunks/server2.js")).serve,
		hook: async () => addHookCommand,
		completion: async () => {
			const { addCompletionCommand } = await import("./chunks/completion.js");
			return (program) => addCompletionCommand(program, createProgram);
		}
	}
};
const VERBS = GROUPS;
const COMMANDS = Object.keys({
	...VERBS,
	...OTHERS
}).flatMap((group) => Object.entries({
	...VERBS[group],
	...OTHERS[group]
}).map(([name, load]) => ({
	group,
	name,
	load
})));
/** With only the command that `argv` names. Help and the search for a misspelt name need them all. */
async function createProgram(argv = [], { stdout, stderr } = process) {
	const program = new Command("readyq").description("A queue of GitHub issues that people and coding agents can pull from.").version(version, "-V, --version", "print the version").option("-R, --repo <owner/name>", "the repository; reads and serve take several (default: GITHUB_REPOSITORY, else the git remote)", (value, earlier) => [...earlier ?? [], ...value.split(",")]).option("--json", "print JSON, errors too").option("--agent <name>", "who you are (default: READYQ_AGENT, else your client's session, else this worktree)").hook("preAction", (root, command) => void command.setOptionValue("agent", root.getOptionValue("agent"))).configureHelp({
		showGlobalOptions: true,
		visibleGlobalOptions: ({ parent, options }) => parent?.options.filter(({ long }) => !options.some((own) => own.long === long)) ?? []
	}).configureOutput({
		writeOut: (text) => void stdout.write(text),
		writeErr: (text) => void stderr.write(text),
		outputError: () => {}
	}).exitOverride();
	const add = async (commands) => {
		for (const { group, name, load } of commands) {
			const loaded = await load();
			program.commandsGroup(`${group}:`);
			if (!("fields" in loaded)) loaded(program);
			else if (!loaded.absentFrom?.includes("cli")) await addDeclared(program, name, loaded);
		}
	};
	const asked = argv[placeOfCommand(argv)];
	await add(COMMANDS.filter(({ name }) => kebabCase(name) === asked));
	if (program.commands.length === 0 && asked !== "--version" && asked !== "-V") await add(COMMANDS);
	return program;
}
// src/doors/cli/sandbox.ts
/** How a command fails where there is no network, and the state folder cannot be written. */
const CONFINED = /Could not reach .*\b(?:EPERM|EACCES|EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b|^The mirror .* cannot be opened/;
/** In a client's sandbox, the usual advice about the network or the disk would send the agent after the wrong cause. */
function explainSandbox(error, env) {
	const client = CLIENTS.find(({ sandboxVariable }) => sandboxVariable && variable(env, sandboxVariable));
	if (!client || !(error.code === "storage-failed" || CONFINED.test(error.message))) return error;
	return new UserError(error.code, `This command ran in ${client.title}'s sandbox, which keeps readyq from GitHub and from its mirror. Use readyq's MCP tools, or run \`readyq\` by itself, with no pipe, redirection, variable or other command on its line. That needs \`readyq init --${client.name}\` and a trusted project. (${error.trouble})`, { cause: error });
}
// src/doors/cli/main.ts
/** Runs one command line, and gives its exit code. */
async function main(argv, streams, clock) {
	const terminal = new Terminal(streams);
	const invocation = {
		argv,
		streams,
		clock,
		terminal,
		exitCode: 0
	};
	let args = argv;
	const wantsJson = () => args.slice(0, args.includes("--") ? args.indexOf("--") : void 0).includes("--json");
	const fail = (error, exitCode) => {
		if (wantsJson()) terminal.printJson({ error });
		else terminal.warn(error.message);
		return exitCode;
	};
	try {
		const program = await createProgram(argv, streams);
		invocations.set(program, invocation);
		args = joinDashedValues(program, argv);
		await program.parseAsync(placeForce(args), { from: "user" });
		return invocation.exitCode;
	} catch (thrown) {
		const error = explainStorage(thrown);
		if (error instanceof UserError) return fail(explainSandbox(error, streams.env).toData(), error.exitCode);
		if (!(error instanceof CommanderError)) return fail({
			code: "internal",
			message: String(error.stack ?? error)
		}, 1);
		return error.exitCode === 0 ? 0 : fail({
			code: "bad-usage",
			message: describeMisuse(error, wantsJson())
		}, 2);
	}
}
function describeMisuse({ code, message }, wantsJson) {
	if (code === "commander.help") return "Name one of the commands, such as `readyq ready`.";
	const trouble = message.replace(/^error: /, "").replace("\n", " ");
	return wantsJson && code === "commander.excessArguments" ? `${trouble} Unlike gh's, --json takes no list of fields.` : `${trouble} (--help shows the usage)`;
}
// src/doors/cli/bin.ts
process.stdout.on("error", (error) => {
	if (error.code === "EPIPE") return;
	process.stderr.write(`readyq: Cannot write the output: ${error.message}\n`);
	process.exitCode = 1;
});
process.stderr.on("error", () => {});
keepHeapSmall();
const exitCode = await main(process.argv.slice(2), process, SYSTEM_CLOCK);
process.exitCode ||= exitCode;
export {};
