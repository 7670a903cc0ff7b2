"""Mountain's table: the levels rise from the base, each tucked behind the one below."""

from collections.abc import Sequence
from typing import ClassVar

from ...core.cards import PACK, Card
from ...core.settings import Settings
from ...core.state import DRAW, Refused
from ...core.words import _, later, ngettext, pgettext, sentences
from ...ui import piles, tray, triangle
from ...ui.actions import Play
from ...ui.blocks import Figure
from ...ui.scene import Art, Back, Box, Control, Face, Piece, Slot, Sprite
from ...ui.table import (
    Candidates,
    Group,
    Intent,
    Layout,
    Lift,
    Refuse,
    Table,
    printed,
)
from ...ui.triangle import Triangle
from .rules import BASE, NAMES, SLOTS, SUPPORTS, Mountain, fit

_FAN = 6  # cards of the waste that show beside an open stock
_WAYS = {
    "one suit": later("All three are of one suit."),
    "one rank": later("All three are of one rank."),
    "a run": later("The three make a run."),
    "suit and rank": later("It has the suit of one and the rank of the other."),
    "an ace": later("An ace fits anywhere."),
}


def _label(state: Mountain, slot: int, fits: bool, count: int | None) -> str:
    level, index = SLOTS[slot]
    where = _("the peak") if level == BASE else _("level {level}, slot {slot}")
    where = where.format(level=level, slot=index)
    if card := state.slots[slot]:
        return _("{card}, {where}").format(card=card.name, where=where)
    if slot not in state.open_slots:
        return _("empty, {where}, not yet supported").format(where=where)
    left, right = (card.name for card in state.open_slots[slot])
    if fits:
        label = _("empty, {where}, on {left} and {right}, {card} fits")
        label = label.format(where=where, left=left, right=right, card=state.waste[-1].name)
    else:
        label = _("empty, {where}, on {left} and {right}")
        label = label.format(where=where, left=left, right=right)
    if count is None:
        return label
    more = ngettext(
        "{place}, {count} card to come would fit", "{place}, {count} cards to come would fit", count
    )
    return more.format(place=label, count=count)


def _counts(state: Mountain) -> dict[str, int]:
    """How many cards to come would fit each open slot. They are the cards not yet seen."""
    return {NAMES[slot]: len(state.to_come(slot)) for slot in state.open_slots}


def _flag(peak: Box, area: Box) -> Sprite:
    """The flag, whose pole stands on the peak and is as tall as the sky allows."""
    height = min(1.3 * peak.w, peak.y - area.y)
    return Sprite(
        Art("flag"), peak.upper_part(0).centred(height / 0.6, height).moved(0, -height / 2)
    )


