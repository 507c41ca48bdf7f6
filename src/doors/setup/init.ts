import * as z from "zod/mini";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError, asUserError } from "../../core/model/user-error.ts";
import { findRepo } from "../../adapters/host/repo.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../core/settings/settings.ts";
import type { Finding } from "./diagnose/finding.ts";
import { previewFirstRun, type FirstRun, type Preview } from "./diagnose/preview.ts";
import type { ReadyList } from "./diagnose/ready-list.ts";
import type { Context } from "../../engine/session/context.ts";
import { command } from "../../verbs/declare/verb.ts";
import { checkForcing, checkOnPath } from "./checks/agents.ts";
import { checkWorkflows } from "./checks/workflow.ts";
import { addPieces, type FileChange } from "./files/apply-pieces.ts";
import { Clone, requireRoot, readLocalSettings } from "./files/clone.ts";
import { wholeFile, type Piece } from "./files/piece.ts";
import { readReceipt } from "./files/receipt.ts";
import { workflowPiece } from "./files/workflow-piece.ts";
import { clientPieces } from "./pieces.ts";
import { permissionsFor, PLACEHOLDER, WAKE_PATH, wakeWorkflow, workflow, WORKFLOW_PATH } from "./templates/workflow.ts";
import {
  callersOf,
  checkingWorkflows,
  parseYaml,
  permissionsAsked,
  readAutomation,
  readyqSteps,
  triggersOf,
  type YamlFile,
} from "./workflows.ts";
import type { Client, ClientName } from "../../drivers/clients/client.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";
import { flag, described } from "../../verbs/declare/inputs.ts";

export interface InitReport extends Record<ClientName, boolean> {
  dryRun: boolean;
  files: FileChange[];
  /** The Action that the workflow names, or null if the workflow is the user's own. */
  uses: string | null;
  firstRun: FirstRun | null;
  queue: ReadyList | null;
  /** Why `firstRun` and `queue` are null. */
  notPreviewed: string | null;
  findings: Finding[];
}

const USES = "the Action as OWNER/REPO@REF, such as acme/readyq@main";

const clientFlags = CLIENTS.map(({ name, title }, at) => {
  const about = at === 0 ? `also set up ${title}: hooks, MCP server, permissions and skills` : `the same for ${title}`;
  return [name, described(flag, about)];
});

export const init = command({
  summary: "write the workflow, and show what its first run would change",
  effect: "adds",
  sources: { offline: { type: "flag", about: "do not preview the first run" } },
  input: {
    ...(Object.fromEntries(clientFlags) as Record<ClientName, typeof flag>),
    uses: described(
      z.optional(z.string(USES).check(z.trim(), z.regex(/^\w[\w-]*(\/[\w.-]+)+@[\w.+/-]+$/, USES))),
      "the Action to run (default: readyq@main under the repository's owner)",
      { value: "owner/repo@ref" },
    ),
    dryRun: described(flag, "print the changes and write nothing"),
  },
  run: async (context, { dryRun, uses, ...asked }): Promise<InitReport> => {
    const clients = CLIENTS.filter(({ name }) => asked[name]);
    const root = requireRoot(context.env, context.cwd);
    const local = readLocalSettings(new Clone(root));
    // A file that cannot be merged is refused before the preview, which can take minutes.
    stage(new Clone(root), context, local?.settings ?? DEFAULT_SETTINGS, uses, clients);

    const preview = await tryPreview(context, local?.text ?? null);
    const previewed = typeof preview === "string" ? null : preview;
    const settings = local?.settings ?? previewed?.settings ?? DEFAULT_SETTINGS;
    const clone = new Clone(root);
    const staged = stage(clone, context, settings, uses, clients);
    const findings = [
      ...(previewed?.findings ?? []),
      ...checkWorkflows({ files: readAutomation(clone), settings, isPublic: previewed?.private === false }),
      ...checkForcing(clone, clients),
      ...(clients.length > 0 ? checkOnPath(context.env) : []),
    ];
    if (!dryRun) clone.save();
    const notPreviewed = typeof preview === "string" ? preview : null;
    const [firstRun, queue] = [previewed?.firstRun ?? null, previewed?.readyList ?? null];
    return { dryRun, ...asked, ...staged, firstRun, queue, notPreviewed, findings };
  },
});

function stage(
  clone: Clone,
  context: Context,
  settings: Settings,
  given: string | undefined,
  clients: readonly Client[],
): Pick<InitReport, "files" | "uses"> {
  const pieces = clientPieces(clone, clients);
  const automation = readAutomation(clone);
  const steps = readyqSteps(automation);
  const own = steps.find(({ file }) => file.path === WORKFLOW_PATH);
  if (!own && steps[0]) {
    const { file } = steps[0];
    const other: FileChange = { path: file.path, action: "keep", note: "It already runs readyq." };
    return { files: [other, ...addPieces(clone, [...wakePiece(automation, file, settings), ...pieces])], uses: null };
  }
  const uses = given ?? (own && own.uses !== PLACEHOLDER ? own.uses : defaultAction(context));
  const main = workflowPiece(workflow(settings, uses, checkingWorkflows(automation)), uses, () =>
    defaultAction(context),
  );
  const { text } = main.add(clone.read(WORKFLOW_PATH), readReceipt(clone).files[WORKFLOW_PATH]);
  const wake = wakePiece(automation, parseYaml({ path: WORKFLOW_PATH, text: text! }), settings);
  const files = addPieces(clone, [main, ...wake, ...pieces]);
  return { files, uses: files[0]!.action === "keep" ? null : uses };
}

/** None for a workflow that cannot be called, or that the user has a schedule for. */
function wakePiece(automation: readonly YamlFile[], main: YamlFile, settings: Settings): Piece[] {
  const triggers = triggersOf(main);
  const isCalled = callersOf(automation, main).some(({ file }) => file.path !== WAKE_PATH);
  if (!("workflow_call" in triggers && "issues" in triggers) || "schedule" in triggers || isCalled) return [];
  const permissions = { ...permissionsFor(settings), ...permissionsAsked(main) };
  return [wholeFile(WAKE_PATH, wakeWorkflow(settings, main.path, permissions))];
}

/** A copy of readyq under the repository's own owner, which no stranger can supply. */
function defaultAction({ repo, env, cwd }: Context): string {
  try {
    return PLACEHOLDER.replace("OWNER", findRepo(repo, env, cwd).repo.split("/")[0]!);
  } catch (error) {
    if (error instanceof UserError && repo === undefined) return PLACEHOLDER;
    throw error;
  }
}

/** The preview, or why there is none. The files are worth writing either way. */
async function tryPreview(context: Context, settingsText: string | null): Promise<Preview | string> {
  if (context.source.kind === "mirror") return "--offline was given.";
  try {
    return await previewFirstRun(context, settingsText);
  } catch (error) {
    return asUserError(explainStorage(error)).message;
  }
}
