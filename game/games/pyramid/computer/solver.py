"""Pyramid with the stock's order known, for any number of passes.

Cards are numbered by place, then up the waste and on through the stock, an order that turning the
waste does not change. A position is the set of cards that are left, and the time: the turns made,
and the number of the stock's top. Drawing costs only time, so the same cards at an earlier time are
never worse.

A step takes a card off the pyramid, after any draws and turn that its partner needs. Kings go as
soon as they can, and are no step. A pair of the waste's top and the stock's is no step either: it
helps only by uncovering a card, so it is made in hindsight, when that card is wanted. This is sound
because nothing under a card of the waste has changed since that card was the stock's top. The tree
is complete: it leaves out only moves that no win needs, so it can prove a loss.
"""

from collections.abc import Iterator

from ....core.cards import KING
from ....core.state import DRAW
from ....search.bits import below, lowest, mask_of, members
from ....search.pausing import Search
from ....search.solver import Solver
from ....search.sweep import Sweeps, TranspositionTable
from ..rules import SIZE, TOTAL, TURN, Parameters, Pyramid, move_name
from .shape import BLOCKED, BLOCKERS, free_places

# The heuristic, the stage (cards off the pyramid), the cards left, the time, and the trail, which
# holds the turns made and both cards for each pair.
Node = tuple[int, int, int, int, bytes]

_PASS = 64  # a time is the turns times this, plus the number of the stock's top
_PYRAMID = below(SIZE)

_ROOM = 15_000


