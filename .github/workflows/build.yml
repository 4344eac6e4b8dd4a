name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  executable:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where glibc is as new as the builder's, hence not the latest.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        run: python run.py build
      - name: Run selftest and the other smoke checks
        run: python run.py smoke
      - uses: actions/upload-artifact@v5
        with:
          name: boardgames-${{ runner.os }}-${{ runner.arch }}
          path: dist/
          if-no-files-found: error
