"""Montana up to the next shuffle. A step is one move.

The four gaps mostly work apart, so many orders of play lead to much the same positions. The timing
of a card's move can affect only the cards just above and below it in its suit. So the pruned tree
keeps sleep sets: once a move is passed over for a worse one, its card sleeps until one of those two
has moved. That tree also lets a home two move only when that settles it. Both can lose a win, so
only the complete tree, which has every legal move, can prove a loss.
"""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush

from ....core.cards import KING
from ....search.pausing import LOST, UNKNOWN, Search, Verdict
from ....search.solver import NODES, Solver
from ....search.sweep import Sweeps, TranspositionTable
from ..rules import ALL_HOME, COLUMNS, ROWS, SHUFFLE, Montana, Parameters, move_name
from .board import (
    END,
    FIRST,
    GAP_AT_END,
    IN_ROW,
    NEIGHBOURS,
    SIZE,
    TWO_CODES,
    WALL,
    WIDTH,
    appraise,
    board_of,
)
from .heuristic import ASLEEP
from .rows import BYTES, CARDS, GAP, ONE_MORE, RANK_BITS, crowding, settles

# The heuristic, the stage (moves made), the board's own heuristic, the board as an integer with its
# first place lowest, the ends of its rows, the set of sleeping cards, and the trail of steps.
Node = tuple[int, int, int, int, bytes, int, bytes]

_UNITS = tuple(1 << 8 * place for place in range(SIZE))
_NONE_HOME = sum(row * WIDTH + 1 for row in range(ROWS))  # the sum of the rows' ends
_WON = bytes(row * WIDTH + COLUMNS for row in range(ROWS))

# By the code to the left of a gap, the cards that it takes.
_TAKES = [
    bytes([left + 1]) if WALL < left & RANK_BITS < KING else b"" for left in range(len(BYTES))
]
_TAKES[WALL] = TWO_CODES

# By card: the set of cards that stay asleep when it moves, and its own bit in a sleep set.
# A two never sleeps, as it can have a choice of gaps.
_UNDISTURBED = tuple(~(0b111 << card >> 1) for card in range(len(BYTES)))
_SLEEPER = tuple(0 if card in TWO_CODES else 1 << card for card in range(len(BYTES)))

# A step is a byte, with the row of the gap above the card.
_ROW_SHIFT = 6
_STEPS = [[bytes([row << _ROW_SHIFT | card]) for card in range(len(BYTES))] for row in range(ROWS)]

_PENALTIES = crowding(70)

# How many nodes may wait. A search that is longer than any in the app needs more room.
_ROOM, _ROOM_FOR_LONG_SEARCH = 40_000, 250_000


