name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        debian: [12, 13] # Python 3.11 and 3.13, as on the two Raspberry Pi OS releases
    container:
      image: debian:${{ matrix.debian }}
      options: --privileged --init --shm-size=1g # Some tests make network namespaces.
    steps:
      - run: apt-get update && apt-get install --yes git make python3-venv
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: CI=true make test-slow
