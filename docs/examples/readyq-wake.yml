# Apart from the rest, since GitHub turns off a public repository's scheduled workflow after 60 idle days.
name: readyq-wake

on:
  schedule:
    - cron: "23 * * * *" # A change of GitHub's own dependencies starts no workflow.
  pull_request:
    types: [opened, edited, closed, reopened, ready_for_review, converted_to_draft, labeled, unlabeled]
  pull_request_review:
    types: [submitted, dismissed]

permissions:
  contents: read
  issues: write
  pull-requests: write
  checks: read
  statuses: read
  actions: read

jobs:
  readyq-hourly:
    # For a pull request nothing runs here. The end of this workflow is what starts the other.
    if: github.event_name == 'schedule'
    uses: ./.github/workflows/readyq.yml
    secrets: inherit
