"""A fast, greedy Pyramid player, for trying a move out hundreds of times."""

from ....core.cards import KING, PACK
from ....search.bits import mask_of
from ..rules import TOTAL, Pyramid
from .shape import BLOCKED, free_places

_RANK_OF_NUMBER = bytes(card.rank for card in PACK).ljust(256)
_NO_CARD = 0  # lies under the waste, and pairs with nothing

# What makes a discard attractive. The weights were fitted to the mean score of quick play.
_HELD_UP, _FREED = 5, 7  # for each card that a discard overlaps, and each that comes free
_TAKEN = 37  # for each card that leaves the pyramid, counting kings that come free
_FOLLOW_UP = 37  # if another discard is then ready
_FROM_WASTE = 44  # for using the waste's top, since a buried card is seldom seen again
_RIVAL = -5  # for each pyramid card that might have needed a discarded card as its partner

_CLEARED = 10  # what a win is worth beyond its cards, where wins are common

# The shape after a discard, and whether the waste's top went with it.
_Habit = tuple[int, bool] | None


class Playouts:
    """Quick games from one position. Choices are cached by the shape and the waste's top."""

    def __init__(self, state: Pyramid) -> None:
        self._ranks = [card.rank if card else _NO_CARD for card in state.places]
        self._of_rank = [0] * (KING + 1)
        for place, rank in enumerate(self._ranks):
            self._of_rank[rank] |= 1 << place
        self._free: dict[int, list[int]] = {}
        self._habits: dict[int, dict[int, _Habit]] = {}

    def score(self, standing: int, waste: bytes, draw_first: bool, order: bytes) -> int:
        """Minus the number of cards that quick play leaves standing."""
        stock = iter(order.translate(_RANK_OF_NUMBER))
        pile = [_NO_CARD, *waste]
        if draw_first:
            pile.append(next(stock))
        habits = self._habits.setdefault(standing, {})
        while standing:
            top = pile[-1]
            if top == KING:
                pile.pop()
                continue
            if top not in habits:
                habits[top] = self._choose(standing, top)
            if habit := habits[top]:
                standing, with_top = habit
                if with_top:
                    pile.pop()
                habits = self._habits.setdefault(standing, {})
            elif rank := next(stock, _NO_CARD):
                pile.append(rank)
            else:
                break
        return -standing.bit_count()

    def score_passes(
        self, standing: int, waste: bytes, known: bytes, turns: int, order: bytes
    ) -> int:
        """Like `score`, with the stock's top in play and `turns` turns of the waste to come.

        The stock is the ranks that are known, and then the cards of `order`. The two piles' tops
        are never paired with each other, which loses more games than it saves.
        """
        stock = [_NO_CARD, *reversed(known + order.translate(_RANK_OF_NUMBER))]
        pile = [_NO_CARD, *waste]
        habits = self._habits.setdefault(standing, {})
        while standing:
            for source in (pile, stock):
                while (top := source[-1]) == KING:
                    source.pop()
                if top not in habits:
                    habits[top] = self._choose(standing, top)
                if habit := habits[top]:
                    standing, with_top = habit
                    if with_top:
                        source.pop()
                    habits = self._habits.setdefault(standing, {})
                    break
            else:
                if top:
                    pile.append(stock.pop())
                elif turns:
                    turns -= 1
                    stock, pile = [_NO_CARD, *reversed(pile[1:])], [_NO_CARD]
                else:
                    return -standing.bit_count()
        return _CLEARED

    def without_kings(self, standing: int) -> int:
        while kings := self._of_rank[KING] & mask_of(free_places(standing)):
            standing ^= kings
        return standing

    def _free_ranks(self, standing: int) -> list[int]:
        if standing not in self._free:
            self._free[standing] = [self._ranks[place] for place in free_places(standing)]
        return self._free[standing]

    def _choose(self, standing: int, top: int) -> _Habit:
        free, ranks = free_places(standing), self._free_ranks(standing)
        best, habit = 0, None
        for index, rank in enumerate(ranks):
            discards: list[tuple[int, ...]] = [(free[index],)] if rank + top == TOTAL else []
            if TOTAL - rank in ranks[:index]:
                partners = (p for p in free[:index] if self._ranks[p] + rank == TOTAL)
                discards += [(free[index], partner) for partner in partners]
            for places in discards:
                appeal, rest = self._appeal(standing, top, places)
                if habit is None or appeal > best:
                    best, habit = appeal, (rest, len(places) == 1)
        return habit

    def _appeal(self, standing: int, top: int, places: tuple[int, ...]) -> tuple[int, int]:
        """The appeal of discarding a pair, or a card with the waste's top, and the shape left."""
        rest = self.without_kings(standing ^ mask_of(places))
        ranks = self._free_ranks(rest)
        appeal = _TAKEN * (standing ^ rest).bit_count()
        appeal += _FREED * (len(ranks) + len(places))
        for place in places:
            appeal += _HELD_UP * BLOCKED[place].bit_count()
            appeal += _RIVAL * (rest & self._of_rank[self._ranks[place]]).bit_count()
        if len(places) == 1:
            appeal += _FROM_WASTE
            top = _NO_CARD
        if any(TOTAL - rank in ranks for rank in (top, *ranks)):
            appeal += _FOLLOW_UP
        return appeal, rest
