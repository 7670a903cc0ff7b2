"""Measures the shipped grades, with games that had no part in choosing their deals.

    python -m benchmarks.grades [GAME...]

It prints rows of a Markdown table: how often each modelled player wins Easy, Medium and Hard deals,
and as many random ones. In Montana that is within three shuffles. It needs the `grade` extra.
"""

import sys
from collections.abc import Iterable
from random import Random
from statistics import mean

import numpy as np

from game.commands.compiling import compiled
from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES
from game.games.game import Game
from game.games.montana.computer import models as montana
from game.games.montana.rules import Parameters
from game.search.models import Step, count_wins, seeded

from . import second_players

GAMES_A_DEAL = 50
GAMES_BY_THE_RULES = 3  # which are far slower
RANDOM_DEALS = range(20_000_003, 40_000_000, 104_729)


def modelled(game: Game, step: Step, careful: bool, numbers: Iterable[int]) -> float:
    model, chance = game.model(), compiled(seeded)(0)
    count, dealt, step, is_won = map(compiled, (count_wins, model.dealt, step, model.is_won))
    wins = (
        count(step, is_won, dealt(number), model.crowd, careful, GAMES_A_DEAL, chance)
        for number in numbers
    )
    return float(mean(wins)) / GAMES_A_DEAL


def second(game: Game, numbers: Iterable[int]) -> float:
    if game.id == "montana":
        return modelled(game, second_players.montana_step, True, numbers)
    choose, chance = getattr(second_players, f"{game.id}_move"), Random(0)

    def wins(number: int) -> bool:
        state = game.original.start(numbered(number))
        while state.legal:
            state = state.play(choose(state, chance))
        return state.won

    return mean(wins(number) for number in numbers for _ in range(GAMES_BY_THE_RULES))


def montana_moves(step: Step, numbers: Iterable[int]) -> float:
    """The mean moves of the crowd's whole games, or another player's, with all 15 shuffles."""
    step, chance, weigh, moves = compiled(step), compiled(seeded)(0), Random(0).uniform, []
    for number in numbers:
        position, steps = compiled(montana.dealt)(number), 0
        position[montana.ALLOWED] = Parameters().shuffles
        weights = np.array([weigh(low, high) for low, high in montana.MODEL.crowd])
        while step(position, weights, chance):
            steps += 1
        moves.append(steps - position[montana.USED])
    return float(mean(moves))


def show(label: str, cells: Iterable[str]) -> None:
    print("|", " | ".join([label, *cells]), "|", flush=True)


def main() -> None:
    show("model", ["Easy", "Medium", "Hard", "random"])
    for game in (GAMES[name] for name in sys.argv[1:] or GAMES):
        lists = [*(deals.numbers(game.original, grade) for grade in deals.GRADES), RANDOM_DEALS]
        for player in ("casual", "careful"):
            rates = (modelled(game, game.model().step, player == "careful", n) for n in lists)
            show(f"{game.title}: {player}", (f"{rate:.1%}" for rate in rates))
        show(f"{game.title}: second", (f"{second(game, numbers):.1%}" for numbers in lists))
        if game.id == "montana":
            for player, step in ("careful", montana.step), ("second", second_players.montana_step):
                show(f"moves: {player}", (f"{montana_moves(step, n):.0f}" for n in lists))


if __name__ == "__main__":
    main()
