import { readFileSync } from "node:fs";
import { getInput, getMultilineInput } from "@actions/core";
import { UserError } from "../../core/model/user-error.ts";
import type { Filter } from "../../engine/session/task-filter.ts";
import { DEPENDABOT } from "../../drivers/dispatch/cause.ts";
import type { MergeGroup } from "../../drivers/reconcile/merge-group.ts";

export interface Inputs {
  token: string;
  dryRun: boolean;
  maxWrites?: string;
  writesPerMinute?: string;
  cache: boolean;
  stateDir?: string;
  claim?: string;
  claimRole: "triage" | "write";
  task?: string;
  agent?: string;
  /** Which tasks may be claimed. */
  scope: Filter;
  pr: boolean;
  autoMerge: boolean;
  /** Whether no step has failed so far. The runner works out the inputs again for the post step. */
  jobSucceeds: boolean;
}

interface Trigger {
  event: string;
  mergeGroup?: MergeGroup;
  /** The issue or pull request that the event is about. */
  numbers: number[];
  /** A run of this kind may save to the default branch's cache, so event runs leave it quota. */
  scheduled: boolean;
  canSave: boolean;
  /** Who caused the event; empty if it does not say. A schedule has nobody. */
  sender?: string;
  comment?: number;
}

const SAVING_EVENTS = [
  "schedule",
  "workflow_dispatch",
  "repository_dispatch",
  "push",
  "delete",
  "registry_package",
  "page_build",
];

export function readInputs(): Inputs {
  const [claim, task, agent] = ["claim", "task", "agent"].map((name) => getInput(name) || undefined);
  if (agent !== undefined && task === undefined) {
    throw new UserError(
      "bad-usage",
      "The input `agent` is set, but `task` is empty. Give both from `claimed`, as `matrix.agent` and `matrix.number`.",
    );
  }
  if (task !== undefined && claim !== undefined && claim !== "0") {
    throw new UserError(
      "bad-usage",
      "The inputs `claim` and `task` are both set. Give `claim` to the first job, and `task` to the agent's.",
    );
  }
  const claimRole = getInput("claim-role").toLowerCase() || "triage";
  if (claimRole !== "triage" && claimRole !== "write")
    throw new UserError("bad-usage", `claim-role is ${JSON.stringify(getInput("claim-role"))}. Give triage or write.`);
  const [pr, autoMerge] = [yesOrNo("pr", false), yesOrNo("auto-merge", false)];
  if (pr && task === undefined)
    throw new UserError("bad-usage", "The input `pr` is for an agent's job. Give it to the step that has `task`.");
  if (autoMerge && !pr) throw new UserError("bad-usage", "The input `auto-merge` needs `pr: true`.");
  const narrowing = SCOPE_INPUTS.find((name) => getInput(name) !== "");
  if (narrowing && task !== undefined)
    throw new UserError(
      "bad-usage",
      `The input \`${narrowing}\` says which tasks are claimed. Give it to the step that has \`claim\`.`,
    );
  return {
    scope: readScope(),
    pr,
    autoMerge,
    jobSucceeds: getInput("job-status") === "success",
    claim,
    claimRole,
    task,
    agent,
    token: readToken(),
    dryRun: yesOrNo("dry-run", false),
    maxWrites: getInput("max-writes") || undefined,
    writesPerMinute: getInput("writes-per-minute") || undefined,
    cache: yesOrNo("cache", true),
    stateDir: getInput("state-dir") || undefined,
  };
}

const SCOPE_INPUTS = ["label", "exclude-label", "project", "parent", "milestone"];

function readScope(): Filter {
  const [project, parent, milestone] = ["project", "parent", "milestone"].map((name) => getInput(name) || undefined);
  return {
    label: getMultilineInput("label"),
    excludeLabel: getMultilineInput("exclude-label"),
    project,
    parent,
    milestone,
  };
}

/** Whether the token is missing only because GitHub keeps secrets from this run, which is nobody's to mend. */
export function isDeniedSecrets(env: NodeJS.ProcessEnv): boolean {
  if (getInput("token") !== "") return false;
  const head = readPayload(env).pull_request?.head;
  const isFork = head !== undefined && head.repo?.full_name !== env.GITHUB_REPOSITORY;
  return env.GITHUB_ACTOR === DEPENDABOT || (env.GITHUB_EVENT_NAME === "pull_request" && isFork);
}

function readToken(): string {
  const token = getInput("token");
  if (token === "") {
    throw new UserError(
      "bad-token",
      "The input `token` is empty, as happens when its secret is not set. Set the secret, or leave the input out to use the workflow's own token.",
    );
  }
  return token;
}

/** Empty is the default, since `${{ inputs.x }}` gives that on every trigger but one. */
function yesOrNo(name: string, fallback: boolean): boolean {
  const value = getInput(name);
  if (!/^(?:true|false|)$/i.test(value))
    throw new UserError("bad-usage", `${name} is ${JSON.stringify(value)}. Give true or false.`);
  return value === "" ? fallback : value.toLowerCase() === "true";
}

interface Payload {
  issue?: { number?: number };
  pull_request?: { number?: number; head?: { repo?: { full_name?: string } | null } };
  merge_group?: { head_sha: string; head_ref: string };
  comment?: { id?: number };
  sender?: { login?: string };
}

function readPayload({ GITHUB_EVENT_PATH: path }: NodeJS.ProcessEnv): Payload {
  return path ? (JSON.parse(readFileSync(path, "utf8")) as Payload) : {};
}

/** The event names its pull request only in a branch: `gh-readonly-queue/main/pr-12-SHA`. */
function readMergeGroup({ head_sha: head, head_ref: ref }: NonNullable<Payload["merge_group"]>): MergeGroup {
  const pull = /\/pr-(\d+)-[\da-f]+$/.exec(ref)?.[1];
  if (pull !== undefined) return { head, pull: Number(pull) };
  throw new UserError("github-failed", `The merge queue's branch ${ref} names no pull request, so it gets no status.`);
}

export function readTrigger(env: NodeJS.ProcessEnv): Trigger {
  const payload = readPayload(env);
  const number = payload.issue?.number ?? payload.pull_request?.number;
  const event = env.GITHUB_EVENT_NAME ?? "";
  const scheduled = SAVING_EVENTS.includes(event);
  // What a pull request's run saves, only that pull request can restore.
  const canSave = !event.startsWith("pull_request") && (env.ACTIONS_CACHE_MODE?.startsWith("write") ?? scheduled);
  const sender = event === "schedule" ? undefined : (payload.sender?.login ?? "");
  const mergeGroup = payload.merge_group && readMergeGroup(payload.merge_group);
  const numbers = number === undefined ? [] : [number];
  return { event, mergeGroup, numbers, scheduled, canSave, sender, comment: payload.comment?.id };
}
