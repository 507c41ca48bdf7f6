import { DEFAULT_SETTINGS, SETTINGS_PATH, type Settings } from "../../../core/settings/settings.ts";
import { problem, warning, type Finding } from "../diagnose/finding.ts";
import {
  BOT_COMMENT,
  botsThatCount,
  FOR_CHECKS,
  permissionsFor,
  PLACEHOLDER,
  type Permissions,
} from "../templates/workflow.ts";
import {
  callersOf,
  hasJobToken,
  mapping,
  permissionsAsked,
  readyqSteps,
  text,
  type Step,
  type YamlFile,
} from "../workflows.ts";
import { checkTriggers, type WorkflowSetup } from "./triggers.ts";

const JOB_ACCOUNT = DEFAULT_SETTINGS.runsAs[0]!;

export function checkWorkflows(setup: WorkflowSetup): Finding[] {
  const { files, settings } = setup;
  const broken = files
    .filter((file) => file.brokenAt !== null && /readyq/i.test(file.path + file.text))
    .map(({ path, brokenAt }) =>
      problem("workflow", `${path}, line ${brokenAt}: it is not valid YAML, so GitHub will not run it.`, "Correct it."),
    );
  const steps = readyqSteps(files);
  if (steps.length === 0) return broken.length > 0 ? broken : [describeAbsence(settings)];

  // A dry run beside the real one, as on pull requests, is no fault.
  const writing = steps.filter(({ inputs }) => !/^true$/i.test(text(inputs["dry-run"])));
  const dry = `${steps[0]!.file.path} makes a dry run, so it changes nothing.`;
  const judged = writing.length > 0 ? writing : steps;
  const narrow = judged.flatMap(checkNarrowness);
  return [
    ...broken,
    ...(writing.length > 0 ? [] : [warning("workflow", dry, "Take out `dry-run: true` when you are ready.")]),
    // An outdated workflow's remedy mends its triggers too.
    ...(narrow.length > 0 ? narrow : checkTriggers(judged, setup)),
    ...[...new Set(judged.map(({ file }) => file))].flatMap((file) => checkCallers(files, file)),
    ...writing.flatMap((step) => [...checkWriter(step, settings), ...checkPermissions(step, settings)]),
    ...judged.flatMap((step) => [...checkJob(step, settings)]),
  ];
}

function describeAbsence({ runsAs: [writer] }: Settings): Finding {
  const message = "No workflow runs readyq";
  return writer === JOB_ACCOUNT
    ? problem("workflow", `${message}, so nothing keeps the labels.`, "Run `readyq init`.")
    : warning("workflow", `${message}.`, `Unless ${writer} reconciles from somewhere else, run \`readyq init\`.`);
}

function checkWriter(step: Step, { runsAs: [writer] }: Settings): Finding[] {
  const { path } = step.file;
  if (hasJobToken(step) === (writer === JOB_ACCOUNT)) return [];
  if (hasJobToken(step)) {
    const message = `${path} runs as ${JOB_ACCOUNT}, but only ${writer} writes here, so it only reports its plan.`;
    const remedy = `Give the step a \`token\` of ${writer}, or put "${JOB_ACCOUNT}" first under runs-as.`;
    return [problem("workflow", message, remedy)];
  }
  // An expression may still come to the job's token.
  const message = `${path} gives readyq a token of its own, but only ${JOB_ACCOUNT} writes here.`;
  const level = /github\.token|secrets\.GITHUB_TOKEN/i.test(text(step.inputs.token)) ? warning : problem;
  return [level("workflow", message, `Put that token's account first under runs-as in ${SETTINGS_PATH}.`)];
}

function checkPermissions(step: Step, settings: Settings): Finding[] {
  if (!hasJobToken(step)) return [];
  const { file, job } = step;
  const wanted = permissionsFor(settings);
  if ((job.permissions ?? file.data.permissions) === undefined) {
    const message = `${file.path} sets no permissions, and a repository's default is usually read-only.`;
    return [warning("permissions", message, `Add ${spell(Object.entries(wanted))} under \`permissions\`.`)];
  }
  const { rework, stack } = settings.pullRequests;
  const needed = Object.entries(wanted).filter(([scope, level]) => FOR_CHECKS[scope] !== level);
  const unseen = rework || stack > 0 ? lackedBy(step, FOR_CHECKS) : [];
  const message = `${file.path} lacks ${spell(unseen)}, so a failing check or its log may go unseen.`;
  const remedy = "Add those lines under `permissions`, there and in any workflow that calls it.";
  return [
    ...checkGranted(step, Object.fromEntries(needed), ""),
    ...(unseen.length > 0 ? [warning("permissions", message, remedy)] : []),
  ];
}

