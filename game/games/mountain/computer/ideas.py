"""What Mountain's puzzles teach."""

from ....core.cards import ACE
from ....core.state import DRAW
from ....core.words import _, later, sentences
from ....search.plan_cache import Line
from ....search.puzzles import Failure, Idea, Tagger, missed
from ..rules import NAMES, SLOTS, Mountain, fit
from .fits import CONE, PEAK
from .reasons import others, room_above

_HARD = 2  # a slot is hard to fill if at most this many cards to come fit it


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
    deals, nodes = 1400, 1000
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
            later("When a card fits two slots, one of them may have few other cards to come."),
            _fills_the_hard_slot,
        ),
        Idea(
            "save-the-ace",
            later("Save the ace"),
            later("An ace fits anywhere, so look for the slot that will need it most."),
            _saves_the_ace,
        ),
    )

    def stranded(self, state: Mountain) -> list[int]:
        """The open slots that no card can fill. A buried card counts if those on it could go."""
        waste, empty = state.waste[::-1], state.slots.count(None)
        return [
            slot
            for slot, supports in state.open_slots.items()
            if not state.legal
            or not any(fit(c, *supports) for c in state.stock + waste[: empty - CONE[slot] + 1])
        ]

    def blame(self, start: Mountain, win: Line, end: Mountain) -> Failure:
        slot = self.stranded(end)[0]
        supports, (level, index) = end.open_slots[slot], SLOTS[slot]
        if slot == PEAK:
            texts = _("Nothing in reach fits the peak."), _("What will fit the peak?")
        else:
            texts = (
                _("Nothing in reach fits level {level}, slot {slot}."),
                _("What will fill level {level}, slot {slot}?"),
            )
        reason, nudge = (text.format(level=level, slot=index) for text in texts)
        for card in (start.after(win).slots[slot], *start.waste_in_reach, *start.stock):
            if card and card not in supports and fit(card, *supports):
                why = missed(card, buried=card in end.waste)
                return Failure(NAMES[slot], (card,), sentences(reason, why), nudge)
        why = _("It rests on the {left} and the {right}.")
        why = why.format(left=supports[0].name, right=supports[1].name)
        return Failure(NAMES[slot], supports, sentences(reason, why), nudge)
