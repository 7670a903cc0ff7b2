"""The two places where the game runs: a browser page and a desktop window."""
