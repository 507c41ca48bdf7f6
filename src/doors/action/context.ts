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

/** A job that waits in silence looks hung, so each long wait is logged with what the run is doing. */
function announcedWaits(clock: Clock): Pick<Context, "progress" | "clock"> {
  let doing = "";
  return {
    progress: (text) => {
      doing = text;
    },
    clock: {
      ...clock,
      sleep(ms, signal) {
        if (ms >= LONG_WAIT && !signal) log.info(`${doing}. Waiting ${Math.round(ms / 1000)} seconds.`);
        return clock.sleep(ms, signal);
      },
    },
  };
}
