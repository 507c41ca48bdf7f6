import { UserError, asUserError, type ErrorCode } from "../../../core/model/user-error.ts";
import { isFailure, type Rest } from "../../../adapters/github/github.ts";
import { readSettings } from "../../../engine/sync/fetch/read-settings.ts";
import { metaOf, type Engine } from "../../../engine/sync/engine.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { withEngine } from "../../../engine/session/open-engine.ts";
import type { Context } from "../../../engine/session/context.ts";
import { problem, warning, type Check, type Finding } from "./finding.ts";
import { checkAdoption, checkArchivedLabels } from "./label-use.ts";
import { readyListOf, type ReadyList } from "./ready-list.ts";
import { checkGraph, survey, type Survey } from "./survey.ts";
import { planDryRun } from "../../../engine/reconcile/reconcile.ts";
import { fetchFiles, listAutomation, type RepoFile } from "../workflows.ts";
import { ownerOf } from "../../../core/model/id.ts";

/** What `doctor` read from GitHub. Whatever a failure kept from being read is absent, and the failure is a finding. */
interface Examination {
  findings: Finding[];
  repo?: string;
  /** Those of the default branch. */
  settings?: Settings;
  /** The default branch's workflows, and their text if that was asked for. */
  automation?: { paths: string[]; files: RepoFile[] };
  survey?: Survey;
  readyList?: ReadyList;
}

const CHECK_OF: Partial<Record<ErrorCode, Check>> = {
  "bad-settings": "settings",
  "no-permission": "permissions",
  "issues-off": "permissions",
};

/** Reads as a run would, and writes nothing to GitHub. */
export async function examine(context: Context, wantsFiles: boolean): Promise<Examination> {
  const found: Examination = { findings: [] };
  try {
    await withEngine(context, async (engine) => {
      const { rest } = engine.github;
      const { repo, mayTriage, settingsFile } = await rest.repository();
      found.repo = repo;
      found.findings.push(...(await checkRole(rest, mayTriage)));
      const paths = await listAutomation(rest);
      found.automation = { paths, files: wantsFiles ? await fetchFiles(rest, paths) : [] };
      found.settings = await readSettings(settingsFile);
      await examineQueue(engine, found);
    });
  } catch (error) {
    found.findings.push(describeFailure(asUserError(error), found));
  }
  return found;
}

async function checkRole(rest: Rest, mayTriage: boolean): Promise<Finding[]> {
  // An App has no role, and GitHub does not tell what its token may do.
  const viewer = mayTriage ? null : await rest.viewer();
  if (viewer === null) return [];
  const message = `${viewer} has only the read role, so this token cannot move labels or close tasks.`;
  return [warning("permissions", message, "To take tasks with it, ask for the write role.")];
}

async function examineQueue(engine: Engine, found: Examination): Promise<void> {
  const { queue } = (await planDryRun(engine)).view;
  const { repository, insiders } = metaOf(engine);
  if (repository.archived) {
    const message = `${repository.repo} is archived, so nothing in it can be changed.`;
    found.findings.push(problem("permissions", message, "Unarchive it under Settings → General."));
  }
  if (insiders === null) {
    const message = `${repository.viewer} may not list the collaborators, so with this token only published ready labels count.`;
    const remedy = "Give the account the write role, and a classic token the read:org scope.";
    found.findings.push(warning("permissions", message, remedy));
  }
  found.findings.push(...checkAdoption(queue, repository), ...checkGraph(queue));
  found.findings.push(...(await checkArchivedLabels(engine.github.rest, queue.snapshot.settings)));
  found.survey = survey(queue);
  found.readyList = readyListOf(queue);
}

function describeFailure(error: UserError, { settings }: Examination): Finding {
  if (error.code === "rate-limited") return warning("token", error.trouble, error.advice ?? "Try again later.");
  if (error.code === "bad-settings") {
    const remedy = "Correct the file and merge it. Until then every run fails.";
    return problem("settings", `On the default branch: ${error.message}`, remedy);
  }
  if (isFailure(error, "forbidden")) {
    const remedy = settings
      ? "Let the token read issues and pull requests. If a sandbox refuses GraphQL, run doctor outside it."
      : "Let the token read the repository's contents, issues and pull requests.";
    return problem("permissions", error.message, remedy);
  }
  return problem(CHECK_OF[error.code] ?? "token", error.trouble, error.advice ?? "Check the token, then try again.");
}

// What only GitHub knows about whether a workflow can run.

export interface Installation {
  repo: string;
  private: boolean;
  /** The workflows that run readyq. `alone` is for one without which no event starts a run. */
  workflows: { path: string; alone: boolean }[];
  /** The `uses` of its steps. */
  actions: string[];
}

export async function examineActions(context: Context, installation: Installation): Promise<Finding[]> {
  try {
    return await withEngine(context, async ({ github: { rest } }) => {
      const findings = await checkEnabled(rest, installation);
      const copies = new Set(installation.actions.flatMap((uses) => /^[\w-]+\/[\w.-]+(?=[/@])/.exec(uses) ?? []));
      for (const copy of copies) findings.push(...(await checkCopy(rest, copy, installation)));
      return findings;
    });
  } catch (error) {
    const { trouble, advice = "Try again later." } = asUserError(error);
    return [warning("workflow", `GitHub could not be asked whether the workflow can run. ${trouble}`, advice)];
  }
}

async function checkEnabled(rest: Rest, { workflows }: Installation): Promise<Finding[]> {
  const states = await rest.workflowStates();
  return workflows.flatMap(({ path, alone }) => {
    const state = states.get(path);
    if (!state?.startsWith("disabled")) return [];
    const how =
      state === "disabled_inactivity"
        ? `GitHub turned off ${path} after 60 days without activity`
        : `${path} is turned off`;
    const effect = alone
      ? "nothing keeps the labels"
      : "native dependencies, deferrals and lapsed claims show only at the next event";
    const remedy = `Turn it on in the Actions tab, or with \`gh workflow enable ${path.split("/").at(-1)}\`.`;
    return problem("workflow", `${how}, so ${effect}.`, remedy);
  });
}

async function checkCopy(rest: Rest, copy: string, installation: Installation): Promise<Finding[]> {
  if (copy.toLowerCase() === installation.repo) return [];
  const sharing = await rest.sharing(copy);
  const share = `Share it under Settings → Actions → General → Access in ${copy}, or make it public.`;
  if (sharing === null) {
    // A workflow's token sees no other private repository, shared or not.
    if ((await rest.viewer()) === null) return [];
    const message = `The workflow uses the Action in ${copy}, which does not exist or is hidden from this token.`;
    return [warning("workflow", message, "Push a copy of readyq there, or name yours with `readyq init --uses`.")];
  }
  if (!sharing.private) return [];
  const unusable = `${copy} is private, so a public repository cannot use its Action.`;
  if (!installation.private) return [problem("workflow", unusable, "Make that copy public.")];
  if (sharing.shared === false)
    return [problem("workflow", `${copy} is private and not shared, so the workflow cannot fetch its Action.`, share)];
  if (sharing.owner !== ownerOf(installation.repo)) {
    const message = `${copy} is private and has another owner, so only one enterprise that holds both could share its Action.`;
    return [warning("workflow", message, "Make that copy public, or push one to this repository's owner.")];
  }
  const message = `${copy} is private, and only its admins can see whether its Action is shared.`;
  return sharing.shared ? [] : [warning("workflow", message, share)];
}
