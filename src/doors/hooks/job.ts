import { askDetached, startDetached } from "../../adapters/host/processes/detach.ts";
import { variable } from "../../adapters/host/env.ts";
import { SECOND } from "../../core/model/time.ts";
import type { HookSession } from "./session.ts";
import type { ClientName } from "../../drivers/clients/client.ts";

/**
 * Whatever needs GitHub, git or the mirror. It runs in a process of its own, since a locked mirror or a keychain prompt
 * blocks a whole process, timers included, and since a handoff must outlive its hook.
 */
export type HookJob =
  | { kind: "renew" | "hand-off" }
  /** `cleared` is the id of the session that this one replaces. */
  | { kind: "brief"; offline: boolean; cleared?: string }
  | { kind: "guard" | "delivery"; command: string };

/** A job as its process gets it. */
export interface JobRequest {
  job: HookJob;
  client: ClientName;
  id?: string;
  cwd: string;
  repo?: string;
  stateDir?: string;
}

/** `text` is null if there is nothing to say. */
export type JobResult = { text: string | null } | { trouble: string };

const ARGUMENTS = ["hook", "--job"];
const DEFAULT_TIMEOUT = 8;
const LONGEST_TIMEOUT = 600;

export function startJob(session: HookSession, job: HookJob): void {
  startDetached(ARGUMENTS, session.context.env, requestFor(session, job));
}

/** Waits for a job, though not for long. One that makes no request gets half the time. */
export async function askJob(session: HookSession, job: HookJob): Promise<JobResult> {
  const { env } = session.context;
  const given = Number.parseFloat(variable(env, "READYQ_HOOK_TIMEOUT") ?? "");
  const timeout = given > 0 ? Math.min(given, LONGEST_TIMEOUT) : DEFAULT_TIMEOUT;
  const online = job.kind === "delivery" || (job.kind === "brief" && !job.offline);
  const answer = await askDetached(ARGUMENTS, env, requestFor(session, job), timeout * SECOND * (online ? 1 : 0.5));
  if (answer) return JSON.parse(answer) as JobResult;
  return { trouble: online ? "GitHub was not read in time." : "The mirror was not read in time." };
}

function requestFor({ client, id, context: { cwd, repo, stateDir } }: HookSession, job: HookJob): string {
  return JSON.stringify({ job, client: client.name, id, cwd, repo, stateDir } satisfies JobRequest);
}
