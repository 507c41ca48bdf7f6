import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { livingProcesses, WINDOWS } from "./list.ts";

const LOOK_EVERY = 100;

/**
 * The living processes among `known`, those in the process group, and all their descendants. The group alone would
 * not do: agents start their shell commands in groups of their own.
 */
export function treeOf(known: readonly number[], group: number | null): number[] {
  const living = livingProcesses();
  const tree = new Set(living.filter((one) => known.includes(one.pid) || one.group === group).map(({ pid }) => pid));
  for (const member of tree) for (const { pid, parent } of living) if (parent === member) tree.add(pid);
  return [...tree];
}

/** A command's first process, and the process group that it leads, if it has one of its own. */
export interface TreeRoot {
  pid: number;
  group: number | null;
}

/** A command with whatever it starts in turn. */
export class ProcessTree {
  readonly #root: TreeRoot;
  /** Remembered, since a child whose parent has died can no longer be traced to it. */
  #members: number[];

  constructor(root: TreeRoot) {
    this.#root = root;
    this.#members = [root.pid];
  }

  /** The first process has ended, so its id may be given to another. */
  forgetRoot(): void {
    this.#members = this.#members.filter((pid) => pid !== this.#root.pid);
  }

  /** Sends the signal to every process of the tree, and kills those that are left after `grace` milliseconds. */
  async stop(signal: NodeJS.Signals, grace: number): Promise<void> {
    this.send(signal);
    await this.ended(grace);
    this.send("SIGKILL");
  }

  /** Waits until none is left, for at most `longest` milliseconds. */
  async ended(longest: number): Promise<void> {
    const deadline = performance.now() + longest;
    while (this.#living().length > 0 && performance.now() < deadline) await setTimeout(LOOK_EVERY);
  }

  send(signal: NodeJS.Signals): void {
    for (const pid of this.#living()) {
      try {
        if (WINDOWS) spawnSync("taskkill", ["/PID", String(pid), "/T", ...(signal === "SIGKILL" ? ["/F"] : [])]);
        else process.kill(pid, signal);
      } catch {
        // It has just ended, or runs as another user.
      }
    }
  }

  #living(): number[] {
    if (!WINDOWS) this.#members = treeOf(this.#members, this.#root.group);
    return this.#members;
  }
}
