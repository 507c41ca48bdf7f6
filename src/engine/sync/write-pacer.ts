// Paces writes to GitHub: a reconcile's in batches, and a command's one by one, each counting the account's others.
import { randomUUID } from "node:crypto";
import type { Time } from "../../core/model/item.ts";
import { HOUR, MINUTE, SECOND } from "../../core/model/time.ts";
import { shareWrites, writerOf, type Account, type Writer } from "../../adapters/mirror/account-writes.ts";
import type { Engine } from "./engine.ts";

export interface Limits {
  perHour: number;
  /** 0 is unpaced. */
  perMinute: number;
}

type Allowance =
  /** This many writes may be made now. */
  | { kind: "room"; room: number }
  /** The minute's writes are spent. */
  | { kind: "pause"; until: Time }
  /** The hour's are, and one comes free at `until`. With a budget of 0 none does. */
  | { kind: "spent"; until: Time | null };

export interface Demand {
  wanted: number;
  /** How many of them, the first ones, remove a ready label from a task that cannot start. */
  urgent: number;
}

/** The part of the hour's budget that only urgent writes may use. */
export function keptBack(perHour: number): number {
  return perHour > 1 ? Math.ceil(perHour / 10) : 0;
}

/** `times` are those of the earlier writes, each of which counts against `perMinute` for the length of `minute`. */
function allowance(times: Time[], limits: Limits, { wanted, urgent }: Demand, now: Time, minute: number): Allowance {
  const lastHour = times.filter((at) => at + HOUR > now).toSorted((a, b) => b - a);
  const ordinary = limits.perHour - keptBack(limits.perHour);
  const room = Math.max(
    Math.min(wanted, ordinary - lastHour.length),
    Math.min(urgent, limits.perHour - lastHour.length),
  );
  if (room <= 0) {
    const most = urgent > 0 ? limits.perHour : ordinary;
    return { kind: "spent", until: most === 0 ? null : lastHour[most - 1]! + HOUR };
  }
  if (limits.perMinute === 0) return { kind: "room", room };

  const lastMinute = lastHour.filter((at) => at + minute > now);
  const roomThisMinute = limits.perMinute - lastMinute.length;
  if (roomThisMinute > 0) return { kind: "room", room: Math.min(room, roomThisMinute) };
  // Each pause ends in a sync, so it lasts until there is room for a whole round.
  return { kind: "pause", until: lastMinute[Math.max(0, limits.perMinute - room)]! + minute };
}

/** Reserves what a reconcile that has `made` these writes may make now, since others may ask before it has used that. */
export function reserveBatch(
  writer: Writer | null,
  made: Time[],
  limits: Limits,
  demand: Demand,
  now: Time,
): { allowed: Allowance; isShared: boolean } {
  return shareWrites(writer, now, (others) => {
    // A write that was counted from GitHub has whole seconds, so it may be up to a second younger.
    const allowed = allowance([...made, ...others], limits, demand, now, MINUTE + SECOND);
    const reserved = Array.from({ length: allowed.kind === "room" ? allowed.room : 0 }, () => now);
    return { allowed, isShared: others.length > 0, own: [...made, ...reserved] };
  });
}

/** GitHub allows an account 80 writes a minute and 500 an hour. The rest is left for its other work. */
const COMMAND_LIMITS: Limits = { perHour: 450, perMinute: 60 };
/** Up to this many writes, a command takes no notice of the account's other work, and so never waits. */
const SHORT_COMMAND = 20;

/** Gives a function that a command awaits before each write. `path` is the file of `shareWrites`. */
export function paceCommand(
  path: string,
  account: Account,
  { now: clock, sleep, notice }: Pick<Engine, "sleep"> & { now: () => Time; notice: (text: string) => void },
): () => Promise<void> {
  const writer = writerOf(path, account, randomUUID());
  const made: Time[] = [];
  return async () => {
    const now = Math.max(clock(), made.at(-1) ?? 0);
    const { due } = shareWrites(made.length < SHORT_COMMAND ? null : writer, now, (others) => {
      for (let at = now; ;) {
        // As urgent, since a command keeps nothing back.
        const allowed = allowance([...made, ...others], COMMAND_LIMITS, { wanted: 1, urgent: 1 }, at, MINUTE);
        if (allowed.kind === "room") return { due: at, own: [...made, at] };
        at = allowed.until!;
      }
    });
    if (due - now > 2 * MINUTE) {
      notice(
        `Waiting ${Math.ceil((due - now) / MINUTE)} minutes for GitHub's hourly limit on writes. It is safe to stop now and run the same command later.`,
      );
    }
    if (due > now) await sleep(due - now);
    made.push(due);
  };
}
