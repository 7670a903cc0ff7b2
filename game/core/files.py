"""Where the art, sounds and deal lists are: beside this package, wherever it is installed."""

from pathlib import Path

ASSETS = Path(__file__).parents[2] / "assets"
