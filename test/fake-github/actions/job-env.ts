import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RunActionOptions } from "../api/action.ts";
import { nameOf } from "../handles/references.ts";
import type { Machine } from "./machine.ts";

export interface Manifest {
  inputs?: Record<string, { default?: string | number | boolean }>;
  runs: { using: string; main: string; post?: string; "post-if"?: string };
}

/** Every other trigger can only restore from the default branch's cache. */
const SAVING_EVENTS = "push schedule workflow_dispatch repository_dispatch delete registry_package page_build".split(
  " ",
);

const RUNNER_OS: Partial<Record<NodeJS.Platform, string>> = { darwin: "macOS", win32: "Windows" };

/** What any process needs from the machine. Tokens, proxies and the real job's GITHUB_* variables stay out. */
const INHERITED = ["PATH", "SystemRoot", "NODE_COMPILE_CACHE"];

/** Only `github.*`, `runner.*` and `job.status`, which is all that a default can usefully hold. */
function expand(text: string, env: Record<string, string>): string {
  return text.replace(/\$\{\{\s*(.*?)\s*\}\}/g, (_, expression: string) => {
    const value = env[expression.replace(".", "_").toUpperCase()];
    if (value === undefined) throw new Error(`The fake runner cannot evaluate "${expression}"`);
    return value;
  });
}

/** Writes the event file, and gives the variables that all steps of the job share. */
export function jobEnv(
  options: RunActionOptions,
  manifest: Manifest,
  machine: Machine,
  status = "success",
): Record<string, string> {
  const { github, repo, event = "workflow_dispatch", token = github.actionsToken(repo) } = options;
  const [owner, name] = nameOf(repo).split("/") as [string, string];
  const repository = { full_name: nameOf(repo), name, owner: { login: owner }, default_branch: "main" };
  const payload = { repository, sender: { login: "maintainer", type: "User" }, ...options.payload };
  const eventPath = join(machine.scratch, "event.json");
  writeFileSync(eventPath, JSON.stringify(payload));

  // A runner hands the token to an action only through its inputs.
  const { GITHUB_TOKEN: _token, ...addresses } = github.env(token, repo);
  const cache = options.cache ?? (SAVING_EVENTS.includes(event) ? "write" : "read");
  const env: Record<string, string> = {
    ...Object.fromEntries(INHERITED.flatMap((key) => (process.env[key] ? [[key, process.env[key]]] : []))),
    ...addresses,
    ...(cache && github.cacheEnv({ mode: cache })),
    CI: "true",
    HOME: machine.home,
    GITHUB_ACTIONS: "true",
    GITHUB_ACTION: "__self",
    GITHUB_ACTOR: payload.sender.login,
    GITHUB_TRIGGERING_ACTOR: payload.sender.login,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: eventPath,
    GITHUB_JOB: "job",
    GITHUB_REF: "refs/heads/main",
    GITHUB_REF_NAME: "main",
    GITHUB_REPOSITORY_OWNER: owner,
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_RUN_ID: String(machine.runId),
    GITHUB_RUN_NUMBER: String(machine.runId % 1_000_000),
    GITHUB_SHA: "0123456789abcdef0123456789abcdef01234567",
    GITHUB_WORKFLOW: "Workflow",
    GITHUB_WORKSPACE: machine.workspace,
    RUNNER_ARCH: process.arch.toUpperCase(),
    RUNNER_OS: RUNNER_OS[process.platform] ?? "Linux",
    RUNNER_TEMP: machine.temp,
  };

  const declared = manifest.inputs ?? {};
  const unknown = Object.keys(options.inputs ?? {}).find((input) => !(input in declared));
  if (unknown) throw new Error(`action.yml declares no input "${unknown}"`);
  for (const [input, { default: fallback = "" }] of Object.entries(declared)) {
    const value =
      options.inputs?.[input] ?? expand(String(fallback), { ...env, GITHUB_TOKEN: token, JOB_STATUS: status });
    env[`INPUT_${input.replaceAll(" ", "_").toUpperCase()}`] = String(value);
  }
  return { ...env, ...options.env };
}