class MontanaTree:
    stages = 170
    pace = 25

    def __init__(self, state: Montana, *, complete: bool) -> None:
        self.complete = complete
        self._state = state
        self._table = TranspositionTable()
        self._stage = -1
        self._crowds = bytearray()

    def roots(self) -> Search[list[Node]]:
        yield
        return [_root(self._state)]

    def children(self, node: Node) -> list[Node]:
        _, stage, heuristic, position, ends, asleep, trail = node
        if ends == _WON:
            return []
        if stage != self._stage:
            self._stage, self._crowds = stage, bytearray(len(BYTES) * SIZE)
        crowds, is_new = self._crowds, self._table.is_new
        board = position.to_bytes(SIZE, "little")
        moves = []
        gap = 0
        while (gap := board.find(GAP, gap + 1)) > 0:
            left = board[gap - 1]
            for card in _TAKES[left]:
                if asleep >> card & 1:
                    continue
                source = board.index(card)
                home_two = left == WALL == board[source - 1]
                if home_two and not (self.complete or settles(board, source, gap)):
                    continue
                after = position + card * (_UNITS[gap] - _UNITS[source])
                if not is_new(after):
                    continue
                if left == WALL:  # a two changes the worth of its whole row
                    new_heuristic, new_ends = appraise(after.to_bytes(SIZE, "little"))
                else:
                    new_heuristic, new_ends = _reappraise(board, heuristic, ends, source, gap)
                crowd = crowds[card * SIZE + gap]
                crowds[card * SIZE + gap] = ONE_MORE[crowd]
                moves.append(
                    (new_heuristic - _PENALTIES[crowd], new_heuristic, card, gap, after, new_ends)
                )
        moves.sort(reverse=True)
        children = []
        for appeal, heuristic, card, gap, after, ends in moves:
            sleeping = asleep & _UNDISTURBED[card]
            appeal += ASLEEP[sleeping.bit_count()]  # noqa: PLW2901
            step = _STEPS[gap // WIDTH][card]
            children.append((appeal, stage + 1, heuristic, after, ends, sleeping, trail + step))
            if not self.complete:
                asleep |= _SLEEPER[card]
        return children

    def is_won(self, node: Node) -> bool:
        return node[4] == _WON

    def moves(self, win: Node) -> Iterator[str]:
        for step in win[6]:
            row, card = divmod(step, 1 << _ROW_SHIFT)
            yield move_name(CARDS[card], row * COLUMNS)

    def release(self) -> Search[None]:
        return self._table.release()


def _root(state: Montana) -> Node:
    board = board_of(state)
    heuristic, ends = appraise(board)
    return heuristic, 0, heuristic, int.from_bytes(board, "little"), ends, 0, b""


class HomeSearch:
    """Tries every order of moves, to see how many cards can come home, within a budget of nodes.

    It goes breadth first if the lines have to be the shortest, and otherwise best first. A later
    call of `lines` skips every position that an earlier one has reached.
    """

    def __init__(self, state: Montana, nodes: int, *, shortest: bool = False) -> None:
        self._tree = MontanaTree(state, complete=True)
        self._nodes, self._shortest = nodes, shortest
        self.complete = True  # whether the latest call of `lines` tried every position

    def lines(self, state: Montana, enough: int) -> Search[dict[int, tuple[str, ...]]]:
        """A line to each new best count of home cards, keyed by that count. Stops at `enough`."""
        lines: dict[int, tuple[str, ...]] = {(most := state.score): ()}
        waiting = [(0, _root(state))]
        while waiting and most < enough and self._nodes:
            for child in self._tree.children(heappop(waiting)[1]):
                heappush(waiting, (child[1] if self._shortest else -child[0], child))
                if (home := sum(child[4]) - _NONE_HOME) > most:
                    most, lines[home] = home, tuple(self._tree.moves(child))
            self._nodes -= 1
            if self._nodes % self._tree.pace == 0:
                yield
        self.complete = not waiting
        return lines


def _reappraise(
    board: bytes, heuristic: int, ends: bytes, source: int, gap: int
) -> tuple[int, bytes]:
    """Update `appraise`'s result after a card other than a two has moved, from what changes."""
    card, right = board[source], board[gap + 1]
    here, next_door = NEIGHBOURS[gap][card - 1], NEIGHBOURS[gap + 1]
    heuristic += here[card] - here[GAP] + next_door[card][right] - next_door[GAP][right]
    heuristic += IN_ROW[gap][board[FIRST[gap]]][card]

    left, right = card if source == gap + 1 else board[source - 1], board[source + 1]
    here, next_door = NEIGHBOURS[source][left], NEIGHBOURS[source + 1]
    heuristic += here[GAP] - here[card] + next_door[GAP][right] - next_door[card][right]
    heuristic -= IN_ROW[source][board[FIRST[source]]][card]

    if source in ends:
        heuristic += GAP_AT_END[source]
    if gap in ends:
        end = gap + 1
        while board[end] == card + end - gap:
            end += 1
        heuristic += END[end] - END[gap] - GAP_AT_END[gap]
        if end == source or board[end] == GAP:
            heuristic += GAP_AT_END[end]
        ends = ends.replace(BYTES[gap], BYTES[end])
    return heuristic, ends


class MontanaSolver(Solver[Montana]):
    redeals = (SHUFFLE,)

    def key(self, state: Montana) -> Hashable:
        return state.places, state.shuffles

    def supports(self, state: Montana) -> bool:
        # The solver never shuffles, so the rules for shuffling make no difference to it.
        rules = state.parameters
        return rules == Parameters(rules.shuffles, rules.gaps_after_runs, rules.goal)

    def solve(self, state: Montana, nodes: int | None = NODES) -> Search[Verdict]:
        """Search breadth first for a second try's goal, so that hints take the shortest way."""
        goal = state.parameters.goal
        if goal == ALL_HOME or state.won:
            return (yield from super().solve(state, nodes))
        search = HomeSearch(state, nodes or NODES, shortest=True)
        lines = yield from search.lines(state, goal)
        if max(lines) >= goal:
            return Verdict("winnable", lines[max(lines)])
        return LOST if search.complete else UNKNOWN

    def searches(self, state: Montana, nodes: float) -> Iterator[Sweeps[Node]]:
        room = _ROOM if nodes <= NODES else _ROOM_FOR_LONG_SEARCH
        for complete in (False, True):
            yield Sweeps(MontanaTree(state, complete=complete), room, drops=True)
