# In readyq-wake.yml, which calls this, `contents` must be `write`. `readyq init` sees to that.
name: readyq

on:
  issues:
  issue_comment:
  label:
    types: [edited, deleted]
  pull_request:
    types: [opened, edited, closed, reopened, ready_for_review, converted_to_draft, labeled, unlabeled]
  push: # To the default branch: it may change the settings, or make a pull request conflict.
  workflow_dispatch:
  # readyq-wake.yml starts it by these two: each hour, after a review, and for a fork, whose own token cannot write.
  workflow_call:
  workflow_run:
    workflows: [readyq-wake, CI] # Name each workflow that checks pull requests, and never this one.
    types: [completed]

permissions: {}

jobs:
  readyq:
    name: readyq reconcile
    # A new comment starts it if it may be an answer, a command or a record, or may state or end a blocker: by a reference,
    # a plan's id (T002) or a word for blocking, or because it begins in another script (>= '~').
    # Where minutes cost, it also skips bots' comments and renewals of claims.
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
      !(github.event.repository.private && (github.event.comment.user.type == 'Bot' || github.event.action == 'edited' &&
      startsWith(github.event.comment.body, '<!-- readyq:claim ') && !contains(github.event.comment.body, '"ended"')))
    # A newcomer cancels the job that waits in its group. So each pull request has its own, as do runs that save the cache.
    concurrency: readyq-${{ github.ref }}-${{ (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && 'saving' || 'events' }}
    runs-on: ubuntu-slim
    permissions:
      contents: read
      issues: write
      pull-requests: write
      checks: read
      statuses: read
      actions: read
    outputs:
      claimed: ${{ steps.readyq.outputs.claimed }}
    steps:
      - id: readyq
        uses: OWNER/readyq@main
        with:
          claim: 2

  agent:
    needs: readyq
    if: needs.readyq.outputs.claimed != '[]'
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.readyq.outputs.claimed) }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      issues: write
      pull-requests: write
      checks: read
      statuses: read
      actions: read
    steps:
      - uses: actions/checkout@v7
        with:
          # Rework has its pull request's branch. A manual run may have been started on any other.
          ref: ${{ matrix.branch || github.event.repository.default_branch }}
          fetch-depth: 0 # Mending a conflict needs the base.
      - uses: OWNER/readyq@main
        with:
          task: ${{ matrix.number }}
          agent: ${{ matrix.agent }}
          # At the job's end, commit and push what is in the workspace, and open or update the pull request. Its checks
          # wait for a person's approval, unless this step and the checkout are given an App's or a person's `token`.
          pr: true
      # Your agent. It need only edit files.
      - run: ./scripts/agent.sh "$READYQ_TASK" < "$READYQ_BRIEFING_FILE"
        env:
          GH_TOKEN: ${{ github.token }}
