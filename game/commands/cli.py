"""The `summit` program."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..core.cards import InputError

COMMANDS = {
    "play": "play in a desktop window (the default)",
    "serve": "build the site and serve it on localhost",
    "build": "build the site",
    "replay": "play moves through the rules, and show each position",
    "solve": "say whether a position can still be won",
    "demo": "let the fair player finish a deal",
    "review": "judge each move of a game on what could be seen at the time",
    "deals": "list the proven deals",
    "grade": "make the lists of proven deals, or check them",
    "puzzles": "list the shipped puzzles, or find them again",
    "strength": "measure the fair player and the solver",
}


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="summit",
        usage="summit [COMMAND] ...",
        description="Summit Solitaire: Mountain, Montana and Pyramid.",
        epilog="commands:\n" + "\n".join(f"  {name:10}{job}" for name, job in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "command",
        nargs="?",
        default="play",
        choices=COMMANDS,
        type=str.lower,
        metavar="COMMAND",
        help="see summit COMMAND --help",
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    name = _overview().parse_args(words[:1]).command
    command = import_module(f".{name}", __package__)
    # Not a subparser, which cannot take moves on both sides of an option.
    parser = argparse.ArgumentParser(prog=f"summit {name}", description=COMMANDS[name])
    command.add_arguments(parser)
    try:
        command.run(parser.parse_intermixed_args(words[1:]))
        sys.stdout.flush()
    except InputError as error:
        print(f"summit {name}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; silence stdout, or Python complains at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
