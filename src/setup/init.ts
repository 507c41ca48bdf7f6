import * as z from "zod/mini";
import { UserError } from "../errors/user-error.ts";
import { findRepo } from "../host/repo.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings/settings.ts";
import type { Finding } from "../work/diagnose/finding.ts";
import { previewFirstRun, type FirstRun, type Preview } from "../work/diagnose/preview.ts";
import type { ReadyList } from "../work/diagnose/ready-list.ts";
import type { Where } from "../work/place.ts";
import { flag, verb } from "../work/verb.ts";
import { checkOnPath } from "./checks/agents.ts";
import { checkWorkflows } from "./checks/workflow.ts";
import { addPieces, type FileChange } from "./files/apply-pieces.ts";
import { Clone, requireRoot } from "./files/clone.ts";
import { wholeFile } from "./files/whole-file.ts";
import { readLocalSettings } from "./local-settings.ts";
import { clientPieces, type Clients } from "./pieces.ts";
import { PLACEHOLDER, workflow, WORKFLOW_PATH } from "./templates/workflow.ts";
import { readAutomation, readyqSteps } from "./workflows.ts";

export interface InitReport extends Clients {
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

export const init = verb(
  z.object({
    claude: flag,
    codex: flag,
    dryRun: flag,
    uses: z.optional(z.string(USES).check(z.trim(), z.regex(/^\w[\w-]*(\/[\w.-]+)+@[\w.+/-]+$/, USES))),
  }),
  async (where, { dryRun, uses, ...clients }): Promise<InitReport> => {
    const root = requireRoot(where.env, where.cwd);
    const local = readLocalSettings(new Clone(root));
    // A file that cannot be merged is refused before the preview, which can take minutes.
    stage(new Clone(root), where, local?.settings ?? DEFAULT_SETTINGS, uses, clients);

    const preview = await tryPreview(where, local?.text ?? null);
    const previewed = typeof preview === "string" ? null : preview;
    const settings = local?.settings ?? previewed?.settings ?? DEFAULT_SETTINGS;
    const clone = new Clone(root);
    const staged = stage(clone, where, settings, uses, clients);
    const findings = [
      ...(previewed?.findings ?? []),
      ...checkWorkflows(readAutomation(clone), settings),
      ...(clients.claude || clients.codex ? checkOnPath(where.env) : []),
    ];
    if (!dryRun) clone.save();
    const notPreviewed = typeof preview === "string" ? preview : null;
    const [firstRun, queue] = [previewed?.firstRun ?? null, previewed?.readyList ?? null];
    return { dryRun, ...clients, ...staged, firstRun, queue, notPreviewed, findings };
  },
);

function stage(
  clone: Clone,
  where: Where,
  settings: Settings,
  given: string | undefined,
  clients: Clients,
): Pick<InitReport, "files" | "uses"> {
  const pieces = clientPieces(clone, clients);
  const steps = readyqSteps(readAutomation(clone));
  const own = steps.find(({ file }) => file.path === WORKFLOW_PATH);
  if (!own && steps[0]) {
    const other: FileChange = { path: steps[0].file.path, action: "keep", note: "It already runs readyq." };
    return { files: [other, ...addPieces(clone, pieces)], uses: null };
  }
  const uses = given ?? (own && own.uses !== PLACEHOLDER ? own.uses : defaultAction(where));
  const files = addPieces(clone, [wholeFile(WORKFLOW_PATH, workflow(settings, uses)), ...pieces]);
  return { files, uses: files[0]!.action === "keep" ? null : uses };
}

/** A copy of readyq under the repository's own owner, which no stranger can supply. */
function defaultAction({ repo, env, cwd }: Where): string {
  try {
    return PLACEHOLDER.replace("OWNER", findRepo(repo, env, cwd).repo.split("/")[0]!);
  } catch (error) {
    if (error instanceof UserError && repo === undefined) return PLACEHOLDER;
    throw error;
  }
}

/** The preview, or why there is none. The files are worth writing either way. */
async function tryPreview(where: Where, settingsText: string | null): Promise<Preview | string> {
  if (where.offline) return "--offline was given.";
  try {
    return await previewFirstRun(where, settingsText);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}
