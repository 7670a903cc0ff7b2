"""Why a Mountain move is worth making, from what the player has seen.

The guide chooses by playing games out, which nobody can check at the table. So a reason is a count
that happens to favour its choice, the most telling first. Where none does, it gives no reason.
The stock's cards can be counted without seeing it, since they are all those that have not shown.
"""

from ....core.cards import ACE, Card
from ....core.state import DRAW
from ....core.words import _, ngettext
from ..rules import NAMES, Mountain

_FEW = 3  # a slot that more cards in the stock fit than this has plenty


def reason(state: Mountain, line: tuple[str, ...]) -> str:
    if len(line) > 1 and state.after(line).won:
        text = ngettext(
            "It reaches the peak in {count} move.",
            "It reaches the peak in {count} moves.",
            len(line),
        )
        return text.format(count=len(line))
    move = line[0]
    placings = [rival for rival in state.legal if rival not in (move, DRAW)]
    return _why_draw(state, placings) if move == DRAW else _why_place(state, move, placings)


def others(state: Mountain, move: str) -> list[Card]:
    """The cards in the stock that fit the slot which this move fills."""
    return state.to_come(NAMES.index(move))


def room_above(state: Mountain, move: str) -> int | None:
    """The fewest cards in the stock that fit any slot that a placing opens, if it opens one."""
    after = state.play(move)
    opened = after.open_slots.keys() - state.open_slots.keys()
    return min((len(after.to_come(slot)) for slot in opened), default=None)


def _why_draw(state: Mountain, placings: list[str]) -> str:
    if not state.waste:
        return ""
    card, rooms = state.waste[-1], [room_above(state, move) for move in placings]
    if not placings:
        return _("The {card} fits nowhere.").format(card=card.name)
    if all(room is not None and room <= _FEW for room in rooms):
        return _("The {card} would open a slot that is hard to fill.").format(card=card.name)
    if min(len(others(state, move)) for move in placings) > _FEW:
        if card.rank == ACE:
            return _("Save the ace: plenty of other cards can fill in for it.")
        return _("Let the {card} go by: plenty of other cards fit there.").format(card=card.name)
    return ""


def _why_place(state: Mountain, move: str, placings: list[str]) -> str:
    if state.play(move).won:
        return _("It reaches the peak.")
    if _goes_on(state, move) and not any(_goes_on(state, rival) for rival in placings):
        return _("It uncovers the {card}, which fits too.").format(card=state.waste[-2].name)
    count, room = len(others(state, move)), room_above(state, move) or 0
    scarcest = all(count < len(others(state, rival)) for rival in placings)
    if state.stock and scarcest and not count:
        return _("No card in the stock fits there.")
    if room > max((room_above(state, rival) or 0 for rival in placings), default=_FEW):
        text = ngettext(
            "It opens a slot that {count} card in the stock fits.",
            "It opens a slot that {count} cards in the stock fit.",
            room,
        )
        return text.format(count=room)
    if scarcest and 0 < count <= _FEW:
        text = ngettext(
            "Only {count} card in the stock fits there.",
            "Only {count} cards in the stock fit there.",
            count,
        )
        return text.format(count=count)
    return ""


def _goes_on(state: Mountain, move: str) -> bool:
    return any(following != DRAW for following in state.play(move).legal)
