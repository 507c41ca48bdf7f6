import { tmpdir } from "node:os";
import { join } from "node:path";
import { SYSTEM_CLOCK } from "../../adapters/host/clock.ts";
import { GITHUB, type Context } from "../../engine/session/context.ts";
import type { Inputs } from "./inputs.ts";
import { announcedWaits, log } from "./log.ts";

export function runnerTemp(): string {
  return process.env.RUNNER_TEMP ?? tmpdir();
}

export function contextOf({ token, stateDir }: Inputs, clock = SYSTEM_CLOCK): Context {
  return {
    env: process.env,
    cwd: process.cwd(),
    source: GITHUB,
    token,
    stateDir: stateDir ?? join(runnerTemp(), "readyq"),
    notice: (text) => log.warning(String(text)),
    ...announcedWaits(clock),
  };
}
