# Goes beside readyq.yml. Each job is one `readyq run`, and they share the queue with each other and with any laptop.
name: readyq-night

on:
  schedule:
    - cron: "17 22 * * 1-5"
  workflow_dispatch:

permissions: {}

concurrency: readyq-night

jobs:
  agents:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { client: claude, package: "@anthropic-ai/claude-code" }
          - { client: codex, package: "@openai/codex" }
    runs-on: ubuntu-latest
    # The most that GitHub allows a job. The last attempt begins within five hours, and is stopped after 45 minutes.
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v7
        with:
          path: project
          fetch-depth: 0
          # With write access to contents, issues and pull requests, and read access to checks, statuses and Actions.
          # The checks of a pull request from the workflow's own token would wait for a person's approval.
          token: ${{ secrets.AGENT_TOKEN }}
      - uses: actions/checkout@v7
        with:
          repository: OWNER/readyq
          path: readyq
          token: ${{ secrets.AGENT_TOKEN }}
          persist-credentials: false
      - run: npm install -g "$(npm pack --silent)" "$PACKAGE"
        working-directory: readyq
        env:
          PACKAGE: ${{ matrix.package }}
      - run: readyq run --with "$CLIENT" --jobs 2 --wait --timeout 45m --until "$(date -d '5 hours' +%H:%M)"
        working-directory: project
        env:
          CLIENT: ${{ matrix.client }}
          GH_TOKEN: ${{ secrets.AGENT_TOKEN }}
          ANTHROPIC_API_KEY: ${{ matrix.client == 'claude' && secrets.ANTHROPIC_API_KEY || '' }}
          CODEX_API_KEY: ${{ matrix.client == 'codex' && secrets.OPENAI_API_KEY || '' }}
