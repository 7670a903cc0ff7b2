"""Why a Montana move is worth making. No reason looks past a shuffle.

A plan that does not win is made afresh for each hint, so its figures would change from hint to
hint, and are not shown.
"""

from ....core.words import _, ngettext
from ....search.pausing import finish
from ..rules import SHUFFLE, Montana
from .solver import HomeSearch

_NODES = 150  # few, since a reason is made without pausing


def reason(state: Montana, line: tuple[str, ...]) -> str:
    if line[0] == SHUFFLE:
        if state.stuck:
            return _("No card can move.")
        search = HomeSearch(state, _NODES)
        futile = (
            max(finish(search.lines(state, state.score + 1))) == state.score and search.complete
        )
        return _("No order of moves brings another card home.") if futile else ""
    moves = line[: line.index(SHUFFLE)] if SHUFFLE in line else line
    end = state.after(moves)
    if end.won:
        if len(moves) == 1:
            return _("It wins the game.")
        text = ngettext("It wins in {count} move.", "It wins in {count} moves.", len(moves))
        return text.format(count=len(moves))
    if (at_once := state.play(line[0]).score - state.score) > 0:
        text = ngettext("It brings {count} card home.", "It brings {count} cards home.", at_once)
        return text.format(count=at_once)
    return _("It helps to bring more cards home.") if end.score > state.score else ""
