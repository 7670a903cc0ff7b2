# The tests follow hints on only a few of the listed deals. This follows them on every one.
name: Listed deals

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  hints:
    name: hints win every listed deal of ${{ matrix.game }}
    strategy:
      fail-fast: false
      matrix:
        game: [mountain, montana, pyramid]
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python main.py grade --check ${{ matrix.game }}
