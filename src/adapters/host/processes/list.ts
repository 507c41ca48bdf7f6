// This machine's processes. On Windows there are none to list.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

interface Process {
  pid: number;
  parent: number;
  group: number;
  hasTerminal: boolean;
  /** When it began, in the system's own form. With the id, which is used again, it names one process for good. */
  started: string;
}

export type ProcessName = Pick<Process, "pid" | "started">;

export const WINDOWS = process.platform === "win32";
const LINUX = process.platform === "linux";

export function livingProcesses(): Process[] {
  return LINUX ? procIds().flatMap((pid) => fromProc(pid) ?? []) : fromPs(["-A"]);
}

export function findProcess(pid: number): Process | undefined {
  return LINUX ? fromProc(pid) : fromPs(["-p", String(pid)])[0];
}

export function isLiving({ pid, started }: ProcessName): boolean {
  return findProcess(pid)?.started === started;
}

/** A process as it names itself in a file. A folder may be shared by machines or containers, each with its own ids. */
export interface Owner extends ProcessName {
  place: string;
}

export function thisProcess(): Owner {
  return { pid: process.pid, started: findProcess(process.pid)?.started ?? "", place: placeOfIds() };
}

/** False also where that cannot be told from here. */
export function hasDied(owner: Owner): boolean {
  if (owner.place !== placeOfIds()) return false;
  if (owner.started !== "" && findProcess(process.pid)) return !isLiving(owner);
  try {
    return !process.kill(owner.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function placeOfIds(): string {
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
export function terminalProcess(): ProcessName | undefined {
  let top: Process | undefined;
  for (let one = findProcess(process.pid); one; one = one.parent > 0 ? findProcess(one.parent) : undefined) {
    if (one.hasTerminal) top = one;
    else if (top) break;
  }
  return top && { pid: top.pid, started: top.started };
}

/** Each process's variables, as one text. Windows shows no other process's. */
export function environments(): [pid: number, environment: string][] {
  if (LINUX) return procIds().map((pid) => [pid, readProc(`${pid}/environ`)]);
  if (process.platform !== "darwin") return [];
  const columns = ["-o", "pid=", "-o", "command="];
  const { stdout } = spawnSync("/bin/ps", ["-AEww", ...columns], { encoding: "utf8", maxBuffer: 2 ** 26 });
  return Array.from(stdout.matchAll(/^\s*(\d+) (.*)/gm), ([, pid, rest]) => [Number(pid), rest!]);
}

function procIds(): number[] {
  return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? Number(name) : []));
}

let bootId: string | undefined;

/** Small containers have no ps. */
function fromProc(pid: number): Process | undefined {
  const stat = readProc(`${pid}/stat`);
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [state, parent, group, , terminal] = fields;
  if (stat === "" || state === "Z") return undefined;
  bootId ??= readProc("sys/kernel/random/boot_id").slice(0, 8);
  const started = `${bootId}+${fields[19]}`;
  return { pid, parent: Number(parent), group: Number(group), hasTerminal: terminal !== "0", started };
}

/** Empty for a process that has ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function fromPs(selection: readonly string[]): Process[] {
  if (WINDOWS) return [];
  const columns = ["pid=", "ppid=", "pgid=", "stat=", "tty=", "lstart="].flatMap((column) => ["-o", column]);
  const { stdout } = spawnSync("/bin/ps", [...selection, ...columns], {
    encoding: "utf8",
    env: { LC_ALL: "C", TZ: "UTC" },
  });
  // A sandbox may refuse to start ps.
  const rows = [...(stdout || "").matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s+[^Z\s]\S*\s+(\S+)\s+(.*\S)/gm)];
  return rows.map(([, pid, parent, group, terminal, started]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    hasTerminal: !/^[?-]/.test(terminal!),
    started: started!,
  }));
}
