"""Why a Montana move is worth making. No reason looks past a shuffle."""

from ....core.words import _, ngettext, sentences
from ....search.pausing import finish
from ..rules import ALL_HOME, SHUFFLE, Montana
from .reach import reach

_NODES = 150  # few, since a reason is made without pausing


def reason(state: Montana, line: tuple[str, ...]) -> str:
    if line[0] == SHUFFLE:
        return _why_shuffle(state)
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


def _why_shuffle(state: Montana) -> str:
    if state.stuck:
        return _("No card can move.")
    if finish(reach(state, state.score + 1, _NODES)) == (state.score, True):
        return _("No order of moves brings another card home.")
    text = ngettext(
        "No plan in sight is worth its moves, and {count} shuffle is left.",
        "No plan in sight is worth its moves, and {count} shuffles are left.",
        state.shuffles_left,
    )
    return text.format(count=state.shuffles_left)


def contrast(state: Montana, better: str, played: str, possible: int, most: int) -> str:
    """`possible` cards can be home after the better move, and at `most` so many after the other."""
    text = ngettext(
        "It can lead to {count} card home.", "It can lead to {count} cards home.", possible
    )
    gain = _("It can win without another shuffle.") if possible == ALL_HOME else text
    gain = gain.format(count=possible)
    if played == SHUFFLE:
        return sentences(gain, _("The shuffle came with only {count} home.").format(count=most))
    limit = _("After the move played, at most {count} could be home without a shuffle.")
    theirs, ours = _live_gaps(state.play(better)), _live_gaps(state.play(played))
    text = ngettext(
        "It leaves {count} gap that takes a card; the move played left {played}.",
        "It leaves {count} gaps that take a card; the move played left {played}.",
        theirs,
    )
    gaps = text.format(count=theirs, played=ours) if theirs > ours else ""
    return sentences(gaps, gain, limit.format(count=most))


def _live_gaps(state: Montana) -> int:
    return sum(1 for wanted in state.gaps.values() if wanted)
