name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The tests need Debian's browsers. Ubuntu has them only as snaps.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          # The action would look for pnpm, which is fetched only later.
          package-manager-cache: false
      - run: echo "PARLOR_NEWER_NODE=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/run
