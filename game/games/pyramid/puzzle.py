"""Pyramid with the stock's order known."""

from ...core.cards import KING
from ...core.state import DRAW
from ...search.bits import below, highest, lowest, mask_of, members
from ...search.puzzle import Node
from .rules import SIZE, TOTAL, Pyramid, move_name
from .shape import BLOCKED, BLOCKERS, free_places

# Cards are numbered by place, then up the waste and on through the stock. A position is the set
# of cards not yet discarded, and above it the number of the next card to be drawn.
_NEXT_SHIFT = 52
_CARDS, _PYRAMID = below(_NEXT_SHIFT), below(SIZE)


class PyramidPuzzle:
    """A step is some draws and one discard. The trail holds the draws and both cards of each."""

    pace = 16

    def __init__(self, state: Pyramid) -> None:
        self._cards = (*state.places, *state.waste, *state.stock)
        self._ranks = [card.rank if card else 0 for card in self._cards]
        self._of_rank = [0] * (KING + 1)
        for number, card in enumerate(self._cards):
            if card:
                self._of_rank[card.rank] |= 1 << number
        # A family is the cards of two ranks that pair with each other.
        self._families = [self._of_rank[low] | self._of_rank[TOTAL - low] for low in range(1, 7)]
        self._pairable: dict[int, bool] = {}
        self._unwanted: dict[int, int] = {}
        left = sum(self._of_rank)
        self.start = (0, left | (SIZE + len(state.waste)) << _NEXT_SHIFT, b"")

    def children(self, node: Node, floor: int) -> list[Node]:
        _, position, trail = node
        left, upcoming = position & _CARDS, position >> _NEXT_SHIFT
        standing = left & _PYRAMID
        if not standing:
            return []
        children = []
        for draws, one, other in self._discards(left, upcoming):
            rest = left & ~(1 << one | 1 << other)
            rest &= ~self._buried(rest, upcoming + draws)
            if self._all_pair_off(rest):
                merit = -2 * (rest & _PYRAMID).bit_count() - upcoming - draws
                after = rest | (upcoming + draws) << _NEXT_SHIFT
                children.append((merit, after, trail + bytes((draws, one, other))))
        return children

    def is_won(self, node: Node) -> bool:
        return not node[1] & _PYRAMID

    def line(self, node: Node) -> tuple[str, ...]:
        trail, moves = node[2], []
        for step in range(0, len(trail), 3):
            cards = {card for number in trail[step + 1 : step + 3] if (card := self._cards[number])}
            moves += [DRAW] * trail[step] + [move_name(*cards)]
        return tuple(moves)

    def _discards(self, left: int, upcoming: int) -> list[tuple[int, int, int]]:
        """The draws to make first, and the two cards. A king is its own partner."""
        ranks, free = self._ranks, free_places(left & _PYRAMID)
        top = highest(left & below(upcoming) & ~_PYRAMID)
        in_play = (*free, top) if top >= 0 else free
        for card in in_play:
            if ranks[card] == KING:  # keeping a king never helps
                return [(0, card, card)]
        playable = mask_of(in_play)
        stock = left & ~below(upcoming)
        # Two pyramid cards gain nothing by waiting for a draw, so only stock cards are drawn for.
        discards = []
        kings = stock & self._of_rank[KING]
        if kings:
            king = lowest(kings)
            discards.append((king + 1 - upcoming, king, king))
            stock &= below(king)
        for place in free:
            partners = self._of_rank[TOTAL - ranks[place]] & (playable | stock) & ~below(place)
            if partners:
                discards += [
                    (max(0, card + 1 - upcoming), place, card) for card in members(partners)
                ]
        return discards

    def _buried(self, left: int, upcoming: int) -> int:
        """The waste from its highest card that has no partner left in the pyramid, downwards."""
        standing = left & _PYRAMID
        if standing not in self._unwanted:
            wanted = {TOTAL - self._ranks[place] for place in members(standing)} | {KING}
            self._unwanted[standing] = ~sum(self._of_rank[rank] for rank in wanted)
        stuck = left & self._unwanted[standing] & (1 << upcoming) - 1
        return (1 << stuck.bit_length()) - 1 & ~_PYRAMID

    def _all_pair_off(self, left: int) -> bool:
        known = self._pairable.get
        for family in self._families:
            if not (known(left & family) or self._pair_off(left & family)):
                return False
        return True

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
