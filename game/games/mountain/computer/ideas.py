"""What Mountain's puzzles teach."""

from collections.abc import Sequence

from ....core.cards import ACE
from ....core.state import DRAW
from ....core.words import _, later
from ....search.puzzles import Idea, Spoiled, Tagger
from ..rules import NAMES, SLOTS, Mountain
from .fits import PEAK
from .reasons import others, room_above

_HARD = 2  # cards to come that fit a slot, at most, if it is hard to fill


def _is_harder(state: Mountain, one: str, other: str) -> bool:
    """Whether fewer cards to come fit one slot than the other."""
    return len(others(state, one)) < len(others(state, other))


def _leaves_a_fit(state: Mountain, right: str, wrong: str) -> bool:
    if DRAW in (right, wrong) or _is_harder(state, right, wrong):
        return False
    more, fewer = room_above(state, right), room_above(state, wrong)
    return fewer is not None and fewer <= _HARD and (more is None or more > fewer)


def _holds_back(state: Mountain, right: str, wrong: str) -> bool:
    return right == DRAW and state.waste[-1].rank != ACE and bool(others(state, wrong))


def _fills_the_hard_slot(state: Mountain, right: str, wrong: str) -> bool:
    two_slots = DRAW not in (right, wrong) and state.waste[-1].rank != ACE
    return two_slots and _is_harder(state, right, wrong)


def _saves_the_ace(state: Mountain, right: str, wrong: str) -> bool:
    def wastes(move: str) -> bool:
        return move != DRAW and any(card.rank != ACE for card in others(state, move))

    return wastes(wrong) and not wastes(right) and state.waste[-1].rank == ACE


class MountainTagger(Tagger[Mountain]):
    ideas = (
        Idea(
            "fit-above",
            later("Leave a fit above"),
            later("Two cards side by side open a slot above. Beware of one that is hard to fill."),
            _leaves_a_fit,
        ),
        Idea(
            "hold-back",
            later("Hold a card back"),
            later("A card that fits can still be the wrong one. A better one may be coming."),
            _holds_back,
        ),
        Idea(
            "hard-slot",
            later("Fill the hard slot"),
            later("When a card fits two slots, give it the one that fewer cards to come will fit."),
            _fills_the_hard_slot,
        ),
        Idea(
            "save-the-ace",
            later("Save the ace"),
            later("An ace fits anywhere. Do not spend it on a slot that another card can fill."),
            _saves_the_ace,
        ),
    )

    def spoiled(self, state: Mountain, lost: Sequence[Mountain]) -> Spoiled:
        empty = next(slot for slot in range(len(SLOTS)) if not any(s.slots[slot] for s in lost))
        if empty == PEAK:
            texts = _("After that, the peak is just out of reach."), _("What will fit the peak?")
        else:
            texts = (
                _("After that, level {level}, slot {slot} can never be filled."),
                _("What will fill level {level}, slot {slot}?"),
            )
        level, slot = SLOTS[empty]
        return Spoiled(NAMES[empty], *(text.format(level=level, slot=slot) for text in texts))
