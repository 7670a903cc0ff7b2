"""`summit play`: the game in a desktop window."""

import asyncio
import os
from argparse import ArgumentParser, Namespace

from ..core.cards import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("address", nargs="?", default="", help="such as montana or mountain/617")


def run(args: Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:  # imported late, since the other commands need only the standard library
        from ..host.desktop import DesktopHost
        from ..play import loop
    except ModuleNotFoundError as error:
        raise InputError(
            f"the window needs {error.name}. Install the project first: python -m pip install ."
        ) from None
    asyncio.run(loop.run(DesktopHost(args.address)))
