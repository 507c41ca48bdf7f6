import type { Rest } from "../../../adapters/github/github.ts";
import { hasLabel, isLabelIn } from "../../../core/model/item.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import type { Repository } from "../../../engine/sync/engine.ts";
import { whyNotAdopted } from "../../../engine/reconcile/plan/writer.ts";
import {
  NEEDS_ANSWER,
  NEEDS_HUMAN,
  QUEUE_LABEL,
  SETTINGS_PATH,
  type Settings,
} from "../../../core/settings/settings.ts";
import { listed, problem, warning, type Finding } from "./finding.ts";
import { queueIssues } from "../../../engine/sync/interpret/queue-issue.ts";
import { isMadeLabel } from "../../../engine/sync/interpret/made-labels.ts";

export async function checkArchivedLabels(rest: Rest, settings: Settings): Promise<Finding[]> {
  const applied = [
    ...Object.values(settings.labels).flat(),
    ...settings.accept.labels.slice(0, 1),
    NEEDS_HUMAN,
    NEEDS_ANSWER,
    QUEUE_LABEL,
  ];
  const remedy = "Unarchive it under Issues → Labels.";
  return (await rest.labels())
    .filter(({ name, archived }) => archived && isLabelIn(name, applied))
    .map(({ name }) => problem("settings", `The label "${name}" is archived, so readyq cannot apply it.`, remedy));
}

/** A ready label that people have been applying, which keeps every run from writing. */
export function checkAdoption(queue: Queue, repository: Repository): Finding[] {
  const why = whyNotAdopted(queue, repository);
  if (why === null) return [];
  return [problem("settings", `${why.trouble} Until that is settled, runs only report their plan.`, why.advice)];
}

/** Before the first run: the ready and blocked labels that the repository already uses for a purpose of its own. */
export function checkLabelsInUse(queue: Queue, repository: Repository): Finding[] {
  const { settings } = queue.snapshot;
  const adoption = checkAdoption(queue, repository);
  if (queueIssues(queue).length > 0) return adoption;

  const states = adoption.length > 0 || settings.adopt ? (["blocked"] as const) : (["ready", "blocked"] as const);
  const inUse = states.flatMap((state) =>
    repository.labels
      .filter(({ name }) => isLabelIn(name, settings.labels[state]))
      .filter((label) => !isMadeLabel(label))
      .map(({ name, description }) => {
        const carriers = carriersOf(queue, name);
        const meaning = description === "" ? "" : `, described as "${description}"`;
        const use = carriers.length === 0 ? "on no open item" : `on ${listed(carriers)}`;
        const effect =
          state === "ready"
            ? "readyq will add and remove it as its own."
            : "readyq will add it to tasks with an open blocker. One that a person set with no blocker open stays, and holds its task.";
        return warning(
          "settings",
          `The label "${name}" already exists${meaning}, and is ${use}. ${effect}`,
          `If it means something else here, name another in ${SETTINGS_PATH} with "labels: { ${state}: queue-${state} }".`,
        );
      }),
  );
  return [...adoption, ...inUse];
}

/** The numbers of the open items that have this label. */
export function carriersOf(queue: Queue, name: string, counts: (task: Verdict) => boolean = () => true): number[] {
  const carriers = queue.verdicts.filter(({ facts }) => facts.item.status === "open" && hasLabel(facts.item, [name]));
  return carriers.filter(counts).map(({ facts }) => facts.item.number!);
}
