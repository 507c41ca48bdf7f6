# The real agent clients, against a scripted model and the fake GitHub. It needs no secret.
name: Clients

on:
  push:
    branches: [main]
  pull_request:
    paths:
      - src/drivers/clients/**
      - src/drivers/run/**
      - src/doors/hooks/**
      - src/doors/setup/**
      - test/clients/**
      - plugin/**
      - docs/agents.md
      - docs/examples/**
      - .github/workflows/**
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: clients-${{ github.ref }}
  cancel-in-progress: true

jobs:
  clients:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # It gets act.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: npm ci
      # The tests' namespace and Codex's sandbox both need what Ubuntu keeps from ordinary users.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run test:clients
