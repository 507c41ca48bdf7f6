import { command } from "../../verbs/declare/verb.ts";
import { removePieces, type FileChange } from "./files/apply-pieces.ts";
import { Clone, requireRoot } from "./files/clone.ts";
import { wholeFile } from "./files/piece.ts";
import { clientPieces } from "./pieces.ts";
import { WAKE_PATH, WORKFLOW_PATH } from "./templates/workflow.ts";
import { readAutomation, readyqSteps } from "./workflows.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";
import { flag, described } from "../../verbs/declare/inputs.ts";
import { UserError } from "../../core/model/user-error.ts";
import { unlessFailure } from "../../adapters/github/github.ts";
import { isLabelIn } from "../../core/model/item.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { metaOf } from "../../engine/sync/engine.ts";
import { QUEUE_LABEL } from "../../core/settings/settings.ts";
import { freshView, withEngine } from "../../engine/session/open-engine.ts";
import type { Context } from "../../engine/session/context.ts";
import { listed } from "./diagnose/finding.ts";
import { isMadeLabel } from "../../engine/sync/interpret/made-labels.ts";
import { carriersOf } from "./diagnose/label-use.ts";

export interface UninstallReport {
  dryRun: boolean;
  files: FileChange[];
  /** Null unless their removal was asked for. */
  labels: LabelChange[] | null;
}

export const uninstall = command({
  summary: "take out what init wrote",
  effect: "changes",
  input: {
    labels: described(flag, "also delete the labels that readyq created on GitHub"),
    force: described(flag, "also take out what was edited since, and a label that a person set"),
    dryRun: described(flag, "print the changes and make none"),
  },
  run: async (context, { dryRun, labels, force }): Promise<UninstallReport> => {
    const clone = new Clone(requireRoot(context.env, context.cwd));
    // Taking a whole file out goes by the receipt, so the workflow's text is not needed.
    const pieces = [wholeFile(WORKFLOW_PATH, ""), wholeFile(WAKE_PATH, ""), ...clientPieces(clone, CLIENTS)];
    const { changes, folders } = removePieces(clone, pieces, force);
    const running = new Set(readyqSteps(readAutomation(clone)).map(({ file }) => file.path));
    const note = "It runs readyq, but init did not write it. Edit or delete it.";
    const foreign = [...running]
      .filter((path) => !changes.some((change) => change.path === path))
      .map((path): FileChange => ({ path, action: "keep", note }));

    // First, so that a failure at GitHub leaves the files as they are.
    const removed = labels ? await removeLabels(context, { dryRun, force }) : null;
    if (!dryRun) clone.save(folders);
    return { dryRun, files: [...changes, ...foreign], labels: removed };
  },
});

interface LabelChange {
  name: string;
  action: "delete" | "keep";
  note?: string;
}

/** Deletes the labels that readyq created. That cannot be undone, so a label that a person set as a hold stays. */
function removeLabels(
  context: Context,
  { dryRun, force }: { dryRun: boolean; force: boolean },
): Promise<LabelChange[]> {
  return withEngine(context, async (engine) => {
    const { queue } = await freshView(engine);
    const { repository, settings } = metaOf(engine);
    const written = [...Object.values(settings.labels).flat(), QUEUE_LABEL];
    const changes = repository.labels.flatMap(({ name, description }): LabelChange[] => {
      const keep = (why: string): LabelChange[] => [{ name, action: "keep", note: why + leftOn(queue, name) }];
      if (!isMadeLabel({ description }))
        return isLabelIn(name, written) ? keep("readyq did not create it, or its description was edited.") : [];
      const mayHold = !force && isLabelIn(name, settings.labels.blocked);
      const held = carriersOf(queue, name, ({ keepsBlockedLabel }) => mayHold && keepsBlockedLabel);
      return held.length > 0
        ? keep(`A person set it on ${listed(held)}. --force deletes it.`)
        : [{ name, action: "delete" }];
    });
    if (dryRun) return changes;

    const { rest } = engine.github;
    const unwanted = changes.filter(({ action }) => action === "delete").map(({ name }) => name);
    for (const name of unwanted) await unlessFailure(rest.deleteLabel(name), "forbidden");
    // A refusal can also be a 404, as for a label that is gone, so the list has the last word.
    const left = unwanted.length === 0 ? undefined : (await rest.labels()).find(({ name }) => unwanted.includes(name));
    if (!left) return changes;
    throw new UserError(
      "no-permission",
      `This token may not delete the label "${left.name}". Use one with the write role.`,
    );
  });
}

/** A kept state label outlives its cause where readyq applied it, and then looks like a person's. */
function leftOn(queue: Queue, name: string): string {
  const { labels } = queue.snapshot.settings;
  const numbers = carriersOf(queue, name, (task) => !task.keepsBlockedLabel && isLabelIn(name, labels[task.state]));
  return numbers.length === 0 ? "" : ` readyq will no longer take it off ${listed(numbers)}.`;
}
