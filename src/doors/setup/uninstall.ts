import { removeLabels, type LabelChange } from "./diagnose/remove-labels.ts";
import { command } from "../../verbs/declare/verb.ts";
import { removePieces, type FileChange } from "./files/apply-pieces.ts";
import { Clone, requireRoot } from "./files/clone.ts";
import { wholeFile } from "./files/whole-file.ts";
import { clientPieces } from "./pieces.ts";
import { WAKE_PATH, WORKFLOW_PATH } from "./templates/workflow.ts";
import { readAutomation, readyqSteps } from "./workflows.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";
import { flag, described } from "../../verbs/declare/inputs.ts";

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
    const foreign = [...running]
      .filter((path) => !changes.some((change) => change.path === path))
      .map((path): FileChange => ({
        path,
        action: "keep",
        note: "It runs readyq, but init did not write it. Edit or delete it.",
      }));

    // First, so that a failure at GitHub leaves the files as they are.
    const removed = labels ? await removeLabels(context, { dryRun, force }) : null;
    if (!dryRun) clone.save(folders);
    return { dryRun, files: [...changes, ...foreign], labels: removed };
  },
});
