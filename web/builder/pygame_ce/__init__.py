"""pygame-ce for WebAssembly, by either of two routes: `compiled` or `published`.

Each gives a cached folder that holds `packages/`, laid out like site-packages, and `licences/`.
"""
