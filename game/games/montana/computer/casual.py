"""The casual player of Montana. It never moves a home card, and prefers to bring one home.

Cards are numbered as in the pack, so a card's follower is four on. The aces stand in for the gaps.
"""

from typing import Final

from ....core.cards import card_order
from ....core.ruleset import ORIGINAL
from ....search.casual import Band, Casual, Chance, Standard
from ..rules import ALL_HOME, COLUMNS, ROWS, Parameters, shuffle_seed

_SUITS: Final = 4
_FIRST_TWO: Final = 4
_FIRST_THREE: Final = 8
_FIRST_KING: Final = 48
_PLACES: Final = ROWS * COLUMNS

STANDARDS = {
    ORIGINAL: Standard(200, rated_under="montana.addiction"),
    "addiction": Standard(100, (Band(20, 100, 20_000), Band(7, 14, 500), Band(0, 2, 10))),
    "gaps": Standard(100, (Band(18, 100, 20_000), Band(7, 14, 500), Band(0, 2, 10))),
}


class MontanaCasual(Casual):
    def __init__(self, parameters: Parameters, number: int) -> None:
        self._parameters, self._number = parameters, number
        self._dealt = card_order(number)
        self._shuffles: list[list[int]] = []

    def wins(self, chance: Chance) -> bool:
        cards = self._dealt.copy()
        for count in range(self._parameters.shuffles + 1):
            runs = _play_until_stuck(cards, chance)
            if sum(runs) == ALL_HOME:
                return True
            if count < self._parameters.shuffles:
                self._shuffle(cards, runs, count)
        return False

    def _shuffle(self, cards: list[int], runs: list[int], count: int) -> None:
        if count == len(self._shuffles):
            self._shuffles.append(card_order(shuffle_seed(self._number, count + 1)))
        stays = [False] * _PLACES
        away: list[int] = []
        for row, run in enumerate(runs):
            end = row * COLUMNS + run
            if self._parameters.gaps_after_runs:
                cards[end] = row  # any ace will do
                end += 1
            for place in range(row * COLUMNS, end):
                stays[cards[place]] = True
            away.extend(range(end, (row + 1) * COLUMNS))
        dealt = [card for card in self._shuffles[count] if not stays[card]]
        for index, place in enumerate(away):
            cards[place] = dealt[index]


def _play_until_stuck(cards: list[int], chance: Chance) -> list[int]:
    """Move cards while any can move, and give the length of each row's home run."""
    places = [0] * _PLACES
    for place, card in enumerate(cards):
        places[card] = place
    runs = [_run(cards, row) for row in range(ROWS)]
    while True:
        homeward: list[tuple[int, int]] = []
        others: list[tuple[int, int]] = []
        for ace in range(_SUITS):
            gap = places[ace]
            row, column = gap // COLUMNS, gap % COLUMNS
            if column == 0:
                twos = range(_FIRST_TWO, _FIRST_THREE)
                homeward += [(two, ace) for two in twos if places[two] % COLUMNS]
            elif _FIRST_TWO <= cards[gap - 1] < _FIRST_KING:
                moves = homeward if column == runs[row] else others
                moves.append((cards[gap - 1] + _SUITS, ace))
        moves = homeward or others
        if not moves:
            return runs
        card, ace = moves[int(chance() * len(moves))]
        source, gap = places[card], places[ace]
        cards[gap], cards[source] = card, ace
        places[card], places[ace] = gap, source
        if homeward:
            runs[gap // COLUMNS] = _run(cards, gap // COLUMNS)


def _run(cards: list[int], row: int) -> int:
    first, length = row * COLUMNS, 0
    if _FIRST_TWO <= cards[first] < _FIRST_THREE:
        while cards[first + length] == cards[first] + _SUITS * length:
            length += 1
    return length
