"""What Pyramid's puzzles teach."""

from collections.abc import Sequence

from ....core.state import DRAW
from ....core.words import _, later
from ....search.puzzles import Idea, Spoiled, Tagger
from ..rules import PLACES, Pyramid
from .reasons import discarded


def _sources(state: Pyramid, right: str, wrong: str) -> tuple[bool, bool] | None:
    """If two pairs share a card of the pyramid, whether each one's other card is there too."""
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
            later("A draw buries the waste's card. If it has a partner, spend it, not its twin."),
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

    def spoiled(self, state: Pyramid, lost: Sequence[Pyramid]) -> Spoiled:
        # The apex goes last, so in a lost game there is always such a card.
        place, card = max(
            (place, card)
            for place, card in enumerate(lost[0].places)
            if card and all(later.places[place] for later in lost)
        )
        texts = _("After that, the {card} can never be removed."), _("How will the {card} go?")
        name = "{}.{}".format(*PLACES[place])
        return Spoiled(name, *(text.format(card=card.name) for text in texts))
