import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Asleep } from "./supervisor-process.ts";

export const MINUTE = 60_000;

/** Simulated time. It stands still while anything is at work, and then jumps to whatever happens next. */
export class Timeline {
  readonly start = Math.ceil(Date.now() / MINUTE) * MINUTE;
  now = this.start;
  supervisor: ChildProcess | null = null;
  readonly #events: { at: number; happen: () => unknown; wakes: boolean }[] = [];
  #closed: Promise<unknown> = Promise.resolve();

  /** What `wakes` may rouse the supervisor before its own time, as the end of an agent does. */
  after(ms: number, happen: () => unknown, { wakes = false } = {}): void {
    const at = this.now + ms;
    this.#events.splice(this.#events.findLastIndex((event) => event.at <= at) + 1, 0, { at, happen, wakes });
  }

  startSupervisor(args: string[], cwd: string, env: NodeJS.ProcessEnv): ChildProcess {
    const script = new URL("supervisor-process.ts", import.meta.url);
    const child = fork(script, args, { cwd, env: { ...env, NIGHT_NOW: String(this.now) }, silent: true, execArgv: [] });
    this.#closed = once(child, "close").then(() => void (this.supervisor = null));
    return (this.supervisor = child);
  }

  async killSupervisor(): Promise<void> {
    this.supervisor?.kill("SIGKILL");
    await this.#closed;
  }

  /** `agents` gives the process ids of the stand-in agents that are at work. */
  async play(isOver: () => boolean, agents: () => number[]): Promise<void> {
    let wakesAt = await this.#settle(agents);
    while (!isOver()) {
      const event = this.#events[0]!.at <= wakesAt ? this.#events.shift() : undefined;
      this.now = Math.max(this.now, event?.at ?? wakesAt);
      // An agent's exit can reach the supervisor before the next message does, and would be given a stale time.
      if (event?.wakes) await this.#settle(agents);
      await event?.happen();
      if (!event || event.wakes) wakesAt = await this.#settle(agents);
    }
  }

  /** Tells the supervisor the time, and waits until it is asleep and has seen each agent begin or end. */
  async #settle(agents: () => number[]): Promise<number> {
    const list = (pids: number[]) => String(pids.toSorted((a, b) => a - b));
    for (let child; (child = this.supervisor); await setTimeout(2)) {
      const asleep = await new Promise<Asleep | null>((resolve) => {
        const hear = (message: Asleep | number | null) => {
          child.off("message", hear).off("close", hear);
          resolve(typeof message === "object" ? message : null);
        };
        child
          .on("message", hear)
          .on("close", hear)
          .send(this.now, () => {});
      });
      if (asleep && list(asleep.agents) === list(agents())) return asleep.wakesAt ?? Infinity;
    }
    return Infinity;
  }
}
