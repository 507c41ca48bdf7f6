import { text as readAll } from "node:stream/consumers";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError } from "../../core/model/user-error.ts";
import { MINUTE } from "../../core/model/time.ts";
import type { Context } from "../../engine/session/context.ts";
import type { HookJob, JobRequest, JobResult } from "./job.ts";
import { sessionOf, type HookSession } from "./session.ts";
import { clientNamed } from "../../drivers/clients/clients.ts";

/** Nobody waits for a job or stops it, so it stops itself. */
const LONGEST_LIFE = 5 * MINUTE;

/** Does the job that a hook has written to standard input. */
export async function runJob(context: Context): Promise<JobResult> {
  setTimeout(() => process.exit(1), LONGEST_LIFE).unref();
  return doJob(context, JSON.parse(await readAll(process.stdin)) as JobRequest);
}

export async function doJob(context: Context, { job, client, id, ...place }: JobRequest): Promise<JobResult> {
  try {
    return { text: (await perform(job, sessionOf({ ...context, ...place }, clientNamed(client), id))) ?? null };
  } catch (caught) {
    const error = explainStorage(caught);
    return { trouble: error instanceof UserError ? error.message : `${String(error)}.` };
  }
}

async function perform(job: HookJob, session: HookSession): Promise<string | null | void> {
  switch (job.kind) {
    case "brief":
      return (await import("./start-briefing.ts")).startBriefing(session, job);
    case "guard":
      return (await import("./guards.ts")).objectionTo(session, job.command);
    case "delivery":
      return (await import("./guards.ts")).objectionToDelivery(session, job.command);
    case "renew":
      return (await import("./renew-claims.ts")).keepClaims(session);
    case "hand-off":
      return (await import("./hand-off.ts")).handOffClaims(session);
  }
}
