import { sameLabel, type Comment, type Item, type Label, type Time } from "../../../core/model/item.ts";
import { readLedger, withRejections, type Turn } from "../../../core/graph/record/ledger.ts";
import { NO_WORK, workOf, type Work } from "../../../core/graph/record/work.ts";
import { NEEDS_HUMAN } from "../../../core/settings/settings.ts";
import { readEntry } from "../../../core/text/record/comments.ts";
import { insiderTest, type RoleInfo, type InsiderTest } from "../trust/trust.ts";
import type { QuestionReader } from "./read-question.ts";
import type { LedgerEntry } from "../../../core/graph/record/entry.ts";
import { findRejections } from "../../../core/graph/states/rejections.ts";
import type { Reading } from "../../../core/graph/facts.ts";
import { append } from "../../../core/graph/structures/append.ts";
import { lazy } from "../../../core/graph/structures/lazy.ts";
import { compareIds, type Id } from "../../../core/model/id.ts";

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
    if (entry?.kind === "claim") return { ...entry, ...masked, vouches: undefined, added: undefined };
    return entry?.kind === "handoff" || entry?.kind === "release" ? { ...entry, ...masked, text: "" } : null;
  };
}

interface WorkInputs {
  entryOf: EntryReader;
  questionOf: QuestionReader;
  isInsider: InsiderTest;
  /** The pull requests that close an issue, in any state. */
  pullsOf: (issue: Item) => readonly Item[];
  labels: readonly Label[];
  attempts: number;
  now: Time;
}

export function workReader(inputs: WorkInputs): (item: Item) => WorkReading {
  const { entryOf, questionOf, isInsider, pullsOf, labels, attempts, now } = inputs;
  const needsHuman = labels.find(({ name }) => sameLabel(name, NEEDS_HUMAN))?.id;

  const readClaims = (item: Item): WorkReading => {
    const entries = item.kind === "pr" ? [] : item.comments.flatMap((comment) => entryOf(comment, item) ?? []);
    if (entries.length === 0) return NOTHING;
    if (item.status !== "open") {
      return { work: { ...NO_WORK, ledger: readLedger(entries, [item.closedAt ?? now], now) }, turnsOnHistory: false };
    }

    const pulls = pullsOf(item);
    const closedPulls = pulls.filter(({ status }) => status !== "open").map(({ id }) => id);
    const read = (closings: Time[], forgiven: Time): Work => {
      const ledger = readLedger(entries, closings, now);
      const trial = { task: item, ledger, pulls, closedAt: closings.at(-1) ?? 0 };
      const rejections = findRejections({ ...trial, isInsider: (login) => isInsider(login, item) });
      const work = workOf(withRejections(ledger, rejections), attempts, forgiven);
      return closedPulls.length > 0 ? { ...work, closedPulls: closedPulls.toSorted(compareIds) } : work;
    };

    const plain = read([], 0);
    const isUnsettled = ({ ending }: Turn): boolean => !ending || ending.how === "lapsed" || ending.how === "rejected";
    const mayHaveEnded = item.reopened && plain.ledger.turns.some(isUnsettled);
    if (!mayHaveEnded && !(plain.exhausted && needsHuman)) return { work: plain, turnsOnHistory: false };

    const closings = item.history?.toggled.filter(({ open }) => !open).map(({ at }) => at) ?? [];
    const forgiven = item.history?.unlabelled.findLast(({ labelId }) => labelId === needsHuman)?.at ?? 0;
    return { work: read(closings, forgiven), turnsOnHistory: true };
  };

  return (item) => {
    const claims = readClaims(item);
    const asked = claims !== NOTHING && item.status === "open" && questionOf(item, claims.work.ledger);
    if (!asked) return claims;
    const { turnsOnHistory, ...question } = asked;
    return { work: { ...claims.work, ...question }, turnsOnHistory: turnsOnHistory || claims.turnsOnHistory };
  };
}

/** Finds the pull requests that close each issue, by GitHub's links and by their text. */
export function closerFinder(pulls: readonly Item[], read: (pull: Item) => Reading): WorkInputs["pullsOf"] {
  const index = lazy(() => {
    const found = new Map<Id, Item[]>();
    for (const pull of pulls)
      for (const id of new Set([...pull.native.closes, ...read(pull).closes])) append(found, id, pull);
    return found;
  });
  return ({ id }) => index().get(id) ?? [];
}
