import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "yaml";
import { jobEnv, type Manifest } from "./actions/job-env.ts";
import { acquireMachine } from "./actions/machine.ts";
import { startStep, type Step } from "./actions/step.ts";
import type { ActionResult, ActionRun, RunActionOptions, StepResult } from "./api/action.ts";

const manifests = new Map<string, Manifest>();

/** Parsing takes as long as a small job, so each text is parsed once. */
function readManifest(actionDir: string): Manifest {
  const text = readFileSync(resolve(actionDir, "action.yml"), "utf8");
  if (!manifests.has(text)) manifests.set(text, parse(text) as Manifest);
  return manifests.get(text)!;
}

function postIsDue({ runs }: Manifest, main: StepResult): boolean {
  if (!runs.post || main.exitCode === null) return false;
  const condition = (runs["post-if"] ?? "always()").replace(/^\$\{\{|\}\}$/g, "").trim();
  if (condition === "always()" || condition === "!cancelled()") return true;
  if (condition === "success()" || condition === "failure()")
    return (main.exitCode === 0) === (condition === "success()");
  throw new Error(`The fake runner cannot evaluate "${condition}"`);
}

function joined(main: StepResult, post: StepResult): Partial<StepResult> {
  return {
    exitCode: main.exitCode === 0 ? post.exitCode : main.exitCode,
    log: main.log + post.log,
    summary: main.summary + post.summary,
    annotations: [...main.annotations, ...post.annotations],
    commands: [...main.commands, ...post.commands],
  };
}

/** Runs a JavaScript action as the only step of a job, with a clean environment. */
export function runAction(options: RunActionOptions): ActionRun {
  const { actionDir, github, token = github.actionsToken(options.repo) } = options;
  const manifest = readManifest(actionDir);
  if (manifest.runs.using !== "node24") throw new Error(`Runners have no runtime "${manifest.runs.using}"`);
  const machine = acquireMachine(github);
  options.before?.(machine.workspace);
  const env = jobEnv({ ...options, token }, manifest, machine);

  let current: Step = startStep(options.main ?? resolve(actionDir, manifest.runs.main), env, machine);
  github.onClose(async () => {
    if (current.kill("SIGKILL")) await current.result;
  });

  async function finish(): Promise<ActionResult> {
    const main = await current.result;
    const runPost = async (status = main.exitCode === 0 ? "success" : "failure") => {
      if (!manifest.runs.post) throw new Error("action.yml has no post step");
      const state = Object.fromEntries(Object.entries(main.state).map(([name, value]) => [`STATE_${name}`, value]));
      current = startStep(
        resolve(actionDir, manifest.runs.post),
        { ...jobEnv({ ...options, token }, manifest, machine, status), ...state },
        machine,
      );
      return current.result.finally(() => machine.release());
    };
    const result = { ...main, runnerTemp: machine.temp, workspace: machine.workspace, runPost };
    if (options.post === false && manifest.runs.post) return result;
    // The post step has only a saved state to act on.
    const isIdle = options.main && Object.keys(main.state).length === 0;
    if (!isIdle && postIsDue(manifest, main)) return { ...result, ...joined(main, await runPost()) };
    machine.release();
    return result;
  }

  return Object.assign(finish(), { kill: (signal: NodeJS.Signals = "SIGKILL") => void current.kill(signal) });
}
