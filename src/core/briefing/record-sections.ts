import type { RecordEntry } from "../graph/record/entry.ts";
import type { Id } from "../model/id.ts";
import type { Queue, Verdict } from "../graph/queue.ts";
import { latest, latestGit, type Work } from "../graph/record/work.ts";
import { gitSentence } from "../text/record/comments.ts";
import { readSummary, type SummaryParts } from "../text/record/summary.ts";
import { visibleText } from "../text/visible.ts";
import { type Section, textSection } from "./budget.ts";
import { echo } from "./echo.ts";
import { passages, quotedLines } from "./passages.ts";
import { reference, titled } from "./naming.ts";
import type { Quoted } from "./quoted.ts";
import { counted, dated, lines } from "../model/wording.ts";
import { capitalised } from "../model/spelling.ts";

function name(agent: string): string {
  return echo(agent, 130);
}

function byline({ agent, session, at }: RecordEntry): string {
  return `${name(agent)}${session ? ` (session ${echo(`${session.client} ${session.id}`, 240)})` : ""} on ${dated(at)}`;
}

/** What a successor must know before anything else: how the last agent went, and where its work is. */
export function predecessorSection({ state, facts: { work } }: Verdict): Section {
  const { ledger } = work;
  const previous = ledger.turns.findLast(({ claim, ending }) => claim && ending && ending.how !== "withdrawn");
  const cutOff = previous?.ending?.how === "lapsed" || previous?.ending?.how === "forced";
  const told = latestGit(ledger);
  const sentences = [
    cutOff &&
      `The claim of ${name(previous.claim!.agent)} ${previous.ending!.how === "lapsed" ? "lapsed" : "was ended by someone else"} with no handoff, ` +
        "so it may have done more than is recorded here.",
    told && `As last recorded by ${name(told.agent)}: ${gitSentence(told.git, (text) => echo(text, 520))}`,
    cutOff && !told && "No branch is recorded.",
    ledger.late.length > 0 &&
      `${counted(ledger.late.length, "record")} from an agent that had lost its claim ${ledger.late.length === 1 ? "is" : "are"} set aside.`,
  ].filter((sentence) => typeof sentence === "string");
  return textSection("Work so far", state === "closed" ? [] : sentences);
}

/**
 * The last handoff that an agent wrote, any note after it, and what ended the last attempt, oldest first. A question or a
 * handoff of readyq's own does not say where the work stands, so neither hides the words before it.
 */
function lastWords({ ledger }: Work): RecordEntry[] {
  const told = {
    ...ledger,
    records: ledger.records.filter(({ asks, text, kind }) => !asks && (text !== "" || kind === "handoff")),
  };
  const typed = { ...ledger, records: told.records.filter(({ automatic, text }) => !automatic && text !== "") };
  const kinds = ["handoff", "note", "release"] as const;
  const found = [latest(typed, "handoff"), latest(typed, ...kinds), latest(told, "handoff"), latest(told, ...kinds)];
  return [...new Set(found)].filter((record) => record !== undefined).sort((a, b) => a.id - b.id);
}

/** Of two of a kind, only the later is the last. */
function headingOf(record: RecordEntry, shown: readonly RecordEntry[]): string {
  const isLast = !shown.some((other) => kindOf(other) === kindOf(record) && other.id > record.id);
  return `${isLast ? "Last" : "Earlier"} ${kindOf(record)}`;
}

const kindOf = ({ kind, asks }: RecordEntry): string => (asks ? "question" : kind);

function source(record: RecordEntry): string {
  return `From ${byline(record)}${record.failed ? ", whose attempt failed" : ""}.`;
}

/** The last words on a task, as prose for a post. */
export function wordSections({ facts: { work } }: Verdict): Section[] {
  const shown = [...lastWords(work), ...(work.question?.isOpen ? [work.question.entry] : [])];
  return shown.map((record) => {
    const text = record.text === "" ? ["It left no text."] : quotedLines(passages(visibleText(record.text)));
    return { ...textSection(headingOf(record, shown), text, 3), lead: source(record) };
  });
}

type PartPicker = (parts: SummaryParts) => string[];

