import { inOneLine, type Advised } from "../../model/message.ts";
import { blockerClause, cyclePath, unlinkedClause } from "./blocker-reasons.ts";
import type { Attention, Namer, Queue } from "../queue.ts";
import { dated, quoted } from "../../model/wording.ts";
import { subjectsOf } from "../states/attention.ts";
import { explainStuck } from "./rework-reasons.ts";
import { mayName } from "./disclose.ts";
import { textSource } from "../facts.ts";

const REMEDIES = {
  "missing-blocker": "Correct or remove the link, or use a token that can read the blocker.",
  "unmerged-blocker": "Reopen the pull request, link what replaced it instead, or remove the link.",
  "stale-blocker": "Reopen the blocker, close it again yourself if it is not needed, or remove the link.",
};
const ABOVE_REJECTED =
  "Reopen that pull request, rebase this one and change its base, or close this one so that its task starts again.";
const FREE_IT = "Ask whoever has it, or free it: unassign it and close any abandoned draft.";

export function describeAttention(queue: Queue, entry: Attention, name: Namer): string {
  return inOneLine(explainAttention(queue, entry, name));
}

export function explainAttention(queue: Queue, entry: Attention, name: Namer): Advised {
  if (entry.kind === "cycle") {
    const path = cyclePath(entry.path, 0, (id) => name(id));
    return {
      trouble: `Cycle, where each waits on the next: ${path}.`,
      advice: "Remove one of these blocker or parent links.",
    };
  }
  const task = name(entry.id);
  const facts = queue.facts(entry.id);
  switch (entry.kind) {
    case "missing-blocker":
    case "unmerged-blocker":
    case "stale-blocker":
      return {
        trouble: `${task} is blocked by ${blockerClause(entry.blocker, name, queue.snapshot.repo)}.`,
        advice: entry.blocker.origin?.in === "base" ? ABOVE_REJECTED : REMEDIES[entry.kind],
      };
    case "unlinked-blocker": {
      const { graph } = queue;
      const clause = unlinkedClause({ graph, name }, graph.nodes.find(entry.id), facts!.unlinked![0]!);
      return {
        trouble: `${task} is blocked ${clause}.`,
        advice: "Link the blocker, or strike those words once the wait is over.",
      };
    }
    case "stuck-rework":
      return explainStuck({ graph: queue.graph, name }, queue.graph.nodes.find(entry.id));
    case "idle-work":
      return {
        trouble: `${task} is in progress, but has not moved since ${dated(entry.since)!.slice(0, 10)}.`,
        advice: FREE_IT,
      };
    case "departed-assignee":
      return {
        trouble: `${task} is assigned to someone who no longer has access to the repository.`,
        advice: "Reassign or unassign it.",
      };
    case "too-many-references":
      return {
        trouble: `${task} stays blocked because its body has more than ${facts?.reading.overLimit} references.`,
        advice: "Remove some, or split it.",
      };
    case "finished-epic":
      return {
        trouble: `${task} is an epic whose children are all closed.`,
        advice: "Close it, or add the work that is left.",
      };
    case "lapsed-claim": {
      const agent = facts?.work.left ? ` by ${quoted(facts.work.left.agent)}` : "";
      const verdict = queue.verdict(entry.id);
      const then = verdict?.state === "ready" ? ", then claim it again" : " before anyone takes it up again";
      return { trouble: `${task} has a lapsed claim${agent}.`, advice: `Look for unfinished work${then}.` };
    }
  }
}

/**
 * What needs attention, for a list with little room. Blockers that may not be named would each give the same sentence,
 * so an item has one entry for them all. Untrusted items go last, or a stranger's links could crowd out the rest.
 */
export function attentionToList(queue: Queue): Attention[] {
  const seen = new Set<string>();
  const distinct = queue.attention().filter((entry) => {
    if (!("blocker" in entry) || mayName(queue, entry.blocker.standsFor, textSource(entry.blocker))) return true;
    const key = `${entry.kind} ${entry.id}`;
    return !seen.has(key) && seen.add(key);
  });
  const isTrusted = (entry: Attention): boolean => subjectsOf(entry).some((id) => queue.facts(id)?.trusted);
  return [...distinct.filter(isTrusted), ...distinct.filter((entry) => !isTrusted(entry))];
}
