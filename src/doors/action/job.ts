import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportVariable, saveState, setOutput } from "@actions/core";
import { attachJob } from "../../drivers/dispatch/job.ts";
import type { Context } from "../../engine/session/context.ts";
import { prime } from "../../verbs/read/prime.ts";
import { briefingFileOf, runnerTemp, type JobState } from "./context.ts";
import { log } from "./log.ts";
import { publishSummary } from "./outputs.ts";

/** Attaches to the task, hands its briefing to the later steps, and starts the process that renews the claim. */
export async function beginJob(context: Context, task: string, given: string | undefined): Promise<void> {
  const { GITHUB_RUN_ID: run = "0", GITHUB_RUN_ATTEMPT: attempt = "1" } = process.env;
  const { number, agent, briefing, lease } = await attachJob(context, {
    task,
    agent: given ?? `job-${run}-${attempt}`,
  });
  mkdirSync(runnerTemp(), { recursive: true });
  const folder = mkdtempSync(join(runnerTemp(), "readyq-job-"));
  const state: JobState = { task: String(number), agent, lease, folder };
  saveState("job", state);

  const briefingFile = briefingFileOf(folder);
  writeFileSync(briefingFile, `${briefing}\n`);
  setOutput("briefing", briefing);
  setOutput("claimed", [{ number, agent }]);
  if (process.env.GITHUB_ENV) {
    exportVariable("READYQ_TASK", number);
    exportVariable("READYQ_AGENT", agent);
    exportVariable("READYQ_BRIEFING_FILE", briefingFile);
  }
  const keeper = join(process.argv[1]!, "../keeper.js");
  spawn(process.execPath, [keeper, JSON.stringify(state)], {
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  }).unref();
  log.info(`#${number} is claimed as ${agent} until this job ends.`);
  await publishSummary(briefing);
}

/** A dry run gives the briefing and claims nothing. */
export async function previewJob(context: Context, task: string): Promise<void> {
  setOutput("briefing", (await prime(context, { task })).text);
  setOutput("claimed", []);
}
