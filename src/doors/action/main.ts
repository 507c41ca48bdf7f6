import { getInput } from "@actions/core";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Clock } from "../../adapters/host/clock.ts";
import { whyNoDispatch } from "../../drivers/dispatch/cause.ts";
import { judgeMergeGroup } from "../../drivers/reconcile/merge-group.ts";
import { reconcile } from "../../drivers/reconcile/reconcile.ts";
import { restoreMirror, saveMirror } from "./cache.ts";
import { isDeniedSecrets, readInputs, readTrigger } from "./inputs.ts";
import { beginJob, previewJob } from "./job.ts";
import { log } from "./log.ts";
import { publishReport, publishStatus, publishSummary, publishUnsynced } from "./outputs.ts";
import { contextOf } from "./context.ts";
import { isFeatureAvailable } from "@actions/cache";

async function runStep(clock: Clock): Promise<void> {
  if (isDeniedSecrets(process.env) && getInput("task") === "")
    return publishUnsynced("GitHub gives this run no secrets, so the input `token` is empty. The next run catches up.");
  const inputs = readInputs();
  const { stateDir, cache, task, scope, dryRun, maxWrites, writesPerMinute, claimRole } = inputs;
  const { scheduled, canSave, event, mergeGroup, ...cause } = readTrigger(process.env);
  const context = contextOf(inputs, clock);
  const cached = cache && isFeatureAvailable();
  const saves = cached && canSave;
  const lasting = saves || stateDir !== undefined;

  if (cached) await restoreMirror(context);
  if (task !== undefined) return dryRun ? previewJob(context, task) : beginJob(context, task, inputs);
  if (mergeGroup) return publishStatus(await judgeMergeGroup(context, mergeGroup, dryRun));
  const asked = inputs.claim !== undefined && inputs.claim !== "0";
  const withheld = asked && (await whyNoDispatch(context, event, cause.sender, claimRole));
  if (withheld) log.info(`Nothing is claimed in this run. ${withheld}`);
  try {
    const { report, summary } = await reconcile(
      { ...context, fleeting: stateDir === undefined },
      {
        ...cause,
        dryRun,
        maxWrites,
        writesPerMinute,
        claim: withheld ? 0 : inputs.claim,
        scope,
        lasting,
        reports: true,
        isByHand: event === "workflow_dispatch",
        yields: !lasting && !scheduled,
      },
    );
    publishReport(report, dryRun);
    await publishSummary(summary());
  } finally {
    if (saves) await saveMirror(context);
  }
}

/** The Action's step. `@actions/core` reads its inputs from this process, and gives it its exit code. */
export async function main(clock: Clock): Promise<void> {
  try {
    await runStep(clock);
  } catch (thrown) {
    const error = explainStorage(thrown);
    // A failed job mails somebody, and neither of these is theirs to mend. But no agent may start without its task,
    // and a merge queue would wait in silence.
    const passes = error instanceof UserError && (error.code === "rate-limited" || error.code === "issues-off");
    if (passes && getInput("task") === "" && process.env.GITHUB_EVENT_NAME !== "merge_group")
      await publishUnsynced(error.message);
    else log.fail(error instanceof UserError ? error.message : String((error as Error).stack ?? error));
  }
}