/** The chosen parts of these tasks' summaries. The tasks take turns, so that a long summary crowds out no other. */
function summaryLines(queue: Queue, ids: readonly Id[], pick: PartPicker, named: boolean): string[] {
  const columns = [...new Set(ids)].map((id) => {
    const facts = queue.facts(id);
    const summary = facts?.local ? latest(facts.work.ledger, "summary") : undefined;
    // A line that names its task cannot be a list item: GitHub would expand the reference.
    const lead = named ? `${reference(queue, id)}:` : "-";
    return summary
      ? passages(pick(readSummary(visibleText(summary.text))).join("\n")).map((text) => quotedLines([text], lead))
      : [];
  });
  const rows = columns.flatMap((column) => column.map((texts, row) => ({ row, texts }))).sort((a, b) => a.row - b.row);
  return rows.flatMap(({ texts }) => texts);
}

/** A task's own summary, in its parts. */
export function ownSummarySections(queue: Queue, ids: readonly Id[]): Section[] {
  const parts = { built: "What was built", decisions: "Decisions", unverified: "Unverified", followUps: "Follow-ups" };
  return Object.entries(parts).map(([key, heading]) => {
    const pick: PartPicker = (summary) => summary[key as keyof SummaryParts];
    return textSection(heading, summaryLines(queue, ids, pick, ids.length > 1), 2);
  });
}

/** Those that a stacked task is built on count too. */
function clearedBlockers(queue: Queue, { id, parent }: Verdict): Id[] {
  const blockers = [id, ...(parent ? [parent] : [])].flatMap((blocked) => queue.blockers(blocked));
  const isStacked = queue.base(id) !== null;
  return [...new Set(blockers.filter(({ resolved }) => resolved || isStacked).map(({ standsFor }) => standsFor))];
}

/** What the tasks that blocked it, or its parent, left for it, as prose for a post. */
export function inheritanceSections(queue: Queue, verdict: Verdict): Section[] {
  const ids = clearedBlockers(queue, verdict);
  // A summary that has no part on decisions holds them in its text.
  const decided: PartPicker = ({ decisions, built }) => (decisions.length > 0 ? decisions : built);
  const rest: PartPicker = ({ decisions, built }) => (decisions.length > 0 ? built : []);
  const unverified: PartPicker = (parts) => parts.unverified;
  return [
    textSection("What its blockers decided", summaryLines(queue, ids, decided, true), 3),
    textSection("What its blockers left unverified", summaryLines(queue, ids, unverified, true)),
    textSection("What its blockers built", summaryLines(queue, ids, rest, true)),
  ];
}

/** The records that a successor needs, the most urgent first: the last words, every question, the summary and the plan. */
function currentRecords(work: Work): RecordEntry[] {
  const { ledger } = work;
  const questions = ledger.records.filter(({ asks }) => asks).reverse();
  const chosen = [...lastWords(work).reverse(), ...questions, latest(ledger, "summary"), latest(ledger, "plan")];
  return [...new Set(chosen)].filter((record) => record !== undefined);
}

/** For an agent, whole: the task's records, what people typed into its claims, and its blockers' summaries. */
export function quotedRecords(queue: Queue, verdict: Verdict, full: boolean): Quoted[] {
  const { work } = verdict.facts;
  const { records, late, turns } = work.ledger;
  const shown = full ? [...records, ...late].sort((a, b) => a.id - b.id) : currentRecords(work);
  const own = shown.map((record) => ({
    heading: full || record.asks ? capitalised(kindOf(record)) : headingOf(record, shown),
    lead: lines(
      source(record),
      late.includes(record) && "It is set aside, because its claim had been lost.",
      full && record.git && gitSentence(record.git, (text) => echo(text, 520)),
      record === work.question?.entry &&
        !work.question.answer &&
        (work.question.isOpen ? "It has no answer yet." : "Its label was taken off, so the work may go on."),
      record.text === "" && "It left no text.",
    ),
    text: record.text,
  }));
  const added = turns.flatMap(({ claim }) =>
    claim?.added ? [{ heading: `Added to the claim of ${name(claim.agent)}`, text: claim.added }] : [],
  );
  const inherited = clearedBlockers(queue, verdict).flatMap((id) => {
    const facts = queue.facts(id);
    const summary = facts?.local ? latest(facts.work.ledger, "summary") : undefined;
    return summary?.text ? [{ heading: `What its blockers decided: ${titled(queue, id)}`, text: summary.text }] : [];
  });
  return [...own, ...added, ...inherited];
}

/** How many records with words are left out unless all are asked for. */
export function countEarlierRecords({ facts: { work } }: Verdict): number {
  const shown = currentRecords(work);
  return work.ledger.records.filter((record) => record.text !== "" && !shown.includes(record)).length;
}
