"""The guide's beam search: breadth first, keeping only the most promising positions.

The search looks no further than the next shuffle. It is not complete, since a home two moves only
when the move settles it (see rows.settles). So it finds plans, and short ones, but never proves
that there is none.
"""

from heapq import heappop, heappush, heappushpop
from struct import Struct

from ....search.pausing import Search
from ....search.sweep import FREED_AT_ONCE, TranspositionTable
from ..rules import COLUMNS, ROWS, Montana, move_name
from .rows import (
    BYTES,
    CARDS,
    CODES,
    HEURISTIC_SHIFT,
    ONE_MORE,
    STANDING,
    crowding,
    row_facts,
    row_heuristic,
    settles,
)

# The heuristic (higher is better), the position, and the trail of steps that led to it. The garbage
# collector soon stops visiting a flat tuple of these types.
Node = tuple[int, int, bytes]

NO_FLOOR = -(2**30 - 1)  # below every heuristic, yet small enough for CPython's fast integers
_SORTED_AT_ONCE = 250

# A position is the 52 places as the bytes of an integer, the first place lowest.
_PLACES = ROWS * COLUMNS
_UNITS = tuple(1 << 8 * place for place in range(_PLACES))
_ROW_OF = tuple(place // COLUMNS for place in range(_PLACES))
_split = Struct(f"{COLUMNS}s" * ROWS).unpack

_STEPS = len(BYTES) * _PLACES
_PENALTIES = tuple(penalty << HEURISTIC_SHIFT for penalty in crowding(200))


class MontanaProblem:
    """A step is one move. The trail holds the card and the gap of each.

    A home two moves only when that settles it, so no position can come round again.
    """

    pace = 14

    def __init__(self, state: Montana) -> None:
        self._depth = 0
        self._crowds = bytearray(_STEPS)
        places = bytes(CODES[card] for card in state.places)
        self.start = (
            sum(map(row_heuristic, _split(places))),
            int.from_bytes(places, "little"),
            b"",
        )

    def children(self, node: Node, floor: int) -> list[Node]:
        """What can follow a node, leaving out any whose heuristic is not above the floor."""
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
                    # The filled row holds the card twice, so empty its old place by index.
                    at = source - first
                    heuristic = row_heuristic(filled[:at] + b"\0" + filled[at + 1 :])
                else:
                    heuristic = row_heuristic(rows[old].replace(BYTES[card], b"\0")) + gain
                step = card * _PLACES + gap
                crowd = crowds[step]
                crowds[step] = ONE_MORE[crowd]
                heuristic += total - facts[old][0] - _PENALTIES[crowd]
                if heuristic > floor:
                    after = position + card * (_UNITS[gap] - _UNITS[source])
                    children.append((heuristic, after, trail + BYTES[card] + BYTES[gap]))
        return children

    def is_won(self, node: Node) -> bool:
        return not node[0] & STANDING

    def line(self, node: Node) -> tuple[str, ...]:
        steps = zip(node[2][::2], node[2][1::2], strict=True)
        return tuple(move_name(CARDS[card], gap) for card, gap in steps)


class Beam:
    def __init__(self, problem: MontanaProblem, width: int) -> None:
        self.layer = [problem.start]  # the best comes last, and is expanded first
        self.expanded = 0
        self.win: Node | None = None
        self._problem = problem
        self._width = width
        self._table = TranspositionTable()

    def advance(self) -> Search[None]:
        """Replace the layer with the best of its children, or stop if the layer holds a win."""
        problem, is_new, width, parents = self._problem, self._table.is_new, self._width, self.layer
        kept: list[Node] = []  # a heap, with the worst at the front
        floor = NO_FLOOR
        while parents:
            for _ in range(min(problem.pace, len(parents))):
                parent = parents.pop()
                self.expanded += 1
                children = problem.children(parent, floor)
                if not children and problem.is_won(parent):
                    self.win = parent
                    parents += kept
                    return
                for child in children:
                    if child[0] > floor and is_new(child[1]):
                        if len(kept) < width:
                            heappush(kept, child)
                        else:
                            heappushpop(kept, child)
                            floor = kept[0][0]
            yield
        while kept:
            parents += [heappop(kept) for _ in range(min(_SORTED_AT_ONCE, len(kept)))]
            yield

    def release(self) -> Search[None]:
        """Free the memory a little at a time."""
        while self.layer:
            del self.layer[-FREED_AT_ONCE:]
            yield
        yield from self._table.release()
