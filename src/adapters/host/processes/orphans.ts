// Stops a command that `run` can no longer stop itself, because it was killed with SIGKILL.
import { rmSync } from "node:fs";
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
}

/** Starts a process that stops the command if this one dies. Gives the function that calls it off. */
export function startWatchdog(job: WatchdogJob): () => void {
  const watchdog = startListener(["run", "--watchdog"], { PATH: process.env.PATH }, JSON.stringify(job));
  return () => void watchdog.kill("SIGKILL");
}

/** The watchdog's whole life. Its standard input ends when the process that started it dies. */
export async function runWatchdog(): Promise<void> {
  const { grace, folder, ...root } = JSON.parse(await text(process.stdin)) as WatchdogJob;
  await new ProcessTree(root).stop("SIGTERM", grace);
  rmSync(folder, { recursive: true, force: true });
}

const occupantFile = (worktree: string): string => `${worktree}.running`;

/** Notes the command that works in a worktree, for the case that its watchdog is killed too. */
export function noteOccupant(worktree: string, root: TreeRoot): void {
  writeValue(occupantFile(worktree), { ...root, started: findProcess(root.pid)?.started ?? "" });
}

export function forgetOccupant(worktree: string): void {
  removeValue(occupantFile(worktree));
}

/** Ends an earlier run's command that still works in the worktree. It first gets `grace` to end by itself. */
export async function stopOccupant(worktree: string, grace: number, notice: (text: string) => void): Promise<void> {
  const occupant = readValue<TreeRoot & ProcessName>(occupantFile(worktree));
  if (!occupant || !isLiving(occupant)) return;
  notice(`An earlier run's command (process ${occupant.pid}) still works in ${worktree}, so it is stopped first.`);
  const tree = new ProcessTree(occupant);
  await tree.ended(grace);
  await tree.stop("SIGTERM", grace);
}
