"""The arguments that several commands share."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ..core.cards import Deal, InputError, numbered, read_deal_number, read_deck
from ..core.ruleset import ORIGINAL, Ruleset
from ..core.state import Refused, State
from ..games.catalogue import GAMES, read_game, read_rules
from ..games.game import Game


def rules_help() -> str:
    others = (preset.rules for game in GAMES.values() for preset in game.presets[1:])
    return f"{ORIGINAL}, or " + ", ".join(f"{rules.id} ({rules.game})" for rules in others)


def add_game(parser: ArgumentParser) -> None:
    """Add GAME, --rules and --json."""
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--rules", default=ORIGINAL, metavar="ID", help=rules_help())
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_deal(parser: ArgumentParser) -> None:
    deal = parser.add_mutually_exclusive_group(required=True)
    deal.add_argument("--deal", metavar="N", help="a deal number")
    deal.add_argument("--deck", metavar="CARDS", help="52 cards in dealing order")


def add_moves(parser: ArgumentParser) -> None:
    parser.add_argument("moves", nargs="*", metavar="MOVE", help="such as d, 2.3, 8H or 6H+7S")


def game_of(args: Namespace) -> Game:
    return read_game(args.game)


def rules_of(args: Namespace) -> Ruleset:
    return read_rules(game_of(args), args.rules)


def deal_of(args: Namespace) -> Deal:
    return read_deck(args.deck) if args.deal is None else numbered(read_deal_number(args.deal))


def positions(args: Namespace) -> Iterator[tuple[str, State]]:
    """The start, then each move that was given with the position after it."""
    state = rules_of(args).start(deal_of(args))
    yield "", state
    line = re.sub(r"\s*([+:])\s*", r"\1", " ".join(getattr(args, "moves", ())))
    for count, typed in enumerate(re.findall(r"[^\s,\ufeff]+", line), 1):
        try:
            state = state.play(typed)
        except Refused as refusal:
            raise InputError(f"move {count}, {typed[:20]}, is not legal. {refusal}") from None
        yield state.read_move(typed), state