class PyramidTree:
    stages = SIZE + 1
    pace = 12
    complete = True

    def __init__(self, state: Pyramid) -> None:
        self._state = state
        self._cards = (*state.places, *state.waste, *state.stock)
        self._ranks = [card.rank if card else 0 for card in self._cards]
        self._of_rank = [0] * (KING + 1)
        for number, card in enumerate(self._cards):
            if card:
                self._of_rank[card.rank] |= 1 << number
        # A family is the cards of two ranks that pair with each other.
        self._families = [self._of_rank[low] | self._of_rank[TOTAL - low] for low in range(1, 7)]
        self._start = SIZE + len(state.waste)
        self._last_pass = state.turns_left * _PASS
        self._tops_pair = state.parameters.stock_in_play
        self._table = TranspositionTable()
        self._pairable: dict[int, bool] = {}
        self._unwanted: dict[int, int] = {}
        self._freed_kings: dict[int, int] = {}

    def roots(self) -> Search[list[Node]]:
        yield
        left = sum(self._of_rank) & ~(self._of_rank[KING] & ~_PYRAMID)
        return [root] if (root := self._node(left, self._start, b"")) else []

    def children(self, node: Node) -> list[Node]:
        _, _, left, time, trail = node
        turns, top = divmod(time, _PASS)
        free = free_places(left & _PYRAMID)
        playable = mask_of(free) | left & ~_PYRAMID
        found = []
        for place in free:
            partners = self._of_rank[TOTAL - self._ranks[place]] & playable & ~below(place)
            for partner in members(partners):
                rest = left ^ (1 << place | 1 << partner)
                step = bytes((turns, place, partner))
                if partner >= top:
                    found.append(self._node(rest, time - top + partner + 1, trail + step))
                elif partner < SIZE or not (left & below(top)) >> partner + 1:
                    found.append(self._node(rest, time, trail + step))
                else:
                    if self._tops_pair:
                        found.append(self._uncovering(partner, rest, time, trail + step))
                    if time < self._last_pass:
                        step = bytes((turns + 1, place, partner))
                        later = (turns + 1) * _PASS + partner + 1
                        found.append(self._node(rest, later, trail + step))
        return [child for child in found if child]

    def is_won(self, node: Node) -> bool:
        return not node[2] & _PYRAMID

    def moves(self, win: Node) -> Iterator[str]:
        """Each pair is made at its first chance in its pass, and the pyramid's pairs in order."""
        state, trail = self._state, win[4]
        in_order: list[tuple[int, str]] = []
        in_hindsight: list[tuple[int, str]] = []
        for turns, one, other in zip(trail[::3], trail[1::3], trail[2::3], strict=True):
            move = move_name(*(card for number in (one, other) if (card := self._cards[number])))
            (in_order if one < SIZE else in_hindsight).append((state.turns + turns, move))
        while state.legal:
            kings = [move_name(card) for card in state.in_play if card.rank == KING]
            due = [move for turns, move in in_hindsight + in_order[:1] if turns == state.turns]
            move = next(move for move in (*kings, *due, DRAW, TURN) if move in state.legal)
            if in_order and move == in_order[0][1]:
                del in_order[0]
            state = state.play(move)
            yield move

    def release(self) -> Search[None]:
        return self._table.release()

    def _node(self, left: int, time: int, trail: bytes) -> Node | None:
        """The node for a position, unless it is plainly lost or no better than one already met."""
        left ^= self._kings_freed(left & _PYRAMID)
        if time >= self._last_pass and not self._tops_pair:
            left &= ~self._buried(left, time % _PASS)
        if not self._table.is_new(left, time):
            return None
        known = self._pairable.get
        for family in self._families:
            if not (known(left & family) or self._pair_off(left & family)):
                return None
        return -time, SIZE - (left & _PYRAMID).bit_count(), left, time, trail

    def _uncovering(self, wanted: int, left: int, time: int, trail: bytes) -> Node | None:
        """The node after the cards that bury `wanted` have paired off, like nested brackets."""
        turns, top = divmod(time, _PASS)
        ranks, over = self._ranks, list[int]()
        # Cards that were in the waste before the search began can no longer be the stock's top.
        first = SIZE if turns else self._start
        for card in range(wanted + 1, len(ranks)):
            if card >= top and not over:
                break
            if not left >> card & 1:
                continue
            if over and card >= first and ranks[over[-1]] + ranks[card] == TOTAL:
                under = over.pop()
                left ^= 1 << under | 1 << card
                trail += bytes((turns, under, card))
                time = max(time, turns * _PASS + card + 1)
            else:
                over.append(card)
        return None if over else self._node(left, time, trail)

    def _kings_freed(self, standing: int) -> int:
        if standing not in self._freed_kings:
            kings = self._of_rank[KING] & mask_of(free_places(standing))
            self._freed_kings[standing] = kings and kings | self._kings_freed(standing ^ kings)
        return self._freed_kings[standing]

    def _buried(self, left: int, top: int) -> int:
        """The dead part of the waste: its highest card with no partner left, and all below."""
        standing = left & _PYRAMID
        if standing not in self._unwanted:
            wanted = {TOTAL - self._ranks[place] for place in members(standing)}
            self._unwanted[standing] = ~sum(self._of_rank[rank] for rank in wanted)
        stuck = left & self._unwanted[standing] & below(top)
        return below(stuck.bit_length()) & ~_PYRAMID

    def _pair_off(self, family: int) -> bool:
        """Whether each pyramid card of a family can have a partner that is never in its way."""
        if not family & _PYRAMID:
            self._pairable[family] = True
        elif family not in self._pairable:
            place = lowest(family)
            partners = family & self._of_rank[TOTAL - self._ranks[place]]
            self._pairable[family] = any(
                self._pair_off(family & ~(1 << place | 1 << partner))
                for partner in members(partners & ~BLOCKERS[place] & ~BLOCKED[place])
            )
        return self._pairable[family]


class PyramidSolver(Solver[Pyramid]):
    def supports(self, state: Pyramid) -> bool:
        rules = state.parameters
        return rules == Parameters(passes=rules.passes, stock_in_play=rules.stock_in_play)

    def searches(self, state: Pyramid, nodes: float) -> Iterator[Sweeps[Node]]:
        yield Sweeps(PyramidTree(state), _ROOM)
