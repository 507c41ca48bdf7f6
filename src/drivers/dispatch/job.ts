import * as z from "zod/mini";
import { UserError } from "../../core/model/user-error.ts";
import { plainReasons } from "../../core/graph/reasons/disclose.ts";
import { startOf, type Start } from "../../core/graph/record/start.ts";
import { newNonce, whoAmI } from "../../engine/claims/author.ts";
import { claimTask } from "../../verbs/work/claim.ts";
import { releaseClaim } from "../../verbs/work/release.ts";
import { withTaskSession } from "../../engine/session/task-session.ts";
import { brief } from "../../verbs/read/prime.ts";
import { operation } from "../../verbs/declare/verb.ts";
import { taskName } from "../../verbs/declare/inputs.ts";

export interface Job {
  number: number;
  agent: string;
  briefing: string;
  /** In milliseconds. */
  lease: number;
  start: Start;
}

/** Attaches a job to its task. A job may have waited for a runner, so the task is looked at again. */
export const attachJob = operation(
  { task: taskName, agent: z.string("an agent's name") },
  (context, { task, agent }) => {
    const author = { ...whoAmI(context, agent), nonce: newNonce(), dispatched: true as const };
    return withTaskSession(context, async (session): Promise<Job> => {
      const { verdict, queue } = await claimTask(session, task, author, false);
      const number = verdict.facts.item.number!;
      if (verdict.state !== "in-progress") {
        const why = plainReasons(queue, verdict.id);
        const text = "It stopped being ready before the job began.";
        await releaseClaim(session, task, author, { force: false, failed: false, automatic: true, text });
        throw new UserError(
          "not-ready",
          `#${number} stopped being ready after it was claimed, so the claim is released. ${why}`,
        );
      }
      const { text } = await brief(context, queue, verdict.id, { session });
      const { lease } = queue.snapshot.settings.claims;
      return { number, agent: author.agent, briefing: text, lease, start: startOf(queue, verdict) };
    });
  },
);
