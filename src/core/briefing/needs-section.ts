// The section with which the queue briefing opens.
import { type Needing, needsPerson } from "../graph/needs.ts";
import type { Queue } from "../graph/queue.ts";
import { plainNamer } from "../graph/reasons/disclose.ts";
import type { Id } from "../model/id.ts";
import { section, type Section } from "./budget.ts";
import { visibleText } from "../text/visible.ts";
import { echo, plain, prose } from "./echo.ts";
import { noted, reference, references, titled } from "./naming.ts";
import { passages } from "./passages.ts";
import { standingNotes } from "./task-status.ts";

/** The section, and the tasks that belong to it, which their states' sections need not repeat. */
export function needsSection(queue: Queue): { section: Section; ids: Set<Id> } {
  // Needs attention has a section of its own, and a review or an acceptance that frees nothing is in no hurry.
  const urgent = needsPerson(queue).filter(
    ({ needs, frees, attention }) => !attention && (frees > 0 || (needs !== "review" && needs !== "acceptance")),
  );
  const line = (one: Needing) => ({ id: one.id, line: noted(titled(queue, one.id), notes(queue, one)) });
  return {
    section: { ...section("Needs a person", urgent, line), shares: 2 },
    ids: new Set(urgent.map(({ id }) => id)),
  };
}

function notes(queue: Queue, { id, needs, pull }: Needing): (string | false)[] {
  const { work, merged } = queue.facts(id)!;
  const freed = queue.frees(pull ?? id);
  const frees = (lead: string): string | false => freed.length > 0 && `${lead} ${references(queue, freed)} ready`;
  switch (needs) {
    case "answer": {
      const { agent, text } = work.question!.entry;
      return [`**answer** ${echo(agent, 50)}: ${plain(passages(visibleText(text)).join(" "), 200)}`];
    }
    case "review":
    case "merge":
      return [
        `**${needs}** ${pull === id ? "this pull request" : `pull request ${reference(queue, pull!)}`}`,
        ...standingNotes(queue, pull!),
        frees("merging makes"),
      ];
    case "acceptance":
      return ["**accept** it, if it is wanted", frees("finishing it makes")];
    case "decision":
      if (pull)
        return [
          `**mend** pull request ${reference(queue, pull)}`,
          ...standingNotes(queue, pull),
          frees("merging makes"),
        ];
      if (queue.verdict(id)!.state === "ready")
        return ["**do** it: a label keeps agents off it", frees("finishing it makes")];
      return merged && queue.verdict(id)!.state === "in-review"
        ? [
            `**close** it, if it is done: ${reference(queue, merged.pull)} was merged into ${echo(merged.branch)}`,
            frees("closing it makes"),
          ]
        : [`**decide** how to go on. ${prose(queue.reasons(id, plainNamer(queue)).at(-1)!)}`];
  }
}
