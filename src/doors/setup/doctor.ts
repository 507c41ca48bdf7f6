import { isDeepStrictEqual } from "node:util";
import { UserError } from "../../core/model/user-error.ts";
import { findRepo } from "../../adapters/host/repo.ts";
import { DEFAULT_SETTINGS, SETTINGS_PATH, type Settings } from "../../core/settings/settings.ts";
import { examineActions, examine, type Installation } from "./diagnose/examine.ts";
import { CHECKS, problem, warning, listed, type Check, type Finding } from "./diagnose/finding.ts";
import type { ReadyList } from "./diagnose/ready-list.ts";
import type { Context } from "../../engine/session/context.ts";
import { checkAgents } from "./checks/agents.ts";
import { checkStaleBots } from "./checks/stale.ts";
import { checkWorkflows } from "./checks/workflow.ts";
import { Clone, findRoot, readLocalSettings } from "./files/clone.ts";
import { PLACEHOLDER } from "./templates/workflow.ts";
import {
  callersOf,
  parseYaml,
  readAutomation,
  readyqSteps,
  triggersOf,
  stepsOf,
  text,
  hasJobToken,
  type YamlFile,
} from "./workflows.ts";
import { command } from "../../verbs/declare/verb.ts";
import type { Survey } from "./diagnose/survey.ts";

export interface DoctorReport {
  /** No finding is a problem. */
  ok: boolean;
  repo: string | null;
  /** `skipped` is for a check that found nothing because it could not read what it needs. */
  checks: Record<Check, "ok" | "warning" | "problem" | "skipped">;
  findings: Finding[];
  /** Null if the issues could not be read. */
  queue: ReadyList | null;
}

export const doctor = command({
  summary: "check the token, settings, workflow and links, and give each fault's remedy",
  effect: "reads",
  input: {},
  run: checkAll,
});

/** Checks the clone's files, or outside a clone of the repository those of its default branch. Changes nothing. */
async function checkAll(context: Context): Promise<DoctorReport> {
  const clone = cloneOf(context);
  const { findings, repo, settings: merged, automation, survey, readyList } = await examine(context, clone === null);
  const attempt = <T>(check: Check, read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      findings.push(problem(check, error.trouble, error.advice ?? "Correct the file."));
      return undefined;
    }
  };

  const local = clone && attempt("settings", () => readLocalSettings(clone));
  const files = clone ? attempt("workflow", () => readAutomation(clone)) : automation?.files.map(parseYaml);
  // The clone's workflow is judged by the settings that will be merged with it.
  const settings = local?.settings ?? merged ?? DEFAULT_SETTINGS;
  if (local && merged) findings.push(...checkSettingsMerged(local.settings, merged));
  if (files) findings.push(...checkWorkflows({ files, settings, isPublic: survey?.private === false }));
  if (files && automation) findings.push(...checkWorkflowMerged(files, automation.paths));
  if (files && survey) {
    findings.push(...checkStaleBots(files, settings, survey), ...checkBots(files, settings, survey));
    findings.push(...checkUnseenBlockers(files, survey));
    findings.push(...(await examineActions(context, { repo: repo!, private: survey.private, ...installed(files) })));
  }
  if (clone) findings.push(...checkAgents(clone, context.env));

  const both = files && survey;
  const inputs = { token: repo, permissions: both, settings: merged, workflow: files, graph: survey, agents: clone };
  const read: Record<Check, unknown> = { ...inputs, stale: both, bots: both, blockers: both };
  const statusOf = (check: Check): DoctorReport["checks"][Check] => {
    const levels = findings.filter((finding) => finding.check === check).map(({ level }) => level);
    return levels.includes("problem") ? "problem" : (levels[0] ?? (read[check] ? "ok" : "skipped"));
  };
  return {
    ok: findings.every(({ level }) => level !== "problem"),
    repo: repo ?? null,
    checks: Object.fromEntries(CHECKS.map((check) => [check, statusOf(check)])) as DoctorReport["checks"],
    findings: CHECKS.flatMap((check) => findings.filter((finding) => finding.check === check)),
    queue: readyList ?? null,
  };
}

/** Null outside a clone, and in the clone of another repository than `--repo` names. */
function cloneOf({ env, cwd, repo }: Context): Clone | null {
  const root = findRoot(env, cwd);
  const named = repo === undefined ? null : findRepo(repo, env, cwd).repo;
  try {
    if (named !== null && named !== findRepo(undefined, { ...env, GITHUB_REPOSITORY: "" }, cwd).repo) return null;
  } catch (error) {
    // With no remote to say otherwise, the clone is taken for the repository's.
    if (!(error instanceof UserError)) throw error;
  }
  return root === null ? null : new Clone(root);
}

