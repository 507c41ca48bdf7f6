# Assigning Copilot needs a user's token. Save one as the secret COPILOT_TOKEN, with write access to actions, contents,
# issues and pull requests. The assignee makes the task in-progress, as long as the setting `assigned` keeps its default.
#
# Copilot sees only the comments that are there when it is assigned. A task that was blocked gets its briefing before its
# `ready` label, so this waits for the label. For any other task, comment `/prime` beforehand.
name: copilot

on:
  schedule:
    - cron: "43 8,13 * * 1-5" # Each run starts one task, so this sets the pace.
  workflow_dispatch:

permissions:
  contents: read
  issues: read
  pull-requests: read

concurrency: copilot

jobs:
  assign:
    runs-on: ubuntu-slim
    steps:
      - id: queue
        uses: OWNER/readyq@main
        with:
          dry-run: true # The plain workflow stays the only writer.
      - if: steps.queue.outputs.next != ''
        env:
          GH_TOKEN: ${{ secrets.COPILOT_TOKEN }}
          ISSUE: repos/${{ github.repository }}/issues/${{ steps.queue.outputs.next }}
        run: |
          labelled=$(gh api "$ISSUE" --jq 'any(.labels[]; .name == "ready")')
          if [ "$labelled" = true ]; then
            gh api "$ISSUE/assignees" --silent --raw-field 'assignees[]=copilot-swe-agent[bot]'
          fi
