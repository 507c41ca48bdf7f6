import { rmSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { a as livingProcesses, i as isLiving, n as findProcess, t as WINDOWS } from "./list.js";
import { r as startListener } from "./detach.js";
import { a as readValue, c as writeValue, s as removeValue } from "./value-files.js";
// src/adapters/host/processes/process-tree.ts
const LOOK_EVERY = 100;
/**
* The living processes among `known`, those in the process group, and all their descendants. The group alone would
* not do: agents start their shell commands in groups of their own.
*/
function treeOf(known, group) {
	const living = livingProcesses();
	const tree = new Set(living.filter((one) => known.includes(one.pid) || one.group === group).map(({ pid }) => pid));
	for (const member of tree) for (const { pid, parent } of living) if (parent === member) tree.add(pid);
	return [...tree];
}
/** A command with whatever it starts in turn. */
var ProcessTree = class {
	#root;
	/** Remembered, since a child whose parent has died can no longer be traced to it. */
	#members;
	constructor(root) {
		this.#root = root;
		this.#members = [root.pid];
	}
	/** The first process has ended, so its id may be given to another. */
	forgetRoot() {
		this.#members = this.#members.filter((pid) => pid !== this.#root.pid);
	}
	/** Sends the signal to every process of the tree, and kills those that are left after `grace` milliseconds. */
	async stop(signal, grace) {
		this.send(signal);
		await this.ended(grace);
		this.send("SIGKILL");
	}
	/** Waits until none is left, for at most `longest` milliseconds. */
	async ended(longest) {
		const deadline = performance.now() + longest;
		while (this.#living().length > 0 && performance.now() < deadline) await setTimeout(LOOK_EVERY);
	}
	send(signal) {
		for (const pid of this.#living()) try {
			if (WINDOWS) spawnSync("taskkill", [
				"/PID",
				String(pid),
				"/T",
				...signal === "SIGKILL" ? ["/F"] : []
			]);
			else process.kill(pid, signal);
		} catch {}
	}
	#living() {
		if (!WINDOWS) this.#members = treeOf(this.#members, this.#root.group);
		return this.#members;
	}
};
// src/adapters/host/processes/orphans.ts
/** A process that stops the commands that are under way if this one dies. It starts with the first of them. */
var Watchdog = class {
	#jobs = /* @__PURE__ */ new Set();
	#process;
	/** Gives the function that calls it off for this command. */
	guard(job) {
		this.#jobs.add(job);
		this.#tell();
		return () => {
			this.#jobs.delete(job);
			this.#tell();
		};
	}
	close() {
		this.#process?.kill("SIGKILL");
	}
	#tell() {
		this.#process ??= startListener(["run", "--watchdog"], { PATH: process.env.PATH }, "");
		this.#process.stdin?.write(`${JSON.stringify([...this.#jobs])}\n`);
	}
};
/** The watchdog's whole life. Each line of its input lists the commands, and the input ends when its starter dies. */
async function runWatchdog() {
	const jobs = JSON.parse((await text(process.stdin)).split("\n").at(-2) ?? "[]");
	const stop = async ({ grace, folder, log, ...root }) => {
		if (log) await appendFile(log, "\nreadyq: The run was killed, so its command is stopped.\n").catch(() => {});
		await new ProcessTree(root).stop("SIGTERM", grace);
		rmSync(folder, {
			recursive: true,
			force: true
		});
	};
	await Promise.all(jobs.map(stop));
}
function agentProcessOf(root) {
	return {
		...root,
		started: findProcess(root.pid)?.started ?? ""
	};
}
const agentProcessFile = (worktree) => `${worktree}.running`;
/** Notes the command that works in a worktree, for the case that its watchdog is killed too. */
function noteAgentProcess(worktree, root) {
	writeValue(agentProcessFile(worktree), agentProcessOf(root));
}
function forgetAgentProcess(worktree) {
	removeValue(agentProcessFile(worktree));
}
function agentProcessIn(worktree) {
	return readValue(agentProcessFile(worktree));
}
/** Ends an earlier run's command that still works in `folder`. It first gets `grace` to end by itself. */
async function stopAgentProcess(agentProcess, folder, grace, notice) {
	if (!agentProcess || !isLiving(agentProcess)) return;
	notice(`An earlier run's command (process ${agentProcess.pid}) still works in ${folder}, so it is stopped first.`);
	const tree = new ProcessTree(agentProcess);
	await tree.ended(grace);
	await tree.stop("SIGTERM", grace);
}
export { noteAgentProcess as a, ProcessTree as c, forgetAgentProcess as i, agentProcessIn as n, runWatchdog as o, agentProcessOf as r, stopAgentProcess as s, Watchdog as t };
