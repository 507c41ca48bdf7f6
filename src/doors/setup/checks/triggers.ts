import type { Settings } from "../../../core/settings/settings.ts";
import { problem, warning, type Finding } from "../diagnose/finding.ts";
import { listed, quoted } from "../../../core/model/wording.ts";
import { asPattern, PLACEHOLDER, WAKE_PATH, workflow, WORKFLOW_PATH } from "../templates/workflow.ts";
import {
  callersOf,
  checkingWorkflows,
  text,
  mapping,
  parseYaml,
  texts,
  triggersOf,
  type Mapping,
  type Step,
  type YamlFile,
} from "../workflows.ts";

const WITHOUT: Record<string, string> = {
  issues: "changes of issues wait for a later run",
  issue_comment: "commands, claims and blockers in comments wait for a later run",
  label: "renamed and deleted labels wait for a later run",
  pull_request: "changes of pull requests wait for a later run",
  merge_group: "a merge queue waits in vain for the status readyq",
  push: "new conflicts and changes of the settings wait for a later run",
  workflow_dispatch: "it cannot be started by hand",
  workflow_run: "reviews, checks and pull requests from forks wait for a later run",
};

/** The types that can change a state, for the events of which `init` takes every type. */
const NEEDED_TYPES: Record<string, string[]> = {
  issues:
    "opened edited deleted transferred closed reopened assigned unassigned labeled unlabeled typed untyped pinned unpinned".split(
      " ",
    ),
  issue_comment: ["created", "edited", "deleted"],
};

/** The types that start a workflow that names none. For other events that is all of them. */
const PULL_DEFAULTS = ["opened", "synchronize", "reopened"];

export interface WorkflowSetup {
  files: readonly YamlFile[];
  settings: Settings;
  /** False also if that is not known. */
  isPublic: boolean;
}

/** Compares the triggers of all the workflows that run readyq, taken together, with those that `init` writes. */
export function checkTriggers(steps: readonly Step[], setup: WorkflowSetup): Finding[] {
  const files = [...new Set(steps.map(({ file }) => file))];
  const context = files.map(({ path }) => path).join(" with ");
  const given = files.flatMap((file) => [
    triggersOf(file),
    // A condition on the calling job is taken to let only the schedule through, as that of `init` does.
    ...callersOf(setup.files, file).map(({ file: caller, job }) =>
      job.if === undefined ? triggersOf(caller) : only("schedule", triggersOf(caller)),
    ),
  ]);
  const has = (event: string): boolean => given.some((triggers) => event in triggers);
  if (!has("issues") && !has("schedule")) {
    if (has("workflow_call")) {
      const message = `${context} is called by other workflows, whose triggers were not checked.`;
      return [warning("workflow", message, "Give the caller the triggers of the workflow that `readyq init` writes.")];
    }
    const message = `${context} runs neither on issues nor on a schedule, so the labels go out of date.`;
    return [problem("workflow", message, "Add `issues` and `schedule` under `on`.")];
  }

  const model = triggersOf(parseYaml({ path: WORKFLOW_PATH, text: workflow(setup.settings, PLACEHOLDER) }));
  delete model.workflow_call;
  const { rework } = setup.settings.pullRequests;
  if (!setup.isPublic && !rework) delete model.workflow_run;
  const findings = Object.entries(model).flatMap(([event, options]) =>
    checkEvent(context, event, NEEDED_TYPES[event] ?? typesOf(options), given),
  );
  if (!has("schedule")) {
    const message = `No schedule runs ${context}, so a new native dependency goes unseen until some other event, and its task stays ready.`;
    const remedy = `Give it the trigger \`workflow_call\`, and run \`readyq init\` to get ${WAKE_PATH}.`;
    findings.push(warning("workflow", message, remedy));
  }
  if (rework) findings.push(...checkReworkTriggers(context, given, setup.files));
  return [...findings, ...(setup.isPublic ? files.flatMap((file) => [...checkPublic(file)]) : [])];
}

function checkEvent(context: string, event: string, wanted: readonly string[], given: readonly Mapping[]): Finding[] {
  const names = event === "pull_request" ? [event, "pull_request_target"] : [event];
  const lists = given.flatMap((triggers) =>
    names.filter((name) => name in triggers).map((name) => typesOf(triggers[name])),
  );
  if (lists.length === 0) {
    const message = `${context} has no \`${event}\` trigger, so ${WITHOUT[event]}.`;
    return [warning("workflow", message, `Add \`${event}\` under \`on\`, as in readyq's docs/examples/readyq.yml.`)];
  }
  const covered = lists.flatMap((types) =>
    types.length > 0 ? types : event === "pull_request" ? PULL_DEFAULTS : wanted,
  );
  const lacking = wanted.filter((type) => !covered.includes(type)).join(", ");
  if (lacking === "") return [];
  const message = `${context} does not run on these \`${event}\` types: ${lacking}. Such ${WITHOUT[event]}.`;
  return [warning("workflow", message, "Add them to `types`.")];
}

/** A trigger that is missing altogether has a finding of its own. */
function* checkReworkTriggers(
  context: string,
  given: readonly Mapping[],
  files: readonly YamlFile[],
): Generator<Finding> {
  const optionsOf = (event: string): Mapping[] => given.flatMap((on) => (event in on ? [mapping(on[event])] : []));
  const pushes = optionsOf("push");
  if (pushes.length > 0 && pushes.every(({ paths }) => paths !== undefined)) {
    const message = `${context} runs on pushes to some paths only, so a new conflict waits for a later run.`;
    yield warning("workflow", message, "Take `paths` out from under `push`, or run `readyq init`.");
  }
  if (optionsOf("workflow_run").length === 0) return;
  const followed = optionsOf("workflow_run").flatMap(({ workflows }) => texts(workflows));
  const isFollowed = (name: string): boolean =>
    followed.some((other) => [name, asPattern(name), "*", "**"].includes(other));
  const unfollowed = checkingWorkflows(files).filter((name) => !isFollowed(name));
  if (unfollowed.length > 0) {
    const message = `${context} does not run after ${listed(unfollowed, quoted)}, so a failing check waits for a later run.`;
    yield warning("workflow", message, "Add that to `workflows` under `workflow_run`, or run `readyq init`.");
  }
  const wakers = files.filter(({ data }) => isFollowed(text(data.name))).map(triggersOf);
  if (wakers.length > 0 && ![...given, ...wakers].some((on) => "pull_request_review" in on)) {
    const message = `No review starts ${context}, so a request for changes waits for a later run.`;
    yield warning(
      "workflow",
      message,
      `Add \`pull_request_review\` under \`on\` in ${WAKE_PATH}, or run \`readyq init\`.`,
    );
  }
}

function* checkPublic(file: YamlFile): Generator<Finding> {
  const triggers = triggersOf(file);
  if ("schedule" in triggers && "issues" in triggers) {
    const message = `${file.path} has a schedule, so GitHub turns all of it off after 60 days without a commit.`;
    yield warning("workflow", message, "Put `workflow_call` in the schedule's place, and run `readyq init`.");
  }
  if ("pull_request_target" in triggers) {
    const message = `${file.path} uses \`pull_request_target\`, which GitHub blocks in a public repository unless a policy allows it.`;
    yield warning("workflow", message, `Use \`pull_request\`, and ${WAKE_PATH} for forks.`);
  }
}

function only(event: string, triggers: Mapping): Mapping {
  return event in triggers ? { [event]: triggers[event] } : {};
}

function typesOf(options: unknown): string[] {
  return texts(mapping(options).types);
}
