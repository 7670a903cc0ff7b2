name: Tools
description: What the README expects beside Python, which is Node and micromamba, and then nox.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 20
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - run: pip install nox
      shell: bash
