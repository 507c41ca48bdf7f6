// Watches one running command, and stops it when its claim, the time, a limit or a signal says so.
import type { Clock } from "../../adapters/host/clock.ts";
import type { Child, Exit } from "../../adapters/host/processes/child.ts";
import type { Interrupts } from "../../adapters/host/processes/signals.ts";
import type { ClaimEnd } from "../../engine/claims/claim-status.ts";
import { keepClaim, type Keeping } from "../../engine/claims/keeper.ts";
import type { Context } from "../../engine/session/context.ts";

/** What made readyq stop the command. */
type Stop = "lost" | "held" | "interrupted" | "timed-out" | "limited";

export interface CommandEnd extends Exit {
  stopped: Stop | null;
}

/** Keeps the claim, and gives the reason as soon as the work must stop. Null if it never must. */
export async function keepUntilStopped(context: Context, keeping: Keeping): Promise<ClaimEnd | null> {
  const end = await keepClaim(context, { ...keeping, outlastsHandoff: true });
  return end?.how === "finished" ? null : end;
}

export interface Watch {
  /** From `keepUntilStopped`. */
  keeping: Promise<ClaimEnd | null>;
  /** Settles if the client has met its limit and does not end by itself. */
  stalled?: Promise<unknown>;
  interrupts: Interrupts;
  /** Milliseconds between asking the command to stop and killing it. */
  grace: number;
  /** In milliseconds. 0 is never. */
  timeout: number;
  clock: Clock;
  notice: (text: string) => void;
}

/** Waits until the command and all that it started have ended. */
export async function watch(child: Child, given: Watch): Promise<CommandEnd> {
  const { keeping, stalled, interrupts, grace, timeout, clock, notice } = given;
  let stopped: Stop | null = null;
  let stopping: Promise<void> | undefined;

  const stop = (why: Stop, message?: string): void => {
    if (stopping) return;
    if (message) notice(`Stopping the command. ${message}`);
    stopped = why;
    stopping = child.stop("SIGTERM", grace);
  };
  const relay = (signal: NodeJS.Signals): void => {
    // The terminal has sent this one to the command too, which may take it as "cancel this step" and go on.
    const fromKeyboard = child.sharesTerminal && (signal === "SIGINT" || signal === "SIGQUIT");
    if (stopping) return child.kill();
    stopped = "interrupted";
    if (!fromKeyboard) stopping = child.stop(signal, grace);
  };
  interrupts.relays.add(relay);
  // A signal that came while the command was being started reached no relay.
  if (interrupts.first) stop("interrupted");
  void keeping.then((end) => end && stop(end.how === "held" ? "held" : "lost", String(end.message)));
  void stalled?.then(() => stop("limited"));
  const callOff = timeout > 0 ? clock.after(timeout, () => stop("timed-out")) : undefined;

  const exit = await child.exited;
  callOff?.();
  // Nothing that it left behind may go on working on a task that is about to be handed off.
  await (stopping ??= child.stop("SIGTERM", grace));
  interrupts.relays.delete(relay);
  return { ...exit, stopped };
}

export function statusOf({ code, signal }: { code: number | null; signal: string | null }): string {
  return signal ? `was ended by ${signal}` : `exited with status ${code}`;
}
