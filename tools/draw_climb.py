"""Draws 600 days of the daily climb from the graded lists: python -m tools.draw_climb

It prints the rows of a file for `games/schedule.py`. Each listed deal comes once, and the grades go
on rotating among the games as they did before. A new file must begin on a day that has not passed.
"""

from random import Random

from game.games import deals
from game.games.catalogue import RULESETS

GAMES = ("pyramid", "mountain", "montana")  # the first day's, from Easy to Hard
DAYS = 600


def rows() -> list[str]:
    chance, waiting = Random(DAYS), {}
    for game in GAMES:
        for grade in deals.GRADES:
            # `random()` is the one method that gives the same series in every version of Python.
            numbers = deals.numbers(RULESETS[game], grade)
            waiting[game, grade] = sorted(numbers, key=lambda _number: chance.random())

    def leg(day: int, step: int) -> str:
        game = GAMES[(day + step) % len(GAMES)]
        return f"{game}/{waiting[game, deals.GRADES[step]].pop()}"

    return [" ".join(leg(day, step) for step in range(len(GAMES))) for day in range(DAYS)]


if __name__ == "__main__":
    print(*rows(), sep="\n")
