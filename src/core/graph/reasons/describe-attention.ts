import { unlinkedClause } from "./blocker-reasons.ts";
import type { Attention, Namer, Queue } from "../queue.ts";
import { blockerClause, cyclePath, dated, quoted } from "./wording.ts";

const REMEDIES = {
  "missing-blocker": "Correct or remove the link, or use a token that can read the blocker.",
  "unmerged-blocker": "Reopen the pull request, link what replaced it instead, or remove the link.",
  "stale-blocker": "Reopen the blocker, close it again yourself if it is not needed, or remove the link.",
};
const FREE_IT = "Ask whoever has it, or free it: unassign it and close any abandoned draft.";

/** One line: what is wrong, then the remedy. */
export function describeAttention(queue: Queue, entry: Attention, name: Namer): string {
  if (entry.kind === "cycle") {
    const path = cyclePath(entry.path, 0, (id) => name(id));
    return `Cycle, where each waits on the next: ${path}. Remove one of these blocker or parent links.`;
  }
  const task = name(entry.id);
  const facts = queue.facts(entry.id);
  switch (entry.kind) {
    case "missing-blocker":
    case "unmerged-blocker":
    case "stale-blocker":
      return `${task} is blocked by ${blockerClause(entry.blocker, name, queue.snapshot.repo)}. ${REMEDIES[entry.kind]}`;
    case "unlinked-blocker": {
      const clause = unlinkedClause(
        { graph: queue.graph, name },
        queue.graph.nodes.find(entry.id),
        facts!.unlinked![0]!,
      );
      return `${task} is blocked ${clause}. Link the blocker, or strike those words once the wait is over.`;
    }
    case "idle-work":
      return `${task} is in progress, but has not moved since ${dated(entry.since)!.slice(0, 10)}. ${FREE_IT}`;
    case "departed-assignee":
      return `${task} is assigned to someone who no longer has access to the repository. Reassign or unassign it.`;
    case "too-many-references":
      return `${task} stays blocked because its body has more than ${facts?.reading.overLimit} references. Remove some, or split it.`;
    case "finished-epic":
      return `${task} is an epic whose children are all closed. Close it, or add the work that is left.`;
    case "lapsed-claim": {
      const agent = facts?.work.left ? ` by ${quoted(facts.work.left.agent)}` : "";
      const verdict = queue.verdict(entry.id);
      const then = verdict?.state === "ready" ? ", then claim it again" : " before anyone takes it up again";
      return `${task} has a lapsed claim${agent}. Look for unfinished work${then}.`;
    }
  }
}
