// Replays a task's claims and records in order, to tell who had the task when, and how each claim ended.
import type { ClaimEntry, LedgerEntry, RecordEntry } from "./entry.ts";
import type { Time } from "../../model/item.ts";
import { MINUTE } from "../../model/time.ts";
import type { Id } from "../../model/id.ts";

export interface Ending {
  how:
    | "released"
    | "forced"
    | "handed-off"
    | "asked"
    | "lapsed"
    | "review"
    | "rejected"
    | "closed"
    | "withdrawn"
    | "deleted";
  at: Time;
  /** It counts against `claims.attempts`. */
  failed: boolean;
}

/** One claim that won, and what became of it. */
export interface Turn {
  id: number;
  /** Null if its comment is gone, or its author is no longer an insider. */
  claim: ClaimEntry | null;
  /** Null while it is live, which only the last turn can be. The last turn's lapse is undone by a renewal. */
  ending: Ending | null;
}

/** A pull request from a claim that was closed unmerged, with nothing in its place. */
export interface Rejection {
  /** The id of the turn that it ends. */
  turn: number;
  pull: Id;
  branch: string;
  at: Time;
  /** GitHub closed it because its base branch was deleted. Its work is not in the code, but nobody has failed. */
  lostBase?: true;
}

/** What a task's comments say about who has held it and what they wrote. Every list is oldest first. */
export interface Ledger {
  turns: Turn[];
  /** The claims that lost. */
  voided: ClaimEntry[];
  records: RecordEntry[];
  /** Written under a claim that was void or had been taken away. */
  late: RecordEntry[];
  /** Claims whose comments are gone, which only the machine that made them can know of. */
  deleted?: ClaimEntry[];
  /** Only the pull requests show these, and only for as long as the task is open. */
  rejections?: Rejection[];
}

export const EMPTY_LEDGER: Ledger = { turns: [], voided: [], records: [], late: [] };

/** `closings` are the times at which the task was closed, each of which ended the claim of that time. */
export function readLedger(entries: readonly LedgerEntry[], closings: readonly Time[], now: Time): Ledger {
  const ordered = withoutCopies(entries.toSorted((a, b) => a.id - b.id));
  const { turns, voided } = chain(ordered.filter((entry) => entry.kind === "claim"));
  const ledger: Ledger = { turns, voided, records: [], late: [] };
  const places = new Map(turns.map(({ id }, place) => [id, place]));
  const voidIds = new Set(voided.map(({ id }) => id));

  for (const record of ordered.filter((entry) => entry.kind !== "claim")) {
    const place = places.get(record.claim ?? 0);
    const turn = place === undefined ? undefined : turns[place];
    const replaced = place !== undefined && (turns[place + 1]?.id ?? Infinity) < record.id;
    const late = replaced || turn?.ending?.how === "forced" || voidIds.has(record.claim ?? 0);
    ledger[late ? "late" : "records"].push(record);
    if (turn && !late) turn.ending ??= endingBy(record);
  }
  turns.forEach((turn, place) => (turn.ending ??= silentEnding(turn.claim!, turns[place + 1], closings, now)));
  return ledger;
}

/** Each rejection ends its turn, however the comments say that it ended, and even if they say that it goes on. */
export function withRejections(ledger: Ledger, rejections: Rejection[] = []): Ledger {
  if (rejections.length === 0) return ledger;
  const turns = ledger.turns.map((turn): Turn => {
    const rejection = rejections.findLast((one) => one.turn === turn.id);
    return rejection ? { ...turn, ending: { how: "rejected", at: rejection.at, failed: !rejection.lostBase } } : turn;
  });
  return { ...ledger, turns, rejections };
}

export function leaseEnd(claim: ClaimEntry): Time {
  return claim.editedAt + claim.lease;
}

/** A loser deletes its own claim within this time, unless it was killed. */
const CLEAN_UP_TIME = MINUTE;

/**
 * The void claims to delete. One that is named stays, since it would count as a winner once it was missing, and so
 * does one that a person has written in.
 */
export function claimsToDelete({ voided, late }: Ledger, now: Time): ClaimEntry[] {
  const named = new Set([...voided.map(({ after }) => after), ...late.map(({ claim }) => claim)]);
  return voided.filter(({ id, at, added }) => at < now - CLEAN_UP_TIME && !named.has(id) && added === undefined);
}

/** A marker below somebody's text that repeats an earlier one was pasted there. */
function withoutCopies(ordered: readonly LedgerEntry[]): LedgerEntry[] {
  const original = ({ kind, nonce }: LedgerEntry): LedgerEntry | undefined =>
    ordered.find((other) => other.kind === kind && other.nonce === nonce);
  return ordered.filter((entry) => !entry.displaced || original(entry) === entry);
}

/**
 * A claim wins if it names the winner before it. Only ids decide, which no edit changes, so a void claim stays void.
 * A claim that is named but missing won in its day, and keeps its place.
 */
function chain(claims: readonly ClaimEntry[]): Pick<Ledger, "turns" | "voided"> {
  const byId = new Map<number, ClaimEntry | null>(claims.map((claim) => [claim.id, claim]));
  for (const { id, after } of claims) if (after !== null && after < id && !byId.has(after)) byId.set(after, null);

  const turns: Turn[] = [];
  const voided: ClaimEntry[] = [];
  for (const [id, claim] of [...byId].sort(([a], [b]) => a - b)) {
    if (claim === null) turns.push({ id, claim, ending: { how: "deleted", at: 0, failed: false } });
    else if (claim.after === (turns.at(-1)?.id ?? null)) turns.push({ id, claim, ending: null });
    else voided.push(claim);
  }
  return { turns, voided };
}

function endingBy({ kind, at, failed, forced, asks }: RecordEntry): Ending | null {
  if (asks) return { how: "asked", at, failed: false };
  if (kind !== "handoff" && kind !== "release") return null;
  return { how: kind === "handoff" ? "handed-off" : forced ? "forced" : "released", at, failed: failed === true };
}

/** How a claim ended if no record says so. */
function silentEnding(claim: ClaimEntry, next: Turn | undefined, closings: readonly Time[], now: Time): Ending | null {
  if (claim.ended) return { how: claim.ended, at: claim.editedAt, failed: false };
  const takenOverAt = next?.claim?.at ?? Infinity;
  const closedAt = closings.find((at) => at > claim.at && at <= takenOverAt);
  if (closedAt !== undefined) return { how: "closed", at: closedAt, failed: false };
  // A renewal that came after the takeover must not move the time.
  const at = Math.min(leaseEnd(claim), takenOverAt);
  // The next claim is for rework on what this one delivered, which no reconcile had written down yet.
  const round = next?.claim?.rework;
  if (round && round.head !== claim.rework?.head) return { how: "review", at, failed: false };
  return next || at <= now ? { how: "lapsed", at, failed: true } : null;
}
