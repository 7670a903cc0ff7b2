"""A progress bar for the slow commands, which have only the standard library."""

import sys

_WIDTH = 30


def show_progress(label: str, done: int, total: int) -> None:
    """Redraw the bar on a terminal. A log gets only the finished bar."""
    if sys.stderr.isatty() or done == total:
        bar = ("#" * (_WIDTH * done // total)).ljust(_WIDTH, ".")
        start = "\r" if sys.stderr.isatty() else ""
        end = "\n" if done == total else ""
        print(f"{start}{label} [{bar}] {done}/{total}", end=end, file=sys.stderr, flush=True)
