"""Mountain's table: the levels rise from the base, each tucked behind the one below."""

from typing import ClassVar

from ...core.cards import PACK, Card
from ...core.settings import Settings
from ...core.state import DRAW, Refused
from ...ui import triangle
from ...ui.actions import Do, Play
from ...ui.scene import Box, Control, Face, Piece, Slot, Sprite
from ...ui.table import Intent, Layout, Refuse, Table, counted
from .rules import BASE, NAMES, SLOTS, Mountain, fit


def _where(slot: int) -> str:
    level, index = SLOTS[slot]
    return "the peak" if level == BASE else f"level {level}, slot {index}"


class MountainTable(Table[Mountain]):
    keys: ClassVar = {"d": DRAW}
    right_click = DRAW

    def lay_out(self, state: Mountain, area: Box, settings: Settings) -> Layout:
        sky = min(0.08 * area.h, max(0, area.h - 480) / 3)  # for the flag on the peak
        shape = triangle.arrange(
            area.inset(0, sky / 2).moved(0, sky / 2), 1.04, settings.left_handed
        )
        marked = set(state.legal) - {DRAW} if settings.mark_moves else set()
        layout = triangle.lay_piles(shape, "mountain", state.stock, state.waste, bool(marked))
        climb = []
        for slot, (level, index) in enumerate(SLOTS):
            name, card = NAMES[slot], state.slots[slot]
            box = shape.box(BASE + 1 - level, index)
            own = box if level == 1 else shape.strip(box)
            place = Control(name, own, "", card=card, in_play=False, picture=box)
            if card:
                place = place._replace(label=f"{card.name}, {_where(slot)}")
                climb.append(Piece(card, Face(card), box))
            elif supports := state.open_slots.get(slot):
                label = f"empty, {_where(slot)}, on {supports[0].name} and {supports[1].name}"
                if name in marked:
                    label += f", {state.waste[-1].name} fits"
                between = box.moved(0, shape.step).inset(box.w * 0.28, 0)
                between = between if level == 2 else shape.strip(between)
                place = place._replace(label=label, in_play=True, reach=between)
                layout.slots[name] = Sprite(Slot("playable" if name in marked else "open"), box)
            else:
                place = place._replace(label=f"empty, {_where(slot)}, not yet supported")
                layout.slots[name] = Sprite(Slot("faint"), own.inset(0, own.h * 0.03))
            layout.places.append(place)
        return layout._replace(
            pieces=climb[::-1] + layout.pieces, champion=shape.corner._replace(y=area.y)
        )

    def figures(self, state: Mountain, high: int) -> dict[str, int]:
        return {"Count": state.count, "Score": state.score, "High": high}

    def tap(self, state: Mountain, place: str, held: str) -> Intent:
        if place == "stock":
            return Play(DRAW)
        if place == "waste":
            return Do.WASTE
        if NAMES.index(place) in state.open_slots:
            try:
                state.play(place)
            except Refused as refusal:
                return Refuse(str(refusal), select=place)
        return Play(place)

    def can_drag(self, state: Mountain, place: str) -> bool:
        return place == "waste" and bool(state.waste)

    def drop(self, state: Mountain, source: str, target: str) -> Intent | None:
        return self.tap(state, target, source) if target in NAMES else None

    def involved(self, state: Mountain, move: str) -> tuple[str, ...]:
        return ("stock",) if move == DRAW else ("waste", move)

    def describe(self, state: Mountain, move: str) -> str:
        if move == DRAW:
            return "Draw a card"
        return f"Put the {state.waste[-1].name} on {_where(NAMES.index(move))}"

    def narrate(self, before: Mountain, move: str, after: Mountain) -> str:
        if move == DRAW:
            return f"Drew the {after.waste[-1].name}. {counted(len(after.stock), 'card')} left."
        slot, card = NAMES.index(move), before.waste[-1]
        way = fit(card, *before.open_slots[slot])
        uncovered = f" The waste shows the {after.waste[-1].name}." if after.waste else ""
        return f"Put the {card.name} on {_where(slot)}: {way}. Score {after.score}.{uncovered}"

    def diagram(self, state: Mountain) -> str:
        rows = [
            [card for card, slot in zip(state.slots, SLOTS, strict=True) if slot[0] == level]
            for level in range(BASE, 0, -1)
        ]
        return triangle.draw_rows(rows, state.stock, state.waste)

    def ending(self, state: Mountain) -> str:
        top = f"the {state.waste[-1].name} fits nowhere" if state.waste else "so is the waste"
        return f"The stock is empty, and {top}."

    def candidates(self, state: Mountain, place: str) -> dict[str, list[Card]]:
        supports = state.open_slots.get(NAMES.index(place)) if place in NAMES else None
        if not supports:
            return {}
        fitting = [card for card in PACK if card not in supports and fit(card, *supports)]
        piles = {"To come": state.stock, "In waste": state.waste, "Gone": state.slots}
        return {name: [card for card in fitting if card in pile] for name, pile in piles.items()}

    def waste(self, state: Mountain) -> tuple[Card, ...]:
        return state.waste[::-1]
