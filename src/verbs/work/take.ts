import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Task } from "../../core/model/task.ts";
import { startOf, type Start } from "../../core/graph/record/start.ts";
import { claimTask, claim } from "./claim.ts";
import { bodyDigest } from "../../engine/claims/end-attempt.ts";
import { taskOf, withAuthor } from "../../engine/claims/refresh-task.ts";
import { claimBest, type Narrow } from "./next.ts";
import { brief } from "../read/prime.ts";
import { isFiltered, type Filter } from "../../engine/session/task-filter.ts";
import { operation } from "../declare/verb.ts";
import type { Context } from "../../engine/session/context.ts";
import { filterFields, optionalTaskField } from "../declare/inputs.ts";

/** A claimed task, with all that an agent needs to start on it and a door needs to keep the claim. */
export interface Taken {
  task: Task;
  /** The id of the claim's comment. */
  claim: number;
  briefing: string;
  /** Milliseconds. */
  lease: number;
  start: Start;
  /** For telling later whether the description was edited. */
  bodyDigest: string;
}

export const takeFields = { ...claim.input, task: optionalTaskField, ...filterFields };

export const take = operation(takeFields, (context, { task, agent, force, ...filter }) =>
  takeTask(context, { task, agent, force, filter }),
);

interface Wanted {
  task: string | undefined;
  agent: string | undefined;
  force: boolean;
  filter: Filter;
  narrow?: Narrow;
  /** Reads the whole queue, even where there is no mirror yet. */
  whole?: boolean;
}

/** Claims the named task, or else the best that can be handed out. */
export async function takeTask(
  context: Context,
  { task, agent, force, filter, narrow, whole }: Wanted,
): Promise<Taken> {
  if (task !== undefined && isFiltered(filter))
    throw new UserError("bad-usage", "Both a task and a filter were given. Name a task, or filter for the next one.");
  if (task === undefined && force)
    throw new UserError("bad-usage", say`${field("force")} is for a task that is named. Name one, or leave it out.`);
  return withAuthor(
    context,
    agent,
    async (session, author) => {
      const view = await (task === undefined
        ? claimBest(session, filter, author, narrow)
        : claimTask(session, task, author, force));
      const { queue, verdict } = view;
      return {
        task: taskOf(view),
        claim: verdict.facts.work.ledger.turns.at(-1)!.id,
        briefing: (await brief(context, queue, verdict.id, { session })).text,
        lease: queue.snapshot.settings.claims.lease,
        start: startOf(queue, verdict),
        bodyDigest: bodyDigest(verdict.facts.item),
      };
    },
    whole ? "queue" : "claim",
  );
}
