import type { CacheMode, FakeGitHub } from "./github.ts";
import type { FakeRepo } from "./world.ts";

export interface RunActionOptions {
  /** The folder that holds `action.yml`. */
  actionDir: string;
  /** Called in this process, in place of the main script. It cannot be killed, and only one can run at a time. */
  main?: () => Promise<void>;
  github: FakeGitHub;
  repo: FakeRepo | string;
  /** What `${{ github.token }}` gives. Default: a new Actions token. */
  token?: string;
  /** Default `workflow_dispatch`. */
  event?: string;
  /** The event file. `repository` and `sender` (`maintainer`) are filled in if missing. */
  payload?: Record<string, unknown>;
  inputs?: Record<string, string | number | boolean>;
  env?: Record<string, string>;
  /** Default: what GitHub grants the event. False runs with no cache service. */
  cache?: CacheMode | false;
  /** An earlier step of the job, such as a checkout. */
  before?: (workspace: string) => void;
  /** False leaves the post step to `runPost`. */
  post?: boolean;
}

export interface Annotation {
  level: "error" | "warning" | "notice";
  message: string;
  properties: Record<string, string>;
}

export interface StepResult {
  /** Null if a signal ended the step. */
  exitCode: number | null;
  /** Standard output and standard error, as they arrived and with nothing masked. */
  log: string;
  outputs: Record<string, string>;
  summary: string;
  /** At most ten of each level per step. */
  annotations: Annotation[];
  /** Every workflow command that a runner would have obeyed. */
  commands: { name: string; properties: Record<string, string>; data: string }[];
}

/** The main step together with the post step, if that ran. */
export interface ActionResult extends StepResult {
  state: Record<string, string>;
  /** These last until the next job starts or the fake closes. */
  runnerTemp: string;
  workspace: string;
  /** Runs the post step of a job started with `post: false`, and gives that step's own result. Its inputs see this `job.status`. */
  runPost(status?: "success" | "failure" | "cancelled"): Promise<StepResult>;
}

export interface ActionRun extends Promise<ActionResult> {
  /** Signals the running step; default SIGKILL. A killed job runs no post step by itself. */
  kill(signal?: NodeJS.Signals): void;
}
