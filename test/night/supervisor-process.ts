// The CLI in a process of its own, so that it can be killed, on a clock that only its parent moves.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { SYSTEM_CLOCK, type Clock } from "../../src/adapters/host/clock.ts";
import { keepHeapSmall } from "../../src/adapters/host/heap.ts";
import { main } from "../../src/doors/cli/main.ts";

/** Sent once the process can do nothing more until time passes or an agent ends. */
export interface Asleep {
  wakesAt: number | null;
  agents: number[];
}

/** How long each request to GitHub takes. */
const LATENCY = 400;

function simulatedClock(): Clock {
  let now = Number(process.env.NIGHT_NOW);
  const alarms = new Set<{ due: number; ring: () => void }>();
  const after: Clock["after"] = (ms, ring) => {
    const alarm = { due: now + ms, ring };
    alarms.add(alarm);
    return () => void alarms.delete(alarm);
  };
  const sleep: Clock["sleep"] = (ms, signal) =>
    new Promise((resolve) => {
      if (signal?.aborted) return resolve();
      const wake = () => {
        callOff();
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      const callOff = after(ms, wake);
      signal?.addEventListener("abort", wake);
    });

  /** Requests under way, and programs that have not ended. */
  const [requests, programs] = [new Set<unknown>(), new Set<ChildProcess>()];
  let onEnd = () => {};
  const end = <T>(set: Set<T>, member: T) => set.delete(member) && onEnd();
  const listen = <T>(name: string, hear: (message: T) => unknown) =>
    subscribe(name, (message) => void hear(message as T));
  listen("undici:request:create", ({ request }) => requests.add(request));
  for (const name of ["trailers", "error"]) listen(`undici:request:${name}`, ({ request }) => end(requests, request));
  listen<{ process: ChildProcess }>("child_process", ({ process: child }) => {
    programs.add(child.once("close", () => end(programs, child)));
  });
  const running = (name: RegExp) => [...programs].filter(({ spawnfile }) => name.test(basename(spawnfile)));
  const send = globalThis.fetch;
  globalThis.fetch = (...request) => sleep(LATENCY).then(() => send(...request));

  async function fallAsleep(): Promise<Asleep> {
    // A reply goes through a few turns of the event loop before it leads to the next request.
    for (let quietTurns = 0; quietTurns < 3; quietTurns++) {
      await setImmediate();
      const isWaiting = process.getActiveResourcesInfo().some((kind) => /^(?:Timeout|FSReq|CloseReq)/.test(kind));
      if (requests.size + running(/^git$/).length > 0) await new Promise<void>((resolve) => (onEnd = resolve));
      else if (isWaiting) await setTimeout(2);
      else continue;
      quietTurns = -1;
    }
    const wakesAt = alarms.size > 0 ? Math.min(...Array.from(alarms, ({ due }) => due)) : null;
    return { wakesAt, agents: running(/^(?:claude|codex)$/).map(({ pid }) => pid!) };
  }

  process.on("message", (time: number) => {
    now = time;
    for (const alarm of [...alarms].sort((a, b) => a.due - b.due))
      if (alarm.due <= now && alarms.delete(alarm)) alarm.ring();
    void fallAsleep().then((asleep) => process.connected && process.send!(asleep, () => {}));
  });
  return { now: () => now, sleep, after };
}

keepHeapSmall();
// `run` starts its watchdog from this script too, with no parent to tell it the time.
process.exitCode = await main(process.argv.slice(2), process, process.send ? simulatedClock() : SYSTEM_CLOCK);
process.disconnect?.();
