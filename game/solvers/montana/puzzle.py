"""Montana up to the next shuffle."""

from ...cards import KING
from ...rules.montana import ALL_HOME, COLUMNS, ROWS, TWOS, Montana, move_name
from ..bits import below
from ..puzzle import Node
from .rows import CODES, GAP, HOME_BITS, RANK_BITS, row_merit

# A position is the 52 places as the bytes of an integer, the first place lowest.
_PLACES = ROWS * COLUMNS
_ROW_BITS = 8 * COLUMNS
_ROW = below(_ROW_BITS)
_ROW_OF = tuple(place // COLUMNS for place in range(_PLACES))
_SHIFT_IN_ROW = tuple(8 * (place % COLUMNS) for place in range(_PLACES))
_TWOS = tuple(CODES[two] for two in TWOS)
_CARDS = {code: card for card, code in CODES.items() if card}
_FOLLOWERS = tuple((code + 1,) if 0 < code & RANK_BITS < KING else () for code in range(64))


def cards_home(node: Node) -> int:
    return node[0] & HOME_BITS


class MontanaPuzzle:
    """A step is one move. The trail holds the card and the gap of each."""

    pace = 16

    def __init__(self, state: Montana, *, restless_twos: bool = True) -> None:
        """Without restless twos, no position can come round again: see `_settles`."""
        self._restless_twos = restless_twos
        position = int.from_bytes(bytes(CODES[card] for card in state.places), "little")
        merit = sum(row_merit(position >> row * _ROW_BITS & _ROW) for row in range(ROWS))
        self.start = (merit, position, b"")

    def children(self, node: Node) -> list[Node]:
        merit, position, trail = node
        places = position.to_bytes(_PLACES, "little")
        rows = (
            position & _ROW,
            position >> _ROW_BITS & _ROW,
            position >> 2 * _ROW_BITS & _ROW,
            position >> 3 * _ROW_BITS,
        )
        children = []
        gap = -1
        for _ in range(ROWS):
            gap = places.index(GAP, gap + 1)
            for card in _FOLLOWERS[places[gap - 1]] if gap % COLUMNS else self._twos(places, gap):
                source = places.index(card)
                lifted, laid = card << _SHIFT_IN_ROW[source], card << _SHIFT_IN_ROW[gap]
                old, new = rows[_ROW_OF[source]], rows[_ROW_OF[gap]]
                if old == new:
                    gain = row_merit(old ^ lifted ^ laid) - row_merit(old)
                else:
                    gain = row_merit(old ^ lifted) - row_merit(old)
                    gain += row_merit(new | laid) - row_merit(new)
                after = position ^ card << 8 * source | card << 8 * gap
                children.append((merit + gain, after, trail + bytes((card, gap))))
        return children

    def is_won(self, node: Node) -> bool:
        return cards_home(node) == ALL_HOME

    def line(self, node: Node) -> tuple[str, ...]:
        steps = zip(node[2][::2], node[2][1::2], strict=True)
        return tuple(move_name(_CARDS[card], gap) for card, gap in steps)

    def _twos(self, places: bytes, gap: int) -> tuple[int, ...]:
        if self._restless_twos:
            return _TWOS
        return tuple(two for two in _TWOS if _settles(places, two, gap))


def _settles(places: bytes, two: int, gap: int) -> bool:
    """Whether a two that takes this gap is one move nearer to staying put.

    Any other card moves at most once more than the card before it, so only home twos can go
    round in circles. One may change rows only to leave a stranger behind for its own three or a
    gap, which only that three can fill. It then has no stranger behind it, and never moves again.
    """
    source = places.index(two)
    welcome = (GAP, two + 1)
    return source % COLUMNS > 0 or (
        places[source + 1] not in welcome and places[gap + 1] in welcome
    )
