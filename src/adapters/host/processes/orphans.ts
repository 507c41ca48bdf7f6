// Stops a command that `run` can no longer stop itself, because it was killed with SIGKILL.
import type { ChildProcess } from "node:child_process";
import { rmSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { ProcessTree, type TreeRoot } from "./process-tree.ts";
import { startListener } from "./detach.ts";
import { readValue, removeValue, writeValue } from "../value-files.ts";
import { findProcess, isLiving, type ProcessName } from "./list.ts";

interface WatchdogJob extends TreeRoot {
  /** In milliseconds. */
  grace: number;
  /** Deleted once the command has stopped. */
  folder: string;
  /** It gets a last line, whose time tells the next run how long the attempt took. */
  log?: string | null;
}

/** A process that stops the commands that are under way if this one dies. It starts with the first of them. */
export class Watchdog {
  readonly #jobs = new Set<WatchdogJob>();
  #process: ChildProcess | undefined;

  /** Gives the function that calls it off for this command. */
  guard(job: WatchdogJob): () => void {
    this.#jobs.add(job);
    this.#tell();
    return () => {
      this.#jobs.delete(job);
      this.#tell();
    };
  }

  close(): void {
    this.#process?.kill("SIGKILL");
  }

  #tell(): void {
    this.#process ??= startListener(["run", "--watchdog"], { PATH: process.env.PATH }, "");
    this.#process.stdin?.write(`${JSON.stringify([...this.#jobs])}\n`);
  }
}

/** The watchdog's whole life. Each line of its input lists the commands, and the input ends when its starter dies. */
export async function runWatchdog(): Promise<void> {
  const jobs = JSON.parse((await text(process.stdin)).split("\n").at(-2) ?? "[]") as WatchdogJob[];
  const stop = async ({ grace, folder, log, ...root }: WatchdogJob): Promise<void> => {
    if (log) await appendFile(log, "\nreadyq: The run was killed, so its command is stopped.\n").catch(() => {});
    await new ProcessTree(root).stop("SIGTERM", grace);
    rmSync(folder, { recursive: true, force: true });
  };
  await Promise.all(jobs.map(stop));
}

export type AgentProcess = TreeRoot & ProcessName;

export function agentProcessOf(root: TreeRoot): AgentProcess {
  return { ...root, started: findProcess(root.pid)?.started ?? "" };
}

const agentProcessFile = (worktree: string): string => `${worktree}.running`;

/** Notes the command that works in a worktree, for the case that its watchdog is killed too. */
export function noteAgentProcess(worktree: string, root: TreeRoot): void {
  writeValue(agentProcessFile(worktree), agentProcessOf(root));
}

export function forgetAgentProcess(worktree: string): void {
  removeValue(agentProcessFile(worktree));
}

export function agentProcessIn(worktree: string): AgentProcess | null {
  return readValue<AgentProcess>(agentProcessFile(worktree));
}

/** Ends an earlier run's command that still works in `folder`. It first gets `grace` to end by itself. */
export async function stopAgentProcess(
  agentProcess: AgentProcess | null | undefined,
  folder: string,
  grace: number,
  notice: (text: string) => void,
): Promise<void> {
  if (!agentProcess || !isLiving(agentProcess)) return;
  notice(`An earlier run's command (process ${agentProcess.pid}) still works in ${folder}, so it is stopped first.`);
  const tree = new ProcessTree(agentProcess);
  await tree.ended(grace);
  await tree.stop("SIGTERM", grace);
}
