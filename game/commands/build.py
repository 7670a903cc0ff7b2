"""`summit build`: write the static site."""

import os
from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ..core.cards import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=Path("build/site"), metavar="FOLDER", help="default: build/site"
    )
    parser.add_argument(
        "--pygame",
        choices=("compiled", "published"),
        help="compile pygame-ce (the default where that can be done), or take Pyodide's wheel",
    )
    parser.add_argument(
        "--zip", type=Path, metavar="FILE", help="also write the site as one file, for itch.io"
    )
    parser.add_argument("--url", help="where it will be published, for the picture in shared links")


def web(module: str) -> ModuleType:
    """A module of web/, which lies beside game/ both in the checkout and when installed."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        return import_module(__name__.replace("game.commands.build", f"web.{module}"))
    except ModuleNotFoundError as error:
        raise InputError(
            f'{error.name} is missing. Install the web extra: python -m pip install ".[web]"'
        ) from None


def run(args: Namespace) -> None:
    builder = web("builder.site")
    try:
        site = builder.build(args.out, args.pygame, args.zip, args.url)
    except builder.BuildError as error:
        raise InputError(str(error)) from None
    except OSError as error:
        raise InputError(f"Could not write the site or its cache: {error}") from None
    print(f"Built {args.out}: {len(site)} files, {builder.gzipped_size(site) / 1e6:.2f} MB gzipped")
