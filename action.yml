name: readyq
description: Labels issues ready or blocked from their "blocked by" links, and briefs the agent or person who arrives next.
branding:
  icon: list
  color: green

inputs:
  token:
    description: Reads and writes the issues. Its account must be the first under `runs-as` in the settings.
    default: ${{ github.token }}
  dry-run:
    description: Report the plan and write nothing.
    default: "false"
  max-writes:
    description: The most writes in any hour, counting those of earlier runs.
    default: "400"
  writes-per-minute:
    description: The most writes in any minute. 0 is unpaced.
    default: "60"
  cache:
    description: Keep the mirror in the Actions cache between jobs.
    default: "true"
  state-dir:
    description: A folder that outlives the job, such as on a self-hosted runner, in which to keep the mirror.
  claim:
    description: How many tasks to keep claimed for agents' jobs. The new claims are in the output `claimed`.
    default: "0"
  claim-role:
    description: The least role, `triage` or `write`, of a person whose event may make claims.
    default: triage
  label:
    description: Claim only tasks with all of these labels.
  exclude-label:
    description: Claim no task with any of these labels.
  project:
    description: Claim only tasks of this project in the settings.
  parent:
    description: Claim only tasks anywhere below this issue.
  milestone:
    description: Claim only tasks in this milestone.
  task:
    description: In an agent's job, the number of its task. The step then attaches to it, instead of reconciling.
  agent:
    description: In an agent's job, the name that holds the claim.
  pr:
    description: With `task`, check out the task's branch, and at the job's end commit, push and open or update its pull request.
    default: "false"
  auto-merge:
    description: With `pr`, turn on GitHub's auto-merge for a finished pull request.
    default: "false"
  job-status:
    description: Tells `pr` whether the agent finished. Anything but `success` leaves a draft.
    default: ${{ job.status }}

outputs:
  ready:
    description: JSON array of the numbers of the ready issues, in rank order.
  blocked:
    description: JSON array of the numbers of the blocked issues.
  rework:
    description: JSON array of the numbers of the issues whose pull requests need rework, best first.
  newly-ready:
    description: JSON array of the numbers of the issues that this run labelled ready, in rank order.
  next:
    description: The number of the first ready issue that does not rest after a failed attempt, or empty.
  briefing:
    description: The queue briefing or, with `task`, that task's, as Markdown.
  pending-writes:
    description: How many planned writes were not made.
  claimed:
    description: JSON array of the claims that this run made, each with `number`, `agent` and, for rework, the pull request's `branch`.
  synced:
    description: "`false` if a rate limit or a withheld secret kept the run from reading the queue, if issues are turned off, or in a merge queue. The step then passes, `newly-ready` and `claimed` are `[]`, and the other outputs are empty."

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/post.js
