name: Tools
description: What the compiled route needs beside Python, which is Node and micromamba, and then nox.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 20
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - run: pip install nox
      shell: bash
