// Words a task's claims and records for its history.
import { oneLine } from "../../core/briefing/echo.ts";
import type { RecordEntry } from "../../core/graph/record/entry.ts";
import { leaseEnd, type Ending, type Ledger, type Turn } from "../../core/graph/record/ledger.ts";
import type { HistoryEvent } from "./event.ts";

const RECORDS = {
  plan: "posted a plan",
  note: "left a note",
  handoff: "handed it off",
  summary: "posted a summary",
  release: "released it",
} as const;

/** The endings that no record tells of. */
const ENDINGS: Partial<Record<Ending["how"], string>> = {
  lapsed: "lapsed",
  review: "ended with the review",
  rejected: "failed, as its pull request was closed unmerged",
  closed: "ended with the closing",
  withdrawn: "was withdrawn",
};

/** The claims and records, in the order of their comments. The ledger has only insiders' comments. */
export function workEvents({ turns, voided, records, late }: Ledger): HistoryEvent[] {
  const lost = voided.map(({ id, at, agent }): CommentEvent => [id, event(at, "claim", agent, "bid for it, and lost")]);
  return [
    ...turns.flatMap(turnEvents),
    ...lost,
    ...records.map((record) => recordEvent(record, "")),
    ...late.map((record) => recordEvent(record, " after losing the claim")),
  ]
    .toSorted(([a], [b]) => a - b)
    .map(([, posted]) => posted);
}

/** The ids of the comments that `workEvents` tells of. */
export function commentsOf({ turns, voided, records, late }: Ledger): Set<number> {
  return new Set([...turns, ...voided, ...records, ...late].map(({ id }) => id));
}

type CommentEvent = [commentId: number, event: HistoryEvent];

function turnEvents({ id, claim, ending }: Turn): CommentEvent[] {
  if (!claim) return [];
  const began: CommentEvent = [id, event(claim.at, "claim", claim.agent, "claimed it")];
  if (!ending) return [began];
  // The ledger forgives a lapse once the task is closed, but it happened all the same.
  const lapsedFirst = ending.how === "closed" && leaseEnd(claim) < ending.at;
  const [ended, at] = lapsedFirst ? [ENDINGS.lapsed, leaseEnd(claim)] : [ENDINGS[ending.how], ending.at];
  return ended ? [began, [id, event(at, "claim", null, `the claim of ${claim.agent} ${ended}`)]] : [began];
}

function recordEvent({ id, at, agent, kind, text, failed, forced, asks }: RecordEntry, when: string): CommentEvent {
  const what = `${asks ? "asked" : RECORDS[kind]}${forced ? " by force" : ""}${when}${failed ? " (a failed attempt)" : ""}`;
  return [id, { ...event(at, "record", agent, text ? `${what}: ${oneLine(text, 100)}` : what), text }];
}

function event(at: number, kind: HistoryEvent["kind"], actor: string | null, summary: string): HistoryEvent {
  return { at, kind, actor, summary, source: "github" };
}
