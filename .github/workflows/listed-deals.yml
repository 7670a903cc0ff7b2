# The tests try only a few of the listed deals. This follows hints on every one, and makes the
# originals' lists again to see that they come out the same.
name: Listed deals

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  lists:
    name: the lists of ${{ matrix.game }}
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
      - run: pip install ".[grade]"
      - run: python main.py grade --afresh ${{ matrix.game }}
      - run: git diff --exit-code assets/deals
