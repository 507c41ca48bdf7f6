import { rmSync } from "node:fs";
import { text } from "node:stream/consumers";
import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { i as livingProcesses, n as findProcess, r as isLiving, t as WINDOWS } from "./list.js";
import { r as startListener } from "./detach.js";
import { i as readValue, o as removeValue, s as writeValue } from "./value-files.js";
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
/** Starts a process that stops the command if this one dies. Gives the function that calls it off. */
function startWatchdog(job) {
	const watchdog = startListener(["run", "--watchdog"], { PATH: process.env.PATH }, JSON.stringify(job));
	return () => void watchdog.kill("SIGKILL");
}
/** The watchdog's whole life. Its standard input ends when the process that started it dies. */
async function runWatchdog() {
	const { grace, folder, ...root } = JSON.parse(await text(process.stdin));
	await new ProcessTree(root).stop("SIGTERM", grace);
	rmSync(folder, {
		recursive: true,
		force: true
	});
}
const occupantFile = (worktree) => `${worktree}.running`;
/** Notes the command that works in a worktree, for the case that its watchdog is killed too. */
function noteOccupant(worktree, root) {
	writeValue(occupantFile(worktree), {
		...root,
		started: findProcess(root.pid)?.started ?? ""
	});
}
function forgetOccupant(worktree) {
	removeValue(occupantFile(worktree));
}
/** Ends an earlier run's command that still works in the worktree. It first gets `grace` to end by itself. */
async function stopOccupant(worktree, grace, notice) {
	const occupant = readValue(occupantFile(worktree));
	if (!occupant || !isLiving(occupant)) return;
	notice(`An earlier run's command (process ${occupant.pid}) still works in ${worktree}, so it is stopped first.`);
	const tree = new ProcessTree(occupant);
	await tree.ended(grace);
	await tree.stop("SIGTERM", grace);
}
export { stopOccupant as a, startWatchdog as i, noteOccupant as n, ProcessTree as o, runWatchdog as r, forgetOccupant as t };