class MountainTable(Table[Mountain]):
    keys: ClassVar = {"d": DRAW}
    right_click = DRAW
    celebration = "climb"
    legend = later("Count is how many of the 52 cards have been dealt.")

    def lay_out(self, state: Mountain, area: Box, settings: Settings) -> Layout:
        if self.has_tray(state) and not state.won:
            return self._on_tray(state, _FAN, len(PACK) - BASE, area, settings)
        below_sky = area.lower_part(0.85 * area.h) if state.won else area  # room for the flag
        shape = triangle.arrange(below_sky, 0.8, settings.left_handed)
        return self._lay(state, shape, area, settings, open_stock=False)

    def lay_open(self, state: Mountain, start: Mountain, area: Box, settings: Settings) -> Layout:
        return self._on_tray(state, start.slots.count(None), len(start.stock), area, settings)

    def has_tray(self, state: Mountain) -> bool:
        return state.parameters.open_stock

    def _on_tray(
        self, state: Mountain, waste: int, stock: int, area: Box, settings: Settings
    ) -> Layout:
        """Lay out with an open tray that has room for `waste` and `stock` cards."""
        laid = tray.arrange(area, BASE, waste, stock, settings.left_handed)
        layout = self._lay(state, laid.shape, area, settings, open_stock=True)
        reach = len(state.waste_in_reach[:waste])
        return laid.added_to(layout, state.stock, state.waste[::-1], reach)

    def _lay(
        self, state: Mountain, shape: Triangle, area: Box, settings: Settings, open_stock: bool
    ) -> Layout:
        marked = set(state.legal) - {DRAW} if settings.mark_moves else set()
        shown = Face(state.stock[0]) if open_stock and state.stock else None
        playable = state.waste[-1:] if marked else ()
        layout = piles.lay_piles(
            shape.piles, shape.apex, state.stock, state.waste, Back("mountain"), playable, shown
        )
        counts = _counts(state) if settings.mark_fits and state.stock else {}
        for slot, (level, index) in enumerate(SLOTS):
            name, card = NAMES[slot], state.slots[slot]
            box = shape.box(BASE + 1 - level, index)
            own = box if level == 1 else shape.strip(box)
            label = _label(state, slot, name in marked, counts.get(name))
            place = Control(name, own, label, card=card, in_play=False, picture=box)
            if card:
                layout.pieces.insert(0, Piece(card, Face(card), box))
            elif slot in state.open_slots:
                between = box.moved(0, shape.step).inset(box.w * 0.28, 0)
                place = place._replace(
                    in_play=True, reach=between if level == 2 else shape.strip(between)
                )
                look = Slot("playable" if name in marked else "open", fitting=counts.get(name))
                layout.slots[name] = Sprite(look, box)
            else:
                layout.slots[name] = Sprite(Slot("faint"), own.inset(0, own.h * 0.03))
            layout.places.append(place)
        flag = (_flag(shape.apex, area),) if state.won else ()
        return layout._replace(champion=shape.corner._replace(y=area.y), under=flag)

    def forecast(self, state: Mountain, place: str, settings: Settings) -> dict[str, int]:
        if not (settings.mark_fits and state.stock and place in state.legal):
            return {}
        now, then = _counts(state), _counts(state.play(place))
        return {name: count for name, count in then.items() if name not in now}

    def figures(self, state: Mountain, high: int) -> tuple[Figure, ...]:
        return (
            Figure(pgettext("cards dealt", "Count"), f"{state.count}/{len(PACK)}"),
            Figure(_("Score"), str(state.score), is_score=True),
            Figure(pgettext("high score", "High"), str(high)),
        )

    def tap(self, state: Mountain, place: str) -> Intent:
        if place == "stock":
            return Play(DRAW)
        if place == "waste":
            return Lift(place) if state.waste else Refuse(_("The waste is empty."))
        if NAMES.index(place) in state.open_slots:
            try:
                state.play(place)
            except Refused as refusal:
                return Refuse(str(refusal), select=place)
        return Play(place)

    def can_drag(self, state: Mountain, place: str) -> bool:
        return bool({"stock": state.stock, "waste": state.waste}.get(place))

    def wrong_drop(self, state: Mountain, source: str, target: str) -> Intent | None:
        return self.tap(state, target) if source == "waste" and target in NAMES else None

    def involved(self, state: Mountain, move: str) -> tuple[str, ...]:
        return ("stock",) if move == DRAW else ("waste", move)

    def describe(self, state: Mountain, move: str) -> str:
        if move == DRAW:
            return _("Draw a card.")
        level, index = SLOTS[NAMES.index(move)]
        if level == BASE:
            return _("Put the {card} on the peak.").format(card=state.waste[-1].name)
        words = _("Put the {card} on level {level}, slot {slot}.")
        return words.format(card=state.waste[-1].name, level=level, slot=index)

    def narrate(self, before: Mountain, move: str, after: Mountain) -> str:
        if move == DRAW:
            said = [piles.drawn(after.waste[-1], len(after.stock))]
            if after.parameters.open_stock and after.stock:
                said.append(_("The {card} is next.").format(card=after.stock[0].name))
            return sentences(*said)
        slot, card = NAMES.index(move), before.waste[-1]
        level, index = SLOTS[slot]
        if level == BASE:
            placed = _("Placed the {card} on the peak.")
        else:
            placed = _("Placed the {card} on level {level}, slot {slot}.")
        way = fit(card, *before.open_slots[slot])
        assert way
        said = [
            placed.format(card=card.name, level=level, slot=index),
            _(_WAYS[way]),
            _("Score {score}.").format(score=after.score),
        ]
        if after.waste:
            said.append(_("The waste shows the {card}.").format(card=after.waste[-1].name))
        return sentences(*said)

    def rows(self, state: Mountain) -> list[Sequence[Card | None]]:
        return [
            [card for card, slot in zip(state.slots, SLOTS, strict=True) if slot[0] == level]
            for level in range(BASE, 0, -1)
        ]

    def diagram(self, state: Mountain) -> str:
        picture = piles.diagram(self.rows(state), len(state.stock), state.waste)
        if not (state.parameters.open_stock and state.stock):
            return picture
        return f"{picture}\nto come: {' '.join(printed(card).strip() for card in state.stock)}"

    def pictogram(self, state: Mountain) -> str:
        return triangle.pictogram(len(SLOTS) - state.slots.count(None), "🟩", "⬜", "🟦")

    def ending(self, state: Mountain) -> str:
        if not state.waste:
            return _("The stock is empty, and so is the waste.")
        words = _("The stock is empty, and the {card} fits nowhere.")
        return words.format(card=state.waste[-1].name)

    def candidates(self, state: Mountain, place: str) -> Candidates | None:
        in_view = "waste", "stock", *(move for move in state.legal if move != DRAW)
        if place == "waste" and len(state.waste) > 1:
            return Candidates(
                _("The waste, from the top"), (Group("", state.waste[::-1]),), in_view
            )
        if place not in NAMES or (slot := NAMES.index(place)) not in state.open_slots:
            return None
        supports = state.open_slots[slot]
        fitting = [card for card in PACK if card not in supports and fit(card, *supports)]
        # Listed in the pack's order, so as not to give away the order of a hidden stock.
        coming = [card for card in fitting if card in state.stock]
        if state.parameters.open_stock:
            coming.sort(key=state.stock.index)
        groups = (
            Group(_("To come"), coming),
            Group(_("In waste"), [card for card in fitting if card in state.waste]),
            Group(_("Gone"), [card for card in fitting if card in state.slots], gone=True),
        )
        about = place, *(NAMES[below] for below in SUPPORTS[slot]), *in_view
        return Candidates(_("These would fit there"), groups, about)
