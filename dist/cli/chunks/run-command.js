import { c as Option, t as addFields } from "./flags.js";
import { t as UserError } from "./user-error.js";
import { i as SECOND } from "./time.js";
import { o as wantsJson, r as invocationOf, t as contextOf } from "./invocation.js";
import { i as refuseUnattended } from "./force-first.js";
import { o as fieldsOf, s as filterFields } from "./inputs.js";
// src/doors/cli/run-command.ts
const PLACEHOLDERS = `
In the command's arguments, {briefing}, {briefing-file}, {task} and {agent} are filled in. No shell reads them.
Its environment has READYQ_BRIEFING_FILE, READYQ_TASK, READYQ_TASK_URL and READYQ_AGENT.
Any command can say that it is at a limit by exiting with 75.`;
function addRunCommand(program) {
	const command = addFields(program.command("run"), fieldsOf(filterFields)).description("run agents on tasks: one command on one task, or several clients all night").usage("[options] [task] (--with <names> | -- <command...>)").argument("[task]", "its number (default: the best ready task)").argument("[command...]", "the program and its arguments, after --");
	addFields(command, { with: {
		type: "text",
		list: "commas",
		value: "names",
		notEmpty: true,
		about: "claude, codex, gemini, copilot, opencode or your `agents`, in order of preference; implies --pr"
	} }).option("--agent <name>", "the agent's name (default: READYQ_AGENT, else a new one for each task)").option("--force", "take the named task even if it is not ready").option("--worktree", "give each task a git worktree, on the last agent's branch if there is one").option("--setup <command>", "run this in a shell in each new worktree first; implies --worktree").option("--pr", "commit, push and open a pull request when the command ends; implies --worktree").option("--auto-merge", "turn on GitHub's auto-merge for finished work; implies --pr").option("--loop", "go on until nothing is ready or three tasks in a row have failed").option("--jobs <n>", "this many agents at once; implies --loop and --worktree").option("--wait", "when nothing can be taken, wait for as long as a task is open; implies --loop").option("--poll <duration>", "how often to look for work meanwhile (default: 30s)").option("--until <time>", "take no task after this, such as 07:00; implies --loop").option("--max-tasks <n>", "take no more tasks than this; implies --loop").option("--max-cost <usd>", "take no task once the clients have reported this cost; implies --loop").option("--timeout <duration>", "stop an attempt after this (default: 2h with --jobs, --wait or --with, else 0)").option("--grace <seconds>", "how long a command that is told to stop has before it is killed (default: 10)").addOption(new Option("--watchdog").hideHelp()).addHelpText("after", PLACEHOLDERS).action(async function() {
		if (this.opts().watchdog) return (await import("./orphans2.js")).runWatchdog();
		refuseUnattended(this, false);
		await runAndShow(this);
	});
}
async function runAndShow(command) {
	const { launch } = await import("./launch2.js");
	const { panelLines, describeTotals } = await import("./run-panel.js");
	const invocation = invocationOf(command);
	const { terminal, streams, clock, argv } = invocation;
	const json = wantsJson(command);
	let isFollowed = false;
	let stopDrawing;
	const draw = (status) => {
		terminal.showPanel(panelLines(status(), clock.now(), terminal.panelSize));
		stopDrawing = clock.after(SECOND, () => draw(status));
	};
	const screen = {
		echo: (text, stream) => void streams[json ? "stderr" : stream].write(text),
		tellWaits: (text) => terminal.panelSize ? void 0 : terminal.warn(text),
		follow(status) {
			isFollowed = true;
			if (terminal.panelSize) draw(status);
		}
	};
	const input = {
		...command.opts(),
		...splitArguments(argv, command),
		divertOutput: json
	};
	const result = await launch(contextOf(command), input, screen).finally(() => {
		stopDrawing?.();
		if (stopDrawing) terminal.showPanel([]);
	});
	const totals = isFollowed && result.runs.length > 0 && `In all: ${describeTotals(result.totals)}`;
	const end = [describeEnd(result, input), totals].filter(Boolean).join(" ");
	if (json) terminal.printJson(result);
	else if (end) terminal.warn(end);
	invocation.exitCode = result.exitCode;
}
/** The parser drops the `--`, without which a command called `12` could not be told from a task. */
function splitArguments(argv, run) {
	const at = argv.indexOf("--");
	if (at < 0 && !run.opts().with) return {
		task: void 0,
		command: []
	};
	const command = at < 0 ? [] : argv.slice(at + 1);
	const tasks = run.args.slice(0, run.args.length - command.length);
	if (tasks.length <= 1) return {
		task: tasks[0],
		command
	};
	const where = at < 0 ? "is no task. Put commas between the names after --with" : "stands before --";
	throw new UserError("bad-usage", `${tasks.join(" ")} ${where}. Give one task, or none.`);
}
function describeEnd({ ended, runs, error }, { wait }) {
	const nothingLeft = wait ? "No task is left open." : "No other task can be handed out now.";
	return {
		done: void 0,
		"nothing-ready": runs.length > 0 ? nothingLeft : void 0,
		failures: "Three tasks in a row have failed, so the loop ends. Check the command.",
		limit: "The agent's client has reached a rate or billing limit, so the loop ends. --wait waits for its reset.",
		until: "The time of --until has come.",
		"max-tasks": "The tasks that --max-tasks allows have been taken.",
		"max-cost": "The cost has reached --max-cost.",
		interrupted: "Interrupted.",
		error: error?.message
	}[ended];
}
export { addRunCommand };
