// What only GitHub knows about whether a workflow can run.
import { asUserError } from "../../../core/model/user-error.ts";
import type { Rest } from "../../../adapters/github/github.ts";
import { ownerOf } from "../../../core/model/id.ts";
import { withEngine } from "../../../engine/session/open-engine.ts";
import type { Context } from "../../../engine/session/context.ts";
import { problem, warning, type Finding } from "./finding.ts";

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
