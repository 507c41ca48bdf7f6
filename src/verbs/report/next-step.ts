// What a person should do about a task that needs one, and where.
import { oneLine } from "../../core/briefing/echo.ts";
import { passages } from "../../core/briefing/passages.ts";
import type { Needing } from "../../core/graph/needs.ts";
import { skipLabelOn } from "../../core/graph/snapshot.ts";
import { lacksNeedsHuman, type Queue } from "../../core/graph/queue.ts";
import { explainAttention } from "../../core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import { toPullRequest } from "../../core/graph/states/rework.ts";
import { snapshotFor } from "../../core/graph/snapshot.ts";
import { standingWords } from "../../core/model/pull-words.ts";
import { counted, quoted } from "../../core/model/wording.ts";
import { NEEDS_HUMAN } from "../../core/settings/settings.ts";
import { visibleText } from "../../core/text/visible.ts";

export function nextStep(
  queue: Queue,
  { id, needs, pull, attention }: Needing,
): { why: string | null; next: string; link: string } {
  const name = plainNamer(queue);
  const verdict = queue.verdict(id)!;
  const { item, work, merged } = verdict.facts;
  const link = item.url;
  switch (needs) {
    case "answer": {
      const { entry } = work.question!;
      const why = `${entry.agent} asks: ${oneLine(passages(visibleText(entry.text)).join(" "), 500)}`;
      return { why, next: "Answer in a comment.", link: `${link}#issuecomment-${entry.id}` };
    }
    case "review":
    case "merge": {
      const facts = queue.facts(pull!)!;
      const words = standingWords(toPullRequest(facts));
      const next = `${needs === "merge" ? "Merge" : "Review"} ${name(pull!)}${words.length > 0 ? ` (${words.join(", ")})` : ""}.`;
      return { why: null, next, link: facts.item.url };
    }
    case "acceptance": {
      const [label] = snapshotFor(queue.snapshot, id).settings.accept.labels;
      return { why: null, next: `Read it, and if it is wanted, add the label ${quoted(label!)}.`, link };
    }
    case "decision": {
      if (attention) {
        const { trouble, advice } = explainAttention(queue, attention, name);
        return { why: trouble, next: advice, link };
      }
      if (pull) {
        const why = `${name(pull)} cannot merge (${standingWords(toPullRequest(queue.facts(pull)!)).join(", ")}).`;
        return { why, next: "No agent is offered that. Mend it, or close it.", link: queue.facts(pull)!.item.url };
      }
      if (verdict.state === "ready") {
        const why = `Other tasks wait on it, and the label ${quoted(skipLabelOn(queue.snapshot, verdict.facts.item)!)} keeps agents off it.`;
        return { why, next: "Do it, or remove the label.", link };
      }
      if (merged && verdict.state === "in-review")
        return {
          why: `${name(merged.pull)} was merged into ${quoted(merged.branch)}.`,
          next: "Close it, if it is done.",
          link,
        };
      const failures = work.ledger.turns.filter(({ ending }) => ending?.failed).length;
      const label = `the label ${quoted(NEEDS_HUMAN)}`;
      const retry = lacksNeedsHuman(verdict) ? `Adding ${label} and removing it` : `Removing ${label}`;
      return {
        why: work.exhausted ? `${counted(failures, "attempt has", "attempts have")} failed.` : `It has ${label}.`,
        next: `Make it clearer, split it or close it. ${retry} lets agents try again.`,
        link,
      };
    }
  }
}
