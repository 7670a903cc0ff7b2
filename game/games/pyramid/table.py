"""Pyramid's table: each row overlaps the one above it.

A tap on a card in play pairs it or lifts it. So where the stock's top card is in play, drawing has
a button of its own, and the empty stock turns the waste over: a run of quick draws cannot use up a
pass by mistake. The waste has a button too, for looking through it.
"""

from collections.abc import Sequence
from typing import ClassVar

from ...core.cards import KING, PACK, Card
from ...core.settings import Settings
from ...core.state import DRAW
from ...core.words import _, later, ngettext, pgettext, sentences
from ...ui import piles, tray, triangle
from ...ui.actions import Do, Play
from ...ui.blocks import Figure
from ...ui.scene import Art, Back, Box, Control, Face, Piece, Slot, Sprite
from ...ui.table import (
    Intent,
    Layout,
    Lift,
    Refuse,
    Table,
    Tool,
    listed,
    printed,
)
from ...ui.triangle import Triangle
from .rules import PLACES, SIZE, TOTAL, TURN, Pyramid, cards_of, move_name

NAMES = tuple(f"{row}.{index}" for row, index in PLACES)
DRAW_BUTTON = "draw"


def _card_at(state: Pyramid, place: str) -> Card | None:
    if place == "waste":
        return state.waste[-1] if state.waste else None
    if place == "stock":
        return state.face_up[0] if state.face_up else None
    return state.places[NAMES.index(place)] if place in NAMES else None


def _label(face: Face, row: int, index: int) -> str:
    if face.mark == "playable":
        label = _("{card}, row {row}, card {index}, playable")
    elif face.mark == "covered":
        label = _("{card}, row {row}, card {index}, covered")
    else:
        label = _("{card}, row {row}, card {index}, free")
    return label.format(card=face.card.name, row=row, index=index)


def _lay_piles(state: Pyramid, shape: Triangle, marked: set[Card], open_stock: bool) -> Layout:
    top = state.stock[0] if open_stock and state.stock else _card_at(state, "stock")
    shown = Face(top, "playable" if top in marked else "") if top else None
    layout = piles.lay_piles(
        shape.piles, shape.apex, state.stock, state.waste, Back("pyramid"), marked, shown
    )
    at = shape.piles
    look = Tool(Do.WASTE, _("Waste"), "look", bool(state.waste), place="waste-viewer")
    buttons = [(look, at.by_waste)]
    if state.parameters.stock_in_play:
        draw = Tool(Play(DRAW), _("Draw"), "draw", DRAW in state.legal, place=DRAW_BUTTON)
        buttons.append((draw, at.by_stock))
    if TURN in state.legal:
        label = ngettext(
            "stock, empty, turns the waste over, {count} pass left",
            "stock, empty, turns the waste over, {count} passes left",
            state.turns_left,
        )
        layout.places[0] = layout.places[0]._replace(label=label.format(count=state.turns_left))
        layout.slots["stock"] = Sprite(Slot("open", icon="replay"), at.stock)
    return layout._replace(buttons=tuple(buttons))


def _monument(shape: Triangle) -> Sprite:
    """The golden pyramid that stands where the cleared cards stood."""
    height = min(4 * shape.apex.w, 5 * shape.step)
    return Sprite(Art("monument"), shape.apex.upper_part(height).centred(height / 0.8, height))


