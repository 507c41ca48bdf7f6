import type { RecordEntry } from "../graph/record/entry.ts";
import type { Id } from "../model/id.ts";
import type { Queue, Verdict } from "../graph/queue.ts";
import { latest, latestGit } from "../graph/record/work.ts";
import { gitSentence } from "../text/record/comments.ts";
import { readSummary, type SummaryParts } from "../text/record/summary.ts";
import { type Section, textSection } from "./budget.ts";
import { echo, passages, quotedLines, verbatim } from "./echo.ts";
import { reference } from "./naming.ts";
import { counted, dated, paragraphs } from "../model/wording.ts";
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

/** The last handoff and, if one came after it, the last note. */
export function wordSections({ facts: { work } }: Verdict): Section[] {
  const worded = {
    ...work.ledger,
    records: work.ledger.records.filter(({ kind, text }) => text !== "" || kind === "handoff"),
  };
  const [handoff, word] = [latest(worded, "handoff"), latest(worded, "handoff", "note", "release")];
  // A handoff without words, such as a hook leaves, must not hide the note before it.
  const note = word?.text === "" ? latest(worded, "note") : undefined;
  return [...new Set([note, handoff, word])].flatMap((record) => {
    if (!record) return [];
    const text = record.text === "" ? ["It left no text."] : quotedLines(passages(record.text.split("\n")));
    const lead = `From ${byline(record)}${record.failed ? ", whose attempt failed" : ""}.`;
    return [{ ...textSection(`Last ${record.kind}`, text, 3), lead }];
  });
}

type PartPicker = (parts: SummaryParts) => string[];

/** The chosen parts of these tasks' summaries. The tasks take turns, so that a long summary crowds out no other. */
function summaryLines(queue: Queue, ids: readonly Id[], pick: PartPicker, named: boolean): string[] {
  const columns = [...new Set(ids)].map((id) => {
    const facts = queue.facts(id);
    const summary = facts?.local ? latest(facts.work.ledger, "summary") : undefined;
    // A line that names its task cannot be a list item: GitHub would expand the reference.
    const lead = named ? reference(queue, id) : "-";
    return summary ? passages(pick(readSummary(summary.text))).map((text) => quotedLines([text], lead)) : [];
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

/** What the tasks that blocked it, or its parent, left for it. */
export function inheritanceSections(queue: Queue, { id, parent }: Verdict): Section[] {
  const ids = [id, ...(parent ? [parent] : [])]
    .flatMap((blocked) => queue.blockers(blocked))
    .filter(({ resolved }) => resolved)
    .map(({ standsFor }) => standsFor);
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

/** Every record of the task, and the summaries of its cleared blockers, as they were written. It has no budget. */
export function fullRecord(queue: Queue, id: Id): string {
  const { records, late } = queue.facts(id)!.work.ledger;
  const own = [...records, ...late].sort((a, b) => a.id - b.id).map((record) => ({ record, of: "" }));
  const inherited = queue.blockers(id).flatMap(({ resolved, standsFor }) => {
    const facts = queue.facts(standsFor);
    const record = resolved && facts?.local ? latest(facts.work.ledger, "summary") : undefined;
    return record ? [{ record, of: ` of ${reference(queue, standsFor)}` }] : [];
  });
  const parts = [...inherited, ...own].map(({ record, of }) => {
    const aside = late.includes(record) ? ", set aside because its claim had been lost" : "";
    const title = `### ${capitalised(record.kind)}${of} from ${byline(record)}${aside}`;
    const git = record.git && gitSentence(record.git, (text) => echo(text, 520));
    return paragraphs(title, git, record.text && verbatim(record.text));
  });
  return [`## Every record (${parts.length})`, ...parts].join("\n\n");
}
