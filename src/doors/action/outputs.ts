import { appendFile } from "node:fs/promises";
import { setOutput } from "@actions/core";
import type { ReconcileReport } from "../../drivers/reconcile/reconcile.ts";
import { log } from "./log.ts";

const MOST_LOGGED_CHANGES = 1000;

export function publishReport(report: ReconcileReport, dryRun: boolean): void {
  const { changes, ready, blocked, pendingWrites } = report;
  for (const { id, what, why, done } of changes.slice(0, MOST_LOGGED_CHANGES)) {
    log.info(`${done ? "Done" : "Planned"}: ${id ? `${id.replace(report.repo, "")} ` : ""}${what}. ${why}`);
  }
  if (changes.length > MOST_LOGGED_CHANGES) log.info(`And ${changes.length - MOST_LOGGED_CHANGES} more changes.`);
  for (const { number, agent } of report.claimed) log.info(`Claimed #${number} as ${agent}.`);
  if (report.withheld) log.warning(`Nothing was written. ${report.withheld}`);
  for (const warning of report.warnings) log.warning(warning);
  const writes = dryRun
    ? `Dry run: ${countOfWrites(pendingWrites)} planned`
    : `${countOfWrites(changes.length - pendingWrites)} made, ${pendingWrites} pending`;
  log.info(`${ready.length} ready, ${blocked.length} blocked. ${writes}. ${report.requests} requests.`);

  setOutput("synced", true);
  setOutput("ready", ready);
  setOutput("blocked", blocked);
  setOutput("rework", report.rework);
  setOutput("newly-ready", report.newlyReady);
  setOutput("next", report.next ?? "");
  setOutput("briefing", report.briefing);
  setOutput("pending-writes", pendingWrites);
  setOutput("claimed", report.claimed);
}

function countOfWrites(count: number): string {
  return count === 1 ? "1 write" : `${count} writes`;
}

export function publishStatus(status: { description: string } | null): void {
  log.info(status ? `${status.description}.` : "The settings ask for no commit status, so the merge queue gets none.");
  publishNoQueue();
}

/** `ready` and `blocked` stay unset: an empty list would be a guess. */
function publishNoQueue(): void {
  setOutput("synced", false);
  setOutput("newly-ready", []);
  setOutput("claimed", []);
}

export async function publishUnsynced(why: string): Promise<void> {
  log.warning(why);
  publishNoQueue();
  await publishSummary(`# readyq\n\nThe queue was not read, and nothing was written. ${why}\n`);
}

export async function publishSummary(markdown: string): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await appendFile(process.env.GITHUB_STEP_SUMMARY, markdown);
}
