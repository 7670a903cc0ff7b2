"""What Montana's puzzles teach."""

from collections.abc import Callable, Sequence

from ....core.cards import KING
from ....core.words import _, later
from ....search.puzzles import Idea, Spoiled, Tagger
from ..rules import COLUMNS, SHUFFLE, Montana

_Fault = Callable[[Montana, str], bool]


def _avoids(fault: _Fault) -> Callable[[Montana, str, str], bool]:
    """The test that the losing move has a fault, and the winning one does not."""
    return lambda state, right, wrong: fault(state, wrong) and not fault(state, right)


def _leaves_a_gap_behind_a_king(state: Montana, move: str) -> bool:
    source, _gap = state.ends(move)
    before = state.play(move).places[source - 1]
    return bool(source % COLUMNS and before and before.rank == KING)


def _brings_home(state: Montana, move: str) -> bool:
    return state.play(move).score > state.score


def _fills_it_first(state: Montana, right: str, wrong: str) -> bool:
    """The losing move takes away the card in front of the gap that the winning one fills."""
    gap = state.ends(right)[1]
    return gap % COLUMNS > 0 and state.ends(wrong)[0] == gap - 1


def _clears_the_way(state: Montana, right: str, wrong: str) -> bool:
    def blocks(move: str) -> bool:
        source, _gap = state.ends(move)
        return source - 1 in state.home and source not in state.home

    return blocks(right) and not blocks(wrong)


class MontanaTagger(Tagger[Montana]):
    lengths = range(5, 25)
    ideas = (
        Idea(
            "behind-a-king",
            later("No gap behind a king"),
            later("Nothing follows a king. Before you move a card, look at the gap it will leave."),
            _avoids(_leaves_a_gap_behind_a_king),
        ),
        Idea(
            "not-too-soon",
            later("Not home too soon"),
            later("A card that can go home may have work to do first, right where it is."),
            _avoids(_brings_home),
        ),
        Idea(
            "fill-it-first",
            later("Use the gap first"),
            later("Move the card in front of a gap, and that gap's chance is gone. Fill it first."),
            _fills_it_first,
        ),
        Idea(
            "clear-the-way",
            later("Clear the way home"),
            later("The card just after your home cards is in their way. Move it while you can."),
            _clears_the_way,
        ),
    )

    def tags(self, state: Montana, right: str, wrongs: Sequence[str]) -> list[Idea[Montana]]:
        return super().tags(state, right, [wrong for wrong in wrongs if wrong != SHUFFLE])

    def tempting(self, state: Montana) -> Sequence[str]:
        moves = state.advancing
        return [move for move in moves if _brings_home(state, move)] or moves

    def spoiled(self, state: Montana, lost: Sequence[Montana]) -> Spoiled | None:
        ever_home = {later.places[place] for later in lost for place in later.home}
        card = min((card for card in state.places if card and card not in ever_home), default=None)
        if not card:
            return None
        row, column = divmod(state.places.index(card), COLUMNS)
        texts = _("After that, the {card} can never get home."), _("How will the {card} get home?")
        return Spoiled(f"{row + 1}.{column + 1}", *(text.format(card=card.name) for text in texts))
