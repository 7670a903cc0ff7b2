"""Why a Pyramid move is worth making, from what the player has seen."""

from ...core.state import DRAW
from ...core.words import _, ngettext
from .rules import TURN, Pyramid, cards_of


def reason(state: Pyramid, line: tuple[str, ...]) -> str:
    if len(line) > 1 and state.after(line).won:
        text = ngettext(
            "It clears the pyramid in {count} move.",
            "It clears the pyramid in {count} moves.",
            len(line),
        )
        return text.format(count=len(line))
    if line[0] not in (DRAW, TURN):
        return _why_discard(state, line[0])
    if len(state.legal) == 1:
        return _("Nothing in play makes 13.")
    return _("Waiting looks better than pairing now.")


def _why_discard(state: Pyramid, move: str) -> str:
    after, cards = state.play(move), cards_of(move)
    if after.won:
        return _("It clears the pyramid.")
    if len(cards) == 1:
        return _("A king goes alone, and keeping it never helps.")
    freed = [
        card.name for card in after.in_play if card in after.places and card not in state.in_play
    ]
    if len(freed) == 1:
        return _("It frees the {card}.").format(card=freed[0])
    if len(freed) == 2:
        return _("It frees the {one} and the {other}.").format(one=freed[0], other=freed[1])
    if freed:
        text = ngettext("It frees {count} card.", "It frees {count} cards.", len(freed))
        return text.format(count=len(freed))
    if state.waste and state.waste[-1] in cards:
        if after.waste:
            return _("It uncovers the {card} in the waste.").format(card=after.waste[-1].name)
        return _("It uses the {card} from the waste.").format(card=state.waste[-1].name)
    if state.face_up and state.stock[0] in cards:
        return _("It uses the {card} from the stock.").format(card=state.stock[0].name)
    return _("It takes two cards off the pyramid.")
