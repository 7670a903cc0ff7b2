"""Pyramid's table: each row overlaps the one above it."""

from typing import ClassVar

from ...core.cards import KING, PACK, Card
from ...core.settings import Settings
from ...core.state import DRAW
from ...ui import triangle
from ...ui.actions import Play
from ...ui.scene import Box, Control, Face, Piece
from ...ui.table import Intent, Layout, Lift, Refuse, Table, counted
from .rules import PLACES, ROWS, SIZE, TOTAL, Pyramid, cards_of, move_name

NAMES = tuple(f"{row}.{index}" for row, index in PLACES)


def _card_at(state: Pyramid, place: str) -> Card | None:
    if place == "waste":
        return state.waste[-1] if state.waste else None
    return state.places[NAMES.index(place)] if place in NAMES else None


def _in_words(move: str) -> str:
    return " and ".join(f"the {card.name}" for card in cards_of(move))


class PyramidTable(Table[Pyramid]):
    keys: ClassVar = {"enter": DRAW, "d": DRAW}
    carries = True

    def lay_out(self, state: Pyramid, area: Box, settings: Settings) -> Layout:
        shape = triangle.arrange(area, 0.72, settings.left_handed)
        discards = [move for move in state.legal if move != DRAW and settings.mark_moves]
        marked = {card for move in discards for card in cards_of(move)}
        layout = triangle.lay_piles(
            shape, "pyramid", state.stock, state.waste, _card_at(state, "waste") in marked
        )
        rows = []
        for name, (row, index), card in zip(NAMES, PLACES, state.places, strict=True):
            if not card:
                continue
            box, free = shape.box(row, index), card in state.in_play
            look = Face(card, "playable" if card in marked else "" if free else "covered")
            label = f"{card.name}, row {row}, card {index}, {look.mark or 'free'}"
            own = box if free else shape.strip(box)
            layout.places.append(Control(name, own, label, card=card, in_play=free, picture=box))
            rows.append(Piece(card, look, box))
        # Discards shrink away towards the score.
        away = Box(area.right - 40, area.y - 40, shape.apex.w * 0.3, shape.apex.h * 0.3)
        present = {*state.places, *state.stock, *state.waste}
        gone = [Piece(card, Face(card), away, shown=False) for card in PACK if card not in present]
        return layout._replace(pieces=rows + layout.pieces + gone)

    def figures(self, state: Pyramid, high: int) -> dict[str, int]:
        return {"Left": SIZE - state.score, "Score": state.score, "High": high}

    def tap(self, state: Pyramid, place: str, held: str) -> Intent:
        if place == "stock":
            return Play(DRAW)
        card = _card_at(state, place)
        if not card:
            return Refuse("The waste is empty: draw a card first.")
        if card not in state.in_play:
            return Refuse(state.why_out_of_play(card))
        if card.rank == KING:
            return Play(move_name(card))
        if other := _card_at(state, held):
            return Play(move_name(card, other))
        return Lift(place)

    def can_drag(self, state: Pyramid, place: str) -> bool:
        return _card_at(state, place) in state.in_play

    def drop(self, state: Pyramid, source: str, target: str) -> Intent | None:
        card, other = _card_at(state, source), _card_at(state, target)
        if card and card.rank == KING:
            return Play(move_name(card))
        return Play(move_name(card, other)) if card and other else None

    def involved(self, state: Pyramid, move: str) -> tuple[str, ...]:
        if move == DRAW:
            return ("stock",)
        return tuple(n for n in ("waste", *NAMES) if _card_at(state, n) in cards_of(move))

    def describe(self, state: Pyramid, move: str) -> str:
        if move == DRAW:
            return "Draw a card"
        return f"{'Pair' if '+' in move else 'Discard'} {_in_words(move)}"

    def narrate(self, before: Pyramid, move: str, after: Pyramid) -> str:
        if move == DRAW:
            return f"Drew the {after.waste[-1].name}. {counted(len(after.stock), 'card')} left."
        freed = [card.name for card in after.in_play if card not in before.in_play]
        now = f" Now in play: {', '.join(freed)}." if freed else ""
        return f"Discarded {_in_words(move)} for {TOTAL}. Score {after.score}.{now}"

    def ending(self, state: Pyramid) -> str:
        return "The stock is empty, and no pair is left."

    def diagram(self, state: Pyramid) -> str:
        rows = [
            [card for card, place in zip(state.places, PLACES, strict=True) if place[0] == row]
            for row in range(1, ROWS + 1)
        ]
        return triangle.draw_rows(rows, state.stock, state.waste)