/** GitHub refuses to start a called workflow that asks for more than its caller has. */
function checkCallers(files: readonly YamlFile[], called: YamlFile): Finding[] {
  return callersOf(files, called).flatMap((caller) =>
    checkGranted(caller, permissionsAsked(called), `, so it cannot start ${called.path}`),
  );
}

function lackedBy({ file, job }: Pick<Step, "file" | "job">, wanted: Permissions): [scope: string, level: string][] {
  // A job's permissions replace the workflow's.
  const given = job.permissions ?? file.data.permissions;
  if (given === undefined) return [];
  const levelOf = (scope: string): string => /^(read|write)-all$/.exec(text(given))?.[1] ?? text(mapping(given)[scope]);
  return Object.entries(wanted).filter(([scope, level]) => levelOf(scope) !== level && levelOf(scope) !== "write");
}

function checkGranted({ file, job }: Pick<Step, "file" | "job">, wanted: Permissions, effect: string): Finding[] {
  const lacking = lackedBy({ file, job }, wanted);
  if (lacking.length === 0) return [];
  const remedy = `Add that to the ${job.permissions === undefined ? "workflow's" : "job's"} \`permissions\`.`;
  return [problem("permissions", `${file.path} lacks ${spell(lacking)}${effect}.`, remedy)];
}

function spell(permissions: readonly [scope: string, level: string][]): string {
  return permissions.map(([scope, level]) => `\`${scope}: ${level}\``).join(", ");
}

/** What a job's `if` skips that can change a state. Workflows from an earlier `init` skip all of them. */
const SKIPS: [RegExp, string][] = [
  [/!contains\(fromJSON\(.*github\.event\.label\.name\)/s, "a blocked label that is set or removed by hand"],
  [/startsWith\(github\.event\.comment\.body, *'\/'\)/, "a claim, a handoff or a blocker in a comment"],
  [/^(?!.*needs-answer).*\(github\.event\.comment\.body, *'[/#]'\)/s, "the answer to an agent's question"],
];

function checkNarrowness({ file, job, uses }: Step): Finding[] {
  const skipped = SKIPS.filter(([pattern]) => pattern.test(text(job.if))).map(([, what]) => what);
  if (skipped.length === 0) return [];
  const message = `${file.path} is out of date. It starts no run for ${skipped.join(", nor for ")}, so a task can keep a wrong label for hours.`;
  const remedy =
    "Run `readyq init`, which upgrades a workflow that it wrote. If it keeps yours, delete that, run " +
    `\`readyq init --uses ${uses}\`, and carry your changes over.`;
  return [warning("workflow", message, remedy)];
}

function* checkJob({ file, job, uses }: Step, settings: Settings): Generator<Finding> {
  const { path } = file;
  if (uses.startsWith(PLACEHOLDER.split("@")[0]!)) {
    const remedy = "Put the account that holds your copy of readyq in place of OWNER.";
    yield problem("workflow", `${path} uses ${uses}, which is a placeholder.`, remedy);
  }
  if (job.concurrency === undefined && file.data.concurrency === undefined) {
    const message = `${path} has no concurrency group, so runs can overlap and repeat each other's writes.`;
    yield warning("workflow", message, "Add `concurrency: readyq` to the job.");
  }
  const bots = botsThatCount(settings);
  if (bots.length > 0 && text(job.if).includes(BOT_COMMENT)) {
    const message = `${path} skips bots' comments in a private repository, but those of ${bots.join(", ")} count.`;
    yield warning("workflow", message, `Run \`readyq init\`, or take \`${BOT_COMMENT}\` out of the job's \`if\`.`);
  }
  if (settings.pullRequests.status && (text(job.name) || jobId(file, job)) === "readyq") {
    const message = `A job in ${path} has the name of the commit status, so a branch rule that requires readyq requires both.`;
    yield warning("workflow", message, "Give the job `name: readyq reconcile`.");
  }
}

function jobId(file: YamlFile, job: Step["job"]): string | undefined {
  return Object.entries(mapping(file.data.jobs)).find(([, other]) => other === job)?.[0];
}
