import * as core from "@actions/core";
import type { Clock } from "../../adapters/host/clock.ts";
import type { Context } from "../../engine/session/context.ts";

const LONG_WAIT = 2000;

/** The runner obeys `::` at the start of a line and `##[` anywhere in one, so neither may come from data. */
function inert(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .replaceAll("##[", "## [")
    .replace(/^\s*::/, ": :");
}

export const log = {
  info: (text: string): void => core.info(inert(text)),
  warning: (text: string): void => core.warning(inert(text)),
  fail: (text: string): void => core.setFailed(text.split("\n").map(inert).join("\n")),
};

/** A job that waits in silence looks hung, so each long wait is logged with what the run is doing. */
export function announcedWaits(clock: Clock): Pick<Context, "progress" | "clock"> {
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