function checkSettingsMerged(local: Settings, merged: Settings): Finding[] {
  if (isDeepStrictEqual(local, merged)) return [];
  const message = `${SETTINGS_PATH} differs from the default branch's, which is the one in force.`;
  return [warning("settings", message, "Merge your change, or pull theirs.")];
}

function installed(files: readonly YamlFile[]): Pick<Installation, "workflows" | "actions"> {
  const steps = readyqSteps(files);
  const running = new Set(steps.map(({ file }) => file));
  const all = new Set([...running].flatMap((file) => [file, ...callersOf(files, file).map((caller) => caller.file)]));
  return {
    workflows: Array.from(all, (file) => ({ path: file.path, alone: "issues" in triggersOf(file) })),
    actions: steps.map(({ uses }) => uses).filter((uses) => !uses.startsWith(PLACEHOLDER.split("@")[0]!)),
  };
}

function checkWorkflowMerged(files: readonly YamlFile[], merged: readonly string[]): Finding[] {
  const unmerged = installed(files).workflows.filter(({ path }) => !merged.includes(path));
  return unmerged.map(({ path }) =>
    warning("workflow", `${path} is not on the default branch, so it does not run yet.`, "Commit it and merge it."),
  );
}

/** Other bots, such as those that bump versions, are rightly outsiders. */
const AGENT = /^(claude|copilot|chatgpt-codex|codex|cursor|devin|google-labs-jules|openhands|opencode|amazon-q)\b/;
const CLAUDE = "claude[bot]";

/** Agents whose claims, records and issues do not count, because they act as a bot that is not trusted. */
function* checkBots(files: readonly YamlFile[], settings: Settings, { bots }: Survey): Generator<Finding> {
  const { trusted, runsAs } = settings;
  const isOutsider = (login: string): boolean => !trusted.includes(login) && !runsAs.includes(login);
  const remedy = (login: string): string =>
    `If only insiders can direct it, put this in ${SETTINGS_PATH}: trusted: [${[...trusted, login].map((name) => `"${name}"`).join(", ")}]`;

  for (const [login, { opened, recorded }] of [...bots].filter(([name]) => isOutsider(name))) {
    const lead = `${login} is not trusted, so`;
    if (recorded.length > 0)
      yield problem("bots", `${lead} its claims and records on ${listed(recorded)} are ignored.`, remedy(login));
    else if (AGENT.test(login))
      yield warning("bots", `${lead} the text of ${listed(opened)} counts as an outsider's.`, remedy(login));
  }

  // Without a token of its own, that Action posts as the Claude app.
  const step = stepsOf(files).find(
    ({ uses, inputs }) => /^anthropics\/claude-code-action@/i.test(uses) && !text(inputs.github_token),
  );
  if (!step || !isOutsider(CLAUDE) || bots.has(CLAUDE)) return;
  const message = `${step.file.path} runs an agent as ${CLAUDE}, which is not trusted, so its claims would be ignored.`;
  yield warning("bots", message, remedy(CLAUDE));
}

/** Blockers that this token can see and the workflow's cannot, and those that neither can. */
function* checkUnseenBlockers(files: readonly YamlFile[], survey: Survey): Generator<Finding> {
  const { native, text } = survey.privatelyBlocked;
  const steps = readyqSteps(files);

  if (steps.length === 0 || steps.some((step) => hasJobToken(step))) {
    const level = steps.length === 0 ? warning : problem;
    const unseen = "a blocker in another private repository, which a workflow's own token cannot see";
    const remedy = "Give the step a `token` that can read that repository, and put its account first under runs-as.";
    if (native.length > 0)
      yield level("blockers", `${listed(native)} can be labelled ready despite ${unseen}.`, remedy);
    if (text.length > 0) yield level("blockers", `${listed(text)} will stay blocked for good by ${unseen}.`, remedy);
  } else if (native.length + text.length > 0) {
    const tasks = listed([...new Set([...native, ...text])]);
    const message = `Another private repository holds a blocker of ${tasks}, and the workflow's token cannot be tried from here.`;
    yield warning(
      "blockers",
      message,
      "Run `readyq doctor` with that token as GH_TOKEN, and compare `readyq blocked`.",
    );
  }

  if (survey.hiddenlyBlocked.length > 0) {
    const message = `GitHub counts a blocker of ${listed(survey.hiddenlyBlocked)} that this token cannot see.`;
    yield warning("blockers", message, "Use a token that can read the blocker's repository, in the workflow too.");
  }
}
