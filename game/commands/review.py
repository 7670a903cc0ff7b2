"""`summit review`: judge each move of a game on what could be seen when it was played."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from ..core.state import State
from ..games.account import account_of
from ..search.judging import Comparison, Judge
from ..search.pausing import finish
from ..sheets.account import told
from . import common


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)
    common.add_deal(parser)
    common.add_moves(parser)


def run(args: Namespace) -> None:
    steps = list(common.positions(args))
    states, moves = [state for _, state in steps], [move for move, _ in steps[1:]]
    for move, found in zip(
        moves, mistakes(common.game_of(args).judge(), states, moves), strict=True
    ):
        better, cost = (found.better, round(found.cost, 2)) if found else (None, 0)
        if args.json:
            print(json.dumps({"move": move, "better": better, "cost": cost}))
        else:
            print(f"{move:7}{better} had better odds, by {cost}" if better else move)
    if not args.json:
        account = account_of(common.rules_of(args), common.deal_of(args).number, states, moves)
        print(told(finish(account)))


def mistakes(
    judge: Judge[Any], states: Sequence[State], moves: Sequence[str]
) -> Iterator[Comparison | None]:
    """For each move, its comparison with a clearly better move, or None."""
    known: dict[Hashable, Comparison | None] = {}  # cached, since positions can repeat
    for index, move in enumerate(moves):
        key = judge.solver.key(states[index]), *moves[index : index + 2]
        if key not in known and judge.is_decision(states[index], move):
            known[key] = finish(judge.compare(states, moves, index))
        found = known.get(key)
        yield found if found and found.clear and found.telling else None
