"""Why a Montana move is worth making. No reason looks past a shuffle."""

from ...core.words import _, ngettext
from .rules import SHUFFLE, Montana


def reason(state: Montana, line: tuple[str, ...]) -> str:
    if line[0] == SHUFFLE:
        return _("No card can move.") if state.stuck else _("No plan in sight is worth its moves.")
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
    if (gain := end.score - state.score) > 0:
        text = ngettext(
            "It can lead to {count} more card home by move {move}.",
            "It can lead to {count} more cards home by move {move}.",
            gain,
        )
        return text.format(count=gain, move=end.moves)
    return _("No gain is in sight, but a card can still move.")
