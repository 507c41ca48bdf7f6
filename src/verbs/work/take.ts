import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Task } from "../../core/model/task.ts";
import { latestGit } from "../../core/graph/record/work.ts";
import { startOf, type Start } from "../../core/graph/record/start.ts";
import { claimTask, claim } from "./claim.ts";
import { bodyDigest } from "../../engine/claims/end-attempt.ts";
import { taskOf, withAuthor } from "../../engine/claims/refresh-task.ts";
import { claimBest } from "./next.ts";
import { brief } from "../read/prime.ts";
import { isFiltered } from "../../engine/session/task-filter.ts";
import { operation } from "../declare/verb.ts";
import { words, filterFields, optionalTaskField } from "../declare/inputs.ts";

/** A claimed task, with all that an agent needs to start on it and a door needs to keep the claim. */
export interface Taken {
  task: Task;
  briefing: string;
  /** Milliseconds. */
  lease: number;
  /** The branch that the last agent was on. */
  branch: string | null;
  start: Start;
  /** For telling later whether the description was edited. */
  bodyDigest: string;
}

export const takeFields = { ...claim.input, task: optionalTaskField, ...filterFields };

/** Claims the named task, or else the best ready one whose id is not in `except`. */
export const take = operation(
  { ...takeFields, except: words },
  (context, { task, agent, force, except, ...filter }): Promise<Taken> => {
    if (task !== undefined && isFiltered(filter))
      throw new UserError("bad-usage", "Both a task and a filter were given. Name a task, or filter for the next one.");
    if (task === undefined && force)
      throw new UserError("bad-usage", say`${field("force")} is for a task that is named. Name one, or leave it out.`);
    return withAuthor(
      context,
      agent,
      async (session, author) => {
        const view = await (task === undefined
          ? claimBest(session, filter, author, except)
          : claimTask(session, task, author, force));
        const { queue, verdict } = view;
        return {
          task: taskOf(view),
          briefing: (await brief(context, queue, verdict.id, { session })).text,
          lease: queue.snapshot.settings.claims.lease,
          branch: latestGit(verdict.facts.work.ledger)?.git.branch ?? null,
          start: startOf(queue, verdict),
          bodyDigest: bodyDigest(verdict.facts.item),
        };
      },
      "claim",
    );
  },
);
