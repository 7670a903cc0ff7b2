"""What Pyramid's puzzles teach."""

from itertools import permutations

from ....core.state import DRAW
from ....core.words import _, later, sentences
from ....search.plan_cache import Line
from ....search.puzzles import Failure, Idea, Tagger, missed
from ..rules import TOTAL, Pyramid
from .reasons import discarded
from .shape import BLOCKED, BLOCKERS


def _sources(state: Pyramid, right: str, wrong: str) -> tuple[bool, bool] | None:
    """For two pairs that share a pyramid card, whether each pair lies wholly in the pyramid."""
    one, other = set(discarded(right)), set(discarded(wrong))
    if len(one & other) != 1 or not one & other <= set(state.places):
        return None
    return one <= set(state.places), other <= set(state.places)


def _picks_a_partner(state: Pyramid, right: str, wrong: str) -> bool:
    shared = set(discarded(right)) & set(discarded(wrong))
    partners = set(discarded(right)) ^ set(discarded(wrong))
    return bool(shared) and partners <= set(state.places)


def _spends_the_waste(state: Pyramid, right: str, wrong: str) -> bool:
    return _sources(state, right, wrong) == (False, True)


def _spares_the_waste(state: Pyramid, right: str, wrong: str) -> bool:
    return _sources(state, right, wrong) == (True, False)


def _lets_a_pair_wait(state: Pyramid, right: str, wrong: str) -> bool:
    return right == DRAW and len(discarded(wrong)) == 2


class PyramidTagger(Tagger[Pyramid]):
    deals, nodes = 78_000, 200
    ideas = (
        Idea(
            "right-partner",
            later("Pick the right partner"),
            later("When a card has two partners, see what each one covers before you choose."),
            _picks_a_partner,
        ),
        Idea(
            "waste-first",
            later("Spend the waste's card"),
            later("A draw buries the waste's card. It may need a partner more than its twin does."),
            _spends_the_waste,
        ),
        Idea(
            "two-at-once",
            later("Take two from the pyramid"),
            later("The waste's card does not have to go. Every card in the pyramid does."),
            _spares_the_waste,
        ),
        Idea(
            "let-it-wait",
            later("Let a pair wait"),
            later("Not every pair should be taken. One of its cards may be needed for another."),
            _lets_a_pair_wait,
        ),
    )

    def stranded(self, state: Pyramid) -> list[int]:
        """The places whose cards have no possible partner, or the free ones if no move is left."""
        standing = {place: card.rank for place, card in enumerate(state.places) if card}
        if not state.legal:
            return [place for place in standing if not state.covers(place)]
        ranks = {0, *(card.rank for card in state.stock + state.waste_in_reach)}  # 0 suits a king
        return [
            place
            for place, rank in standing.items()
            if TOTAL - rank not in ranks
            and all(
                (BLOCKERS[place] | BLOCKED[place]) >> other & 1
                for other in standing
                if standing[other] == TOTAL - rank
            )
        ]

    def blame(self, start: Pyramid, win: Line, end: Pyramid) -> Failure:
        """The stranded card that the win removes first, and the partner that the win gives it."""
        lost = [end.places[place] for place in self.stranded(end)]
        pairs = (pair for move in win for pair in permutations(discarded(move), 2))
        card, partner = next(pair for pair in pairs if pair[0] in lost)
        texts = _("The {card} has no partner in reach."), _("How will the {card} go?")
        reason, nudge = (text.format(card=card.name) for text in texts)
        why = missed(partner, buried=partner in end.waste + end.places)
        return Failure(str(card), (partner,), sentences(reason, why), nudge)
