"""Why a Mountain move is worth making, from what the player has seen."""

from ...core.cards import Card
from ...core.state import DRAW
from ...core.words import _, ngettext
from .rules import NAMES, Mountain, fit


def reason(state: Mountain, line: tuple[str, ...]) -> str:
    if len(line) > 1 and state.after(line).won:
        text = ngettext(
            "It reaches the peak in {count} move.",
            "It reaches the peak in {count} moves.",
            len(line),
        )
        return text.format(count=len(line))
    return _why_draw(state) if line[0] == DRAW else _why_place(state, line[0])


def _why_draw(state: Mountain) -> str:
    if not state.waste:
        return _("The waste is empty.")
    if len(state.legal) == 1:
        return _("The {card} fits nowhere.").format(card=state.waste[-1].name)
    return _("Waiting looks better than placing the {card}.").format(card=state.waste[-1].name)


def _why_place(state: Mountain, move: str) -> str:
    after = state.play(move)
    if after.won:
        return _("It reaches the peak.")
    if set(after.legal) - {DRAW}:
        return _("It uncovers the {card}, which fits too.").format(card=after.waste[-1].name)
    opened = [under for slot, under in after.open_slots.items() if slot not in state.open_slots]
    chances = [_fitting_in_stock(state, *under) for under in opened]
    if len(chances) == 2 and all(chances):
        return _("It keeps both slots above fillable.")
    if len(chances) == 1 and chances[0]:
        text = ngettext(
            "It opens a slot that {count} card in the stock fits.",
            "It opens a slot that {count} cards in the stock fit.",
            chances[0],
        )
        return text.format(count=chances[0])
    if not _fitting_in_stock(state, *state.open_slots[NAMES.index(move)]):
        return _("No card in the stock fits there.")
    points = after.score - state.score
    text = ngettext("It scores {count} point.", "It scores {count} points.", points)
    return text.format(count=points)


def _fitting_in_stock(state: Mountain, left: Card, right: Card) -> int:
    return sum(1 for card in state.stock if fit(card, left, right))
