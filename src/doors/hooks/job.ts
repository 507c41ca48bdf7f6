import { askDetached, startDetached } from "../../adapters/host/processes/detach.ts";
import { variable, type Env } from "../../adapters/host/env.ts";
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

/** How a hook has its jobs done. */
export interface Jobs {
  start(request: JobRequest, env: Env): void;
  /** Null if the job failed, or has not ended within `wait` milliseconds. */
  ask(request: JobRequest, env: Env, wait: number): Promise<JobResult | null>;
}

export const DETACHED_JOBS: Jobs = {
  start: (request, env) => startDetached(ARGUMENTS, env, JSON.stringify(request)),
  ask: async (request, env, wait) =>
    JSON.parse((await askDetached(ARGUMENTS, env, JSON.stringify(request), wait)) || "null") as JobResult | null,
};

export type HookCall = HookSession & { jobs: Jobs };

const DEFAULT_TIMEOUT = 8;
const LONGEST_TIMEOUT = 600;

export function startJob(session: HookCall, job: HookJob): void {
  session.jobs.start(requestFor(session, job), session.context.env);
}

/** Waits for a job, though not for long. One that makes no request gets half the time. */
export async function askJob(session: HookCall, job: HookJob): Promise<JobResult> {
  const { env } = session.context;
  const given = Number.parseFloat(variable(env, "READYQ_HOOK_TIMEOUT") ?? "");
  const timeout = given > 0 ? Math.min(given, LONGEST_TIMEOUT) : DEFAULT_TIMEOUT;
  const online = job.kind === "delivery" || (job.kind === "brief" && !job.offline);
  const answer = await session.jobs.ask(requestFor(session, job), env, timeout * SECOND * (online ? 1 : 0.5));
  return answer ?? { trouble: online ? "GitHub was not read in time." : "The mirror was not read in time." };
}

function requestFor({ client, id, context: { cwd, repo, stateDir } }: HookSession, job: HookJob): JobRequest {
  return { job, client: client.name, id, cwd, repo, stateDir };
}
