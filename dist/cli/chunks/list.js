import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
// src/adapters/host/processes/list.ts
const WINDOWS = process.platform === "win32";
const LINUX = process.platform === "linux";
function livingProcesses() {
	return LINUX ? procIds().flatMap((pid) => fromProc(pid) ?? []) : fromPs(["-A"]);
}
function findProcess(pid) {
	return LINUX ? fromProc(pid) : fromPs(["-p", String(pid)])[0];
}
function isLiving({ pid, started }) {
	return findProcess(pid)?.started === started;
}
function thisProcess() {
	return {
		pid: process.pid,
		started: findProcess(process.pid)?.started ?? "",
		place: placeOfIds()
	};
}
/** False also where that cannot be told from here. */
function hasDied(owner) {
	if (owner.place !== placeOfIds()) return false;
	if (owner.started !== "" && findProcess(process.pid)) return !isLiving(owner);
	try {
		return !process.kill(owner.pid, 0);
	} catch (error) {
		return error.code === "ESRCH";
	}
}
function placeOfIds() {
	try {
		return `${hostname()} ${readlinkSync("/proc/self/ns/pid")}`;
	} catch {
		return hostname();
	}
}
/**
* The first process of the terminal that this one was started from, if there is one. An agent may run each command
* with no terminal or in a new one, so it is the top of the nearest unbroken line of ancestors that have a terminal.
*/
function terminalProcess() {
	let top;
	for (let one = findProcess(process.pid); one; one = one.parent > 0 ? findProcess(one.parent) : void 0) if (one.hasTerminal) top = one;
	else if (top) break;
	return top && {
		pid: top.pid,
		started: top.started
	};
}
function procIds() {
	return readdirSync("/proc").flatMap((name) => /^\d+$/.test(name) ? Number(name) : []);
}
let bootId;
/** Small containers have no ps. */
function fromProc(pid) {
	const stat = readProc(`${pid}/stat`);
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	const [state, parent, group, , terminal] = fields;
	if (stat === "" || state === "Z") return void 0;
	bootId ??= readProc("sys/kernel/random/boot_id").slice(0, 8);
	const started = `${bootId}+${fields[19]}`;
	return {
		pid,
		parent: Number(parent),
		group: Number(group),
		hasTerminal: terminal !== "0",
		started
	};
}
/** Empty for a process that has ended. */
function readProc(path) {
	try {
		return readFileSync(`/proc/${path}`, "utf8");
	} catch {
		return "";
	}
}
function fromPs(selection) {
	if (WINDOWS) return [];
	const columns = [
		"pid=",
		"ppid=",
		"pgid=",
		"stat=",
		"tty=",
		"lstart="
	].flatMap((column) => ["-o", column]);
	const { stdout } = spawnSync("/bin/ps", [...selection, ...columns], {
		encoding: "utf8",
		env: {
			LC_ALL: "C",
			TZ: "UTC"
		}
	});
	return [...(stdout || "").matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s+[^Z\s]\S*\s+(\S+)\s+(.*\S)/gm)].map(([, pid, parent, group, terminal, started]) => ({
		pid: Number(pid),
		parent: Number(parent),
		group: Number(group),
		hasTerminal: !/^[?-]/.test(terminal),
		started
	}));
}
export { livingProcesses as a, isLiving as i, findProcess as n, terminalProcess as o, hasDied as r, thisProcess as s, WINDOWS as t };
