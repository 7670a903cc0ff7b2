"""What each list of deals must meet. Only `summit grade` reads this.

A grade is defined by the casual player's mean rate over the list. A band bounds each deal's own
rate, and is set so that the mean falls well inside the definition.
"""

from typing import NamedTuple

from ..search.grading import Band


class Standard(NamedTuple):
    each: int  # deals of a grade
    bands: tuple[Band, ...] = ()  # Easy, Medium and Hard. With none, no deals are searched for.
    borrows: bool = False  # its deals are those of the original rules that the guide also wins
    rated_under: str = ""  # other rules for the casual player, if it nearly always wins under these


STANDARDS = {
    "mountain": Standard(200, (Band(62, 100, 100_000), Band(18, 45, 5000), Band(0, 5, 200))),
    "mountain.open": Standard(100, borrows=True),
    "montana": Standard(200, rated_under="montana.addiction"),
    "montana.addiction": Standard(100, (Band(20, 100, 20_000), Band(7, 14, 500), Band(0, 2, 10))),
    "montana.gaps": Standard(100, (Band(18, 100, 20_000), Band(7, 14, 500), Band(0, 2, 10))),
    "pyramid": Standard(200, (Band(70, 100, 1000), Band(18, 45, 500), Band(0, 11, 2000))),
    "pyramid.three-pass": Standard(100, (Band(75, 100, 20), Band(18, 45, 20), Band(0, 5, 20))),
}
