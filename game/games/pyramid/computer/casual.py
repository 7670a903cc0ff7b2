"""The casual player of Pyramid: it makes any discard, and draws or turns only when none is left."""

from ....core.cards import KING, PACK, card_order
from ....core.ruleset import ORIGINAL
from ....search.bits import below
from ....search.casual import Band, Casual, Chance, Standard
from ..rules import SIZE, TOTAL, Parameters
from .shape import free_places

# The two piles' top cards stand beside the pyramid's places.
_WASTE, _STOCK = SIZE, SIZE + 1

STANDARDS = {
    ORIGINAL: Standard(200, (Band(70, 100, 1000), Band(18, 45, 500), Band(0, 11, 2000))),
    "three-pass": Standard(100, (Band(75, 100, 20), Band(18, 45, 20), Band(0, 5, 20))),
}


class PyramidCasual(Casual):
    def __init__(self, parameters: Parameters, number: int) -> None:
        self._parameters = parameters
        self._ranks = [PACK[card].rank for card in card_order(number)]

    def wins(self, chance: Chance) -> bool:
        standing, turns = below(SIZE), self._parameters.passes - 1
        stock = list(reversed(self._ranks[SIZE:]))
        waste: list[int] = []
        while standing:
            in_play = [(place, self._ranks[place]) for place in free_places(standing)]
            if waste:
                in_play.append((_WASTE, waste[-1]))
            if stock and self._parameters.stock_in_play:
                in_play.append((_STOCK, stock[-1]))
            if discards := _discards(in_play):
                for place in discards[int(chance() * len(discards))]:
                    if place == _WASTE:
                        waste.pop()
                    elif place == _STOCK:
                        stock.pop()
                    else:
                        standing ^= 1 << place
            elif stock:
                waste.append(stock.pop())
            elif turns:
                stock, waste, turns = list(reversed(waste)), [], turns - 1
            else:
                return False
        return True


def _discards(in_play: list[tuple[int, int]]) -> list[tuple[int, ...]]:
    """The places of each king and each pair, given the place and rank of each card in play."""
    found: list[tuple[int, ...]] = []
    for index, (place, rank) in enumerate(in_play):
        if rank == KING:
            found.append((place,))
        else:
            found += [(place, other) for other, its in in_play[:index] if rank + its == TOTAL]
    return found
