name: readyq

on:
  issues:
    types:
      [opened, edited, deleted, transferred, closed, reopened, assigned, unassigned, labeled, unlabeled, typed, untyped]
  issue_comment:
    types: [created]
  pull_request:
    types: [opened, edited, closed, reopened, ready_for_review, converted_to_draft, labeled, unlabeled]
  schedule:
    - cron: "23 * * * *" # A change of GitHub's own dependencies starts no workflow.
  workflow_dispatch:

permissions:
  contents: read
  issues: write
  pull-requests: write

jobs:
  readyq:
    # Skips ordinary comments, changes of the state labels, and forks, whose token cannot write.
    if: >-
      (github.event_name != 'issue_comment' || startsWith(github.event.comment.body, '/')) &&
      !contains(fromJSON('["ready", "blocked"]'), github.event.label.name) &&
      (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository)
    # Only scheduled and manual runs can save the cache, so events get a group of their own.
    concurrency: readyq-${{ (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && 'saving' || 'events' }}
    runs-on: ubuntu-slim
    steps:
      - uses: OWNER/readyq@main
