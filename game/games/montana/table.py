"""Montana's table: four rows of thirteen, or with Big Cards on an upright screen, four columns.

So players are told of "lines", and of what comes "after" a card, which is true either way up.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import ClassVar

from ...core.cards import ACE, CARDS, PACK, SUITS, Card, rank_name
from ...core.settings import Settings
from ...core.words import _, later, ngettext, pgettext, sentences
from ...ui.actions import Play
from ...ui.blocks import Figure
from ...ui.scene import RIBBON_EDGE, Award, Box, Control, Face, Piece, Ribbon, Slot, Sprite
from ...ui.table import Intent, Layout, Lift, Refuse, Table, Tool, printed
from .rules import COLUMNS, ROWS, SHUFFLE, TWOS, Montana, move_name

EXCELLENT_MOVES = 70
_SUIT = COLUMNS - 1  # cards, from the two to the king
NAMES = tuple(f"{row + 1}.{column + 1}" for row in range(ROWS) for column in range(COLUMNS))


def _cells(area: Box, big: bool) -> tuple[list[Box], float, float]:
    """A touch target for each place, and the width and height of the card inside it."""
    turned = big and area.h > area.w
    across, down = (ROWS, COLUMNS) if turned else (COLUMNS, ROWS)
    cell_w, cell_h = area.w / across, area.h / down
    if turned:
        w, h = cell_w * 0.86, cell_h * 0.95  # the wider space is between lines, to lead the eye
    elif big:
        w, h = cell_w * 0.97, cell_h * 0.97
    else:
        # Cards grow taller than real ones only as far as it takes to fill half the height.
        w = min(cell_w * 0.94, cell_h * 0.8)
        h = min(cell_h * 0.93, max(w * 1.5, cell_h * 0.58))
        cell_w, cell_h = min(cell_w, w * 1.1), min(cell_h, h * 1.2)
    board = area.centred(cell_w * across, cell_h * down)
    cells = []
    for place in range(len(NAMES)):
        row, column = divmod(place, COLUMNS)
        x, y = (row, column) if turned else (column, row)
        cells.append(Box(board.x + x * cell_w, board.y + y * cell_h, cell_w, cell_h))
    return cells, w, h


def _runs(state: Montana) -> list[int]:
    """How many cards are home in each line."""
    return [sum(place // COLUMNS == row for place in state.home) for row in range(ROWS)]


def _with_ribbons(layout: Layout, state: Montana, boxes: list[Box]) -> Layout:
    """Each home run lies on one ribbon, and a star runs down the edge of one that is complete."""
    ribbons, awards, downward = [], [], boxes[0].x == boxes[1].x
    for row, run in enumerate(_runs(state)):
        line, two = boxes[row * COLUMNS :][:run], state.places[row * COLUMNS]
        if not (line and two):
            continue
        for box, following in zip(line, [*line[1:], line[-1]], strict=True):
            end = box.towards(following, 0.5)  # so that each length overlaps the next
            length = box._replace(w=end.right - box.x, h=end.bottom - box.y)
            look = Ribbon(two.suit, box == line[0], box == line[-1], downward)
            ribbons.append(Sprite(look, length.inset(-RIBBON_EDGE, -RIBBON_EDGE)))
        if run == _SUIT:
            awards.append(Award(_corner(line[-1]), start=_corner(line[0])))
    return layout._replace(under=tuple(ribbons), awards=tuple(awards))


def _corner(card: Box) -> Box:
    side = 0.6 * min(card.w, card.h)
    return card.right_part(0.7 * side).lower_part(0.7 * side).centred(side, side)


def _label(state: Montana, place: int, movable: bool) -> str:
    card = state.places[place]
    if card and place in state.home:
        if movable:
            label = _("{card}, line {line}, place {place}, home, can move")
        else:
            label = _("{card}, line {line}, place {place}, home")
    elif card and movable:
        label = _("{card}, line {line}, place {place}, can move")
    elif card:
        label = _("{card}, line {line}, place {place}")
    elif state.gaps[place] == TWOS:
        label = _("gap, line {line}, place {place}, wants any 2")
    elif state.gaps[place]:
        label, card = _("gap, line {line}, place {place}, wants {card}"), state.gaps[place][0]
    else:
        label = _("gap, line {line}, place {place}, dead")
    row, column = divmod(place, COLUMNS)
    return label.format(card=card and card.name, line=row + 1, place=column + 1)


def _new_gap(wanted: tuple[Card, ...]) -> str:
    if not wanted:
        return _("The new gap is dead.")
    if wanted == TWOS:
        return _("The new gap wants any 2.")
    return _("The new gap wants the {card}.").format(card=wanted[0].name)


def _straight_home(state: Montana, suits: Sequence[str]) -> tuple[str, ...]:
    """Moves that each bring a card home, with these suits in the lines, if they end in a win."""
    line = []
    while not state.won:
        ends = (gap for gap in state.gaps if not gap % COLUMNS or gap - 1 in state.home)
        fits = ((gap, card) for gap in ends for card in state.gaps[gap])
        moves = (move_name(card, gap) for gap, card in fits if card.suit == suits[gap // COLUMNS])
        if not (move := next(moves, "")):
            return ()
        line.append(move)
        state = state.play(move)
    return tuple(line)


class MontanaTable(Table[Montana]):
    keys: ClassVar = {"alt+s": SHUFFLE}
    pointer_skips = False
    needs_width = True
    celebration = "bow"
    finishable = later("Every card can go straight home.")

    def lay_out(self, state: Montana, area: Box, settings: Settings) -> Layout:
        big = bool(settings.big_cards)
        cells, w, h = _cells(area, big)
        movable = {card for wanted in state.gaps.values() for card in wanted}
        middle = area.centred(w, h)
        layout, runs = Layout([], [], {}, middle, middle), _runs(state)
        ribbons = settings.mark_gaps or state.won
        if ribbons:
            layout = _with_ribbons(layout, state, [cell.centred(w, h) for cell in cells])
        for place, (name, cell, card) in enumerate(zip(NAMES, cells, state.places, strict=True)):
            box = cell.centred(w, h)
            if card:
                home = place in state.home
                look = Face(card, bold=big)
                if home and ribbons:
                    whole = runs[place // COLUMNS] == _SUIT
                    look = look._replace(mark="complete" if whole else "home")
                elif card in movable and settings.mark_moves and not home:
                    look = look._replace(mark="playable")
                layout.pieces.append(Piece(card, look, box))
            elif not state.won:
                wanted = state.gaps[place]
                dead = not wanted and settings.mark_gaps
                slot = Slot("dead" if dead else "open", wanted if settings.mark_wants else ())
                layout.slots[name] = Sprite(slot, box)
            label, in_play = _label(state, place, card in movable), not card or card in movable
            layout.places.append(Control(name, cell, label, True, card, in_play, box))
        aces = (card for card in PACK if card.rank == ACE)
        layout.pieces.extend(Piece(ace, Face(ace), middle, shown=False) for ace in aces)
        return layout

    def finishing_line(self, state: Montana) -> tuple[str, ...]:
        """A win that takes one move for each card that is out of place, if there is one.

        Which cards are out of place depends on the line that each suit ends in. Only the
        arrangements that move the fewest cards are tried, so no other win could be shorter.
        """
        placed = Counter(
            (place // COLUMNS, card.suit)
            for place, card in enumerate(state.places)
            if card and card.rank == place % COLUMNS + 2
        )
        kept = {
            suits: sum(placed[pair] for pair in enumerate(suits)) for suits in permutations(SUITS)
        }
        most = max(kept.values())
        lines = (_straight_home(state, suits) for suits in kept if kept[suits] == most)
        return next(filter(None, lines), ())

    def figures(self, state: Montana, high: int) -> tuple[Figure, ...]:
        return (
            Figure(pgettext("cards in order", "Home"), str(state.score), is_score=True),
            Figure(_("Moves"), str(state.moves)),
            Figure(_("Shuffles left"), f"{state.shuffles_left}/{state.parameters.shuffles}"),
        )

    def tap(self, state: Montana, place: str) -> Intent:
        index = NAMES.index(place)
        card = state.places[index]
        if not card:
            return self._fetch(state, index)
        gaps = [gap for gap, wanted in state.gaps.items() if card in wanted]
        if not gaps:
            return self._stays(state, card)
        if len(gaps) > 1 or index in state.home:
            return Lift(place, _("Now choose a gap at the start of a line."))
        return Play(move_name(card, gaps[0]))

    def _stays(self, state: Montana, card: Card) -> Intent:
        """Why a card cannot move, with a light on the card that it has to follow."""
        if card.rank == 2:
            return Play(str(card))  # The rules refuse this, and say why.
        before = Card(card.rank - 1, card.suit)
        here, there = state.places.index(card), state.places.index(before)
        if here == there + 1 and here % COLUMNS:
            reason = _("The {card} is already after the {before}.")
        else:
            reason = _("The {card} needs a gap straight after the {before}.")
        return Refuse(reason.format(card=card.name, before=before.name), lit=(NAMES[there],))

    def _fetch(self, state: Montana, gap: int) -> Intent:
        if not state.gaps[gap]:
            return Refuse(state.why_not_in(gap))
        away = [card for card in state.gaps[gap] if state.places.index(card) not in state.home]
        if len(away) == 1:
            return Play(move_name(away[0], gap))
        return Lift(NAMES[gap], _("Any two can go here. Choose one."))

    def can_drag(self, state: Montana, place: str) -> bool:
        return state.places[NAMES.index(place)] is not None

    def wrong_drop(self, state: Montana, source: str, target: str) -> Intent | None:
        gap = NAMES.index(target)
        return Refuse(state.why_not_in(gap)) if gap in state.gaps else None

    def involved(self, state: Montana, move: str) -> tuple[str, ...]:
        return ("shuffle",) if move == SHUFFLE else tuple(NAMES[end] for end in state.ends(move))

    def describe(self, state: Montana, move: str) -> str:
        if move == SHUFFLE:
            return _("Shuffle.")
        card, gap = CARDS[move[:2]], state.ends(move)[1]
        if card.rank == 2:
            words = _("Move the {card} to the start of line {line}.")
            return words.format(card=card.name, line=gap // COLUMNS + 1)
        words = _("Move the {card} after the {before}.")
        return words.format(card=card.name, before=rank_name(card.rank - 1))

    def narrate(self, before: Montana, move: str, after: Montana) -> str:
        home = ngettext("{count} card is home.", "{count} cards are home.", after.score)
        home = home.format(count=after.score)
        if move == SHUFFLE:
            shuffled = ngettext(
                "Shuffled, with {count} shuffle left.",
                "Shuffled, with {count} shuffles left.",
                after.shuffles_left,
            )
            return sentences(shuffled.format(count=after.shuffles_left), home)
        source, gap = before.ends(move)
        row, column = divmod(gap, COLUMNS)
        moved = _("Moved the {card} to line {line}, place {place}.")
        moved = moved.format(card=CARDS[move[:2]].name, line=row + 1, place=column + 1)
        return sentences(moved, home, _new_gap(after.gaps[source]))

    def rows(self, state: Montana) -> list[Sequence[Card | None]]:
        return [state.places[first : first + COLUMNS] for first in range(0, len(NAMES), COLUMNS)]

    def diagram(self, state: Montana) -> str:
        lines = [" ".join(map(printed, row)) for row in self.rows(state)]
        return "\n".join([*lines, f"shuffles left {state.shuffles_left}"])

    def pictogram(self, state: Montana) -> str:
        return "\n".join(("🟩" * run).ljust(_SUIT, "⬜") for run in _runs(state))

    def tools(self, state: Montana) -> tuple[Tool, ...]:
        label, allowed = _("Shuffle"), SHUFFLE in state.legal
        return (Tool(Play(SHUFFLE), label, "shuffle", allowed, state.stuck, "shuffle"),)

    def impasse(self, state: Montana) -> str:
        if not state.stuck:
            return ""
        words = ngettext(
            "All four gaps are dead. Shuffle to go on ({count} left).",
            "All four gaps are dead. Shuffle to go on ({count} left).",
            state.shuffles_left,
        )
        return words.format(count=state.shuffles_left)

    def ending(self, state: Montana) -> str:
        return _("All four gaps are dead, and no shuffle is left.")

    def praise(self, state: Montana) -> str:
        if state.moves > EXCELLENT_MOVES:
            return "" if state.shuffles else _("Excellent: no shuffles.")
        if state.shuffles:
            return _("Excellent: 70 moves or fewer.")
        return _("Excellent: no shuffles, and 70 moves or fewer.")

    def redeals(self, move: str) -> bool:
        return move == SHUFFLE
