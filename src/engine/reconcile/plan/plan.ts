import type { HeadStatus } from "../../../adapters/github/github.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { QUEUE_LABEL } from "../../../core/settings/settings.ts";
import type { Change, Stages } from "./change.ts";
import { planClaimUpkeep } from "./claims.ts";
import { planItem } from "./item.ts";
import { abandonedLabels, labelsToCreate } from "./labels.ts";
import { planQueueIssue } from "./queue.ts";
import { statusChanges } from "./statuses.ts";
import type { Repository } from "../../sync/engine.ts";
import { planStackUpkeep } from "./stacks.ts";

export type Statuses = ReadonlyMap<Id, HeadStatus>;

export interface Plan {
  changes: Change[];
  warnings: string[];
}

/** The difference between the verdicts and what GitHub shows, in the order in which a short budget should be spent. */
export function plan(queue: Queue, briefing: string, labels: Repository["labels"], statuses: Statuses): Plan {
  const stages: Stages = { takeBack: [], takeBackHarmless: [], offer: [], unlabel: [], rest: [], tidy: [] };
  const readyFirst = [...queue.ready, ...queue.verdicts.filter(({ rank }) => rank === null)];
  const warnings = readyFirst.flatMap((verdict) => planItem(queue, verdict, stages) ?? []);
  const queueIssue = planQueueIssue(queue, briefing);
  const opensQueue = queueIssue.writes.some(({ kind }) => kind === "create-queue");
  const upkeep = planClaimUpkeep(queue);
  const callsForHelp = upkeep.flatMap((change) => (change.kind === "add-label" ? change.label : []));
  const others = [...(opensQueue ? [QUEUE_LABEL] : []), ...callsForHelp];

  const inOrder = [
    stages.takeBack,
    planStackUpkeep(queue),
    stages.takeBackHarmless,
    labelsToCreate(queue.snapshot.settings, labels, others, queue.claimable.length > queue.ready.length),
    queueIssue.writes,
    stages.offer,
    stages.unlabel,
    statusChanges(queue, statuses),
    upkeep,
    stages.rest,
    queueIssue.tidy,
    stages.tidy,
  ];
  return { changes: inOrder.flat(), warnings: [...warnings, ...abandonedLabels(queue, labels)] };
}
