import { DEFAULT_SETTINGS, type Settings } from "../../../core/settings/settings.ts";

export const WORKFLOW_PATH = ".github/workflows/readyq.yml";
export const WAKE_PATH = ".github/workflows/readyq-wake.yml";

/** Stands for the Action until its owner is known. */
export const PLACEHOLDER = "OWNER/readyq@main";

/** The part of the job's `if` that is true of a bot's comment. */
export const BOT_COMMENT = "github.event.comment.user.type == 'Bot'";

export type Permissions = Record<string, string>;

/** Without these a pull request's checks are `unknown`, and all else works. */
export const FOR_CHECKS: Permissions = { checks: "read", statuses: "read", actions: "read" };

/** With the default settings this is docs/examples/readyq.yml, which a test holds it to. */
export function workflow(settings: Settings, uses: string, checking: readonly string[] = []): string {
  const checkers = checking.length > 0 ? checking : ["CI"];
  const skipsBots = botsThatCount(settings).length === 0;
  return `name: readyq

on:
  issues:
  issue_comment:
  label:
    types: [edited, deleted]
${pullTrigger(settings)}${settings.pullRequests.status ? "\n  merge_group:" : ""}
  push: # To the default branch: it may change the settings, or make a pull request conflict.
  workflow_dispatch:
  # readyq-wake.yml starts it by these two: each hour, after a review, and for a fork, whose own token cannot write.
  workflow_call:
  workflow_run:
    workflows: [readyq-wake, ${checkers.map(inFilter).join(", ")}] # Name each workflow that checks pull requests, and never this one.
    types: [completed]

${permissionsBlock(permissionsFor(settings))}

jobs:
  readyq:
    name: readyq reconcile
    # A new comment starts it if it may be an answer, a command or a record, or may state or end a blocker: by a reference,
    # a plan's id (T002) or a word for blocking, or because it begins in another script (>= '~').
    # Where minutes cost, it also skips ${skipsBots ? "bots' comments and " : ""}renewals of claims.
    if: >-
      (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository) &&
      (github.event_name != 'workflow_run' || github.event.workflow_run.name != 'readyq-wake' ||
      github.event.workflow_run.event == 'pull_request_review' || github.event.workflow_run.head_repository.full_name != github.repository) &&
      (github.event_name != 'push' || github.ref_name == github.event.repository.default_branch) &&
      (github.event_name != 'issue_comment' || github.event.action != 'created' ||
      contains(github.event.issue.labels.*.name, 'needs-answer') || github.event.comment.body >= '~' ||
      contains(github.event.comment.body, '#') || contains(github.event.comment.body, '/') || contains(github.event.comment.body, 'readyq:') ||
      contains(github.event.comment.body, 'blo') || contains(github.event.comment.body, 'hold') || contains(github.event.comment.body, 'pend') ||
      contains(github.event.comment.body, 'issue') || contains(github.event.comment.body, 'pr ') || contains(github.event.comment.body, '0') ||
      contains(github.event.comment.body, 'espera') || contains(github.event.comment.body, 'attente') || contains(github.event.comment.body, 'warte')) &&
      !(github.event.repository.private && (${skipsBots ? `${BOT_COMMENT} || ` : ""}github.event.action == 'edited' &&
      startsWith(github.event.comment.body, '<!-- readyq:claim ') && !contains(github.event.comment.body, '"ended"')))
    # A newcomer cancels the job that waits in its group. So each pull request has its own, as do runs that save the cache.
    concurrency: readyq-\${{ github.ref }}-\${{ (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && 'saving' || 'events' }}
${runnerAndSteps(uses)}`;
}

/** How the workflow ends, in every release. */
export function runnerAndSteps(uses: string): string {
  return `    runs-on: ubuntu-slim
    steps:
      - uses: ${uses}
`;
}

/** docs/examples/readyq-wake.yml. `permissions` must cover every job of the workflow at `path`. */
export function wakeWorkflow(settings: Settings, path: string, permissions: Permissions): string {
  return `# Apart from the rest, since GitHub turns off a public repository's scheduled workflow after 60 idle days.
name: readyq-wake

on:
  schedule:
    - cron: "23 * * * *" # A change of GitHub's own dependencies starts no workflow.
${pullTrigger(settings)}
  pull_request_review:
    types: [submitted, dismissed]

${permissionsBlock(permissions)}

jobs:
  readyq-hourly:
    # For a pull request nothing runs here. The end of this workflow is what starts the other.
    if: github.event_name == 'schedule'
    uses: ${/^[\w./-]+$/.test(path) ? `./${path}` : JSON.stringify(`./${path}`)}
    secrets: inherit
`;
}

export function permissionsFor({ pullRequests: { status } }: Settings): Permissions {
  return {
    contents: "read",
    issues: "write",
    "pull-requests": "write",
    ...FOR_CHECKS,
    ...(status && { statuses: "write" }),
  };
}

/** GitHub reads each workflow's name as a pattern. */
export function asPattern(name: string): string {
  return name.replaceAll(/[*?+[\]\\]|^!/g, "\\$&");
}

function inFilter(name: string): string {
  return /^[a-z][\w -]*\w$/i.test(name) && !/^(?:true|false|null)$/i.test(name)
    ? name
    : JSON.stringify(asPattern(name));
}

/** The bots whose comments can change a state. What the job's own token posts starts no workflow. */
export function botsThatCount({ trusted, runsAs }: Settings): string[] {
  return [...trusted, ...runsAs].filter((login) => login.endsWith("[bot]") && !DEFAULT_SETTINGS.runsAs.includes(login));
}

function pullTrigger({ pullRequests: { status } }: Settings): string {
  return `  pull_request:
    types: [opened, edited, closed, reopened, ready_for_review, converted_to_draft, labeled, unlabeled${status ? ", synchronize" : ""}]`;
}

function permissionsBlock(permissions: Permissions): string {
  return ["permissions:", ...Object.entries(permissions).map(([scope, level]) => `  ${scope}: ${level}`)].join("\n");
}
