name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # .ci/run installs browsers and PostgreSQL from Debian's packages. Ubuntu has no firefox-esr.
    container:
      image: node:20-bookworm
      options: --init --ipc=host
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrade test builds the last release from the history.
          fetch-depth: 0
      # The checkout belongs to another user than the container's, and a test installs from it by git.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          retention-days: 7
