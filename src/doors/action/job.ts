import { existsSync, readFileSync, rmSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { exportVariable, saveState, setOutput } from "@actions/core";
import { cutBriefing, MOST_ARGUMENT_BYTES } from "../../core/briefing/cut.ts";
import { checkoutDigest } from "../../adapters/host/git/checkout.ts";
import { attachJob } from "../../drivers/dispatch/job.ts";
import type { Context } from "../../engine/session/context.ts";
import { prime } from "../../verbs/read/prime.ts";
import { briefingFileOf, runnerTemp, stopNoteOf, contextOf, type JobState } from "./context.ts";
import { log } from "./log.ts";
import { publishSummary } from "./outputs.ts";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { SECOND } from "../../core/model/time.ts";
import { quoted } from "../../core/model/wording.ts";
import { deliver, deliveryInWords, type Delivery, type DeliveryRequest } from "../../drivers/delivery/deliver.ts";
import { prepareWork, type Prepared } from "../../drivers/delivery/prepare.ts";
import { asUserError, UserError } from "../../core/model/user-error.ts";
import { endAttempt, type AttemptEnding, type AttemptEnd } from "../../engine/claims/end-attempt.ts";
import { readInputs, type Inputs } from "./inputs.ts";

/** Attaches to the task, hands its briefing to the later steps, and starts the process that renews the claim. */
export async function beginJob(context: Context, task: string, { agent: given, pr }: Inputs): Promise<void> {
  if (pr && !existsSync(join(context.cwd, ".git")))
    throw new UserError(
      "bad-usage",
      "The input `pr` needs the repository in the workspace. Put actions/checkout before this step.",
    );
  const { GITHUB_RUN_ID: run = "0", GITHUB_RUN_ATTEMPT: attempt = "1" } = process.env;
  const asked = { task, agent: given ?? `job-${run}-${attempt}` };
  const { number, agent, briefing: told, lease, start } = await attachJob(context, asked);
  mkdirSync(runnerTemp(), { recursive: true });
  const folder = mkdtempSync(join(runnerTemp(), "readyq-job-"));
  const state: JobState = { task: String(number), agent, lease, folder };
  saveState("job", state);
  const prepared = pr ? await prepareWork(context, start, context.cwd) : null;
  if (prepared)
    saveState("job", {
      ...state,
      given: { branch: prepared.branch, checkout: checkoutDigest(context.env, context.cwd) },
    });
  const briefing = prepared ? `${told}\n\n${aboutThisJob(prepared)}` : told;

  const briefingFile = briefingFileOf(folder);
  writeFileSync(briefingFile, `${briefing}\n`);
  const output = asOutput(briefing, "The file that READYQ_BRIEFING_FILE names has the whole.");
  setOutput("briefing", output);
  setOutput("claimed", [{ number, agent }]);
  if (process.env.GITHUB_ENV) {
    exportVariable("READYQ_TASK", number);
    exportVariable("READYQ_AGENT", agent);
    exportVariable("READYQ_BRIEFING_FILE", briefingFile);
  }
  const keeper = join(process.argv[1]!, "../keeper.js");
  const options = { detached: true, stdio: "ignore", windowsHide: true } as const;
  spawn(process.execPath, [keeper, JSON.stringify(state)], options).unref();
  log.info(`#${number} is claimed as ${agent} until this job ends.`);
  await publishSummary(output);
}

function aboutThisJob({ branch, notes }: Prepared): string {
  const delivery =
    `The workspace is on the branch ${quoted(branch)}. When the job ends, readyq commits and pushes what is in it, ` +
    "and opens or updates the pull request, which stays a draft if a step has failed.";
  return ["## This job", "", delivery, ...notes].join("\n");
}

/** A later step gets an output as a variable, whose size is limited. */
function asOutput(briefing: string, remedy: string): string {
  return cutBriefing(briefing, MOST_ARGUMENT_BYTES, remedy);
}

/** A dry run gives the briefing and claims nothing. */
export async function previewJob(context: Context, task: string): Promise<void> {
  const { text } = await prime(context, { task });
  setOutput("briefing", asOutput(text, `\`readyq prime ${task}\` prints the whole.`));
  setOutput("claimed", []);
}

/** Stops the keeper, delivers the work if it is asked to, and hands off unless the task is finished or the claim has ended. */
export async function endJob(state: string): Promise<void> {
  const { task, agent, folder, given } = JSON.parse(state) as JobState;
  const wasStopped = existsSync(stopNoteOf(folder));
  if (wasStopped) log.warning(`readyq stopped this job's steps. ${readFileSync(stopNoteOf(folder), "utf8")}`);
  rmSync(folder, { recursive: true, force: true });
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repo, GITHUB_RUN_ID: run } = process.env;
  const logLink = server && repo && run ? ` Its log is at ${server}/${repo}/actions/runs/${run}` : "";
  try {
    const inputs = readInputs();
    const context = contextOf(inputs);
    // An agent that has done nothing must not pass an earlier one's draft off as finished.
    const finished = inputs.jobSucceeds && !wasStopped && given?.checkout !== checkoutDigest(context.env, context.cwd);
    const request = { task: `#${task}`, agent, finished, autoMerge: inputs.autoMerge };
    const delivery = given && (await deliverJob(context, { ...request, branch: given.branch }));
    const delivered = delivery && deliveryInWords(delivery);
    const text = (ending: AttemptEnding): string =>
      `The job ended ${ending === "held" ? "because the task was put on hold" : "with the task neither closed nor in review"}.` +
      `${delivered ? ` ${delivered}` : ""}${logLink}`;
    const expectsPull = !delivery?.pull?.draft;
    const leaving: AttemptEnd = { task, agent, text, exit: wasStopped ? "interrupted" : "unknown", expectsPull };
    const { outcome, ending } = await endAttempt(context, leaving);
    if (outcome === "finished") log.info(`#${task} is closed or in review.`);
    else if (ending === "asked") log.info(`The agent asked a question on #${task}, which waits for the answer.`);
    else if (outcome === "ended") log.info(`The claim on #${task} had ended already.`);
    else if (ending === "held") log.info(`#${task} is on hold, so it was handed off.`);
    else if (ending !== "failed") log.info(`#${task} was handed off.`);
    else log.warning(`#${task} is neither closed nor in review, so it was handed off as a failed attempt.`);
  } catch (error) {
    const { message } = asUserError(explainStorage(error));
    log.warning(`#${task} could not be handed off, so its claim will lapse instead. ${message}`);
  }
}

const OUTAGE_PAUSES = [10 * SECOND, 60 * SECOND];

/** The runner's disk ends with the job, so an outage is worth a wait. A cancelled job has five minutes. */
async function deliverJob(context: Context, request: DeliveryRequest): Promise<Delivery> {
  for (let tries = 0; ; tries++) {
    const delivery = await deliver({ ...context, fleeting: true }, request);
    const { pull, passing } = delivery;
    if (pull) log.info(`The work is in ${pull.draft ? "the draft " : ""}${pull.url}`);
    if (!passing || tries === OUTAGE_PAUSES.length) return delivery;
    await context.clock.sleep(OUTAGE_PAUSES[tries]!);
  }
}
