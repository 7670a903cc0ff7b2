"""What Montana's puzzles teach."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ....core.cards import KING, Card
from ....core.words import _, later
from ....search.plan_cache import Line
from ....search.puzzles import Failure, Idea, Tagger
from ..rules import COLUMNS, SHUFFLE, TWOS, Montana

_Fault = Callable[[Montana, str], bool]


def _avoids(fault: _Fault) -> Callable[[Montana, str, str], bool]:
    """Make an idea's test: the losing move has this fault, and the winning move does not."""
    return lambda state, right, wrong: fault(state, wrong) and not fault(state, right)


def _leaves_a_gap_behind_a_king(state: Montana, move: str) -> bool:
    source, _gap = state.ends(move)
    before = state.play(move).places[source - 1]
    return bool(source % COLUMNS and before and before.rank == KING)


def _brings_home(state: Montana, move: str) -> bool:
    return state.play(move).score > state.score


def _cards_home(state: Montana) -> set[Card]:
    return {card for place in state.home if (card := state.places[place])}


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
    longest = 32
    deals, nodes = 12_000, 4000
    ideas = (
        Idea(
            "behind-a-king",
            later("Mind the kings"),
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
            later("A gap may need filling before the card in front of it moves away."),
            _fills_it_first,
        ),
        Idea(
            "clear-the-way",
            later("Clear the way home"),
            later(
                "The card just after your home cards is in their way. It may get just one chance."
            ),
            _clears_the_way,
        ),
    )

    def tags(self, state: Montana, right: str, wrongs: Sequence[str]) -> list[Idea[Montana]]:
        return super().tags(state, right, [wrong for wrong in wrongs if wrong != SHUFFLE])

    def posed(self, state: Montana) -> Montana:
        return replace(state, parameters=state.parameters._replace(shuffles=state.shuffles))

    def tempting(self, state: Montana) -> Sequence[str]:
        moves = state.advancing
        return [move for move in moves if _brings_home(state, move)] or moves

    def stranded(self, state: Montana) -> list[int]:
        """All the gaps if every one is dead, and otherwise none."""
        return [] if any(state.gaps.values()) else list(state.gaps)

    def blame(self, start: Montana, win: Line, end: Montana) -> Failure:
        """The lowest card that only the win brings home, and the card that lies in its place."""
        card = min(_cards_home(start.after(win)) - _cards_home(end))
        if card in TWOS:
            place = min(set(range(0, len(end.places), COLUMNS)) - end.home)
        else:
            place = end.places.index(Card(card.rank - 1, card.suit)) + 1
        blocker = end.places[place]
        assert blocker  # Every gap is dead, and a gap in this place would be live.
        texts = (
            _("Every gap is dead, and the {other} keeps the {card} from home."),
            _("How will the {card} get home?"),
        )
        reason, nudge = (text.format(card=card.name, other=blocker.name) for text in texts)
        return Failure(str(card), (blocker,), reason, nudge)
