"""Summit Solitaire. With no arguments this opens the desktop game; see --help for the rest."""

from game.commands.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
