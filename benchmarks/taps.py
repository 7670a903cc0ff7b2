"""What to tap to play some moves."""

from collections.abc import Iterable, Iterator

from game.catalogue import Game
from game.rules.base import State
from game.tables.base import Command, Play


def taps_for(game: Game, state: State, moves: Iterable[str]) -> Iterator[str]:
    """The names of places and buttons, in order."""
    for move in moves:
        held = ""
        for place in game.table.involved(state, move):
            intent = game.table.tap(state, place, held)
            if isinstance(intent, Command):  # a tap on Mountain's waste only looks through it
                continue
            yield place
            if isinstance(intent, Play):
                break
            held = place
        state = state.play(move)
