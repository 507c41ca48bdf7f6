import type { Child, Exit } from "../../adapters/host/processes/child.ts";
import type { Interrupts } from "../../adapters/host/processes/signals.ts";
import type { ClaimEnd } from "../../engine/claims/claim-status.ts";
import { keepClaim, type Keeping } from "../../engine/claims/keeper.ts";
import type { Context } from "../../engine/session/context.ts";

/** What made readyq stop the command. */
type Stop = "lost" | "held" | "interrupted";

export interface CommandEnd extends Exit {
  stopped: Stop | null;
}

/** Keeps the claim, and gives the reason as soon as the work must stop. Null if it never must. */
export async function keepUntilStopped(context: Context, keeping: Keeping): Promise<ClaimEnd | null> {
  const end = await keepClaim(context, { ...keeping, outlastsHandoff: true });
  return end?.how === "finished" ? null : end;
}

interface Supervision {
  /** From `keepUntilStopped`. */
  keeping: Promise<ClaimEnd | null>;
  interrupts: Interrupts;
  /** Milliseconds between asking the command to stop and killing it. */
  grace: number;
  notice: (text: string) => void;
}

/** Waits until the command and all that it started have ended, and ends them if the claim or a signal says so. */
export async function supervise(
  child: Child,
  { keeping, interrupts, grace, notice }: Supervision,
): Promise<CommandEnd> {
  let stopped: Stop | null = null;
  let stopping: Promise<void> | undefined;

  interrupts.relay = (signal) => {
    // The terminal has sent this one to the command too, which may take it as "cancel this step" and go on.
    const fromKeyboard = child.sharesTerminal && (signal === "SIGINT" || signal === "SIGQUIT");
    if (stopping) return child.kill();
    stopped = "interrupted";
    if (!fromKeyboard) stopping = child.stop(signal, grace);
  };
  void keeping.then((end) => {
    if (!end || stopping) return;
    notice(`Stopping the command. ${String(end.message)}`);
    stopped = end.how === "held" ? "held" : "lost";
    stopping = child.stop("SIGTERM", grace);
  });

  const exit = await child.exited;
  // Nothing that it left behind may go on working on a task that is about to be handed off.
  await (stopping ??= child.stop("SIGTERM", grace));
  interrupts.relay = null;
  return { ...exit, stopped };
}