class PyramidTable(Table[Pyramid]):
    keys: ClassVar = {"enter": DRAW, "d": DRAW, "r": TURN}
    carries = True
    finishable = later("Nothing more can go from the pyramid.")

    def lay_out(self, state: Pyramid, area: Box, settings: Settings) -> Layout:
        buttons = 2 if state.parameters.stock_in_play else 1
        shape = triangle.arrange(area, 0.72, settings.left_handed, buttons)
        return self._lay(state, shape, area, settings, open_stock=False)

    def lay_open(self, state: Pyramid, start: Pyramid, area: Box, settings: Settings) -> Layout:
        """Lay out with an open tray. Rows already gone at `start` leave their room to the rest."""
        rows = sum(map(any, self.rows(start)))
        counts = len(start.waste_in_reach) + len(start.stock) // 4, len(start.stock)
        if start.turns_left:  # every card passes through both piles
            counts = len(PACK) - SIZE, len(PACK) - SIZE
        laid = tray.arrange(
            area, rows, *counts, settings.left_handed, start.parameters.stock_in_play
        )
        layout = self._lay(state, laid.shape, area, settings, open_stock=True)
        return laid.added_to(layout, state.stock, state.waste[::-1], len(state.waste_in_reach))

    def _lay(
        self, state: Pyramid, shape: Triangle, area: Box, settings: Settings, open_stock: bool
    ) -> Layout:
        discards = set(state.legal) - {DRAW, TURN} if settings.mark_moves else set()
        marked = {card for move in discards for card in cards_of(move)}
        layout = _lay_piles(state, shape, marked, open_stock)
        rows = []
        for name, (row, index), card in zip(NAMES, PLACES, state.places, strict=True):
            if not card:
                continue
            box, free = shape.box(row, index), card in state.in_play
            look = (
                Face(card, "playable") if card in marked else Face(card, "" if free else "covered")
            )
            own, label = box if free else shape.strip(box), _label(look, row, index)
            layout.places.append(Control(name, own, label, card=card, in_play=free, picture=box))
            rows.append(Piece(card, look, box))
        # Discards shrink away towards the top of the screen.
        away = Box(area.right - 40, area.y - 40, shape.apex.w * 0.3, shape.apex.h * 0.3)
        present = {*state.places, *state.stock, *state.waste}
        gone = [Piece(card, Face(card), away, shown=False) for card in PACK if card not in present]
        under = (_monument(shape),) if state.won else ()
        return layout._replace(pieces=rows + layout.pieces + gone, under=under)

    def finishing_line(self, state: Pyramid) -> tuple[str, ...]:
        """The remaining draws, once no free card has a partner or no pair can come up again."""
        if state.unseen or state.parameters.passes == 1:
            return ()
        free = [card for card in state.in_play if card in state.places]
        ranks = {0, *(card.rank for card in (*free, *state.stock, *state.waste))}  # 0 suits a king
        partnered = any(TOTAL - card.rank in ranks for card in free)
        line = []
        while state.legal:
            line.append(move := state.legal[-1])  # a discard, if there is one: it saves draws
            if partnered and move not in (DRAW, TURN):
                return ()
            state = state.play(move)
        return tuple(line)

    def figures(self, state: Pyramid, high: int) -> tuple[Figure, ...]:
        passes = Figure(_("Passes left"), str(state.turns_left))
        return (
            *([passes] if state.parameters.passes > 1 else []),
            Figure(_("Score"), str(state.score), is_score=True),
            Figure(pgettext("high score", "High"), str(high)),
        )

    def tap(self, state: Pyramid, place: str) -> Intent:
        card = _card_at(state, place)
        if place == "stock" and not card:
            return Play(TURN if TURN in state.legal else DRAW)
        if not card:
            return Refuse(_("The waste is empty."))
        if card not in state.in_play:
            return Refuse(state.why_out_of_play(card))
        return Play(move_name(card)) if card.rank == KING else Lift(place)

    def can_drag(self, state: Pyramid, place: str) -> bool:
        return bool(state.stock) if place == "stock" else _card_at(state, place) in state.in_play

    def wrong_drop(self, state: Pyramid, source: str, target: str) -> Intent | None:
        card, other = _card_at(state, source), _card_at(state, target)
        return Play(move_name(card, other)) if card and other else None

    def involved(self, state: Pyramid, move: str) -> tuple[str, ...]:
        if move == DRAW and state.face_up:
            return (DRAW_BUTTON,)
        if move in (DRAW, TURN):
            return ("stock",)
        places = ("stock", "waste", *NAMES)
        return tuple(place for place in places if _card_at(state, place) in cards_of(move))

    def describe(self, state: Pyramid, move: str) -> str:
        if move == DRAW:
            return _("Draw a card.")
        if move == TURN:
            return _("Turn the waste over.")
        one, *other = cards_of(move)
        if other:
            return _("Pair the {one} and the {other}.").format(one=one.name, other=other[0].name)
        return _("Discard the {card}.").format(card=one.name)

    def narrate(self, before: Pyramid, move: str, after: Pyramid) -> str:
        freed = [card for card in after.in_play if card not in before.in_play]
        if move == DRAW:
            said, freed = [piles.drawn(after.waste[-1], len(after.stock))], list(after.face_up)
        elif move == TURN:
            words = _("Turned the waste over. This is pass {number} of {passes}.")
            said = [words.format(number=after.turns + 1, passes=after.parameters.passes)]
        else:
            one, *other = (card.name for card in cards_of(move))
            if other:
                said = [_("Paired the {one} and the {other}.").format(one=one, other=other[0])]
            else:
                said = [_("Discarded the {card}.").format(card=one)]
            said.append(_("Score {score}.").format(score=after.score))
        if freed:
            said.append(_("Now in play: {cards}.").format(cards=listed(freed)))
        return sentences(*said)

    def impasse(self, state: Pyramid) -> str:
        if state.legal != (TURN,):
            return ""
        return _("No pair is left. Tap the empty stock to turn the waste over.")

    def ending(self, state: Pyramid) -> str:
        if state.parameters.passes > 1 and state.waste:
            return _("The last pass is over, and no pair is left.")
        return _("The stock is empty, and no pair is left.")

    def rows(self, state: Pyramid) -> list[Sequence[Card | None]]:
        return triangle.in_rows(state.places)

    def diagram(self, state: Pyramid) -> str:
        parts = [piles.diagram(self.rows(state), len(state.stock), state.waste)]
        parts += [f"stock's top {printed(card).strip()}" for card in state.face_up]
        if state.parameters.passes > 1:
            parts.append(f"pass {state.turns + 1} of {state.parameters.passes}")
        return ", ".join(parts)

    def pictogram(self, state: Pyramid) -> str:
        return triangle.pictogram(state.score, "🟨", "🟫", "🟪")

    def waste(self, state: Pyramid) -> tuple[Card, ...]:
        return tuple(reversed(state.waste))
