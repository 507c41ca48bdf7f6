import { existsSync, readFileSync, rmSync } from "node:fs";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { asUserError } from "../../core/model/user-error.ts";
import { endAttempt, type AttemptEnding, type AttemptEnd } from "../../engine/claims/end-attempt.ts";
import { readInputs } from "./inputs.ts";
import { stopNoteOf, contextOf, type JobState } from "./context.ts";
import { log } from "./log.ts";

/** Stops the keeper, and hands off unless the agent finished the task or ended the claim itself. */
export async function endJob(state: string): Promise<void> {
  const { task, agent, folder } = JSON.parse(state) as JobState;
  const wasStopped = existsSync(stopNoteOf(folder));
  if (wasStopped) log.warning(`readyq stopped this job's steps. ${readFileSync(stopNoteOf(folder), "utf8")}`);
  rmSync(folder, { recursive: true, force: true });
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repo, GITHUB_RUN_ID: run } = process.env;
  const logLink = server && repo && run ? ` Its log is at ${server}/${repo}/actions/runs/${run}` : "";
  const text = (ending: AttemptEnding): string =>
    `The job ended ${ending === "held" ? "because the task was put on hold" : "with the task neither closed nor in review"}.${logLink}`;
  try {
    const leaving: AttemptEnd = { task, agent, text, exit: wasStopped ? "interrupted" : "unknown", expectsPull: true };
    const { outcome, ending } = await endAttempt(contextOf(readInputs()), leaving);
    if (outcome === "finished") log.info(`#${task} is closed or in review.`);
    else if (outcome === "ended") log.info(`The claim on #${task} had ended already.`);
    else if (ending === "held") log.info(`#${task} is on hold, so it was handed off.`);
    else if (ending !== "failed") log.info(`#${task} was handed off.`);
    else log.warning(`#${task} is neither closed nor in review, so it was handed off as a failed attempt.`);
  } catch (error) {
    const { message } = asUserError(explainStorage(error));
    log.warning(`#${task} could not be handed off, so its claim will lapse instead. ${message}`);
  }
}
