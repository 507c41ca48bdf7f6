import { o as Option, t as addFields } from "./flags.js";
import { t as UserError } from "./user-error.js";
import { a as terminalOf, o as wantsJson, r as invocationOf, t as contextOf } from "./invocation.js";
import { o as fieldsOf, s as filterFields } from "./inputs.js";
// src/doors/cli/run-command.ts
const PLACEHOLDERS = `
In the command's arguments, {briefing}, {briefing-file}, {task} and {agent} are filled in. No shell reads them.
Its environment has READYQ_BRIEFING_FILE, READYQ_TASK, READYQ_TASK_URL and READYQ_AGENT.`;
function addRunCommand(program) {
	addFields(program.command("run"), fieldsOf(filterFields)).description("claim a task, run an agent's command on it, and hand off if it ends unfinished").usage("[options] [task] -- <command...>").argument("[task]", "its number (default: the best ready task)").argument("[command...]", "the program and its arguments, after --").option("--agent <name>", "the agent's name (default: READYQ_AGENT, else a new one for each task)").option("--force", "take the named task even if it is not ready").option("--worktree", "give each task a git worktree, on the last agent's branch if there is one").option("--loop", "go on until nothing is ready or three tasks in a row have failed").option("--grace <seconds>", "how long a command that is told to stop has before it is killed (default: 10)").addOption(new Option("--watchdog").hideHelp()).addHelpText("after", PLACEHOLDERS).action(async function() {
		if (this.opts().watchdog) return (await import("./orphans2.js")).runWatchdog();
		const { launch } = await import("./launch2.js");
		const json = wantsJson(this);
		const result = await launch.untyped(contextOf(this), {
			...this.opts(),
			...splitArguments(invocationOf(this).argv, this.args),
			divertOutput: json
		});
		const end = describeEnd(result);
		if (json) terminalOf(this).printJson(result);
		else if (end) terminalOf(this).warn(end);
		invocationOf(this).exitCode = result.exitCode;
	});
}
/** The parser drops the `--`, without which a command called `12` could not be told from a task. */
function splitArguments(argv, args) {
	const at = argv.indexOf("--");
	if (at < 0) return {
		task: void 0,
		command: []
	};
	const command = argv.slice(at + 1);
	const tasks = args.slice(0, args.length - command.length);
	if (tasks.length <= 1) return {
		task: tasks[0],
		command
	};
	throw new UserError("bad-usage", `${tasks.join(" ")} stands before --. Give one task there, or none.`);
}
function describeEnd({ ended, runs, error }) {
	if (ended === "nothing-ready") return runs.length > 0 ? "No other task can be handed out now." : void 0;
	if (ended === "failures") return "Three tasks in a row have failed, so the loop ends. Check the command.";
	if (ended === "limit") return "The agent's client has reached a rate or billing limit, so the loop ends.";
	return ended === "interrupted" ? "Interrupted." : error?.message;
}
export { addRunCommand };
