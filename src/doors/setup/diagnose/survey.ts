import { explainAttention } from "../../../core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../../core/graph/reasons/disclose.ts";
import { isBot, type Item } from "../../../core/model/item.ts";
import type { Attention, Queue } from "../../../core/graph/queue.ts";
import { readMarker } from "../../../core/text/marker.ts";
import { warning, problem, type Finding } from "./finding.ts";
import { chosenQueueIssue } from "../../../engine/sync/interpret/queue-issue.ts";
import { STATE } from "../../../core/model/states.ts";

export interface IssueOutline {
  number: number;
  labels: string[];
  assigned: boolean;
}

/** What the checks need to know of the queue. It holds none of the issues' text. */
export interface Survey {
  private: boolean;
  /** The open issues of this repository that others wait on. */
  blockers: IssueOutline[];
  queueIssue: IssueOutline | null;
  /** For each bot: the open items that it opened, and those on which it posted a claim or record. */
  bots: Map<string, { opened: number[]; recorded: number[] }>;
  /** The items with a blocker in another private repository, by how it is linked. */
  privatelyBlocked: Record<"native" | "text", number[]>;
  /** The items with a blocker that GitHub counts but hides from this token. */
  hiddenlyBlocked: number[];
}

export function survey(queue: Queue): Survey {
  const open = queue.verdicts.filter(({ state }) => STATE[state].inQueue);
  const blockers = new Set<Item>();
  const privatelyBlocked = { native: new Set<number>(), text: new Set<number>() };
  for (const { id, facts } of open) {
    for (const { standsFor, source, resolved } of queue.blockers(id)) {
      const blocker = queue.facts(standsFor);
      if (blocker?.local && blocker.item.kind === "issue" && blocker.item.status === "open") blockers.add(blocker.item);
      // Unseen, a native blocker counts as resolved and a written one as unresolved.
      const misjudged = source === "text" || !resolved;
      if (blocker && !blocker.local && blocker.item.private && misjudged)
        privatelyBlocked[source].add(facts.item.number!);
    }
  }
  const items = open.map(({ facts }) => facts.item);
  const queueIssue = chosenQueueIssue(queue);
  return {
    private: queue.snapshot.private,
    blockers: Array.from(blockers, outline).toSorted((a, b) => a.number - b.number),
    queueIssue: queueIssue ? outline(queueIssue) : null,
    bots: findBots(items),
    privatelyBlocked: { native: [...privatelyBlocked.native], text: [...privatelyBlocked.text] },
    hiddenlyBlocked: items.filter(({ native }) => native.hiddenBlockers > 0).map(({ number }) => number!),
  };
}

function outline({ number, labels, assignees }: Item): IssueOutline {
  return { number: number!, labels: labels.map(({ name }) => name), assigned: assignees.length > 0 };
}

function findBots(items: readonly Item[]): Survey["bots"] {
  const bots: Survey["bots"] = new Map();
  const count = (login: string | null, deed: "opened" | "recorded", { number }: Item): void => {
    if (login === null || !isBot(login)) return;
    if (!bots.has(login)) bots.set(login, { opened: [], recorded: [] });
    const numbers = bots.get(login)![deed];
    if (numbers.at(-1) !== number) numbers.push(number!);
  };
  for (const item of items) {
    count(item.author, "opened", item);
    for (const { author, body } of item.comments) if (readMarker(body)) count(author, "recorded", item);
  }
  return bots;
}

const MOST_GRAPH_FINDINGS = 20;

/** Links that cannot be as their author meant them are problems. The rest is the ordinary upkeep of a backlog. */
export function checkGraph(queue: Queue): Finding[] {
  const isProblem = (entry: Attention): boolean =>
    entry.kind === "cycle" ||
    ((entry.kind === "missing-blocker" || entry.kind === "too-many-references") && queue.facts(entry.id)!.trusted);
  const entries = queue.attention().toSorted((a, b) => Number(isProblem(b)) - Number(isProblem(a)));
  const findings = entries.slice(0, MOST_GRAPH_FINDINGS).map((entry): Finding => {
    const { trouble, advice } = explainAttention(queue, entry, plainNamer(queue));
    return (isProblem(entry) ? problem : warning)("graph", trouble, advice);
  });
  if (entries.length === findings.length) return findings;
  const message = `${entries.length - findings.length} more need attention.`;
  return [...findings, warning("graph", message, "Deal with these, then run doctor again.")];
}
