"""Montana's table: four rows of thirteen, or with Big Cards on an upright screen, four columns."""

from typing import ClassVar

from ...core.cards import ACE, CARDS, PACK, Card, rank_name
from ...core.settings import Settings
from ...ui.actions import Play
from ...ui.scene import Box, Control, Face, Piece, Slot, Sprite
from ...ui.table import Intent, Layout, Lift, Refuse, Table, Tool, counted, printed
from .rules import COLUMNS, MAX_SHUFFLES, ROWS, SHUFFLE, TWOS, Montana, move_name

EXCELLENT_MOVES = 70
NAMES = tuple(f"{row + 1}.{column + 1}" for row in range(ROWS) for column in range(COLUMNS))


def _where(place: int) -> str:
    return f"row {place // COLUMNS + 1}, column {place % COLUMNS + 1}"


def _cells(area: Box, big: bool) -> tuple[list[Box], float, float]:
    """A touch target for each place, and the width and height of the card inside it."""
    turned = big and area.h > area.w
    across, down = (ROWS, COLUMNS) if turned else (COLUMNS, ROWS)
    cell_w, cell_h = area.w / across, area.h / down
    if big:
        w, h = cell_w * (0.92 if turned else 0.97), cell_h * (0.93 if turned else 0.97)
    else:
        # Cards grow taller than real ones only as far as it takes to fill half the height.
        w = min(cell_w * 0.94, cell_h * 0.8)
        h = min(cell_h * 0.93, max(w * 1.5, cell_h * 0.58))
        cell_w, cell_h = min(cell_w, w * 1.1), min(cell_h, h * 1.2)
    board = area.centred(cell_w * across, cell_h * down)
    cells = []
    for place in range(len(NAMES)):
        y, x = divmod(place, COLUMNS)[:: -1 if turned else 1]
        cells.append(Box(board.x + x * cell_w, board.y + y * cell_h, cell_w, cell_h))
    return cells, w, h


def _wants(cards: tuple[Card, ...]) -> str:
    if not cards:
        return "dead"
    return "wants any 2" if cards == TWOS else f"wants {cards[0].name}"


class MontanaTable(Table[Montana]):
    keys: ClassVar = {"alt+s": SHUFFLE}
    pointer_skips = False

    def lay_out(self, state: Montana, area: Box, settings: Settings) -> Layout:
        cells, w, h = _cells(area, settings.big_cards)
        movable = {card for wanted in state.gaps.values() for card in wanted}
        middle = area.centred(w, h)
        layout = Layout([], [], {}, middle, middle)
        for place, (name, cell, card) in enumerate(zip(NAMES, cells, state.places, strict=True)):
            box = cell.centred(w, h)
            if card:
                home = place in state.home
                look = Face(card, bold=settings.big_cards)
                if home and settings.mark_gaps:
                    look = look._replace(mark="home")
                elif card in movable and settings.mark_moves and not home:
                    look = look._replace(mark="playable")
                layout.pieces.append(Piece(card, look, box))
                label = f"{card.name}, {_where(place)}" + ", home" * home
                label += ", can move" * (card in movable)
            else:
                wanted = state.gaps[place]
                dead = not wanted and settings.mark_gaps
                slot = Slot("dead" if dead else "open", wanted if settings.mark_wants else ())
                layout.slots[name] = Sprite(slot, box)
                label = f"gap, {_where(place)}, {_wants(wanted)}"
            in_play = not card or card in movable
            layout.places.append(Control(name, cell, label, True, card, in_play, box))
        aces = (card for card in PACK if card.rank == ACE)
        layout.pieces.extend(Piece(ace, Face(ace), middle, shown=False) for ace in aces)
        return layout

    def figures(self, state: Montana, high: int) -> dict[str, int]:
        return {"Home": state.score, "Moves": state.moves, "Shuffles": state.shuffles}

    def tap(self, state: Montana, place: str, held: str) -> Intent:
        index = NAMES.index(place)
        card = state.places[index]
        if not card:
            return (self.drop(state, held, place) if held else None) or self._fetch(state, index)
        if held and card in state.gaps.get(NAMES.index(held), ()):
            return Play(move_name(card, NAMES.index(held)))
        gaps = [gap for gap, wanted in state.gaps.items() if card in wanted]
        if not gaps:
            return Play(str(card))
        if len(gaps) > 1 or index in state.home:
            return Lift(place, "Now choose a gap at the start of a row.")
        return Play(move_name(card, gaps[0]))

    def _fetch(self, state: Montana, gap: int) -> Intent:
        if not state.gaps[gap]:
            return Refuse(state.why_not_in(gap))
        away = [card for card in state.gaps[gap] if state.places.index(card) not in state.home]
        if len(away) == 1:
            return Play(move_name(away[0], gap))
        return Lift(NAMES[gap], "Any two can go here. Choose one.")

    def can_drag(self, state: Montana, place: str) -> bool:
        return state.places[NAMES.index(place)] is not None

    def drop(self, state: Montana, source: str, target: str) -> Intent | None:
        card, gap = state.places[NAMES.index(source)], NAMES.index(target)
        if not card or gap not in state.gaps:
            return None
        if card in state.gaps[gap]:
            return Play(move_name(card, gap))
        return Refuse(state.why_not_in(gap))

    def involved(self, state: Montana, move: str) -> tuple[str, ...]:
        return ("shuffle",) if move == SHUFFLE else tuple(NAMES[end] for end in state.ends(move))

    def describe(self, state: Montana, move: str) -> str:
        if move == SHUFFLE:
            return "Shuffle"
        card, gap = CARDS[move[:2]], state.ends(move)[1]
        if card.rank == 2:
            return f"Move the {card.name} to start row {gap // COLUMNS + 1}"
        return f"Move the {card.name} after the {rank_name(card.rank - 1)}"

    def narrate(self, before: Montana, move: str, after: Montana) -> str:
        if move == SHUFFLE:
            left = counted(MAX_SHUFFLES - after.shuffles, "shuffle")
            return f"Shuffled, with {left} left. {after.score} home."
        source, gap = before.ends(move)
        return (
            f"Moved the {CARDS[move[:2]].name} to {_where(gap)}. {after.score} home. "
            f"New gap: {_wants(after.gaps[source])}."
        )

    def diagram(self, state: Montana) -> str:
        starts = range(0, len(NAMES), COLUMNS)
        return "\n".join(" ".join(map(printed, state.places[s : s + COLUMNS])) for s in starts)

    def tools(self, state: Montana) -> tuple[Tool, ...]:
        return (
            Tool(
                Play(SHUFFLE), "Shuffle", "shuffle", SHUFFLE in state.legal, state.stuck, "shuffle"
            ),
        )

    def impasse(self, state: Montana) -> str:
        left = MAX_SHUFFLES - state.shuffles
        return f"All four gaps are dead. Shuffle to go on ({left} left)." if state.stuck else ""

    def ending(self, state: Montana) -> str:
        return "All four gaps are dead, and no shuffle is left."

    def praise(self, state: Montana) -> str:
        feats = ["no shuffles"] * (state.shuffles == 0)
        feats += [f"{EXCELLENT_MOVES} moves or fewer"] * (state.moves <= EXCELLENT_MOVES)
        return f"Excellent: {', and '.join(feats)}." if feats else ""

    def redeals(self, move: str) -> bool:
        return move == SHUFFLE
