# The ways of building that the published site does not use. Nothing waits for these.
name: Other routes

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  published:
    name: every test, on Pyodide's wheel
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 40
    env:
      SUMMIT_PYGAME: published
      SUMMIT_SITE: build/site
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # a test updates from release 2.0.0, which it builds
      - uses: ./.github/actions/tools
      - run: nox -s build
      - run: nox -s tests

  build:
    name: build on ${{ matrix.system }}, with only Python and Node
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest, ubuntu-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - run: pip install nox
      - run: nox -s build

  pygbag:
    name: a game on pygbag's stock page and runtime
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: nox -s tests -- tests/browser/test_pygbag.py --stock-pygbag -k "canvas and stock"
