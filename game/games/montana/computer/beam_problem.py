"""Montana up to the next shuffle, for the guide's beam."""

from math import log
from struct import Struct

from ....search.beam_problem import Node
from ..rules import COLUMNS, ROWS, Montana, move_name
from .rows import BYTES, CODES, MERIT_SHIFT, STANDING, row_facts, row_merit, settles

# A position is the 52 places as the bytes of an integer, the first place lowest.
_PLACES = ROWS * COLUMNS
_UNITS = tuple(1 << 8 * place for place in range(_PLACES))
_ROW_OF = tuple(place // COLUMNS for place in range(_PLACES))
_split = Struct(f"{COLUMNS}s" * ROWS).unpack
_CARDS = {code: card for card, code in CODES.items() if card}

# Many orders of play lead to the same move, and would fill a beam with near copies. So a move
# loses merit each time that it comes up again at one depth. Its count is a byte, and stops at 255.
_STEPS = len(BYTES) * _PLACES
_PENALTIES = tuple(round(200 * log(1 + crowd)) << MERIT_SHIFT for crowd in range(256))
_ONE_MORE = (*range(1, 256), 255)


class MontanaProblem:
    """A step is one move. The trail holds the card and the gap of each.

    A home two moves only when that settles it, so no position can come round again.
    """

    pace = 14

    def __init__(self, state: Montana) -> None:
        self._depth = 0
        self._crowds = bytearray(_STEPS)
        places = bytes(CODES[card] for card in state.places)
        self.start = (sum(map(row_merit, _split(places))), int.from_bytes(places, "little"), b"")

    def children(self, node: Node, floor: int) -> list[Node]:
        _, position, trail = node
        if len(trail) != self._depth:
            self._depth, self._crowds = len(trail), bytearray(_STEPS)
        crowds = self._crowds
        places = position.to_bytes(_PLACES, "little")
        rows = _split(places)
        facts = (row_facts(rows[0]), row_facts(rows[1]), row_facts(rows[2]), row_facts(rows[3]))
        total = facts[0][0] + facts[1][0] + facts[2][0] + facts[3][0]
        children = []
        first = -COLUMNS
        for _, fills in facts:
            first += COLUMNS
            for card, column, filled, gain in fills:
                source, gap = places.index(card), first + column
                if not (column or source % COLUMNS or settles(places, source, gap)):
                    continue
                old = _ROW_OF[source]
                if old == _ROW_OF[gap]:
                    # The card is in the filled row twice, and it is the old place that empties.
                    at = source - first
                    merit = row_merit(filled[:at] + b"\0" + filled[at + 1 :])
                else:
                    merit = row_merit(rows[old].replace(BYTES[card], b"\0")) + gain
                step = card * _PLACES + gap
                crowd = crowds[step]
                crowds[step] = _ONE_MORE[crowd]
                merit += total - facts[old][0] - _PENALTIES[crowd]
                if merit > floor:
                    after = position + card * (_UNITS[gap] - _UNITS[source])
                    children.append((merit, after, trail + BYTES[card] + BYTES[gap]))
        return children

    def is_won(self, node: Node) -> bool:
        return not node[0] & STANDING

    def line(self, node: Node) -> tuple[str, ...]:
        steps = zip(node[2][::2], node[2][1::2], strict=True)
        return tuple(move_name(_CARDS[card], gap) for card, gap in steps)
