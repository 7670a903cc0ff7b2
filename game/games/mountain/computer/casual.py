"""The casual player of Mountain: every card that fits goes to any slot that takes it."""

from ....core.cards import PACK, card_order
from ....core.ruleset import ORIGINAL
from ....search.casual import Band, Casual, Chance, Standard
from ..rules import BASE, SUPPORTS, Parameters
from .fits import ABOVE, EMPTY, PEAK, fitting

_FITTING = [[fitting(one, other) for other in range(len(PACK))] for one in range(len(PACK))]

STANDARDS = {
    ORIGINAL: Standard(200, (Band(62, 100, 100_000), Band(18, 45, 5000), Band(0, 5, 200))),
    "open": Standard(100, borrows=True),
}


class MountainCasual(Casual):
    def __init__(self, parameters: Parameters, number: int) -> None:
        cards = card_order(number)
        self._slots = cards[:BASE] + [EMPTY] * len(SUPPORTS)
        self._stock = cards[BASE:]
        self._fits = {BASE + i: _FITTING[cards[i]][cards[i + 1]] for i in range(BASE - 1)}

    def wins(self, chance: Chance) -> bool:
        slots, fits, waste = self._slots.copy(), self._fits.copy(), [EMPTY]
        for drawn in self._stock:
            waste.append(drawn)
            while True:
                top = 1 << waste[-1]
                choices = [slot for slot, fit in fits.items() if fit & top]
                if not choices:
                    break
                slot = choices[int(chance() * len(choices))]
                if slot == PEAK:
                    return True
                slots[slot] = card = waste.pop()
                del fits[slot]
                for upper, beside in ABOVE[slot]:
                    if slots[beside] != EMPTY:
                        fits[upper] = _FITTING[card][slots[beside]]
        return False
