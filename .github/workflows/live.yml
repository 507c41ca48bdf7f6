# Asks GitHub the questions under "Unconfirmed" in docs/github.md. Its token can write only here, so run it in a scratch
# copy of this repository that has the label readyq-scratch.
name: Live test

on:
  workflow_dispatch:
    inputs:
      repository:
        description: This repository's OWNER/NAME, to confirm that it is scratch
        required: true
      hidden-blocker:
        description: The number of a closed issue whose only blocker is in another, private repository

permissions:
  actions: read
  contents: read
  issues: write
  pull-requests: write

concurrency: live

jobs:
  ask:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: >-
          npm run --silent test:live -- --api "$GITHUB_API_URL" --repo "$REPOSITORY" --hidden-blocker "$HIDDEN_BLOCKER"
          | tee -a "$GITHUB_STEP_SUMMARY"
        # A named shell fails when any command of a pipe does.
        shell: bash
        env:
          REPOSITORY: ${{ inputs.repository }}
          HIDDEN_BLOCKER: ${{ inputs.hidden-blocker }}
          READYQ_LIVE_TOKEN: ${{ github.token }}
