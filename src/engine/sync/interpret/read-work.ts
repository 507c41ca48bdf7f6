import { sameLabel, type Comment, type Item, type Label, type Time } from "../../../core/model/item.ts";
import { readLedger } from "../../../core/graph/record/ledger.ts";
import { NO_WORK, workOf, type Work } from "../../../core/graph/record/work.ts";
import { NEEDS_HUMAN } from "../../../core/settings/settings.ts";
import { readEntry } from "../../../core/text/record/comments.ts";
import { insiderTest, type RoleInfo, type InsiderTest } from "../trust/trust.ts";
import type { QuestionReader } from "./read-question.ts";
import type { LedgerEntry } from "../../../core/graph/record/entry.ts";

interface WorkReading {
  work: Work;
  /** The item's history could show that a claim ended, or that the count of attempts began again. */
  turnsOnHistory: boolean;
}

const NOTHING: WorkReading = { work: NO_WORK, turnsOnHistory: false };

/** Reads the claim or record in a comment. Null if there is none, or its author's entries do not count. */
type EntryReader = (comment: Comment, item: Pick<Item, "number" | "private">) => LedgerEntry | null;

export function entryReader(
  { roles, unproven = [], viewer, settings }: RoleInfo,
  isInsider: InsiderTest = insiderTest(roles, settings),
): EntryReader {
  return (comment, item) => {
    const { author } = comment;
    const isOwn = roles === "unknown" && author !== null && author === viewer;
    if (isOwn || isInsider(author, item)) return readEntry(comment, item.number!);
    const entry = author !== null && unproven.includes(author) ? readEntry(comment, item.number!) : null;
    // The author may be an insider, so the entry keeps its place in the order of claims, but its words are dropped.
    const masked = { agent: "another account", session: undefined, git: undefined };
    if (entry?.kind === "claim") return { ...entry, ...masked, vouches: undefined };
    return entry?.kind === "handoff" || entry?.kind === "release" ? { ...entry, ...masked, text: "" } : null;
  };
}

export function workReader(
  entryOf: EntryReader,
  questionOf: QuestionReader,
  labels: readonly Label[],
  attempts: number,
  now: Time,
): (item: Item) => WorkReading {
  const needsHuman = labels.find(({ name }) => sameLabel(name, NEEDS_HUMAN))?.id;

  const readClaims = (item: Item): WorkReading => {
    const entries = item.kind === "pr" ? [] : item.comments.flatMap((comment) => entryOf(comment, item) ?? []);
    if (entries.length === 0) return NOTHING;
    if (item.status !== "open") {
      return { work: { ...NO_WORK, ledger: readLedger(entries, [item.closedAt ?? now], now) }, turnsOnHistory: false };
    }

    const plain = workOf(readLedger(entries, [], now), attempts, 0);
    const mayHaveEnded = item.reopened && plain.ledger.turns.some(({ ending }) => !ending || ending.how === "lapsed");
    if (!mayHaveEnded && !(plain.exhausted && needsHuman)) return { work: plain, turnsOnHistory: false };

    const closings = item.history?.toggled.filter(({ open }) => !open).map(({ at }) => at) ?? [];
    const forgiven = item.history?.unlabelled.findLast(({ labelId }) => labelId === needsHuman)?.at ?? 0;
    return { work: workOf(readLedger(entries, closings, now), attempts, forgiven), turnsOnHistory: true };
  };

  return (item) => {
    const claims = readClaims(item);
    const asked = claims !== NOTHING && item.status === "open" && questionOf(item, claims.work.ledger);
    if (!asked) return claims;
    const { turnsOnHistory, ...question } = asked;
    return { work: { ...claims.work, ...question }, turnsOnHistory: turnsOnHistory || claims.turnsOnHistory };
  };
}
