"""Fits the weights of the solvers and the guides. See docs/guide.md."""
