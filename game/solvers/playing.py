"""Whole games, played by the computer from any position."""

from collections.abc import Callable, Iterator

from .base import Partner, S, finish


def play(state: S, choose: Callable[[S], str | None]) -> Iterator[tuple[str, S]]:
    """Each move that a player makes, with the position after it."""
    while move := choose(state):
        state = state.play(move)
        yield move, state


def fair_player(partner: Partner[S], aim: str, effort: int) -> Callable[[S], str | None]:
    def choose(state: S) -> str | None:
        advice = finish(partner.advise(state, aim, effort))
        return advice.move if advice else None

    return choose
