import { mayName, titleOf } from "../graph/reasons/disclose.ts";
import type { RecordEntry } from "../graph/record/entry.ts";
import type { Reading } from "../graph/facts.ts";
import { splitId, type Id } from "../model/id.ts";
import type { Queue, Verdict } from "../graph/queue.ts";
import { WITHHELD_TITLE } from "../graph/to-task.ts";
import { textOf } from "../text/edit/details.ts";
import { createBodyReader, EMPTY_READING, type BodyReader } from "../text/read-body.ts";
import { readIssueData } from "../text/record/issue-data.ts";
import { beadsIdOfKey } from "./beads/key.ts";

/** A task with what may leave the queue. Every export takes its text from here, and from nowhere else. */
export interface Outgoing {
  verdict: Verdict;
  /** An outsider wrote it, so it has a stand-in title and no body. It is there for the sake of its links. */
  withheld: boolean;
  title: string;
  body: string;
  /** The id that it had in beads, if it came from there. */
  beadsId: string | null;
  /** Also where only a closed task's text gives it. */
  parent: Id | null;
  /** The "blocked by" links that text gives and the queue no longer counts, since one end is closed. */
  pastBlockers: Id[];
  related: Id[];
  discoveredFrom: Id[];
  /** Written by insiders, oldest first. */
  records: RecordEntry[];
}

/** The queue's own issues, lowest number first. */
export function outgoingTasks(queue: Queue): Map<Id, Outgoing> {
  const issues = queue.verdicts.filter(({ facts }) => facts.item.kind === "issue" && !facts.isQueue);
  const host = /\/\/([^/]+)/.exec(issues[0]?.facts.item.url ?? "")?.[1] ?? "github.com";
  const read = createBodyReader({ phrases: queue.snapshot.settings.phrases, host });
  const written = new Map(issues.map((verdict) => [verdict.id, writtenLinks(queue, verdict, read)]));
  const tasks = new Map(issues.map((verdict) => [verdict.id, toOutgoing(queue, verdict, written.get(verdict.id)!)]));

  for (const [id, { blocks, children }] of written) {
    const isPast = (other: Outgoing | undefined): other is Outgoing =>
      other !== undefined && [other, tasks.get(id)!].some(({ verdict }) => verdict.state === "closed");
    for (const blocked of blocks.map((other) => tasks.get(other)).filter(isPast)) blocked.pastBlockers.push(id);
    for (const child of children.map((other) => tasks.get(other)).filter(isPast)) child.parent ??= id;
  }
  return tasks;
}

/** What a trusted body says. The queue skips a closed issue's, which bears on no state but is still part of the plan. */
function writtenLinks(queue: Queue, { id, facts }: Verdict, read: BodyReader): Reading["links"] {
  if (titleOf(queue, id) === null) return EMPTY_READING.links;
  const self = splitId(id);
  const { links } = facts.item.status !== "open" && self ? read(facts.item.body, self) : facts.reading;
  const present = (ids: Id[]): Id[] =>
    ids.map((other) => queue.graph.nodes.finalId(other)).filter((other) => other !== id && mayName(queue, other));
  return Object.fromEntries(Object.entries(links).map(([type, ids]) => [type, present(ids)])) as Reading["links"];
}

function toOutgoing(queue: Queue, verdict: Verdict, written: Reading["links"]): Outgoing {
  const { item, work } = verdict.facts;
  const title = titleOf(queue, item.id);
  const withheld = title === null;
  const body = withheld ? "" : item.body;
  const isClosed = verdict.state === "closed";
  const namedParent = written.parent.find((id) => queue.facts(id)?.item.kind !== "pr");
  const linked = (type: "related" | "discoveredFrom"): Id[] =>
    [...new Set([...item.native[type], ...written[type]])].filter((id) => mayName(queue, id));
  return {
    verdict,
    withheld,
    title: title ?? WITHHELD_TITLE,
    // The first line keeps its indent, which may make it code.
    body: textOf(body)
      .replace(/\r\n?/g, "\n")
      .replace(/^\s*\n/, "")
      .trimEnd(),
    beadsId: item.number === null ? item.id : beadsIdOfKey(readIssueData(body).key),
    parent: isClosed && item.native.parent === null ? (namedParent ?? verdict.parent) : verdict.parent,
    pastBlockers: isClosed ? [...written.blockedBy] : [],
    related: linked("related"),
    discoveredFrom: linked("discoveredFrom"),
    records: work.ledger.records.filter(({ kind }) => kind !== "release"),
  };
}
