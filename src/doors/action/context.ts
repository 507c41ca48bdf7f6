import { tmpdir } from "node:os";
import { join } from "node:path";
import { SYSTEM_CLOCK, type Clock } from "../../adapters/host/clock.ts";
import { GITHUB, type Context } from "../../engine/session/context.ts";
import type { Inputs } from "./inputs.ts";
import { log } from "./log.ts";

const LONG_WAIT = 2000;

export function runnerTemp(): string {
  return process.env.RUNNER_TEMP ?? tmpdir();
}

export function contextOf({ token, stateDir }: Inputs, clock = SYSTEM_CLOCK): Context {
  let doing = "";
  // A job that waits in silence looks hung, so each long wait is logged with what the run is doing.
  const sleep: Clock["sleep"] = (ms, signal) => {
    if (ms >= LONG_WAIT && !signal) log.info(`${doing}. Waiting ${Math.round(ms / 1000)} seconds.`);
    return clock.sleep(ms, signal);
  };
  return {
    env: process.env,
    cwd: process.cwd(),
    source: GITHUB,
    token,
    stateDir: stateDir ?? join(runnerTemp(), "readyq"),
    notice: (text) => log.warning(String(text)),
    progress: (text) => void (doing = text),
    clock: { ...clock, sleep },
  };
}

/** What the keeper and the post step need to know of the main step. */
export interface JobState {
  task: string;
  agent: string;
  lease: number;
  /** The keeper lives as long as this folder does. The runner deletes it with the job, if the post step does not. */
  folder: string;
  /** If the post step is to deliver the work: the branch that the agent was given, and the digest of its checkout then. */
  given?: { branch: string; checkout: string | undefined };
}

export function briefingFileOf(folder: string): string {
  return join(folder, "briefing.md");
}

/** Where the keeper leaves its reason for stopping the job's steps, since it has no log. */
export function stopNoteOf(folder: string): string {
  return join(folder, "stopped.txt");
}
